"""What the top bar offers and says in this game, and where each of its links leads."""

from functools import partial

from game.career.standing import loan
from game.language import cached_by_language, current, tr
from game.play.state import Game
from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.ui import Ui
from game.ui.shared.amounts import Amounts
from game.ui.shared.marks import gain_color
from game.ui.shell.app import App
from game.ui.table.add_chips import AddChipsScene
from game.ui.table.career import RoomGoals
from game.ui.table.director import Director
from game.ui.table.exits import Exits
from game.ui.table.field import standings
from game.ui.table.menu import TableMenu
from game.ui.table.top_bar import Link, draw_top_bar, heading_of


class Toolbar:
    def __init__(self, app: App, director: Director, exits: Exits, goals: RoomGoals | None) -> None:
        self._app, self._director, self._exits, self._goals = app, director, exits, goals
        self._heading = "", ""
        self._heading_for: object = None
        self.read_loan(director.game)

    def read_loan(self, game: Game) -> None:
        self._lent = loan(game) if game.config.room else self._app.services.store.lent(game.key)

    def draw(self, ui: Ui, right: float, title: str | None) -> None:
        """A `title` takes the place of the game's name and stakes."""
        game = self._director.game
        if self._heading_for != (facts := (game.number, self._lent, current())):
            self._heading, self._heading_for = heading_of(game, self._lent), facts
        heading = self._heading if title is None else (title, "")
        draw_top_bar(ui, right, heading, self.open_menu, self._links(), self._status())

    def open_menu(self) -> None:
        replay = self._replay if self._has_history else None
        self._app.push(TableMenu(self._app, self._exits, replay))

    def open_chart(self) -> None:
        self._app.go(routes.Rankings())

    def toggle_coach(self) -> None:
        services = self._app.services
        services.change_settings(coach=not services.settings.coach)

    @property
    def _has_history(self) -> bool:
        director = self._director
        return not self._exits.practice and (director.game.number > 1 or director.settled)

    def _links(self) -> list[Link]:
        links = [
            Link(tr("Rankings"), "cards", "f1", self.open_chart),
            Link(tr("Last hand"), "history", "l", self._replay, self._has_history),
        ]
        config = self._director.game.config
        if self._director.leaving:
            links.insert(0, Link(tr("Stay"), "close", "u", self._director.stay, style="plain"))
        elif self._goals:
            links.insert(0, Link(tr("Goals"), "trophy", "g", self._goals.explain))
            if invitation := self._goals.invitation:
                go = partial(self._exits.leave, invitation)
                links.insert(0, Link(invitation, "chevron-up", "u", go, style="primary"))
        elif config.open_ended:
            links.insert(0, Link(tr("Add chips"), "chips", "t", self._add_chips))
        if config.tournament and not self._exits.practice:
            links.insert(-2, Link(tr("Standings"), "stats", standings.KEY, self._open_standings))
        if not self._director.coaching and not config.challenge:
            links.append(Link(tr("Coach"), "coach", "h", self.toggle_coach))
        return links

    def _status(self) -> tuple[str, theme.Color]:
        if self._exits.practice:
            return tr("Practice: nothing is saved"), theme.BLUE
        if not self._app.services.store.saving:
            return tr("Not saving"), theme.RED
        if self._director.leaving:
            return tr("You leave after this hand"), theme.GOLD
        net = self._director.net
        return ("", theme.MUTED) if net is None else _profit(net, self._director.view.amounts)

    def _open_standings(self) -> None:
        game, at_deal = self._director.game, not self._director.settled
        self._app.push(standings.StandingsScene(self._app, game, at_deal=at_deal))

    def _add_chips(self) -> None:
        self._app.push(AddChipsScene(self._app, self._director))

    def _replay(self) -> None:
        director, hand = self._director, self._director.game.hand
        # A hand is stored as soon as the engine ends it, which is before its result is shown.
        unshown = hand.finished and not director.settled and director.view.hero in hand.setup.order
        self._app.go(routes.ReplayGame(director.game.key, back=int(unshown)))


@cached_by_language
def _profit(net: int, amounts: Amounts) -> tuple[str, theme.Color]:
    return tr("Profit {amount}", amount=amounts.signed(net)), gain_color(net)
