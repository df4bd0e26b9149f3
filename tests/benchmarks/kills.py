"""Kills the real game at random moments: python -m tests.benchmarks.kills [KILLS]

The victim is `main.py` with SDL's dummy drivers and random key presses. Some runs start a game
with `play`, and the others continue the game that was last killed.
"""

import os
import sys
import tempfile
from pathlib import Path
from random import Random

from game.records.store import Store
from tests.records.store.kills import Witness, report_saves

MOST_SAVES = 30
NEW_GAME_SHARE = 0.25


def victim(arguments):
    os.environ.update(
        SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1"
    )
    import pygame

    import main
    from game.ui import routes
    from game.ui.shell.app import App

    rng, tick = Random(), App.tick
    keys = [pygame.K_f, pygame.K_c, pygame.K_c, pygame.K_r, pygame.K_RETURN, pygame.K_w]
    resuming = arguments[0] != "play"

    def tick_with_keys(app, dt):
        if resuming and len(app.scenes) == 1:
            app.go(routes.Resume(arguments[0]))  # what the lobby's Continue does
        key = rng.choice(keys)
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=key, mod=0))
        tick(app, dt)

    App.tick = tick_with_keys
    report_saves()
    sys.argv[1:] = [] if resuming else arguments
    main.main()


def benchmark(kills, folder):
    # Each killed victim leaves semaphores, which Python clears up with a warning.
    os.environ["PYTHONWARNINGS"] = "ignore:resource_tracker"
    with Store(folder) as store:
        store.put("settings", {"speed": "instant", "guided": True})
    witness, game, resumed = Witness(folder), None, 0
    rng = witness.rng
    for number in range(1, kills + 1):
        # A tournament that is about to end would stop saving, and never be killed.
        if game and (game.finishes or rng.random() < NEW_GAME_SHARE):
            if not game.over:
                witness.cash_out(game.key)
            game = None
        table = f"--seats {rng.randint(2, 6)} --limit {rng.choice(['no', 'pot', 'fixed'])}"
        if rng.random() < NEW_GAME_SHARE:
            table = "--seats 9 --limit fixed --tournament"
        arguments = [game.key] if game else f"play --bots Dex {table}".split()
        resumed += bool(game)
        saves = rng.randint(1, MOST_SAVES)
        game = witness.kill(__spec__.name, ["victim", *arguments], saves, game and game.key)
        print(f"{number} of {kills}", end="\r", file=sys.stderr)
    print(
        f"{kills} kills, {witness.mid_save} of them during a save. {len(witness.games)} games,"
        f" {resumed} resumed to the same state, {len(witness.hands)} finished hands."
        " No hand and no chip was lost."
    )


if __name__ == "__main__":
    if sys.argv[1:2] == ["victim"]:
        victim(sys.argv[2:])
    else:
        with tempfile.TemporaryDirectory() as scratch:
            benchmark(int(sys.argv[1]) if sys.argv[1:] else 200, Path(scratch))
