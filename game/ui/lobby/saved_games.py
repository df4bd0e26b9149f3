"""The list of games to continue."""

from functools import partial

from game.errors import FifthStreetError
from game.language import marked, tr
from game.play.state import Game
from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Choice, Dialog, button, panel, stepper
from game.ui.shared.career.titles import title_of
from game.ui.shell.app import App

_ROW, _PAGE = 68, 4


class SavedGames:
    def __init__(self, app: App) -> None:
        self.app = app
        self.games: list[Game] = []
        self.page = 0

    def refresh(self) -> None:
        self.games = [saved.game for saved in self.app.services.store.open_games()]

    def draw(self, ui: Ui, rect: Rect) -> None:
        area = panel(ui, rect, tr("Your games"))
        if not self.games:
            ui.icon("cards", (area.centerx, area.top + 86), 44, theme.FAINT)
            place = Rect(area.left + 50, area.top + 124, area.width - 100, 70)
            ui.paragraph(
                tr("A game that you leave open waits here, with the same cards."),
                place,
                15,
                theme.MUTED,
                align="center",
            )
            return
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
        ui.text(title_of(config), (row.left, row.top + 22), 15, weight=theme.SEMIBOLD, width=room)
        about = state_of(game)
        ui.text(about, (row.left, row.top + 43), 13, theme.MUTED, width=room, shrink=0.85)
        place = Rect(row.right - 128, row.centery - 18, 94, 36)
        resume = self.app.link(routes.Resume(game.key))
        button(ui, place, tr("Continue"), resume, style="green", size=14)
        place, leave = Rect(row.right - 30, place.top, 32, 36), partial(self._ask_to_leave, game)
        button(ui, place, "", leave, style="ghost", size=13, icon="close", name="Leave game")

    def _ask_to_leave(self, game: Game) -> None:
        payout = game.payout(game.config.human or 0)
        if game.config.challenge:
            message = tr("Your result will be the hands played so far.")
        elif game.config.hands:
            message = tr("Giving up a race comes last.")
        elif game.config.tournament:
            message = (
                tr("You take the last place still open, which wins {chips:,}.", chips=payout)
                if payout
                else tr("You take the last place still open, which wins nothing.")
            )
        else:
            message = tr("Your stack of {chips:,} goes back to your bankroll.", chips=payout)
            if not game.hand.finished:
                message += " " + tr("Anything you have put in the pot stays there.")
        choices = [
            Choice(tr("Leave"), partial(self._leave, game), "danger"),
            Choice(tr("Keep it"), style="primary"),
        ]
        self.app.push(Dialog(tr("Leave this game for good?"), message, choices))

    def _leave(self, game: Game) -> None:
        try:
            self.app.services.store.cash_out(game.key)
        except FifthStreetError as error:
            self.app.toast(str(error), error=True)
        self.app.scene.enter()


def state_of(game: Game) -> str:
    """Continue plays a finished hand's ending, which the stack would give away."""
    seat = game.config.human or 0
    untold = game.hand.finished and not game.told and seat in game.hand.round.live
    standing = (
        tr("result to come") if untold else tr("stack {chips:,}", chips=game.hand.stacks[seat])
    )
    if game.field:
        state = marked("{left} of {all} left · hand {hand:,} · {standing}")
        left = game.players_left if game.told else game.field.players_left
        return tr(state, left=left, all=game.config.field_size, hand=game.number, standing=standing)
    return tr(
        "{seats} seats · hand {hand:,} · {standing}",
        seats=len(game.config.seats),
        hand=game.number,
        standing=standing,
    )
