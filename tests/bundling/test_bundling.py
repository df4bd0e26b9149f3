import re
import tomllib
from importlib import import_module
from pathlib import Path
from subprocess import CalledProcessError
from unittest.mock import Mock

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def bundling(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "build")
    return lambda name: import_module(f"bundling.{name}")


def test_the_app_takes_only_the_formats_of_its_own_languages(bundling):
    names = ["locale-data/root.dat", "locale-data/en.dat", "global.dat", "locale-data/zu.dat"]
    wanted = [bundling("contents").is_wanted(f"babel/{name}") for name in names]
    assert wanted == [True, True, True, False]


def test_modules_imported_by_name_and_the_standard_library_are_bundled(bundling):
    modules = set(bundling("contents").modules())
    assert {"game.api", "game.cli.import_", "game.ui.table.scene", "bots.plugins"} <= modules
    assert {"statistics", "logging.handlers", "xml.etree.ElementTree"} <= modules
    assert modules.isdisjoint({"tkinter", "readline", "unittest.__main__"})


def test_assets_are_bundled_without_their_sources(bundling):
    folders = {folder for _, folder in bundling("contents").files()}
    assert {"assets/charts", "assets/sounds", "assets/sprites"} <= folders
    assert "assets/sources" not in folders


def test_a_library_brings_its_notice_on_any_system(bundling):
    for name in ("pygame_ce.libs/libogg-15db22d2.so.0.8.6", "libogg-0.dll", "libogg.0.dylib"):
        ((title, text),) = bundling("licences").native_libraries([name, "python311.dll"])
        assert title == "Ogg and Vorbis"
        assert "Xiph.org Foundation" in text


def test_a_library_of_unknown_licence_stops_the_build(bundling):
    with pytest.raises(bundling("product").BuildError, match=r"readline\.so\.8"):
        list(bundling("licences").native_libraries(["libz.so.1", "libreadline.so.8"]))


def test_every_notice_belongs_to_a_library(bundling):
    folder = bundling("licences").NOTICES
    libraries = tomllib.loads((folder / "libraries.toml").read_text()).values()
    named = {name for library in libraries for name in library.get("texts", ())}
    assert named == {path.name for path in folder.glob("*.txt")}


def test_the_oldest_glibc_is_the_newest_that_any_program_asks_for(bundling, tmp_path):
    (tmp_path / "a").write_bytes(b"\x7fELF\0GLIBC_2.4\0GLIBC_2.2.5\0")
    (tmp_path / "b").write_bytes(b"\x7fELF\0GLIBC_2.35\0")
    (tmp_path / "notes").write_bytes(b"\0GLIBC_2.99\0")
    assert bundling("oldest").glibc(tmp_path) == "2.35"


@pytest.mark.parametrize(
    ("system", "kept", "broken"), [("glibc", "2.4", "2.37"), ("macOS", "14.0", "14.1")]
)
def test_a_release_may_not_need_a_newer_system_than_promised(bundling, system, kept, broken):
    oldest = bundling("oldest")
    oldest.check_promise(system, kept)
    oldest.check_promise(system, oldest.PROMISED[system])
    with pytest.raises(bundling("product").BuildError, match=f"needs {system} {broken}"):
        oldest.check_promise(system, broken)


def test_the_promised_systems_are_the_documented_ones(bundling):
    rows = (ROOT / "docs/guide/download.md").read_text("utf-8").splitlines()
    needs = [row.split("|")[3].split()[:2] for row in rows if "| `Fifth-Street-" in row]
    documented = {(system, version.rstrip(",")) for system, version in needs}
    assert documented == set(bundling("oldest").PROMISED.items())


def test_hdiutil_is_tried_again_while_it_is_busy_but_not_for_ever(bundling, monkeypatch):
    download, busy = bundling("download"), CalledProcessError(1, "hdiutil")
    monkeypatch.setattr(download.time, "sleep", lambda _: None)
    monkeypatch.setattr(download, "_run", run := Mock(side_effect=[busy, busy, None]))
    download.hdiutil("create")
    assert run.call_count == 3
    run.side_effect = busy
    with pytest.raises(CalledProcessError):
        download.hdiutil("create")


def test_every_package_that_the_game_needs_has_a_licence_to_pass_on(bundling):
    needed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    names = [re.split(r"[<>=; ]", line)[0] for line in needed if ";" not in line]
    text = bundling("licences").notice([name.replace("-", "_") for name in names] + ["pygame"], [])
    index = text.partition("=")[0].replace("_", "-")
    assert [name for name in names if f"  {name} " not in index] == []
    assert "Daan Leijen" in text


def test_a_release_refuses_an_sqlite_that_can_corrupt_the_store(bundling, monkeypatch):
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 51, 3))
    bundling("oldest").check_sqlite()
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 51, 2))
    with pytest.raises(bundling("product").BuildError, match=r"3\.51\.3 or later"):
        bundling("oldest").check_sqlite()
