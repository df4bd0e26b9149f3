"""Makes the app for this system in dist/, then tests it: python build/app.py"""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

LARGEST_MEGABYTES = 45


def main() -> int:
    sys.dont_write_bytecode = True  # This folder is source: nothing writes into it.
    from bundling import download, freezing, trial
    from bundling.product import ROOT, BuildError

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--test", type=Path, metavar="FILE", help="only test this download")
    file: Path | None = parser.parse_args().test
    try:
        if file is None:
            print("Building...", flush=True)
            (ROOT / "dist").mkdir(exist_ok=True)
            with TemporaryDirectory() as work:
                app = freezing.freeze(freezing.game(), Path(work))
                file = download.pack(app, ROOT / "dist")
                print(f"It needs {download.needs(app)} or later.")
        megabytes = file.stat().st_size / 1e6
        print(f"{file}: {megabytes:.1f} MB", flush=True)
        if megabytes >= LARGEST_MEGABYTES:
            raise BuildError(f"A download must be under {LARGEST_MEGABYTES} MB.")
        trial.try_out(file)
    except (BuildError, FileNotFoundError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
