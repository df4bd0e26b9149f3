"""Plays the real app by its keys, and reports what it saw, so that a build can be judged."""

import os
import time
from collections.abc import Callable, Sequence

import pygame

from game.errors import FifthStreetError
from game.play.background import Lane
from game.play.bot import Cast, Character
from game.play.config import GameConfig, seat_players
from game.play.state import Game
from game.rules.stakes import Stakes
from game.ui import routes
from game.ui.launch import opened
from game.ui.shell.app import FRAME_RATE, LONGEST_STEP, App
from game.ui.table.resuming import ResumingScene
from game.ui.table.scene import TableScene

PATIENCE_SECONDS = 240
_STACK = 1000
_SCREENS = (
    *(
        routes.Course(),
        routes.Career(),
        routes.Trophies(),
        routes.Shop(),
        routes.Seasons(),
        routes.Lesson("position"),
        routes.CustomTable(),
        routes.Opponents(),
        routes.Challenges(),
    ),
    *(routes.History(), routes.Statistics(), routes.Drills(), routes.Settings()),
)


def fly(cast: Cast, opponents: Sequence[Character], hands: int) -> dict[str, object]:
    """Continues the saved game or starts one, and quits on its turn, `hands` hands later."""
    with opened(cast) as app:
        services = app.services
        services.change_settings(speed="instant", coach=True, wait=False)
        app.tick(0)
        table = _sit_down(app, opponents)
        director, first = table.director, table.director.game
        last = first.number + hands
        _play_until(app, table, lambda: bool(director.game.number >= last and director.asking))
        report = {
            "first": _position(first),
            "last": _position(director.game),
            "sound": services.sounds.available,
            "saving": services.store.saving,
            # A lane whose process cannot start turns into a thread without a word.
            "workers": all(
                services.background.submit(lane, os.getpid).result() != os.getpid()
                for lane in (Lane.BOTS, Lane.COACH)
            ),
        }
        for screen in _SCREENS:
            app.home()
            app.go(screen)
            app.tick(0)
    return report


def _sit_down(app: App, opponents: Sequence[Character]) -> TableScene:
    if saved := app.services.store.open_games():
        app.go(routes.Resume(saved[0].game.key))
        while isinstance(app.scene, ResumingScene):
            app.tick(0)
            time.sleep(1 / FRAME_RATE)
    else:
        seats = seat_players(app.services.settings.name, opponents, [_STACK] * (len(opponents) + 1))
        app.go(routes.Play(GameConfig(Stakes(5, 10), seats)))
    if not isinstance(app.scene, TableScene):
        raise FifthStreetError("The table did not open.")
    return app.scene


def _play_until(app: App, table: TableScene, done: Callable[[], bool]) -> None:
    """Checks or calls every time, and buys in again when the chips run out."""
    deadline, clock = time.monotonic() + PATIENCE_SECONDS, pygame.Clock()
    while not done():
        if time.monotonic() > deadline:
            raise FifthStreetError(f"The table stalled in hand {table.director.game.number}.")
        if table.director.asking or table.director.broke:
            key = pygame.K_c if table.director.asking else pygame.K_RETURN
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(pygame.Event(kind, key=key, mod=0))
        app.tick(LONGEST_STEP)
        clock.tick(FRAME_RATE)


def _position(game: Game) -> dict[str, object]:
    hand = game.hand
    return {
        "hand": game.number,
        "actions": len(hand.history),
        "holes": hand.holes,
        "stacks": hand.stacks,
    }
