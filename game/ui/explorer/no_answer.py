"""What stands in for the answer at a turn that has none, with the way on."""

from collections.abc import Callable
from functools import partial

from game.coach.exploring import pairing
from game.coach.exploring.walk import Walk
from game.rules.actions import Street
from game.strategy.sound import is_known
from game.ui.explorer import words
from game.ui.kit import theme
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, columns
from game.ui.shared.marks import empty_page
from game.ui.shared.words import sentence_case

_MOST_PAIRS = 3


def draw_no_answer(ui: Ui, rect: Rect, walk: Walk, on_cards: Callable[[Street], object]) -> None:
    ui.box(rect, theme.PANEL, 14, border=theme.LINE)
    page, view = partial(empty_page, ui, rect.move(0, -24)), walk.view
    main = partial(button, ui, style="primary", shortcut="return")
    if walk.busy:
        page("stats", words.SOLVING)
    elif walk.error:
        place = page("warning", words.CANNOT_SOLVE, sentence_case(walk.error))
        main(place, words.UNDO, walk.undo, enabled=walk.can_undo)
    elif walk.study.lacks_cards(walk.at):
        street, *_ = walk.study.to_deal(view.street)
        place = page("cards", words.CHOOSE[street], words.NEEDS_CARDS)
        main(place, words.CHOOSE[street], partial(on_cards, street))
    elif not is_known(view):
        place = page("friends", words.CROWDED.format(count=len(view.round.live)), words.WHY_CROWDED)
        _draw_nearest(ui, place, walk)


def _draw_nearest(ui: Ui, place: Rect, walk: Walk) -> None:
    study, at, names = walk.study, walk.at, walk.study.setup.names
    pairs = pairing.pairs(study, at)[:_MOST_PAIRS]
    row = place.inflate(190 * len(pairs) - 10 - place.width, 0)
    for pair, rect in zip(pairs, columns(row, len(pairs), 10), strict=True):
        label = words.PAIR.format(one=names[pair[0]], other=names[pair[1]])
        solve = partial(walk.prepare, partial(pairing.only, study, at, pair, walk.cast))
        if pair == pairs[0]:
            button(ui, rect, label, solve, style="primary", shortcut="return")
        else:
            button(ui, rect, label, solve)
    if (later := pairing.next_with_two(study, at)) is not None:
        rect = place.inflate(60, 0).move(0, place.height + 10)
        button(ui, rect, words.WHEN_TWO_ARE_LEFT, partial(walk.go, later), style="ghost")
