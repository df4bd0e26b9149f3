"""Each drill's answer, checked by playing the question out."""

import re

import pytest

from game.coach.drills import Drill, question
from game.rules.cards import ALL_CARDS
from game.rules.ranking import strength
from tests.rules.positions import check_down


def questions(drill, count=25):
    return [question(drill, seed) for seed in range(count)]


@pytest.mark.parametrize("drill", Drill)
def test_questions_repeat_for_a_seed_and_vary_between_seeds(drill):
    asked = questions(drill, 12)
    assert asked[:3] == questions(drill, 3)
    assert len({q.hand.deal.deck for q in asked}) == len(asked)
    assert len({q.right for q in asked}) > 1
    for q in asked:
        assert not q.hand.finished
        assert len(set(q.options)) == len(q.options) > max(q.right)


def test_the_showdown_answer_is_whom_the_dealer_pays():
    for q in questions(Drill.SHOWDOWN):
        final = check_down(q.hand)
        paid = [final.setup.names[seat] for seat in q.face_up if final.won(seat)]
        assert q.options[q.right[0]] == (paid[0] if len(paid) == 1 else "Split pot")


def test_outs_and_prices_match_a_count_of_the_rivers():
    for q in questions(Drill.OUTS):
        (mine, theirs), board = q.hand.holes, q.hand.board
        rivers = [(*board, card) for card in ALL_CARDS if card not in mine + theirs + board]
        outs = sum(strength(mine + river) > strength(theirs + river) for river in rivers)
        owed = q.hand.legal_actions().to_call
        price = owed / (q.hand.round.pot + owed)
        decision = "Call" if outs / len(rivers) > price else "Fold"
        assert q.options[q.right[0]] in (f"{outs} outs", f"{price:.0%}", decision)


def test_a_ten_among_the_outs_is_spelled_as_on_its_card():
    explanations = " ".join(q.explanation for q in questions(Drill.OUTS))
    assert set(re.findall("(10|T)[♣♦♥♠]", explanations)) == {"10"}
