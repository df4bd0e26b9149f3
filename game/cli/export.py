"""`export`: writes the player's history to a file."""

import argparse
from pathlib import Path

from game.cli.player_data import opened_store
from game.cli.progress import Progress
from game.cli.streams import tell
from game.errors import FifthStreetError
from game.play.bot import Cast
from game.records.filters import Filter
from game.records.formats.notes import with_notes
from game.records.formats.writing import FORMATS, write_file
from game.words import counted


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the file to write or replace")
    parser.add_argument(
        "--format", choices=FORMATS, help="default: pokerstars for .txt, ohh for .ohh, else phh"
    )
    parser.add_argument(
        "--against", choices=["bots", "people"], help="which hands to write (default: all)"
    )


def run(args: argparse.Namespace, cast: Cast) -> int:
    kinds = [args.against == "people"] if args.against else [False, True]
    with opened_store() as store:
        total = sum(store.history.count(Filter(real)) for real in kinds)
        if not total:
            # Writing nothing would wipe out an earlier export of the same name.
            raise FifthStreetError("there are no hands to export yet, so nothing was written")
        records = store.history.records(Filter(kinds[0]) if args.against else None)
        records = with_notes(records, store.notes.all())
        with Progress("Exporting", total) as progress:
            count = write_file(args.file, progress.counting(records), args.format)
    tell(f"Wrote {counted(count, 'hand')} to {args.file}")
    return 0
