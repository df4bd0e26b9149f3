"""`check`: replays hands through the rules and works out their results."""

import argparse
import json
from pathlib import Path

from game.cli.app import PROGRAM
from game.cli.patterns import expanded
from game.cli.streams import tell
from game.errors import UsageError
from game.play.bot import Cast
from game.records.formats.amounts import as_number, written
from game.records.formats.reading import Loaded, Refused, read_hands
from game.words import printable


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", type=Path, metavar="FILE", help="hand histories of any room or format"
    )
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each hand")


def run(args: argparse.Namespace, cast: Cast) -> int:
    loaded = refused = unreadable = 0
    paths = expanded(args.files)
    for path in paths:
        where = str(path) if len(paths) > 1 else ""
        try:
            for entry in read_hands(path):
                print(_as_json(entry, where) if args.json else _as_text(entry, where))
                loaded += isinstance(entry, Loaded)
                refused += isinstance(entry, Refused)
        except UsageError as error:
            tell(f"{PROGRAM}: {error}")
            unreadable += 1
    if refused:
        tell(f"{PROGRAM}: {refused:,} of {loaded + refused:,} hands refused")
    return 2 if unreadable else int(refused > 0)


def _as_json(entry: Loaded | Refused, file: str) -> str:
    line: dict[str, object] = {"hand": entry.place, "ok": isinstance(entry, Loaded)}
    if isinstance(entry, Refused):
        line["error"] = str(entry)
    else:
        scale = entry.record.scale
        line["finishing_stacks"] = [
            None if chips is None else as_number(chips, scale) for chips in entry.finishing_stacks
        ]
        if entry.dispute:
            line["warning"] = entry.dispute
    return json.dumps(line | {"file": file} if file else line)


def _as_text(entry: Loaded | Refused, file: str) -> str:
    start = f"{printable(file)}: " if file else ""
    if isinstance(entry, Refused):
        return f"{start}{entry}"
    names, scale = entry.record.setup.names, entry.record.scale
    endless = "unknown" if "seat_numbers" in entry.record.extras else "inf"
    stacks = ", ".join(
        f"{printable(names[seat])} {endless if chips is None else written(chips, scale)}"
        for seat, chips in zip(entry.seats, entry.finishing_stacks, strict=True)
    )
    warning = f" (but {entry.dispute})" if entry.dispute else ""
    return f"{start}hand {entry.place}: {stacks}{warning}"
