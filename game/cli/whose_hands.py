"""Whose stored hands a command adds up, against whom and for what money."""

import argparse
from dataclasses import replace

from game.cli.streams import tell
from game.errors import FifthStreetError
from game.records.filters import Filter
from game.records.store import Store

NAMES_SHOWN = 5


def add_whose(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--against",
        choices=["bots", "people"],
        help="which hands to count (default: those against bots, if there are any)",
    )
    parser.add_argument("--player", metavar="NAME", help="anyone in the hands, in place of you")


def any_hand(store: Store, chosen: Filter) -> bool:
    return bool(store.history.page(chosen, 0, 1))


def choose(store: Store, args: argparse.Namespace) -> Filter:
    against, player = args.against or (args.money and "people"), args.player
    if against:
        kinds = [Filter(real=against == "people")]
    else:
        # Someone asked for by name is most likely in an imported file.
        kinds = [Filter(real) for real in ((False, True) if player is None else (True, False))]
    if player is None:
        return next((k for k in kinds if any_hand(store, replace(k, seated=True))), kinds[0])
    name, kind = find_name(store, kinds, player)
    return replace(kind, player=name)


def find_name(store: Store, kinds: list[Filter], player: str) -> tuple[str, Filter]:
    known = [(name, kind) for kind in kinds for name, _ in store.statistics.players(kind.real)]
    alike = [(name, kind) for name, kind in known if name.casefold() == player.casefold()]
    if not alike:
        commonest = ", ".join(name for name, _ in known[:NAMES_SHOWN])
        hint = f"those with the most hands are {commonest}" if known else "it is empty"
        raise FifthStreetError(f"nobody called {player} is in the history: {hint}")
    return min(alike, key=lambda found: found[0] != player)


def kept_apart(store: Store, chosen: Filter, args: argparse.Namespace) -> Filter:
    """Narrows to one kind of money, and tells of the hands that are left out."""
    if chosen.real:
        return _one_money(store, chosen, args.money)
    if not args.against and any_hand(store, Filter(True)):
        tell("Imported hands are kept apart: see them with --against people.")
    return chosen


def _one_money(store: Store, chosen: Filter, asked: str | None) -> Filter:
    real, play = (replace(chosen, real_money=kind, seated=True) for kind in (True, False))
    if asked:
        return real if asked == "real" else play
    if not any_hand(store, real):
        return play
    if any_hand(store, play):
        tell("Hands for play money are kept apart: see them with --money play.")
    return real
