"""The tournament of many tables that free play and the command line start."""

from collections.abc import Collection, Sequence
from random import Random

from game.play.bot import Character
from game.play.config import GameConfig, check_entrants, many_tables, seat_players
from game.play.field.crowd import LEVELS, crowd
from game.rules.stakes import Limit, Stakes
from game.rules.tournament import Tournament

BIG_BLIND, DEPTH = 100, 100
_USUAL = Tournament()
_MOST_OF_THE_CAST = 1 / 3  # Of the field.


def open_event(
    name: str | None,
    opponents: Sequence[Character],
    tournament: Tournament = _USUAL,
    *,
    table_size: int = 9,
    limit: Limit = Limit.NO,
    depth: float = DEPTH,
    seed: int | None = None,
) -> GameConfig:
    """`depth` is the starting stack in big blinds. As in card rooms, only no limit has an ante."""
    ante = BIG_BLIND if limit is Limit.NO else 0
    stakes = Stakes(BIG_BLIND // 2, BIG_BLIND, limit, ante=ante, big_blind_ante=bool(ante))
    stacks = [round(depth * BIG_BLIND)] * (len(opponents) + (name is not None))
    return many_tables(stakes, tournament, seat_players(name, opponents, stacks), table_size, seed)


def cast_and_crowd(
    cast: Sequence[Character], entrants: int, seed: int | None, levels: Collection[int] = ()
) -> list[Character]:
    """The person's opponents: characters of those levels, or of all, among generated players."""
    check_entrants(entrants)
    known = [who for who in cast if not levels or who.level in levels]
    known = Random(seed).sample(known, min(len(known), int(_MOST_OF_THE_CAST * entrants)))
    return [*known, *crowd(cast, entrants - 1 - len(known), seed, levels or LEVELS)]
