"""The trainer's table: a spot, its grade, and then the rest of the hand or the next spot."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.coach.choices import Choice
from game.coach.training.dealing import Deal
from game.coach.training.playing import Sequel
from game.coach.training.programmes import Programme
from game.coach.training.scenario import scenario_of
from game.coach.training.sitting import Sitting
from game.records.playlist import Playlist
from game.records.record import HandRecord
from game.rules.hand import Hand
from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, dropdown, header
from game.ui.shared.amounts import Amounts
from game.ui.shared.marks import empty_page, gain_color
from game.ui.shared.setup.pictures import small_table
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.table.controls.guard import Guard
from game.ui.table.playback.timeline import SKIP
from game.ui.table.top_bar import Link
from game.ui.table.view import TableView
from game.ui.trainer import panel, words
from game.ui.trainer.moves import choice_for, draw_mix, draw_moves
from game.ui.trainer.preferences import Preferences
from game.ui.trainer.story import draw_story

_TABLE = Rect(0, 44, panel.AREA.left, 556)
_STORY = Rect(14, 612, 330, 94)
_MOVES = Rect(356, 612, panel.AREA.left - 370, 94)
_BAR_Y = 23
_LINGER = 0.9
"""Seconds that a sound decision's grade stays up, for a player who has asked to go on."""


class TrainerScene(Scene):
    """With no `when_empty`, a title and advice, it closes after its last spot."""

    def __init__(
        self,
        app: App,
        programme: Programme,
        title: str,
        *,
        links: Sequence[Link] = (),
        when_empty: tuple[str, str] | None = None,
    ) -> None:
        super().__init__(app)
        self.sitting = Sitting(programme, self.services.background)
        self.view: TableView | None = None
        self.ending: Hand | None = None
        """The hand, once it has been played to its end."""
        self._title, self._links, self._when_empty = title, links, when_empty
        self._preferences = self.services.recall(Preferences)
        self._panel, self._guard = panel.Panel(), Guard()
        self._playing_on = False
        self._sequel: Sequel | None = None
        self._lingering: float | None = None

    def close(self) -> None:
        self.sitting.close()

    def update(self, dt: float) -> bool:
        sitting = self.sitting
        self._guard.update(dt)
        changed = self._linger(dt)
        if sitting.update():
            changed = True
            if sitting.deal:
                self._lay_out(sitting.deal)
        if sitting.finished and not (sitting.error or self._when_empty):
            self.app.pop()
        changed |= bool(self.view and self.view.update(dt))
        return self._follow_hand() or changed

    def key(self, key: str) -> bool:
        deal = self.sitting.deal
        if deal and not self.sitting.verdict and (choice := choice_for(deal.advice, key)):
            self._answer(choice)
        elif key == "space" and self._playing_on and self.view:
            self.view.update(0, SKIP)
        elif key == "space":
            self._next()
        else:
            return False
        return True

    def draw(self, ui: Ui) -> None:
        sitting, view = self.sitting, self.view
        if sitting.finished:
            self._draw_end(ui)
            return
        if view:
            view.draw(ui, _TABLE)
        else:
            ui.backdrop()
            with ui.faded(0.3):
                small_table(ui, _TABLE.inflate(-150, -190), self.services.settings.felt)
        amounts = view.amounts if view else Amounts()
        if deal := sitting.deal:
            draw_story(ui, _STORY, self.ending or deal.hand, deal.advice.view.seat, amounts)
            self._draw_console(ui, deal, amounts)
        else:
            _say(ui, _MOVES if view else _TABLE, words.DEALING)
        self._panel.draw(ui, sitting, amounts)
        self._draw_buttons(ui)
        self._draw_bar(ui)

    def _draw_console(self, ui: Ui, deal: Deal, amounts: Amounts) -> None:
        if self.ending:
            _draw_result(ui, self.ending.net(deal.advice.view.seat), amounts)
        elif self._playing_on:
            waiting = self.view and self.view.idle and not self._sequel
            _say(ui, _MOVES, self.sitting.error or (words.DEALING if waiting else ""))
        elif self.sitting.verdict:
            draw_mix(ui, _MOVES, deal.advice, amounts, self.sitting.verdict)
        else:
            draw_moves(ui, _MOVES, deal.advice, amounts, self._answer)

    def _draw_buttons(self, ui: Ui) -> None:
        sitting, place = self.sitting, panel.BUTTONS
        if sitting.programme.plays_on:
            left = Rect(place.topleft, (124, place.height))
            place = Rect(left.right + 8, place.top, place.width - left.width - 8, place.height)
            able = sitting.can_play_on and not self._playing_on
            play_on = partial(button, ui, left, words.PLAY_ON, self._play_on, size=16)
            play_on(shortcut="space", hint="Space", enabled=able)
        label = words.FINISH if sitting.is_last else words.NEXT
        draw = partial(button, ui, place, label, self._next, style="primary", size=17)
        draw(shortcut="return", hint="Enter", enabled=sitting.verdict is not None)

    def _draw_bar(self, ui: Ui) -> None:
        back = Rect(8, _BAR_Y - 16, 36, 32)
        button(ui, back, "", self.back, style="ghost", icon="back", name="Back")
        x = panel.AREA.left - 14 - 176
        chosen, place = self._preferences.going_on, Rect(x, _BAR_Y - 15, 176, 30)
        choose = partial(dropdown, ui, place, words.WHEN_RIGHT, words.GOING_ON, chosen)
        choose(self._choose_going_on, size=13, shown=words.GOING_ON_SHOWN[chosen])
        x -= 8
        for link in (*self._links, *self._links_for_the_spot()):
            width = ui.measure(link.label, 13, theme.SEMIBOLD) + 44
            x -= width
            draw = partial(button, ui, Rect(x, _BAR_Y - 14, width, 28), link.label, link.on_click)
            draw(style="ghost", size=13, icon=link.icon, shortcut=link.key, enabled=link.enabled)
        end = ui.text(self._title, (50, _BAR_Y), 15, weight=theme.SEMIBOLD, width=x - 160).right
        ui.text(self._progress(), (end + 14, _BAR_Y), 14, theme.MUTED, width=x - end - 20)

    def _links_for_the_spot(self) -> list[Link]:
        """They would give the answer away, so they wait for it."""
        sitting, task, deal = self.sitting, self.sitting.task, self.sitting.deal
        if task is None or deal is None:
            return []
        hand, view = deal.hand, deal.advice.view
        dealt = HandRecord(hand.setup, hand.deal.deck, hand.actions, scale=view.big_blind)
        record = task.origin.record if task.origin else dealt
        ways: list[tuple[str, str, str, routes.Route]]
        ways = [(words.EXPLORE, "stats", "x", routes.Explore(record, len(hand.history), view.seat))]
        if not sitting.programme.plays_on:
            ways.append((words.TRAIN_THIS, "drills", "t", routes.Train(scenario_of(view))))
        if task.origin:
            ways.append((words.REPLAY, "history", "l", routes.Replay(Playlist([task.origin]))))
        answered = sitting.verdict is not None
        return [Link(name, icon, key, self.app.link(to), answered) for name, icon, key, to in ways]

    def _progress(self) -> str:
        left, deal = self.sitting.programme.left, self.sitting.deal
        if left is not None:
            return words.LEFT.format(left=left)
        table = deal and deal.table
        return words.table_line(table.seats, table.depth) if table else ""

    def _draw_end(self, ui: Ui) -> None:
        sitting, area = self.sitting, header(ui, self._title)
        ui.box(area, theme.PANEL, 14, border=theme.LINE)
        right = sum(not verdict.grade.is_fault for verdict in sitting.verdicts)
        if sitting.error:
            place = empty_page(ui, area, "warning", words.CANNOT_DEAL, sitting.error)
        elif sitting.verdicts:
            title, text = words.ALL_PLAYED
            text = text.format(right=right, asked=len(sitting.verdicts))
            place = empty_page(ui, area, "trophy", title, text)
        else:
            place = empty_page(ui, area, "drills", *(self._when_empty or ("", "")))
        way_out: tuple[str, Callable[[], object]] = words.OTHER_SPOTS, self.back
        if self._links:
            way_out = self._links[0].label, self._links[0].on_click
        button(ui, place, *way_out, style="primary", shortcut="return")

    def _lay_out(self, deal: Deal) -> None:
        seat = deal.advice.view.seat
        money = Amounts(big_blind=deal.advice.view.big_blind)
        self.view = TableView(self.services, deal.hand, seat, deal.characters, money=money)
        self.services.sounds.play("deal")
        self._ask(deal)

    def _ask(self, deal: Deal) -> None:
        self._panel.next_decision(deal.advice)
        self._guard.shut()

    def _answer(self, choice: Choice) -> None:
        if not (self._guard.open and self.view):
            return
        self.sitting.answer(choice)
        self.view.hide_turn()
        self.ui.focus(None)
        right = self.sitting.verdict and not self.sitting.verdict.grade.is_fault
        self.services.sounds.play("chips" if right else "fold")
        self._lingering = _LINGER if right and self._preferences.going_on != "wait" else None

    def _linger(self, dt: float) -> bool:
        if self._lingering is None:
            return False
        self._lingering -= dt
        if self._lingering > 0:
            return False
        if self._preferences.going_on == "play" and self.sitting.can_play_on:
            self._play_on()
        else:
            self._next()
        return True

    def _play_on(self) -> None:
        """The player's own move is shown at once, which hides some of the wait for the rest."""
        deal, verdict = self.sitting.deal, self.sitting.verdict
        if self.view and deal and verdict:
            self.view.play(deal.hand.apply(verdict.move.action))
        self._playing_on, self._lingering = True, None
        self.ui.focus(None)

    def _follow_hand(self) -> bool:
        """Shows what follows the player's move, and then asks again or ends the hand."""
        if not (self._playing_on and self.view):
            return False
        if self._sequel is None:
            self._sequel = self.sitting.sequel()
            for step in self._sequel.steps if self._sequel else ():
                self.view.play(step)
            return bool(self._sequel or self.sitting.error)
        if not self.view.idle:
            return False
        _, hand, deal = self._sequel
        self._playing_on, self._sequel = False, None
        if deal:
            self.sitting.take_up(deal)
            self._ask(deal)
        else:
            self.ending, entered = hand, {acted.seat for acted in hand.history if acted.added}
            self.view.show(hand, {*entered, self.view.hero or 0})
        return True

    def _next(self) -> None:
        if self.sitting.verdict:
            self.sitting.next_spot()
            self._playing_on, self._sequel, self._lingering, self.ending = False, None, None, None
            self.ui.focus(None)

    def _choose_going_on(self, going_on: str) -> None:
        self._preferences = replace(self.services.recall(Preferences), going_on=going_on)
        self.services.remember(self._preferences)


def _say(ui: Ui, area: Rect, text: str) -> None:
    ui.text(text, area.center, 15, theme.MUTED, align="center", width=area.width)


def _draw_result(ui: Ui, net: int, amounts: Amounts) -> None:
    text = words.YOU_WIN if net > 0 else words.YOU_LOSE if net else words.YOU_BREAK_EVEN
    ui.box(_MOVES, theme.PANEL, theme.RADIUS, border=theme.LINE)
    x, y = _MOVES.center
    text = text.format(amount=amounts.short(abs(net)))
    ui.text(text, (x, y - 12), 20, gain_color(net), theme.BOLD, align="center")
    ui.text(words.LUCK, (x, y + 17), 13, theme.MUTED, align="center")
