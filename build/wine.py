"""Makes and tests the Windows app on Linux, under Wine: python build/wine.py

Needs wine, ld, micromamba and uv. The Windows Python and Wine's prefix are kept for next time.
"""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

import platformdirs

ROOT = Path(__file__).resolve().parent.parent
PYTHON = "3.11"  # Later ones ask Windows about itself in a way that Wine 8 cannot answer.
FOLDER = Path(
    os.environ.get("FIFTH_STREET_WINE") or platformdirs.user_cache_path("fifth-street-wine")
)
WINDOWS_PYTHON = FOLDER / "python"
SYSTEM = FOLDER / "prefix" / "drive_c" / "windows" / "system32"
ENVIRONMENT = {
    "WINEPREFIX": str(FOLDER / "prefix"),
    "WINEDEBUG": "-all",
    # Microsoft's C runtime, because Wine 8's lacks functions that NumPy 2 calls; and no prompts.
    "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winedbg.exe,winemenubuilder.exe=d",
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--run", nargs=argparse.REMAINDER, help="start a Windows program, and build nothing"
    )
    parser.add_argument(
        "--pytest", nargs=argparse.REMAINDER, help="run the tests on Windows, and build nothing"
    )
    options = parser.parse_args()
    program, testing = options.run, options.pytest is not None
    if missing := [tool for tool in ("wine", "ld", "micromamba", "uv") if not shutil.which(tool)]:
        parser.error(f"install {' and '.join(missing)} first")
    try:
        _set_up()
        if program:
            return subprocess.run(["wine", *program], env=os.environ | ENVIRONMENT).returncode
        _install_packages("dev" if testing else "app")
    except subprocess.CalledProcessError as error:
        print(error, file=sys.stderr)
        return 1
    if testing:
        return python("-m", "pytest", *options.pytest)
    return python("-X", "utf8", str(ROOT / "build" / "app.py"))


def python(*arguments: str) -> int:
    """Runs the Windows Python. It gets pipes, since under Wine it cannot start on a plain file."""
    libraries = {"WINEPATH": f"Z:{WINDOWS_PYTHON / 'Library' / 'bin'}", "PYTHONPATH": f"Z:{ROOT}"}
    with subprocess.Popen(
        ["wine", WINDOWS_PYTHON / "python.exe", *arguments],
        env=os.environ | ENVIRONMENT | libraries,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    ) as process:
        for line in process.stdout or ():
            print(line, end="", flush=True)
    return process.returncode


def _set_up() -> None:
    if not (WINDOWS_PYTHON / "python.exe").exists():
        where = ["--prefix", str(WINDOWS_PYTHON), "--platform", "win-64"]
        packages = [f"python={PYTHON}", "libsqlite>=3.51.3", "ucrt"]
        _run("micromamba", "create", "-yq", *where, "-c", "conda-forge", *packages)
        # pip lands in lib/, as on Linux, and Windows could not tell that from Lib/.
        shutil.rmtree(WINDOWS_PYTHON / "lib", ignore_errors=True)
    ready = FOLDER / "prefix" / "ready"
    if not ready.exists():
        _run("wine", "winecfg", "-v", "win10")
        _run("wineserver", "--wait")
        runtime = SYSTEM / "ucrtbase.dll"
        runtime.unlink()
        shutil.copy(WINDOWS_PYTHON / runtime.name, runtime)
        ready.touch()
    # Rust's libraries take random numbers from a part of Windows that Wine 8 lacks.
    if not (missing := SYSTEM / "bcryptprimitives.dll").exists():
        exports = FOLDER / "bcryptprimitives.def"
        exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n", "utf-8")
        _run("ld", "-m", "i386pep", "--shared", "--entry", "0", "-o", missing, exports)


def _install_packages(group: str) -> None:
    """The Windows wheels of the versions in uv.lock."""
    wanted = FOLDER / "requirements.txt"
    groups = ["--no-default-groups", "--group", group, "--no-emit-project"]
    _run("uv", "export", "-q", "--frozen", *groups, "--output-file", wanted)
    windows = ["--python-platform", "windows", "--python-version", PYTHON, "--only-binary", ":all:"]
    _run(
        "uv",
        "pip",
        "sync",
        "-q",
        "--target",
        WINDOWS_PYTHON / "Lib/site-packages",
        *windows,
        wanted,
    )


def _run(*command: str | Path) -> None:
    subprocess.run(command, check=True, cwd=ROOT, env=os.environ | ENVIRONMENT)


if __name__ == "__main__":
    sys.exit(main())
