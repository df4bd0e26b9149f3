"""`imitate`: saves a character that plays like one player, or like a whole pool."""

import argparse
import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from game.cli.app import PROGRAM
from game.cli.columns import RATES, percent, print_table
from game.cli.patterns import expanded
from game.cli.player_data import opened_store
from game.cli.progress import Progress
from game.cli.streams import tell
from game.cli.whose_hands import find_name
from game.errors import UsageError
from game.play.bot import Cast
from game.records.characters import (
    IMITATIONS,
    PORTRAITS,
    Imitation,
    keep_imitation,
    made_characters,
)
from game.records.filters import Filter
from game.records.formats.importing import Imported, read_files
from game.records.formats.reading import Refused
from game.records.imitating import Played, imitate, imitate_stored, name_problem
from game.records.store import Store
from game.records.store.entries import NO_HERO
from game.words import printable


def arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("name", metavar="NAME", help="of the new character; it replaces an imitation of that name")
    add(
        "files",
        nargs="*",
        type=Path,
        metavar="FILE",
        help="hand histories, folders or zips (default: your imported hands)",
    )
    add("--player", metavar="WHO", help="whom to imitate (default: everyone but the hands' owner)")
    add("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace, cast: Cast) -> int:
    name, read = args.name.strip(), Imported()
    if args.player == "":
        raise UsageError("--player needs a name")
    with opened_store() as store:
        others = (
            *cast.characters(),
            cast.online_player(),
            *cast.plugins(),
            *made_characters(store),
        )
        if problem := name_problem(name, [each.name for each in others]):
            raise UsageError(f'cannot call a character "{name}". {problem}')
        with Progress("Watching") as progress:
            if args.files:
                hands = _read(store, expanded(args.files), read, progress)
                made = imitate(cast, hands, args.player or "", store.history.owner(NO_HERO))
            else:
                made = imitate_stored(cast, store.history, _whose(store, args), progress.reach)
        faces = {kept.casefold(): each.portrait for kept, each in IMITATIONS.read(store).items()}
        portrait = faces.get(name.casefold(), PORTRAITS[len(faces) % len(PORTRAITS)])
        keep_imitation(store, name, replace(made, portrait=portrait), replacing=name)
        if store.save_backlog():
            raise UsageError(f"{name} could not be saved")
    if args.json:
        print(json.dumps({"name": name, "hands": made.hands, "read": made.sureness}))
    else:
        _describe(name, made)
    return int(bool(read.unreadable))


def _read(store: Store, paths: list[Path], read: Imported, progress: Progress) -> Iterator[Played]:
    """A hand that cannot be read is left out. A whole file that cannot is more likely a slip."""
    for path, hand in read_files(store.history, paths, read, progress.reach):
        if isinstance(hand, Refused):
            progress.say(f"{path}: skipped {hand}")
        else:
            yield hand.record, hand.hand
    if read.failed:
        raise UsageError("; ".join(read.unreadable) or "the files hold no hands")
    for message in read.unreadable:
        tell(f"{PROGRAM}: {message}")


def _whose(store: Store, args: argparse.Namespace) -> Filter:
    if args.player is None:
        return Filter(real=True)
    name, kind = find_name(store, [Filter(real=True), Filter(real=False)], args.player)
    return replace(kind, player=name)


def _describe(name: str, made: Imitation) -> None:
    print(printable(f"Saved {name}. {made.source} {made.sureness}"), end="\n\n")
    rows = [
        (RATES[key], percent(rate), "{:.0%} to {:.0%}".format(*rate.interval), f"{rate.chances:,}")
        for key, rate in made.rates.items()
    ]
    print_table([("", "Seen", "95%", "Chances"), *rows])
