from random import Random
from string import Formatter

import pytest

from bots.cast import Roster
from game.paths import ASSETS
from game.play.config import Seat
from game.play.field.crowd import crowd
from game.rules.actions import Action
from game.rules.cards import ALL_CARDS
from game.rules.deck import shuffled
from game.rules.hand import Hand
from game.ui.kit import theme, typeface
from game.ui.table.life import bubbles
from game.ui.table.life.company import Company
from game.ui.table.life.cues import Occasion, Witness
from game.ui.table.life.memory import PLAYER, Memory
from game.ui.table.life.voices import voice_of
from game.ui.table.paint.layout import layout_of
from game.ui.table.playback.beats import beats_of
from game.ui.table.playback.picture import Picture
from game.ui.table.regions import regions
from game.ui.table.scene import TableScene
from game.ui.table.top_bar import corners_of
from tests.rules.positions import deal, play, table
from tests.ui.table.scripted import game_around, my_turn, sit

CHARACTERS = Roster().characters()
VOICES = [*(who.portrait for who in CHARACTERS), "guest"]
DRY = "Kh9h4c2s3d"
SOMEONE = "grudge gloats shove_streak bullied doubts sees_bluff busts knocks_out revenge"


def beats(hand):
    """All cards are face up, so that a peek would show."""
    picture = Picture.before_deal(hand.setup, frozenset(hand.setup.order))
    for step in hand.steps():
        for beat in beats_of(picture, step, 0):
            picture = beat.picture
            yield beat


def company_of(characters, seed=0, memory=None):
    seats = [Seat("You", 1000, None), *(Seat(who.name, 1000, who) for who in characters)]
    return Company(seats, memory or Memory(), str(seed))


def watch(company, hand):
    """Every face and line, beat by beat."""
    seen = []
    for beat in beats(hand):
        company.update(4)
        company.watch(beat)
        seen.append((company.moods, company.remark))
    return seen


def reactions(hand, seed):
    return watch(company_of(CHARACTERS[seed % 10 :][:3], seed), hand)


def cues(*hands):
    """Those of the last hand."""
    witness = Witness()
    for hand in hands:
        seen = [cue for b in beats(hand) for e in b.events for cue in witness.see(e, b.picture)]
    return seen


def test_talk_and_expressions_do_not_depend_on_unseen_cards():
    lines, moods = set(), set()
    for seed in range(60):
        rng = Random(seed)
        deck = rng.sample(ALL_CARDS, 52)
        hand = Hand.start(table([300, 400, 500, 600]), tuple(deck)).hand
        while not hand.finished:
            raise_ = hand.round.nearest_raise(hand.round.pot)
            hand = hand.apply(rng.choice([Action.fold(), *[Action.call()] * 4, raise_])).hand
        public = set(hand.board).union(*(hand.holes[seat] for seat in hand.shown))
        mucked = [seat for seat in hand.round.live if seat not in hand.shown]
        if hand.went_to_showdown and mucked:
            continue  # Other cards might have been shown, and won.
        unseen = [card for card in deck if card not in public]
        rng.shuffle(unseen)
        other = Hand.start(hand.setup, tuple(c if c in public else unseen.pop() for c in deck)).hand
        for action in hand.actions:
            other = other.apply(action).hand
        seen = reactions(hand, seed)
        assert reactions(other, seed) == seen
        lines |= {remark for _, remark in seen}
        moods |= {mood for faces, _ in seen for mood in faces.values()}
    assert len(lines) > 20
    assert moods == {"glad", "glum", "shocked", "cross"}


@pytest.mark.parametrize(
    ("holes", "stacks", "actions", "expected"),
    [
        ("", [500, 500], "500 f", "1 shoves, 0 folds_to_shove"),
        (
            "AsAd QsQd",
            [500, 300],
            "300 c",
            "1 shoves, 0 calls_shove, 0 revenge, 1 busts, 0 knocks_out, 0 wins",
        ),
        ("AsAd KsKd", [500, 300], "300 c", "1 shoves, 0 calls_shove, 0 unlucky, 1 lucky"),
        ("", [500, 500], "c c 20 f", "1 folds, 0 steals"),
        (
            "7s8d KsQd",
            [500, 500],
            "c c c c c c 200 c",
            "1 doubts, 0 caught, 1 sees_bluff, 0 loses, 1 wins",
        ),
        ("9s8d KsQd", [500, 500], "c c c c c c 200 c", "1 doubts, 0 loses, 1 wins"),
        ("7s8d KsQd", [500, 500], "c c c c c c 200 f", "1 folds, 0 steals"),
    ],
)
def test_a_cue_fits_what_its_seat_did(holes, stacks, actions, expected):
    hand = play(deal(stacks, holes=holes, board=DRY), actions)
    assert ", ".join(f"{cue.seat} {cue.occasion}" for cue in cues(hand)) == expected


def test_all_ins_are_counted_while_they_run():
    shove, fold = (play(deal([500, 500]), actions) for actions in ("500 f", "f"))
    assert (0, Occasion.SHOVE_STREAK, True, 1, 7) in cues(*[shove] * 7)
    assert Occasion.SHOVE_STREAK not in {c.occasion for c in cues(shove, shove, fold, shove)}


def test_a_shown_bluff_is_brought_up_at_the_next_call():
    bluff = play(deal([500, 500], holes="7s8d KsQd", board=DRY), "c c c c c c 200 c")
    lines = {line.format(name="pal") for line in voice_of("tank").lines[Occasion.DOUBTS]}
    for seen_it in (False, True):
        company = company_of([Roster().find("Tank")])
        watch(company, bluff if seen_it else play(deal([500, 500]), "f"))
        later = company_of([Roster().find("Tank")], memory=company.memory)
        said = watch(later, play(deal([500, 500]), "c c 20 c 20 c 20 c"))
        assert len(lines & {remark.text for _, remark in said if remark}) == seen_it


def test_a_knockout_is_remembered_in_the_next_game(drive):
    hand = deal([1000, 500], holes="AsAd 7s8d", board=DRY, button=0)
    driver = sit(drive, game_around(hand), speed="instant", name="Sam")
    my_turn(driver)
    driver.press("a", "r")
    driver.until(lambda: driver.scene.life.moment)
    assert driver.services.recall(Memory).busted_by == {"B": PLAYER}
    driver.app.replace(TableScene(driver.app, game_around(deal([1000, 1000]))))
    grudges = {line.format(name="A") for line in voice_of("guest").lines[Occasion.GRUDGE]}
    assert driver.scene.life.company.remark.text in grudges


def test_a_generated_player_is_called_by_their_first_name():
    one, two = crowd(CHARACTERS, 2, seed=1)
    company = company_of([one, two], memory=Memory(busted_by={one.name: two.name}))
    company.greet([1])
    grudges = voice_of("guest").lines[Occasion.GRUDGE]
    assert company.remark.text in {line.format(name=two.name[:-3]) for line in grudges}


def test_no_line_comes_twice_in_200_hands_though_the_game_is_left_between():
    rng, memory, said = Random(1), Memory(), []
    for game in range(4):
        company = company_of(CHARACTERS[:2], game, memory)
        for _ in range(50):
            hand = Hand.start(table([400] * 3), shuffled(rng)).hand
            while not hand.finished:
                raise_ = hand.round.nearest_raise(hand.round.pot)
                hand = hand.apply(rng.choice([Action.fold(), Action.call(), raise_])).hand
            said += [remark.text for _, remark in watch(company, hand) if remark]
        memory = memory.plus(company.news)
    assert len(said) == len(set(said)) > 50


def test_a_line_comes_back_in_time():
    memory = Memory().plus(Memory(said={"Hmph.": 0}))
    assert memory.plus(Memory(hands=300)).said and not memory.plus(Memory(hands=301)).said


def test_no_two_voices_share_a_line():
    lines = [line for key in VOICES for each in voice_of(key).lines.values() for line in each]
    assert sorted(lines) == sorted(set(lines))


@pytest.mark.parametrize("key", VOICES)
def test_a_voice_has_lines_that_fit_and_faces_that_exist(key):
    voice, width = voice_of(key), bubbles.SIZE[0] - 2 * bubbles.PADDING
    assert key == "guest" or voice != voice_of("guest")
    for occasion in Occasion:
        known = {None, "name"} if occasion in SOMEONE.split() else {None}
        known |= {"count"} if occasion in ("shove_streak", "bullied") else set()
        assert len(voice.lines[occasion]) > 1
        for line in voice.lines[occasion]:
            assert {field for _, field, _, _ in Formatter().parse(line)} <= known, line
            text = line.format(name=max(voice.you, "Marge", key=len), count=12)
            assert len(typeface.wrap(text, bubbles.TEXT, theme.MEDIUM, width)) <= 2, line
    for mood in filter(None, voice.moods.values()):
        assert (ASSETS / f"sprites/portraits/{key}-{mood}.png").exists()


@pytest.mark.parametrize("side_panel", [False, True])
@pytest.mark.parametrize("seats", range(2, 11))
def test_a_line_covers_nothing_of_the_game(seats, side_panel):
    area, log, console = regions(side_panel)
    layout, clear = layout_of(tuple(area), seats, 0), [log, console, *corners_of(area)]
    parts = [rect for spot in layout.spots for rect in (spot.plate, spot.bet, *spot.cards)]
    places = [bubbles.place_of(layout, seat, area, clear) for seat in range(1, seats)]
    assert all(places) or seats > 6
    for place in filter(None, places):
        assert place.collidelist(parts) < 0
        assert layout.on_screen(place).collidelist(clear) < 0


@pytest.mark.parametrize("talk", [True, False])
def test_talk_can_be_silenced(drive, talk):
    driver = sit(drive, game_around(deal([1000, 1000])), talk=talk)
    greeted = any(driver.shows(line) for line in voice_of("guest").lines[Occasion.HELLO])
    assert greeted == bool(driver.scene.view.moods) == talk
