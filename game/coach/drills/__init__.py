"""Practice questions and scores. The same seed asks the same question."""

from random import Random

from game.coach.drills.outs import outs_question
from game.coach.drills.questions import Drill, Question
from game.coach.drills.showdown import showdown_question

__all__ = ["Drill", "Question", "question"]


def question(drill: Drill, seed: int) -> Question:
    rng = Random(f"{drill} {seed}")
    return showdown_question(rng) if drill is Drill.SHOWDOWN else outs_question(rng)
