"""Paints a board that is run more than once: the shared cards, and then a row for each run."""

from collections.abc import Iterator

from game.language import tr
from game.odds.combos import FULL_BOARD
from game.rules.cards import Card
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Rect
from game.ui.shared.player import shown_name
from game.ui.shell.settings import Settings
from game.ui.table.paint.cards import draw_card, draw_dealt, draw_empty_place, draw_lying
from game.ui.table.paint.layout import around, board_card
from game.ui.table.paint.motion import staggered
from game.ui.table.playback.picture import Picture
from game.ui.table.playback.timeline import Frame

_HEIGHT, _GAP = 118, 3
"""All the rows fit between the pot and the verdict."""
_LEAST_SCALE = 0.62


def draw_runs(canvas: Canvas, settings: Settings, frame: Frame) -> None:
    before, after, progress = frame
    if not after.runs:  # The table is being cleared.
        with canvas.faded(1 - progress):
            draw_runs(canvas, settings, Frame(before, before, 1))
        return
    had = {card for board in before.runs for card in board} | set(before.board)
    new = [card for card, _, _ in _cards(after) if card not in had]
    for run, board in enumerate(after.runs):
        for index in range(max(len(board), after.shared), FULL_BOARD):
            draw_empty_place(canvas, _place(after, run, index))
        _draw_number(canvas, after, run)
    # Three rows overlap, so the one in play is drawn last.
    for card, rect, resting in sorted(_cards(after), key=lambda lying: not lying[2]):
        if card in new:
            share = staggered(progress, new.index(card), len(new), 0.7)
            draw_dealt(canvas, settings, card, rect, share)
        elif resting:
            draw_card(canvas, settings, card, rect, dim=True)
        else:
            draw_lying(canvas, settings, frame, card, rect, lift=0)


def _cards(picture: Picture) -> Iterator[tuple[Card, Rect, bool]]:
    """Each card, its place, and whether its run waits while another is played."""
    for index, card in enumerate(picture.board[: picture.shared]):
        yield card, board_card(index), False
    for run, board in enumerate(picture.runs):
        for index in range(picture.shared, len(board)):
            yield board[index], _place(picture, run, index), run != picture.run


def _place(picture: Picture, run: int, index: int) -> Rect:
    rows, usual = len(picture.runs), board_card(index)
    scale = max((_HEIGHT - _GAP * (rows - 1)) / rows / usual.height, _LEAST_SCALE)
    width, height = usual.width * scale, usual.height * scale
    step = width + 2 * _GAP
    first = board_card(picture.shared).left + width / 2 if picture.shared else -2 * step
    y = usual.centery - 3 + (run / (rows - 1) - 0.5) * (_HEIGHT - height)
    return around((first + (index - picture.shared) * step, y), (width, height))


def _draw_number(canvas: Canvas, picture: Picture, run: int) -> None:
    at, lit = _place(picture, run, FULL_BOARD - 1).move(17, 0).midright, run == picture.run
    canvas.circle(at, 10, theme.GOLD if lit else (4, 14, 12, 120))
    ink = theme.NIGHT if lit else theme.INK
    canvas.text(str(run + 1), at, 13, ink, theme.BOLD, align="center")
    if run < len(picture.run_winners):
        first, *others = picture.run_winners[run]
        winner = tr("Split") if others else shown_name(picture.setup.names[first])
        canvas.text(winner, (at[0] + 16, at[1]), 14, theme.GOLD, theme.SEMIBOLD, width=90)
