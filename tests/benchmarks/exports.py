"""What pokerkit makes of our exports, on hands that the built-in bots really play.

python -m tests.benchmarks.exports SEED

Each kind of game is played at 2 to 10 seats in each limit, by characters of levels 1 to 3.
"""

import io
import sys
import tempfile
from collections import Counter, defaultdict
from contextlib import redirect_stderr, redirect_stdout
from itertools import product
from pathlib import Path
from random import Random

from bots.cast import Roster
from game.cli.app import run
from game.play.background import Inline
from game.play.config import GameConfig, seat_players
from game.play.sitting import Sitting
from game.play.state import Game
from game.records.formats.reading import read_hands
from game.records.formats.writing import PHH, POKERSTARS, write_file
from game.records.record import HandRecord
from game.rules.stakes import Limit, Stakes
from game.rules.tournament import Tournament
from tests.play.random_cast import play_hand
from tests.records.formats.played import pokerkit_stacks, stacks_by_name

CAST = Roster()
HANDS = 60
KINDS = ("arena", "cash", "tournament", "tournament with antes")


def arena(bots, limit, rng, path):
    options = f"--hands {HANDS} --limit {limit} --seed {rng.getrandbits(32)} --jobs 1".split()
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
        assert run(["arena", *(bot.name for bot in bots), *options, f"--export={path}"], CAST) == 0
    return [loaded.record for loaded in read_hands(path)]


def sitting(kind, bots, limit, rng):
    if kind == "cash":
        stakes, stack, tournament = Stakes(5, 10, limit), rng.choice([200, 1000]), None
    else:
        antes = rng.choice([(2, False), (20, True)]) if "antes" in kind else ()
        stakes, stack, tournament = Stakes(10, 20, limit, *antes), 1500, Tournament()
    seats = seat_players(None, bots, [stack] * len(bots))
    game = Game.begin(GameConfig(stakes, seats, tournament, seed=rng.getrandbits(32)))
    table = Sitting(game, CAST, Inline())
    while True:
        play_hand(table)
        yield HandRecord.of(table.game)
        if table.game.over or (kind == "cash" and table.game.number == HANDS):
            return
        table.deal_next()


def played(rng, path):
    """The records of each kind of game and limit."""
    records = defaultdict(list)
    characters = [character for character in CAST.characters() if character.level <= 3]
    for kind, limit, seats in product(KINDS, Limit, range(2, 11)):
        bots = rng.choices(characters, k=seats)
        records[kind, limit] += (
            arena(bots, limit, rng, path) if kind == "arena" else sitting(kind, bots, limit, rng)
        )
    return records


def outcome(record, format, path):
    write_file(path, [record], format)
    assert [loaded.record for loaded in read_hands(path)] == [record]
    hand = record.final()
    try:
        with redirect_stderr(io.StringIO()):
            (theirs,) = pokerkit_stacks(path, format)
    except ValueError:
        return "refused"
    ours = stacks_by_name(hand)
    gap = max(abs(theirs.get(name, ours[name]) - ours[name]) for name in ours)
    splits = sum(len(award.shares) - 1 for award in hand.awards)
    return "same" if not gap else "odd chips" if gap <= splits else "other stacks"


def main():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "hands.phhs")
        for (kind, limit), records in played(Random(int(sys.argv[1])), path).items():
            for format in (PHH, POKERSTARS):
                counts = Counter(outcome(record, format, path) for record in records)
                print(f"{kind}, {limit} limit, {format}: {dict(counts.most_common())}")


if __name__ == "__main__":
    main()
