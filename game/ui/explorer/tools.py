"""The tools that work on an answer: its ranges, its sizes, locks, copying it, and training it."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import is_not

from game.coach.exploring.answer import Answer
from game.coach.exploring.painting import tidied
from game.coach.exploring.restarting import with_own_ranges
from game.coach.exploring.walk import Walk
from game.coach.training.scenario import scenario_of
from game.language import english, marked, tr
from game.odds.combos import Floats
from game.rules.actions import FLOP, PREFLOP, RIVER, TURN
from game.rules.cards import Cards
from game.ui import routes
from game.ui.explorer.copying import offer_copy
from game.ui.explorer.ranges_scene import RangesScene
from game.ui.explorer.sizes_sheet import SizesSheet
from game.ui.explorer.spelling import move_label
from game.ui.explorer.tool_row import Tool, button_tool
from game.ui.explorer.what_if import offer_what_ifs
from game.ui.kit.widgets import Menu
from game.ui.shared.amounts import Amounts
from game.ui.shell.app import App

_AT_START = {
    FLOP: marked("As they stand at the start of the flop"),
    TURN: marked("As they stand at the start of the turn"),
    RIVER: marked("As they stand at the start of the river"),
}


def answer_tools(app: App, walk: Walk, amounts: Amounts) -> list[Tool]:
    def tool(
        label: str, key: str, icon: str, use: Callable[[Answer], object], own: bool = False
    ) -> Tool:
        def click() -> None:
            if walk.ready:
                use(walk.ready)

        return button_tool(app.ui, label, key, click, icon, enabled=bool(walk.answer), marked=own)

    def edit_sizes(answer: Answer) -> None:
        if answer.solved:
            app.push(SizesSheet(walk, answer.solved, amounts))

    def train(answer: Answer) -> None:
        app.go(routes.Train(scenario_of(answer.view)))

    bent = bool(walk.answer and walk.answer.solved and walk.answer.solved.gains)
    ranges = partial(_open_ranges, app, walk)
    if walk.view.street is PREFLOP:
        tools = [tool(tr("Equity"), "r", "stats", ranges)]
    else:
        tools = [
            tool(tr("Ranges"), "r", "edit", ranges, bool(walk.study.given(walk.view.street))),
            tool(
                tr("Pot and sizes"), "s", "chips", edit_sizes, walk.view.street in walk.study.sizes
            ),
            tool(tr("What if"), "w", "lock", partial(offer_what_ifs, app, walk, amounts), bent),
        ]
    tools.append(tool(tr("Copy"), "ctrl+c", "copy", partial(_offer_copies, app, amounts)))
    # A street that was started afresh has no story for the trainer to tell.
    return tools if walk.study.first else [*tools, tool(tr("Train"), "t", "drills", train)]


def _open_ranges(app: App, walk: Walk, answer: Answer) -> None:
    solved, names = answer.solved, walk.study.setup.names
    if not solved:
        app.push(RangesScene(app, {names[s.seat]: tidied(s.weights) for s in answer.sides}, ()))
        return
    start = solved.start
    shown = {names[seat]: solved.ranges[seat] for seat in start.round.live}
    if start.street is FLOP and FLOP not in walk.study.ranges:
        shown = {name: tidied(weights) for name, weights in shown.items()}

    def solve(ranges: Sequence[Floats], board: Cards) -> None:
        if any(map(is_not, ranges, shown.values())) or board != start.board:
            walk.change(with_own_ranges(walk.study, solved, ranges, board))

    app.push(RangesScene(app, shown, start.board, tr(_AT_START[start.street]), solve))


def _offer_copies(app: App, amounts: Amounts, answer: Answer) -> None:
    def copy(move: int | None) -> None:
        taking = 1 if move is None else answer.plan.chances[:, move]
        held = answer.actor.weights if answer.solved else tidied(answer.actor.weights)
        offer_copy(app, anchor, held * taking)

    anchor, name = (
        app.ui.controls[english(tr("Copy"))].rect,
        answer.view.setup.names[answer.actor.seat],
    )
    options: dict[int | None, str] = {None: tr("{name}’s whole range", name=name)}
    for at, move in enumerate(answer.moves):
        options[at] = tr("Only the hands for: {move}", move=move_label(move, amounts))
    app.push(Menu(anchor, options, copy, -1))
