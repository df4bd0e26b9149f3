"""One event, large: where it is played, who is in it, what it costs, and the way in."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.career.events import CareerEvent, event_key
from game.language import number, tr, tr_in
from game.play.bot import Cast
from game.play.state import Game
from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.controls import Control
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, columns, figure, panel
from game.ui.shared.career.titles import named, title_of
from game.ui.shared.setup.pictures import seated
from game.ui.shell.app import App

POSTER = Rect(theme.MARGIN, 170, 448, 522)
_PICTURE = Rect(POSTER.left + 14, POSTER.top + 14, 420, 210)
_MOST_FACES = 6


class WayIn(NamedTuple):
    label: str
    go: Callable[[], object] | None
    remark: str = ""
    """Why it is shut, or what else the player should know first."""


def way_back(app: App, open_game: Game, event: CareerEvent) -> WayIn:
    """One game of the career is open at a time, so every poster leads to it."""
    resume = partial(app.go, routes.Resume(open_game.key), instead=True)
    if event_key(open_game.config) == event.key:
        return WayIn(tr("Continue your game"), resume)
    label = tr("Continue {game}", game=title_of(open_game.config))
    return WayIn(label, resume, tr("Finish or leave your open game first."))


def kind_of(event: CareerEvent) -> str:
    if event.hands:
        return tr("Race of {hands} hands", hands=event.hands)
    if event.players == 2:
        return tr("Heads-up, to the last chip")
    if event.tournament:
        return tr("Tournament · {count} players", count=event.players)
    return tr("Cash game · {count} players", count=event.players)


def draw_poster(ui: Ui, event: CareerEvent, cast: Cast, way_in: WayIn) -> None:
    panel(ui, POSTER)
    ui.sprite(f"rooms/{event.venue}", _PICTURE)
    title, about = named(event.key)
    pointed = _draw_regulars(ui, event, cast)
    left, top, width = _PICTURE.left + 4, _PICTURE.bottom, _PICTURE.width - 8
    ui.text(title, (left, top + 52), 24, weight=theme.BOLD, width=width)
    ink = theme.INK if pointed else theme.MUTED
    ui.paragraph(pointed or about, Rect(left, top + 71, width, 44), 14, ink)
    facts = _facts(event)
    places = columns(Rect(_PICTURE.left, top + 122, _PICTURE.width, 62), len(facts), 8)
    for (label, value), cell in zip(facts.items(), places, strict=True):
        figure(ui, cell, label, value, theme.INK)
    ui.text(way_in.remark, (left, top + 208), 14, theme.GOLD, width=width, shrink=0.75)
    button(
        ui,
        Rect(_PICTURE.left, POSTER.bottom - 66, _PICTURE.width, 52),
        way_in.label,
        way_in.go or bool,
        style="primary",
        size=19,
        icon="play" if way_in.go else None,
        hint=tr_in("key", "Enter") if way_in.go else "",
        enabled=way_in.go is not None,
        name="Sit down",
    )


def _draw_regulars(ui: Ui, event: CareerEvent, cast: Cast) -> str:
    """Returns how the one who is pointed at plays."""
    shown = (
        event.regulars if event.players <= _MOST_FACES + 1 else event.regulars[-_MOST_FACES + 1 :]
    )
    others, about = event.players - 1 - len(shown), ""
    step, radius = (68, 28) if shown[1:] else (0, 52)
    x, y = (
        _PICTURE.centerx - step * (len(shown) + bool(others) - 1) / 2,
        _PICTURE.bottom + 14 - radius,
    )
    for name in shown:
        regular = cast.find(name)
        seated(ui, name, regular.portrait, (x, y), radius)
        place = Rect(x - radius - 3, y - radius - 3, 2 * radius + 6, 2 * radius + 18)
        if ui.add(Control(name, place, radius=14)).pointed:
            about = tr(regular.style)
        x += step
    if others:
        ui.circle((x, y), radius + 2, theme.NIGHT, border=theme.LINE)
        ui.text(f"+{others}", (x, y), 17, weight=theme.BOLD, align="center")
    return about


def _facts(event: CareerEvent) -> dict[str, str]:
    if not event.tournament:
        stakes = event.stakes
        return {
            tr("Blinds"): f"{stakes.small_blind}/{stakes.big_blind}",
            tr("Stack") if event.hands else tr("Buy-in"): number(event.stack),
            tr("Big blinds deep"): str(event.depth),
        }
    prizes = event.tournament.prizes(event.players)
    return {
        tr("Buy-in"): number(event.buy_in),
        tr("First prize"): number(prizes[0]),
        tr("Places paid"): str(len(prizes)),
    }
