"""The costliest leaks, each with its evidence."""

from collections.abc import Callable, Mapping
from functools import partial

from game.coach.grades.occasions import Occasion
from game.coach.progress.leaks import ENOUGH_CHANCES, MOST, Leak
from game.coach.progress.losses import FEWEST_HANDS
from game.language import tr
from game.rules.actions import Kind
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, columns, panel, progress, rows
from game.ui.kit.widgets.buttons import Style
from game.ui.progress import words
from game.ui.progress.figures import LeakFigures
from game.ui.progress.losses import Show, figure_text
from game.ui.shared.marks import empty_page
from game.ui.shared.spelling import percent

Train = Callable[[Leak], object]
_EARLY_LINE = 19


def title_of(leak: Leak) -> str:
    if leak.too_often:
        return words.TOO_OFTEN[leak.occasion].get(leak.move, words.FREE_FOLD)
    return words.WRONG_HANDS[_named(leak)]


def draw_leaks(ui: Ui, area: Rect, figures: LeakFigures, show: Show, train: Train) -> None:
    inside, leaks = panel(ui, area, words.LEAKS), figures.leaks
    if figures.hands < FEWEST_HANDS:
        empty_page(ui, inside, "eye", *words.TOO_FEW_FOR_LEAKS)
        return
    places = rows(Rect(inside.topleft, (inside.width, inside.height + 14)), MOST, 0)
    for place, (rect, leak) in enumerate(zip(places, leaks, strict=False), 1):
        ui.line([rect.topleft, rect.topright], theme.LINE)
        _draw_leak(ui, rect.inflate(0, -24), place, leak, show, train)
    if len(leaks) == MOST:
        return
    rest = places[len(leaks)].union(places[-1])
    if figures.early:
        foot = places[-1]
        ui.line([foot.topleft, foot.topright], theme.LINE)
        _draw_early(ui, foot, figures.early)
        rest.height -= foot.height
    if not leaks:
        title = words.NO_LEAK_YET if figures.early else words.NO_LEAK
        empty_page(ui, rest, "eye" if figures.early else "check", title, tr(words.WHEN_NAMED))
    elif len(leaks) + bool(figures.early) < MOST:
        ui.line([rest.topleft, rest.topright], theme.LINE)
        ui.text(words.NO_OTHER_LEAK, rest.center, 14, theme.MUTED, align="center")


def _draw_early(ui: Ui, rect: Rect, early: Mapping[Occasion, int]) -> None:
    ui.text(words.TOO_EARLY, (rect.left, rect.top + 20), 14, weight=theme.BOLD)
    needs = words.NEEDS_CHANCES.format(enough=ENOUGH_CHANCES)
    ui.text(needs, (rect.right, rect.top + 21), 12, theme.MUTED, align="right")
    sides, lines = columns(rect, 2, 24), (len(early) + 1) // 2
    for place, (occasion, chances) in enumerate(early.items()):
        side, y = sides[place // lines], rect.top + 43 + _EARLY_LINE * (place % lines)
        ui.text(words.IN_SHORT[occasion], (side.left, y), 12, theme.MUTED, width=side.width - 24)
        ui.text(str(chances), (side.right, y), 12, weight=theme.SEMIBOLD, align="right")


def _draw_leak(ui: Ui, inside: Rect, place: int, leak: Leak, show: Show, train: Train) -> None:
    title = title_of(leak)
    left, top = inside.left, inside.top
    ui.circle((left + 15, top + 15), 15, theme.mix(theme.PANEL, theme.GOLD, 0.16))
    ui.text(str(place), (left + 15, top + 15), 15, theme.GOLD, theme.BOLD, align="center")
    ui.text(title, (left + 42, top + 6), 16, weight=theme.BOLD, width=inside.width - 42, shrink=0.8)
    cost = words.COST.format(cost=figure_text(leak.cost.per_100 or 0))
    end = ui.text(cost, (inside.right, top + 26), 13, theme.GOLD, theme.BOLD, align="right").left
    where = words.OCCASIONS[leak.occasion]
    ui.text(where, (left + 42, top + 26), 13, theme.MUTED, width=end - left - 50, shrink=0.8)
    ui.paragraph(_evidence(leak), Rect(left, top + 41, inside.width, 57), 13)
    foot = Rect(inside.right - 88, inside.bottom - 34, 88, 32)
    name, listing = words.HANDS_OF.format(place=place), partial(show, title, leak.cost)
    button(ui, foot.move(-96, 0), words.HANDS, listing, size=14, name=name)
    name, training = words.TRAIN_OF.format(place=place), partial(train, leak)
    style: Style = "primary" if place == 1 else "plain"
    button(ui, foot, words.TRAIN, training, style=style, size=14, name=name)
    bars = ((words.YOU, leak.times, theme.GOLD), (words.SOUND, leak.sound_times, theme.BLUE))
    for y, (label, times, color) in zip((foot.top + 8, foot.top + 25), bars, strict=True):
        ui.text(label, (left, y), 12, theme.MUTED, width=42)
        progress(ui, Rect(left + 44, y - 3, 96, 6), round(times / leak.chances, 2), color)
        ui.text(percent(times / leak.chances), (left + 180, y), 12, align="right")


def _evidence(leak: Leak) -> str:
    sentences = [
        words.HOW_OFTEN[_named(leak)],
        words.BESIDE_SOUND if leak.too_often else words.FAULTS,
    ]
    text = " ".join(sentences + [words.CHEAP] * leak.is_cheap)
    return text.format(
        times=leak.times,
        chances=leak.chances,
        share=leak.sound_times / leak.chances,
        faults=leak.faults,
    )


def _named(leak: Leak) -> Kind:
    """The move as it is named at the table."""
    free = {Kind.CALL: Kind.CHECK, Kind.RAISE: Kind.BET} if leak.occasion.is_free else {}
    return free.get(leak.move, leak.move)
