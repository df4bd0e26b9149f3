"""How far the player has come in the course."""

from dataclasses import dataclass, field, replace
from typing import Self

from game.coach.course.lessons import Lesson, lessons
from game.language import tr
from game.ui.shell.app import App
from game.ui.shell.remembered import Remembered
from game.ui.shell.services import Services


@dataclass(frozen=True)
class CourseProgress(Remembered):
    KEY = "course"

    done: list[str] = field(default_factory=list)
    places: dict[str, list[int]] = field(default_factory=dict)
    """In each lesson under way: the step, and then the size of each bet made so far."""
    skipped: bool = False

    @classmethod
    def of(cls, services: Services) -> Self:
        """The first release's guided hand is now the first lesson."""
        progress, first = services.recall(cls), lessons()[0].key
        if services.settings.guided and first not in progress.done:
            return replace(progress, done=[first, *progress.done])
        return progress

    @property
    def left(self) -> list[Lesson]:
        return [lesson for lesson in lessons() if lesson.key not in self.done]

    @property
    def next(self) -> Lesson | None:
        """One that is under way comes first."""
        return min(self.left, key=lambda lesson: lesson.key not in self.places, default=None)

    def at(self, lesson: Lesson, step: int, bets: list[int]) -> Self:
        places = {key: place for key, place in self.places.items() if key != lesson.key}
        if step < len(lesson.steps):
            return replace(self, places=places | {lesson.key: [step, *bets]})
        return replace(self, places=places, done=list(dict.fromkeys([*self.done, lesson.key])))


def skip_course(app: App) -> None:
    """Whoever needs no lessons wants neither "pot" explained nor the beginner's coach."""
    app.services.amend(CourseProgress, lambda progress: replace(progress, skipped=True))
    app.services.change_settings(explain=False, plain_coach=False)
    app.toast(tr("The lessons stay under Learn, in the lobby. F2 explains poker words."))
