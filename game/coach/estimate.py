"""Values for a pot of three or more after the flop, where there is no solution to read."""

from collections.abc import Sequence
from math import exp, log

from game.coach.lookahead import Lookahead
from game.rules.actions import Action, Kind
from game.rules.view import SeatView
from game.strategy.plan import Plan
from game.strategy.sizes import menu

_DISTRUST = 0.8
"""The share dropped from the lead of a bet that a sound player never makes."""
_REGULARLY = 0.25
_SIZE_TOLERANCE = 0.6
_ALIKE = 1.2


def candidates(view: SeatView, tried: Action | None) -> list[Action]:
    """Fold, call, the menu's sizes, and the size really chosen in place of any that is like it."""
    now, sizes = view.round, menu(view.street)[0]
    actions = [Action.fold(), Action.call()] if view.to_call else [Action.call()]
    if not view.can_raise:
        return actions
    pot, most = now.pot + view.to_call, now.effective_stack(view.seat)
    totals = [now.price + share * pot for share in (sizes.raises if now.price else sizes.bets)[0]]
    totals += [most] * (most - now.price <= sizes.all_in * pot)
    wanted = [now.nearest_raise(min(total, most)) for total in reversed(totals)]
    kept: list[Action] = [tried] if tried and tried.kind is Kind.RAISE else []
    for size in wanted:
        if all(abs(log(size.amount / other.amount)) > log(_ALIKE) for other in kept):
            kept.append(size)
    return actions + sorted(kept, key=lambda size: size.amount)


def estimates(
    view: SeatView, lookahead: Lookahead, actions: Sequence[Action], sound: Plan, hand: int
) -> list[float]:
    """The look-ahead's values, drawn towards what the fast policy does with the hand."""
    support = [_support(sound, hand, action) for action in actions]
    worths = [lookahead.worth(action) for action in actions]
    # The model of later rounds is rough, so within its error the policy has the last word.
    values = [w.value + w.error * (s - support[0]) for w, s in zip(worths, support, strict=True)]
    anchor = max(v for v, s in zip(values, support, strict=True) if s >= max(support) / 2)
    found = []
    for action, value, backing in zip(actions, values, support, strict=True):
        if action.kind is Kind.RAISE:
            # Such a lead comes from a gap in the guessed replies, which people would not leave.
            value -= _DISTRUST * (1 - backing) * max(value - anchor, 0)
        found.append(max(value, -view.round.apply(action)[1].added))
    return found


def _support(sound: Plan, hand: int, action: Action) -> float:
    """0 if a sound player never does this with the hand, 1 if they do so regularly."""
    chance = 0.0
    for planned, often in zip(sound.actions, sound.chances[hand], strict=True):
        if planned.kind is action.kind:
            apart = log(action.amount / planned.amount) if action.kind is Kind.RAISE else 0.0
            chance += float(often) * exp(-((apart / _SIZE_TOLERANCE) ** 2) / 2)
    return min(1.0, chance / _REGULARLY)
