"""A decision from the player's own history, asked again."""

from game.coach.drills.questions import Question
from game.coach.review import advice_at, judge
from game.coach.wording import label, sentence
from game.play.bot import Cast
from game.records.formats.amounts import written
from game.records.record import HandRecord


def mistake_question(record: HandRecord, index: int, cast: Cast) -> Question:
    """Any choice that the review would grade as good is right."""
    advice = advice_at(record, index, cast)
    verdicts = [judge(advice, choice.action) for choice in advice.choices]
    played, seat = judge(advice, record.actions[index]), advice.view.seat

    def units(chips: int) -> str:
        return written(chips, record.scale)

    return Question(
        "You have been here before. What is the best play?",
        record.before(index),
        seat,
        (seat,),
        tuple(label(choice.move, units) for choice in advice.choices),
        tuple(at for at, v in enumerate(verdicts) if not v.grade.is_fault),
        f"{label(advice.best.move, units)}. {sentence(advice.best.reason)} Your choice at the "
        f"table, {label(played.move, units).lower()}, gave up {played.loss_bb:.1f} big blinds.",
    )
