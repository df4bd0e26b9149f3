"""What face-up hands can expect of the main pot, and of the side pots that they are in."""

from collections.abc import Mapping, Sequence

from game.odds.allin import pot_shares
from game.rules.cards import Cards
from game.rules.pots import Pot


def chances_of(
    holes: Mapping[int, Cards], board: Cards, side_pots: Sequence[Pot], dead: Cards = ()
) -> dict[int, tuple[float, float | None]]:
    """By seat. Side pots count by their size; one that only one hand can win is left out."""
    seats = list(holes)
    contests = [([n for n, s in enumerate(seats) if s in pot.seats], pot) for pot in side_pots]
    contests = [(hands, pot) for hands, pot in contests if len(hands) > 1]
    everyone = range(len(seats))
    main, *sides = pot_shares(
        list(holes.values()), board, [everyone, *(hands for hands, _ in contests)], dead=dead
    ).tolist()
    chances = {}
    for hand, seat in enumerate(seats):
        at_stake = sum(pot.amount for hands, pot in contests if hand in hands)
        expected = sum(
            shares[hand] * pot.amount for shares, (_, pot) in zip(sides, contests, strict=True)
        )
        chances[seat] = main[hand], expected / at_stake if at_stake else None
    return chances
