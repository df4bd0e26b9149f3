"""The log's lines about a game rather than a hand: new hands, levels, rebuys and knock-outs."""

from collections.abc import Iterator

from game.play.state import Game
from game.ui.kit import theme
from game.ui.shared.amounts import Amounts
from game.ui.table.log.narration import Line
from game.ui.table.words import does, ordinal


def on_sitting_down(game: Game) -> Line:
    return Line("Play resumes" if game.hand.history else f"Hand {game.number:,}", theme.BLUE)


def on_deal(game: Game, last: Game | None, amounts: Amounts) -> Iterator[Line]:
    """`last` is the game as the hand before ended."""
    yield Line(f"Hand {game.number:,}", theme.BLUE)
    if last and game.level != last.level:
        yield Line(level_news(game), theme.GOLD)
    if last and not game.config.hands:
        for seat, name in enumerate(game.config.names):
            if added := game.bought[seat] - last.bought[seat]:
                rebuy = f"{does(name, 'buy')} in again for"
                how = does(name, "add") if last.hand.stacks[seat] else rebuy
                yield Line(f"{how} {amounts.exact(added)}", theme.MUTED)


def on_result(game: Game) -> Iterator[Line]:
    for finish in reversed(game.finishes):
        if game.hand.holes[finish.seat] and finish.place > 1:
            name = game.config.names[finish.seat]
            prize = f", winning {finish.prize:,}" if finish.prize else ""
            yield Line(f"{does(name, 'place')} {ordinal(finish.place)}{prize}", theme.RED)


def level_news(game: Game) -> str:
    return f"Level {game.level}: {Amounts().stakes(game.hand.setup.stakes)}"
