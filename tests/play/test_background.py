import multiprocessing
import os
import time
from concurrent.futures import CancelledError
from contextlib import closing

import pytest

from game.play.background import Background, Lane
from game.play.sitting import Sitting
from game.play.state import Game
from game.rules.cards import CardError, parse_cards
from game.strategy.cancelling import stop_if_cancelled
from tests.play.random_cast import RandomCast, config, play_hand


@pytest.fixture
def background():
    with closing(Background()) as background:
        yield background


def test_bots_think_in_another_process_and_go_on_in_this_one_if_it_dies(background):
    worker = background.submit(Lane.BOTS, os.getpid).result()
    (process,) = (child for child in multiprocessing.active_children() if child.pid == worker)
    process.kill()
    process.join()
    assert background.submit(Lane.BOTS, os.getpid).result() == os.getpid()


def test_a_busy_coach_holds_up_neither_the_bots_nor_closing(background):
    coaching = background.submit(Lane.COACH, time.sleep, 600)
    assert background.submit(Lane.BOTS, abs, -3).result() == 3
    assert not coaching.done()


def test_an_error_comes_back_as_itself(background):
    with pytest.raises(CardError, match="not a card"):
        background.submit(Lane.COACH, parse_cards, "Zz").result()


def test_a_bot_has_learned_from_every_earlier_hand_before_it_decides(background):
    sitting = Sitting(Game.begin(config([500] * 3, seed=1)), RandomCast(), background)
    for seen in range(3):
        play_hand(sitting)
        assert set(sitting.game.reasons) == {f"at random, after {seen} hands"}
        sitting.deal_next()


def solve_for_ever():
    while True:
        stop_if_cancelled()


def test_cancelling_a_job_ends_its_solve_and_spares_the_next(background):
    endless = background.submit(Lane.COACH, solve_for_ever)
    while not endless.running():
        time.sleep(0)
    background.cancel(endless)
    assert background.submit(Lane.COACH, stop_if_cancelled).result() is None
    assert isinstance(endless.exception(), CancelledError)
