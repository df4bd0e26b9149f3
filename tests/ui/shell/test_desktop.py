import os
import sys

import pytest

from game.ui.shell.desktop import open_path

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="stands in for xdg-open")


def test_a_desktop_with_no_opener_is_reported(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert not open_path(tmp_path)


def test_the_opener_gets_the_path_and_none_of_the_apps_libraries(tmp_path, monkeypatch):
    opener, told = tmp_path / "xdg-open", tmp_path / "told"
    opener.write_text(f'#!/bin/sh\necho "$1|$LD_LIBRARY_PATH" > {told}\n')
    opener.chmod(0o755)
    os.mkfifo(told)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("LD_LIBRARY_PATH", "/app/libraries")
    monkeypatch.delenv("LD_LIBRARY_PATH_ORIG", raising=False)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert open_path(tmp_path / "my hands")
    assert told.read_text() == f"{tmp_path}/my hands|\n"
