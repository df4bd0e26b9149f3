"""Plays the rest of a tournament among the bots, away from the window's thread."""

import time
from contextlib import closing
from functools import partial

from game.play.job import Job, Report
from game.play.sitting import Sitting
from game.play.state import Game
from game.ui.shell.services import Services

SECONDS_A_HAND = 20
"""What a hand that nobody watches takes off the tournament clock."""
_NAP = 0.001


class PlayOut:
    """`game` is how far it has got. Nothing is saved here."""

    def __init__(self, services: Services, game: Game) -> None:
        self.game = game
        self.job = Job.with_progress(services.background, partial(self._run, services))

    def _run(self, services: Services, report: Report) -> None:
        with closing(Sitting(self.game, services.cast, services.background)) as sitting:
            while not sitting.game.over:
                report(len(sitting.game.finishes) / (len(sitting.game.config.seats) - 1))
                if sitting.game.hand.finished:
                    sitting.pass_time(SECONDS_A_HAND)
                    sitting.deal_next()
                elif not sitting.poll():
                    time.sleep(_NAP)
                self.game = sitting.game
