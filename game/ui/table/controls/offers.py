"""What a player may do with a hand that ends early: show a winner, or see the rest of the board."""

from game.language import marked, tr
from game.odds.combos import FULL_BOARD
from game.rules.hand import Step
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button
from game.ui.shell.app import App
from game.ui.table.controls.action_bar import CALL, FOLD, slots
from game.ui.table.director import Director

_SHOW, _REST = marked("Show cards"), marked("See the rest")
_LINGER, _LONGEST = 0.8, 3.0
"""Seconds that the next deal waits for the player to reach a button, and while they point at it."""


class Offers:
    """The rest of the board can be asked for once the player has folded, and comes at the end."""

    def __init__(self, app: App, director: Director) -> None:
        self._app, self._director = app, director
        self._asked_in = self._answered_in = 0
        """Numbers of hands."""
        self._waited = 0.0

    def update(self, dt: float) -> None:
        director, hand = self._director, self._director.game.hand
        director.lingering = False
        if not director.settled:
            self._waited = 0.0
            return
        if self._asked_in == director.game.number != self._answered_in and hand.undealt:
            self._answered_in = self._asked_in
            director.view.show_undealt(hand.undealt)
        elif self._may_show or self._may_ask:
            # A player who folded earlier in the hand has had time to ask.
            just_now = director.in_hand or hand.history[-1].seat == director.view.hero
            wait = _LINGER * self._app.services.settings.pace * just_now
            if self._app.ui.hovered in (_SHOW, _REST):
                wait = _LONGEST
            director.lingering = self._waited < wait
        self._waited += dt

    def draw(self, ui: Ui, area: Rect) -> None:
        """They lie above the row of Fold and Call, which a late click must not land on."""
        if self._may_show:
            button(ui, _above(area, FOLD), tr(_SHOW), self._show, size=13, shortcut="v", hint="V")
        if self._may_ask:
            asked = self._asked_in == self._director.game.number
            rect, icon = _above(area, CALL), "check" if asked else None
            button(ui, rect, tr(_REST), self._ask, size=13, icon=icon, shortcut="d", hint="D")

    @property
    def _won(self) -> bool:
        """Everyone has been seen to fold to the player."""
        view = self._director.view
        return [seat for seat, place in enumerate(view.picture.places) if place.playing] == [
            view.hero
        ]

    @property
    def _may_show(self) -> bool:
        return self._won and self._director.game.hand.may_expose(self._director.view.hero or 0)

    @property
    def _may_ask(self) -> bool:
        """It goes by the picture, as the engine already knows how the hand will end."""
        director, picture = self._director, self._director.view.picture
        folded = not director.in_hand and director.view.hero in picture.setup.order
        early = len(picture.board) < FULL_BOARD and not picture.all_in
        return (folded or self._won) and early and self._answered_in != director.game.number

    def _show(self) -> None:
        sitting = self._director.sitting
        if events := sitting.expose():
            self._director.view.play(Step(sitting.game.hand, events))

    def _ask(self) -> None:
        number = self._director.game.number
        self._asked_in = 0 if self._asked_in == number else number


def _above(area: Rect, slot: str) -> Rect:
    below = slots(area)[slot]
    return Rect(below.left, area.top, below.width, 32)
