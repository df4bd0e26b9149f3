"""What the coach says of a move that has been made."""

from game.coach.advice.choices import Move
from game.coach.advice.scale import Grade
from game.coach.advice.wording import Units, label, sentence
from game.coach.grades.review import Verdict
from game.language import marked, tr
from game.rules.actions import Kind

_BETTER = {
    Kind.FOLD: marked("Better to fold."),
    Kind.CHECK: marked("Better to check."),
    Kind.CALL: marked("Better to call {amount}."),
    Kind.BET: marked("Better to bet {amount}."),
    Kind.RAISE: marked("Better to raise to {amount}."),
}


def verdict_sentence(verdict: Verdict, units: Units) -> str:
    move, best, why = verdict.move, verdict.best, sentence(verdict.reason)
    if verdict.exploited and move == best:
        parts = [why, tr("Against a sound player it would be a fault.")]
    elif move == best:
        parts = [why]
    elif verdict.left_bb:
        sound = "" if verdict.grade.is_fault else tr("This is sound, but their habits offer more.")
        left = tr("You left {loss:,.1f} BB on the table.", loss=verdict.left_bb)
        parts = [sound, _better(best, units), why, left]
    elif verdict.by_habit:
        close = tr(
            "Against these habits it costs little. The coach’s choice: {move}.",
            move=label(best, units),
        )
        parts = [close, why]
    elif verdict.grade is Grade.GOOD and verdict.regular:
        parts = [why, tr("Just as sound: {move}.", move=label(best, units))]
    elif verdict.grade is Grade.GOOD:
        parts = [_rarity(verdict), _better(best, units), why]
    else:
        size = tr("Too large.") if move.amount > best.amount else tr("Too small.")
        parts = [size if move.kind is best.kind else "", _better(best, units), why]
    return " ".join(filter(None, parts))


def _better(move: Move, units: Units) -> str:
    text = marked("Better to go all in for {amount}.") if move.all_in else _BETTER[move.kind]
    return tr(text, amount=units(move.amount))


def _rarity(verdict: Verdict) -> str:
    """A move can be worth nearly as much as the best, and still be no part of sound play."""
    if share := round(verdict.frequency, 2):
        return tr(
            "This costs little, but sound play does it only {share:.0%} of the time.", share=share
        )
    if verdict.move.kind is verdict.best.kind:
        return tr("This costs little, but sound play never picks this size here.")
    return tr("This costs little, but sound play never does it here.")
