"""The ways to make a player leave sound play, and to take that back."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.coach.exploring.answer import Answer
from game.coach.exploring.walk import Walk
from game.language import english, tr
from game.play.bot import Character
from game.strategy.plan import Plan
from game.ui.explorer.lock_scene import LockScene
from game.ui.kit.canvas import Rect
from game.ui.kit.widgets import Menu
from game.ui.shared.amounts import Amounts
from game.ui.shared.setup.opponents import Opponents, rank_of
from game.ui.shared.spelling import dotted
from game.ui.shell.app import App

_SOLVER = 6
"""The level that plays as the solver does, and so has no habits to answer."""


def offer_what_ifs(app: App, walk: Walk, amounts: Amounts, answer: Answer) -> None:
    study, name = walk.study, answer.view.setup.names[answer.view.seat]
    anchor = app.ui.controls[english(tr("What if"))].rect
    ways: dict[Callable[[], object], str] = {
        partial(edit_lock, app, walk, amounts): tr("Lock {name}’s decision…", name=name)
    }
    if study.lock_at(walk.at):
        ways[partial(walk.change, study.unlocked(walk.at))] = tr("Unlock this decision")
    for side in answer.sides:
        label = tr("Seat a character as {name}…", name=study.setup.names[side.seat])
        ways[partial(_offer_characters, app, walk, anchor, side.seat)] = label
    if study.locks or study.seated:
        ways[partial(walk.change, replace(study, locks=(), seated={}))] = tr("Back to sound play")
    app.push(Menu(anchor, ways, lambda way: way()))


def _offer_characters(app: App, walk: Walk, anchor: Rect, seat: int) -> None:
    def choose(character: Character | None) -> None:
        walk.change(walk.study.with_seated(seat, character))

    everyone = (*app.services.cast.characters(), *Opponents(app.services).extras)
    options: dict[Character | None, str] = {None: tr("The solver")}
    options |= {
        each: dotted(each.name, rank_of(each)) for each in everyone if each.level != _SOLVER
    }
    app.push(Menu(anchor, options, choose, walk.study.seated.get(seat)))


def edit_lock(app: App, walk: Walk, amounts: Amounts) -> None:
    def lock(plan: Plan) -> None:
        walk.change(walk.study.locked(walk.at, plan))

    if (answer := walk.ready) and answer.solved:
        app.push(LockScene(app, answer, walk.study.lock_at(walk.at), amounts, lock))
