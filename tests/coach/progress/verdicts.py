"""Verdicts with chosen numbers."""

from game.coach.advice.choices import Move
from game.coach.advice.reasons import Reason, Why
from game.coach.advice.scale import Basis, grade_of
from game.coach.grades.occasions import Occasion
from game.coach.grades.review import MOVES, Verdict
from game.rules.actions import Action, Kind

_ACTIONS = {Kind.FOLD: Action.fold(), Kind.CALL: Action.call(), Kind.RAISE: Action.raise_to(30)}


def verdict(kind=Kind.CALL, loss=0.0, mix=None, occasion=Occasion.FLOP_AGAINST_BET, **fields):
    """By default, sound play always makes the move."""
    move = Move(_ACTIONS[kind], kind, 0, False)
    mix = mix or tuple(float(each is kind) for each in MOVES)
    usual = {
        "pot_bb": 10.0,
        "grade": grade_of(loss, 10, Basis.SOLVER),
        "basis": Basis.SOLVER,
        "reason": Reason(Why.FOLDED_NUTS, 0.5, 0.25),
        "regular": True,
        "exploited": False,
        "strayed": mix[MOVES.index(kind)] < max(mix),
        "unsound_bb": loss,
        "stake_bb": 4.0,
        "worth_bb": 2.0,
        "frequency": mix[MOVES.index(kind)],
    }
    return Verdict(
        0, occasion.street, move, move, loss, occasion=occasion, mix=mix, **usual | fields
    )
