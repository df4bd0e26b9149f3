"""The player's score in each drill, kept between visits."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from game.coach.drills import Drill
from game.ui.shell.remembered import Remembered


class Score(NamedTuple):
    asked: int = 0
    right: int = 0
    streak: int = 0
    best_streak: int = 0

    def after(self, *, right: bool) -> "Score":
        streak = self.streak + 1 if right else 0
        return Score(self.asked + 1, self.right + right, streak, max(self.best_streak, streak))


_Stored = tuple[int, ...]
_NEW = tuple(Score())


@dataclass(frozen=True)
class Scores(Remembered):
    KEY = "drills"

    showdown: _Stored = _NEW
    outs: _Stored = _NEW
    opening: _Stored = _NEW
    push_fold: _Stored = _NEW
    mistakes: _Stored = _NEW

    def of(self, drill: Drill) -> Score:
        return Score(*getattr(self, drill.name.lower()))

    def after(self, drill: Drill, *, right: bool) -> Self:
        return replace(self, **{drill.name.lower(): tuple(self.of(drill).after(right=right))})
