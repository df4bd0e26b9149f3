"""Plug-ins: found without being run, and unable to stop a game."""

import multiprocessing
import sys
import threading
from contextlib import closing
from random import Random
from textwrap import dedent
from types import ModuleType

import pytest

from bots.plugins import PluginBot, find_plugins, plugin_character, process, seat
from game.errors import UsageError
from game.play.bot import Decision
from game.rules.actions import Action
from game.rules.view import view_of
from tests.rules.positions import deal, play

HAND = deal((1000, 1000))
FACING_A_BET, FREE_TO_CHECK = view_of(HAND, 1), view_of(play(HAND, "c"), 0)
RESULT = view_of(play(HAND, "f"), 1)


@pytest.fixture
def write(home, monkeypatch):
    """Writes a plug-in whose first line imports what it may need."""
    # A spawned process imports its parent's main module, and pytest is slow to import.
    monkeypatch.setitem(sys.modules, "__main__", ModuleType("__main__"))

    def write(source, name="mine.py"):
        path = home / "bots" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"import os, sys, time; from game.api import Action{dedent(source)}")
        return path

    before = set(multiprocessing.active_children())
    yield write
    assert set(multiprocessing.active_children()) <= before


def seated(path, seconds=5.0):
    return closing(PluginBot(plugin_character(path), seconds))


def decide(bot, view=FACING_A_BET):
    return bot.decide(view, Random(1))


def test_plugins_are_listed_without_being_run(write):
    folder = write("\nNAME: str = 'Two\\nlines'\nwhile True: pass", "a.py").parent
    write("\ndef decide(:", "b.py")
    write("", "_helper.py")
    (folder / "c.py").write_bytes('\ufeff"""Plays é.\r\nMore."""\r\nNAME = 3'.encode())
    (folder / "d.py").write_bytes(b"\xff\x00")
    (folder / "e.py").write_text("x = " + "(" * 9999)
    (folder / "f.py").mkdir()
    found = find_plugins()
    assert [plugin.name for plugin in found] == ["Two lines", "b", "c", "d", "e"]
    assert [plugin.style.startswith("Broken") for plugin in found] == [0, 1, 0, 1, 1]
    assert "b.py, line 2" in found[1].style
    assert found[2].style == "Plays é."
    with pytest.raises(UsageError, match="no plug-in file"):
        plugin_character(folder / "f.py")


def test_each_seat_has_its_own_copy_and_sees_every_result(write, tmp_path, capfd):
    log = tmp_path / "log"
    path = write(f"""
        seen = []
        def observe(result):
            seen.append(result.pot)
            with open({str(log)!r}, "w") as log: log.write(str(seen))
        def decide(view, rng):
            print("thinking", flush=True); os.write(1, b"aloud")
            return Action.raise_to(view.min_raise_to + len(seen))
        """)
    with seated(path) as first, seated(path) as second:
        first.observe(RESULT)
        assert decide(first) == Decision(Action.raise_to(21))
        assert decide(second) == Decision(Action.raise_to(20))
        first.observe(RESULT)
    assert log.read_text() == "[10, 10]"
    printed = capfd.readouterr()
    assert printed.out == ""
    assert "thinking" in printed.err and "aloud" in printed.err


def test_every_fault_names_its_line_and_the_bot_keeps_its_memory(write):
    path = write("""
        turn = 0
        def decide(view, rng):
            global turn; turn += 1
            if turn == 1: 1 / 0
            if turn == 2: sys.exit(3)
            if turn == 3: return "call"
            if turn == 4: return Action.raise_to(11)
            if turn == 5: return Action.raise_to(20.5)
            if turn == 6: return Action("raise", None)
            if turn == 7: time.sleep(60)
            while turn == 8: pass
            if turn == 9: raise KeyboardInterrupt
            if turn == 10: input()
            return Action.call()
        def observe(result): result.nothing
        """)
    causes = "ZeroDivision", "SystemExit: 3", "not an Action", "minimum raise", "whole number"
    causes += "cannot raise", "took over", "took over", "KeyboardInterrupt", "EOFError"
    with seated(path, 0.5) as bot:
        for line, cause in enumerate(causes, 5):
            view, fallback = (FACING_A_BET, "fold") if line % 2 else (FREE_TO_CHECK, "call")
            decision = decide(bot, view)
            assert decision.action.kind == fallback
            assert decision.fault.startswith(f"{path}, line {line}: ") and cause in decision.fault
        assert decide(bot) == Decision(Action.call())
        bot.observe(RESULT)
        decision = decide(bot)
        assert decision.action == Action.call() and "line 16: AttributeError" in decision.fault


@pytest.mark.parametrize("mistake", ["1 / 0", "def broken(:"])
def test_a_fault_in_a_file_beside_the_plugin_names_that_file_too(write, mistake):
    write(f"\n\n{mistake}", "_helper.py")
    with seated(write("\nimport _helper")) as bot:
        fault = decide(bot).fault
    assert "mine.py, line 2: " in fault and fault.endswith(" (in _helper.py, line 3)")


def test_a_wrong_guess_at_an_action_is_told_the_right_ones(write):
    path = write("\ndef decide(view, rng): return Action.fold if view.to_call else Action.check()")
    with seated(path) as bot:
        uncalled, unknown = decide(bot).fault, decide(bot, FREE_TO_CHECK).fault
    assert "returned Action.fold, which is not an Action. Use Action.fold()" in uncalled
    assert "'check'. Use Action.fold(), Action.call() to check or call" in unknown


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("\n\ndef decide(:", "line 3: SyntaxError"),
        ("\nimport no_such_module", "line 2: ModuleNotFoundError"),
        ("\ndecide = 1", "line 1: there is no function decide"),
    ],
)
def test_a_file_that_does_not_load_folds_every_time(write, source, fault):
    with seated(write(source)) as bot:
        first, second = decide(bot), decide(bot)
    assert first == second
    assert first.action == Action.fold() and f"mine.py, {fault}" in first.fault


def test_a_file_that_never_finishes_loading_is_interrupted(write):
    with seated(write("\ntime.sleep(60)"), 0.2) as bot:
        assert "mine.py, line 2: took over 0.4 seconds" in decide(bot).fault


def test_a_process_that_dies_or_ignores_the_alarm_is_replaced_then_given_up(write, monkeypatch):
    monkeypatch.setattr(seat, "STRIKES", 2)
    path = write("""
        def decide(view, rng):
            if view.to_call: os._exit(7)
            import signal; signal.signal(signal.SIGINT, signal.SIG_IGN); time.sleep(60)
        """)
    with seated(path, 0.5) as bot:
        assert "line 2: decide ended its process" in decide(bot).fault
        assert "line 2: decide took over" in decide(bot, FREE_TO_CHECK).fault
        assert "no longer called" in decide(bot).fault


def test_a_thinking_plugin_holds_up_neither_observing_nor_closing(write, tmp_path):
    started = tmp_path / "started"
    path = write(f"\ndef decide(view, rng): open({str(started)!r}, 'w'); time.sleep(600)")
    with seated(path, 600) as bot:
        thinking = threading.Thread(target=decide, args=(bot,))
        thinking.start()
        while thinking.is_alive() and not started.exists():
            thinking.join(0.01)
        bot.observe(RESULT)
        assert thinking.is_alive()
    thinking.join(process.STARTING_SECONDS)
    assert not thinking.is_alive()
