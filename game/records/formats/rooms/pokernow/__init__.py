"""PokerNow's log of a home game: CSV, with the newest line first."""

from functools import partial

from game.records.formats.blocks import Format
from game.records.formats.rooms.pokernow.hand import parse
from game.records.formats.rooms.pokernow.log import START, split

FORMAT = Format(START, parse, partial(split, parse=parse))
