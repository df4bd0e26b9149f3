"""Makes an imitation of one player, or of a whole pool, from hands."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain

from game.errors import FifthStreetError
from game.language import listed, tr
from game.play.bot import Cast
from game.play.job import Report
from game.play.moves import count_moves
from game.play.tracker import RATES, Rate
from game.records.characters import Imitation
from game.records.filters import Filter
from game.records.identity import hand_id, number_key
from game.records.record import HandRecord
from game.records.results import LONGEST_NAME
from game.records.store import History
from game.records.store.entries import NO_HERO
from game.rules.hand import Hand

SHOWN = ("vpip", "pfr", "three_bet", "cbet", "fold_to_cbet", "wtsd")
"""The rates that are kept with an imitation."""
_MOST_HANDS = 30_000
"""Of a history, the latest. More would only take longer."""
_HANDS_TO_LEAN_ON = 2000
_NAMES_SHOWN = 5

Played = tuple[HandRecord, Hand]


def imitate(cast: Cast, hands: Iterable[Played], player: str = "", owner: str = "") -> Imitation:
    """With no `player`, of everyone but each hand's hero. Where it has none, that is `owner`.

    A player leans on the others in the hands, and a pool on the built-in online player.
    """
    student, pool = cast.student(), cast.student()
    names, counts, seen, others_seen = Counter[str](), Counter[str](), 0, 0
    for record, hand in _each_once(hands):
        named = {seat: record.setup.names[seat] for seat in record.setup.order}
        seats = [
            seat
            for seat, name in named.items()
            if (name != owner if record.hero is None else seat != record.hero)
        ]
        if player:
            names.update(named.values())
            others, seats = seats, [s for s, name in named.items() if _same(name, player)]
            if others_seen < _HANDS_TO_LEAN_ON:
                pool.watch(hand, set(others).difference(seats))
                others_seen += 1
        if seats:
            student.watch(hand, seats)
            seen, moves = seen + 1, count_moves(hand)
            for count in {count for rate in SHOWN for count in RATES[rate]}:
                counts[count] += sum([getattr(moves[seat], count) for seat in seats])
    if not seen:
        raise FifthStreetError(_nobody(player, names))
    spelt = next((name for name, _ in names.most_common() if _same(name, player)), "")
    rates = {rate: Rate(*(counts[count] for count in RATES[rate])) for rate in SHOWN}
    return Imitation(student.habits(pool.habits(cast.online_player().habits)), spelt, seen, rates)


def imitate_stored(cast: Cast, history: History, chosen: Filter, report: Report) -> Imitation:
    """Of the filter's player, or else of the pool."""
    parts = [(chosen, _MOST_HANDS)]
    if chosen.player:
        parts.append((Filter(chosen.real), _HANDS_TO_LEAN_ON))
    total = sum(min(history.count(part), most) for part, most in parts)

    def hands() -> Iterator[Played]:
        records = chain.from_iterable(history.records(part, most) for part, most in parts)
        for done, record in enumerate(records):
            report(done / max(total, 1))
            yield record, record.final()

    return imitate(cast, hands(), chosen.player or "", history.owner(NO_HERO))


def name_problem(name: str, taken: Iterable[str]) -> str:
    """Why commands could not find a character by this name. Empty if they could."""
    if not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
        return tr("A name has 1 to {most} letters, digits or signs.", most=LONGEST_NAME)
    if "," in name or name.casefold().endswith(".py"):
        return tr("A name cannot hold a comma, or end in .py.")
    if any(_same(name, other) for other in (*taken, "Coach")):  # Not translated
        return tr("Another opponent has that name.")
    return ""


def _each_once(hands: Iterable[Played]) -> Iterator[Played]:
    keys = set()
    for record, hand in hands:
        key = number_key(record, hand) if record.room else hand_id(record)
        if hand.finished and key not in keys:
            keys.add(key or hand_id(record))
            yield record, hand


def _same(name: str, other: str) -> bool:
    return name.casefold() == other.casefold()


def _nobody(player: str, names: Counter[str]) -> str:
    if not names:
        return tr("There are no hands against people to imitate.")
    commonest = listed(name for name, _ in names.most_common(_NAMES_SHOWN))
    return tr(
        "Nobody called {player} is in the hands. Those with the most are {names}.",
        player=player,
        names=commonest,
    )
