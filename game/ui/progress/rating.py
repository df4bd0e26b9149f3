"""The rating, the bots that it matches, and its history among their levels."""

from collections.abc import Sequence

from game.coach.progress.rating import FEWEST_DECISIONS, LEVEL_RATINGS, Rating
from game.language import number, tr
from game.play.bot import Character
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Point, Rect
from game.ui.kit.widgets import panel
from game.ui.progress.figures import RatingFigures
from game.ui.shared.graph import ticks
from game.ui.shared.marks import empty_page
from game.ui.shared.setup.opponents import LEVELS
from game.ui.shared.setup.pictures import seated

_CARD, _GAP, _FACES = 360, 14, 92
_AXIS, _LABELS, _HEADROOM = 46, 70, 80


def draw_rating(
    canvas: Canvas, area: Rect, figures: RatingFigures, cast: Sequence[Character]
) -> None:
    rating = figures.rating
    if not (rating and rating.settled):
        title = tr("Too few decisions for a rating")
        advice = tr(
            "It needs {fewest} graded decisions made without the coach showing, and you have"
            " {decisions}.",
            fewest=FEWEST_DECISIONS,
            decisions=rating.decisions if rating else 0,
        )
        empty_page(canvas, panel(canvas, area), "trophy", title, advice)
        return
    card = Rect(area.topleft, (_CARD, area.height))
    _draw_card(canvas, panel(canvas, card, tr("Rating")), rating, cast)
    chart = Rect(card.right + _GAP, area.top, area.width - _CARD - _GAP, area.height)
    _draw_history(canvas, panel(canvas, chart, tr("Rating over time")), figures, rating.level)


def _draw_card(canvas: Canvas, rect: Rect, rating: Rating, cast: Sequence[Character]) -> None:
    x, top = rect.centerx, rect.top
    canvas.text(str(rating.points), (x, top + 56), 76, theme.GOLD, theme.BOLD, align="center")
    text = tr(
        "Give or take {margin}, from {decisions:,} decisions in the latest {hands:,} hands.",
        margin=rating.margin,
        decisions=rating.decisions,
        hands=rating.hands,
    )
    place = Rect(rect.left + 24, top + 106, rect.width - 48, 44)
    canvas.paragraph(text, place, 14, theme.MUTED, align="center")
    match = Rect(rect.left, top + 172, rect.width, 188)
    canvas.box(match, theme.RAISED, theme.RADIUS)
    line = tr("Nearest to the bots of level {level}", level=rating.level)
    canvas.text(line, (x, match.top + 26), 14, theme.MUTED, align="center", width=match.width - 20)
    canvas.text(
        tr(LEVELS[rating.level]), (x, match.top + 54), 22, weight=theme.BOLD, align="center"
    )
    peers = [each for each in cast if each.level == rating.level]
    for seat, peer in enumerate(peers):
        center = x + _FACES * (seat - (len(peers) - 1) / 2), match.top + 120
        seated(canvas, peer.name, peer.portrait, center, 34)
    place = Rect(rect.left, match.bottom + 18, rect.width, rect.bottom - match.bottom - 18)
    canvas.paragraph(
        tr(
            "It is made from what your decisions give up to sound play, so neither luck nor the"
            " opponents’ habits move it. Decisions made with the coach showing do not count."
        ),
        place,
        13,
        theme.MUTED,
    )


def _draw_history(canvas: Canvas, rect: Rect, figures: RatingFigures, matched: int) -> None:
    plot = Rect(rect.left + _AXIS, rect.top + 8, rect.width - _AXIS - _LABELS, rect.height - 32)
    heights = (*figures.points, *LEVEL_RATINGS[max(matched - 3, 0) : matched + 2])
    low, high = min(heights) - _HEADROOM, max(heights) + _HEADROOM
    first, last = figures.after[0], figures.after[-1]

    def at(hands: float, points: float) -> Point:
        along = (hands - first) / (last - first) if last > first else 1
        return plot.left + plot.width * along, plot.bottom - plot.height * (points - low) / (
            high - low
        )

    for level, points in enumerate(LEVEL_RATINGS, 1):
        if not low < points < high:
            continue
        y, ink = at(last, points)[1], theme.INK if level == matched else theme.MUTED
        canvas.line(
            [(plot.left, y), (plot.right, y)], theme.FAINT if level == matched else theme.LINE
        )
        canvas.text(str(points), (plot.left - 10, y), 12, theme.MUTED, align="right")
        name = tr("Level {level}", level=level)
        canvas.text(name, (plot.right + 16, y), 13, ink, theme.SEMIBOLD, width=_LABELS - 16)
    for hands in ticks(first, last, 8):
        place = at(hands, low)[0], plot.bottom + 16
        if place[0] < plot.right - 30:
            canvas.text(number(hands), place, 12, theme.MUTED, align="center")
    canvas.text(tr("rated hands"), (rect.right, plot.bottom + 16), 12, theme.FAINT, align="right")
    line = list(map(at, figures.after, figures.points))
    if len(line) > 1:
        shade = theme.translucent(theme.GOLD, 0.08)
        canvas.polygon([*line, plot.bottomright, plot.bottomleft], shade)
        canvas.line(line, theme.GOLD, 2.4)
    canvas.circle(line[-1], 6, theme.GOLD, border=theme.PANEL, stroke=2)
