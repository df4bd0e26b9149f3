"""Trophies and records, from the career and from the tournaments of free play."""

from collections.abc import Iterable
from typing import NamedTuple

from game.career.rooms import ROOMS
from game.career.standing import Career, profit
from game.play.state import Game

WINS_FOR_A_CROWN = 5
GIANT_LEVEL = 5


class Records(NamedTuple):
    career_hands: int
    best_session: int
    tournaments: int
    wins: int
    best_prize: int
    largest_field: int
    """The most players in a tournament that the player won."""


class Cabinet(NamedTuple):
    trophies: dict[str, bool]
    """Every trophy's key, and whether it has been won."""
    records: Records


def cabinet(career: Career, tournaments: Iterable[Game]) -> Cabinet:
    """`tournaments` are all that are stored, the career's too."""
    placed = [game for game in tournaments if game.human_place]
    won = [game for game in placed if game.human_place == 1]
    beaten = (seat for game in won for seat in game.config.entrants or game.config.seats)
    levels = [seat.character.level for seat in beaten if seat.character]
    trophies = {room.key: career.cleared(room) for room in ROOMS} | {
        "first-win": bool(won),
        "five-wins": len(won) >= WINS_FOR_A_CROWN,
        "giant-killer": max(levels, default=0) >= GIANT_LEVEL,
    }
    sessions = [game for game in career.games if game.over and not game.config.tournament]
    records = Records(
        sum(game.number for game in career.games),
        max([0, *map(profit, sessions)]),
        len(placed),
        len(won),
        max((game.payout(game.config.human or 0) for game in placed), default=0),
        max((game.config.field_size for game in won), default=0),
    )
    return Cabinet(trophies, records)
