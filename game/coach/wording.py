"""The coach's sentences. They are made when shown, with amounts in the reader's units."""

from collections.abc import Callable

from game.coach.choices import Move
from game.coach.exploits import Exploit
from game.coach.grades import Grade
from game.coach.reasons import Reason
from game.coach.review import Verdict
from game.coach.sentences import PLACES, REASONS
from game.odds.draws import draw_names
from game.rules.cards import Card
from game.rules.describe import holding_name, move_name

Units = Callable[[int], str]
"""Words an amount of chips."""


def place_name(position: str) -> str:
    return PLACES.get(position, "in early position")


def label(move: Move, units: Units) -> str:
    return move_name(move.kind, units(move.amount), all_in=move.all_in)


def sentence(reason: Reason) -> str:
    cards = tuple(map(Card, reason.cards))
    hole, board = cards[:2], cards[2:]
    names = draw_names(hole, board) if board else ()
    return REASONS[reason.why].format(
        equity=f"{reason.equity:.0%}",
        price=f"{reason.price:.0%}",
        folds=f"{reason.folds:.0%}",
        called=f"{reason.called:.0%}",
        only_equity=_only(reason.equity),
        only_called=_only(reason.called),
        range_share=f"{reason.range_share:.0%}",
        # Sound play is worked out against sound opponents, so only a habit is put to a name.
        their_range="a sound range" if reason.rival else "sound ranges",
        rival="a sound player" if reason.rival else "everyone",
        # With several opponents, the equity when called is that against one of them.
        callers="the hands that go on" if reason.rival else "a single caller",
        name=reason.rival or "everyone",
        hand=holding_name(hole, ()).lower(),
        draw=" and ".join(name for name in names if not name.startswith("backdoor")),
        place=place_name(reason.position),
        behind=reason.behind,
    )


def exploit_sentence(exploit: Exploit, units: Units) -> str:
    rival = exploit.reason.rival or "these players"
    return f"Against {rival}: {_verb(exploit.move, units)}. {sentence(exploit.reason)}"


def exploit_remark(verdict: Verdict, exploit: Exploit, units: Units) -> str:
    """What the best exploit adds to the verdict on a move that has been made."""
    rival = exploit.reason.rival or "these players"
    if exploit.move != verdict.move:
        better = f"Better still: {_verb(exploit.move, units)}."
        return better if verdict.exploited else exploit_sentence(exploit, units)
    if verdict.exploited:
        return ""
    return f"Against {rival}, yours is the best move. {sentence(exploit.reason)}"


def verdict_sentence(verdict: Verdict, units: Units) -> str:
    move, best, why = verdict.move, verdict.best, sentence(verdict.reason)
    if verdict.exploited:
        rival = verdict.reason.rival or "these players"
        return f"Sound play would {_verb(best, units)}, but this is better against {rival}. {why}"
    if verdict.grade is Grade.GOOD and not verdict.regular:
        text = f"{_rarity(verdict)}, though it costs little. Best is to {_verb(best, units)}. {why}"
    elif verdict.grade is Grade.BEST or (verdict.grade is Grade.GOOD and move.kind is best.kind):
        text = why
    elif verdict.grade is Grade.GOOD and verdict.regular:
        text = f"{why} It is just as sound to {_verb(best, units)}."
    elif verdict.grade is Grade.GOOD:
        text = f"This costs little, but sound play is to {_verb(best, units)}. {why}"
    elif move.kind is not best.kind:
        text = f"Better to {_verb(best, units)}. {why}"
    elif move.amount > best.amount:
        text = f"Too large: better to {_verb(best, units)}. {why}"
    else:
        text = f"Too small: better to {_verb(best, units)}. {why}"
    return text


def _rarity(verdict: Verdict) -> str:
    """A move can be worth nearly as much as the best, and still be no part of sound play."""
    does = "picks this size" if verdict.move.kind is verdict.best.kind else "does this"
    if share := round(verdict.frequency, 2):
        return f"Sound play {does} only {share:.0%} of the time"
    return f"Sound play never {does} here"


def _only(share: float) -> str:
    return f"only {share:.0%}" if round(share, 2) else "next to nothing"


def _verb(move: Move, units: Units) -> str:
    if move.all_in:
        return f"go all in for {units(move.amount)}"
    text = label(move, units)
    return text[0].lower() + text[1:]
