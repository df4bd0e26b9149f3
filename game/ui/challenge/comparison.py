"""A challenge's results side by side: the totals, their graph, and each hand."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from game.language import marked, tr
from game.play.state import Game
from game.records.filters import Filter
from game.records.results import Result, compare, on_equal_terms
from game.ui import routes
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.theme import Color
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import ScrollList, dropdown
from game.ui.shared.amounts import Amounts
from game.ui.shared.graph import Graph, Series
from game.ui.shared.marks import card_row, gain_color
from game.ui.shell.app import App

_Player = tuple[str, Result, Color]

_MINE, _THEIRS = theme.GOLD, theme.BLUE
_UNEQUAL = marked("Not on equal terms: you had the same cards, but bots from different releases.")
_RIGHT_EDGES = (-250, -130, -14)  # Of the columns for each player and for the difference.


class Comparison:
    def __init__(self, app: App, game: Game, mine: Result, friends: Sequence[Result]) -> None:
        self.app = app
        self.mine = mine
        self.friends = friends
        self._game_key = game.key
        hands = app.services.store.history.page(Filter(game_key=game.key), 0, game.number)
        self.hands = {hand.number: (index, hand) for index, hand in enumerate(hands)}
        self.list = ScrollList("Hand", 40)
        self._choose(len(friends) - 1)

    def draw(self, ui: Ui, area: Rect) -> None:
        several = len(self.friends) > 1
        room = area.width - 200 * several
        ui.text(self._verdict(), (area.left, area.top + 14), 22, weight=theme.BOLD, width=room)
        if several:
            names = {index: friend.name for index, friend in enumerate(self.friends)}
            place = Rect(area.right - 180, area.top - 4, 180, 36)
            dropdown(ui, place, "Friend", names, self.friend, self._choose)
        if self.theirs and not on_equal_terms(self.mine, self.theirs):
            ui.icon("warning", (area.left + 7, area.top + 42), 14, theme.GOLD)
            ui.text(tr(_UNEQUAL), (area.left + 20, area.top + 42), 13, theme.GOLD)
            area = Rect(area.left, area.top + 22, area.width, area.height - 22)
        for place_number, (name, result, color) in enumerate(self._players):
            y = area.top + 62 + 70 * place_number
            ui.circle((area.left + 5, y), 5, color)
            ui.text(name, (area.left + 17, y), 14, theme.MUTED, width=120)
            total = _signed(result.total)
            ui.text(total, (area.left, y + 28), 28, color, theme.BOLD, width=140, shrink=0.5)
        self.graph.draw(ui, Rect(area.left + 146, area.top + 40, area.width - 146, 152))

        heads = Rect(area.left, area.top + 204, area.width - 4, 24)
        ui.text(tr("Hand"), heads.midleft, 13, theme.MUTED)
        ui.text(tr("Your cards and the board"), (heads.left + 52, heads.centery), 13, theme.MUTED)
        labels = (
            [tr("You"), self.theirs.name, tr("Difference")] if self.theirs else ["", "", tr("You")]
        )
        for label, edge in zip(labels, _RIGHT_EDGES, strict=True):
            at = heads.right + edge + 8, heads.centery
            ui.text(label, at, 13, theme.MUTED, align="right", width=104)
        rows = Rect(area.left - 8, heads.bottom + 4, area.width + 24, area.bottom - heads.bottom)
        draw_row = partial(self._draw_row, ui, heads.right + 8)
        self.list.draw(ui, rows, len(self.rows), draw_row, self._replay)

    def _draw_row(self, ui: Ui, right: float, index: int, rect: Rect) -> None:
        number, mine, theirs = self.rows[index]
        ui.line([(rect.left + 8, rect.top), (right - 8, rect.top)], theme.LINE)
        ui.text(str(number), (rect.left + 8, rect.centery), 14, theme.MUTED)
        if found := self.hands.get(str(number)):
            hand = found[1]
            deck = self.app.services.settings.deck
            end = card_row(ui, deck, hand.hole, (rect.left + 60, rect.centery))
            card_row(ui, deck, hand.board, (end + 14, rect.centery))
        gap = None if mine is None or theirs is None else mine - theirs
        nets = zip((mine, theirs, gap), _RIGHT_EDGES, strict=True)
        for net, edge in nets if self.theirs else [(mine, _RIGHT_EDGES[-1])]:
            color = theme.INK if net and edge != _RIGHT_EDGES[-1] else gain_color(net or 0)
            at = right + edge, rect.centery
            ui.text(_signed(net), at, 14, color, theme.MEDIUM, align="right", width=104, shrink=0.6)

    def _verdict(self) -> str:
        if not self.theirs:
            return tr("Your result")
        lead = self.mine.total - self.theirs.total
        if not lead:
            return tr("A dead heat")
        return (
            tr("You win by {chips:,}", chips=lead)
            if lead > 0
            else tr("{name} wins by {chips:,}", name=self.theirs.name, chips=-lead)
        )

    def _choose(self, friend: int) -> None:
        self.friend = friend
        self.theirs = self.friends[friend] if self.friends else None
        self.rows = compare(self.mine, self.theirs or self.mine)
        self._players: list[_Player] = [(tr("You"), self.mine, _MINE)]
        if self.theirs:
            self._players.append((self.theirs.name, self.theirs, _THEIRS))
        self.graph = _graph(self._players)

    def _replay(self, index: int) -> None:
        if found := self.hands.get(str(index + 1)):
            self.app.go(routes.ReplayGame(self._game_key, found[0]))


def _graph(players: Sequence[_Player]) -> Graph:
    """The line of someone who gave up early runs on level."""
    hands = max(len(result.nets) for _, result, _ in players)
    lines = []
    for name, result, color in reversed(players):
        nets = [*result.nets, *[0] * (hands - len(result.nets))]
        lines.append(Series(name, list(accumulate(nets, initial=0)), color))
    return Graph(range(hands + 1), lines, lambda chips: _signed(round(chips)))


def _signed(net: int | None) -> str:
    return "–" if net is None else Amounts().signed(net)
