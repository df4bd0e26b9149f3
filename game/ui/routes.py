"""The ways from the lobby to other scenes. Each is imported on first use, to start up quickly."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from game.play.config import GameConfig
from game.play.state import Game

if TYPE_CHECKING:
    from game.ui.shell.app import App


def start(app: App, config: GameConfig) -> None:
    from game.ui.table.scene import TableScene

    game = Game.begin(config, always_show=not app.services.settings.muck)
    app.home()
    app.push(TableScene(app, game))


def resume(app: App, key: str) -> None:
    from game.ui.table.resuming import ResumingScene

    app.push(ResumingScene(app, key))


def replay(app: App, path: Path) -> None:
    from game.ui.replayer.scene import open_file

    open_file(app, path)


def import_files(app: App, paths: list[Path]) -> None:

    importing.import_files(app, paths)


def guided(app: App) -> None:
    from game.ui.guided.scene import GuidedScene

    app.push(GuidedScene(app))


def custom_table(app: App) -> None:
    from game.ui.custom_table.scene import CustomTableScene

    app.push(CustomTableScene(app))


def history(app: App) -> None:
    from game.ui.history.scene import HistoryScene

    app.push(HistoryScene(app))


def statistics(app: App) -> None:
    from game.ui.statistics.scene import StatisticsScene

    app.push(StatisticsScene(app))


def drills(app: App) -> None:
    from game.ui.drills.menu import DrillsScene

    app.push(DrillsScene(app))


def opponents(app: App) -> None:
    from game.ui.opponents.scene import CastScene

    app.push(CastScene(app))


def challenge(app: App) -> None:
    from game.ui.challenge.menu import ChallengesScene

    app.push(ChallengesScene(app))


def settings(app: App) -> None:
    from game.ui.settings.scene import SettingsScene

    app.push(SettingsScene(app))
