"""The corner with the player's controls: a turn to answer, or what they can do meanwhile."""

from collections.abc import Callable
from functools import partial

from game.language import marked, ordinal, tr, tr_in
from game.play.sitting import Turn
from game.play.top_up import topped_up
from game.rules.actions import Action
from game.rules.events import Acted
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Rect, reused
from game.ui.kit.controls import Control, State
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, progress
from game.ui.kit.widgets.buttons import shade
from game.ui.shell.app import App
from game.ui.table.controls.action_bar import CALL, FOLD, RAISE, Question, call_label, slots
from game.ui.table.controls.guard import LATE_CLICK, Guard
from game.ui.table.controls.offers import Offers
from game.ui.table.director import Director
from game.ui.table.preselection import CHECK_OR_FOLD, Preselection


class Console:
    def __init__(
        self,
        app: App,
        director: Director,
        on_leave: Callable[[], object],
        on_skip_to_result: Callable[[], object],
    ) -> None:
        self.question: Question | None = None
        self._app, self._director = app, director
        self._on_leave, self._on_skip_to_result = on_leave, on_skip_to_result
        self._offers = Offers(app, director)
        self._guard = Guard()
        self._price_guard = Guard()
        self._raise_guard = Guard(LATE_CLICK)
        self._price: int | None = None

    def update(self, dt: float) -> None:
        director, view = self._director, self._director.view
        self._offers.update(dt)
        self._guard.update(dt)
        self._price_guard.update(dt)
        self._raise_guard.update(dt)
        if director.may_skip:  # A late click on "Next hand" must not land on "Raise".
            self._raise_guard.shut()
        turn, price = director.asking, director.price_ahead
        if turn:
            price = director.game.hand.legal_actions().to_call
        # A click meant for "Check" must not land on "Call 400".
        if price is not None and self._price is not None and price > self._price:
            self._price_guard.shut()
        self._price = price
        # A click that comes too soon is dropped, and its other half must go with it.
        self._app.ui.moved_on |= not (self._raise_guard.open and self._price_guard.open)
        if turn != (self.question and self.question.turn):
            self._app.ui.focus(None)
            self._app.ui.moved_on = True
            self.question = turn and Question(
                self._app,
                turn,
                director.game.hand.round,
                self._guard,
                lambda: view.amounts,
                self._answer,
            )

    def draw(self, ui: Ui, area: Rect) -> None:
        director = self._director
        if self.question and self.question.turn == director.asking:
            self.question.draw(ui, area)
        elif director.knocked_out:
            self._draw_knocked_out(ui, area)
        elif director.broke:
            self._draw_rebuy(ui, area)
        else:
            self._draw_waiting(ui, area)

    def key(self, key: str) -> bool:
        if key == "return" and (self._director.waiting or self._director.held):
            self._skip()
            return True
        return self.question is not None and self.question.key(key)

    def wheel(self, notches: int) -> None:
        if self.question:
            self.question.wheel(notches)

    def _answer(self, turn: Turn, action: Action) -> None:
        guard = self._price_guard if action == Action.call() else self._raise_guard
        if guard.open or action == Action.fold():
            self._director.answer(turn, action)

    def _preselect(self, choice: Preselection) -> None:
        if self._price_guard.open or choice == CHECK_OR_FOLD:
            self._director.preselect(choice)

    def _skip(self) -> None:
        self._guard.shut()
        self._director.skip()

    def _draw_waiting(self, ui: Ui, area: Rect) -> None:
        director, view = self._director, self._director.view
        price = director.price_ahead
        if price is not None and view.hero is not None:
            place = view.picture.places[view.hero]
            self._draw_early(
                ui, area, FOLD, tr("Fold") if price else tr("Check or fold"), CHECK_OR_FOLD
            )
            if price or not isinstance(place.last, Acted):  # Nobody checks twice on a street.
                call = call_label(price, place.stack, view.amounts)
                self._draw_early(ui, area, CALL, call, Preselection(price))
        if director.waiting:
            rect = slots(area)[RAISE]
            go = partial(button, style="primary", icon="skip", shortcut="space", hint=tr("Space"))
            go(ui, rect, tr("Next hand"), self._skip)
        elif director.may_skip:
            rect = slots(area)[RAISE]
            button(
                ui,
                rect,
                tr("Next hand"),
                self._skip,
                icon="skip",
                shortcut="space",
                hint=tr("Space"),
            )
        elif view.picture.suspense:
            rect = slots(area)[CALL]  # A late click must not land on "Next hand".
            skip = partial(button, icon="skip", shortcut="space", hint=tr("Space"))
            skip(ui, rect, tr("Skip"), self._guard.once(view.skip_suspense), name="Skip")
        if director.sitting.recalled < 1:
            _draw_recalling(ui, area, director.sitting.recalled)
        elif director.game.awaits_tables and view.idle:
            _say(ui, area, tr("Waiting for the other tables…"))
        else:
            self._offers.draw(ui, area)

    def _draw_early(self, ui: Ui, area: Rect, slot: str, label: str, choice: Preselection) -> None:
        """A tick box in the place of the button that it stands for."""
        rect, key = slots(area)[slot], slot[0]
        choose = self._guard.once(partial(self._preselect, choice))
        state = ui.add(Control(f"{slot} early", rect, choose, shortcut=key.lower()))
        ticked = choice == self._director.preselected
        _paint_early(ui, rect, label, key if ui.device == "desk" else "", state, ticked)

    def _draw_rebuy(self, ui: Ui, area: Rect) -> None:
        director, once = self._director, self._guard.once
        game = director.game
        stacks = topped_up(game.config, game.hand.stacks, game.adding, automatic=False)
        stack = stacks[director.view.hero or 0]
        other, main = _two_slots(area)
        _say(ui, area, tr("You are out of chips."))
        button(ui, other, tr("Leave table"), once(self._on_leave))
        label = tr("Rebuy for {amount}", amount=director.view.amounts.short(stack))
        _main_button(ui, main, label, once(director.deal), name="Rebuy")

    def _draw_knocked_out(self, ui: Ui, area: Rect) -> None:
        director, once = self._director, self._guard.once
        finish = next(each for each in director.game.finishes if each.seat == director.view.hero)
        ending = marked("You finish {place}.")
        if finish.prize:
            ending = marked("You finish {place} and win {prize:,}.")
        _say(ui, area, tr(ending, place=ordinal(finish.place), prize=finish.prize))
        other, main = _two_slots(area)
        if director.watching:
            button(
                ui,
                other,
                tr("Next hand"),
                self._skip,
                icon="skip",
                shortcut="space",
                hint=tr("Space"),
            )
        elif director.game.may_watch:
            button(ui, other, tr("Watch the rest"), once(director.watch), shortcut="w", hint="W")
        _main_button(
            ui, main, tr("Skip to the result"), once(self._on_skip_to_result), name="Result"
        )


def _two_slots(area: Rect) -> tuple[Rect, Rect]:
    first, second, third = slots(area).values()
    return first, second.union(third)


def _main_button(ui: Ui, rect: Rect, label: str, on_click: Callable[[], object], name: str) -> None:
    button(
        ui,
        rect,
        label,
        on_click,
        style="primary",
        size=18,
        shortcut="return",
        hint=tr_in("key", "Enter"),
        name=name,
    )


def _draw_recalling(ui: Ui, area: Rect, share: float) -> None:
    _say(ui, area, tr("Your opponents are recalling this game…"))
    progress(ui, Rect(area.left, area.top + 15, 150, 6), share, theme.GOLD)


def _say(ui: Ui, area: Rect, text: str) -> None:
    ui.text(text, (area.right, area.top + 18), 15, theme.INK, theme.MEDIUM, align="right")


@reused
def _paint_early(ui: Canvas, rect: Rect, label: str, key: str, state: State, ticked: bool) -> None:
    fill, edge = (theme.RAISED, theme.GOLD) if ticked else (theme.PANEL, theme.LINE)
    ui.box(rect, shade(fill, state), theme.RADIUS, border=edge)
    box = Rect(rect.left + 12, rect.centery - 9, 18, 18)
    ui.box(box, theme.GOLD if ticked else None, 5, border=None if ticked else theme.FAINT)
    if ticked:
        ui.icon("check", box.center, 14, theme.NIGHT)
    at, ink = (box.right + 9, rect.centery), theme.INK if ticked else theme.MUTED
    ui.text(label, at, 15, ink, theme.MEDIUM, width=rect.right - at[0] - 8, shrink=0.7)
    ui.text(key, (rect.right - 8, rect.top + 11), 11, theme.FAINT, theme.MEDIUM, align="right")
