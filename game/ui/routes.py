"""The ways to each screen. A route is a value, so that no feature imports another.

`app.go(History(real=True))` calls the route's `opener` with the app and the route's fields. The
opener is imported only then, which also keeps the start quick.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, dataclass_transform

from game.career.rooms import room_of
from game.play.config import GameConfig
from game.play.state import Game
from game.records.filters import Filter

if TYPE_CHECKING:  # It would load every file format before the lobby appears.
    from game.coach.training.scenario import Scenario
    from game.records.playlist import Playlist
    from game.records.record import HandRecord


@dataclass_transform(frozen_default=True)
class Route:
    opener: ClassVar[str]
    from_lobby: ClassVar[bool]
    """Every other screen closes first."""

    def __init_subclass__(cls, to: str, from_lobby: bool = False) -> None:
        cls.opener, cls.from_lobby = f"game.ui.{to}", from_lobby
        dataclass(eq=False, repr=False)(cls)  # Each method that it writes delays the start.


class Play(Route, to="table.scene:new_game", from_lobby=True):
    config: GameConfig


class Resume(Route, to="table.resuming:resume"):
    key: str


class Results(Route, to="results.scene:ResultsScene"):
    game: Game


class Review(Route, to="review.scene:ReviewScene"):
    key: str


class Career(Route, to="career.scene:CareerScene"): ...


class Trophies(Route, to="career.trophies:TrophiesScene"): ...


class Shop(Route, to="career.shop:ShopScene"): ...


class Seasons(Route, to="career.season:SeasonScene"): ...


class Course(Route, to="course.scene:CourseScene"): ...


class Lesson(Route, to="course.lesson:LessonScene"):
    key: str


class Glossary(Route, to="glossary.scene:GlossaryScene"):
    everything: bool = False


class Rankings(Route, to="rankings.scene:HandChartScene"): ...


class CustomTable(Route, to="custom_table.scene:CustomTableScene"): ...


class ManyTables(Route, to="many_tables.scene:ManyTablesScene"): ...


class Opponents(Route, to="opponents.scene:CastScene"): ...


class Challenges(Route, to="challenge.menu:ChallengesScene"): ...


class Challenge(Route, to="challenge.scene:ChallengeScene"):
    code: str


class History(Route, to="history.scene:HistoryScene"):
    real: bool | None = None
    game_key: str = ""
    chosen: Filter | None = None
    """In place of the two above."""
    order: str = "newest"


class ChooseFiles(Route, to="importing.chooser:ChooseFilesScene"): ...


class Import(Route, to="importing.scene:ImportScene"):
    paths: Sequence[Path]
    watch: bool = False
    """Goes on importing the one folder in `paths`, as hands are written to it."""


class Replay(Route, to="replayer.scene:ReplayerScene"):
    playlist: Playlist
    index: int = 0
    on_turn: Callable[[int], object] | None = None


class ReplayGame(Route, to="replayer.scene:open_game"):
    key: str
    back: int = 0
    """How many hands before the game's newest."""


class ReplayFile(Route, to="replayer.scene:open_file"):
    path: Path


class Statistics(Route, to="statistics.scene:StatisticsScene"): ...


class Progress(Route, to="progress.scene:ProgressScene"):
    rating: bool = False
    """Opens on the rating."""
    chosen: Filter | None = None


class Explorer(Route, to="explorer.scene:open_blank"): ...


class Charts(Route, to="explorer.scene:open_charts"): ...


class Explore(Route, to="explorer.scene:open_hand"):
    record: HandRecord
    at: int
    """How many actions into the hand."""
    seat: int
    in_big_blinds: bool = False
    """Whatever the settings say."""


class Study(Route, to="study.scene:StudyScene"): ...


class Spots(Route, to="trainer.menu:SpotsScene"): ...


class Train(Route, to="trainer.starting:train"):
    scenario: Scenario
    title: str = ""
    """With none, the spot is named by what it is."""


class Daily(Route, to="daily.scene:DailyScene"): ...


class DailySpots(Route, to="trainer.starting:play_day"):
    day: date
    title: str
    again: int | None = None
    """The number of a spot to see once more. With none, it goes on with those not yet played."""


class Drills(Route, to="drills.menu:DrillsScene"): ...


class Settings(Route, to="settings.scene:SettingsScene"): ...


class About(Route, to="about.scene:AboutScene"): ...


class BetPresets(Route, to="settings.bet_presets:BetPresetsScene"): ...


def career_of(config: GameConfig) -> Route:
    """The screen that a game of the career was begun from."""
    return Career() if room_of(config) else Seasons()


def after(game: Game) -> Route:
    """Where a table leads when the player leaves it. It holds for a continued game too."""
    # A host's match has two players, and the scene that follows tells its result.
    if game.config.tournament and not (game.config.room and game.config.field_size == 2):
        return Results(game)
    if game.config.room:
        return career_of(game.config)
    return Challenge(game.config.challenge) if game.config.challenge else Review(game.key)
