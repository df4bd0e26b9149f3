"""Packs a frozen app into the one file that a friend downloads, and unpacks it as they would."""

import platform
import shutil
import subprocess
import sys
import tarfile
import time
from pathlib import Path
from typing import Final

from bundling.product import ICONS, LICENCES, NAME, PROGRAM, VERSION

_LINUX_EXTRAS = Path(__file__).parent / "linux"
_XZ_PRESET: Final = 3  # Higher ones take several times as long.
_HDIUTIL_PAUSES = (2, 5, 10, 20, 30)  # Seconds.


def pack(app: Path, folder: Path) -> Path:
    stem = f"Fifth-Street-{VERSION}"
    if sys.platform == "win32":
        download = folder / f"{stem}-Windows.exe"
        shutil.copy(app, download)
    elif sys.platform == "darwin":
        download = folder / f"{stem}-macOS-{platform.machine()}.dmg"
        _disk_image(app, download)
    else:
        download = folder / f"{stem}-Linux-{platform.machine()}.tar.xz"
        _archive(app, download)
    return download


def unpack(download: Path, folder: Path) -> Path:
    """Returns the program to start."""
    if sys.platform == "win32":
        program = Path(shutil.copy(download, folder))
    elif sys.platform == "darwin":
        app, volume = folder / f"{NAME}.app", folder.parent / "volume"
        hdiutil("attach", "-nobrowse", "-readonly", "-mountpoint", volume, download)
        try:
            _run("ditto", volume / app.name, app)
        finally:
            hdiutil("detach", "-force", volume)
        program = app / "Contents" / "MacOS" / PROGRAM
    else:
        _run("tar", "-xf", download, "-C", folder)
        program = folder / PROGRAM / PROGRAM
    return program


def _disk_image(app: Path, image: Path) -> None:
    volume = app.parent / "volume"
    _run("ditto", app, volume / app.name)
    shutil.copy(app / "Contents" / "Resources" / LICENCES, volume)
    (volume / "Applications").symlink_to("/Applications")
    hdiutil("create", "-ov", "-format", "ULMO", "-volname", NAME, "-srcfolder", volume, image)


def hdiutil(*arguments: str | Path) -> None:
    """Tries again, as it fails with "Resource busy" while macOS scans a new volume."""
    for pause in _HDIUTIL_PAUSES:
        try:
            return _run("hdiutil", *arguments)
        except subprocess.CalledProcessError:
            time.sleep(pause)
    return _run("hdiutil", *arguments)


def _archive(app: Path, path: Path) -> None:
    for extra in _LINUX_EXTRAS.iterdir():
        shutil.copy(extra, app)
    shutil.copy(ICONS / "icon.png", app / f"{PROGRAM}.png")
    shutil.copy(app / "_internal" / LICENCES, app)
    with tarfile.open(path, "w:xz", preset=_XZ_PRESET) as archive:
        archive.add(app, PROGRAM, filter=_for_anyone)


def _for_anyone(member: tarfile.TarInfo) -> tarfile.TarInfo:
    """Drops the builder's name and umask."""
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    member.mode = 0o755 if member.mode & 0o100 else 0o644
    return member


def _run(*command: str | Path) -> None:
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
