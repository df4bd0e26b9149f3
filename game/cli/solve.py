"""The `solve` command: sound play for two to ten ranges from the flop on, or in real hands."""

import argparse
import json
import sys
import time
from contextlib import suppress
from math import inf, log
from pathlib import Path

from game.cli.progress import Progress
from game.cli.solve_fields import Fields, read_fields, spot_of
from game.cli.solve_hands import solve_hands
from game.cli.solve_report import as_json, print_solution
from game.errors import UsageError
from game.play.bot import Cast
from game.records.formats.reading import read_hands
from game.rules.errors import SetupError
from game.rules.rake import RakeTerms
from game.rules.stakes import Limit
from game.strategy.postflop import Solution, Spot, refine, solve
from game.strategy.postflop.sizes import STREETS

_LARGEST_FILE = 20_000_000
_FILE = "a spot as JSON, which flags override, or unfinished hands in PHH"
_RAKE = "a share of the pot and a cap, such as 5%/3: for hands, the cap is in big blinds"
_ACCURACY = 0.2
_REQUIRED = ("board", "pot", "stack", "ranges")


class _NotJsonError(UsageError):
    pass


def arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", nargs="?", type=Path, metavar="FILE", help=_FILE)
    add("--board", metavar="CARDS", help="three to five cards, such as Kh7h2c")
    add("--pot", type=float)
    add("--stack", nargs="+", metavar="CHIPS", help="behind: one amount for all, or one each")
    add("--ranges", nargs="+", metavar="RANGE", help='in the order of acting: "QQ+,A5s:0.5"')
    add("--bets", type=_sizes, metavar="SHARES", help="of the pot: 0.33,75%%, or JSON by street")
    add("--raises", type=_sizes, metavar="SHARES", help="the same, of the pot after calling")
    add("--cap", type=int, help="the most bets and raises on a street")
    add("--all-in", "--all_in", type=float, metavar="POTS", help="offer all in up to this size")
    add("--callers", type=int, help="once so many have called a bet, the rest fold")
    add("--limit", choices=[limit.value for limit in Limit])
    add("--min-bet", type=float, help="the smallest bet; in fixed limit, the flop's bet")
    add("--line", nargs="+", type=_action, metavar="ACTION", help="betting so far: check 500")
    add("--prizes", nargs="+", type=float, metavar="PRIZE", help="first place first")
    add("--stacks", nargs="+", type=float, metavar="CHIPS", help="with prizes: everyone's chips")
    add("--rake", metavar="RAKE", help=_RAKE.replace("%", "%%"))
    add("--locks", type=_json, metavar="JSON", help="frequencies that players must keep to")
    add("--deep", action="store_true", default=None, help="refine until accurate, or until Ctrl-C")
    add("--accuracy", type=float, metavar="PERCENT", help=f"of the pot (default: {_ACCURACY})")
    add("--seconds", type=float, help="stop refining after this long")
    add("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace, cast: Cast) -> int:
    _claim_file(args)
    try:
        stored = _read(args.file) if args.file else None
    except _NotJsonError as error:
        return _run_on_hands(args, error)
    fields = _fields(args, stored)
    spot = spot_of(fields)
    limits = [limit for limit in (args.accuracy, args.seconds) if limit is not None]
    if not all(limit > 0 for limit in limits):
        raise UsageError("--accuracy and --seconds must be above 0")
    with Progress("Solving") as progress:
        if args.deep or limits:
            accuracy = (args.accuracy or _ACCURACY) / 100
            solution = _refined(spot, accuracy, args.seconds or inf, progress)
        else:
            solution = solve(spot, progress=lambda done, total: progress.reach(done / total))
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


def _claim_file(args: argparse.Namespace) -> None:
    """A flag that takes any number of values has also taken a file named just after them."""
    for values in (args.stack, args.ranges):
        with suppress(OSError):  # A range may be too long to be the name of a file.
            if not args.file and values and len(values) > 1 and Path(values[-1]).is_file():
                args.file = Path(values.pop())


def _run_on_hands(args: argparse.Namespace, not_json: UsageError) -> int:
    try:
        hands = list(read_hands(args.file))
    except UsageError:
        raise not_json from None
    others = (*Fields.__struct_fields__, "accuracy", "seconds", "deep")
    if given := [name for name in others if name != "rake" and getattr(args, name) is not None]:
        raise UsageError(f"--{given[0].replace('_', '-')} is for a spot, not for a file of hands")
    return solve_hands(args.file, hands, _rake(args), as_json=args.json)


def _rake(args: argparse.Namespace) -> RakeTerms | None:
    try:
        return None if args.rake is None else RakeTerms.parse(args.rake)
    except SetupError:
        raise UsageError(f"--rake takes {_RAKE}") from None


def _fields(args: argparse.Namespace, stored: object) -> Fields:
    flags = {name: getattr(args, name) for name in Fields.__struct_fields__}
    if args.stack:
        try:
            stacks = [float(stack) for stack in args.stack]
        except ValueError:
            raise UsageError("--stack takes numbers with spaces between: 8970 2500") from None
        flags["stack"] = stacks if len(stacks) > 1 else stacks[0]
    if rake := _rake(args):
        flags["rake"] = {"rate": rake.rate, "cap": rake.cap_bb}
    given = {name: value for name, value in flags.items() if value is not None}
    if args.file:
        return read_fields(stored | given if isinstance(stored, dict) else stored)
    if missing := [f"--{name}" for name in _REQUIRED if name not in given]:
        raise UsageError(f"give a spot as a JSON file, or add {', '.join(missing)}")
    return read_fields(given)


def _read(path: Path) -> object:
    with path.open("rb") as file:
        data = file.read(_LARGEST_FILE + 1)
    if len(data) > _LARGEST_FILE:
        raise _NotJsonError(f"{path} is too large for a spot: the limit is {_LARGEST_FILE:,} bytes")
    try:
        return json.loads(data)
    except (ValueError, RecursionError) as error:
        raise _NotJsonError(f"{path} holds no hands, and is not JSON: {error}") from error


def _sizes(text: str) -> object:
    """JSON as in a file, or shares that serve every player on every street."""
    if text.lstrip().startswith("{"):
        return _json(text)
    try:
        words = text.replace(",", " ").split()
        shares = [float(w[:-1]) / 100 if w.endswith("%") else float(w) for w in words]
    except ValueError:
        raise argparse.ArgumentTypeError("give shares such as 0.33,0.75, or JSON") from None
    return {street.value: [shares] for street in STREETS}


def _json(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise argparse.ArgumentTypeError(f"this is not JSON: {error}") from None


def _action(text: str) -> str | float:
    try:
        return text if text in ("check", "call", "fold") else float(text)
    except ValueError:
        message = "give check, call, fold, or the total of a bet or raise"
        raise argparse.ArgumentTypeError(message) from None
