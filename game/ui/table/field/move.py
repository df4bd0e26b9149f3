"""Shows the player the table that they are moved to, before its first hand."""

from game.language import tr, tr_in, tr_n
from game.play.state import Game
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, sheet
from game.ui.shared.setup.pictures import seat_places, seated, small_table
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.table.paint.scenery import felt_in

_FACE = 36


def move_of(game: Game, last: Game) -> tuple[str, str] | None:
    """A title and a reason, if the player has changed tables since the hand before."""
    if not (game.field and last.field):
        return None
    old, new = last.field.tables[0].number, game.field.tables[0].number
    if last.reached_final_table:
        return tr("The final table"), tr(
            "{left} of {entrants} are left, and the seats are drawn again.",
            left=game.hand.setup.players_left,
            entrants=game.config.field_size,
        )
    if old == new:
        return None
    why = tr("Table {old} is broken up, as the others have room for its players.", old=old)
    if any(table.number == old for table in game.field.tables):
        why = tr("It is short of players, and you were due the big blind.")
    return tr("You move to table {new}", new=new), why


class MoveScene(Scene):
    overlay = True

    def __init__(self, app: App, game: Game, title: str, why: str) -> None:
        super().__init__(app)
        self._game, self._title, self._why = game, title, why

    def draw(self, ui: Ui) -> None:
        game, settings = self._game, self.services.settings
        inside = sheet(ui, 820, 580, self._title)
        ui.text(self._why, (inside.left, inside.top + 6), 15, theme.MUTED, width=inside.width)
        felt = Rect(inside.centerx - 310, inside.top + 78, 620, 270)
        small_table(ui, felt, felt_in(game.config.room, settings.felt))
        self._draw_stakes(ui, felt)
        places, setup = seat_places(felt, len(game.config.seats)), game.hand.setup
        for seat, chips, (x, y) in zip(game.config.seats, setup.stacks, places, strict=True):
            if not seat.vacant:
                face = seat.character.portrait if seat.character else settings.portrait
                seated(ui, seat.name, face, (x, y), _FACE, you=not seat.character)
                tag = Rect(x - 36, y + _FACE + 14, 72, 19)
                ui.box(tag, theme.NIGHT, 9)
                blinds = tr("{blinds:,.0f} BB", blinds=max(chips / setup.stakes.unit, 1))
                ui.text(blinds, tag.center, 12, theme.GOLD, theme.SEMIBOLD, align="center")
        go = Rect(inside.centerx - 130, inside.bottom - 48, 260, 48)
        label = tr("Take your seat")
        button(
            ui,
            go,
            label,
            self.back,
            style="primary",
            size=17,
            shortcut="return",
            hint=tr_in("key", "Enter"),
        )

    def _draw_stakes(self, ui: Ui, felt: Rect) -> None:
        setup = self._game.hand.setup
        first = tr("First prize {prize:,}", prize=setup.prizes[0])
        second = tr_n("{count} player left", "{count} players left", setup.players_left)
        if assured := sum(setup.prizes[setup.players_left - 1 :]):
            second = tr("You are sure of {prize:,}", prize=assured)
        ui.text(first, (felt.centerx, felt.centery - 4), 24, weight=theme.BOLD, align="center")
        ui.text(second, (felt.centerx, felt.centery + 24), 15, align="center")
