"""The lobby's list of games to continue."""

from functools import partial

from game.errors import FifthStreetError
from game.play.state import Game
from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Choice, Dialog, button, panel, stepper
from game.ui.shell.app import App

_ROW, _PAGE = 64, 3


class SavedGames:
    def __init__(self, app: App) -> None:
        self.app = app
        self.games: list[Game] = []
        self.page = 0

    def refresh(self) -> None:
        self.games = [saved.game for saved in self.app.services.store.open_games()]

    def draw(self, ui: Ui, rect: Rect) -> None:
        area = panel(ui, rect, "Your games")
        count = (len(self.games) - 1) // _PAGE + 1
        self.page = min(self.page, count - 1)
        if count > 1:
            pages = {page: f"{page + 1}/{count}" for page in range(count)}
            place = Rect(area.right - 112, rect.top + 12, 112, 32)
            stepper(ui, place, "Page", pages, self.page, partial(setattr, self, "page"))
        for row, game in enumerate(self.games[self.page * _PAGE :][:_PAGE]):
            self._draw_game(ui, Rect(area.left, area.top + row * _ROW, area.width, _ROW), game)

    def _draw_game(self, ui: Ui, row: Rect, game: Game) -> None:
        config, room = game.config, row.width - 136
        ui.line([row.topleft, row.topright], theme.LINE)
        ui.text(config.title, (row.left, row.top + 22), 15, weight=theme.SEMIBOLD, width=room)
        about = f"{len(config.seats)} seats · hand {game.number:,} · {_standing(game)}"
        ui.text(about, (row.left, row.top + 43), 13, theme.MUTED, width=room, shrink=0.85)
        place = Rect(row.right - 128, row.centery - 18, 94, 36)
        resume = self.app.link(routes.Resume(game.key))
        button(ui, place, "Continue", resume, style="green", size=14)
        place, leave = Rect(row.right - 30, place.top, 32, 36), partial(self._ask_to_leave, game)
        button(ui, place, "", leave, style="ghost", size=13, icon="close", name="Leave game")

    def _ask_to_leave(self, game: Game) -> None:
        payout = game.payout(game.config.human or 0)
        if game.config.challenge:
            message = "Your result will be the hands played so far."
        elif game.config.tournament:
            prize = f"wins {payout:,}" if payout else "wins nothing"
            message = f"You take the last place still open, which {prize}."
        else:
            message = f"Your stack of {payout:,} goes back to your bankroll."
            if not game.hand.finished:
                message += " Anything you have put in the pot stays there."
        choices = [
            Choice("Leave", partial(self._leave, game), "danger"),
            Choice("Keep it", style="primary"),
        ]
        self.app.push(Dialog("Leave this game for good?", message, choices))

    def _leave(self, game: Game) -> None:
        try:
            self.app.services.store.cash_out(game.key)
        except FifthStreetError as error:
            self.app.toast(str(error), error=True)
        self.app.scene.enter()


def _standing(game: Game) -> str:
    """Continue plays a finished hand's ending, which the stack would give away."""
    seat = game.config.human or 0
    if game.hand.finished and seat in game.hand.round.live:
        return "result to come"
    return f"stack {game.hand.stacks[seat]:,}"
