"""The ways to make a player leave sound play, and to take that back."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.coach.exploring.answer import Answer
from game.coach.exploring.walk import Walk
from game.language import english, tr
from game.strategy.plan import Plan
from game.ui.explorer.lock_scene import LockScene
from game.ui.kit.widgets import Menu
from game.ui.shared.amounts import Amounts
from game.ui.shell.app import App


def offer_what_ifs(app: App, walk: Walk, amounts: Amounts, answer: Answer) -> None:
    study, name = walk.study, answer.view.setup.names[answer.view.seat]
    ways: dict[Callable[[], object], str] = {
        partial(edit_lock, app, walk, amounts): tr("Lock {name}’s decision…", name=name)
    }
    if study.lock_at(walk.at):
        ways[partial(walk.change, study.unlocked(walk.at))] = tr("Unlock this decision")
    if study.locks:
        ways[partial(walk.change, replace(study, locks=()))] = tr("Back to sound play")
    app.push(Menu(app.ui.controls[english(tr("What if"))].rect, ways, lambda way: way()))


def edit_lock(app: App, walk: Walk, amounts: Amounts) -> None:
    def lock(plan: Plan) -> None:
        walk.change(walk.study.locked(walk.at, plan))

    if (answer := walk.ready) and answer.solved:
        app.push(LockScene(app, answer, walk.study.lock_at(walk.at), amounts, lock))
