from random import Random

import pytest

from game.rules.actions import Action
from game.rules.cards import UNKNOWN, parse_cards
from game.rules.deck import shuffled
from game.rules.hand import Hand
from game.rules.showdown import Terms
from game.rules.stakes import Stakes
from game.ui.shared.amounts import Amounts
from game.ui.table.paint.piles import pile_of
from game.ui.table.paint.plates import badge_of
from game.ui.table.playback.beats import Beat, Timing, beats_of
from game.ui.table.playback.picture import Picture
from game.ui.table.playback.timeline import SKIP, Pace, Playback
from tests.rules.positions import check_down, deal, play, table


def beats(hand):
    picture, found = Picture.before_deal(hand.setup, frozenset({0})), []
    for step in hand.steps():
        found += beats_of(picture, step, 0)
        picture = found[-1].picture
    return found


def random_hand(rng):
    stacks = [rng.choice((3, 12, 40, 200)) for _ in range(rng.randint(2, 10))]
    stakes = Stakes(5, 10, ante=rng.choice((0, 2)), big_blind_ante=rng.random() < 0.3)
    hand = Hand.start(table(stacks, stakes), shuffled(rng)).hand
    while not hand.finished:
        legal = hand.legal_actions()
        raises = [Action.raise_to(legal.min_raise_to)] * legal.can_raise
        hand = hand.apply(rng.choice([Action.fold(), Action.call(), *raises])).hand
    return hand


def test_every_picture_holds_all_the_chips_and_no_secret():
    rng = Random(3)
    for _ in range(60):
        hand = random_hand(rng)
        for picture, *_ in beats(hand):
            assert sum(p.stack for p in picture.places) + picture.total == sum(hand.setup.stacks)
            for place in picture.places[1:]:
                assert place.shown or set(place.cards) <= {UNKNOWN}
        assert tuple(place.stack for place in picture.places) == hand.stacks
        assert not picture.total


def test_an_all_in_shows_chances_street_by_street_and_pays_last():
    hand = play(deal([100, 100], holes="AsAd KsKd", board="2c7h9dKc3s"), "100 c")
    pictures = [beat.picture for beat in beats(hand)]
    chances = {len(p.board): p.places[0].chance for p in pictures if p.places[0].chance}
    assert chances == pytest.approx({0: 0.826, 3: 907 / 990, 4: 2 / 44}, abs=0.02)
    assert [p.places[1].stack for p in pictures if p.board] == [0, 0, 0, 0, 0, 200]


def test_the_winning_five_are_picked_out_with_the_reason():
    hand = check_down(deal([100, 100], holes="QcJc KsQh", board="8d8c3hQd2s"))
    last = beats(hand)[-1].picture
    assert set(last.best) == set(parse_cards("KsQhQd8d8c"))
    assert last.headline == "B wins"
    assert last.verdict == "Two pair, queens and eights; the king kicker decides"


def test_the_player_learns_why_the_hand_that_they_mucked_lost():
    hand = check_down(deal([100, 100], holes="Js5h Ts2c", board="8cTh7s3dQh", button=0))
    assert beats(hand)[-1].picture.verdict == "Pair of tens; beats queen high"


def test_side_pots_are_paid_one_by_one():
    hand = deal([20, 50, 50], holes="AsAd KsKd QsQd", board="2c7h9d4c3s")
    paid = [b.picture for b in beats(play(hand, "50 c c")) if b.picture.verdict]
    assert [(p.headline, p.pots) for p in paid] == [
        ("B wins side pot", (60, 60)),
        ("B wins side pot", (60, 0)),
        ("A wins main pot", (60, 0)),
        ("A wins main pot", (0, 0)),
    ]


def test_a_hand_run_twice_shows_each_board_with_its_winner():
    terms = Terms(second_board=parse_cards("Kc8h9s4d3c"))
    hand = play(deal([100, 100], holes="AsAd KsKd", board="2c7h9d4c3s", terms=terms), "100 c")
    told = {(b.picture.board[0], b.picture.headline) for b in beats(hand) if b.picture.verdict}
    assert {(str(card), line) for card, line in told} == {
        ("2c", "Run 1: A wins"),
        ("Kc", "Run 2: B wins"),
    }


def test_a_bot_seems_to_think_as_long_whatever_it_does():
    def thinking(actions):
        turns = [b for b in beats(play(deal([500] * 4), actions)) if b.picture.actor in (2, 3)]
        return {beat.timing for beat in turns}

    assert len(thinking("f f") | thinking("500 c")) == 1


def playing(timing):
    first = Picture.before_deal(table([10, 10]), frozenset())
    second = Picture.before_deal(table([5, 15]), frozenset())
    playback = Playback(first, lambda beat: None, lambda beat: None)
    playback.add([Beat(second, timing)])
    return playback, first, second


def test_a_picture_counts_as_shown_once_it_has_arrived():
    playback, first, second = playing(Timing(1, 1))
    assert playback.update(0.5, Pace())
    assert (playback.picture, playback.frame.progress) == (first, 0.5)
    assert playback.update(0.6, Pace())
    assert playback.picture == second
    assert not playback.update(0.5, Pace()), "a hold needs no new frames"
    assert not playback.idle
    playback.update(0.5, Pace())
    assert playback.idle


def test_with_motion_off_things_jump_but_keep_their_time():
    playback, _, second = playing(Timing(1))
    playback.update(0.1, Pace(motion=False))
    assert playback.frame == (second, second, 1)
    assert not playback.idle


def test_instant_speed_lingers_on_a_result_and_skipping_does_not():
    playback, *_ = playing(Timing(1, 1, least=0.5))
    playback.update(0.1, Pace(0))
    assert not playback.idle
    playback.update(0, SKIP)
    assert playback.idle


def test_all_in_chances_cover_the_side_pots_that_each_hand_can_win():
    hand = deal([20, 50, 80, 80], holes="AsAd KsKd QsQd JsJd", board="2c7h9d4c3s", button=0)
    pictures = [beat.picture for beat in beats(play(hand, "80 c c c"))]
    turn = next(picture for picture in pictures if len(picture.board) == 4)
    assert turn.pots == (80, 90, 60)
    # Of 40 rivers, two each make a set of aces, kings, queens and jacks.
    assert [place.chance for place in turn.places] == pytest.approx([0.85, 0.05, 0.05, 0.05])
    sides = [None, 0.9, (0.05 * 90 + 0.95 * 60) / 150, 0.05]
    assert [place.side_chance for place in turn.places] == pytest.approx(sides)
    assert [badge_of(turn, seat, Amounts()).text for seat in (0, 1)] == [
        "85% main",
        "5% main · 90% side",
    ]


def test_outs_are_the_cards_that_take_the_lead():
    hand = play(deal([100, 100], holes="AhKh QsQd", board="9h5h2c8s3d"), "100 c")
    turn = next(beat.picture for beat in beats(hand) if len(beat.picture.board) == 4)
    # A flush draw with two overcards has fifteen: nine hearts, three aces and three kings.
    assert [len(place.outs) for place in turn.places] == [15, 0]
    assert set(turn.places[0].outs) == set(parse_cards("QhJhTh8h7h6h4h3h2hAsAdAcKsKdKc"))


@pytest.mark.parametrize(("turn", "waits"), [("8s", True), ("3h", False)])
def test_the_river_waits_only_while_it_can_change_the_winner(turn, waits):
    hand = play(deal([100, 100], holes="AhKh QsQd", board=f"9h5h2c{turn}4d"), "100 c")
    assert any(beat.picture.river_down for beat in beats(hand)) == waits
    assert [beat.sound for beat in beats(hand)].count("all_in") == 1


def test_bets_and_pots_sound_by_their_size():
    bets = [beats(play(deal([2000] * 3), size))[-2].sound for size in ("30", "150", "600", "2000")]
    assert bets == ["chips", "stack", "heap", "shove"]
    won = [play(deal([2000] * 2), f"{size} c {size} f") for size in (30, 600)]
    assert [beats(hand)[-1].sound for hand in won] == ["win", "big_win"]


def test_a_pile_holds_its_amount_in_more_chips_the_larger_it_is():
    for big_blind in (2, 10, 40, 5000):
        piles = [pile_of(blinds * big_blind, big_blind, 170).chips for blinds in (5, 200)]
        assert [sum(chip[0] for chip in pile) // big_blind for pile in piles] == [5, 200]
        assert len(piles[1]) > 6 * len(piles[0])
