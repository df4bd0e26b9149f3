"""The ways from the lobby to other scenes. Each is imported on first use, to start up quickly."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from game.play.config import GameConfig
from game.play.state import Game

if TYPE_CHECKING:
    from game.ui.app import App


def start(app: App, config: GameConfig) -> None:
    from game.ui.scenes.table import TableScene

    game = Game.begin(config, always_show=not app.services.settings.muck)
    app.home()
    app.push(TableScene(app, game))


def resume(app: App, key: str) -> None:
    from game.ui.scenes.resuming import ResumingScene

    app.push(ResumingScene(app, key))


def replay(app: App, path: Path) -> None:
    from game.ui.scenes.replayer import open_file

    open_file(app, path)


def import_files(app: App, paths: list[Path]) -> None:
    from game.ui.scenes import importing

    importing.import_files(app, paths)


def guided(app: App) -> None:
    from game.ui.scenes.guided import GuidedScene

    app.push(GuidedScene(app))


def custom_table(app: App) -> None:
    from game.ui.scenes.custom_table import CustomTableScene

    app.push(CustomTableScene(app))


def history(app: App) -> None:
    from game.ui.scenes.history import HistoryScene

    app.push(HistoryScene(app))


def statistics(app: App) -> None:
    from game.ui.scenes.statistics import StatisticsScene

    app.push(StatisticsScene(app))


def drills(app: App) -> None:
    from game.ui.scenes.drills import DrillsScene

    app.push(DrillsScene(app))


def opponents(app: App) -> None:
    from game.ui.scenes.cast import CastScene

    app.push(CastScene(app))


def challenge(app: App) -> None:
    from game.ui.scenes.challenges import ChallengesScene

    app.push(ChallengesScene(app))


def settings(app: App) -> None:
    from game.ui.scenes.settings import SettingsScene

    app.push(SettingsScene(app))
