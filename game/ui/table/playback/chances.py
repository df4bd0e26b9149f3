"""What face-up hands can expect of the main pot, and of the side pots that they are in."""

from collections.abc import Mapping, Sequence

from game.odds.allin import pot_shares
from game.rules.cards import ALL_CARDS, Card, Cards
from game.rules.pots import Pot
from game.rules.ranking import strength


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


def outs_of(holes: Mapping[int, Cards], board: Cards, gone: Cards = ()) -> dict[int, Cards]:
    """For each hand that is behind, the next cards that put it ahead, or failing that level."""

    def leaders(*dealt: Card) -> list[int]:
        ranked = {seat: strength((*hole, *board, *dealt)) for seat, hole in holes.items()}
        best = max(ranked.values())
        return [seat for seat in ranked if ranked[seat] == best]

    seen = set(board).union(gone, *holes.values())
    after = {card: leaders(card) for card in sorted(set(ALL_CARDS) - seen, reverse=True)}
    return {
        seat: tuple(card for card in after if after[card] == [seat])
        or tuple(card for card in after if seat in after[card])
        for seat in holes.keys() - leaders()
    }
