"""The tools that work on an answer: its ranges, its sizes, copying it, and training it."""

from collections.abc import Callable
from functools import partial

from game.coach.exploring.answer import Answer
from game.coach.exploring.equities import Pair
from game.coach.exploring.painting import tidied
from game.coach.exploring.pairing import with_own_ranges
from game.coach.exploring.walk import Walk
from game.coach.training.scenario import scenario_of
from game.rules.actions import FLOP, PREFLOP
from game.rules.cards import Cards
from game.ui import routes
from game.ui.explorer import words
from game.ui.explorer.copying import offer_copy
from game.ui.explorer.ranges_scene import RangesScene
from game.ui.explorer.sizes_sheet import SizesSheet
from game.ui.explorer.spelling import move_label
from game.ui.explorer.tool_row import Tool, button_tool
from game.ui.kit.widgets import Menu
from game.ui.shared.amounts import Amounts
from game.ui.shell.app import App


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

    ranges = partial(_open_ranges, app, walk)
    start = walk.study.turns[walk.study.start_of(walk.view.street) or 0]
    if walk.view.street is PREFLOP or len(start.round.live) > 2:
        tools = [tool(words.EQUITY, "r", "stats", ranges)]
    else:
        tools = [
            tool(words.RANGES, "r", "edit", ranges, bool(walk.study.given(walk.view.street))),
            tool(words.SIZES, "s", "chips", edit_sizes, walk.view.street in walk.study.sizes),
        ]
    tools.append(tool(words.COPY, "ctrl+c", "copy", partial(_offer_copies, app, amounts)))
    # A street that was started afresh has no story for the trainer to tell.
    return tools if walk.study.first else [*tools, tool(words.TRAIN, "t", "drills", train)]


def _open_ranges(app: App, walk: Walk, answer: Answer) -> None:
    solved, (first, second) = answer.solved, answer.in_order
    names = walk.study.setup.names[first], walk.study.setup.names[second]
    if not solved or solved.spot.players > 2:
        held = {side.seat: tidied(side.weights) for side in (answer.actor, answer.rival)}
        app.push(RangesScene(app, names, (held[first], held[second]), ()))
        return
    start, shown = solved.start, (solved.ranges[first], solved.ranges[second])
    if start.street is FLOP and FLOP not in walk.study.ranges:
        shown = tidied(shown[0]), tidied(shown[1])

    def solve(ranges: Pair, board: Cards) -> None:
        if ranges[0] is not shown[0] or ranges[1] is not shown[1] or board != start.board:
            walk.change(with_own_ranges(walk.study, solved, ranges, board))

    app.push(RangesScene(app, names, shown, start.board, words.AT_START[start.street], solve))


def _offer_copies(app: App, amounts: Amounts, answer: Answer) -> None:
    def copy(move: int | None) -> None:
        taking = 1 if move is None else answer.plan.chances[:, move]
        held = answer.actor.weights if answer.solved else tidied(answer.actor.weights)
        offer_copy(app, anchor, held * taking)

    anchor, name = app.ui.controls[words.COPY].rect, answer.view.setup.names[answer.actor.seat]
    options: dict[int | None, str] = {None: words.WHOLE_RANGE.format(name=name)}
    for at, move in enumerate(answer.moves):
        options[at] = words.HANDS_THAT.format(move=move_label(move, amounts))
    app.push(Menu(anchor, options, copy, -1))
