import json

from bots.cast import Roster
from game.cli.app import run
from game.play.background import Inline


def test_a_second_run_resumes_where_the_first_stopped(home, monkeypatch, capsys):
    monkeypatch.setattr("game.ui.launch.Background", Inline)
    monkeypatch.setattr("game.ui.autopilot._SCREENS", ())
    reports = []
    for hands in ("1", "0"):
        assert run(["self-test", str(home), "Marge", "--hands", hands], Roster()) == 0
        reports.append(json.loads(capsys.readouterr().out))
    first, second = reports
    assert first["last"]["hand"] >= 2
    assert second["first"] == first["last"]
    assert not first["workers"]
