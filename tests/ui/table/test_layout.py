from itertools import combinations

import pytest

from game.ui.table.paint.layout import POT_ROW, around, board_card, layout_of
from game.ui.table.regions import regions


@pytest.mark.parametrize("tall_log", [False, True])
@pytest.mark.parametrize("side_panel", [False, True])
@pytest.mark.parametrize("seats", range(2, 11))
def test_nothing_overlaps_or_leaves_the_table_area(seats, side_panel, tall_log):
    table, log, console = regions(side_panel, tall_log)
    layout = layout_of(tuple(table), seats, 0)
    parts = [POT_ROW, board_card(0).union(board_card(4))]
    for spot in layout.spots:
        seat = [spot.plate, spot.face, *spot.cards, spot.badge]
        if spot is not layout.spots[0]:
            seat.append(spot.figures)
        parts += [seat, spot.bet, around(spot.button, (22, 22))]
    groups = [part if isinstance(part, list) else [part] for part in parts]
    for one, other in combinations(groups, 2):
        assert all(rect.collidelist(other) < 0 for rect in one), (one, other)
    for rect in (layout.on_screen(rect) for group in groups for rect in group):
        assert table.contains(rect)
        assert rect.collidelist([log, console]) < 0


def test_the_player_sits_at_the_bottom_and_seats_run_clockwise():
    spots = layout_of((0, 0, 1000, 570), 4, 2).spots
    bottom, left, top, right = (spots[seat].plate for seat in (2, 3, 0, 1))
    assert bottom.y > left.y == right.y > top.y
    assert left.x < bottom.x <= top.x < right.x


@pytest.mark.parametrize("seats", range(2, 7))
def test_faces_are_80_pixels_high_in_the_smallest_window_with_the_coach_open(seats):
    layout = layout_of(tuple(regions(side_panel=True).table), seats, 0)
    assert all(layout.on_screen(spot.face).height * 576 / 720 >= 80 for spot in layout.spots[1:])
