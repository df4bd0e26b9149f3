"""The `equity` command: how often each hand or range wins."""

import argparse
import json

from game.errors import UsageError
from game.odds.equity import SAMPLES, range_equity
from game.odds.ranges import RangeError, parse_range
from game.play.bot import Cast
from game.rules.actions import BOARD_SIZES
from game.rules.cards import CardError, parse_cards, spell
from game.rules.seating import MAX_SEATS, MIN_SEATS

_JSON_DECIMALS = 8


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "hands",
        nargs="+",
        metavar="HAND",
        help='two cards (AsKd), a range ("QQ+,AKs,A5s-A2s,JTo:0.25") or random',
    )
    parser.add_argument(
        "--board", default="", metavar="CARDS", help="three to five cards, such as 9h8h2s"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace, cast: Cast) -> int:
    if not MIN_SEATS <= len(args.hands) <= MAX_SEATS:
        raise UsageError(f"give {MIN_SEATS} to {MAX_SEATS} hands, such as: equity AsKd random")
    try:
        ranges = [parse_range(hand) for hand in args.hands]
        board = parse_cards(args.board)
    except (RangeError, CardError) as error:
        raise UsageError(str(error)) from error
    if len(board) not in BOARD_SIZES.values():
        raise UsageError(f"a board has three, four or five cards, and this has {len(board)}")

    shares, exact = range_equity(ranges, board)
    if args.json:
        print(json.dumps({"exact": exact, "equity": [round(s, _JSON_DECIMALS) for s in shares]}))
        return 0
    if board:
        print(f"Board: {spell(board, ' ')}")
    width = max(map(len, args.hands))
    for hand, share in zip(args.hands, shares, strict=True):
        print(f"{hand:<{width}}  {share:7.2%}")
    print("Exact." if exact else f"Estimated from {SAMPLES:,} random deals.")
    return 0
