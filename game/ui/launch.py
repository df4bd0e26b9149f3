"""Opens the window and runs the game until it is closed."""

import gc
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path

from game.coach.course import glossary
from game.play.background import Background, Lane
from game.play.bot import Cast
from game.play.config import GameConfig, seat_players
from game.play.job import Job
from game.records.store import Store
from game.ui import routes
from game.ui.kit.window import Window
from game.ui.lobby.scene import LobbyScene
from game.ui.shell.app import App
from game.ui.shell.services import Services, speak
from game.ui.shell.upgrading import show_upgrade


def launch(cast: Cast, *, config: GameConfig | None = None, replay: Path | None = None) -> int:
    """Starts in the lobby, at the table of `config`, or in the replayer."""
    with opened(cast) as app:
        if config:
            app.push(app.scene_for(routes.Play(_named(config, app.services.settings.name))))
        if replay:
            app.push(app.scene_for(routes.ReplayFile(replay)))
        app.tick(0)
        _warm_up(app.services)
        app.gamepad.connect()
        app.run()
    return 0


@contextmanager
def opened(cast: Cast) -> Iterator[App]:
    """The app in its lobby, not yet drawn."""
    with (
        closing(Window()) as window,
        closing(Services(cast, _open_store(window), Background())) as services,
        closing(App(window, services)) as app,
    ):
        speak(services.settings.language)
        services.welcome()
        app.push(LobbyScene(app))
        yield app


def _open_store(window: Window) -> Store:
    speak()  # The player's own choice is in the store, which may have news before it can be read.
    return Store(on_upgrade=partial(show_upgrade, window))


def _warm_up(services: Services) -> None:
    """Gets the sound, the table and the bots' process ready while the player looks at the lobby."""
    services.sounds.prepare()
    services.store.prepare()
    Job(services.background, Lane.FILES, glossary.meanings)
    Job(services.background, Lane.FILES, _load_table)
    Job(services.background, Lane.BOTS, partial(services.cast.seat, services.cast.characters()[0]))


def _load_table() -> None:
    import_module("game.ui.table.scene")
    gc.freeze()  # Or each full collection would go through every module, and drop three frames.


def _named(config: GameConfig, name: str) -> GameConfig:
    """The command line does not know the name that the player has chosen."""
    if config.human != 0:
        return config
    players = config.entrants or config.seats
    opponents = [seat.character for seat in players if seat.character]
    named = seat_players(name, opponents, [seat.stack for seat in players])
    return replace(config, seats=named[: len(config.seats)], entrants=named[: len(config.entrants)])
