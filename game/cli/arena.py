"""`arena`: bots against each other, with no window."""

import argparse
import json
import secrets
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.cli.columns import RATES, margin, percent, print_table, rounded
from game.cli.named_bots import find_bots
from game.cli.progress import Progress
from game.coach.advice.follower import COACH, WithCoach
from game.errors import UsageError
from game.play.arena import Match, Run, Standing, play_runs, run_match, totals
from game.play.arena.match import STAKES
from game.play.bot import Cast, Character
from game.play.config import LIMIT_NAMES, seat_players
from game.play.workers import cores
from game.rules.seating import TABLE_SIZES
from game.rules.stakes import Limit
from game.words import counted

DEFAULT_HANDS = 2000
_RATES = ("vpip", "pfr", "three_bet", "aggression", "wtsd")


def arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("bots", nargs="+", metavar="BOT", help="2 to 10 names, Coach or plug-ins; any may repeat")
    add("--hands", type=int, metavar="N", help=f"default {DEFAULT_HANDS}")
    add("--entrants", type=int, metavar="N", help="play one tournament of 18 to 540 instead")
    add("--seats", type=int, choices=TABLE_SIZES, help="of that tournament's tables (default 9)")
    add("--seed", type=int, metavar="N", help="repeat the same cards and choices")
    add("--limit", choices=[limit.value for limit in Limit], default="no")
    add("--stack", type=float, default=100, metavar="BB", help="in big blinds (default 100)")
    add("--jobs", type=int, metavar="N", help="processes to play in (default: one a core)")
    add("--export", type=Path, metavar="FILE", help="write the hands: PHH, unless .txt or .ohh")
    add("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace, cast: Cast) -> int:
    jobs = cores() if args.jobs is None else args.jobs
    if jobs < 1:
        raise UsageError(f"--jobs is 1 or more, not {jobs}")
    seed = secrets.randbits(32) if args.seed is None else args.seed
    characters = find_bots(cast, args.bots, [COACH])
    if args.entrants is not None:
        from game.cli import arena_field

        return arena_field.run(args, cast, characters, seed, jobs)
    if args.seats:
        raise UsageError("--seats goes with --entrants; a match has a seat for each bot")
    seats = seat_players(None, characters, [0] * len(characters))
    seating = WithCoach(cast, {seat.name: seat.character for seat in seats})
    match = Match(
        [partial(seating.seat, character) for character in characters],
        DEFAULT_HANDS if args.hands is None else args.hands,
        seed,
        replace(STAKES, limit=Limit(args.limit)),
        args.stack,
        names=[seat.name for seat in seats],
    )
    with Progress("Playing", match.hands) as progress:
        if args.export:
            runs = play_runs(match, jobs, progress.add, keep_hands=True)
            standings = _export(args.export, runs, characters)
        else:
            standings = run_match(match, jobs, progress.add)

    for name, standing in zip(match.names, standings, strict=True):
        for fault in standing.first_faults:
            print(f"{name}: {fault}", file=sys.stderr)
    if args.json:
        bots = [_as_json(c.name, s) for c, s in zip(characters, standings, strict=True)]
        print(json.dumps({"hands": match.hands, "seed": match.seed, "bots": bots}))
    else:
        _print_ranking(match, standings)
    return 0


def _export(path: Path, runs: Iterable[Run], characters: Sequence[Character]) -> list[Standing]:
    from game.records.formats.writing import write_file
    from game.records.record import HandRecord

    standings = []
    # So that a review reads each bot as who it is. A plug-in is a stranger to the coach.
    known = tuple(None if who.plugin or who == COACH else who for who in characters)

    def records() -> Iterator[HandRecord]:
        number = 0
        for played in runs:
            standings.append(played.standings)
            for hand in played.hands:
                number += 1
                # If imported, they must stay apart from the player's own hands against bots.
                yield HandRecord(*hand, real=True, number=str(number), characters=known)

    write_file(path, records())
    return totals(standings)


def _as_json(name: str, standing: Standing) -> dict[str, object]:
    return {
        "name": name,
        "bb_per_100": rounded(standing.bb_per_100),
        "ci95": rounded(standing.ci95),
        **{key: rounded(standing.tally.rate(key).value or 0) for key in _RATES},
        "faults": standing.faults,
    }


def _print_ranking(match: Match, standings: Sequence[Standing]) -> None:
    limit = LIMIT_NAMES[match.stakes.limit].lower()
    hands = counted(match.hands, "hand")
    print(f"{hands}, {limit}, {match.stack:g} big blinds deep, seed {match.seed}\n")
    ranked = sorted(zip(match.names, standings, strict=True), key=lambda row: -row[1].bb_per_100)
    rows = [
        (
            str(rank),
            name,
            f"{standing.bb_per_100:+z,.1f}",
            margin(standing.ci95),
            *(percent(standing.tally.rate(key)) for key in _RATES),
            str(standing.faults),
        )
        for rank, (name, standing) in enumerate(ranked, 1)
    ]
    headings = ("", "Bot", "bb/100", "95%", *(RATES[key] for key in _RATES), "Faults")
    print_table([headings, *rows], left=(1,))
