from dataclasses import replace

import pytest

from bots.cast import Roster
from game.coach.grades.retry import hand_from
from game.errors import FifthStreetError
from game.play.bot import Character
from game.records.filters import Filter
from game.records.formats.reading import read_hands
from game.records.playlist import Entry, Playlist
from game.rules.cards import UNKNOWN, parse_cards
from game.ui import routes
from game.ui.replayer.other_line import game_around
from game.ui.replayer.scene import ReplayerScene, open_file
from tests.records.formats.samples import CAP_RUN_TWICE, CASH, MISSED_BLINDS
from tests.records.test_payouts import BUBBLE_CALL
from tests.ui.sessions import FOLDS_A_ROYAL, FOLDS_RAGS, KEY, OMAHA, recorded, study, written
from tests.ui.table.scripted import ScriptedCast, my_turn

RIVER_FOLD = 9


def replaying(drive, **options):
    playlist = Playlist([Entry(recorded(1, *FOLDS_A_ROYAL)[0])])
    return study(drive, ReplayerScene, playlist, **options)


def position(driver):
    return driver.scene.viewer.replay.position


def picture(driver):
    driver.until(lambda: driver.scene.viewer.view.idle, seconds=2)
    return driver.scene.viewer.view.picture


def test_stepping_back_shows_the_same_table_as_stepping_forward(drive):
    driver = replaying(drive)
    forward = [picture(driver)]
    for _ in range(4):
        driver.press("right")
        forward.append(picture(driver))
    assert len(forward[3].board) == 3
    for expected in reversed(forward[:-1]):
        driver.press("left")
        assert picture(driver) == expected
    driver.press("left")
    assert position(driver) == 0


def test_keys_and_clicks_jump_by_street_and_by_decision(drive):
    driver = replaying(drive)
    for key, place in (("down", 3), ("down", 5), ("up", 3), ("d", 5), ("end", 10), ("d", 1)):
        driver.press(key)
        assert position(driver) == place
    driver.click("River")
    assert position(driver) == 7
    driver.click("Move 1")
    assert position(driver) == 1


def test_autoplay_runs_to_the_result_and_stops(drive):
    driver = replaying(drive)
    driver.press("space")
    driver.until(lambda: not driver.scene.viewer.playing, seconds=2)
    assert position(driver) == 10
    assert driver.shows("−30")


def test_the_bots_cards_and_reasons_stay_hidden_until_asked_for(drive):
    driver = replaying(drive)
    assert picture(driver).places[1].cards == (UNKNOWN, UNKNOWN)
    assert not driver.shows("Reason 2.")
    driver.press("r")
    assert picture(driver).places[1].cards == parse_cards("7d7c")
    assert driver.shows("Reason 2.")


def test_a_decision_shows_its_grade_why_and_the_coachs_panel(drive):
    driver = replaying(drive)
    driver.press("end", "left")
    assert driver.shows("You folded the best possible hand")
    driver.press("h")
    assert driver.shows("Sound play")
    assert driver.scene.viewer.panel.advice.equity == pytest.approx(1)


def test_playing_on_changes_neither_bankroll_nor_history(drive):
    driver = replaying(drive, cast=ScriptedCast())
    store = driver.services.store
    before = store.bankroll(), store.statistics.report(Filter()), store.open_games()
    driver.press("end", "p")
    for again in ("t", "return"):
        my_turn(driver)
        driver.press("c")
        driver.until(lambda: "Try again" in driver.controls, seconds=2)
        assert driver.shows("−30 As it was played +90 This line")
        driver.press(again)
    assert position(driver) == RIVER_FOLD
    assert (store.bankroll(), store.statistics.report(Filter()), store.open_games()) == before


def test_the_last_hand_of_a_game_opens_and_its_grades_are_kept(drive):
    driver = study(drive, None)
    driver.app.go(routes.ReplayGame(KEY))
    driver.tick()
    assert driver.shows("1 of 3")
    assert [row.number for row in driver.services.store.history.page(Filter(grade=0), 0, 9)] == [
        "3"
    ]


def test_a_game_with_no_hands_opens_nothing(drive):
    driver = study(drive, None)
    driver.app.go(routes.ReplayGame("another evening"))
    assert not isinstance(driver.scene, ReplayerScene)


def test_a_file_is_replayed_in_its_own_money_and_nothing_is_stored(drive, tmp_path):
    driver = study(drive, None, hands=())
    driver.app.go(routes.ReplayFile(written(tmp_path, f"{CASH}\n{OMAHA}\n{CAP_RUN_TWICE}")))
    driver.press("end")
    assert driver.shows("Ann wins $1,027.25, after $2.75 rake")
    driver.press("page down", "end")
    driver.choose("Seat", "BB · Bo")
    assert driver.shows("Bo wins €39.01")
    driver.click("1 skipped")
    assert driver.shows("Omaha")
    assert driver.services.store.history.count(Filter(real=True)) == 0


def test_a_tournament_from_elsewhere_is_graded_in_chips_until_given_prizes(drive, tmp_path):
    driver = study(drive, None, hands=())
    driver.app.go(routes.ReplayFile(written(tmp_path, BUBBLE_CALL)))
    driver.press("d")
    driver.until(lambda: driver.shows("graded in chips"))
    driver.click("Prizes")
    driver.fill("Prize list", "35 65")
    driver.click("Apply")
    assert driver.shows("first place first: no prize")
    driver.fill("Prize list", "65 35")
    driver.click("Apply")
    driver.until(lambda: driver.shows("Best"))
    assert not driver.shows("graded in chips")


def test_a_file_with_no_playable_hand_is_refused_with_the_cause(drive, tmp_path):
    driver = study(drive, None, hands=())
    with pytest.raises(FifthStreetError, match="Omaha"):
        open_file(driver.app, written(tmp_path, OMAHA))


def test_another_line_keeps_known_cards_and_fills_the_rest_with_one_deck(tmp_path):
    (loaded,) = read_hands(written(tmp_path, MISSED_BLINDS))
    record, cast = loaded.record, Roster()
    ann = record.setup.names.index("Ann")
    index = [acted.seat for acted in loaded.hand.history].index(ann)
    games = [game_around(hand_from(record, index, cast, seed), record, cast) for seed in (1, 2)]
    for game in games:
        deck = game.hand.deal.deck
        assert sorted(deck) == list(range(52))
        assert all(was == now for was, now in zip(record.deck, deck, strict=False) if was.known)
        assert game.hand.actor == game.config.human == ann
        assert game.hand.actions == record.actions[:index]
    assert games[0].hand.holes != games[1].hand.holes


def test_another_line_seats_the_same_bots_but_no_plug_in_that_is_not_installed():
    cast = Roster()
    characters = (None, cast.find("Gus"), Character("Mine", plugin="elsewhere/mine.py"))
    record = replace(recorded(1, *FOLDS_A_ROYAL)[0], characters=characters)
    _, same, stand_in = game_around(hand_from(record, 1, cast, 0), record, cast).config.characters
    assert same == cast.find("Gus")
    assert (stand_in.name, stand_in.plugin) == (cast.characters()[-1].name, "")


def test_a_move_made_for_an_absent_player_says_why_it_has_no_grade(drive):
    record = replace(recorded(1, *FOLDS_RAGS)[0], absent=frozenset({0}))
    driver = study(drive, ReplayerScene, Playlist([Entry(record)]), hands=())
    assert driver.shows("The game made this move after you had left")


def test_the_remarks_have_room_for_three_lines(drive, monkeypatch):
    lines = [letter * 50 for letter in "abd"]
    monkeypatch.setattr("game.ui.replayer.remarks._KEYS", " ".join(lines))
    assert set(lines) <= set(replaying(drive).texts)
