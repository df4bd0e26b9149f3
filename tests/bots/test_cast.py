"""The roster, the sliders, and that each character plays as its line says."""

import pickle
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from bots.player import Player
from bots.traits import SOUND
from game.errors import UsageError
from game.language import speaking
from game.odds.combos import combo_index
from game.paths import ASSETS
from game.play.bot import Character
from game.play.retelling import retold
from game.rules.actions import Kind
from game.rules.cards import parse_cards
from tests.bots.seats import CAST, QUICK, chance, seated, turn
from tests.language.made_up import made_up

BOARD = "Ks9s5d3h8c"
FIRST_IN = turn("f", stacks=(1000,) * 6)
CHECKED_TO = turn("25 c c", BOARD)
FACING_A_BET = turn("25 c c 40", BOARD)


def how_often(bot, view, kind):
    return float(bot.plan(view).chance_of(kind).mean())


def test_thirteen_characters_on_six_levels_each_have_a_line_and_a_portrait():
    characters = pickle.loads(pickle.dumps(CAST)).characters()
    assert [c.level for c in characters] == [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6]
    for character in characters:
        assert character.style
        assert (ASSETS / "sprites" / "portraits" / f"{character.portrait}.png").is_file()


def test_a_name_is_found_in_any_case_and_an_unknown_one_lists_the_choices():
    assert CAST.find(" vERA ").level == 5
    with pytest.raises(UsageError, match=r"no bot called \"Nobody\".*Marge"):
        CAST.find("Nobody")


def test_listing_the_cast_does_not_import_numpy():
    code = "import sys, bots.cast as c; c.Roster().characters(); sys.exit('numpy' in sys.modules)"
    assert (
        subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2]).returncode == 0
    )


@pytest.mark.parametrize(
    ("more", "less", "view", "kind"),
    [
        ("Priya", "Gus", FIRST_IN, Kind.RAISE),
        ("Rio", "Priya", FIRST_IN, Kind.RAISE),
        ("Sol", "Ines", FIRST_IN, Kind.RAISE),
        ("Walt", "Priya", FIRST_IN, Kind.CALL),
        ("Dex", "Priya", turn("25 c c 30 c c", BOARD), Kind.RAISE),
        ("Tank", "Yuki", CHECKED_TO, Kind.RAISE),
        ("Walt", "Marge", FACING_A_BET, Kind.FOLD),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_characters_differ_as_described(more, less, view, kind):
    assert how_often(seated(more), view, kind) > 1.2 * how_often(seated(less), view, kind)


def test_the_chaser_overpays_for_a_draw_and_the_trapper_checks_a_set():
    overbet = turn("25 c c c c 75", BOARD)
    assert chance(seated("Poppy"), overbet, Kind.FOLD, "7s2s") < 0.2
    assert chance(seated("Vera"), overbet, Kind.CALL, "7s2s") < 0.2
    assert chance(seated("Yuki"), CHECKED_TO, Kind.CALL, "9h9d") > 0.5


@pytest.mark.parametrize(
    ("slider", "view", "kind"),
    [
        ("looseness", FIRST_IN, Kind.RAISE),
        ("aggression", CHECKED_TO, Kind.RAISE),
        ("bluffing", CHECKED_TO, Kind.RAISE),
        ("calling", FACING_A_BET, Kind.CALL),
        ("trapping", CHECKED_TO, Kind.CALL),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_slider_moves_play_its_own_way(slider, view, kind):
    low, high = (CAST.seat(Character("Vera", sliders=((slider, at),))) for at in (0, 1))
    assert how_often(high, view, kind) > how_often(low, view, kind) + 0.03


def test_a_big_opener_makes_ordinary_reraises():
    def size(name, view):
        return min(action.amount for action in seated(name).plan(view).actions if action.amount)

    raised = turn("25", stacks=(1000,) * 6)
    assert size("Tank", FIRST_IN) > size("Vera", FIRST_IN)
    assert size("Tank", raised) == 3 * 25


def test_a_loose_defender_calls_with_the_extra_hands():
    raised = turn("f f f 25 f", stacks=(1000,) * 6)
    sound, loose = Player(SOUND), Player(replace(SOUND, defending=4))
    assert how_often(loose, raised, Kind.CALL) > how_often(sound, raised, Kind.CALL) + 0.2
    assert how_often(loose, raised, Kind.RAISE) < how_often(sound, raised, Kind.RAISE) + 0.01


def test_blindness_to_the_price_folds_to_small_bets_and_calls_big_ones():
    sound = replace(SOUND, reads_hands=False)
    seeing, blind = Player(sound), Player(replace(sound, price_blindness=1))
    small, big = (turn(f"25 c c c c c c {bet}", BOARD) for bet in (10, 60))
    assert how_often(blind, small, Kind.FOLD) > how_often(seeing, small, Kind.FOLD) + 0.03
    assert how_often(blind, big, Kind.FOLD) < how_often(seeing, big, Kind.FOLD) - 0.02


def test_a_beginners_bluffs_are_smaller_than_his_value_bets():
    plan = seated("Rio").plan(turn("25 c c c c c c", BOARD))
    amounts = [action.amount for action in plan.actions]

    def mean_bet(hole):
        row = plan.chances[combo_index(*parse_cards(hole))]
        return row @ amounts / row[1:].sum()

    assert mean_bet("4c2c") < 0.85 * mean_bet("Kd9d")


def test_a_professional_does_not_call_off_a_stack_with_ace_high():
    view = turn("25 c c c 975", "5d6sTc7h")
    for name in ("Ines", "Sol"):
        assert chance(seated(name), view, Kind.FOLD, "AcQh") == 1


@pytest.mark.parametrize("name", QUICK)
def test_raises_before_the_flop_are_of_sizes_that_people_make(name):
    def raises(line):
        plan = seated(name).plan(turn(line, stacks=(1000,) * 6))
        used = zip(plan.actions, plan.chances.mean(axis=0), strict=True)
        return [action.amount for action, share in used if action.amount and share > 0.002]

    assert max(raises("c f")) <= 55
    assert max(raises("c 55 f"), default=0) <= 210


@pytest.mark.parametrize("name", QUICK)
def test_nobody_limps_and_then_pays_a_stack_with_rubbish(name):
    limped = turn("c 45 400 f f f", stacks=(1000,) * 6)
    assert chance(seated(name), limped, Kind.FOLD, "Jh5h") == 1
    missed = turn("c 400 f f f f c c 600", "7s7c8c", stacks=(1000,) * 6)
    assert chance(seated(name), missed, Kind.FOLD, "Jh5h") == 1


@pytest.mark.parametrize("name", ["Ines", "Sol", "Vera"])
def test_on_the_bubble_king_high_is_not_check_raised_all_in_into_the_leader(name):
    cash = turn("f 22 f c c 25", "Qd8s4s", stacks=(60, 180, 50, 700))
    bubble = replace(cash, setup=replace(cash.setup, prizes=(50, 30, 20)))
    for hole in ("KhJh", "KcTs", "Kd7d"):
        assert chance(seated(name), bubble, Kind.RAISE, hole) == 0


def test_reasons_are_stored_in_english_and_retold_in_any_language():
    bot, view = CAST.seat(CAST.find("Gus")), turn("c c 40", "Ks8d3c", holes="AhAd 7c2h")
    english = bot.decide(view, Random(0)).reason
    assert "% and needs" in english
    for stored in (english, f"On tilt. {english}", "As {typed}: by a {person}."):
        assert retold(stored, view.hole, view.board) == stored
    with speaking(made_up()):
        assert bot.decide(view, Random(0)).reason == english
        told = retold(english, view.hole, view.board)
    assert "needs" not in told
    assert re.findall(r"\d+", told)[-2:] == re.findall(r"\d+", english)[-2:]
