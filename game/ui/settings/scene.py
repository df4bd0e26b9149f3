"""The settings page. Every change takes effect, and is kept, at once."""

from collections.abc import Callable, Mapping
from functools import partial

from game.language import marked, number, percent, tr, tr_each, tr_in
from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.controls import Control
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, columns, header, panel, rows, segmented, slider, toggle
from game.ui.shared.language_choice import language_choice
from game.ui.shared.name_field import name_field
from game.ui.shared.setup.pictures import portrait
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.shell.settings import (
    BACKS,
    DECKS,
    FELTS,
    FULL_VOLUME,
    PORTRAITS,
    SPEEDS,
    TEXT_SIZES,
)

_SWITCHES = {
    "motion": (marked("Motion"), marked("Cards and chips travel across the table.")),
    "wait": (
        marked("Wait between hands"),
        marked("The result stays on the table until you ask for the next hand."),
    ),
    "talk": (
        marked("Table talk"),
        marked("Opponents speak and pull faces. It says nothing of their cards."),
    ),
    "muck": (marked("Muck beaten hands"), marked("Hide your cards when they lose a showdown.")),
    "top_up": (
        marked("Top up automatically"),
        marked("In a cash game, start every hand with your full buy-in."),
    ),
    "in_big_blinds": (
        marked("Amounts in big blinds"),
        marked("Show stacks and bets as 12.5 BB, not in chips."),
    ),
    "positions": (marked("Position labels"), marked("UTG, CO, BTN and the rest, on each seat.")),
    "seat_figures": (
        marked("Figures at each seat"),
        marked("What you have seen of how each opponent plays."),
    ),
    "coach": (marked("Show the coach"), marked("Odds and advice beside the table.")),
    "full_screen": (marked("Full screen"), marked("F11 switches it anywhere in the game.")),
}
_LABEL_WIDTH = 130
_SAMPLE_CARDS = ("As", "Kh", "Qd", "Jc")


class SettingsScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.name = name_field(self.services)

    def draw(self, ui: Ui) -> None:
        look, play = columns(header(ui, tr("Settings")), 2, 16)
        language_choice(ui, Rect(play.right - 220, 25, 220, 38), self.services)
        self._draw_look(ui, panel(ui, look, tr("You and the table")))
        shop = Rect(look.right - 190, look.top + 11, 170, 30)
        button(
            ui, shop, tr("More in the shop"), self.app.link(routes.Shop()), size=14, icon="cards"
        )
        presets = Rect(play.right - 160, play.top + 11, 140, 30)
        self._draw_play(ui, panel(ui, play, tr_in("settings", "Play")))
        button(
            ui, presets, tr("Bet presets"), self.app.link(routes.BetPresets()), size=14, icon="edit"
        )

    def _draw_look(self, ui: Ui, area: Rect) -> None:
        name, faces, text, deck, back, felt = rows(Rect(area.topleft, (area.width, 295)), 6, 11)
        self.name.draw(ui, _labelled(ui, name, tr("Name")))
        self._draw_portraits(ui, _labelled(ui, faces, tr("Portrait")))
        sizes = {size: percent(size / 100) for size in TEXT_SIZES}
        chosen, choose = self.services.settings.text_size, self._setter("text_size")
        segmented(ui, _labelled(ui, text, tr("Text size")), "Text size", sizes, chosen, choose)
        self._choice(ui, deck, tr("Deck"), "deck", DECKS)
        self._choice(ui, back, tr("Card backs"), "back", BACKS)
        self._choice(ui, felt, tr("Felt"), "felt", FELTS)
        self._draw_sample(ui, Rect(area.left + 42, area.top + 314, area.width - 84, 200))

    def _draw_portraits(self, ui: Ui, row: Rect) -> None:
        places = columns(row.inflate(0, 8), len(PORTRAITS), 15)
        for place, (key, rect) in enumerate(zip(PORTRAITS, places, strict=True), 1):
            choose = partial(self.services.change_settings, portrait=key)
            state = ui.add(Control(f"Portrait {place}", rect, choose, radius=24))
            if key == self.services.settings.portrait:
                ui.circle(rect.center, 26, theme.GOLD)
                portrait(ui, key, rect.center, 21, theme.PANEL)
            else:
                portrait(ui, key, rect.center, 19, theme.MUTED if state.hovered else theme.LINE)

    def _draw_sample(self, ui: Ui, table: Rect) -> None:
        settings = self.services.settings
        ui.sprite(f"table/{settings.felt}", table.inflate(table.width * 0.06, table.height * 0.14))
        cards = [*(f"{settings.deck}/{card}" for card in _SAMPLE_CARDS), f"back-{settings.back}"]
        board = Rect(table.centerx - 176, table.centery - 58, 352, 90)
        for card, rect in zip(cards, columns(board, len(cards), 8), strict=True):
            ui.shadow(rect.move(0, 2), 5, 5)
            ui.sprite(f"cards/{card}", rect)
        plate = Rect(table.centerx - 105, table.bottom - 34, 210, 56)
        ui.box(plate, theme.NIGHT, 28, border=theme.GOLD, stroke=1.5)
        portrait(ui, settings.portrait, (plate.left + 28, plate.centery), 21)
        ui.text(settings.name, (plate.left + 60, plate.top + 18), 14, width=134, shrink=0.8)
        stack = tr("{blinds} BB", blinds=100) if settings.in_big_blinds else number(1000)
        ui.text(stack, (plate.left + 60, plate.top + 38), 16, weight=theme.BOLD)

    def _draw_play(self, ui: Ui, area: Rect) -> None:
        settings = self.services.settings
        speed, volume = rows(Rect(area.topleft, (area.width, 96)), 2, 16)
        self._choice(ui, speed, tr("Speed"), "speed", SPEEDS)
        track = _labelled(ui, volume, tr("Volume"))
        track.width -= 56
        slider(ui, track, "Volume", settings.volume, self._set_volume, high=FULL_VOLUME, step=5)
        level = percent(settings.volume / 100) if settings.volume else tr_in("volume", "Off")
        ui.text(level, volume.midright, color=theme.MUTED, align="right")

        rest = Rect(area.left, area.top + 108, area.width, area.height - 100)
        places = [
            cell for row in rows(rest, len(_SWITCHES) // 2, 0) for cell in columns(row, 2, 28)
        ]
        for (field, (label, about)), row in zip(_SWITCHES.items(), places, strict=True):
            ui.line([row.topleft, row.topright], theme.LINE)
            place = Rect(row.left, row.top + 12, row.width, 28)
            toggle(ui, place, tr(label), getattr(settings, field), self._setter(field))
            ui.paragraph(
                tr(about), Rect(row.left, row.top + 42, row.width - 20, 38), 13, theme.MUTED
            )

    def _choice(
        self, ui: Ui, row: Rect, label: str, field: str, options: Mapping[str, str]
    ) -> None:
        value = getattr(self.services.settings, field)
        segmented(
            ui, _labelled(ui, row, label), label, tr_each(options), value, self._setter(field)
        )

    def _setter(self, field: str) -> Callable[[object], None]:
        return lambda value: self.services.change_settings(**{field: value})

    def _set_volume(self, volume: float) -> None:
        stepped = 5 * round(volume / 5)
        if stepped != self.services.settings.volume:
            self.services.change_settings(volume=stepped)
            self.services.sounds.play("chips")


def _labelled(ui: Ui, row: Rect, label: str) -> Rect:
    ui.text(label, row.midleft, weight=theme.MEDIUM, width=_LABEL_WIDTH - 8)
    return Rect(row.left + _LABEL_WIDTH, row.top, row.width - _LABEL_WIDTH, row.height)
