"""PokerStars, whose text many other rooms and converters imitate."""

from game.records.formats.rooms.pokerstars.reader import FORMAT

__all__ = ["FORMAT"]
