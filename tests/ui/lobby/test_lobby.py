import sqlite3
from datetime import date

import pytest

from game.coach.advice.scale import Grade
from game.coach.training.daily import Answer, keep_answer
from game.records.store import Store
from game.records.store.store import FILE_NAME
from game.rules.stakes import Limit
from game.ui.lobby.scene import LobbyScene
from game.ui.shared.setup.presets import PRESETS
from game.ui.table.scene import TableScene


@pytest.fixture
def lobby(drive):
    return drive(LobbyScene)


@pytest.fixture
def free_play(lobby):
    lobby.click("More games")
    return lobby


def dealt(driver):
    assert isinstance(driver.scene, TableScene)
    return driver.services.store.open_games()[0].game


def test_one_key_deals(lobby):
    lobby.press("d")
    assert dealt(lobby).config.stacks == (1000,) * 6


def test_enter_takes_the_next_lesson_unless_a_game_is_waiting(lobby):
    lobby.press("return")
    assert lobby.scene.lesson.title == "Your first hand"
    lobby.press("escape", "d")
    key = dealt(lobby).key
    lobby.app.home()
    lobby.press("return")
    assert lobby.scene.director.game.key == key


def test_a_skipped_course_gives_up_the_lead_and_stays_open(lobby, drive):
    lobby.click("Skip the course")
    assert not lobby.services.settings.explain
    again = drive(LobbyScene)
    assert not again.shows("Your first hand")
    again.click("Learn")
    again.click("Put the course back in the lobby")
    again.press("escape")
    assert again.shows("Your first hand")


def test_todays_ten_shows_how_far_the_day_has_come(lobby):
    for number in range(3):
        keep_answer(lobby.services.store, date.today(), number, Answer(Grade.BEST, 0))
    lobby.click("Today’s ten")
    lobby.press("escape")
    assert lobby.shows("3 of 10 played")


def test_quit(lobby):
    lobby.click("Quit")
    assert not lobby.app.running


def test_the_choices_beside_it_are_used_and_remembered(drive):
    first = drive(LobbyScene)
    first.click("More games")
    first.click("Seats down")
    first.choose("Stakes", "25/50")
    first.choose("Stack", "40 BB")
    first.choose("Opponents’ level", "Level 2 · Casual")
    lobby = drive(LobbyScene)
    lobby.click("Deal me in")
    config = dealt(lobby).config
    assert (config.stakes.big_blind, config.stacks) == (50, (2000,) * 5)
    assert {character.level for character in config.characters[1:]} == {2}


def test_the_faces_shown_are_the_ones_dealt_in(lobby):
    shown = set(lobby.texts)
    lobby.click("Deal me in")
    assert set(dealt(lobby).config.names) <= shown


@pytest.mark.parametrize("preset", PRESETS, ids=lambda preset: preset.title)
def test_one_click_games(free_play, preset):
    free_play.click(preset.title)
    config = dealt(free_play).config
    assert len(config.seats) == {"Full ring": 9, "Heads-up": 2}.get(preset.title, 6)
    assert (config.stakes.limit is Limit.FIXED) == (preset.title == "Fixed limit")
    assert bool(config.tournament) == (preset.title == "Tournament")


def test_continue_returns_to_the_same_cards(lobby, drive):
    lobby.click("Deal me in")
    before = dealt(lobby)
    lobby.app.close()
    again = drive(LobbyScene)
    again.click("Continue")
    assert (dealt(again).key, dealt(again).hand.holes) == (before.key, before.hand.holes)


def test_a_game_open_in_another_window_is_not_taken(lobby, drive):
    lobby.click("Deal me in")
    other = drive(LobbyScene)
    other.click("Continue")
    assert other.shows("another window")


def test_leaving_a_saved_game_returns_the_stack(lobby):
    start = lobby.services.store.bankroll().chips
    lobby.click("Deal me in")
    stack = dealt(lobby).hand.stacks[0]
    lobby.app.home()
    lobby.tick()
    lobby.click("Your games (1)")
    lobby.click("Leave game")
    lobby.click("Leave")
    lobby.press("escape")
    assert "Continue" not in lobby.controls
    assert lobby.shows(f"{start - 1000 + stack:,}")


def test_stakes_beyond_the_bankroll_lock_nobody_out(free_play):
    free_play.choose("Stakes", "500/1,000")
    assert free_play.shows("The house lends you 90,000")
    free_play.click("Deal me in")
    assert dealt(free_play).config.stacks[0] == 100_000


def test_a_damaged_store_is_explained(drive, home):
    home.mkdir()
    (home / FILE_NAME).write_bytes(b"not a database" * 100)
    lobby = drive(LobbyScene)
    assert lobby.shows("damaged")


def test_a_store_from_a_newer_release_leaves_a_lasting_badge(drive, home):
    Store().close()
    connection = sqlite3.connect(home / FILE_NAME)
    connection.execute("PRAGMA user_version = 999")
    connection.close()
    lobby = drive(LobbyScene)
    lobby.click("OK")
    lobby.click("Not saving")
    assert lobby.shows("newer")
