"""`play`: straight to a table."""

import argparse
from itertools import cycle, islice
from random import Random

from game.cli.named_bots import find_bots
from game.errors import UsageError
from game.play.bot import Cast, Character
from game.play.config import GameConfig, seat_players
from game.play.field.open_event import cast_and_crowd, open_event
from game.rules.errors import SetupError
from game.rules.seating import MAX_SEATS, MIN_SEATS
from game.rules.stakes import Limit, Stakes
from game.rules.tournament import Tournament

DEFAULT_SEATS = 6


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seats", type=int, metavar="N", help="2 to 10, with yours (default 6)")
    parser.add_argument(
        "--bots",
        metavar="NAME,...",
        help="characters or plug-in files, repeated to fill the seats (default: a random mix)",
    )
    parser.add_argument("--limit", choices=[limit.value for limit in Limit], default="no")
    parser.add_argument("--tournament", action="store_true", help="play a tournament")
    parser.add_argument("--entrants", type=int, metavar="N", help="of many tables: 18 to 540")
    parser.add_argument("--seed", type=int, metavar="N", help="repeat the same cards and bots")


def run(args: argparse.Namespace, cast: Cast) -> int:
    config = config_from(args, cast)
    from game.ui.launch import launch

    return launch(cast, config=config)


def config_from(args: argparse.Namespace, cast: Cast) -> GameConfig:
    if args.entrants is not None:
        return _field(args, cast)
    opponents = _opponents(args, cast)
    limit = Limit(args.limit)
    stakes, stack = (
        (Stakes(10, 20, limit), 1500) if args.tournament else (Stakes(5, 10, limit), 1000)
    )
    seats = seat_players("You", opponents, [stack] * (len(opponents) + 1))
    return GameConfig(stakes, seats, Tournament() if args.tournament else None, args.seed)


def _field(args: argparse.Namespace, cast: Cast) -> GameConfig:
    named, size = _named(args, cast), 9 if args.seats is None else args.seats
    if any(bot.plugin for bot in named):
        raise UsageError("plug-ins play many tables only in the arena: see arena --entrants")
    try:
        opponents = cast_and_crowd(cast.characters(), args.entrants, args.seed)
        opponents = list(islice(cycle(named), len(opponents))) or opponents
        return open_event(
            "You", opponents, table_size=size, limit=Limit(args.limit), seed=args.seed
        )
    except SetupError as error:
        raise UsageError(str(error)) from None


def _named(args: argparse.Namespace, cast: Cast) -> list[Character]:
    return find_bots(cast, [name.strip() for name in (args.bots or "").split(",") if name.strip()])


def _opponents(args: argparse.Namespace, cast: Cast) -> list[Character]:
    named, seats = _named(args, cast), args.seats
    if seats is None:
        seats = len(named) + 1 if named else DEFAULT_SEATS
    if not MIN_SEATS <= seats <= MAX_SEATS:
        raise UsageError(f"a table has {MIN_SEATS} to {MAX_SEATS} seats, not {seats}")
    if len(named) >= seats:
        raise UsageError(f"{seats} seats leave room for {seats - 1} bots, not {len(named)}")
    if named:
        return list(islice(cycle(named), seats - 1))
    return Random(args.seed).sample(cast.characters(), seats - 1)
