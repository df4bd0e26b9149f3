"""The line above the table: the game, its stakes and the score, and a tournament's clock."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

from game.language import marked, tr, tr_n
from game.play.state import Game
from game.rules.actions import Street
from game.rules.stakes import Limit
from game.ui.kit import theme, typeface
from game.ui.kit.canvas import Align, Canvas, Rect, reused
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button
from game.ui.kit.widgets.buttons import Style
from game.ui.kit.widgets.frames import columns_for
from game.ui.shared.amounts import Amounts
from game.ui.shared.career.titles import title_of
from game.ui.shared.spelling import sentence_case
from game.ui.table.field.news import standing_lines

_Y, _EDGE = 21, 16
_CHIPS = Amounts()
_CORNER_WIDTH = 160


class Link(NamedTuple):
    label: str
    icon: str
    key: str | None
    on_click: Callable[[], object]
    enabled: bool = True
    style: Style = "ghost"


def level_left(game: Game) -> str:
    """How long the level has to run. Stakes rise between hands, so its time can be up."""
    tournament = game.config.tournament
    if tournament is None:
        return ""
    end = (game.level - tournament.first_level + 1) * tournament.level_length
    if not tournament.by_minutes:
        hands = end - game.number + 1
        return (
            tr("last hand")
            if hands == 1
            else tr_n("{count} hand left", "{count} hands left", hands)
        )
    minutes, seconds = divmod(math.ceil(end - game.seconds), 60)
    left = tr("{time} left", time=f"{minutes}:{seconds:02}")
    return left if end > game.seconds else tr("last hand")


def draw_top_bar(
    ui: Ui,
    right: float,
    heading: tuple[str, str],
    on_menu: Callable[[], object],
    links: Sequence[Link],
    status: tuple[str, theme.Color],
) -> None:
    """`status` is the score, or a warning that takes its place."""
    button(ui, Rect(8, _Y - 16, 36, 32), "", on_menu, style="ghost", icon="menu", name="Menu")
    _draw_words(ui, draw_links(ui, right, links), heading, status)


def draw_links(ui: Ui, right: float, links: Sequence[Link]) -> float:
    """Each is as wide as its label. Returns where the first begins."""
    left, places = _places(right, ui.text_size, *[link.label for link in links])
    for (label, icon, key, act, enabled, style), rect in zip(links, places, strict=True):
        button(ui, rect, label, act, style=style, size=13, icon=icon, shortcut=key, enabled=enabled)
    return left


@lru_cache(maxsize=8)
def _places(right: float, text_size: float, *labels: str) -> tuple[float, list[Rect]]:
    words = [typeface.width(label, 13, theme.SEMIBOLD) for label in labels]
    growth = _growth(text_size, sum(words), right / 2 - 44 * len(labels))
    widths = [each * growth + 44 for each in words]
    row = Rect(right - 8 - sum(widths), _Y - 14, sum(widths), 28)
    return row.left, columns_for(row, widths, 0)


@reused
def _draw_words(
    ui: Canvas, right: float, heading: tuple[str, str], status: tuple[str, theme.Color]
) -> None:
    x = ui.text(status[0], (right - 12, _Y), 14, status[1], theme.SEMIBOLD, align="right").left
    title = ui.text(heading[0], (50, _Y), 15, weight=theme.SEMIBOLD, width=x - 64).width
    needed = title + ui.measure(heading[1], 14) + ui.measure(status[0], 14, theme.SEMIBOLD)
    left = 64 + title * _growth(ui.text_size, needed, right - 90)
    ui.text(heading[1], (left, _Y), 14, theme.MUTED, width=x - left - 14, shrink=0.8)


def _growth(text_size: float, width: float, room: float) -> float:
    """How much more space to leave text, if the player wants it larger."""
    return max(1, min(text_size, room / max(width, 1)))


def heading_of(game: Game, lent: int) -> tuple[str, str]:
    stakes = game.hand.setup.stakes
    text = _CHIPS.stakes(stakes)
    parts = [tr("Blinds {stakes}", stakes=text) if stakes.big_blind else sentence_case(text)]
    if stakes.limit is Limit.FIXED:
        bets = dict.fromkeys(stakes.bet_size(street) for street in Street)
        parts.append(tr("Bets {sizes}", sizes="/".join(map(_CHIPS.short, bets))))
    if game.field:
        own, alone = game.field.tables[0].number, len(game.field.tables) == 1
        parts.insert(0, tr("Final table") if alone else tr("Table {number}", number=own))
    hand = marked("Hand {number:,} of {count}") if game.config.hands else marked("Hand {number:,}")
    parts.append(tr(hand, number=game.number, count=game.config.hands))
    if lent:
        parts.append(tr("On loan {chips:,}", chips=lent))
    return title_of(game.config), " · ".join(parts)


def corners_of(table: Rect) -> list[Rect]:
    """Where a tournament's figures lie."""
    left = Rect(table.left + _EDGE, 48, _CORNER_WIDTH, 40)
    return [left, left.move(table.width - 2 * _EDGE - _CORNER_WIDTH, 0)]


def draw_tournament(ui: Ui, table: Rect, game: Game, *, at_deal: bool) -> None:
    """`at_deal` leaves out this hand's result, which has not been shown."""
    coming = game.next_stakes
    if coming.big_blind_ante and coming.ante == coming.big_blind:  # It goes without saying.
        coming = replace(coming, ante=0, big_blind_ante=False)
    corners: tuple[tuple[float, Align, str, str], ...] = (
        (
            table.left + _EDGE,
            "left",
            tr("Level {level} · {left}", level=game.level, left=level_left(game)),
            tr("Next {stakes}", stakes=_CHIPS.stakes(coming)),
        ),
        (table.right - _EDGE, "right", *standing_lines(game, at_deal=at_deal)),
    )
    for x, align, first, second in corners:
        room = min(
            max(ui.measure(first, 14, theme.SEMIBOLD), ui.measure(second, 13)), _CORNER_WIDTH
        )
        plate = Rect(x - room * (align == "right"), 48, room, 40).inflate(16, 6)
        ui.box(plate, theme.translucent(theme.NIGHT, 0.85), 8)
        fit = partial(ui.text, align=align, width=_CORNER_WIDTH, shrink=0.7)
        fit(first, (x, 58), 14, theme.GOLD, theme.SEMIBOLD)
        fit(second, (x, 78), 13, theme.MUTED)
