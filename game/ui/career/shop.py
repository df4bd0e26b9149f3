"""Where the career's winnings buy card backs, felts and portraits, and where they are put on."""

from functools import partial

from game.career.shop import ITEMS, PURCHASES, Item
from game.career.standing import Career
from game.language import marked, number, tr
from game.ui.career.purse import draw_purse
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Choice, Dialog, columns, header, tile
from game.ui.shared.setup.pictures import portrait
from game.ui.shell.scene import Scene
from game.ui.shell.settings import Settings

NAMES = {
    "back/gingham": marked("Teapot"),
    "back/anchor": marked("Anchor"),
    "back/sunset": marked("River Queen"),
    "back/skyline": marked("Skyline"),
    "back/grid": marked("Equilibrium"),
    "back/laurel": marked("Gold Leaf"),
    "felt/gingham": marked("Marge’s Tablecloth"),
    "felt/lagoon": marked("Lagoon"),
    "felt/plum": marked("Championship Plum"),
    "felt/midnight": marked("Midnight"),
    "portrait/fish": marked("The Goldfish"),
    "portrait/cat": marked("Walt’s Cat"),
    "portrait/captain": marked("The Pilot"),
    "portrait/owl": marked("The Night Owl"),
    "portrait/shark": marked("The Shark"),
    "portrait/monarch": marked("The Monarch"),
}
_SHELVES = (("back", 84, 226), ("felt", 322, 172), ("portrait", 506, 186))
"""Each kind's top and height."""


class ShopScene(Scene):
    def enter(self) -> None:
        self.career = Career.of(self.services.store)
        self.owned = PURCHASES.read(self.services.store)

    def draw(self, ui: Ui) -> None:
        header(ui, tr("Shop"), tr("Card backs, felts and portraits, for every table you play at"))
        draw_purse(ui, theme.WIDTH - theme.MARGIN, self.career.bankroll)
        for kind, top, height in _SHELVES:
            items = [item for item in ITEMS if item.kind == kind]
            places = columns(Rect(theme.MARGIN, top, 1200, height), len(items))
            for item, rect in zip(items, places, strict=True):
                self._draw_item(ui, item, rect)

    def _in_use(self, item: Item) -> bool:
        return bool(getattr(self.services.settings, item.kind) == item.key)

    def _draw_item(self, ui: Ui, item: Item, rect: Rect) -> None:
        name, owned = tr(NAMES[item.name]), item.name in self.owned
        tile(ui, rect, name, partial(self._use if owned else self._offer, item))
        x, y = rect.centerx, rect.top + (rect.height - 50) / 2 + 2
        if item.kind == "back":
            card = Rect(x - 52, y - 73, 104, 146)
            ui.shadow(card.move(0, 3), 8, 10)
            ui.sprite(f"cards/back-{item.key}", card)
        elif item.kind == "felt":
            ui.sprite(f"table/{item.key}", Rect(x - 108, y - 54, 216, 114))
        else:
            portrait(ui, item.key, (x, y), 54)
        ui.text(name, (x, rect.bottom - 42), 15, weight=theme.BOLD, align="center")
        ink = theme.GOLD if item.price <= self.career.bankroll else theme.FAINT
        state = number(item.price)
        if self._in_use(item):
            ui.box(rect, radius=14, border=theme.GOLD, stroke=2)
            state, ink = tr("In use · click to take off"), theme.GOLD
        elif owned:
            state, ink = tr("Yours · click to use"), theme.MUTED
        size = 13 if owned else 15
        left = ui.text(
            state,
            (x + 10 * (not owned), rect.bottom - 19),
            size,
            ink,
            theme.SEMIBOLD,
            align="center",
        ).left
        if not owned:
            ui.sprite("chips/100", Rect(left - 25, rect.bottom - 27, 20, 16))

    def _use(self, item: Item) -> None:
        key = getattr(Settings(), item.kind) if self._in_use(item) else item.key
        self.services.change_settings(**{item.kind: key})

    def _obstacle(self, item: Item) -> str:
        game, lacking = self.career.open_game, item.price - self.career.bankroll
        if game and game.config.open_ended:
            return tr("Your bankroll backs a cash game that is still open. Cash out first.")
        return tr("You need {chips:,} more.", chips=lacking) if lacking > 0 else ""

    def _offer(self, item: Item) -> None:
        name = tr(NAMES[item.name])
        if obstacle := self._obstacle(item):
            self.app.push(Dialog(name, obstacle))
            return
        left = self.career.bankroll - item.price
        message = tr("It costs {price:,}, and leaves you {left:,}.", price=item.price, left=left)
        choices = [Choice(tr("Not now")), Choice(tr("Buy"), partial(self._buy, item), "primary")]
        self.app.push(Dialog(name, message, choices))

    def _buy(self, item: Item) -> None:
        """Closing the dialog has read the bankroll again, which another window may have spent."""
        if obstacle := self._obstacle(item):
            self.app.toast(obstacle, error=True)
            return
        PURCHASES.put(self.services.store, item.name, item.price)
        self.services.change_settings(**{item.kind: item.key})
        self.services.sounds.play("win")
        self.enter()
