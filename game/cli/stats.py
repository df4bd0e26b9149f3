"""`stats`: the player's statistics."""

import argparse
import json
from dataclasses import replace

from game.cli import columns
from game.cli.columns import margin, percent, print_table, rounded
from game.cli.hand_filters import add_filters, narrowed
from game.cli.player_data import opened_store
from game.cli.streams import tell
from game.cli.whose_hands import NAMES_SHOWN, add_whose, any_hand, choose, find_name, kept_apart
from game.play.bot import Cast
from game.play.tracker import RATES, Tally
from game.records.filters import Filter
from game.records.stake_names import money
from game.records.store import Report, Store
from game.records.store.tournaments import TournamentRow, returns
from game.words import counted, printable

_MORE_RATES = {
    "rfi": "Open",
    "steal": "Steal",
    "fold_to_steal": "FoldSt",
    "four_bet": "4-bet",
    "check_raise": "ChkRs",
    "turn_bet": "Turn",
    "river_bet": "River",
    "wwsf": "WWSF",
}


def arguments(parser: argparse.ArgumentParser) -> None:
    add_whose(parser)
    parser.add_argument("--json", action="store_true", help="print JSON")
    add_filters(parser)


def run(args: argparse.Namespace, cast: Cast) -> int:
    with opened_store() as store:
        whole = choose(store, args)
        chosen = narrowed(whole, args)
        if args.opponent is not None:
            chosen = replace(chosen, opponent=find_name(store, [whole], args.opponent)[0])
        chosen = kept_apart(store, chosen, args)
        if not args.game and all(
            any_hand(store, replace(chosen, tournament=kind, seated=True)) for kind in (False, True)
        ):
            tell("Cash and tournament hands are counted together: part them with --game.")
        if args.json:
            print(json.dumps(_whole_json(store, chosen)))
        elif (report := store.statistics.report(chosen)).overall.hands:
            names = printable(", ".join(store.statistics.names(chosen)[:NAMES_SHOWN]))
            kind = {None: "", True: ", for real money", False: ", for play money"}
            print(f"{names}, against {_against(chosen)}{kind[chosen.real_money]}\n")
            _print_report(report)
            _print_tournaments(store.statistics.tournaments(chosen))
        elif any_hand(store, replace(whole, seated=True)):
            print("No hand passes these filters.")
        elif any_hand(store, whole):
            print("None of these hands is known to be yours. Give --player NAME.")
        else:
            advice = "Play some, or add a file with the import command."
            print(f"No hands against {_against(chosen)} yet. {advice}")
    return 0


def _against(chosen: Filter) -> str:
    return "people" if chosen.real else "bots"


def _whole_json(store: Store, chosen: Filter) -> dict[str, object]:
    statistics = store.statistics
    report, names = statistics.report(chosen), statistics.names(chosen)
    played = statistics.tournaments(chosen)
    return {
        **_as_json(report.overall),
        "player": names[0] if names else None,
        "names": names,
        "against": _against(chosen),
        "money": "real" if chosen.real_money else "play",
        "stakes": dict(statistics.stakes(replace(chosen, seated=True))),
        "by_position": {name: _as_json(tally) for name, tally in report.by_position.items()},
        "tournaments": [
            {**row._asdict(), "played_at": row.played_at and row.played_at.isoformat()}
            for row in played
        ],
        "returns": {
            currency: {name: rounded(getattr(sums, name)) for name in (*sums._fields[2:], "roi")}
            | {"played": sums.played, "paid": sums.paid}
            for currency, sums in returns(played).items()
        },
    }


def _as_json(tally: Tally) -> dict[str, object]:
    return {
        "hands": tally.hands,
        "bb_per_100": rounded(tally.bb_per_100),
        "ci95": rounded(tally.ci95),
        "adjusted_bb_per_100": rounded(tally.adjusted_per_100),
        "net_bb": rounded(tally.net_bb),
        "showdown_bb": rounded(tally.showdown_bb),
        "no_showdown_bb": rounded(tally.net_bb - tally.showdown_bb),
        **{key: rounded(tally.rate(key).value or 0) for key in RATES},
        "counts": {key: tally.rate(key) for key in RATES},
    }


def _print_report(report: Report) -> None:
    tallies, overall = {"All": report.overall, **report.by_position}, report.overall
    rows = [
        (
            name,
            f"{tally.hands:,}",
            f"{tally.bb_per_100:+z,.1f}" if tally.has_win_rate else "too few",
            margin(tally.ci95 if tally.has_win_rate else None),
            *(percent(tally.rate(key)) for key in columns.RATES),
        )
        for name, tally in tallies.items()
    ]
    print_table([("", "Hands", "bb/100", "95%", *columns.RATES.values()), *rows])
    print()
    more = [(name, *(percent(t.rate(key)) for key in _MORE_RATES)) for name, t in tallies.items()]
    print_table([("", *_MORE_RATES.values()), *more])
    print(
        f"\nResult: {overall.net_bb:+z,.1f} big blinds;"
        f" {overall.adjusted_bb:+z,.1f} with each all-in counted at its equity."
        f"\nWith a showdown: {overall.showdown_bb:+z,.1f};"
        f" without: {overall.net_bb - overall.showdown_bb:+z,.1f}."
    )


def _print_tournaments(played: list[TournamentRow]) -> None:
    for currency, sums in returns(played).items():
        roi = "" if sums.roi is None else f", a return of {sums.roi:+z.0%}"
        spent, won = (printable(money(amount, currency)) for amount in (sums.buy_ins, sums.prizes))
        print(
            f"{counted(sums.played, 'tournament')} finished, {sums.paid:,} in the money:"
            f" {won} won for {spent} in buy-ins{roi}."
        )
    if unpriced := sum(row.prize is not None and row.buy_in is None for row in played):
        print(f"{counted(unpriced, 'tournament')} finished with no buy-in on record.")
