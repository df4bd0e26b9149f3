"""The betting so far, a line a street."""

from collections.abc import Callable, Sequence
from functools import partial

from game.language import marked, tr
from game.rules.actions import PREFLOP, Kind, Street
from game.rules.events import Acted
from game.rules.hand import Hand
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Rect, reused
from game.ui.shared.amounts import Amounts
from game.ui.shared.spelling import STREET_NAMES, sentence_case

_THEY = {
    Kind.FOLD: marked("{who} folds"),
    Kind.CHECK: marked("{who} checks"),
    Kind.CALL: marked("{who} calls"),
    Kind.BET: marked("{who} bets {amount}"),
    Kind.RAISE: marked("{who} raises to {amount}"),
}
_YOU = {
    Kind.FOLD: marked("you fold"),
    Kind.CHECK: marked("you check"),
    Kind.CALL: marked("you call"),
    Kind.BET: marked("you bet {amount}"),
    Kind.RAISE: marked("you raise to {amount}"),
}
_BRIEF = marked("{who} {amount}"), marked("you {amount}")
_LIMP = marked("{who} limps"), marked("you limp")
_SHOVE = marked("{who} is all in for {amount}"), marked("you are all in for {amount}")
_SMALLEST = 11
"""A line that needs smaller type than this is told in fewer words."""


@reused
def draw_story(canvas: Canvas, rect: Rect, hand: Hand, you: int, amounts: Amounts) -> None:
    canvas.box(rect, theme.translucent(theme.PANEL, 0.8), theme.RADIUS, border=theme.LINE)
    inside = rect.inflate(-24, -12)
    room = inside.width - 52
    # Those who folded at their first turn are no part of it.
    entered = {acted.seat for acted in hand.history if acted.kind is not Kind.FOLD}
    for row, street in enumerate(Street):
        y, now = inside.top + (row + 0.5) * inside.height / len(Street), street is hand.street
        acts = [a for a in hand.history if a.street is street and a.seat in entered]
        tellings = _tellings(acts, you, hand.setup.position_name, amounts.figure)
        fitting = (each for each in tellings if canvas.measure(each, _SMALLEST) <= room)
        text = next(fitting, tellings[-1])
        if now and not text and not hand.finished:
            text = tr("Folded to you") if street is PREFLOP and hand.history else tr("You to act")
        tint = theme.GOLD if now else theme.MUTED if text else theme.CONTROL
        canvas.text(tr(STREET_NAMES[street]), (inside.left, y), 12, tint, theme.SEMIBOLD)
        ink = theme.INK if now else theme.MUTED
        canvas.text(text, (inside.left + 52, y), 13, ink, width=room, shrink=0.7)


def _tellings(
    acts: Sequence[Acted], you: int, who: Callable[[int], str], figure: Callable[[int], str]
) -> list[str]:
    """The longest first. The short ones omit the checks before a bet, which the seats imply."""
    tell = partial(_betting, you=you, who=who, figure=figure)
    bet = any(acted.aggressive for acted in acts)
    unchecked = [acted for acted in acts if not (bet and acted.kind is Kind.CHECK)]
    return [tell(told, brief=brief) for told in (acts, unchecked) for brief in (False, True)]


def _betting(
    acts: Sequence[Acted],
    you: int,
    who: Callable[[int], str],
    figure: Callable[[int], str],
    *,
    brief: bool,
) -> str:
    """One street, such as "BTN raises to 2.2, you call". In `brief`, bets have no verb."""
    parts, raised = [], False
    for acted in acts:
        theirs, yours = _THEY[acted.kind], _YOU[acted.kind]
        if acted.aggressive and brief:
            theirs, yours = _BRIEF
        elif acted.aggressive and acted.all_in:
            theirs, yours = _SHOVE
        elif acted.kind is Kind.CALL and acted.street is PREFLOP and not raised:
            theirs, yours = _LIMP
        raised |= acted.aggressive
        pattern = yours if acted.seat == you else theirs
        parts.append(tr(pattern, who=who(acted.seat), amount=figure(acted.amount)))
    return sentence_case(", ".join(parts))
