"""Challenge and result codes."""

from dataclasses import replace
from random import Random

import pytest

from bots.cast import Roster
from game.play.bot import Character
from game.play.state import Game
from game.records.challenge import new_challenge, read_challenge
from game.records.codes import MAX_TEXT, CodeError, read_code, write_code
from game.records.results import (
    MIXED,
    Result,
    Row,
    compare,
    is_result,
    on_equal_terms,
    read_result,
    result_of,
    write_result,
)
from game.records.store import Store
from game.rules.actions import Action
from game.rules.errors import SetupError
from game.rules.stakes import Limit, Stakes
from tests.records.store.games import STAKES, play, states

BOTS = tuple(Character(name, 1) for name in ("Marge", "Dex", "Walt"))
RELEASED = "C1TVW-XYFH4-KY85A-020JJ-3Q"


class Cast:
    def __init__(self, version=1):
        self.version = version

    def characters(self):
        return BOTS


def challenge(hands=20, stakes=STAKES, opponents=BOTS):
    return new_challenge(Cast(), opponents, hands, stakes, 1000)


def read(code, name="Ann"):
    return read_challenge(code, Cast(), name)


@pytest.mark.parametrize(
    "stakes",
    [
        STAKES,
        Stakes(0, 0, Limit.POT, ante=5, min_bet=10),
        Stakes(5, 10, Limit.FIXED, 10, True, 10, 30, 60, None, True),
    ],
)
def test_a_code_gives_back_its_table(stakes):
    config = read(challenge(25, stakes))
    assert (config.stakes, config.hands, config.stacks) == (stakes, 25, (1000,) * 4)
    assert config.characters == (None, *BOTS)


def test_a_six_seat_code_is_short_and_has_fresh_cards():
    codes = {challenge(opponents=(BOTS * 2)[:5]) for _ in range(3)}
    assert len(codes) == 3
    assert max(map(len, codes)) <= 35


def test_a_released_code_deals_the_same_cards_for_ever():
    config = read(RELEASED)
    assert (config.names, config.stakes, config.hands) == (("Ann", "Walt", "Marge"), STAKES, 20)
    assert str(Game.begin(config).hand.holes) == "((Qs, Ad), (2s, Qh), (9h, Js))"


def test_two_friends_get_the_same_cards_however_they_play():
    def deals(name, seed):
        played = states(Game.begin(read(RELEASED, name)), 20, seed)
        return {(g.number, g.hand.deal.deck, g.hand.setup.positions) for g in played}

    assert deals("Ann", 1) == deals("Marge", 2)


@pytest.mark.parametrize(
    "retype",
    [
        str.lower,
        lambda code: code.replace("-", ""),
        lambda code: code.replace("-", " –\r\n"),
        lambda code: code.replace("0", "o").replace("1", "l"),
        lambda code: f"\ufeff “`{code}`”.\u200b\n",
        lambda code: "".join(chr(ord(c) + 0xFEE0) for c in code),
    ],
)
def test_a_code_may_be_retyped_loosely(retype):
    assert read(retype(RELEASED)) == read(RELEASED)


@pytest.mark.parametrize(
    "message",
    [
        "beat me! {}",
        "{} - your turn, good luck :)",
        "Unbelievable—{}—try it",
        "[12:01] Zoë: code:{}.\n[12:02] Zoë: 🂡 a well-known-but-very-long-word",
        "来挑战{}吧",
    ],
)
def test_a_code_is_found_inside_a_message(message):
    result = Result(RELEASED, "Ann", (5, -5) * 200)
    for spell in (str, str.lower, lambda c: c.replace("-", ""), lambda c: c.replace("-", "-\n")):
        assert read(message.format(spell(RELEASED))) == read(RELEASED)
        assert read_result(message.format(spell(write_result(result)))) == result


def test_of_a_challenge_and_its_result_in_one_message_the_result_is_taken():
    result = Result(RELEASED, "Ann", (5,))
    assert read_result(f"Play {RELEASED} and beat {write_result(result)}!") == result


def test_an_older_code_deals_the_same_table_to_newer_bots():
    assert read_challenge(RELEASED, Cast(2), "Ann") == read(RELEASED)


def test_the_characters_keep_the_places_that_released_codes_name():
    released = "Marge Dex Walt Gus Rio Poppy Priya Tank Yuki Ines Sol Vera"
    assert " ".join(who.name for who in Roster().characters()).startswith(released)


def test_a_result_says_which_bots_it_was_won_against():
    def result(*versions):
        game = replace(Game.begin(read(RELEASED)), bot_versions=versions, closed=True)
        with Store() as store:
            return read_result(write_result(result_of(store, game)))

    old, new, mixed = result(1), result(2), result(1, 2)
    assert [each.other_bots for each in (old, new, mixed)] == [None, 2, MIXED]
    assert write_result(old).startswith("R")  # As the first release wrote and reads it.
    assert on_equal_terms(old, old) and on_equal_terms(new, new)
    assert not any(on_equal_terms(*pair) for pair in [(old, new), (new, mixed), (mixed, mixed)])
    assert len(compare(old, new)) == 1


def test_every_single_slip_is_caught():
    code = RELEASED.replace("-", "")
    slips = set()
    for at in range(len(code)):
        slips |= {code[:at] + c + code[at + 1 :] for c in "0123456789ABCDEFGHJKMNPQRSTVWXYZ"}
        slips |= {code[:at] + code[at + 1 :], code[: at + 1] + code[at:], code[: at + 1]}
        slips.add(code[:at] + code[at : at + 2][::-1] + code[at + 2 :])
    for slip in slips - {code}:
        with pytest.raises(CodeError, match="mistake"):
            read(slip)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (" ", "paste a code first"),
        ("CU123", "never has 'U'"),
        ("C" * (MAX_TEXT + 1), "too long"),
        (write_code("X", [1, 2]), "newer"),
        (write_code("C", [2, 7]), "newer release, whose bots play differently"),
        (write_code("C", [0, 7]), "not one that this release can read"),
        (f"beat me! {RELEASED[:-1]}", "mistake"),
        (write_result(Result(RELEASED, "Ann", (1,))), "code of a result"),
    ],
    ids=lambda value: value[:12],
)
def test_a_code_that_cannot_be_used_is_explained(text, why):
    with pytest.raises(CodeError, match=why):
        read(text)


@pytest.mark.parametrize("change", [{"plugin": "/bots/x.py"}, {"sliders": (("bluffs", 1.0),)}])
def test_only_built_in_bots_can_be_in_a_code(change):
    with pytest.raises(CodeError, match="only built-in"):
        challenge(opponents=[replace(BOTS[0], **change)])


def test_an_impossible_challenge_is_refused():
    with pytest.raises(CodeError, match="1 to 500 hands"):
        challenge(501)
    with pytest.raises(SetupError, match="seats"):
        challenge(opponents=BOTS * 4)


def test_forged_codes_are_refused_or_can_be_played():
    rng, readable = Random(5), 0
    originals = [read_code(RELEASED), read_code(write_result(Result(RELEASED, "Ann", (5, -5))))]
    for _ in range(1500):
        kind, numbers = rng.choice(originals)
        numbers = list(numbers)
        at = rng.randrange(len(numbers))
        numbers[at : at + rng.choice([0, 1, 1, 9])] = [
            rng.getrandbits(rng.choice([1, 3, 8, 16, 40, 60])) for _ in range(rng.randrange(3))
        ]
        try:
            code = write_code(kind, numbers)
            if kind == "C":
                Game.begin(read(code))
            else:
                read_result(code).name.encode()
            readable += 1
        except CodeError:
            pass
    assert 100 < readable < 1400


def test_results_are_compared_hand_by_hand():
    code = challenge(6)
    with Store() as store:
        games = [play(store, Game.begin(read(code, n)), 6, s) for s, n in enumerate(("Ann", "健"))]
        mine, theirs = (read_result(write_result(result_of(store, game))) for game in games)
        assert len(store.closed_games(challenge=code)) == 2
        assert store.closed_games(challenge=RELEASED) == []
    assert (theirs.name, theirs.challenge) == ("健", code)
    assert [mine.total, theirs.total] == [g.payout(0) - g.cost(0) for g in games]
    assert compare(mine, theirs) == [Row(n + 1, mine.nets[n], theirs.nets[n]) for n in range(6)]


def test_leaving_a_challenge_does_not_dodge_the_hand():
    game = Game.begin(read(RELEASED))
    while game.hand.street == "preflop":
        game, _ = game.act(Action.call())
    with Store() as store:
        early = read_result(write_result(result_of(store, replace(game, closed=True))))
    assert compare(early, Result(RELEASED, "Bo", (3, -7))) == [Row(1, -10, 3), Row(2, None, -7)]


def test_the_result_of_another_challenge_is_explained():
    with pytest.raises(CodeError, match="another challenge"):
        compare(Result(RELEASED, "Ann", (1,)), Result(challenge(), "Bo", (1,)))
    with pytest.raises(CodeError, match="code of a challenge"):
        read_result(RELEASED)


def test_the_longest_result_can_be_read():
    result = Result(challenge(500), "🂡" * 24, (-(10**9), 9 * 10**9) * 250)
    assert read_result(write_result(result)) == result
    assert is_result(write_result(result))
    assert not is_result(RELEASED)
