"""The person's first turn of the next hand, found early so that its solves can start."""

from game.play.sitting import Sitting
from game.rules.actions import Action
from game.strategy.cancelling import stop_if_cancelled


def rehearse(understudy: Sitting, *, top_up: bool) -> bool:
    """Folds if it is the person's turn, and plays on to their first of the next hand.
    False if they have none."""
    understudy.act(understudy.turn, Action.fold())
    _let_bots_act(understudy)
    if understudy.game.over or (understudy.game.human_is_broke and not top_up):
        return False
    understudy.deal_next(top_up=top_up)
    _let_bots_act(understudy)
    return understudy.human_to_act


def _let_bots_act(understudy: Sitting) -> None:
    while understudy.poll():
        stop_if_cancelled()
