"""A hand's events as the lines of the log."""

from collections.abc import Iterator
from typing import NamedTuple

from game.language import marked, tr
from game.rules.actions import FLOP, RIVER, TURN, Kind
from game.rules.describe import card_signs
from game.rules.events import (
    Acted,
    Awarded,
    BoardDealt,
    Event,
    Exposed,
    Mucked,
    Posted,
    Returned,
    RunDealt,
    RunsChosen,
    Shown,
)
from game.rules.setup import PostKind
from game.ui.kit import theme
from game.ui.kit.theme import Color
from game.ui.shared.amounts import Amounts
from game.ui.shared.player import of_player
from game.ui.table.calls import bomb_pot_news, runs_notice
from game.ui.table.playback.picture import Picture

_MOVES = {
    Kind.FOLD: (marked("You fold"), marked("{name} folds")),
    Kind.CHECK: (marked("You check"), marked("{name} checks")),
    Kind.CALL: (marked("You call {amount}"), marked("{name} calls {amount}")),
    Kind.BET: (marked("You bet {amount}"), marked("{name} bets {amount}")),
    Kind.RAISE: (marked("You raise to {amount}"), marked("{name} raises to {amount}")),
}
_POSTS = (marked("You post {blind}, {amount}"), marked("{name} posts {blind}, {amount}"))
_BLINDS = {
    PostKind.SMALL_BLIND: marked("the small blind"),
    PostKind.BIG_BLIND: marked("the big blind"),
    PostKind.STRADDLE: marked("the straddle"),
    PostKind.ENTRY: marked("the entry blind"),
    PostKind.BIG_BLIND_ANTE: marked("the big-blind ante"),
    PostKind.DEAD: marked("the dead blind"),
}
_TAKES_BACK = (
    marked("You take back {amount}, uncalled"),
    marked("{name} takes back {amount}, uncalled"),
)
_SHOWS = (marked("You show {cards}"), marked("{name} shows {cards}"))
_MUCKS = (marked("You muck"), marked("{name} mucks"))
_WINS = {
    "only": (marked("You win {amount}"), marked("{name} wins {amount}")),
    "main": (
        marked("You win {amount} from the main pot"),
        marked("{name} wins {amount} from the main pot"),
    ),
    "side": (
        marked("You win {amount} from the side pot"),
        marked("{name} wins {amount} from the side pot"),
    ),
    "numbered": (
        marked("You win {amount} from side pot {number}"),
        marked("{name} wins {amount} from side pot {number}"),
    ),
}
_DEALT = {
    FLOP: marked("Flop: {cards} · pot {pot}"),
    TURN: marked("Turn: {cards} · pot {pot}"),
    RIVER: marked("River: {cards} · pot {pot}"),
}


class Line(NamedTuple):
    text: str
    color: Color = theme.INK
    in_blinds: str = ""
    """The same with its amounts in big blinds."""


def lines_of(event: Event, picture: Picture, amounts: Amounts) -> Iterator[Line]:
    """`picture` is the one after the event."""
    names = picture.setup.names
    match event:
        case Posted(seat, kind, amount) if kind is not PostKind.ANTE:
            blind = tr(_BLINDS[kind])
            text = of_player(names[seat], *_POSTS, blind=blind, amount=amounts.exact(amount))
            yield Line(text, theme.MUTED)
        case Posted(seat) if picture.setup.bomb_pot and seat == picture.setup.order[0]:
            yield Line(bomb_pot_news(picture.setup, amounts), theme.GOLD)
        case Acted(seat, kind=kind, all_in=all_in):
            size = amounts.exact(event.amount if kind is Kind.RAISE else event.added)
            text = of_player(names[seat], *_MOVES[kind], amount=size)
            text = tr("{move}, all in", move=text) if all_in else text
            yield Line(text, theme.MUTED if kind is Kind.FOLD else theme.INK)
        case Returned(seat, amount):
            text = of_player(names[seat], *_TAKES_BACK, amount=amounts.exact(amount))
            yield Line(text, theme.MUTED)
        case BoardDealt(street, cards):
            pot = amounts.exact(picture.total)
            yield Line(tr(_DEALT[street], cards=card_signs(cards), pot=pot), theme.BLUE)
        case RunsChosen():
            yield Line(" · ".join(runs_notice(event, names)), theme.BLUE)
        case RunDealt(run, board=board):
            yield Line(tr("Run {run}: {cards}", run=run + 1, cards=card_signs(board)), theme.BLUE)
        case Shown(seat, cards) | Exposed(seat, cards):
            yield Line(of_player(names[seat], *_SHOWS, cards=card_signs(cards)))
        case Mucked(seat):
            yield Line(of_player(names[seat], *_MUCKS), theme.MUTED)
        case Awarded(pot, shares, board=board):
            wins = _WINS[picture.pot_kind(pot) if board else "only"]
            for seat, chips in shares:
                text = of_player(names[seat], *wins, amount=amounts.exact(chips), number=pot)
                yield Line(text, theme.GOLD)
            if event.rake:
                yield Line(tr("Rake: {amount}", amount=amounts.exact(event.rake)), theme.MUTED)
            if picture.verdict:
                yield Line(picture.verdict, theme.GOLD)
