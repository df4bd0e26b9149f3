from random import Random

import pokerkit
import pytest

from game.rules.cards import ALL_CARDS, CardError, parse_cards, spell
from game.rules.describe import hand_name, holding_name, why_it_wins
from game.rules.ranking import Category, best_five, strength


def rank(text):
    return strength(parse_cards(text))


@pytest.mark.parametrize("text", ["AsTd", "as 10d", "A♠,10♦", "AS tD", "A♠\ufe0f T♦\ufe0f"])
def test_cards_are_read_as_people_write_them(text):
    assert [(card.rank, card.suit, f"{card}") for card in parse_cards(text)] == [
        (14, "s", "As"),
        (10, "d", "Td"),
    ]


@pytest.mark.parametrize("text", ["Ax", "1s", "AsK", "??", "A s"])
def test_other_text_is_not_cards(text):
    with pytest.raises(CardError, match="is not a card"):
        parse_cards(text)


def test_the_categories_run_from_high_card_to_royal_flush():
    ladder = {
        "AsKd9c7h5s3d2c": "Ace high",
        "6s6dAc9h5s3d2c": "Pair of sixes",
        "QsQd8c8h5s5d2c": "Two pair, queens and eights",
        "2s2d2cAhKs9d7c": "Three of a kind, twos",
        "As2d3c4h5s5d5c": "Straight, five high",
        "2h3h4h5h7h6sAs": "Flush, seven high",
        "2s2d2c3h3s3dAc": "Full house, threes full of twos",
        "2s2d2c2h3s3d3c": "Four of a kind, twos",
        "Ah2h3h4h5h6sKh": "Straight flush, five high",
        "AsKsQsJsTs9s8s": "Royal flush",
    }
    strengths = [rank(cards) for cards in ladder]
    assert strengths == sorted(strengths)
    assert [hand_name(each) for each in strengths] == list(ladder.values())


def test_ace_to_five_is_the_lowest_straight():
    assert rank("AsAdAc4h5s") < rank("As2d3c4h5s") < rank("2d3c4h5s6s")


def test_a_straight_does_not_wrap_around():
    assert rank("QsKdAc2h3s").category is Category.HIGH_CARD


def test_suits_never_decide():
    assert rank("AsKsQs9s7s") == rank("AcKcQc9c7c")


def test_a_third_pair_can_only_be_a_kicker():
    assert rank("QsQd8c8h5s5d7c").ranks == (12, 8, 7)
    assert rank("QsQd8c8h5s5d2c").ranks == (12, 8, 5)


def test_random_hands_sort_as_they_do_in_pokerkit():
    rng = Random(1)
    # Few ranks and few suits make the rare categories common.
    decks = (ALL_CARDS, ALL_CARDS[:16], ALL_CARDS[::2], ALL_CARDS[:20] + ALL_CARDS[48:])
    hands = sorted((tuple(rng.sample(deck, 7)) for deck in decks * 100), key=strength)
    theirs = [pokerkit.StandardHighHand.from_game(spell(hand)) for hand in hands]
    for place in range(1, len(hands)):
        assert theirs[place - 1] <= theirs[place]
        tied = strength(hands[place - 1]) == strength(hands[place])
        assert (theirs[place - 1] == theirs[place]) == tied


def test_the_best_five_prefer_the_board_on_a_tie():
    board = parse_cards("5s6d7c8h9s")
    assert best_five(parse_cards("9d2c"), board) == board
    assert spell(best_five(parse_cards("Td2c"), board)) == "6d7c8h9sTd"


@pytest.mark.parametrize(
    ("winner", "loser", "line"),
    [
        ("QsQc8s8hKh", "QhQc8s8hTd", "Two pair, queens and eights; the king kicker decides"),
        ("AcQc7c4c2c", "AcJc7c4c2c", "Flush, ace high; the queen decides"),
        ("9c9d9hKcQs", "KcKs9c9dJh", "Three of a kind, nines; beats two pair, kings and nines"),
    ],
)
def test_a_showdown_says_why_the_winner_won(winner, loser, line):
    assert why_it_wins(rank(winner), rank(loser)) == line


@pytest.mark.parametrize(
    ("hole", "board", "name"),
    [
        ("KsJh", "9cKc3h5s", "Pair of kings, jack kicker"),
        ("Ks2h", "9cKc8h5s", "Pair of kings"),
        ("JsKs", "", "King-jack suited"),
        ("6s6h", "", "Pocket sixes"),
    ],
)
def test_a_holding_has_a_name(hole, board, name):
    assert holding_name(parse_cards(hole), parse_cards(board)) == name
