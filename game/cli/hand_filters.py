"""The options that narrow down which stored hands a command is about."""

import argparse
import re
from dataclasses import replace
from datetime import date

from game.errors import UsageError
from game.records.filters import POTS, Filter
from game.rules.actions import Street
from game.rules.house import Twist
from game.rules.seating import MAX_SEATS


def add_filters(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("filters").add_argument
    add("--money", choices=["real", "play"], help="of imported hands (default: real, if any)")
    add("--game", choices=["cash", "tournament", "challenge"])
    add("--since", type=_day, metavar="YYYY-MM-DD")
    add("--until", type=_day, metavar="YYYY-MM-DD")
    add("--stake", help='as "stakes" in the JSON names it, such as "$0.05/$0.10"')
    add("--seats", type=_seats, metavar="N[-M]", help="the players dealt in, such as 2 or 3-6")
    add("--pot", choices=POTS, help="by the raises before the flop")
    add("--house-rule", choices=list(map(str, Twist)), help="hands in which it came into play")
    add("--role", choices=["raiser", "caller"], help="before the flop")
    add("--position", choices=["in", "out"], help="last to act on the flop, or not")
    add("--street", choices=list(map(str, Street))[1:], help="hands in which you saw it")
    add("--opponent", metavar="NAME", help="dealt in with you, and there on --street")
    add("--tag", help="on the hand, or on an opponent in it")


def narrowed(chosen: Filter, args: argparse.Namespace) -> Filter:
    if args.since and args.until and args.since > args.until:
        raise UsageError("--since is after --until")

    def is_(option: str | None, word: str) -> bool | None:
        return None if option is None else option == word

    return replace(
        chosen,
        tournament=is_(args.game, "tournament"),
        challenge=is_(args.game, "challenge"),
        since=args.since,
        until=args.until,
        stake=args.stake,
        players=args.seats,
        pot=args.pot,
        twist=args.house_rule and Twist(args.house_rule),
        raiser=is_(args.role, "raiser"),
        in_position=is_(args.position, "in"),
        street=args.street and Street(args.street),
        opponent=args.opponent,
        tag=args.tag,
    )


def _seats(text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"(\d\d?)(?:-(\d\d?))?", text):
        fewest, most = int(found[1]), int(found[2] or found[1])
        if 2 <= fewest <= most <= MAX_SEATS:
            return fewest, most
    raise argparse.ArgumentTypeError(f"{text!r} is not 2 to {MAX_SEATS} seats, such as 6 or 3-6")


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a date such as 2026-03-14") from None
