"""Runs PyInstaller: one file on Windows, an app bundle on macOS, a folder on Linux."""

import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any, NamedTuple

import PyInstaller.__main__

from bundling import contents, licences, oldest
from bundling.product import ICONS, LICENCES, NAME, PROGRAM, ROOT, VERSION

# Windows 10 always prefers its own C runtime, and the game has no use for MIDI.
_LEFT_OUT = ("api-ms-win-", "ucrtbase", "portmidi")
# On Windows, SDL loads each of these only for a file of its kind. The game's are PNG and WAV.
_UNUSED_CODECS = ("libjpeg", "libtiff", "libwebp", "libogg", "libopus", "libwavpack", "libxmp")

Entries = list[tuple[str, str, str]]
"""PyInstaller's lists: the name inside the app, the source, and the kind."""


class Recipe(NamedTuple):
    script: str
    modules: list[str]
    files: list[tuple[str, str]]


def game() -> Recipe:
    return Recipe(str(ROOT / "main.py"), contents.modules(), contents.files())


def freeze(recipe: Recipe, work: Path) -> Path:
    """Returns the .exe, the .app or the folder, somewhere in `work`."""
    spec, out = work / "app.spec", work / "frozen"
    spec.write_text(
        f"from bundling.freezing import Recipe, assemble\nassemble({recipe!r}, {str(work)!r})\n",
        encoding="utf-8",
    )
    places = ["--workpath", str(work / "parts"), "--distpath", str(out)]
    PyInstaller.__main__.run([str(spec), "--noconfirm", "--log-level", "WARN", *places])
    return out / {"win32": f"{NAME}.exe", "darwin": f"{NAME}.app"}.get(sys.platform, PROGRAM)


def assemble(recipe: Recipe, work: str) -> None:
    """The body of the spec file. These classes work only while PyInstaller runs one."""
    from PyInstaller.building.api import COLLECT, EXE, PYZ
    from PyInstaller.building.build_main import Analysis
    from PyInstaller.building.osx import BUNDLE

    found = Analysis(
        [recipe.script],
        pathex=[str(ROOT)],
        hiddenimports=recipe.modules,
        datas=recipe.files,
        excludes=list(contents.UNWANTED),
    )
    binaries = _needed(found.binaries)
    notice = Path(work, LICENCES)
    libraries = [name for name, _, kind in binaries if kind == "BINARY"]
    # PyInstaller's loader is the first part of the program itself.
    modules = ["PyInstaller", *(each[0] for each in found.pure)]
    notice.write_text(licences.notice(modules, libraries), "utf-8")
    data = [
        *(each for each in found.datas if contents.is_wanted(each[0])),
        (LICENCES, str(notice), "DATA"),
    ]
    code = [PYZ(found.pure), found.scripts, [("X utf8", None, "OPTION")]]

    if sys.platform == "win32":
        icon, version = str(ICONS / "icon.ico"), _windows_version()
        EXE(*code, binaries, data, name=NAME, console=False, icon=icon, version=version)
    elif sys.platform == "darwin":
        program = EXE(*code, exclude_binaries=True, name=PROGRAM, console=False)
        BUNDLE(
            COLLECT(program, binaries, data, name=PROGRAM),
            name=f"{NAME}.app",
            icon=str(ICONS / "icon.icns"),
            bundle_identifier="game.fifth-street",
            version=VERSION,
            info_plist={
                "CFBundleVersion": VERSION,
                "LSApplicationCategoryType": "public.app-category.card-games",
                "LSMinimumSystemVersion": oldest.macos(),
                "NSHighResolutionCapable": True,
            },
        )
    else:
        program = EXE(*code, exclude_binaries=True, name=PROGRAM)
        folder = COLLECT(program, binaries, data, name=PROGRAM)
        _strip_python(binaries, Path(folder.name, "_internal"))


def _needed(binaries: Entries) -> Entries:
    left_out: tuple[str, ...] = _LEFT_OUT
    if sys.platform == "win32":
        left_out += _UNUSED_CODECS
        # pygame's hook puts its DLLs at the top, and PyInstaller adds them again in its folder.
        copies = {Path("pygame", name) for name, _, _ in binaries}
        binaries = [each for each in binaries if Path(each[0]) not in copies]
    return [each for each in binaries if not Path(each[0]).name.lower().startswith(left_out)]


def _strip_python(binaries: Entries, folder: Path) -> None:
    """A home-built Python is mostly debugging symbols. Stripping a wheel's libraries ruins them."""
    own = [
        folder / name
        for name, source, _ in binaries
        if name.startswith("libpython") or Path(source).parent.name == "lib-dynload"
    ]
    if shutil.which("strip"):
        subprocess.run(["strip", "--strip-debug", *own], check=True)


def _windows_version() -> Any:
    """What Explorer shows under Properties, and Task Manager as the name."""
    from PyInstaller.utils.win32 import versioninfo as info

    english, unicode = 0x0409, 0x04B0
    numbers = (*map(int, VERSION.split(".")), 0)
    texts = {
        "ProductName": NAME,
        "FileDescription": NAME,
        "ProductVersion": VERSION,
        "FileVersion": VERSION,
        "OriginalFilename": f"{NAME}.exe",
    }
    table = info.StringTable(
        f"{english:04X}{unicode:04X}", [info.StringStruct(*pair) for pair in texts.items()]
    )
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [
            info.StringFileInfo([table]),
            info.VarFileInfo([info.VarStruct("Translation", [english, unicode])]),
        ],
    )
