"""Playing cards, and reading them from text."""

import re
from collections.abc import Iterable
from typing import Self

from game.errors import FifthStreetError
from game.language import tr

RANKS = "23456789TJQKA"
SUITS = "cdhs"  # lowest first, as they rank in the draw for the button
SUIT_SIGNS = "♣♦♥♠"


class CardError(FifthStreetError, ValueError):
    """Text that does not spell cards."""


class Card(int):
    """One card. As a number it is `4 * (rank - 2) + suit`, so it can index an array."""

    __slots__ = ()

    @classmethod
    def of(cls, rank: int, suit: str) -> Self:
        return cls(4 * (rank - 2) + SUITS.index(suit))

    @property
    def rank(self) -> int:
        """2 to 14; the ace is high."""
        return (self >> 2) + 2

    @property
    def suit(self) -> str:
        return SUITS[self & 3]

    @property
    def known(self) -> bool:
        return self < 52

    def __str__(self) -> str:
        return RANKS[self >> 2] + self.suit if self.known else "??"

    __repr__ = __str__

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __bool__(self) -> bool:
        # Otherwise the two of clubs, number 0, would be false.
        return True


Cards = tuple[Card, ...]

ALL_CARDS: Cards = tuple(Card(number) for number in range(52))
UNKNOWN = Card(52)
"""A card that is face down, or that a hand history does not give."""
FACE_DOWN: Cards = (UNKNOWN, UNKNOWN)

_SPELLINGS = {
    rank + suit: card
    for card in ALL_CARDS
    for rank in {str(card)[0].lower(), "10" if card.rank == 10 else str(card)[0].lower()}
    for suit in (card.suit, SUIT_SIGNS[card & 3], "♧♢♡♤"[card & 3])
}
# U+FE0F and U+FE0E follow a suit sign that was pasted as an emoji.
_TOKEN = re.compile(r"(?:10|[^\s,\ufe0e\ufe0f])[^\s,]?")


def parse_cards(text: str, *, allow_unknown: bool = False) -> Cards:
    """Read cards such as "AsKd", "as 10d" or "A♠,K♦". With `allow_unknown`, also "??"."""
    cards = []
    for token in _TOKEN.findall(text):
        card = UNKNOWN if allow_unknown and token == "??" else _SPELLINGS.get(token.lower())
        if card is None:
            raise CardError(
                tr(
                    "{token!r} is not a card: write a rank and a suit, such as As or Td",
                    token=token,
                )
            )
        cards.append(card)
    return tuple(cards)


def spell(cards: Iterable[Card], separator: str = "") -> str:
    return separator.join(map(str, cards))
