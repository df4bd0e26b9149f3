"""The hands of a file in which one player can be graded."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from game.cli.streams import tell
from game.errors import FifthStreetError, UsageError
from game.records.formats.reading import Loaded, Refused, read_hands
from game.records.own_cards import claimed
from game.records.payouts import Payouts
from game.records.room_rake import RakeSurvey, assuming, with_rake
from game.rules.cards import UNKNOWN
from game.rules.rake import RakeTerms

_NAMES_SHOWN = 10


def players_hands(
    path: Path, player: str | None, rake: RakeTerms | None = None, payouts: Payouts | None = None
) -> tuple[list[tuple[Loaded, int]], int]:
    """Each with the player's seat; then the exit status, which is 1 if a hand was skipped."""
    hands, status = [], 0
    for read in read_hands(path):
        if isinstance(read, Refused):
            tell(f"{path}: skipped {read}")
            status = 1
        else:
            hands.append(read)
    if not hands:
        return [], status
    hands = _with_prizes(_raked(hands, rake), payouts)
    name = _find_player(player, hands)
    hands = [_as_own(read, name) for read in hands]
    seated = [(read, seat) for read in hands if (seat := _seat_of(name, read)) is not None]
    known = [(read, seat) for read, seat in seated if UNKNOWN not in read.hand.holes[seat]]
    if not known:
        raise FifthStreetError(f"{path} never shows {name}'s cards, so nothing can be graded")
    if len(known) < len(seated):
        hidden = len(seated) - len(known)
        tell(f"{name}'s cards are unknown in {hidden:,} of {len(seated):,} hands.")
    return known, status


def _raked(hands: list[Loaded], rake: RakeTerms | None) -> list[Loaded]:
    """Cash hands get the rake that is given, or else the one that the file shows."""
    if rake is not None:
        if all(read.record.tournament for read in hands):
            tell("--rake is ignored: a tournament's pots are not raked.")
        return [
            read if read.record.tournament else read._replace(record=assuming(read.record, rake))
            for read in hands
        ]
    survey = RakeSurvey()
    for read in hands:
        survey.add(read.record, read.hand)
    rakes = survey.rakes()
    return [read._replace(record=with_rake(read.record, rakes)) for read in hands]


def _with_prizes(hands: list[Loaded], payouts: Payouts | None) -> list[Loaded]:
    if payouts and not any(read.record.takes_prizes for read in hands):
        tell("--prizes is ignored: no hand is from a tournament that lacks them.")
    return [
        read._replace(record=replace(read.record, payouts=payouts))
        if read.record.takes_prizes
        else read
        for read in hands
    ]


def _as_own(read: Loaded, name: str) -> Loaded:
    record = claimed(read.record, name)
    return read if record is read.record else read._replace(record=record, hand=record.final())


def _find_player(wanted: str | None, hands: Sequence[Loaded]) -> str:
    names = Counter(r.record.setup.names[s] for r in hands for s in r.record.setup.order)
    if wanted is None:
        owners = (r.record.setup.names[r.record.hero] for r in hands if r.record.hero is not None)
        matches = list(dict.fromkeys(owners))
    elif wanted in names:
        return wanted
    else:
        matches = [name for name in names if name.casefold() == wanted.casefold()]
    if len(matches) == 1:
        return matches[0]
    problem = "give --player NAME" if wanted is None else f'no player is called "{wanted}"'
    known = ", ".join(name for name, _ in names.most_common(_NAMES_SHOWN))
    raise UsageError(f"{problem}; the file has {known}{' and more' * (len(names) > _NAMES_SHOWN)}")


def _seat_of(name: str, read: Loaded) -> int | None:
    setup = read.record.setup
    return next((seat for seat in setup.order if setup.names[seat] == name), None)
