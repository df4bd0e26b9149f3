"""A season: its calendar, its table of points, and the code that gives it to a friend."""

from functools import partial

from game.career import story
from game.career.seasons import PLAYER, Season, choose_season, chosen_season, seasons_played
from game.career.standing import Career
from game.language import ordinal, tr
from game.ui import routes
from game.ui.career.league import draw_calendar, draw_points
from game.ui.career.page import EventsPage
from game.ui.career.poster import POSTER, WayIn, way_back
from game.ui.career.purse import draw_purse
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Form, button, dropdown, header, panel, sheet
from game.ui.shared.code_entry import CodeEntry
from game.ui.shell.app import App
from game.ui.shell.scene import Scene

_STRIP = Rect(theme.MARGIN, 84, 1200, 74)
_CALENDAR = Rect(POSTER.right + 12, POSTER.top, 356, POSTER.height)
_POINTS = Rect(_CALENDAR.right + 12, POSTER.top, 372, POSTER.height)


class SeasonScene(EventsPage):
    def enter(self) -> None:
        store = self.services.store
        self.career = career = Career.of(store)
        self.season = season = chosen_season(store, career)
        self.due = story.of_season(season, career, story.SEEN.read(store)) if season else []
        if season:
            self.events = season.calendar
            self.results, self.table = season.results(career), season.table(career)
            self.choose(season.next_event(career) or season.calendar[-1])

    def draw(self, ui: Ui) -> None:
        body = header(
            ui, tr("Seasons"), tr("Eight events against eight rivals, with one try at each")
        )
        draw_purse(ui, body.right, self.career.bankroll)
        if not (season := self.season):
            self._draw_shut(ui, panel(ui, body))
            return
        self._draw_strip(ui, season)
        self.draw_poster(ui)
        draw_calendar(ui, _CALENDAR, season, self.results, self.event, self.choose)
        draw_points(ui, _POINTS, self.table, self.services)

    def _draw_shut(self, ui: Ui, area: Rect) -> None:
        x = area.centerx
        ui.sprite("trophies/season", Rect(x - 100, area.top + 70, 200, 200))
        title = tr("Seasons begin after the title")
        ui.text(title, (x, area.top + 316), 28, weight=theme.BOLD, align="center")
        about = tr(
            "Beat Nash, and you can draw a new calendar whenever you like. A friend’s season is"
            " open to you now, with the same events, rivals and cards."
        )
        ui.paragraph(about, Rect(x - 290, area.top + 346, 580, 60), 16, theme.MUTED, align="center")
        self._draw_friend(ui, Rect(x - 110, area.top + 430, 220, 46))

    def _draw_friend(self, ui: Ui, rect: Rect) -> None:
        ask = partial(self.app.push, FriendsCode(self.app))
        button(ui, rect, tr("A friend’s code"), ask, icon="friends")

    def _draw_strip(self, ui: Ui, season: Season) -> None:
        panel(ui, _STRIP)
        top, right = _STRIP.top + 16, _STRIP.right - 14
        seasons = dict.fromkeys([*seasons_played(self.career), season])
        names = {each: tr("Season {number}", number=n) for n, each in enumerate(seasons, 1)}
        dropdown(ui, Rect(_STRIP.left + 14, top, 150, 42), "Season", names, season, self._open)
        standing, ink = self._standing(season)
        at = _STRIP.left + 184, _STRIP.centery
        ui.text(standing, at, 17, ink, theme.SEMIBOLD, width=370, shrink=0.8)
        draw = Rect(right - 160, top, 160, 42)
        can = self.career.finished and bool(self.results)
        button(ui, draw, tr("New season"), self._draw_new, icon="shuffle", enabled=can)
        self._draw_friend(ui, Rect(draw.left - 190, top, 180, 42))
        share = partial(self.app.copy, self._message(season), tr("Copied. Send it to a friend."))
        place = Rect(draw.left - 450, top, 250, 42)
        button(ui, place, season.code, share, icon="copy", name="Copy the code")

    def _standing(self, season: Season) -> tuple[str, theme.Color]:
        played, count = len(self.results), len(season.calendar)
        place = ordinal(1 + [row.member for row in self.table].index(PLAYER))
        if not played:
            return tr("Everything to play for"), theme.INK
        if played < count:
            said = tr(
                "You are {place} after {played} of {count}", place=place, played=played, count=count
            )
            return said, theme.INK
        if self.table[0].member == PLAYER:
            return tr("You won the season"), theme.GOLD
        return tr(
            "{name} won, and you came {place}", name=self.table[0].member, place=place
        ), theme.INK

    def _message(self, season: Season) -> str:
        points = next(row.points for row in self.table if row.member == PLAYER)
        if len(self.results) < len(season.calendar):
            return tr("Play my Fifth Street season: {code}", code=season.code)
        return tr(
            "I scored {points} in this Fifth Street season: {code}", points=points, code=season.code
        )

    def way_in(self) -> WayIn:
        number, played = self.events.index(self.event), len(self.results)
        if number < played:
            game = self.career.games_of(self.event)[-1]
            said = tr("You scored {points} here.", points=self.results[number][PLAYER])
            if played == len(self.events) == number + 1 and self.career.finished:
                return WayIn(tr("Start a new season"), self._draw_new, said)
            return WayIn(tr("Review your play"), self.app.link(routes.Review(game.key)), said)
        label = tr("Play event {number}", number=number + 1)
        if number > played:
            return WayIn(label, None, tr("The events are played in order."))
        if open_game := self.career.open_game:
            return way_back(self.app, open_game, self.event)
        return WayIn(label, self._sit, tr("The club pays your entry, and you keep any profit."))

    def _open(self, season: Season) -> None:
        choose_season(self.services.store, season)
        self.enter()

    def _draw_new(self) -> None:
        self._open(Season.drawn())

    def _sit(self) -> None:
        wanted, services = self.event, self.services
        self.enter()  # Another window may have played meanwhile.
        if self.event == wanted and not (self.career.open_game or self.career.games_of(wanted)):
            self.app.go(routes.Play(wanted.config(services.settings.name, services.cast, purse=0)))


class FriendsCode(Scene):
    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._entry = CodeEntry(tr("A season’s code"), self._open)

    def enter(self) -> None:
        self.app.ui.focus("Code")

    def draw(self, ui: Ui) -> None:
        inside = sheet(ui, 560, 280, tr("Play a friend’s season"))
        form = Form(ui, inside)
        form.note(tr("You get the same events, rivals and cards. Your own seasons are kept."))
        self._entry.draw(ui, form)
        button(ui, Rect(inside.right - 104, inside.bottom - 42, 104, 42), tr("Close"), self.back)

    def _open(self, text: str) -> None:
        choose_season(self.services.store, Season.from_code(text))
        self.back()
