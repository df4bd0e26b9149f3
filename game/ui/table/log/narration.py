"""A hand's events as the lines of the log."""

from collections.abc import Iterator
from typing import NamedTuple

from game.language import tr
from game.rules.actions import Kind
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
from game.ui.table.calls import bomb_pot_news, runs_notice
from game.ui.table.playback.picture import Picture
from game.ui.table.words import does, pot_name

_VERBS = {Kind.FOLD: "fold", Kind.CHECK: "check", Kind.CALL: "call", Kind.BET: "bet"}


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
            text = f"{does(names[seat], 'post')} the {kind}, {amounts.exact(amount)}"
            yield Line(text, theme.MUTED)
        case Posted(seat) if picture.setup.bomb_pot and seat == picture.setup.order[0]:
            yield Line(bomb_pot_news(picture.setup, amounts), theme.GOLD)
        case Acted(seat, kind=kind, all_in=all_in):
            text = does(names[seat], _VERBS.get(kind, "raise")) + _size(event, amounts)
            yield Line(text + ", all in" * all_in, theme.MUTED if kind is Kind.FOLD else theme.INK)
        case Returned(seat, amount):
            text = f"{does(names[seat], 'take')} back {amounts.exact(amount)}, uncalled"
            yield Line(text, theme.MUTED)
        case BoardDealt(street, cards):
            pot = amounts.exact(picture.total)
            yield Line(f"{street.capitalize()}: {card_signs(cards)} · pot {pot}", theme.BLUE)
        case RunsChosen():
            yield Line(" · ".join(runs_notice(event, names)), theme.BLUE)
        case RunDealt(run, board=board):
            yield Line(tr("Run {run}: {cards}", run=run + 1, cards=card_signs(board)), theme.BLUE)
        case Shown(seat, cards) | Exposed(seat, cards):
            yield Line(f"{does(names[seat], 'show')} {card_signs(cards)}")
        case Mucked(seat):
            yield Line(does(names[seat], "muck"), theme.MUTED)
        case Awarded(pot, shares, board=board):
            name = pot_name(pot, len(picture.pots))
            source = f" from the {name}" if name.endswith("pot") else f" from {name}"
            for seat, chips in shares:
                text = f"{does(names[seat], 'win')} {amounts.exact(chips)}"
                yield Line(text + source * (len(picture.pots) > 1 and bool(board)), theme.GOLD)
            if event.rake:
                yield Line(tr("Rake: {amount}", amount=amounts.exact(event.rake)), theme.MUTED)
            if picture.verdict:
                yield Line(picture.verdict, theme.GOLD)


def _size(acted: Acted, amounts: Amounts) -> str:
    if not acted.added:
        return ""
    if acted.kind is Kind.RAISE:
        return f" to {amounts.exact(acted.amount)}"
    return f" {amounts.exact(acted.added)}"
