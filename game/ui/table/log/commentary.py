"""The log's lines about a game rather than a hand: new hands, levels, rebuys and knock-outs."""

from collections.abc import Iterator

from game.language import marked, ordinal, tr
from game.play.state import Game
from game.ui.kit import theme
from game.ui.shared.amounts import Amounts
from game.ui.shared.player import of_player
from game.ui.table.log.narration import Line

_ADDS = marked("You add {amount}"), marked("{name} adds {amount}")
_REBUYS = marked("You buy in again for {amount}"), marked("{name} buys in again for {amount}")
_PLACES = marked("You place {place}"), marked("{name} places {place}")
_CASHES = (
    marked("You place {place}, winning {prize:,}"),
    marked("{name} places {place}, winning {prize:,}"),
)


def on_sitting_down(game: Game) -> Line:
    return Line(tr("Play resumes"), theme.BLUE) if game.hand.history else _heading(game)


def on_deal(game: Game, last: Game | None, amounts: Amounts) -> Iterator[Line]:
    """`last` is the game as the hand before ended."""
    yield _heading(game)
    if last and game.level != last.level:
        yield Line(level_news(game), theme.GOLD)
    if last and not game.config.hands:
        for seat, name in enumerate(game.config.names):
            if added := game.bought[seat] - last.bought[seat]:
                how = _ADDS if last.hand.stacks[seat] else _REBUYS
                yield Line(of_player(name, *how, amount=amounts.exact(added)), theme.MUTED)


def on_result(game: Game) -> Iterator[Line]:
    for finish in reversed(game.finishes):
        if game.hand.holes[finish.seat] and finish.place > 1:
            name, how = game.config.names[finish.seat], _CASHES if finish.prize else _PLACES
            text = of_player(name, *how, place=ordinal(finish.place), prize=finish.prize)
            yield Line(text, theme.RED)


def level_news(game: Game) -> str:
    stakes = Amounts().stakes(game.hand.setup.stakes)
    return tr("Level {level}: {stakes}", level=game.level, stakes=stakes)


def _heading(game: Game) -> Line:
    return Line(tr("Hand {number:,}", number=game.number), theme.BLUE)
