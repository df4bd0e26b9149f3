"""Small phrases that the table's parts share."""

from game.rules.cards import SUIT_SIGNS, Cards
from game.ui.settings import DEFAULT_NAME


def does(name: str, verb: str) -> str:
    """For example "Tank folds", but "You fold"."""
    return f"{name} {verb}" if name == DEFAULT_NAME else f"{name} {verb}s"


def card_signs(cards: Cards) -> str:
    """For example "10♠ K♥"."""
    signs = (str(card)[0] + SUIT_SIGNS[card & 3] if card.known else "?" for card in cards)
    return " ".join(signs).replace("T", "10")


def ordinal(place: int) -> str:
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') }"


def pot_name(number: int, pots: int) -> str:
    if pots == 1:
        return "pot"
    return "main pot" if not number else "side pot" if pots == 2 else f"side pot {number}"
