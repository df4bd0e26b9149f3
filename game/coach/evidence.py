"""Weighs the look-ahead's values against what a sound player does with the same hand."""

from collections.abc import Mapping
from math import exp, hypot, log

from game.coach.payoff import Worth
from game.play.bot import Character, Plan
from game.rules.actions import Action, Kind, Street
from game.rules.view import SeatView

MISREAD = 0.07
"""The equity by which the range of a person or a plug-in may be misread."""
MISJUDGED = 0.25
"""How far their replies may differ from the plan, as a share of the spread among those replies."""
DISTRUST = 0.8
"""The share dropped from an unsound choice's lead, where it rests on guessed replies."""
ADAPTING_LEVEL = 3
"""From this level up, bots adjust to what they have seen, which the coach does not follow."""
_ADAPTING_DOUBT = 0.6
_REGULARLY = 0.25
_SIZE_TOLERANCE = 0.6


def doubt_about(character: Character | None) -> float:
    """1 for a player whose plans are a guess, and 0 for one who keeps to those that are read."""
    if character is None or character.plugin:
        return 1.0
    return 0.0 if 0 < character.level < ADAPTING_LEVEL else _ADAPTING_DOUBT


def estimates(
    view: SeatView, worths: Mapping[Action, Worth], sound: Plan, hand: int, doubt: float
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
        error = hypot(worth.error, doubt * MISREAD * worth.stake, doubt * MISJUDGED * worth.spread)
        lead = min(max(value - anchor, 0), 2 * worth.spread)
        suspect = DISTRUST * (1 - support[action]) * lead if doubt else 0.0
        if view.street is Street.RIVER:
            found[action] = value, hypot(error, suspect)
        else:
            found[action] = value - suspect, error
    return found


def _support(sound: Plan, hand: int, action: Action) -> float:
    """0 if a sound player never does this with the hand, 1 if they do so regularly."""
    chance = 0.0
    for planned, often in zip(sound.actions, sound.chances[hand], strict=True):
        if planned.kind is action.kind:
            apart = log(action.amount / planned.amount) if action.kind is Kind.RAISE else 0.0
            chance += float(often) * exp(-((apart / _SIZE_TOLERANCE) ** 2) / 2)
    return min(1.0, chance / _REGULARLY)
