"""Practice questions. The same seed asks the same question."""

from random import Random

from game.coach.drills.mistakes import mistake_question
from game.coach.drills.outs import outs_question
from game.coach.drills.preflop import opening_question, push_or_fold_question
from game.coach.drills.questions import Drill, Question
from game.coach.drills.showdown import showdown_question
from game.play.bot import Cast

__all__ = ["Drill", "Question", "mistake_question", "question"]


def question(drill: Drill, seed: int, cast: Cast) -> Question:
    """For any drill but the player's own mistakes, which come from their history."""
    rng = Random(f"{drill} {seed}")
    match drill:
        case Drill.SHOWDOWN:
            return showdown_question(rng)
        case Drill.OUTS:
            return outs_question(rng)
        case Drill.OPENING:
            return opening_question(rng, cast)
        case Drill.PUSH_FOLD:
            return push_or_fold_question(rng, cast)
    raise ValueError("a mistake is asked with `mistake_question`")
