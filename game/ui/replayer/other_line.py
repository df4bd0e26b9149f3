"""Plays on from a decision of the replayer, at a table that saves nothing."""

from dataclasses import replace

from game.language import tr, tr_in
from game.play.bot import Cast, Character
from game.play.config import MAX_STACK, GameConfig, Seat
from game.play.state import Game
from game.records.record import HandRecord
from game.rules.hand import Hand
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button
from game.ui.replayer.replay import Replay
from game.ui.shared.marks import gain_color
from game.ui.shared.spelling import hand_title, money
from game.ui.shell.app import App
from game.ui.table.controls.action_bar import slots
from game.ui.table.scene import Practice, TableScene
from game.ui.table.view import guest_portrait


def other_line(app: App, hand: Hand, replay: Replay) -> TableScene:
    def again() -> None:
        app.replace(other_line(app, hand, replay))

    def draw_ending(ui: Ui, area: Rect) -> None:
        net, amounts = scene.director.game.hand.net(replay.seat), scene.view.amounts
        x, y = area.right, area.top + 18
        for words, chips in (
            (tr("As it was played"), replay.net),
            (tr("This line"), net),
        ):
            figure = amounts.signed(chips)
            x = ui.text(figure, (x, y), 16, gain_color(chips), theme.BOLD, align="right").left - 8
            x = ui.text(words, (x, y), 14, theme.MUTED, align="right").left - 24
        first, second, third = slots(area).values()
        button(ui, first, tr("Try again"), again, shortcut="t", hint="T")
        place, label = second.union(third), tr("Back to the replay")
        button(
            ui,
            place,
            label,
            app.pop,
            style="primary",
            size=18,
            shortcut="return",
            hint=tr_in("key", "Enter"),
        )

    title = tr("{hand}, another line", hand=hand_title(replay.record))
    game = game_around(hand, replay.record, app.services.cast)
    scene = TableScene(app, game, practice=Practice(title, money(replay.record), draw_ending))
    return scene


def game_around(hand: Hand, record: HandRecord, cast: Cast) -> Game:
    """The person takes the seat whose turn it is."""
    hero, setup = hand.actor, record.setup
    names = setup.names
    if len(set(names)) < len(names):
        names = tuple(f"{name} ({seat + 1})" for seat, name in enumerate(names))
    seats = tuple(
        Seat(name, min(max(stack, 1), MAX_STACK), None if s == hero else _bot(record, s, cast))
        for s, (name, stack) in enumerate(zip(names, setup.stacks, strict=True))
    )
    return Game.around(GameConfig(setup.stakes, seats, hands=1), hand)


def _bot(record: HandRecord, seat: int, cast: Cast) -> Character:
    """The same bot again. The strongest stands in for a person, or a bot that is not at hand."""
    built_in = cast.characters()
    was = record.characters[seat] if record.characters else None
    if was is None:
        return replace(built_in[-1], portrait=guest_portrait(seat))
    if was.plugin:
        at_hand = any(was.plugin == each.plugin for each in cast.plugins())
    else:
        at_hand = bool(was.sliders or was.habits) or any(was.name == each.name for each in built_in)
    return was if at_hand else replace(built_in[-1], portrait=was.portrait)
