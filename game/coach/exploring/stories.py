"""Betting before the flop, told in moves, which each table fills in with its own raises."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from enum import Enum

from game.coach.exploring.study import Study
from game.coach.exploring.table import Table
from game.rules.actions import PREFLOP, Action, Kind
from game.rules.view import SeatView
from game.strategy.cfr.tree import action_of

Script = Mapping[str, str]
"""By position, its moves in turn: f, c or r. Whoever has none left folds."""


class Pot(Enum):
    """A usual pot at a table of six, as who does what."""

    BUTTON_BIG_BLIND = "BTN:r BB:c"
    CUTOFF_BIG_BLIND = "CO:r BB:c"
    EARLY_BIG_BLIND = "UTG:r BB:c"
    BLINDS = "SB:r BB:c"
    CUTOFF_BUTTON = "CO:r BTN:c"
    LIMPED = "SB:c BB:c"
    BIG_BLIND_THREE_BET = "BTN:rc BB:r"  # Not translated
    SMALL_BLIND_THREE_BET = "BTN:rc SB:r"  # Not translated
    BUTTON_THREE_BET = "CO:rc BTN:r"  # Not translated
    FOUR_BET = "BTN:rr SB:rc"  # Not translated
    THREE_WAY = "CO:r BTN:c BB:c"
    BOTH_BLINDS = "BTN:r SB:c BB:c"
    SQUEEZE = "CO:rc BTN:cc BB:r"  # Not translated
    FOUR_WAY = "HJ:r CO:c BTN:c BB:c"
    FAMILY = "HJ:c CO:c BTN:c SB:c BB:c"

    @property
    def script(self) -> Script:
        return dict(part.split(":") for part in self.value.split())


def to_the_flop(before: Study, table: Table, pot: Pot) -> Study:
    """The board and the sizes are those of the study `before`."""
    study, left = _moved(before, table), {name: iter(moves) for name, moves in pot.script.items()}
    while not study.ending and (view := study.turns[-1]).street is PREFLOP:
        move = next(left.get(view.setup.names[view.seat], iter("")), "f")
        study = study.after(study.last, _action(study, view, move) or Action.call())
    return study


def at_another_table(study: Study, at: int, table: Table) -> Study:
    """The same story up to that turn, as far as it can be told with the new table's raises."""
    moved = _moved(study, table)
    shift = len(table.stacks) - len(study.setup.stacks)
    for seat, move in [*_story(study, at), (study.turns[at].seat, "")]:
        seat, view = seat + shift, moved.turns[-1]
        if seat < 0 and move == "f":
            continue
        if (
            moved.ending
            or view.street is not PREFLOP
            or seat not in view.round.waiting[: len(view.round.live) - 1]
        ):
            break
        moved = moved.folded_to(seat)
        if moved.ending or not (action := _action(moved, moved.turns[-1], move)):
            break
        moved = moved.after(moved.last, action)
    return moved


def _moved(study: Study, table: Table) -> Study:
    seated = study.seated if len(table.stacks) == len(study.setup.stacks) else {}
    return replace(Study.at_table(table), board=study.board, sizes=study.sizes, seated=seated)


def _story(study: Study, until: int) -> Iterable[tuple[int, str]]:
    for view, action in zip(study.turns[:until], study.actions, strict=False):
        all_in = action.amount >= view.round.effective_stack(view.seat)
        yield view.seat, "a" if all_in else action.kind[0]


def _action(study: Study, view: SeatView, move: str) -> Action | None:
    """A raise is the menu's smallest, and an all-in its largest."""
    if move in ("", "f"):
        return {"f": Action.check_or_fold(view.to_call)}.get(move)
    kind = Kind.CALL if move == "c" else Kind.RAISE
    choices = (action_of(view.round, total) for total in study.choices(view.round))
    actions = [action for action in choices if action.kind is kind]
    return actions[-1 if move == "a" else 0] if actions else None
