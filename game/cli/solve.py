"""The `solve` command: sound play for two ranges, from the flop, turn or river."""

import argparse
import json
import sys
import time
from math import inf, log
from pathlib import Path

from game.cli.progress import Progress
from game.cli.solve_fields import Fields, read_fields, spot_of
from game.cli.solve_report import as_json, print_solution
from game.errors import UsageError
from game.play.bot import Cast
from game.rules.stakes import Limit
from game.strategy.sizes import STREETS
from game.strategy.solver import Solution, Spot, refine, solve

_LARGEST_FILE = 1_000_000
_ACCURACY = 0.2
_REQUIRED = ("board", "pot", "stack", "ranges")


def arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", nargs="?", type=Path, metavar="SPOT.json", help="the spot; flags override it")
    add("--board", metavar="CARDS", help="three to five cards, such as Kh7h2c")
    add("--pot", type=float)
    add("--stack", type=float, help="what the shorter player has behind")
    add("--ranges", nargs=2, metavar="RANGE", help='who acts first, then the other: "QQ+,A5s:0.5"')
    add("--bets", type=_sizes, metavar="SHARES", help="of the pot: 0.33,0.75, or JSON by street")
    add("--raises", type=_sizes, metavar="SHARES", help="the same, of the pot after calling")
    add("--cap", type=int, help="the most bets and raises on a street")
    add("--all-in", "--all_in", type=float, metavar="POTS", help="offer all in up to this size")
    add("--limit", choices=[limit.value for limit in Limit])
    add("--min-bet", type=float, help="the smallest bet; in fixed limit, the flop's bet")
    add("--line", nargs="+", type=_action, metavar="ACTION", help="betting so far: check 500")
    add("--prizes", nargs="+", type=float, metavar="PRIZE", help="first place first")
    add("--stacks", nargs="+", type=float, metavar="CHIPS", help="with prizes: these two, then all")
    add("--deep", action="store_true", help="refine until accurate, or until Ctrl-C")
    add("--accuracy", type=float, metavar="PERCENT", help=f"of the pot (default: {_ACCURACY})")
    add("--seconds", type=float, help="stop refining after this long")
    add("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace, cast: Cast) -> int:
    fields = _fields(args)
    spot = spot_of(fields)
    limits = [limit for limit in (args.accuracy, args.seconds) if limit is not None]
    if not all(limit > 0 for limit in limits):
        raise UsageError("--accuracy and --seconds must be above 0")
    with Progress("Solving") as progress:
        if args.deep or limits:
            accuracy = (args.accuracy or _ACCURACY) / 100
            solution = _refined(spot, accuracy, args.seconds or inf, progress)
        else:
            solution = solve(spot, lambda done, total: progress.reach(done / total))
    if args.json:
        print(json.dumps(as_json(spot, solution, fields.scale)))
    else:
        print_solution(spot, solution, fields.scale)
    return 0


def _refined(spot: Spot, accuracy: float, seconds: float, progress: Progress) -> Solution:
    end, better = time.monotonic() + seconds, refine(spot)
    first = best = next(better)
    try:
        while best.distance > accuracy and time.monotonic() < end:
            progress.reach(log(first.distance / best.distance) / log(first.distance / accuracy))
            best = min(best, next(better), key=lambda solution: solution.distance)
        progress.reach(1)
    except KeyboardInterrupt:
        print("Stopped; this is the best answer so far.", file=sys.stderr)
    return best


def _fields(args: argparse.Namespace) -> Fields:
    flags = {name: getattr(args, name) for name in Fields.__struct_fields__}
    given = {name: value for name, value in flags.items() if value is not None}
    if args.file:
        stored = _read(args.file)
        return read_fields(stored | given if isinstance(stored, dict) else stored)
    if missing := [f"--{name}" for name in _REQUIRED if name not in given]:
        raise UsageError(f"give a spot as a JSON file, or add {', '.join(missing)}")
    return read_fields(given)


def _read(path: Path) -> object:
    with path.open("rb") as file:
        data = file.read(_LARGEST_FILE + 1)
    if len(data) > _LARGEST_FILE:
        raise UsageError(f"{path} is too large for a spot: the limit is {_LARGEST_FILE:,} bytes")
    try:
        return json.loads(data)
    except (ValueError, RecursionError) as error:
        raise UsageError(f"{path} is not JSON: {error}") from error


def _sizes(text: str) -> object:
    """JSON as in a file, or shares that serve both players on every street."""
    try:
        if text.lstrip().startswith("{"):
            return json.loads(text)
        shares = [float(share) for share in text.replace(",", " ").split()]
    except (ValueError, RecursionError):
        raise argparse.ArgumentTypeError("give shares such as 0.33,0.75, or JSON") from None
    return {street.value: [shares, shares] for street in STREETS}


def _action(text: str) -> str | float:
    try:
        return text if text == "check" else float(text)
    except ValueError:
        raise argparse.ArgumentTypeError("give check, or the total of a bet or raise") from None
