from dataclasses import replace

import pytest

from bots.cast import Roster
from game.coach.grades import grader
from game.coach.grades.gradebook import Gradebook
from game.coach.grades.grader import Grader
from game.coach.grades.review import review_hand
from game.records.filters import Filter
from game.records.identity import hand_id
from game.records.record import HandRecord
from game.records.store import Winnings
from game.rules.stakes import Stakes
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.review.cards import luck_share
from game.ui.review.scene import ReviewScene
from game.ui.shared.graph import Graph
from tests.play.inline import Held
from tests.rules.positions import deal, play
from tests.ui.sessions import FOLDS_A_ROYAL, FOLDS_RAGS, KEY, recorded, study
from tests.ui.table.scripted import game_around


def test_the_review_shows_the_result_first_then_progress_then_the_costliest_decision(drive):
    held = Held()
    driver = study(drive, ReviewScene, KEY, background=held)
    while not driver.shows("3 hands to go"):
        held.run()
        driver.tick()
    assert driver.shows("Result −20 −2.0 big blinds")
    driver.until(lambda: held.run() or driver.scene.session.complete)
    assert driver.shows("You folded the best possible hand")
    driver.click("Decision 1")
    replay = driver.scene.viewer.replay
    assert (replay.record.number, replay.position) == ("1", 9)
    lanes = [lane.name for lane, *_ in held.jobs]
    assert "COACH" not in lanes, "the replayer takes the grades that the review has made"


def test_a_faultless_session_is_said_to_be_so_and_leads_to_its_hands(drive):
    driver = study(drive, ReviewScene, KEY, hands=[FOLDS_RAGS])
    driver.until(lambda: driver.shows("No faults"))
    driver.press("1")
    driver.click("All hands")
    assert driver.scene.hands.chosen == Filter(game_key=KEY)


def test_a_game_with_no_finished_hand_has_nothing_to_review(drive):
    assert study(drive, ReviewScene, KEY, hands=()).shows("Nothing to review")


@pytest.mark.parametrize(
    ("net", "luck", "words"),
    [
        (200, 50, "25% of your win"),
        (-200, -150, "75% of your loss"),
        (200, 300, "More than all your win"),
        (200, -50, "The board was against you"),
        (0, 50, "The board was with you"),
    ],
)
def test_luck_is_a_share_only_of_a_result_that_went_its_way(net, luck, words):
    assert luck_share(net, luck) == words


def test_at_the_table_one_decision_at_a_time_is_in_the_coachs_lane(drive):
    held = Held()
    services = study(drive, None, hands=[FOLDS_A_ROYAL], background=held).services
    at_table = Grader(Gradebook(services.store, services.cast), held, Filter(game_key=KEY))
    at_table.wake()
    while at_table.left:
        at_table.update()
        at_table.update()
        assert len(held.jobs) <= 1
        held.run()
    record = recorded(1, *FOLDS_A_ROYAL)[0]
    kept = Gradebook(services.store, services.cast).verdicts(hand_id(record), 0)
    assert kept == review_hand(record, 0, services.cast)
    at_table.wake()
    at_table.update()
    assert not held.jobs


def test_a_hand_that_the_coach_fails_on_is_tried_once_and_left_ungraded(drive, monkeypatch):
    tries = []
    monkeypatch.setattr(grader, "review_hand", lambda *_: tries.append(1) or 1 / 0)
    driver = study(drive, ReviewScene, KEY, hands=[FOLDS_RAGS])
    driver.until(lambda: driver.scene.session.complete)
    assert len(tries) == 1
    assert driver.shows("1 hand could not be graded")
    assert len(Gradebook(driver.services.store, driver.services.cast).ungraded(Filter())) == 1


def test_grades_are_made_again_when_the_bots_change(drive):
    driver = study(drive, ReviewScene, KEY, hands=[FOLDS_RAGS])
    driver.until(lambda: driver.scene.session.complete)
    services, identity = driver.services, hand_id(recorded(1, *FOLDS_RAGS)[0])
    assert Gradebook(services.store, services.cast).ungraded(Filter()) == []
    services.cast = Roster()
    services.cast.version += 1
    assert Gradebook(services.store, services.cast).ungraded(Filter()) == [identity]
    assert Gradebook(services.store, services.cast).verdicts(identity, 0) is None


def test_a_tournament_is_told_in_chips_throughout(drive):
    """It loses 4 big blinds of 10, and wins 1 of 100."""
    driver = study(drive, None, hands=())
    for number, (blind, actions) in enumerate([(10, "40 200 f"), (100, "200 f")], 1):
        hand = play(deal([1000] * 2, Stakes(blind // 2, blind), button=0), actions)
        record = replace(HandRecord.of(game_around(hand)), game_key=KEY, number=str(number))
        driver.services.store.history.add([(replace(record, tournament=True), hand)])
    driver.app.push(ReviewScene(driver.app, KEY))
    driver.until(lambda: driver.shows("You won 60 chips"))
    assert driver.shows("Result +60 Tournament chips") and not driver.shows("big blind")
    driver.click("Graph")
    driver.press("right", "right")
    assert driver.shows("After hand 2 Result +60")


@pytest.mark.parametrize(("end", "color"), [(5, theme.GREEN), (-5, theme.RED), (0, theme.MUTED)])
def test_a_graph_is_green_only_for_a_gain(drive, end, color):
    ui, drawn = study(drive, None, hands=()).app.ui, []
    ui.line = lambda points, color, stroke=1: drawn.append(color)
    winnings = Winnings([0, 1, 2], [0, 9, end], [0, 1, 2])
    for graph in (Graph.in_big_blinds(winnings, adjusted=True), Graph.in_chips([9, end - 9])):
        graph.draw(ui, Rect(0, 0, 600, 300))
        assert drawn[-1] == color
