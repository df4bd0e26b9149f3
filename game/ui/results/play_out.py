"""Plays the rest of a tournament among the bots, away from the window's thread."""

import time
from threading import Event

from game.play.background import Lane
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
        self._stopped = Event()
        self.job = services.background.submit(Lane.FILES, self._run, services)

    def stop(self) -> None:
        self._stopped.set()

    def _run(self, services: Services) -> None:
        sitting = Sitting(self.game, services.cast, services.background)
        try:
            while not sitting.game.over and not self._stopped.is_set():
                if sitting.game.hand.finished:
                    sitting.pass_time(SECONDS_A_HAND)
                    sitting.deal_next()
                elif not sitting.poll():
                    time.sleep(_NAP)
                self.game = sitting.game
        finally:
            sitting.close()
