"""`replay`: open a hand history in the replayer."""

import argparse
from pathlib import Path

from game.play.bot import Cast


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="a hand history of any room or format"
    )


def run(args: argparse.Namespace, cast: Cast) -> int:
    from game.ui.launch import launch

    return launch(cast, replay=args.file)
