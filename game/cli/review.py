"""The `review` command: a grade for each of one player's decisions in a hand history."""

import argparse
import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from game.cli.graded_player import players_hands
from game.cli.player_data import if_stored
from game.cli.progress import Progress
from game.cli.rake_option import add_rake
from game.coach.advice.wording import Units, label
from game.coach.grades.batch import review_all
from game.coach.grades.review import Verdict
from game.coach.grades.summary import Summary, summarise
from game.coach.grades.wording import verdict_sentence
from game.errors import FifthStreetError, UsageError
from game.play.bot import Cast
from game.records.characters import IMITATIONS, with_imitations
from game.records.formats.amounts import as_number
from game.records.formats.reading import Loaded
from game.records.payouts import Payouts, read_prizes
from game.records.record import CURRENCY_SIGNS, HandRecord
from game.records.stake_names import stake_name
from game.rules.actions import BOARD_SIZES
from game.rules.cards import spell
from game.words import printable

_LOSS_DECIMALS = 3


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a hand history")
    parser.add_argument(
        "--player", metavar="NAME", help="whose decisions (default: the owner of the history)"
    )
    add_rake(parser, "what the hands paid")
    parser.add_argument(
        "--prizes", metavar="LIST", help="a tournament's, such as 50/30/20 (default: count chips)"
    )
    parser.add_argument(
        "--chips", type=int, metavar="N", help="all in that tournament (default: the table's)"
    )
    parser.add_argument("--json", action="store_true", help="print a line of JSON a decision")


def run(args: argparse.Namespace, cast: Cast) -> int:
    known, status = players_hands(args.file, args.player, args.rake, _payouts(args))
    if not known:
        return status
    reviewed = []
    with Progress("Grading", len(known)) as progress:
        imitations = if_stored(IMITATIONS.read) or {}
        seated = [(with_imitations(read.record, seat, imitations), seat) for read, seat in known]
        graded = review_all(seated, cast)
        for (read, seat), verdicts in progress.counting(zip(known, graded, strict=True)):
            reviewed.append((read.place, replace(read.record, hero=seat), verdicts))
            lines = _json_lines(read, verdicts) if args.json else _text_lines(read, seat, verdicts)
            progress.write(lines)
    if not args.json:
        print(_in_brief(summarise(reviewed)))
        for line in dict.fromkeys(_assumption(read.record) for read, _ in known):
            if line:
                print(printable(line))
    return status


def _payouts(args: argparse.Namespace) -> Payouts | None:
    try:
        prizes = read_prizes(args.prizes or "")
    except FifthStreetError as error:
        raise UsageError(f"--prizes: {error}") from None
    if args.chips is not None and (args.chips <= 0 or not prizes):
        raise UsageError("--chips is a number above 0, and goes with --prizes")
    return Payouts(prizes, args.chips or 0) if prizes else None


def _json_lines(read: Loaded, verdicts: Sequence[Verdict]) -> list[str]:
    def total(amount: int) -> float | None:
        return as_number(amount, read.record.scale) or None

    return [
        json.dumps(
            {
                "hand": read.place,
                "street": verdict.street,
                "action": verdict.move.kind,
                "best": verdict.best.kind,
                "loss_bb": round(verdict.loss_bb, _LOSS_DECIMALS),
                "grade": verdict.grade,
                "why": verdict_sentence(verdict, _units(read.record)),
                "amount": total(verdict.move.action.amount),
                "best_amount": total(verdict.best.action.amount),
                "basis": verdict.basis,
                "by_prizes": read.record.as_graded().setup.by_prizes,
            }
        )
        for verdict in verdicts
    ]


def _text_lines(read: Loaded, seat: int, verdicts: Sequence[Verdict]) -> list[str]:
    if not verdicts:
        return []
    hand, units = read.hand, _units(read.record)
    board = hand.board[: BOARD_SIZES[verdicts[-1].street]]
    title = f"Hand {read.place}: {spell(hand.holes[seat], ' ')}, {hand.setup.position_name(seat)}"
    title += f", board {spell(board, ' ')}" * bool(board)
    lines = [title + " (graded in chips)" * read.record.graded_in_chips]
    for verdict in verdicts:
        line = f"  {verdict.street:<8} {label(verdict.move, units):<16} {verdict.grade}"
        if round(verdict.loss_bb, 1):
            line += f", {verdict.loss_bb:.1f} bb"
        if verdict.grade.is_fault or verdict.exploited or verdict.left_bb:
            line += f". {verdict_sentence(verdict, units)}"
        lines.append(printable(line))
    return lines


def _units(record: HandRecord) -> Units:
    sign, decimals = CURRENCY_SIGNS.get(record.currency, ""), len(str(record.scale)) - 1
    return lambda chips: f"{sign}{chips / record.scale:,.{decimals}f}"


def _assumption(record: HandRecord) -> str:
    if record.graded_in_chips:
        return "Tournament hands were graded in chips. Give --prizes to grade them by the money."
    rake = record.as_graded().setup.stakes.rake
    if not rake:
        return ""
    where = f"{record.room} {stake_name(record)}".lstrip()
    return f"Rake at {where}: {100 * rake.rate:g}%, up to {_units(record)(rake.cap)}."


def _in_brief(summary: Summary) -> str:
    grades = ", ".join(f"{grade} {count:,}" for grade, count in summary.grades.items())
    lines = [
        "",
        f"Hands: {summary.hands:,}. Decisions: {summary.decisions:,} ({grades}).",
        f"Given up: {summary.loss_bb:,.1f} bb. {summary.sentence}",
    ]
    for costly in summary.costliest:
        verdict = costly.verdict
        move = label(verdict.move, _units(costly.record)).lower()
        lines.append(
            f"  Hand {costly.key}, {verdict.street}: {move} gave up {verdict.cost_bb:.1f} bb"
        )
    return "\n".join(lines)
