"""The progress bar, on a terminal and in a log."""

import sys

from game.cli.progress import Progress


def test_a_log_gets_a_few_plain_lines(capsys):
    with Progress("Playing", 4) as progress:
        assert list(progress.counting("abcd")) == list("abcd")
    lines = capsys.readouterr().err.split("\n")
    assert lines[0] == "Playing  25% [#####               ]"
    assert lines[-2:] == ["Playing 100% [####################]", ""]
    assert all(line.isprintable() for line in lines)


def test_a_terminal_gets_one_line_drawn_over_and_over(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    with Progress("Playing") as progress:
        progress.reach(0.5)
        progress.say("a word")
    shown = capsys.readouterr().err
    assert "\rPlaying  50%" in shown
    assert shown.count("\n") == shown.count("a word\n") == 1
