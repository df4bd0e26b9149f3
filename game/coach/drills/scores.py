"""The player's score in each drill and exercise, kept between visits."""

from typing import NamedTuple

from game.records.store import Shelf, Store


class Score(NamedTuple):
    asked: int = 0
    right: int = 0
    streak: int = 0
    best_streak: int = 0

    def after(self, *, right: bool) -> "Score":
        streak = self.streak + 1 if right else 0
        return Score(self.asked + 1, self.right + right, streak, max(self.best_streak, streak))


_SCORES = Shelf("drills", tuple[int, int, int, int])


def scores(store: Store) -> dict[str, Score]:
    return {name: Score(*figures) for name, figures in _SCORES.read(store).items()}


def count_answer(store: Store, name: str, *, right: bool) -> Score:
    kept = _SCORES.change(
        store, lambda old: old | {name: Score(*old.get(name, ())).after(right=right)}
    )
    return Score(*kept[name])
