"""What the coach says of a move that has been made."""

from game.coach.advice.exploits import Exploit
from game.coach.advice.scale import Grade
from game.coach.advice.wording import Units, exploit_sentence, sentence, verb
from game.coach.grades.review import Verdict


def exploit_remark(verdict: Verdict, exploit: Exploit, units: Units) -> str:
    """What the best exploit adds to the verdict on a move that has been made."""
    rival = exploit.reason.rival or "these players"
    if exploit.move != verdict.move:
        better = f"Better still: {verb(exploit.move, units)}."
        return better if verdict.exploited else exploit_sentence(exploit, units)
    if verdict.exploited:
        return ""
    return f"Against {rival}, yours is the best move. {sentence(exploit.reason)}"


def verdict_sentence(verdict: Verdict, units: Units) -> str:
    move, best, why = verdict.move, verdict.best, sentence(verdict.reason)
    if verdict.exploited:
        rival = verdict.reason.rival or "these players"
        return f"Sound play would {verb(best, units)}, but this is better against {rival}. {why}"
    if verdict.grade is Grade.GOOD and not verdict.regular:
        text = f"{_rarity(verdict)}, though it costs little. Best is to {verb(best, units)}. {why}"
    elif verdict.grade is Grade.BEST or (verdict.grade is Grade.GOOD and move.kind is best.kind):
        text = why
    elif verdict.grade is Grade.GOOD and verdict.regular:
        text = f"{why} It is just as sound to {verb(best, units)}."
    elif verdict.grade is Grade.GOOD:
        text = f"This costs little, but sound play is to {verb(best, units)}. {why}"
    elif move.kind is not best.kind:
        text = f"Better to {verb(best, units)}. {why}"
    elif move.amount > best.amount:
        text = f"Too large: better to {verb(best, units)}. {why}"
    else:
        text = f"Too small: better to {verb(best, units)}. {why}"
    return text


def _rarity(verdict: Verdict) -> str:
    """A move can be worth nearly as much as the best, and still be no part of sound play."""
    does = "picks this size" if verdict.move.kind is verdict.best.kind else "does this"
    if share := round(verdict.frequency, 2):
        return f"Sound play {does} only {share:.0%} of the time"
    return f"Sound play never {does} here"
