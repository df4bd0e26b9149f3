"""Bots against each other with no window, with the luck of the cards taken out."""

from game.play.arena.match import Match
from game.play.arena.pool import play_runs, run_match, totals
from game.play.arena.run import Played, Run
from game.play.arena.standing import Standing

__all__ = ["Match", "Played", "Run", "Standing", "play_runs", "run_match", "totals"]
