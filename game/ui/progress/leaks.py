"""The costliest leaks, each with its evidence."""

from collections.abc import Callable, Mapping
from functools import partial

from game.coach.grades.occasions import Occasion
from game.coach.progress.leaks import ENOUGH_CHANCES, MOST, Leak
from game.coach.progress.losses import FEWEST_HANDS
from game.language import marked, tr, tr_in
from game.rules.actions import Kind
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, columns, panel, progress, rows
from game.ui.kit.widgets.buttons import Style
from game.ui.progress.figures import LeakFigures
from game.ui.progress.leak_names import IN_SHORT, OCCASIONS, TOO_OFTEN, WRONG_HANDS
from game.ui.progress.losses import Show, figure_text
from game.ui.shared.marks import empty_page
from game.ui.shared.spelling import percent

Train = Callable[[Leak], object]
_EARLY_LINE = 19


def title_of(leak: Leak) -> str:
    if leak.too_often:
        return tr(TOO_OFTEN[leak.occasion].get(leak.move, marked("You fold when you could check")))
    return tr(WRONG_HANDS[_named(leak)])


def draw_leaks(ui: Ui, area: Rect, figures: LeakFigures, show: Show, train: Train) -> None:
    inside, leaks = panel(ui, area, tr("Costliest leaks")), figures.leaks
    if figures.hands < FEWEST_HANDS:
        empty_page(
            ui,
            inside,
            "eye",
            tr("Too few hands for leaks"),
            tr(
                "Play on. Leaks before the flop show within a few hundred hands, and those on "
                "the river later."
            ),
        )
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
        title = tr("No leak is clear so far") if figures.early else tr("No leak is clear")
        empty_page(
            ui,
            rest,
            "eye" if figures.early else "check",
            title,
            tr(
                "A leak is a move that you make far more often than sound play does with the "
                "same hands, or that keeps costing you chips. It is named only when luck or a "
                "few big pots cannot explain it."
            ),
        )
    elif len(leaks) + bool(figures.early) < MOST:
        ui.line([rest.topleft, rest.topright], theme.LINE)
        ui.text(tr("No other leak is clear."), rest.center, 14, theme.MUTED, align="center")


def _draw_early(ui: Ui, rect: Rect, early: Mapping[Occasion, int]) -> None:
    ui.text(tr("Too early to say"), (rect.left, rect.top + 20), 14, weight=theme.BOLD)
    needs = tr("Chances so far, of the {enough} needed", enough=ENOUGH_CHANCES)
    ui.text(needs, (rect.right, rect.top + 21), 12, theme.MUTED, align="right")
    sides, lines = columns(rect, 2, 24), (len(early) + 1) // 2
    for place, (occasion, chances) in enumerate(early.items()):
        side, y = sides[place // lines], rect.top + 43 + _EARLY_LINE * (place % lines)
        ui.text(tr(IN_SHORT[occasion]), (side.left, y), 12, theme.MUTED, width=side.width - 24)
        ui.text(str(chances), (side.right, y), 12, weight=theme.SEMIBOLD, align="right")


def _draw_leak(ui: Ui, inside: Rect, place: int, leak: Leak, show: Show, train: Train) -> None:
    title = title_of(leak)
    left, top = inside.left, inside.top
    ui.circle((left + 15, top + 15), 15, theme.mix(theme.PANEL, theme.GOLD, 0.16))
    ui.text(str(place), (left + 15, top + 15), 15, theme.GOLD, theme.BOLD, align="center")
    ui.text(title, (left + 42, top + 6), 16, weight=theme.BOLD, width=inside.width - 42, shrink=0.8)
    cost = tr("{cost} bb/100", cost=figure_text(leak.cost.per_100 or 0))
    end = ui.text(cost, (inside.right, top + 26), 13, theme.GOLD, theme.BOLD, align="right").left
    where = tr(OCCASIONS[leak.occasion])
    ui.text(where, (left + 42, top + 26), 13, theme.MUTED, width=end - left - 50, shrink=0.8)
    ui.paragraph(_evidence(leak), Rect(left, top + 41, inside.width, 57), 13)
    foot = Rect(inside.right - 88, inside.bottom - 34, 88, 32)
    listing = partial(show, title, leak.cost)
    button(ui, foot.move(-96, 0), tr("Hands"), listing, size=14, name=f"Hands of leak {place}")
    training = partial(train, leak)
    style: Style = "primary" if place == 1 else "plain"
    button(ui, foot, tr("Train"), training, style=style, size=14, name=f"Train leak {place}")
    bars = (
        (tr("You"), leak.times, theme.GOLD),
        (tr_in("sound play", "Sound"), leak.sound_times, theme.BLUE),
    )
    for y, (label, times, color) in zip((foot.top + 8, foot.top + 25), bars, strict=True):
        ui.text(label, (left, y), 12, theme.MUTED, width=42)
        progress(ui, Rect(left + 44, y - 3, 96, 6), round(times / leak.chances, 2), color)
        ui.text(percent(times / leak.chances), (left + 180, y), 12, align="right")


def _evidence(leak: Leak) -> str:
    sound = tr(
        "With the same hands, sound play does so {share:.0%} of the time.",
        share=leak.sound_times / leak.chances,
    )
    faults = tr("The coach found fault with {faults:,} of those.", faults=leak.faults)
    cheap = [tr("It costs little until noticed.")] * leak.is_cheap
    return " ".join([_how_often(leak), sound if leak.too_often else faults, *cheap])


def _how_often(leak: Leak) -> str:
    """A leak is never named after one time, so these need no singular."""
    sentences = {
        Kind.FOLD: marked("You folded {times:,} times in {chances:,}."),
        Kind.CHECK: marked("You checked {times:,} times in {chances:,}."),
        Kind.CALL: marked("You called {times:,} times in {chances:,}."),
        Kind.BET: marked("You bet {times:,} times in {chances:,}."),
        Kind.RAISE: marked("You raised {times:,} times in {chances:,}."),
    }
    return tr(sentences[_named(leak)], times=leak.times, chances=leak.chances)


def _named(leak: Leak) -> Kind:
    """The move as it is named at the table."""
    free = {Kind.CALL: Kind.CHECK, Kind.RAISE: Kind.BET} if leak.occasion.is_free else {}
    return free.get(leak.move, leak.move)
