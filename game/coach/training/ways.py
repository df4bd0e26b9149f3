"""Every way in which a scenario's pot can come about before the flop."""

from collections.abc import Iterator
from itertools import combinations, cycle
from typing import NamedTuple

from game.coach.training.scenario import Pot, Scenario, Script, positions
from game.errors import FifthStreetError
from game.language import marked, tr
from game.rules.actions import FLOP, PREFLOP

_POT_SHARES = {Pot.UNOPENED: 8, Pot.LIMPED: 1, Pot.RAISED: 8, Pot.THREE_BET: 3, Pot.FOUR_BET: 0.5}
_SELDOM = 0.1
_BEFORE_THE_FLOP = {
    Pot.UNOPENED: marked("An unopened pot has no opponent yet, and never reaches the big blind."),
    Pot.LIMPED: marked("To face a limp, you must act after your opponent."),
    Pot.RAISED: marked("To face a raise, you must act after your opponent."),
    Pot.THREE_BET: marked("To face a three-bet, you must open before your opponent acts."),
    Pot.FOUR_BET: marked("To face a four-bet, you must act after your opponent, who opens."),
}
_AFTER_THE_FLOP = {
    Pot.UNOPENED: marked(
        "An unopened pot has no flop. Start before the flop, or choose another pot."
    ),
    Pot.LIMPED: marked("A limped pot has no raiser, and one of its players is the big blind."),
    Pot.RAISED: marked(
        "In a raised pot, the raiser acts before the caller. Swap the positions or the role."
    ),
    Pot.THREE_BET: marked(
        "In a three-bet pot, the caller opens and the raiser acts later. Swap the"
        " positions or the role."
    ),
    Pot.FOUR_BET: marked(
        "In a four-bet pot, the raiser acts before the caller. Swap the positions or the role."
    ),
}


class ImpossibleSpotError(FifthStreetError):
    """No hand can be dealt that fits the scenario."""


class Way(NamedTuple):
    position: str
    rival: str | None
    script: Script
    weight: float


class _Betting(NamedTuple):
    """The `raisers` raise in this order. The rest of the group call, and everybody else folds."""

    group: tuple[str, ...]
    raisers: tuple[str, ...]
    weight: float

    def script(self, asked: str | None) -> Script | None:
        """Up to the flop, or to the first turn of the position `asked` after the last raise.
        None if that turn never comes, or comes before another of the group has entered."""
        moves, raises = dict.fromkeys(self.group, ""), list(self.raisers)
        to_act = len(self.group)
        for place in cycle(self.group):
            if not raises and (not to_act or place == asked):
                break
            raised = raises[:1] == [place]
            moves[place] += "r" if raised else "c"
            raises, to_act = raises[raised:], (len(self.group) if raised else to_act) - 1
        entered = all(each or place == asked for place, each in moves.items())
        return tuple(moves.items()) if entered and (to_act or not asked) else None


def ways_into(scenario: Scenario) -> list[Way]:
    """Raises `ImpossibleSpotError` with the reason if there is none."""
    order, early = positions(scenario.seats), scenario.street is PREFLOP
    if any(place and place not in order for place in (scenario.position, scenario.rival)):
        raise ImpossibleSpotError(
            tr("A table of {seats} has no such position.", seats=scenario.seats)
        )
    if scenario.position and scenario.position == scenario.rival:
        raise ImpossibleSpotError(tr("You and your opponent cannot have the same position."))
    if scenario.script and scenario.position:
        return [Way(scenario.position, scenario.rival, scenario.script, 1)]
    if ways := [*_unopened(scenario, order), *_contested(scenario, order)]:
        return ways
    if scenario.crowd:
        reason = marked(
            "A pot of {crowd} does not come about with these positions and this role. Set one of "
            "them to Any, or choose fewer players."
        )
    elif scenario.pot:
        reason = (_BEFORE_THE_FLOP if early else _AFTER_THE_FLOP)[scenario.pot]
    else:
        reason = marked(
            "These positions and this role do not meet in any pot. Set one of them to Any."
        )
    raise ImpossibleSpotError(tr(reason, crowd=scenario.crowd))


def _unopened(scenario: Scenario, order: tuple[str, ...]) -> list[Way]:
    alone = scenario.street is PREFLOP and not (scenario.rival or scenario.crowd)
    if not alone or scenario.pot not in (None, Pot.UNOPENED):
        return []
    places = (place for place in order[:-1] if scenario.position in (None, place))
    return [Way(place, None, (), _POT_SHARES[Pot.UNOPENED]) for place in places]


def _contested(scenario: Scenario, order: tuple[str, ...]) -> Iterator[Way]:
    early = scenario.street is PREFLOP
    for betting in _bettings(scenario, order):
        for place in (at for at in betting.group if scenario.position in (None, at)):
            others = [at for at in (*betting.group, *betting.raisers) if at != place]
            raiser = betting.raisers[-1] == place if betting.raisers else None
            if scenario.rival not in (None, *others) or not (
                early or scenario.raiser in (None, raiser)
            ):
                continue
            if script := betting.script(place if early else None):
                # The first bet on the flop is mostly the raiser's.
                odd = scenario.street is FLOP and scenario.facing_bet == bool(raiser)
                weight = betting.weight * (_SELDOM if odd else 1)
                yield Way(place, scenario.rival or others[-1], script, weight)


def _bettings(scenario: Scenario, order: tuple[str, ...]) -> Iterator[_Betting]:
    early = scenario.street is PREFLOP
    for group in combinations(order, scenario.crowd or 2):
        (first, *later), blinds, has_big_blind = group, group == order[-2:], group[-1] == order[-1]
        # Sound play seldom limps or calls a raise but from the blinds.
        kinds: list[tuple[Pot, tuple[str, ...], bool]] = [
            (Pot.RAISED, (first,), not (early or has_big_blind)),
            *((Pot.THREE_BET, (first, second), False) for second in later),
            *((Pot.FOUR_BET, (first, second, first), False) for second in later),
        ]
        if early or has_big_blind:
            kinds.append((Pot.LIMPED, (), not blinds))
        if blinds:
            kinds.append((Pot.RAISED, (order[-1],), True))
        for pot, raisers, rare in kinds:
            if scenario.pot in (None, pot):
                yield _Betting(group, raisers, _POT_SHARES[pot] * (_SELDOM if rare else 1))
