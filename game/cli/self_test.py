"""`self-test`, which --help leaves out: how a build proves that it plays. It prints JSON."""

import argparse
import json
import os

from game.play.bot import Cast


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", help="a data folder to play in, in place of the player's")
    parser.add_argument("bots", nargs="+", help="the opponents, if no game is saved there")
    parser.add_argument("--hands", type=int, default=3, metavar="N")


def run(args: argparse.Namespace, cast: Cast) -> int:
    os.environ.update(FIFTH_STREET_HOME=args.folder, SDL_VIDEODRIVER="dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    from game.ui.autopilot import fly

    print(json.dumps(fly(cast, [cast.find(name) for name in args.bots], args.hands)))
    return 0
