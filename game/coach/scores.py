"""The player's score in each drill and exercise, kept between visits."""

from typing import NamedTuple

from game.coach.kept import keep_table, kept_table
from game.records.store import Store

KEY = "drills"


class Score(NamedTuple):
    asked: int = 0
    right: int = 0
    streak: int = 0
    best_streak: int = 0

    def after(self, *, right: bool) -> "Score":
        streak = self.streak + 1 if right else 0
        return Score(self.asked + 1, self.right + right, streak, max(self.best_streak, streak))


def scores(store: Store) -> dict[str, Score]:
    stored = kept_table(store, KEY, tuple[int, int, int, int])
    return {name: Score(*figures) for name, figures in stored.items()}


def count_answer(store: Store, name: str, *, right: bool) -> Score:
    kept = scores(store)
    kept[name] = kept.get(name, Score()).after(right=right)
    keep_table(store, KEY, kept)
    return kept[name]
