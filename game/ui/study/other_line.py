"""Plays on from a decision of the replayer, at a table that saves nothing."""

from game.play.state import Game
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Rect
from game.ui.controls import Ui
from game.ui.scenes.table import Practice, TableScene
from game.ui.study.marks import gain_color
from game.ui.study.replay import Replay
from game.ui.study.words import hand_title, money
from game.ui.table.action_bar import slots
from game.ui.widgets import button


def other_line(app: App, game: Game, replay: Replay) -> TableScene:
    def again() -> None:
        app.replace(other_line(app, Game.around(game.config, game.hand), replay))

    def draw_ending(ui: Ui, area: Rect) -> None:
        net, amounts = scene.director.game.hand.net(replay.seat), scene.view.amounts
        x, y = area.right, area.top + 18
        for words, chips in (
            ("As it was played", replay.final.net(replay.seat)),
            ("This line", net),
        ):
            figure = amounts.signed(chips)
            x = ui.text(figure, (x, y), 16, gain_color(chips), theme.BOLD, align="right").left - 8
            x = ui.text(words, (x, y), 14, theme.MUTED, align="right").left - 24
        first, second, third = slots(area).values()
        button(ui, first, "Try again", again, shortcut="t", hint="T")
        place, label = second.union(third), "Back to the replay"
        button(ui, place, label, app.pop, style="primary", size=18, shortcut="return", hint="Enter")

    title = f"{hand_title(replay.record)}, another line"
    scene = TableScene(app, game, practice=Practice(title, money(replay.record), draw_ending))
    return scene
