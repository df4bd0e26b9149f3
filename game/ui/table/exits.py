"""The ways to leave a table, and the scene that each leads to."""

from game.language import marked, tr
from game.ui import routes
from game.ui.kit.widgets import Choice, Dialog
from game.ui.shell.app import App
from game.ui.table.director import Director

_MID_HAND = marked(
    "If you leave now, this hand is played out for you: you check when that is free and fold to a"
    " bet. An all-in keeps its chance to win."
)


class Exits:
    def __init__(self, app: App, director: Director, *, practice: bool) -> None:
        self._app, self._director, self.practice = app, director, practice

    @property
    def label(self) -> str:
        """What leaving for good is called in this game."""
        game = self._director.game
        if self.practice:
            return tr("End practice")
        if self._director.knocked_out:
            return tr("Skip to the result")
        return tr("Give up") if game.config.tournament or game.config.hands else tr("Cash out")

    def leave(self, label: str = "") -> None:
        """Leaves for good. A hand is always played to its end, so that its result stands.

        `label` is that of the button, if it has a name of its own for leaving.
        """
        director = self._director
        if self.practice or director.settled:
            self.finish()
        elif director.knocked_out:
            self.skip_to_result()
        elif director.in_hand or director.game.config.tournament or director.game.config.hands:
            self._ask(label or self.label)
        else:
            director.give_up()

    def to_lobby(self) -> None:
        """The game stays open, to be continued from this very turn."""
        self._app.home()

    def skip_to_result(self) -> None:
        self._app.go(routes.after(self._director.game), instead=True)

    def finish(self) -> None:
        app, sitting = self._app, self._director.sitting
        config = sitting.game.config
        if self.practice:
            app.pop()
            return
        if not sitting.game.over and not (config.tournament and sitting.game.human_is_broke):
            sitting.leave()
        app.go(routes.after(sitting.game), instead=True)

    def _ask(self, label: str) -> None:
        director, config = self._director, self._director.game.config
        message = tr(_MID_HAND) if director.in_hand else ""
        if config.tournament:
            message += " " + tr("You take the last place that is still open.")
        elif config.hands and config.room:
            message += " " + tr("Giving up a race comes last.")
        elif config.hands:
            message += " " + tr("Your result will be the hands played so far.")
        choices = [
            Choice(tr("Stay"), director.stay),
            Choice(tr("Leave now"), director.give_up, "danger"),
            Choice(tr("Leave after this hand"), director.leave_after_hand, "primary"),
        ]
        self._app.push(Dialog(tr("{leaving}?", leaving=label), message.strip(), choices))
