"""A tournament of many tables among bots."""

from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor
from contextlib import ExitStack, closing, suppress
from itertools import repeat
from typing import NamedTuple

from game.play.arena.run import Played
from game.play.bot import Bot, Character, Seating
from game.play.config import GameConfig
from game.play.field.tables import Round, result_of
from game.play.unwatched import SECONDS_A_HAND
from game.play.workers import process_pool
from game.rules.field import Field, Result, Table
from game.rules.view import view_of

_TABLES_A_JOB = 4  # With fewer, a process costs more to start than it saves.


class TableHand(NamedTuple):
    played: Played
    result: Result
    faults: list[tuple[int, str]]
    """Each with its seat."""


def play_field(
    config: GameConfig, cast: Seating, jobs: int
) -> Iterator[tuple[Field, list[TableHand]]]:
    """The field after each round, and that round's hands. They do not depend on `jobs`."""
    now = Round.first(config)
    with ExitStack() as stack:
        characters = dict.fromkeys(seat.character for seat in config.entrants)
        bots = {who: cast.seat(who, hurried=True) for who in characters if who}
        plugins = {c: stack.enter_context(closing(b)) for c, b in bots.items() if not b.portable}
        jobs = 1 if plugins else min(jobs, len(now.field.tables) // _TABLES_A_JOB)
        pool = stack.enter_context(process_pool(jobs)) if jobs > 1 else None
        while True:
            hands = pool and _in_pool(pool, jobs, now, cast)
            hands = hands or _play(now, now.field.tables, cast, plugins)
            played = now.field.after((hand.result for hand in hands), config.prizes)
            yield played, hands
            if played.players_left == 1:
                return
            now = Round.following(config, played, SECONDS_A_HAND * played.rounds)


def _in_pool(pool: Executor, jobs: int, now: Round, cast: Seating) -> list[TableHand]:
    """Nothing, if its processes have died or cannot start."""
    tables = now.field.tables
    size = -(-len(tables) // jobs)
    shares = [tables[at : at + size] for at in range(0, len(tables), size)]
    with suppress(BrokenExecutor, OSError):
        played = pool.map(_play, repeat(now), shares, repeat(cast), repeat({}))
        return [hand for share in played for hand in share]
    return []


def _play(
    now: Round, tables: Sequence[Table], cast: Seating, plugins: dict[Character, Bot]
) -> list[TableHand]:
    hands = []
    for table in tables:
        hand, faults = now.play(table, lambda who: plugins.get(who) or cast.seat(who, hurried=True))
        for at, seat in enumerate(now.seats(table)):
            if seat.character in plugins:
                plugins[seat.character].observe(view_of(hand, at))
        played = Played(hand.setup, hand.deal.deck, hand.actions)
        hands.append(TableHand(played, result_of(table, hand), faults))
    return hands
