"""The player's data, in one SQLite file."""

from game.records.store.bankroll import Bankroll
from game.records.store.history import GameRow, Grades, HandRow, History
from game.records.store.imports import Added, ImportRow
from game.records.store.report import Report, Winnings
from game.records.store.shelf import Shelf, unused_name
from game.records.store.statistics import Statistics
from game.records.store.store import SavedGame, Store

__all__ = [
    "Added",
    "Bankroll",
    "GameRow",
    "Grades",
    "HandRow",
    "History",
    "ImportRow",
    "Report",
    "SavedGame",
    "Shelf",
    "Statistics",
    "Store",
    "Winnings",
    "unused_name",
]
