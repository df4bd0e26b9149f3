"""The `review` command: a grade for each of one player's decisions in a hand history."""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from tqdm import tqdm

from game.coach.review import Verdict, review_hand
from game.coach.summary import Summary, summarise
from game.errors import FifthStreetError, UsageError
from game.play.bot import Cast
from game.records.formats.amounts import as_number
from game.records.formats.reading import Loaded, Refused, read_hands
from game.rules.actions import BOARD_SIZES
from game.rules.cards import UNKNOWN, spell

_LOSS_DECIMALS = 3
_NAMES_SHOWN = 10


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="hands in PHH or PokerStars text")
    parser.add_argument(
        "--player", metavar="NAME", help="whose decisions (default: the owner of the history)"
    )
    parser.add_argument("--json", action="store_true", help="print a line of JSON a decision")


def run(args: argparse.Namespace, cast: Cast) -> int:
    hands, status = [], 0
    for read in read_hands(args.file):
        if isinstance(read, Refused):
            print(f"{args.file}: skipped {read}", file=sys.stderr)
            status = 1
        else:
            hands.append(read)
    if not hands:
        return status
    name = _find_player(args.player, hands)
    seated = [(read, seat) for read in hands if (seat := _seat_of(name, read)) is not None]
    known = [(read, seat) for read, seat in seated if UNKNOWN not in read.hand.holes[seat]]
    if not known:
        raise FifthStreetError(f"{args.file} never shows {name}'s cards, so nothing can be graded")
    if len(known) < len(seated):
        hidden = len(seated) - len(known)
        print(
            f"{name}'s cards are unknown in {hidden:,} of {len(seated):,} hands.", file=sys.stderr
        )

    reviewed = []
    for read, seat in tqdm(known, unit=" hands", leave=False, disable=None):
        verdicts = review_hand(read.record, seat, cast)
        reviewed.append((read.place, replace(read.record, hero=seat), verdicts))
        if verdicts:
            lines = _json_lines(read, verdicts) if args.json else _text_lines(read, seat, verdicts)
            tqdm.write("\n".join(lines))
    if not args.json:
        print(_in_brief(summarise(reviewed)))
    return status


def _find_player(wanted: str | None, hands: Sequence[Loaded]) -> str:
    names = Counter(r.record.setup.names[s] for r in hands for s in r.record.setup.order)
    if wanted is None:
        owners = (r.record.setup.names[r.record.hero] for r in hands if r.record.hero is not None)
        matches = list(dict.fromkeys(owners))
    elif wanted in names:
        return wanted
    else:
        matches = [name for name in names if name.casefold() == wanted.casefold()]
    if len(matches) == 1:
        return matches[0]
    problem = "give --player NAME" if wanted is None else f'no player is called "{wanted}"'
    known = ", ".join(name for name, _ in names.most_common(_NAMES_SHOWN))
    raise UsageError(f"{problem}; the file has {known}{' and more' * (len(names) > _NAMES_SHOWN)}")


def _seat_of(name: str, read: Loaded) -> int | None:
    setup = read.record.setup
    return next((seat for seat in setup.order if setup.names[seat] == name), None)


def _json_lines(read: Loaded, verdicts: Sequence[Verdict]) -> list[str]:
    def total(amount: int) -> float | None:
        return as_number(amount, read.record.scale) or None

    return [
        json.dumps(
            {
                "hand": read.place,
                "street": verdict.street,
                "action": verdict.kind,
                "best": verdict.best_kind,
                "loss_bb": round(verdict.loss_bb, _LOSS_DECIMALS),
                "grade": verdict.grade,
                "why": verdict.why,
                "amount": total(verdict.action.amount),
                "best_amount": total(verdict.best.amount),
            }
        )
        for verdict in verdicts
    ]


def _text_lines(read: Loaded, seat: int, verdicts: Sequence[Verdict]) -> list[str]:
    hand = read.hand
    board = hand.board[: BOARD_SIZES[verdicts[-1].street]]
    title = f"Hand {read.place}: {spell(hand.holes[seat], ' ')}, {hand.setup.position_name(seat)}"
    lines = [f"{title}, board {spell(board, ' ')}" if board else title]
    for verdict in verdicts:
        line = f"  {verdict.street:<8} {verdict.label:<16} {verdict.grade}"
        if verdict.grade.is_fault:
            line += f", {verdict.loss_bb:.1f} bb. {verdict.why}"
        lines.append(line)
    return lines


def _in_brief(summary: Summary) -> str:
    grades = ", ".join(f"{grade} {count:,}" for grade, count in summary.grades.items())
    lines = [
        "",
        f"Hands: {summary.hands:,}. Decisions: {summary.decisions:,} ({grades}).",
        f"Given up: {summary.loss_bb:,.1f} bb. {summary.sentence}",
    ]
    lines += [
        f"  Hand {costly.key}, {costly.verdict.street}: {costly.verdict.label.lower()} "
        f"gave up {costly.verdict.loss_bb:.1f} bb"
        for costly in summary.costliest
    ]
    return "\n".join(lines)
