"""Opens the window and runs the game until it is closed."""

import gc
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path

from game.coach import glossary
from game.play.background import Background, Lane
from game.play.bot import Cast
from game.play.config import GameConfig, seat_players
from game.play.job import Job
from game.records.store import Store
from game.ui import routes
from game.ui.kit.window import Window
from game.ui.lobby.scene import LobbyScene
from game.ui.shell.app import App
from game.ui.shell.services import Services


def launch(cast: Cast, *, config: GameConfig | None = None, replay: Path | None = None) -> int:
    """Starts in the lobby, at the table of `config`, or in the replayer."""
    with opened(cast) as app:
        if config:
            app.push(app.scene_for(routes.Play(_named(config, app.services.settings.name))))
        if replay:
            app.push(app.scene_for(routes.ReplayFile(replay)))
        app.tick(0)
        _warm_up(app.services)
        app.run()
    return 0


@contextmanager
def opened(cast: Cast) -> Iterator[App]:
    """The app in its lobby, not yet drawn."""
    with (
        closing(Services(cast, Store(), Background())) as services,
        closing(Window()) as window,
        closing(App(window, services)) as app,
    ):
        services.welcome()
        app.push(LobbyScene(app))
        yield app


def _warm_up(services: Services) -> None:
    """Gets the sound, the table and the bots' process ready while the player looks at the lobby."""
    services.sounds.prepare()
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
    opponents = [character for character in config.characters if character]
    return replace(config, seats=seat_players(name, opponents, config.stacks))
