"""A decision from the player's own history, asked again."""

from game.coach.drills.questions import Question
from game.coach.review import advice_at, judge_fairly
from game.play.bot import Cast
from game.records.record import HandRecord


def mistake_question(record: HandRecord, index: int, cast: Cast) -> Question:
    """Any choice that the review would grade as good is right."""
    advice = advice_at(record, index, cast)
    verdicts = [judge_fairly(advice, choice.action, cast) for choice in advice.choices]
    played = next(verdict for verdict in verdicts if verdict.action == record.actions[index])
    seat = advice.facts.view.seat
    return Question(
        "You have been here before. What is the best play?",
        record.before(index),
        seat,
        (seat,),
        tuple(choice.label for choice in advice.choices),
        tuple(at for at, v in enumerate(verdicts) if not v.grade.is_fault),
        f"{advice.sentence} Your choice at the table, "
        f"{played.label.lower()}, gave up {played.loss_bb:.1f} big blinds.",
    )
