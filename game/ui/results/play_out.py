"""Plays the rest of a tournament among the bots, away from the window's thread."""

import time
from contextlib import closing
from dataclasses import replace
from functools import partial

from game.play.background import Lane
from game.play.field.tables import Round
from game.play.job import Job, Report
from game.play.sitting import Sitting
from game.play.state import Game
from game.play.unwatched import SECONDS_A_HAND
from game.ui.shell.services import Services

_NAP = 0.001


class PlayOut:
    """`game` is how far it has got. Nothing is saved here."""

    def __init__(self, services: Services, game: Game) -> None:
        self.game = game
        self.job = Job.with_progress(services.background, partial(self._run, services))

    def _run(self, services: Services, report: Report) -> None:
        with closing(Sitting(self.game, services.cast, services.background)) as sitting:
            while not (sitting.game.over or sitting.game.field_after):
                report(share_out(sitting.game))
                if sitting.game.hand.finished and not sitting.game.field:
                    sitting.pass_time(SECONDS_A_HAND)
                    sitting.deal_next()
                elif not sitting.poll():
                    time.sleep(_NAP)
                self.game = sitting.game
        while (played := self.game.field_after) and not self.game.over:
            report(share_out(self.game))
            config, seconds = self.game.config, self.game.seconds + SECONDS_A_HAND
            now = Round.following(config, played, seconds)
            work = services.background.submit(
                Lane.FIELD, now.results, now.field.tables, services.cast
            )
            after = now.field.after(work.result(), config.prizes)
            self.game = replace(self.game, field_after=after, level=now.level, seconds=seconds)


def share_out(game: Game) -> float:
    return (game.config.field_size - game.players_left) / (game.config.field_size - 1)
