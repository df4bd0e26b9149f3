import random

import numpy as np
import pytest

from game.odds.combos import CLASS_OF, COMBOS
from game.odds.range_text import with_brackets, with_colons
from game.odds.ranges import MAX_LENGTH, RangeError, parse_range
from game.rules.cards import Card, spell


@pytest.mark.parametrize(
    ("text", "hands"),
    [("random", 1326), ("AA", 6), ("AKs", 4), ("AKo", 12), ("AK", 16), ("AsKd", 1), ("22+", 78)],
)
def test_sizes(text, hands):
    assert parse_range(text).sum() == hands


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("QQ+", "QQ,KK,AA"),
        ("KTo+", "KTo,KJo,KQo"),
        ("A5s-A2s", "A2s,A3s,A4s,A5s"),
        ("66 - 88", "88,77,66"),
        ("T9s-87s", "T9s,98s,87s"),
        ("qq+ , kas,", "QQ+,AKs"),
        ("QQ+ AKs AA", "QQ+,AKs"),
        ("A10s,1010", "ATs,TT"),
        ("A♠ 10d", "AsTd"),
        ("as,td", "AsTd"),
        ("As Td, 22", "AsTd,22"),
        ("Random", "random"),
        ("T9s+", "T9s,JTs,QJs,KQs,AKs"),
        ("QJ+", "QJ,KQ,AK"),
        ("T8s+", "T8s,T9s"),
        ("KQ-JTs", "KQs,QJs,JTs"),
        ("A4o-A2", "A4o,A3o,A2o"),
        ("AhKh-AhJh", "AhKh,AhQh,AhJh"),
        ("9h8d-7h6d:0.5", "9h8d:0.5,8h7d:0.5,7h6d:0.5"),
        ("AsQs+", "AsQs,AsKs"),
        ("KhKs+", "KhKs,AhAs"),
        ("AA@50,KK @ 12.5%,99", "AA:0.5,KK:0.125,99"),
    ],
)
def test_spellings(text, same):
    assert np.array_equal(parse_range(text), parse_range(same))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("AsAs", "holds As twice"),
        ("AAs", "a pair takes no s or o"),
        ("QQ+,AXs", "'AXs' is not a hand"),
        ("As", "not a hand"),
        ("AsKdQh", "not a hand"),
        ("A5s-K2s", "not a run"),
        ("A5s-A2o", "not a run"),
        ("AhKh-AsTs", "not a run"),
        ("KhKh+", "holds Kh twice"),
        ("AA@150", "needs a weight"),
        ("A5s-A2o", "not a run"),
        ("AA-AK", "not a run"),
        ("A" * (MAX_LENGTH + 1), "50,000 characters"),
    ],
    ids=lambda value: value[:12],
)
def test_mistakes_are_named(text, message):
    with pytest.raises(RangeError, match=message):
        parse_range(text)


def test_every_hand_can_be_named_in_one_range():
    assert parse_range(", ".join(spell(map(Card, hand)) for hand in COMBOS)).all()


def test_any_text_gives_a_range_or_a_short_message():
    rng = random.Random(1)
    pieces = [*"AKQT952sohd+-, ♠ſ\0\n?", "10", "random", "AA", "AKs", "T9o", "As", "22"]
    read = 0
    for _ in range(5000):
        try:
            weights = parse_range("".join(rng.choices(pieces, k=rng.randrange(6))))
        except RangeError as error:
            assert len(str(error)) < 150
        else:
            read += 1
            assert weights.max() == 1
    assert read > 100


@pytest.mark.parametrize(
    ("text", "total"),
    [("AA:0.5", 3), ("QQ+,KK:0", 12), ("As Kd : 0.25, JTs:50%", 2.25), ("AKs:.5 AsKs", 2.5)],
)
def test_a_term_may_have_a_weight_and_the_later_one_counts(text, total):
    assert parse_range(text).sum() == total


@pytest.mark.parametrize("text", ["AA:", "AA:2", "AA:-1", "AA:nan", "AA:0.5:1"])
def test_a_weight_lies_between_0_and_1(text):
    with pytest.raises(RangeError, match="weight from 0 to 1"):
        parse_range(text)


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("#Range0#AA,99:0.75,AK", "AA,AKs,AKo,99:75%"),
        ("2d2c: 1,2h2c: 0.305, AhKs: 1", "2c2d,2c2h:0.305,KsAh"),
        ("AA-QQ,[65.0]QTs,KTo-K9o[/65.0],[9.00]K8o[/9.00]", "QQ+,QTs:.65,KTo:.65,K9o:.65,K8o:.09"),
        ("[50]AsKh, KK[/50], 55", "AsKh:0.5,KK:0.5,55"),
        ("[12.5]AhKh[/12.5]", "AhKh:0.125"),
        ("#PreflopRangeOOP#1 0 0.5 0.25" + " 0" * 1321 + " 1", "2d2c,2h2d:0.5,2s2c:0.25,AsAh"),
    ],
    ids=["PioSOLVER", "GTO Wizard", "GTO+", "Flopzilla", "one hand", "PioSOLVER's list"],
)
def test_other_programs_exports(text, same):
    assert np.allclose(parse_range(text), parse_range(same))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[50]AKs,QQ", "bracket with no partner"),
        ("AKs[/50]", "bracket with no partner"),
        ("[150]AKs[/150]", "percentage from 0 to 100"),
        ("[5.0.0]AKs[/5]", "percentage from 0 to 100"),
        ("[50]AXs[/50]", "'AXs' is not a hand"),
        ("0 " * 1326, "empty"),
    ],
    ids=lambda value: value[:12],
)
def test_mistakes_in_exports_are_named(text, message):
    with pytest.raises(RangeError, match=message):
        parse_range(text)


def test_ranges_are_written_as_other_programs_write_them():
    weights = parse_range("QQ+,A5s-A4s:0.5,AhKd:0.25")
    assert with_colons(weights) == "AA,KK,QQ,A5s:0.5,A4s:0.5,AhKd:0.25"
    assert with_brackets(weights) == "AA-QQ,[50.0]A5s-A4s[/50.0],[25.0]AhKd[/25.0]"


@pytest.mark.parametrize("write", [with_colons, with_brackets])
def test_what_is_written_reads_back(write):
    rng = np.random.default_rng(1)
    for weights in (rng.random(1326), rng.choice([0, 0.5, 1], 169)[CLASS_OF], np.ones(1326)):
        assert np.allclose(parse_range(write(weights)), weights, atol=0.00051)
