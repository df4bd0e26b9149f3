"""The ladder, and one room of it: its regulars, its goals and the way in."""

from functools import partial

from game.career.rooms import ROOMS, Room
from game.career.standing import Career
from game.errors import FifthStreetError
from game.ui import routes
from game.ui.career.ladder import draw_ladder
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.controls import Control
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, columns, figure, header, panel
from game.ui.shared.amounts import Amounts
from game.ui.shared.career import words
from game.ui.shared.career.goals import ROW, draw_goals, lines_of
from game.ui.shared.setup.pictures import seated
from game.ui.shell.app import App
from game.ui.shell.scene import Scene

_LADDER = Rect(theme.MARGIN, 84, 1200, 150)
_ROOM = Rect(theme.MARGIN, 248, 1200, 444)
_PICTURE = Rect(60, 268, 540, 270)
_DETAIL = Rect(624, 268, 596, 404)
_SIDEWAYS = {"left": -1, "right": 1}


class CareerScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.career = Career()
        self._chosen: Room | None = None

    @property
    def room(self) -> Room:
        return self._chosen or self.career.room

    def enter(self) -> None:
        self.career = Career.of(self.services.store)

    def key(self, key: str) -> bool:
        if key in _SIDEWAYS:
            self._chosen = ROOMS[(ROOMS.index(self.room) + _SIDEWAYS[key]) % len(ROOMS)]
        elif key == "return" and not self._obstacle:
            self._sit()
        else:
            return False
        return True

    def draw(self, ui: Ui) -> None:
        header(ui, words.CAREER, words.CHAMPION if self.career.finished else words.CAREER_ABOUT)
        self._draw_top(ui)
        draw_ladder(ui, _LADDER, self.career, self.room, self._choose)
        panel(ui, _ROOM)
        self._draw_room(ui)
        self._draw_goals(ui)
        self._draw_way_in(ui, Rect(_DETAIL.left, _DETAIL.bottom - 52, _DETAIL.width, 52))

    @property
    def _obstacle(self) -> str:
        career, room = self.career, self.room
        if not career.unlocked(room):
            return words.CLEAR_FIRST
        if career.open_game:
            return "" if room is career.room else words.OTHER_GAME
        if not career.affords(room):
            return words.CANNOT_AFFORD.format(chips=room.buy_in - career.bankroll)
        return ""

    @property
    def _remark(self) -> str:
        career, room = self.career, self.room
        if career.open_game:
            return ""
        if room.buy_in > career.bankroll:
            return words.LENDS.format(chips=room.buy_in - career.bankroll)
        if not career.affords(career.reached) and not career.finished:
            return words.MOVED_DOWN.format(chips=career.reached.buy_in)
        return ""

    def _draw_top(self, ui: Ui) -> None:
        trophies = Rect(1100, 24, 140, 40)
        go = self.app.link(routes.Trophies())
        button(ui, trophies, words.TROPHIES_TITLE, go, icon="trophy", shortcut="t")
        chips, right = f"{self.career.bankroll:,}", trophies.left - 24
        left = ui.text(words.BANKROLL, (right, 33), 12, theme.MUTED, align="right").left
        ui.text(chips, (right, 53), 20, theme.GOLD, theme.BOLD, align="right")
        for y in (33, 28.5):
            ui.sprite("chips/100", Rect(left - 48, y, 35, 28))

    def _draw_room(self, ui: Ui) -> None:
        room = self.room
        ui.sprite(f"rooms/{room.key}", _PICTURE)
        step, about = 92, ""
        for index, name in enumerate(room.regulars):
            regular = self.services.cast.find(name)
            x = _PICTURE.centerx + step * (index - (len(room.regulars) - 1) / 2)
            place = Rect(x - 36, _PICTURE.bottom - 44, 72, 84)
            seated(ui, name, regular.portrait, (x, _PICTURE.bottom - 8), 33)
            if ui.add(Control(name, place, radius=14)).pointed:
                about = regular.style
        at = _PICTURE.centerx, _PICTURE.bottom + 55
        hint = about or words.MEET_THEM
        ui.text(hint, at, 13, theme.INK if about else theme.FAINT, align="center", width=540)
        reward = words.REWARD_WON if self.career.cleared(room) else words.REWARD
        facts = {
            words.BLINDS: (Amounts().stakes(room.stakes), theme.INK),
            words.BUY_IN: (f"{room.buy_in:,}", theme.INK),
            reward: (f"{room.reward:,}", theme.GOLD),
        }
        row = Rect(_PICTURE.left, _DETAIL.bottom - 62, _PICTURE.width, 62)
        for (label, (value, ink)), cell in zip(facts.items(), columns(row, 3, 8), strict=True):
            figure(ui, cell, label, value, ink)

    def _draw_goals(self, ui: Ui) -> None:
        room, (left, top) = self.room, _DETAIL.topleft
        title, about = words.ROOMS[room.key]
        ui.text(title, (left, top + 16), 28, weight=theme.BOLD)
        ui.text(about, (left, top + 50), 15, theme.MUTED, width=_DETAIL.width, shrink=0.85)
        draw_goals(ui, Rect(left, top + 76, _DETAIL.width, 0), lines_of(self.career, room))
        if room.tournament:
            self._draw_prizes(ui, Rect(left, top + 76 + ROW, _DETAIL.width, 2 * ROW - 8))

    def _draw_prizes(self, ui: Ui, rect: Rect) -> None:
        room = self.room
        assert room.tournament
        ui.box(rect, theme.RAISED, theme.RADIUS)
        ui.sprite(f"trophies/{room.key}", Rect(rect.left + 20, rect.centery - 60, 120, 120))
        left, prizes = rect.left + 160, room.tournament.prizes(len(room.regulars) + 1)
        trophy = words.TROPHIES[room.key].title
        ui.text(trophy, (left, rect.top + 36), 20, theme.GOLD, theme.BOLD)
        lines = [text.format(chips=n) for text, n in zip(words.PRIZES, prizes, strict=False)]
        lines.append(words.STARTING_STACK.format(chips=room.stack))
        ui.paragraph("\n".join(lines), Rect(left, rect.top + 58, 400, 80), 15, theme.MUTED)

    def _draw_way_in(self, ui: Ui, row: Rect) -> None:
        career, room, obstacle = self.career, self.room, self._obstacle
        at = row.left, row.top - 21
        ui.text(obstacle or self._remark, at, 14, theme.GOLD, width=row.width, shrink=0.8)
        label = (words.ENTER if room.tournament else words.SIT).format(chips=room.buy_in)
        if career.open_game and not obstacle:
            label = words.CONTINUE
        main = Rect(row.topleft, (row.width - 210, row.height))
        sit = partial(button, style="primary", size=19, icon="play", hint="Enter", name="Sit down")
        sit(ui, main, label, self._sit, enabled=not obstacle)
        last = next((game.key for game in career.games if game.over), "")
        review = Rect(main.right + 10, row.top, 200, row.height)
        go = self.app.link(routes.Review(last))
        button(ui, review, words.REVIEW, go, icon="coach", enabled=bool(last))

    def _choose(self, room: Room) -> None:
        self._chosen = room
        self.app.ui.focus(None)  # So that Enter sits down.

    def _sit(self) -> None:
        self.enter()  # Another window may have played meanwhile.
        if game := self.career.open_game:
            self.app.go(routes.Resume(game.key))
            return
        try:
            config = self.career.seat(self.room, self.services.settings.name, self.services.cast)
        except FifthStreetError as error:
            self.app.toast(str(error), error=True)
        else:
            self.app.go(routes.Play(config))
