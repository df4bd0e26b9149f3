"""The ladder, and one room of it: its games, its goals and the way in."""

from functools import partial

from game.career import story
from game.career.rooms import ROOMS, Room, room_of
from game.career.standing import Career
from game.errors import FifthStreetError
from game.language import tr
from game.ui import routes
from game.ui.career.bill import draw_bill, still_needed
from game.ui.career.ladder import draw_ladder
from game.ui.career.page import EventsPage
from game.ui.career.poster import POSTER, WayIn, way_back
from game.ui.career.purse import draw_purse
from game.ui.career.story import tell
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, header, panel
from game.ui.kit.widgets.buttons import Style
from game.ui.shared.career.goals import ROW, draw_goals, lines_of, purpose_of
from game.ui.shell.app import App

_LADDER = Rect(theme.MARGIN, 84, 1200, 74)
_BILL = Rect(POSTER.right + 12, POSTER.top, 328, POSTER.height)
_GOALS = Rect(_BILL.right + 12, POSTER.top, 400, POSTER.height)
_SIDEWAYS = {"left": -1, "right": 1}


class CareerScene(EventsPage):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._read()
        game = self.career.open_game
        self._choose_room((game and room_of(game.config)) or self.career.reached)

    def enter(self) -> None:
        self._read()
        self.due = story.due(self.career, self._seen)

    def key(self, key: str) -> bool:
        if key not in _SIDEWAYS:
            return super().key(key)
        self._choose_room(ROOMS[(ROOMS.index(self.room) + _SIDEWAYS[key]) % len(ROOMS)])
        return True

    def draw(self, ui: Ui) -> None:
        career, cast, room = self.career, self.services.cast, self.room
        header(ui, tr("Career"), tr("You are the champion") if career.finished else "")
        self._draw_links(ui)
        draw_ladder(ui, _LADDER, career, cast, room, self._choose_room)
        self.draw_poster(ui)
        draw_bill(ui, _BILL, career, cast, room, self.event, self.choose)
        self._draw_goals(ui)

    def _draw_goals(self, ui: Ui) -> None:
        career, room = self.career, self.room
        panel(ui, _GOALS, tr("Goals"))
        at = _GOALS.left + 20, _GOALS.top + 53
        ui.text(purpose_of(career, room), at, 14, theme.MUTED, width=360, shrink=0.8)
        area = Rect(_GOALS.left + 14, _GOALS.top + 75, _GOALS.width - 28, 0)
        draw_goals(ui, area, lines_of(career, room))
        spare = _GOALS.bottom - area.top - ROW * len(room.goals)
        if spare > ROW:
            trophy = Rect(_GOALS.centerx - 70, _GOALS.bottom - spare / 2 - 76, 140, 140)
            ui.shadow(trophy.inflate(-40, -40), 50, 40, theme.translucent(theme.GOLD, 0.2))
            ui.sprite(f"trophies/{room.key}", trophy)

    def _read(self) -> None:
        self.career = Career.of(self.services.store)
        self._seen = story.SEEN.read(self.services.store)

    def _draw_links(self, ui: Ui) -> None:
        link, career = self.app.link, self.career
        last = next((game.key for game in career.games if game.over), "")
        told = story.told_in(self.room, career, self._seen)
        links = (
            (tr("Trophies"), "trophy", "t", link(routes.Trophies()), True),
            (tr("Shop"), "cards", "s", link(routes.Shop()), True),
            (tr("Seasons"), "star", "l", link(routes.Seasons()), True),
            (tr("Story"), "history", "y", partial(self.tell, told), bool(told)),
            (tr("Review"), "coach", "r", link(routes.Review(last)), bool(last)),
        )
        right = theme.WIDTH - theme.MARGIN + 0.0
        for label, icon, key, go, enabled in links:
            width = ui.measure(label, 14, theme.SEMIBOLD) + 54
            place = Rect(right - width, 24, width, 40)
            style: Style = "primary" if key == "l" and career.finished else "plain"
            button(
                ui, place, label, go, style=style, size=14, icon=icon, shortcut=key, enabled=enabled
            )
            right = place.left - 8
        draw_purse(ui, right - 6, career.bankroll)

    def way_in(self) -> WayIn:
        career, room, event = self.career, self.room, self.event
        label = tr("Sit down with {chips:,}", chips=event.buy_in)
        if event is room.match:
            label = tr("Play {host} for {chips:,}", host=room.host, chips=event.buy_in)
        elif event.tournament:
            label = tr("Enter for {chips:,}", chips=event.buy_in)
        if not career.unlocked(room):
            host = ROOMS[ROOMS.index(room) - 1].host
            return WayIn(label, None, tr("Beat {host} to open this room.", host=host))
        if career.goals_short(room, event):
            return WayIn(label, None, still_needed(career, room, event))
        if game := career.open_game:
            return way_back(self.app, game, event)
        lacking = event.buy_in - career.bankroll
        if not career.affords(event):
            why = tr("You need {chips:,} more. The cash games lend you a seat.", chips=lacking)
            return WayIn(label, None, why)
        loan = tr("You borrow {chips:,}, to repay from what you leave with.", chips=lacking)
        begin = partial(tell, self.app, story.before(event, self._seen), self._sit)
        return WayIn(label, begin, loan if lacking > 0 else "")

    def _choose_room(self, room: Room) -> None:
        self.room, self.events = room, room.events
        self.choose(self.career.next_event(room))

    def _sit(self) -> None:
        self._read()  # Another window may have played meanwhile.
        services = self.services
        try:
            config = self.career.seat(self.room, self.event, services.settings.name, services.cast)
        except FifthStreetError as error:
            self.app.toast(str(error), error=True)
        else:
            self.app.go(routes.Play(config))
