"""`import`: adds hands to the player's history, or changes a past import."""

import argparse
import json
from pathlib import Path

from game.cli.app import PROGRAM
from game.cli.columns import print_table
from game.cli.patterns import expanded
from game.cli.player_data import opened_store
from game.cli.progress import Progress
from game.cli.streams import tell
from game.errors import FifthStreetError, UsageError
from game.play.bot import Cast
from game.records.characters import own_characters
from game.records.formats.importing import Imported, import_files, name_of
from game.records.formats.reading import Refused
from game.records.friends import is_taken
from game.records.store import ImportRow, Store
from game.records.store.entries import NO_HERO, storable
from game.records.store.imports import Origin
from game.words import counted, printable

_NAMES_SHOWN = 5


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="*", type=Path, metavar="FILE", help="hand histories, folders or zips"
    )
    whose = parser.add_mutually_exclusive_group()
    whose.add_argument(
        "--player",
        metavar="NAME",
        help="who you are, in hands that do not say or where files have several owners",
    )
    whose.add_argument(
        "--friend", metavar="NAME", help="whose files these are, if they are not yours"
    )
    other = parser.add_mutually_exclusive_group()
    other.add_argument("--list", action="store_true", help="list past imports")
    other.add_argument(
        "--undo",
        nargs="?",
        const=1,
        type=int,
        metavar="N",
        help="take out the hands of the last import, or of number N in the list",
    )
    other.add_argument(
        "--change",
        nargs="?",
        const=1,
        type=int,
        metavar="N",
        help="give the last import, or number N, to the --friend; with none, make it yours again",
    )
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace, cast: Cast) -> int:
    if bool(args.files) == (args.list or args.undo is not None or args.change is not None):
        raise UsageError("import takes either files, or --list, or --undo, or --change")
    friend = storable((args.friend or "").strip())
    if args.friend is not None and not friend:
        raise UsageError("--friend needs a name")
    if friend and (args.list or args.undo is not None):
        raise UsageError("--friend goes with files or with --change")
    with opened_store() as store:
        if friend and is_taken(
            friend, [*cast.characters(), cast.online_player(), *own_characters(store)]
        ):
            raise UsageError(f"a character is called {friend!r}, so give your friend another name")
        if args.list:
            return _list(store, as_json=args.json)
        if args.undo is not None:
            return _undo(store, args.undo, as_json=args.json)
        if args.change is not None:
            return _change(store, args.change, friend, as_json=args.json)
        return _import(store, expanded(args.files), args.player, friend, as_json=args.json)


def _import(
    store: Store, paths: list[Path], player: str | None, friend: str, *, as_json: bool
) -> int:
    origin = Origin.now(name_of(paths))
    with Progress("Importing") as progress:

        def tell_of_skip(path: Path, refused: Refused) -> None:
            progress.say(f"{path}: skipped {refused}")

        def advance(share: float) -> None:
            if share:
                progress.reach(share)

        result = import_files(
            store.history, paths, player, advance, tell_of_skip, friend=friend, origin=origin
        )
    for message in result.unreadable:
        tell(f"{PROGRAM}: {message}")
    if result.passed_over:
        tell(f"Passed over {counted(result.passed_over, 'file')} of other kinds.")
    if friend:
        _tell_of_own_hands(store, origin.key)
    else:
        _tell_whose(store, result, player)
    counts = {"added": result.added, "duplicates": result.duplicates, "skipped": result.skipped}
    if as_json:
        print(json.dumps(counts))
    else:
        print("{added:,} added, {duplicates:,} already there, {skipped:,} skipped".format(**counts))
    return 2 if result.failed else int(bool(result.skipped or result.unreadable))


def _tell_whose(store: Store, result: Imported, player: str | None) -> None:
    if player is not None:
        if all(name.casefold() != player.casefold() for name, _ in store.statistics.players()):
            tell(f"No imported hand has a player named {player!r}.")
    elif rivals := store.history.rival_heroes(result.accounts):
        you, *others = rivals
        tell(
            f"The files of one room have several owners. Statistics are those of {you}, and not of"
            f" {', '.join(others[:_NAMES_SHOWN])}; import again with --player NAME to change that."
        )
    elif result.people and store.history.owner(NO_HERO) not in result.people:
        names = ", ".join(name for name, _ in result.people.most_common(_NAMES_SHOWN))
        tell(
            "Some hands do not say whose they are, and count as nobody's. If you are in them,"
            f" import again with --player NAME. They have {printable(names)}"
            f"{' and more' * (len(result.people) > _NAMES_SHOWN)}."
        )


def _tell_of_own_hands(store: Store, key: int) -> None:
    if kept := store.history.imports.still_yours(key):
        tell(
            f"Still yours: {counted(kept, 'hand')} that an import of your own also had."
            " See import --list, and --change."
        )


def _list(store: Store, *, as_json: bool) -> int:
    past = list(enumerate(store.history.imports.past(), 1))
    if as_json:
        rows = [
            {"number": n, "at": row.at.isoformat(), "hands": row.hands, "source": row.source}
            | ({"friend": row.friend} if row.friend else {})
            for n, row in past
        ]
        print(json.dumps(rows))
    elif past:
        lines = [(str(n), f"{r.at:%Y-%m-%d %H:%M}", f"{r.hands:,}", _source(r)) for n, r in past]
        print_table([("", "When", "Hands", "From"), *lines], left=(1, 3))
    else:
        print("No imports to undo.")
    return 0


def _source(row: ImportRow) -> str:
    return f"{row.source} ({row.friend}'s)" if row.friend else row.source


def _past_import(store: Store, number: int) -> ImportRow:
    past = store.history.imports.past()
    if not 1 <= number <= len(past):
        raise FifthStreetError(
            f"there is no import number {number}: see import --list"
            if past
            else "there is no import to undo or change"
        )
    return past[number - 1]


def _change(store: Store, number: int, friend: str, *, as_json: bool) -> int:
    made = _past_import(store, number)
    store.history.imports.give(made.key, friend)
    if friend:
        _tell_of_own_hands(store, made.key)
    if as_json:
        print(json.dumps({"changed": made.hands}))
    else:
        whose = f"{friend}'s" if friend else "yours"
        print(printable(f"{made.source} is now {whose}: {counted(made.hands, 'hand')}"))
    return 0


def _undo(store: Store, number: int, *, as_json: bool) -> int:
    made = _past_import(store, number)
    removed = store.history.imports.undo(made.key)
    if as_json:
        print(json.dumps({"removed": removed}))
    else:
        print(f"Undid {printable(made.source)}: {counted(removed, 'hand')} removed")
    return 0
