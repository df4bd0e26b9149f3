"""`stats`: the player's statistics."""

import argparse
import json
from dataclasses import replace

from game.cli.columns import RATES, margin, percent, print_table, rounded
from game.cli.player_data import opened_store
from game.cli.streams import tell
from game.errors import FifthStreetError
from game.play.bot import Cast
from game.play.tracker import Tally
from game.records.filters import Filter
from game.records.store import Report, Store
from game.words import printable

NAMES_SHOWN = 5


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--against",
        choices=["bots", "people"],
        help="which hands to count (default: those against bots, if there are any)",
    )
    parser.add_argument("--player", metavar="NAME", help="anyone in the hands, in place of you")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace, cast: Cast) -> int:
    with opened_store() as store:
        chosen = _choose(store, args.against, args.player)
        report, names = store.statistics.report(chosen), store.statistics.names(chosen)
        others = not args.against and not chosen.real and store.history.count(Filter(True))
    against = "people" if chosen.real else "bots"
    if args.json:
        positions = {position: _as_json(tally) for position, tally in report.by_position.items()}
        whose = {"player": names[0] if names else None, "against": against}
        print(json.dumps({**_as_json(report.overall), **whose, "by_position": positions}))
    elif report.overall.hands:
        print(f"{printable(', '.join(names[:NAMES_SHOWN]))}, against {against}\n")
        _print_report(report)
    else:
        print(f"No hands against {against} yet. Play some, or add a file with the import command.")
    if others:
        tell("Imported hands are kept apart: see them with --against people.")
    return 0


def _choose(store: Store, against: str | None, player: str | None) -> Filter:
    if against:
        kinds = [Filter(real=against == "people")]
    else:
        # Someone asked for by name is most likely in an imported file.
        kinds = [Filter(real) for real in ((False, True) if player is None else (True, False))]
    if player is None:
        return next((kind for kind in kinds if store.statistics.names(kind)), kinds[0])
    known = [(name, kind) for kind in kinds for name, _ in store.statistics.players(kind.real)]
    alike = [(name, kind) for name, kind in known if name.casefold() == player.casefold()]
    if not alike:
        commonest = ", ".join(name for name, _ in known[:NAMES_SHOWN])
        hint = f"those with the most hands are {commonest}" if known else "it is empty"
        raise FifthStreetError(f"nobody called {player} is in the history: {hint}")
    name, kind = min(alike, key=lambda found: found[0] != player)
    return replace(kind, player=name)


def _as_json(tally: Tally) -> dict[str, object]:
    return {
        "hands": tally.hands,
        "bb_per_100": rounded(tally.bb_per_100),
        "ci95": rounded(tally.ci95),
        "adjusted_bb_per_100": rounded(tally.adjusted_per_100),
        "net_bb": rounded(tally.net_bb),
        **{key: rounded(getattr(tally, key).value or 0) for key in RATES},
        "counts": {key: getattr(tally, key) for key in RATES},
    }


def _print_report(report: Report) -> None:
    rows = [
        (
            name,
            f"{tally.hands:,}",
            f"{tally.bb_per_100:+z,.1f}",
            margin(tally.ci95),
            *(percent(getattr(tally, key)) for key in RATES),
        )
        for name, tally in {"All": report.overall, **report.by_position}.items()
    ]
    print_table([("", "Hands", "bb/100", "95%", *RATES.values()), *rows])
    overall = report.overall
    print(
        f"\nResult: {overall.net_bb:+z,.1f} big blinds;"
        f" {overall.adjusted_bb:+z,.1f} with each all-in counted at its equity."
    )
