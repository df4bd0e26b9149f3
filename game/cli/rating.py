"""The `rating` command: the player's own rating, or that of anyone in a hand history."""

import argparse
import json
from dataclasses import replace
from pathlib import Path

from game.cli.graded_player import players_hands
from game.cli.player_data import opened_store
from game.cli.progress import Progress
from game.cli.whose_hands import add_whose, choose, kept_apart
from game.coach.grades.batch import grade_stored, review_all
from game.coach.grades.gradebook import Gradebook
from game.coach.grades.ledger import Ledger
from game.coach.progress.rating import FEWEST_DECISIONS, LATEST, WINDOW, Rating, rate
from game.errors import UsageError
from game.play.bot import Cast
from game.words import counted

_NONE = "No rating yet: it needs decisions that were made without the coach showing."
_RATED = "Rating {points} ± {margin}, nearest to the bots of level {level}: {decisions}, {hands}."
_TOO_FEW = f"That is too few to go by: a rating settles from {FEWEST_DECISIONS} decisions on."


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, nargs="?", metavar="FILE", help="a hand history (default: your own)"
    )
    add_whose(parser)
    parser.add_argument("--money", choices=["real", "play"], help="of imported hands")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace, cast: Cast) -> int:
    rating, status = _of_file(args, cast) if args.file else (_of_history(args, cast), 0)
    print(json.dumps(_as_json(rating)) if args.json else _in_words(rating))
    return status


def _of_file(args: argparse.Namespace, cast: Cast) -> tuple[Rating | None, int]:
    if args.against or args.money:
        raise UsageError("--against and --money choose among your stored hands, so give no FILE")
    known, status = players_hands(args.file, args.player)
    with Progress("Grading", len(known)) as progress:
        # Habits do not move a rating, so no answer to them is solved.
        graded = review_all(
            [(replace(read.record, characters=()), seat) for read, seat in known], cast
        )
        return rate(Ledger.of_verdicts(progress.counting(graded)), window=None), status


def _of_history(args: argparse.Namespace, cast: Cast) -> Rating | None:
    with opened_store() as store:
        gradebook, chosen = Gradebook(store, cast), kept_apart(store, choose(store, args), args)
        latest = {row.id for row in store.history.page(replace(chosen, seated=True), 0, WINDOW)}
        if waiting := [each for each in gradebook.ungraded(chosen, WINDOW) if each in latest]:
            with Progress("Grading") as progress:
                grade_stored(gradebook, chosen, waiting, lambda _: None, progress.reach)
        return rate(gradebook.ledger(chosen, LATEST))


def _as_json(rating: Rating | None) -> dict[str, object]:
    return {
        "rating": rating and rating.points,
        "decisions": rating.decisions if rating else 0,
        "hands": rating.hands if rating else 0,
        "ci95": rating and rating.margin,
        "level": rating and rating.level,
        "settled": bool(rating and rating.settled),
    }


def _in_words(rating: Rating | None) -> str:
    if rating is None:
        return _NONE
    words = _RATED.format(
        points=rating.points,
        margin=rating.margin,
        decisions=counted(rating.decisions, "decision"),
        hands=counted(rating.hands, "hand"),
        level=rating.level,
    )
    return words if rating.settled else f"{words}\n{_TOO_FEW}"
