"""The card under the replayer's table, which says what to make of the present position."""

from collections.abc import Callable
from functools import partial

from game.coach.grades.review import Verdict
from game.coach.grades.wording import verdict_sentence
from game.language import labelled, marked, tr
from game.rules.events import Acted
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button
from game.ui.replayer.move_list import move_text
from game.ui.replayer.viewer import Viewer
from game.ui.shared.marks import MARKS, cost_text, gain_color, grade_disc, grade_label
from game.ui.shared.player import of_player, shown_name
from game.ui.shared.spelling import STREET_NAMES, dotted

_WINS = marked("You win {amount}"), marked("{name} wins {amount}")
_LOSES = marked("You lose {amount}"), marked("{name} loses {amount}")
_BREAKS_EVEN = marked("You break even"), marked("{name} breaks even")

_KEYS = marked("← and → step through the hand, ↑ and ↓ by street. D goes to your next decision.")


def draw_remarks(canvas: Ui, rect: Rect, viewer: Viewer, on_train: Callable[[int], object]) -> None:
    """`on_train` takes the index of a graded decision."""
    replay = viewer.replay
    verdict = replay.verdict(replay.decision)
    border = theme.mix(MARKS[verdict.grade].color, theme.PANEL, 0.45) if verdict else theme.LINE
    canvas.box(rect, theme.PANEL, theme.RADIUS, border=border)
    head = Rect(rect.left + 16, rect.top + 8, rect.width - 32, 28)
    if verdict:
        place, train = Rect(head.right - 104, head.top, 112, 26), partial(on_train, verdict.index)
        button(canvas, place, tr("Train this  T"), train, size=13, shortcut="t", name="Train this")
        _draw_verdict(canvas, Rect(head.topleft, (head.width - 116, head.height)), verdict, viewer)
        text = verdict_sentence(verdict, viewer.view.amounts.in_prose)
    elif replay.position == replay.end and viewer.view.idle:
        text = _draw_result(canvas, head, viewer)
    else:
        title, text = _news(viewer)
        canvas.text(title, head.midleft, 15, weight=theme.SEMIBOLD, width=head.width)
    body = Rect(head.left, head.bottom - 2, head.width, rect.bottom - head.bottom)
    size = 14 if canvas.paragraph_height(text, body.width, 14) <= body.height else 12
    canvas.paragraph(text, body, size, theme.INK if verdict else theme.MUTED)


def _draw_verdict(canvas: Canvas, head: Rect, verdict: Verdict, viewer: Viewer) -> None:
    left = grade_label(canvas, verdict.grade, head.midleft, 15) + 12
    color = MARKS[verdict.grade].color
    right = canvas.text(
        cost_text(verdict), head.midright, 15, color, theme.BOLD, align="right"
    ).left
    move = move_text(viewer.replay.moves[verdict.index], viewer.view.amounts)
    basis = tr("graded in chips") if viewer.replay.record.graded_in_chips else ""
    text, at = dotted(move, tr(STREET_NAMES[verdict.street]), basis), (left, head.centery)
    canvas.text(text, at, 15, weight=theme.SEMIBOLD, width=right - left - 12, shrink=0.8)


def _draw_result(canvas: Canvas, head: Rect, viewer: Viewer) -> str:
    replay, amounts = viewer.replay, viewer.view.amounts
    verdicts, name = list((replay.verdicts or {}).values()), replay.record.setup.names[replay.seat]
    outcome = _WINS if replay.net > 0 else _LOSES if replay.net else _BREAKS_EVEN
    title = of_player(name, *outcome, amount=amounts.exact(abs(replay.net)))
    fee = replay.record.fee(replay.seat) + replay.final.rake_paid(replay.seat)
    if fee > 0 and replay.seat not in replay.record.cashed_out:
        title = tr("{result}, after {rake} rake", result=title, rake=amounts.exact(fee))
    room = head.width - 24 * len(verdicts)
    canvas.text(title, head.midleft, 15, gain_color(replay.net), theme.SEMIBOLD, width=room)
    for place, verdict in enumerate(reversed(verdicts)):
        grade_disc(canvas, verdict.grade, (head.right - 10 - 24 * place, head.centery))
    if not verdicts:
        return ""
    if not any(verdict.grade.is_fault or verdict.left_bb for verdict in verdicts):
        return tr("The coach finds no fault in this hand. Grades never depend on how it came out.")
    loss = sum(verdict.cost_bb for verdict in verdicts)
    total = marked("These decisions gave up {loss:,.1f} big blinds in all. D goes through them.")
    return tr(total, loss=loss)


def _news(viewer: Viewer) -> tuple[str, str]:
    """A title and a line, for a position with no verdict."""
    replay = viewer.replay
    index = replay.decision
    if index is not None:
        title = _made(replay.moves[index], viewer)
        if index in replay.record.absent:
            return title, tr("The game made this move after you had left, so it has no grade.")
        if replay.verdicts is None:
            return title, tr("The coach is grading this decision…")
        return title, viewer.trouble or tr("It has no grade, because the cards are not known.")
    if not replay.position:
        return tr("The cards are dealt"), tr(_KEYS)
    acted, reason = replay.moves[replay.position - 1], replay.reason(replay.position - 1)
    title = _made(acted, viewer)
    if reason and not viewer.revealed:
        return title, tr("Press R to see the bots’ cards, and why they played them this way.")
    return title, reason or tr(_KEYS)


def _made(acted: Acted, viewer: Viewer) -> str:
    name = shown_name(viewer.replay.record.setup.names[acted.seat])
    return labelled(name, move_text(acted, viewer.view.amounts))
