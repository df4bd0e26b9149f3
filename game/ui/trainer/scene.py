"""The trainer's table: a spot, its grade, and then the rest of the hand or the next spot."""

from collections.abc import Callable, Sequence
from functools import partial

from game.coach.advice.choices import Choice
from game.coach.training.dealing import Deal
from game.coach.training.playing import Sequel
from game.coach.training.programmes import Programme
from game.coach.training.sitting import Sitting
from game.language import marked, tr, tr_in
from game.rules.hand import Hand
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, header
from game.ui.shared.amounts import Amounts
from game.ui.shared.marks import empty_page, gain_color
from game.ui.shared.setup.pictures import small_table
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.table.controls.guard import Guard
from game.ui.table.playback.timeline import SKIP
from game.ui.table.top_bar import Link
from game.ui.table.view import TableView
from game.ui.trainer import panel
from game.ui.trainer.bar import Bar
from game.ui.trainer.moves import choice_for, draw_mix, draw_moves
from game.ui.trainer.story import draw_story

_TABLE = Rect(0, 44, panel.AREA.left, 556)
_STORY = Rect(14, 612, 330, 94)
_MOVES = Rect(356, 612, panel.AREA.left - 370, 94)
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
        self._bar, self._when_empty = Bar(app, self.sitting, title, links), when_empty
        self._panel, self._guard = panel.Panel(self.services), Guard()
        self._playing_on = False
        self._sequel: Sequel | None = None
        self._lingering: float | None = None

    def close(self) -> None:
        self.sitting.close()

    def update(self, dt: float) -> bool:
        sitting = self.sitting
        self._guard.update(dt)
        changed = self._linger(dt)
        if sitting.settle():
            changed = True
            self._graded()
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
            _say(ui, _MOVES if view else _TABLE, tr("Solving the spot…"))
        self._panel.draw(ui, sitting, amounts)
        self._draw_buttons(ui)
        self._bar.draw(ui)

    def _draw_console(self, ui: Ui, deal: Deal, amounts: Amounts) -> None:
        if self.ending:
            _draw_result(ui, self.ending.net(deal.advice.view.seat), amounts)
        elif self._playing_on:
            waiting = self.view and self.view.idle and not self._sequel
            _say(ui, _MOVES, self.sitting.error or (tr("Solving the spot…") if waiting else ""))
        elif self.sitting.settling:
            _say(ui, _MOVES, tr("Making sure of the grade…"))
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
            play_on = partial(button, ui, left, tr("Play on"), self._play_on, size=16)
            play_on(shortcut="space", hint=tr("Space"), enabled=able)
        label = tr("Finish") if sitting.is_last else tr("Next spot")
        draw = partial(button, ui, place, label, self._next, style="primary", size=17)
        draw(shortcut="return", hint=tr_in("key", "Enter"), enabled=sitting.verdict is not None)

    def _draw_end(self, ui: Ui) -> None:
        sitting, area = self.sitting, header(ui, self._bar.title)
        ui.box(area, theme.PANEL, 14, border=theme.LINE)
        right = sum(not verdict.grade.is_fault for verdict in sitting.verdicts)
        if sitting.error:
            place = empty_page(ui, area, "warning", tr("This spot cannot be dealt"), sitting.error)
        elif sitting.verdicts:
            text = tr(
                "You played {right:,} of {asked:,} right.", right=right, asked=len(sitting.verdicts)
            )
            place = empty_page(ui, area, "trophy", tr("That was the last"), text)
        else:
            place = empty_page(ui, area, "drills", *(self._when_empty or ("", "")))
        way_out: tuple[str, Callable[[], object]] = tr("Other spots"), self.back
        if self._bar.links:
            way_out = self._bar.links[0].label, self._bar.links[0].on_click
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
        if not (self._guard.open and self.view) or self.sitting.settling:
            return
        self.sitting.answer(choice)
        self.view.hide_turn()
        self.ui.focus(None)
        if self.sitting.verdict or self.sitting.settle():
            self._graded()

    def _graded(self) -> None:
        right = self.sitting.verdict and not self.sitting.verdict.grade.is_fault
        self.services.sounds.play("chips" if right else "fold")
        self._lingering = _LINGER if right and self._bar.going_on != "wait" else None

    def _linger(self, dt: float) -> bool:
        if self._lingering is None:
            return False
        self._lingering -= dt
        if self._lingering > 0:
            return False
        if self._bar.going_on == "play" and self.sitting.can_play_on:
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


def _say(ui: Ui, area: Rect, text: str) -> None:
    ui.text(text, area.center, 15, theme.MUTED, align="center", width=area.width)


def _draw_result(ui: Ui, net: int, amounts: Amounts) -> None:
    text = marked("You win {amount}.") if net > 0 else marked("You lose {amount}.")
    ui.box(_MOVES, theme.PANEL, theme.RADIUS, border=theme.LINE)
    x, y = _MOVES.center
    text = tr(text, amount=amounts.short(abs(net))) if net else tr("You break even.")
    ui.text(text, (x, y - 12), 20, gain_color(net), theme.BOLD, align="center")
    ui.text(
        tr("Grades never depend on how a hand came out."),
        (x, y + 17),
        13,
        theme.MUTED,
        align="center",
    )
