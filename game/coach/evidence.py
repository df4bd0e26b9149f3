"""How far the look-ahead can be trusted, and what a sound player's own plan adds to it."""

from collections.abc import Mapping, Sequence
from math import exp, hypot, log
from typing import NamedTuple

from game.coach.payoff import Worth
from game.coach.prospects import Prospects, Range
from game.odds.combos import Floats
from game.odds.ranges import parse_range
from game.play.bot import Character
from game.rules.actions import Action, Kind, Street
from game.rules.view import SeatView
from game.strategy.plan import Plan

MISREAD = 0.06
"""The least equity by which the range of a person or a plug-in may be misread."""
NARROWEST = "QQ+,AKs,AKo"
LOOSER = 0.7
"""A range's weights to this power are those of a less predictable player."""
MISJUDGED = 0.25
"""How far their replies may differ from the plan, as a share of the spread among those replies."""
DISTRUST = 0.8
"""The share dropped from an unsound choice's lead, where it rests on guessed replies."""
ADAPTING_LEVEL = 3
"""From this level up, bots adjust to what they have seen, which the coach does not follow."""
_ADAPTING_DOUBT = 0.6
_REGULARLY = 0.25
_SIZE_TOLERANCE = 0.6


class Doubt(NamedTuple):
    """Both are 0 against players who keep to the plans that are read for them."""

    equity: float
    replies: float


def plausible(weights: Floats, character: Character | None, street: Street) -> Floats:
    """Theory may put a stranger on aces alone before the flop, but few people are that tight."""
    if street is not Street.PREFLOP or _how_unknown(character) < 1:
        return weights
    premium = parse_range(NARROWEST)
    lacking = 1 - float(weights.sum() / weights.max() / premium.sum())
    widened: Floats = weights + max(lacking, 0.0) * premium * (weights.max() - weights)
    return widened


def doubt_about(
    characters: Sequence[Character | None], ranges: Sequence[Range], prospects: Prospects
) -> Doubt:
    """A narrow range is easily too narrow, so the doubt grows with what loosening it changes."""
    unknown = max(map(_how_unknown, characters))
    if not unknown:
        return Doubt(0.0, 0.0)
    looser = [prospects.range(held.weights**LOOSER) for held in ranges]
    change = prospects.share(looser) - prospects.share(ranges)
    return Doubt(unknown * hypot(MISREAD, change), unknown * MISJUDGED)


def estimates(
    view: SeatView, worths: Mapping[Action, Worth], sound: Plan, hand: int, doubt: Doubt
) -> dict[Action, tuple[float, float]]:
    """Each choice's value and error. On the river the values are left just as they were summed."""
    support = {action: _support(sound, hand, action) for action in worths}
    passive = support[Action.fold() if view.to_call else Action.call()]
    # The model of later rounds is rough, so within its error the sound player has the last word.
    values = {a: w.value + w.error * (support[a] - passive) for a, w in worths.items()}
    soundest = max(support.values())
    anchor = max(values[action] for action in worths if support[action] >= soundest / 2)
    found = {}
    for action, worth in worths.items():
        value = values[action]
        error = hypot(worth.error, doubt.equity * worth.stake, doubt.replies * worth.spread)
        lead = max(value - anchor, 0.0) if doubt.replies else 0.0
        if action.kind is not Kind.RAISE:
            lead = min(lead, 2 * worth.spread)
        suspect = DISTRUST * (1 - support[action]) * lead
        if view.street is Street.RIVER:
            found[action] = value, hypot(error, suspect)
        else:
            # What is left of its lead must also clear the doubt about those replies.
            hurdle = (1 - support[action]) * doubt.replies * worth.spread
            found[action] = value - suspect - hurdle, error
    return found


def _how_unknown(character: Character | None) -> float:
    if character is None:
        return 1.0
    return 0.0 if 0 < character.level < ADAPTING_LEVEL else _ADAPTING_DOUBT


def _support(sound: Plan, hand: int, action: Action) -> float:
    """0 if a sound player never does this with the hand, 1 if they do so regularly."""
    chance = 0.0
    for planned, often in zip(sound.actions, sound.chances[hand], strict=True):
        if planned.kind is action.kind:
            apart = log(action.amount / planned.amount) if action.kind is Kind.RAISE else 0.0
            chance += float(often) * exp(-((apart / _SIZE_TOLERANCE) ** 2) / 2)
    return min(1.0, chance / _REGULARLY)
