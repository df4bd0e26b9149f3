"""Against known characters there is one move, and nothing that the coach says goes against it."""

from dataclasses import replace
from random import Random

import pytest

from bots.cast import Roster
from game.career.rooms import ROOMS
from game.coach.advice.advice import advise
from game.coach.advice.follower import Follower
from game.coach.advice.plain import gauge
from game.coach.advice.read import one_move, read_of
from game.coach.advice.reasons import Why
from game.coach.advice.scale import Grade
from game.coach.advice.wording import sentence
from game.coach.grades.ledger import Ledger
from game.coach.grades.review import judge
from game.coach.grades.wording import verdict_sentence
from game.coach.progress.rating import rate
from game.coach.training.scenario import scenario_at
from game.odds.combos import hole_of
from game.play.config import GameConfig, Seat
from game.play.feats import is_rags, is_strong
from game.play.state import Game
from game.records.record import HandRecord
from game.rules.actions import Action, Kind
from game.rules.cards import parse_cards
from tests.coach.spots import turn_of
from tests.rules.positions import deal, play

CAST = Roster()
THREE_BETS = "25 c c 25 c c 70 c c 170"


def river(hole, actions=THREE_BETS):
    view = turn_of(play(deal((1000, 1000), holes="Kh5h", board="Kd9c4h2s7c"), actions))
    return replace(view, hole=parse_cards(hole))


def against(name, view, tried=None):
    return advise(view, CAST, (None, CAST.find(name)), tried)


@pytest.mark.parametrize(
    ("name", "kind", "habit"),
    [("Gus", Kind.FOLD, "hardly ever bluffs"), ("Dex", Kind.CALL, "bluffs too often")],
)
def test_the_move_and_its_reason_go_by_the_character(name, kind, habit):
    advice = against(name, river("Kh5h"))
    assert advice.move.kind is kind
    assert sentence(advice.reason, plain=True).startswith(f"B {habit}")
    assert (gauge(advice).share > gauge(advice).needed) == (kind is Kind.CALL)
    follower = Follower(CAST, {"B": CAST.find(name)})
    assert follower.decide(advice.view, Random()).action == advice.move.action


def test_one_who_has_no_habits_gets_sound_play():
    advice = against("Vera", river("Kh5h"))
    assert (advice.answer, advice.move) == (None, advice.best.move)


@pytest.mark.parametrize("hole", ["KsKh", "KhQh", "9h8h", "6s5s", "AsQs"])
def test_the_review_calls_the_move_best_whatever_its_size(hole):
    view = river(hole, "25 c c c c c")
    action = against("Marge", view).move.action
    verdict = judge(against("Marge", view, action), action)
    assert (verdict.grade, verdict.loss_bb, verdict.left_bb) == (Grade.BEST, 0, 0)


def test_the_review_says_what_sound_play_left_on_the_table_but_the_rating_does_not():
    view, fold, call = river("KsJs"), Action.fold(), Action.call()
    folded, called = (judge(against("Gus", view), action) for action in (fold, call))
    assert (folded.grade, folded.loss_bb, folded.exploited) == (Grade.BEST, 0, True)
    assert (called.grade, called.loss_bb, called.best.kind) == (Grade.GOOD, 0, Kind.FOLD)
    assert f"You left {called.left_bb:.1f} BB on the table." in verdict_sentence(called, str)
    strangers = [judge(advise(view, CAST), action) for action in (fold, call)]
    ratings = (rate(Ledger.of_verdicts([each])).points for each in ([folded, called], strangers))
    assert len(set(ratings)) == 1


def test_a_wild_size_is_faulted_for_its_size_and_at_its_cost_even_if_the_habits_forgive_it():
    shove = Action.raise_to(975)
    advice = against("Marge", river("KhQh", "25 c c c c c"), shove)
    forgiving = replace(advice.answer, losses=dict.fromkeys(advice.answer.losses, 0.0))
    verdict = judge(replace(advice, answer=forgiving), shove)
    assert verdict.grade.is_fault
    assert verdict.best == advice.move
    assert verdict.cost_bb == verdict.loss_bb > 0
    assert verdict_sentence(verdict, str).endswith("This risks many times what is in the pot.")


def test_the_bar_is_the_chance_to_win_before_anyone_has_entered_too():
    first, last = (deal([1000] * n, holes="Ks8d", button=b) for n, b in ((6, 3), (2, 0)))
    early, late = (advise(turn_of(hand), CAST) for hand in (first, last))
    assert (early.move.kind, late.move.kind) == (Kind.FOLD, Kind.RAISE)
    assert gauge(early).share < 0.45 < 0.55 < gauge(late).share


@pytest.mark.parametrize(("button", "actions"), [(0, "c"), (2, "c f f")])
def test_the_first_rooms_goals_ask_for_the_coachs_moves(button, actions):
    view = turn_of(play(deal([1000] * 4, button=button), actions))
    plan, moves = one_move(view, CAST, [None, *map(CAST.find, ROOMS[0].games[0].regulars)])
    for row, move in enumerate(moves):
        kind = plan.actions[move].kind
        assert kind is Kind.RAISE or not is_strong(hole_of(row))
        assert kind is Kind.FOLD or not (view.to_call and is_rags(hole_of(row)))


@pytest.mark.parametrize(("name", "met"), [("Gus", "Gus"), ("Vera", None)])
def test_a_decision_is_trained_against_the_habits_that_it_was_graded_by(name, met):
    hand = play(deal((1000, 1000), holes="Kh5h", board="Kd9c4h2s7c"), THREE_BETS + " c")
    seats = (Seat("A", 1000), Seat("B", 1000, CAST.find(name)))
    record = HandRecord.of(Game.around(GameConfig(hand.setup.stakes, seats), hand))
    assert scenario_at(record, len(hand.history) - 1).opponent == met


def test_an_answer_that_holds_back_is_not_put_down_to_sound_plays_mix(monkeypatch):
    """Kings fold here only because the coach is made to."""
    view = river("KsJs")
    read = read_of(view, CAST, (None, CAST.find("Dex")))
    monkeypatch.setattr(read, "advised", 0 * read.advised)
    assert against("Dex", view).reason.why is Why.SAFER
