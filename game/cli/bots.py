"""`bots`: the characters and the plug-ins found."""

import argparse
import json

from game.cli.columns import print_table
from game.cli.named_bots import own_bots
from game.paths import data_folder
from game.play.bot import Cast


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace, cast: Cast) -> int:
    everyone = [*cast.plugins(), *own_bots(), *cast.characters(), cast.online_player()]
    everyone.sort(key=lambda each: each.level)  # It is 0 for those who were not measured.
    if args.json:
        print(json.dumps([{"name": c.name, "level": c.level, "style": c.style} for c in everyone]))
        return 0
    rows = [
        (c.name, str(c.level or ("plug-in" if c.plugin else "yours")), c.style) for c in everyone
    ]
    print_table([("Name", "Level", "Style"), *rows], left=(0, 1, 2))
    print(f"\nPlug-ins go in {data_folder() / 'bots'}")
    return 0
