from itertools import combinations

import pytest

from game.coach.exploring.flops import EVERY_FLOP, weighted_flops
from game.coach.training.scenario import Texture
from game.coach.training.textures import has_texture
from game.rules.cards import ALL_CARDS


def shares(flops):
    return [sum(w for flop, w in flops.items() if has_texture(flop, kind)) for kind in Texture]


def test_a_set_of_flops_gives_each_kind_its_due():
    every = weighted_flops(EVERY_FLOP)
    assert len(every) == 1755
    dealt = shares(dict.fromkeys(combinations(ALL_CARDS, 3), 1 / EVERY_FLOP))
    assert shares(every) == pytest.approx(dealt)
    assert shares(weighted_flops(100)) == pytest.approx(dealt, abs=0.04)
