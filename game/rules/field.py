"""A tournament of many tables: who sits where, who is moved, and who finishes in which place.

Entrants go by their number. In each round every table plays one hand.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import ceil, log2
from random import Random
from typing import NamedTuple, Self

from game.rules.seating import Positions, next_positions, positions_from, seats_after
from game.rules.setup import Elsewhere
from game.rules.stakes import Stakes
from game.rules.tournament import Finish, finishes

Chairs = list[int | None]


class Table(NamedTuple):
    number: int
    players: tuple[int | None, ...]
    """The entrant in each seat."""
    positions: Positions

    @property
    def dealt_in(self) -> tuple[int | None, ...]:
        """A newcomer between the button and the small blind waits for the button to pass."""
        waiting = _between(self.positions, len(self.players))
        return tuple(None if seat in waiting else who for seat, who in enumerate(self.players))


class Result(NamedTuple):
    """How one table's hand ended."""

    table: Table
    stacks: tuple[int, ...]
    actions: int


@dataclass(frozen=True, slots=True)
class Field:
    tables: tuple[Table, ...]
    chips: tuple[int, ...]
    """By entrant."""
    seed: int
    """Of the seat draws and the other tables' cards, which reloading therefore cannot change."""
    finishes: tuple[Finish, ...] = ()
    """Best first. Their `seat` is the entrant."""
    rounds: int = 0
    """How many have been played."""

    @classmethod
    def drawn(cls, chips: Sequence[int], seats: int, stakes: Stakes, seed: int) -> Self:
        rng, count = Random(f"draw {seed}"), ceil(len(chips) / seats)  # Not translated
        order = rng.sample(range(len(chips)), len(chips))
        tables = (_drawn(at + 1, order[at::count], seats, stakes, rng) for at in range(count))
        return cls(tuple(tables), tuple(chips), seed)

    @property
    def players_left(self) -> int:
        return len(self.chips) - self.chips.count(0)

    def seen_from(self, entrant: int) -> Self:
        """The same field, with that entrant, if still in, in the first seat of the first table."""
        for table in self.tables:
            if entrant in table.players:
                number, players, at = table
                first = players.index(entrant)
                positions = Positions(*((seat - first) % len(players) for seat in at))
                own = Table(number, players[first:] + players[:first], positions)
                return replace(self, tables=(own, *(t for t in self.tables if t is not table)))
        return self

    def stacks(self, table: Table) -> tuple[int, ...]:
        return tuple([0 if who is None else self.chips[who] for who in table.dealt_in])

    def elsewhere(self, table: Table) -> Elsewhere:
        """Stacks within a factor of two are a group, and its mean has two figures."""
        here, groups = set(table.dealt_in), defaultdict(list)
        for entrant, chips in enumerate(self.chips):
            if chips and entrant not in here:
                groups[int(log2(chips))].append(chips)
        means = ((sum(group) / len(group), len(group)) for _, group in sorted(groups.items()))
        return tuple((round(float(f"{mean:.2g}")), players) for mean, players in means)

    def hand_for_hand(self, prizes: Sequence[int]) -> bool:
        return len(self.tables) > 1 and self.players_left == len(prizes) + 1

    def after(self, results: Iterable[Result], prizes: Sequence[int]) -> Self:
        """Shorter hands end sooner, but hand for hand they all count as one.

        Players who tie share their prizes evenly, and still take a place each in the list.
        """
        in_order = sorted(results, key=lambda result: (result.actions, result.table.number))
        hands = [in_order] if self.hand_for_hand(prizes) else [[result] for result in in_order]
        chips, done = list(self.chips), self.finishes
        for at_once in hands:
            before = chips.copy()
            for table, stacks, _ in at_once:
                for who, stack in zip(table.dealt_in, stacks, strict=True):
                    if who is not None:
                        chips[who] = stack
            if chips.count(0) > before.count(0):
                out = finishes(before, chips, prizes)
                done = (*(replace(f, place=out[0].place + at) for at, f in enumerate(out)), *done)
        return replace(self, chips=tuple(chips), finishes=done, rounds=self.rounds + 1)

    def reseated(self, stakes: Stakes, never_waits: int | None = None) -> Self:
        """Ready for the next round: tables broken and balanced, and every button moved on.

        Where the entrant `never_waits` would have to sit out a hand, the button moves up to them.
        """
        rng, seats = (
            Random(f"seats {self.seed} {self.rounds}"),  # Not translated
            len(self.tables[0].players),
        )  # Not translated
        if len(self.tables) > 1 and self.players_left <= seats:
            left = [who for who, chips in enumerate(self.chips) if chips]
            return replace(self, tables=(_drawn(1, left, seats, stakes, rng),))
        last = {table.number: table.positions for table in self.tables}
        chairs = {
            table.number: [None if p is None or not self.chips[p] else p for p in table.players]
            for table in self.tables
        }
        while self.players_left <= seats * (len(chairs) - 1):
            _break_one(chairs, rng)
        _balance(chairs, last)
        tables = (
            Table(number, tuple(players), _moved_on(last[number], players, stakes, never_waits))
            for number, players in chairs.items()
        )
        return replace(self, tables=tuple(tables))


def _drawn(number: int, players: Sequence[int], seats: int, stakes: Stakes, rng: Random) -> Table:
    chairs = rng.sample([*players, *[None] * (seats - len(players))], seats)
    button = chairs.index(rng.choice(players))
    return Table(number, tuple(chairs), positions_from(button, _taken(chairs), stakes))


def _break_one(chairs: dict[int, Chairs], rng: Random) -> None:
    """The shortest table goes. Its players fill the shortest others, so nobody moves twice."""
    broken = chairs.pop(max(chairs, key=lambda number: (chairs[number].count(None), number)))
    for player in rng.sample(broken, len(broken)):
        if player is not None:
            table = max(chairs.values(), key=lambda each: (each.count(None), rng.random()))
            table[rng.choice([seat for seat, who in enumerate(table) if who is None])] = player


def _balance(chairs: dict[int, Chairs], last: dict[int, Positions]) -> None:
    """Whoever is due the big blind moves, to the empty seat that meets it soonest."""
    while True:
        empty = {number: table.count(None) for number, table in chairs.items()}
        longest, shortest = min(empty, key=empty.__getitem__), max(empty, key=empty.__getitem__)
        if empty[shortest] - empty[longest] <= 1:
            return
        source, target = chairs[longest], chairs[shortest]
        due = seats_after(last[longest].big_blind, _taken(source))[0]
        soonest = seats_after(last[shortest].big_blind, [who is None for who in target])[0]
        target[soonest], source[due] = source[due], None


def _moved_on(
    last: Positions, players: Chairs, stakes: Stakes, never_waits: int | None
) -> Positions:
    taken = _taken(players)
    positions = next_positions(last, taken, stakes)
    waiting = [seat for seat in _between(positions, len(players)) if taken[seat]]
    if waiting and sum(taken) - len(waiting) < 3:  # The table is nearly all newcomers.
        *_, button, small_blind, big_blind = seats_after(positions.big_blind, taken)
        return Positions(button, small_blind, big_blind)
    button = next((seat for seat in waiting if players[seat] == never_waits), positions.button)
    return positions._replace(button=button)


def _taken(chairs: Chairs) -> list[bool]:
    return [who is not None for who in chairs]


def _between(positions: Positions, seats: int) -> list[int]:
    """The seats after the button and before the small blind."""
    button, small_blind, _ = positions
    return [(button + on) % seats for on in range(1, (small_blind - button) % seats)]
