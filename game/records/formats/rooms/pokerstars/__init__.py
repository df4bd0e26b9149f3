"""PokerStars, whose text many other rooms and converters imitate."""

from game.records.formats.rooms.pokerstars.reader import READER

__all__ = ["READER"]
