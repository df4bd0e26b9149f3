"""Makes the app for this system in dist/, then tests it: python build/app.py"""

import argparse
import sqlite3
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

LARGEST_MEGABYTES = 50


def main() -> int:
    sys.dont_write_bytecode = True  # This folder is source: nothing writes into it.
    from bundling import download, freezing, oldest, trial
    from bundling.product import ROOT, BuildError

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--test", type=Path, metavar="FILE", help="only test this download")
    parser.add_argument(
        "--release",
        action="store_true",
        help="fail with an old SQLite, or if it needs a newer system than documented",
    )
    options = parser.parse_args()
    file: Path | None = options.test
    try:
        if file is None:
            if options.release:
                oldest.check_sqlite()
            print(f"Building, with SQLite {sqlite3.sqlite_version}...", flush=True)
            (ROOT / "dist").mkdir(exist_ok=True)
            with TemporaryDirectory() as work:
                app = freezing.freeze(freezing.game(), Path(work))
                system, version = oldest.needed(app)
                print(f"It needs {system} {version} or later.")
                if options.release:
                    oldest.check_promise(system, version)
                file = download.pack(app, ROOT / "dist")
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
