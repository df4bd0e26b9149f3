"""Kills a process that is playing, and checks the store against what that process told us.

The victim writes each state to a pipe before it saves it, and a mark once the save is done.
Run as a module, this is a victim with no window, which plays at random.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random

from game.records.codec import read_game, write_game
from game.records.filters import Filter
from game.records.store import Store
from tests.records.store.games import begin, states

ROOT = Path(__file__).parents[3]
START = 10_000
SAVED = b"saved\n"


def report_saves():
    save = Store.save

    def reported(store, game):
        print(json.dumps(write_game(game)), flush=True)
        save(store, game)
        sys.stdout.buffer.write(SAVED)
        sys.stdout.flush()

    Store.save = reported


class Witness:
    """Remembers every game and finished hand that any victim is known to have saved."""

    def __init__(self, folder, seed=0):
        self.folder, self.rng = folder, Random(seed)
        self.games, self.hands = {}, {}
        self.mid_save = 0

    def kill(self, module, arguments, saves, resumes=None):
        """Kills the victim after it has begun `saves` saves: at once, or up to 50 ms later."""
        environment = {**os.environ, "FIFTH_STREET_HOME": str(self.folder)}
        command = [sys.executable, "-m", module, *arguments]
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=ROOT, env=environment) as victim:
            try:
                lines = [victim.stdout.readline() for _ in range(2 * saves - 1)]
                time.sleep(self.rng.choice([0.0005, 0.05]) * self.rng.random())
                assert victim.poll() is None, "the victim ended by itself"
            finally:
                victim.kill()
            lines += victim.stdout.readlines()
        lines = [line.replace(b"\r", b"") for line in lines if line.endswith(b"\n")]
        told = [read_game(json.loads(line)) for line in lines if line != SAVED]
        if resumes:
            assert told[0] == self.games[resumes], "the game did not resume as it was saved"
        key = told[-1].key
        self._check(told, cut_short=lines[-1] != SAVED)
        return self.games.get(key)

    def _check(self, told, cut_short):
        self.mid_save += cut_short
        with Store(self.folder) as store:
            kept = [*store.open_games(), *store.closed_games(limit=len(self.games) + 1)]
            stored = {saved.game.key: saved.game for saved in kept}
            # A save that was cut short has happened whole, or not at all.
            if cut_short and stored.get(told[-1].key) != told[-1]:
                told.pop()
            for game in told:
                self.games[game.key] = game
                if game.hand.finished and game.hand.holes[0]:
                    self.hands[game.key, str(game.number)] = game.hand.net(0)
            assert stored == self.games
            rows = store.history.page(Filter(), 0, len(self.hands) + 1)
            assert {(row.game_key, row.number): row.net for row in rows} == self.hands
            assert len(rows) == len(self.hands)
            assert store.take_notices() == []
            self._check_chips(store.bankroll())

    def _check_chips(self, bankroll):
        games = self.games.values()
        for game in games:
            at_table = sum(game.hand.stacks) + game.hand.round.pot
            if game.field:
                assert at_table == sum(game.field.stacks(game.field.tables[0]))
                entered = sum(seat.stack for seat in game.config.entrants)
                assert sum((game.field_after or game.field).chips) == entered
            else:
                assert at_table == sum(game.bought)
        won = sum(game.payout(0) - game.cost(0) for game in games if game.over)
        assert bankroll.chips + bankroll.in_play - bankroll.gifts == START + won

    def cash_out(self, key):
        with Store(self.folder) as store:
            store.cash_out(key)
            self.games[key] = store.closed_games(1)[0].game


if __name__ == "__main__":
    report_saves()
    with Store() as store:
        first = store.resume(sys.argv[1])[0] if sys.argv[1:] else begin(stack=20, seed=None)
        for state in states(first, hands=10**9):
            store.save(state)
