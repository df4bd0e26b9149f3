"""The replayer's controls for moving through a hand."""

from collections.abc import Callable
from functools import partial

from game.language import marked, tr
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, columns, segmented
from game.ui.replayer.viewer import Viewer
from game.ui.shared.spelling import STREET_NAMES

_SIDE, _GAP, _TOP_ROW = 132, 8, 36


def draw_step_buttons(ui: Ui, rect: Rect, viewer: Viewer, on_play_on: Callable[[], object]) -> None:
    replay, go = viewer.replay, viewer.go
    upper = Rect(rect.topleft, (rect.width - _SIDE - _GAP, _TOP_ROW))
    lower = Rect(rect.left, upper.bottom + _GAP, upper.width, rect.height - _TOP_ROW - _GAP)
    stops = {stop: tr(STREET_NAMES.get(stop, marked("Result"))) for stop in replay.stops}
    segmented(ui, upper, "Street", stops, replay.stage, lambda s: go(replay.stops[s]), size=13)

    back, ahead = replay.position > 0, replay.position < replay.end
    play_icon = "pause" if viewer.playing else "play"
    # Not translated: these buttons show only an icon.
    keys: tuple[tuple[str, str, str, Callable[[], object], bool], ...] = (
        ("Start", "first", "home", partial(go, 0), back),
        ("Step back", "chevron-left", "left", partial(viewer.step, -1), back),
        ("Autoplay", play_icon, "space", viewer.toggle_autoplay, True),
        ("Step forward", "chevron-right", "right", partial(viewer.step, 1), ahead),
        ("End", "last", "end", partial(go, replay.end), ahead),
    )
    for (name, icon, key, on_click, on), place in zip(keys, columns(lower, 5, 6), strict=True):
        draw = partial(button, ui, place, "", on_click, size=17, icon=icon, name=name)
        draw(shortcut=key, enabled=on, style="green" if key == "space" else "plain")

    any_turn, side = bool(replay.turns), partial(Rect, rect.right - _SIDE)
    decide = partial(go, replay.next_decision or 0)
    draw = partial(button, ui, enabled=any_turn)
    draw(
        side(upper.top, _SIDE, upper.height),
        tr("Next decision"),
        decide,
        size=13,
        shortcut="d",
        hint="D",
    )
    place = side(lower.top, _SIDE, lower.height)
    draw(place, tr("Play on"), on_play_on, style="primary", size=16, shortcut="p", hint="P")
