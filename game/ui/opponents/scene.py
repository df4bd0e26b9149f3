"""The cast: meet the opponents, and choose who sits at the lobby's table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

from game.language import tr
from game.paths import data_folder
from game.play.bot import Character
from game.rules.seating import MAX_SEATS
from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.controls import Control
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import (
    Choice,
    Dialog,
    button,
    caption,
    columns,
    header,
    panel,
    rows,
    segmented,
    stepper,
    tile,
)
from game.ui.opponents.editor import CharacterScene
from game.ui.opponents.imitator import ImitatorScene
from game.ui.shared.setup.opponents import EASY, LEVEL_PICKS, MIX, Opponents, pick_of, rank_of
from game.ui.shared.setup.pictures import level_stars, pick_portrait, portrait
from game.ui.shared.setup.presets import SEATS, QuickTable
from game.ui.shell.app import App
from game.ui.shell.scene import Scene

_COLUMNS = _ROWS = 4
_PAGE = _COLUMNS * _ROWS


class Offer(NamedTuple):
    """A card that leads to a new opponent."""

    title: str
    about: str
    icon: str
    on_click: Callable[[], None]


class CastScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.opponents = Opponents(self.services)
        self.page = 0
        self.seat = 0  # The opponent's seat that the next click fills.

    def enter(self) -> None:
        known, self.opponents = self.opponents.by_pick, Opponents(self.services)
        # One who has just been made is shown, whichever page has their card.
        new = (at for at, pick in enumerate(self.opponents.by_pick) if pick not in known)
        self.page = next((at // _PAGE for at in new), self.page)
        quick = self.services.recall(QuickTable)
        self.quick = replace(quick, picks=self.opponents.valid(quick.picks))

    def draw(self, ui: Ui) -> None:
        page = header(ui, tr("Opponents"), tr("Click a player to give them the marked seat."))
        cards = [partial(self._draw_card, character=c) for c in self.opponents.by_pick.values()]
        cards += [partial(self._draw_offer, offer=offer) for offer in self._offers()]
        last_page = (len(cards) - 1) // _PAGE
        self.page = min(self.page, last_page)
        grid = Rect(page.topleft, (page.width, 480))
        places = [cell for row in rows(grid, _ROWS, 10) for cell in columns(row, _COLUMNS, 10)]
        for draw_card, place in zip(cards[self.page * _PAGE :], places, strict=False):
            draw_card(ui, place)
        write = Rect(page.right - 160, 26, 160, 36)
        button(ui, write, tr("Write a bot"), self._explain_plugins, size=14, icon="edit")
        if last_page:
            count = last_page + 1
            pages = {n: tr("{part:,} of {whole:,}", part=n + 1, whole=count) for n in range(count)}
            rect = write.move(-172, 0)
            stepper(ui, rect, tr("Page"), pages, self.page, partial(setattr, self, "page"))
        self._draw_table(ui, panel(ui, Rect(page.left, grid.bottom + 14, page.width, 116)))

    def _draw_card(self, ui: Ui, rect: Rect, character: Character) -> None:
        seated = pick_of(character) in self.quick.picks[: self.quick.seats - 1]
        tile(ui, rect, character.name, partial(self._seat, pick_of(character)))
        face = rect.left + 46, rect.centery - 9
        portrait(ui, character.portrait, face, 32, theme.GOLD if seated else theme.LINE)
        status = tr("Seated") if seated else rank_of(character)
        color = theme.GOLD if seated else theme.MUTED
        ui.text(status, (face[0], rect.bottom - 17), 12, color, theme.MEDIUM, align="center")
        left, y = rect.left + 92, rect.top + 23
        room = rect.right - left - (96 if character.level else 48)
        ui.text(character.name, (left, y), 16, weight=theme.BOLD, width=room, shrink=0.8)
        about = Rect(left, y + 13, rect.right - left - 10, 73)
        ui.paragraph(tr(character.style), about, 13, theme.MUTED)
        if not (character.level or character.plugin):
            # Not translated
            place, name = Rect(rect.right - 38, rect.top + 8, 30, 30), f"Edit {character.name}"
            edit = partial(self._edit, character)
            button(ui, place, "", edit, style="ghost", size=13, icon="edit", name=name)
        elif character.level:
            level_stars(ui, character.level, (rect.right - 12, y))

    def _offers(self) -> tuple[Offer, ...]:
        return (
            Offer(
                tr("Make a character"),
                tr("Set how loose, bold and stubborn they are."),
                "plus",
                lambda: self.app.push(CharacterScene(self.app)),
            ),
            Offer(
                tr("Imitate real players"),
                tr("Seat the people from your imported hands."),
                "friends",
                lambda: self.app.push(ImitatorScene(self.app)),
            ),
        )

    def _draw_offer(self, ui: Ui, rect: Rect, offer: Offer) -> None:
        tile(ui, rect, offer.title, offer.on_click)
        face, left = (rect.left + 46, rect.centery), rect.left + 92
        ui.circle(face, 32, border=theme.FAINT, stroke=1.5)
        ui.icon(offer.icon, face, 24, theme.GOLD)
        ui.text(offer.title, (left, rect.top + 35), 16, weight=theme.BOLD, width=rect.width - 104)
        about = Rect(left, rect.top + 48, rect.width - 104, 40)
        ui.paragraph(offer.about, about, 13, theme.MUTED)

    def _draw_table(self, ui: Ui, area: Rect) -> None:
        quick, top = self.quick, area.top + 30
        caption(ui, tr("Fill every seat from level"), (area.left, area.top + 14))
        same = quick.picks[0] if len(set(quick.picks[: quick.seats - 1])) == 1 else ""
        fills = {EASY: tr("Easy"), MIX: tr("Mix")} | {p: str(n) for p, n in LEVEL_PICKS.items()}
        segmented(ui, Rect(area.left, top, 232, 40), tr("Fill"), fills, same, self._fill)
        caption(ui, tr("Seats"), (area.left + 244, area.top + 14))
        stepper(
            ui, Rect(area.left + 244, top, 104, 40), tr("Seats"), SEATS, quick.seats, self._resize
        )
        for seat, pick in enumerate(quick.picks[: quick.seats - 1]):
            rect = Rect(area.left + 366 + seat * 68, area.top - 4, 66, area.height + 8)
            state = ui.add(Control(f"Seat {seat + 2}", rect, partial(setattr, self, "seat", seat)))
            marked = seat == self.seat
            fill = theme.RAISED if state.hovered or marked else None
            ui.box(rect, fill, theme.RADIUS, border=theme.GOLD if marked else None, stroke=1.5)
            character = self.opponents.named(pick)
            pick_portrait(ui, pick, character, (rect.centerx, rect.top + 33), 22)
            name, at = (
                character.name if character else tr("Random"),
                (rect.centerx, rect.bottom - 16),
            )
            ui.text(name, at, 12, theme.INK if character else theme.MUTED, align="center", width=60)
        deal = Rect(area.right - 168, area.centery - 26, 168, 52)
        button(ui, deal, tr("Deal me in"), self._deal, style="primary", size=18)

    def _keep(self, quick: QuickTable) -> None:
        self.quick = quick
        self.services.remember(quick)

    def _seat(self, pick: str) -> None:
        picks = self.quick.picks
        self._keep(replace(self.quick, picks=(*picks[: self.seat], pick, *picks[self.seat + 1 :])))
        self.seat = (self.seat + 1) % (self.quick.seats - 1)
        self.services.sounds.play("click")

    def _fill(self, pick: str) -> None:
        self._keep(replace(self.quick, picks=(pick,) * (MAX_SEATS - 1)))
        self.seat = 0

    def _resize(self, seats: int) -> None:
        self._keep(replace(self.quick, seats=seats))
        self.seat = min(self.seat, seats - 2)

    def _edit(self, character: Character) -> None:
        self.app.push((ImitatorScene if character.habits else CharacterScene)(self.app, character))

    def _explain_plugins(self) -> None:
        folder = data_folder() / "bots"
        message = tr(
            "Put a .py file with a decide(view, rng) function in this folder, and it joins the "
            "cast:\n\n{folder}\n\nIt runs with your own rights, so add only files that you trust.",
            folder=str(folder),
        )
        choices = [
            Choice(tr("Copy path"), partial(self.app.copy, str(folder), tr("Copied."))),
            Choice(tr("Open folder"), partial(self.app.open_folder, folder)),
            Choice(tr("OK"), style="primary"),
        ]
        self.app.push(Dialog(tr("Write a bot"), message, choices))

    def _deal(self) -> None:
        quick = self.quick
        opponents = self.opponents.draw(quick.picks[: quick.seats - 1], Random())
        self.app.go(routes.Play(quick.config(self.services.settings.name, opponents)))
