"""Shares a match's runs among processes."""

from collections.abc import Iterable, Iterator
from functools import partial

from game.play.arena.match import Match
from game.play.arena.run import Run, play_run
from game.play.arena.standing import Standing
from game.play.parallel import Progress, parallel_map, step


def run_match(match: Match, jobs: int = 1, progress: Progress = lambda _: None) -> list[Standing]:
    return totals(run.standings for run in play_runs(match, jobs, progress))


def totals(standings: Iterable[list[Standing]]) -> list[Standing]:
    """Each team's sum over several runs."""
    return [sum(team, Standing()) for team in zip(*standings, strict=True)]


def play_runs(
    match: Match, jobs: int, progress: Progress, *, keep_hands: bool = False
) -> Iterator[Run]:
    """In order. `progress` is told how many more hands have been played."""
    runs, play = match.runs(), partial(play_run, match, keep_hands=keep_hands, on_hand=step)
    return parallel_map(play, runs, min(jobs, len(runs)), progress)
