"""Trophies and records, from the career and from the tournaments of free play."""

from collections.abc import Iterable
from typing import NamedTuple

from game.career.rooms import MAIN_EVENT, ROOMS
from game.career.seasons import seasons_played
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
    seasons_won: int


class Cabinet(NamedTuple):
    trophies: dict[str, bool]
    """Every trophy's key, and whether it has been won."""
    records: Records


def cabinet(career: Career, tournaments: Iterable[Game]) -> Cabinet:
    """`tournaments` are all that are stored, the career's too."""
    matches = {room.match.key for room in ROOMS}  # Each has a trophy of its own.
    placed = [g for g in tournaments if g.human_place and g.config.event not in matches]
    won = [game for game in placed if game.human_place == 1]
    fields = [game.config.entrants or game.config.seats for game in won]
    levels = [seat.character.level for seats in fields for seat in seats if seat.character]
    seasons_won = sum(season.won(career) for season in seasons_played(career))
    trophies = {room.key: career.cleared(room) for room in ROOMS} | {
        MAIN_EVENT: any(game.config.event == MAIN_EVENT for game in won),
        "season": seasons_won > 0,
        "every-goal": all(career.goals_met(room) == len(room.goals) for room in ROOMS),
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
        max(map(len, fields), default=0),
        seasons_won,
    )
    return Cabinet(trophies, records)
