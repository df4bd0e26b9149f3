"""The coach's reasons, in one plain sentence."""

from dataclasses import dataclass

from game.coach.opponents import OpponentRange
from game.rules.actions import Kind, Street
from game.rules.describe import holding_name
from game.rules.view import SeatView

STRONG, WEAK, HOPELESS = 0.62, 0.35, 0.03
"""Equities against one opponent."""
_OFTEN_FOLDS, _MANY_DRAWS, _MOSTLY = 0.25, 0.15, 0.5
_PLACES = {
    "BTN": "on the button",
    "CO": "in the cutoff",
    "HJ": "in the hijack",
    "LJ": "in the lojack",
    "SB": "in the small blind",
    "BB": "in the big blind",
    "UTG": "under the gun",
}


@dataclass(frozen=True, slots=True)
class Facts:
    """What a reason can rest on."""

    view: SeatView
    rival: OpponentRange
    contenders: int
    """How many opponents the equity is counted against."""
    equity: float
    price: float
    draws: tuple[str, ...]
    unbeaten: bool
    """No possible hand is ahead."""
    beats_nothing: bool
    """No possible hand is behind."""
    prize_adjusted: bool
    knows_habits: bool
    """Some opponent is read as a particular character."""
    folds: float = 0.0
    """How often the best choice takes the pot at once."""

    @property
    def strength(self) -> float:
        """The equity as it would be against just one of the contenders."""
        return float(self.equity ** (1 / self.contenders))

    @property
    def draw(self) -> str:
        return next((name for name in self.draws if not name.startswith("backdoor")), "")


def place_name(position: str) -> str:
    return _PLACES.get(position, "in early position")


def reason(kind: Kind, facts: Facts) -> str:
    """Why this kind of choice is the best, as a clause."""
    view = facts.view
    unraised = not any(acted.aggressive for acted in view.history)
    if view.street is Street.PREFLOP and unraised:
        return _unraised_reason(kind, facts)
    if kind is Kind.FOLD:
        return _fold_reason(facts)
    if kind is Kind.CHECK:
        return _check_reason(facts)
    return _call_reason(facts) if kind is Kind.CALL else _bet_reason(facts)


def _unraised_reason(kind: Kind, facts: Facts) -> str:
    view = facts.view
    hand = holding_name(view.hole, ()).lower()
    hand_is = f"{hand} {'are' if hand.startswith('pocket') else 'is'}"
    place = place_name(view.setup.position_name(view.seat))
    behind = len(view.round.waiting) - 1
    if kind is Kind.FOLD:
        waiting = f", with {behind} players still to act" if behind > 1 else ""
        return f"{hand_is} too weak to play {place}{waiting}"
    if kind is Kind.CHECK:
        return f"{hand_is} not worth building a pot with, and the flop is free"
    if kind is Kind.CALL:
        if facts.strength > STRONG:
            return f"{hand_is} strong enough to let somebody else raise first"
        return f"{hand_is} worth a cheap flop {place}, but not a raise"
    if facts.strength > STRONG:
        return f"{hand_is} strong {place}, so make worse hands pay to see the flop"
    if facts.folds > _OFTEN_FOLDS:
        return f"{hand_is} good enough {place}, and you win at once {facts.folds:.0%} of the time"
    return f"{hand_is} worth playing {place}, and does best with the lead and fewer opponents"


def _fold_reason(facts: Facts) -> str:
    if facts.beats_nothing and facts.view.street is Street.RIVER:
        return "your hand beats nothing, not even a bluff"
    if facts.equity < facts.price:
        return f"you need {facts.price:.0%} to call and have {_equity(facts)}"
    if facts.prize_adjusted:
        return f"{_equity(facts)} is too little when losing these chips risks a prize"
    if len(facts.view.round.waiting) > 1:
        return f"you have {_equity(facts)}, but those still to act may have more"
    return f"you have {_equity(facts)}, but later bets will often push this hand out"


def _call_reason(facts: Facts) -> str:
    name = facts.rival.name
    if facts.equity < facts.price:
        if len(facts.view.round.waiting) > 1 and not facts.draw:
            return f"you have only {_equity(facts)}, but more chips are likely to go in"
        return f"{_short_of_the_price(facts)}, but your {facts.draw or 'hand'} gets paid if it hits"
    if facts.view.can_raise and facts.strength > STRONG:
        return f"you have {_equity(facts)}, and a raise would drive out too many worse hands"
    if facts.draw:
        return (
            f"with your {facts.draw} you have {facts.equity:.0%}, and need only {facts.price:.0%}"
        )
    if facts.view.board and facts.rival.draws > _MANY_DRAWS:
        return (
            f"{name} has many draws here, so you have {facts.equity:.0%} and need {facts.price:.0%}"
        )
    return f"you need {facts.price:.0%} and have {_equity(facts)}"


def _check_reason(facts: Facts) -> str:
    name, acts_last = facts.rival.name, len(facts.view.round.waiting) == 1
    if facts.strength > STRONG:
        if acts_last:
            return f"you have {_equity(facts)}, but too few worse hands would call a bet"
        return f"you have {_equity(facts)}, and win more by leaving room for a bet"
    if facts.draw:
        return (
            f"a bet wins too few folds, so draw to your {facts.draw.removesuffix(' draw')} cheaply"
        )
    if facts.strength < WEAK:
        return f"{name} is ahead {facts.rival.better:.0%} of the time, and too seldom folds"
    return f"you have {_equity(facts)}, and a bet would mostly keep better hands in"


def _bet_reason(facts: Facts) -> str:
    name = facts.rival.name
    folds = f"{name if facts.contenders == 1 else 'everyone'} folds {facts.folds:.0%} of the time"
    if facts.unbeaten:
        return "nothing beats your hand now, so build the pot"
    if facts.strength > STRONG:
        if facts.draw and facts.rival.better > _MOSTLY:
            return f"you are behind now, but with your {facts.draw} you have {_equity(facts)}"
        if facts.rival.draws > _MANY_DRAWS:
            return f"you have {_equity(facts)}, so make the draws pay"
        return f"you have {_equity(facts)}, and worse hands can pay"
    if facts.folds < _OFTEN_FOLDS:
        return f"with {_equity(facts)}, you do better to set the price yourself"
    if facts.draw:
        return f"{folds}, and if not you still have your {facts.draw}"
    if facts.strength < WEAK:
        return f"you seldom win a showdown, but {folds}"
    return f"you have {facts.equity:.0%} now, and {folds}"


def _short_of_the_price(facts: Facts) -> str:
    return f"you have {facts.equity:.0%} and need {facts.price:.0%}"


def _equity(facts: Facts) -> str:
    if facts.contenders > 1:
        return f"{facts.equity:.0%} against {facts.contenders} players"
    return f"{facts.equity:.0%} against {facts.rival.name}’s range"
