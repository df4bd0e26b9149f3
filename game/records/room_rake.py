"""Works out a card room's rake, at one stake, from what its hands paid."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from game.records.record import HandRecord
from game.records.stake_names import stake_name
from game.rules.hand import Hand
from game.rules.rake import RakeTerms

USUAL = RakeTerms(0.05, 3)
"""Decides only what the hands leave open, such as a cap that no pot has reached."""
_RATES = [quarters / 400 for quarters in range(1, 61)]
_CAPS_TRIED = 12
_DOUBT_OF_A_CAP = 0.02
"""A pot that paid this much less than the usual share has more likely met a cap."""
_POTS_COMPARED = (5, 10, 20, 50, 100, 200)
_MATERIAL = 0.004
"""Of a pot. Less than this turns next to no decision."""


class Drop(NamedTuple):
    """What one pot paid, in chips."""

    pot: int
    rake: int
    big_blind: int


def lobby_of(record: HandRecord) -> str | None:
    """Names the room, stake and limit of an imported cash hand. Such hands share one rake."""
    if not record.real or record.tournament:
        return None
    return f"{record.room} {stake_name(record)} {record.setup.stakes.limit}"


def drop_of(record: HandRecord, hand: Hand) -> Drop | None:
    """None for a hand that says nothing of the rake: it saw no flop, or the room added money."""
    rake = sum(record.fees) if record.rake is None else record.rake
    if not hand.board or rake < 0:
        return None
    return Drop(sum(pot.amount for pot in hand.pots), rake, record.setup.stakes.unit)


def fit(drops: Mapping[Drop, int]) -> RakeTerms:
    """The terms that miss by the least share of each pot, given how often each drop was seen.

    Rooms round in different ways, so under the cap a miss of less than a chip costs nothing.
    """
    if not any(drop.rake for drop in drops):
        return RakeTerms()
    # Imported late, so that opening the store does not wait for NumPy.
    import numpy as np

    pots, rakes, blinds = np.array(list(drops), float).T
    counts, paid = np.array(list(drops.values())), rakes / blinds
    biggest = paid[np.argsort(-pots / blinds, kind="stable")]
    caps = list(dict.fromkeys(biggest[biggest > 0].tolist()))[:_CAPS_TRIED]
    unreached = max(USUAL.cap_bb, float(paid.max()))
    shares, fits = np.outer(_RATES, pots), []
    for cap in (unreached, *caps):
        gaps = abs(np.minimum(shares, cap * blinds) - rakes)
        misfits = np.maximum(gaps - 0.999 * (shares < cap * blinds), 0) / pots @ counts
        capped = shares.max(axis=1) > cap * blinds[pots.argmax()] + 1
        for rate, misfit, met in zip(_RATES, misfits.tolist(), capped.tolist(), strict=True):
            if met or cap == unreached:
                doubt = abs(rate - USUAL.rate) + _DOUBT_OF_A_CAP * met
                fits.append((round(misfit, 6), doubt, RakeTerms(rate, cap)))
    return min(fits)[-1]


def differ(one: RakeTerms, other: RakeTerms) -> bool:
    """Whether grades made with one would be wrong for the other."""
    return any(
        abs(min(one.rate, one.cap_bb / pot) - min(other.rate, other.cap_bb / pot)) > _MATERIAL
        for pot in _POTS_COMPARED
    )


def assuming(record: HandRecord, terms: RakeTerms) -> HandRecord:
    return replace(record, assumed_rake=terms.at(record.setup.stakes.unit))


class RakeSurvey:
    """The rakes of hands that are read from a file, and not from the history."""

    def __init__(self) -> None:
        self._drops: defaultdict[str, Counter[Drop]] = defaultdict(Counter)

    def add(self, record: HandRecord, hand: Hand) -> None:
        if (lobby := lobby_of(record)) and (drop := drop_of(record, hand)):
            self._drops[lobby][drop] += 1

    def rakes(self) -> dict[str | None, RakeTerms]:
        """By lobby."""
        return {lobby: fit(drops) for lobby, drops in self._drops.items()}


def with_rake(record: HandRecord, rakes: Mapping[str | None, RakeTerms]) -> HandRecord:
    terms = rakes.get(lobby_of(record))
    return record if terms is None else assuming(record, terms)
