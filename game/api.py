"""The names that plug-ins and scripts may rely on. They keep working in every later release."""

from game.rules.actions import Action
from game.rules.cards import Card, parse_cards
from game.rules.events import Acted
from game.rules.ranking import Category, Strength, strength
from game.rules.view import PlayerView, SeatView

__all__ = [
    "Acted",
    "Action",
    "Card",
    "Category",
    "PlayerView",
    "SeatView",
    "Strength",
    "parse_cards",
    "strength",
]
