"""Opens the trainer's table for each thing that can be trained."""

from datetime import date
from functools import partial

from game.coach.training.entries import nearest_possible
from game.coach.training.exercises import Exercise, exercise_of
from game.coach.training.programmes import OwnMistakes, Practice, Revision, TodaysTen
from game.coach.training.scenario import Scenario
from game.language import tr
from game.ui.shared.setup.opponents import Opponents
from game.ui.shell.app import App
from game.ui.table.top_bar import Link
from game.ui.trainer.builder import BuilderScene
from game.ui.trainer.scene import TrainerScene
from game.ui.trainer.spelling import title_of


def train(app: App, scenario: Scenario, title: str) -> TrainerScene:
    """For a spot that comes from a hand or a leak, and so may be one that is never dealt."""
    return practise_spot(app, nearest_possible(scenario), title)


def practise_spot(app: App, scenario: Scenario, title: str) -> TrainerScene:
    return practise(app, exercise_of(scenario, title or title_of(scenario)))


def practise(app: App, exercise: Exercise) -> TrainerScene:
    def change() -> None:
        app.replace(build(app, exercise.scenarios[0], exercise.title))

    programme = Practice(
        app.services.store, app.services.cast, exercise, Opponents(app.services).extras
    )
    return TrainerScene(
        app, programme, exercise.title, links=[Link(tr("Change spot"), "edit", "s", change)]
    )


def build(app: App, scenario: Scenario, title: str = "") -> BuilderScene:
    return BuilderScene(app, scenario, partial(practise_spot, app), title)


def revise(app: App) -> TrainerScene:
    programme = Revision(app.services.store, app.services.cast)
    return TrainerScene(
        app,
        programme,
        tr("Missed spots"),
        when_empty=(tr("No missed spots"), tr("A spot that you miss in the trainer waits here.")),
    )


def put_right(app: App) -> TrainerScene:
    programme = OwnMistakes(app.services.store, app.services.cast)
    return TrainerScene(
        app,
        programme,
        tr("Your own mistakes"),
        when_empty=(
            tr("No mistakes to put right"),
            tr("When the coach finds one in your play, it waits here."),
        ),
    )


def play_day(app: App, day: date, title: str, again: int | None) -> TrainerScene:
    return TrainerScene(app, TodaysTen(app.services.store, app.services.cast, day, again), title)
