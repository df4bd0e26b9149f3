"""`arena --entrants`: one tournament of many tables, with no window."""

import argparse
import json
import sys
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from statistics import mean

from game.cli.columns import print_table
from game.cli.progress import Progress
from game.coach.advice.follower import COACH, WithCoach
from game.errors import UsageError
from game.play.arena.field import play_field
from game.play.bot import Cast, Character
from game.play.config import LIMIT_NAMES, MAX_STACK, GameConfig, check_entrants
from game.play.field.open_event import BIG_BLIND, open_event
from game.play.standings import Entrant, field_standings
from game.records.record import HandRecord
from game.rules.errors import SetupError
from game.rules.stakes import Limit


def run(
    args: argparse.Namespace, cast: Cast, named: Sequence[Character], seed: int, jobs: int
) -> int:
    config = _config(args, named, seed)
    seating = WithCoach(cast, {seat.name: seat.character for seat in config.entrants})
    places: list[Entrant] = []
    faults: Counter[str] = Counter()

    def records() -> Iterator[HandRecord]:
        left, number = config.field_size, 0
        for field, hands in play_field(config, seating, jobs):
            for played, result, at_fault in hands:
                faults.update(fault for _, fault in at_fault)
                number += 1
                seated = result.table.dealt_in
                bots = [None if who is None else config.entrants[who].character for who in seated]
                yield HandRecord(
                    *played,
                    real=True,  # If imported, they must stay apart from the player's own hands.
                    game_key=f"arena-{seed}",
                    number=str(number),
                    tournament=True,
                    characters=tuple(
                        c if c and not c.plugin and c != COACH else None for c in bots
                    ),
                )
            progress.add(left - field.players_left)
            left = field.players_left
        places.extend(field_standings(config.entrants, field))

    with Progress("Playing", config.field_size - 1) as progress:
        if args.export:
            from game.records.formats.writing import write_file

            write_file(args.export, records())
        else:
            deque(records(), 0)
    for fault, times in faults.most_common(5):
        print(f"{fault} ({times:,} in all)", file=sys.stderr)
    assert config.tournament
    if args.json:
        rows = [
            {"name": r.name, "bot": _bot(r), "place": r.place, "prize": r.prize} for r in places
        ]
        print(json.dumps({"buy_in": config.tournament.buy_in, "seed": seed, "places": rows}))
    else:
        _print_places(config, config.tournament.buy_in, places)
    return 0


def _config(args: argparse.Namespace, bots: Sequence[Character], seed: int) -> GameConfig:
    if args.hands is not None:
        raise UsageError("a tournament is played to its end, so --entrants takes no --hands")
    if not 1 <= args.stack <= MAX_STACK // BIG_BLIND:
        raise UsageError(
            f"a stack is 1 to {MAX_STACK // BIG_BLIND:,} big blinds, not {args.stack:g}"
        )
    try:
        check_entrants(args.entrants)
    except SetupError as error:
        raise UsageError(str(error)) from None
    if len(bots) > args.entrants:
        raise UsageError(f"{args.entrants} entrants leave no room for {len(bots)} bots")
    entrants, limit = list(islice(cycle(bots), args.entrants)), Limit(args.limit)
    size = args.seats or 9
    return open_event(None, entrants, table_size=size, limit=limit, depth=args.stack, seed=seed)


def _bot(row: Entrant) -> str:
    return row.character.name if row.character else ""


def _print_places(config: GameConfig, buy_in: int, places: Sequence[Entrant]) -> None:
    limit, size = LIMIT_NAMES[config.stakes.limit].lower(), len(config.seats)
    print(
        f"{len(places)} entrants, {limit}, tables of {size}, buy-in {buy_in}, seed {config.seed}\n"
    )
    paid = [(str(row.place), row.name, f"{row.prize:,}") for row in places if row.prize]
    print_table([("", "Player", "Prize"), *paid], left=(1,))
    by_bot: dict[str, list[Entrant]] = {}
    for row in places:
        by_bot.setdefault(_bot(row), []).append(row)
    rows = [
        (
            bot,
            str(len(own)),
            f"{mean(row.place for row in own):.1f}",
            str(sum(row.prize > 0 for row in own)),
            f"{sum(row.prize - buy_in for row in own):+,}",
        )
        for bot, own in sorted(by_bot.items(), key=lambda item: mean(r.place for r in item[1]))
    ]
    print()
    print_table([("Bot", "Entries", "Mean place", "Paid", "Profit"), *rows], left=(0,))
