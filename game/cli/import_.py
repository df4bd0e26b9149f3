"""`import`: adds hands to the player's history."""

import argparse
import json
import sys
from pathlib import Path

from game.cli.app import PROGRAM
from game.cli.player_data import opened_store
from game.cli.progress import Progress
from game.play.bot import Cast
from game.records.formats.importing import import_files
from game.records.formats.reading import Refused
from game.records.store import Store


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", type=Path, metavar="FILE", help="PHH or PokerStars hand histories"
    )
    parser.add_argument(
        "--player",
        metavar="NAME",
        help="who you are in hands that do not say (default: the name seen most often)",
    )
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace, cast: Cast) -> int:
    with opened_store() as store, Progress("Importing") as progress:

        def tell_of_skip(path: Path, refused: Refused) -> None:
            progress.say(f"{path}: skipped {refused}")

        result = import_files(store.history, args.files, args.player, progress.reach, tell_of_skip)
        nobody = args.player is not None and not _has_played(store, args.player)
    if nobody:
        print(f"No imported hand has a player named {args.player!r}.", file=sys.stderr)
    for message in result.unreadable:
        print(f"{PROGRAM}: {message}", file=sys.stderr)
    counts = {"added": result.added, "duplicates": result.duplicates, "skipped": result.skipped}
    if args.json:
        print(json.dumps(counts))
    else:
        print("{added:,} added, {duplicates:,} already there, {skipped:,} skipped".format(**counts))
    return 2 if result.unreadable else int(result.skipped > 0)


def _has_played(store: Store, player: str) -> bool:
    return any(name.casefold() == player.casefold() for name, _ in store.statistics.players())
