"""Where an answer comes from and how near it is to equilibrium, and solving it deeper."""

from functools import partial

from game.coach.exploring.answer import Answer
from game.coach.exploring.deepening import CLOSE_ENOUGH
from game.coach.exploring.walk import Walk
from game.rules.actions import RIVER
from game.rules.seating import MAX_SEATS
from game.ui.explorer import words
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, progress
from game.ui.shared.words import sentence_case

_BUTTON = 140


def draw_trust(ui: Ui, rect: Rect, walk: Walk, answer: Answer) -> None:
    place = Rect(rect.right - _BUTTON, rect.top, _BUTTON, rect.height)
    room = rect.width - (_BUTTON + 16 if answer.solved or walk.deepening else 0)
    line = partial(ui.text, width=room, shrink=0.8)
    top, bottom = (rect.left + 2, rect.centery - 9), (rect.left + 2, rect.centery + 10)
    press = partial(button, ui, place, size=14, shortcut="d", hint="D", name=words.DEEPER)
    if deepening := walk.deepening:
        line(words.DEEPENING.format(target=deepening.target), top, 13, weight=theme.SEMIBOLD)
        progress(ui, Rect(bottom[0], bottom[1] - 3, room, 6), deepening.share, theme.GOLD)
        press(words.STOP, walk.stop_deepening)
        return
    title, note = _source(walk, answer)
    line(title, top, 13, weight=theme.SEMIBOLD)
    warning = sentence_case(walk.refusal) or words.IN_VAIN * walk.in_vain
    warning = warning or words.RARE_LINE * answer.is_rare
    line(warning or note, bottom, 12, theme.GOLD if warning else theme.MUTED)
    if answer.solved:
        press(words.DEEPER, walk.deepen, enabled=answer.solved.distance > CLOSE_ENOUGH)


def _source(walk: Walk, answer: Answer) -> tuple[str, str]:
    if solved := answer.solved:
        title = words.DEEP_DISTANCE if solved.deep else words.DISTANCE
        game = words.EXACT_GAME if answer.view.street is RIVER else words.GROUPED_GAME
        return title.format(distance=max(solved.distance, 0)), game
    setup = answer.view.setup
    first = [f"{prize / (sum(setup.prizes) or 1):.0%}" for prize in setup.prizes[:MAX_SEATS]]
    shares = ", ".join([*first, "…"][: len(setup.prizes)])
    prizes = words.BY_PRIZES.format(shares=shares) if setup.by_prizes else ""
    if walk.study.push_or_fold:
        return words.FROM_PUSH_OR_FOLD, prizes or words.PUSH_OR_FOLD_LIMIT
    return words.FROM_CHARTS, prizes or words.CHARTS_LIMIT
