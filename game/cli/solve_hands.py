"""`solve` on a file of hands: sound play at the turn where each one stops."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from game.cli.progress import Progress
from game.cli.solve_report import action_of, hands_json, label, print_hands
from game.cli.streams import tell
from game.errors import FifthStreetError
from game.odds.combos import unblocked
from game.records.formats.errors import Stopped
from game.records.formats.reading import Loaded, Refused
from game.records.room_rake import assuming
from game.rules.cards import UNKNOWN, spell
from game.rules.rake import RakeTerms
from game.rules.view import view_of
from game.strategy.cfr.tree import total_of
from game.strategy.sound import sound_play


def solve_hands(
    path: Path, hands: Sequence[Loaded | Refused], rake: RakeTerms | None, *, as_json: bool
) -> int:
    status = 0
    with Progress("Solving", len(hands)) as progress:
        for read in progress.counting(hands):
            try:
                _show(read.place, _turn(read), rake, as_json=as_json)
            except FifthStreetError as error:
                status = 1
                tell(f"{path}: skipped {error}")
                if as_json:
                    print(json.dumps({"hand": read.place, "error": str(error)}))
    return status


def _turn(read: Loaded | Refused) -> Stopped:
    if isinstance(read, Loaded):
        raise FifthStreetError(f"hand {read.place}: it is finished, so nobody is to act")
    if not read.stopped:
        raise FifthStreetError(str(read))
    return read.stopped


def _show(place: int, stopped: Stopped, rake: RakeTerms | None, *, as_json: bool) -> None:
    record = stopped.record if rake is None else assuming(stopped.record, rake).as_graded()
    hand, scale = record.final(), record.scale
    if UNKNOWN in hand.board:
        raise FifthStreetError(f"hand {place}: the {hand.street}'s cards are not given")
    view = view_of(hand, hand.round.waiting[0])
    play, possible = sound_play(view), unblocked(view.board).astype(np.float32)
    totals = [total_of(view.round, action) for action in play.plan.actions]
    chances, values = play.plan.chances, play.plan.values / scale
    if as_json:
        actions = [action_of(view.round, total, scale) for total in totals]
        turn = {"hand": place, "player": stopped.seats.index(view.seat), "actions": actions}
        print(json.dumps(turn | {"hands": hands_json(possible, chances, values)}))
    else:
        where = f"on {spell(view.board, ' ')}" if view.board else "before the flop"
        print(f"Hand {place}, {view.setup.position_name(view.seat)} {where}: ", end="")
        labels = [label(view.round, total, scale) for total in totals]
        print_hands(labels, play.ranges[view.seat] * possible, chances, values)
