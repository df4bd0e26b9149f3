from dataclasses import replace
from random import Random

import pytest

from bots.cast import Roster
from game.paths import ASSETS
from game.rules.actions import Action
from game.rules.cards import ALL_CARDS
from game.rules.hand import Hand
from game.rules.tournament import Tournament
from game.ui.kit import theme, typeface
from game.ui.shell.settings import Settings
from game.ui.table.life import bubbles
from game.ui.table.life.company import Company, voices
from game.ui.table.life.cues import Occasion
from game.ui.table.life.moments import moment_of
from game.ui.table.paint.layout import layout_of
from game.ui.table.playback.beats import beats_of
from game.ui.table.playback.picture import Picture
from game.ui.table.regions import regions
from game.ui.table.top_bar import corners_of
from tests.rules.positions import check_down, deal, play, table
from tests.ui.table.scripted import game_around, my_turn, pause, sit

CHARACTERS = Roster().characters()
DRY = "Kh9h4c2s3d"


def reactions(hand, seed):
    """Every face and line, beat by beat. All cards are face up, so that a peek would show."""
    company = Company([None, *CHARACTERS[seed % 10 :][:3]], str(seed))
    picture, seen = Picture.before_deal(hand.setup, frozenset(range(4))), []
    for step in hand.steps():
        for beat in beats_of(picture, step, 0):
            picture = beat.picture
            company.update(1)
            company.watch(beat)
            seen.append((company.moods, company.remark))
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


@pytest.mark.parametrize("key", [*(who.portrait for who in CHARACTERS), "guest"])
def test_a_voice_has_lines_that_fit_and_faces_that_exist(key):
    width = bubbles.SIZE[0] - 2 * bubbles.PADDING
    for occasion in Occasion:
        assert len(set(voices()[key][occasion])) > 1
        for line in voices()[key][occasion]:
            assert len(typeface.wrap(line, bubbles.TEXT, theme.MEDIUM, width)) <= 2, line
    for mood in filter(None, voices()[key].get("moods", {}).values()):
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
    greeted = any(driver.shows(line) for line in voices()["guest"]["hello"])
    assert greeted == bool(driver.scene.view.moods) == talk


@pytest.mark.parametrize(
    ("holes", "stacks", "tournament", "title"),
    [
        ("AsAd 7s8d", [1000, 500, 1000], None, "The whole stack!"),
        ("AsAd 7s8d", [1000, 500, 1000], Tournament(), "Knockout!"),
        ("7s8d AsAd", [500, 1000, 1000], None, "Out of chips"),
        ("7s8d AsAd", [500, 1000, 1000], Tournament(), "You finish 3rd"),
        ("7s8d AsAd", [1000, 500, 1000], None, None),
    ],
)
def test_turning_points_get_a_moment(holes, stacks, tournament, title):
    game = game_around(deal(stacks, holes=holes, board=DRY), tournament=tournament)
    for action in check_down(play(game.hand, "f 500 c")).actions:
        game, _ = game.act(action)
    moment = moment_of(game, None)
    assert (moment and moment.title) == title


def test_a_knockout_by_someone_else_is_not_the_players():
    hand = check_down(play(deal([1000, 500, 1000], holes="7s8d QsQd AsAd", board=DRY), "500 f c"))
    assert moment_of(replace(game_around(hand), hand=hand), None) is None


@pytest.mark.parametrize("key", ["space", "return"])
def test_the_table_can_wait_between_hands(drive, key):
    driver = sit(drive, game_around(deal([1000, 1000])), "30", wait=True)
    my_turn(driver)
    driver.press("f")
    driver.tick(1, times=12)
    assert driver.scene.director.game.number == 1
    pause(driver)
    driver.press(key)
    assert driver.scene.director.game.number == 2


def test_only_a_newcomer_waits(drive):
    driver = sit(drive, game_around(deal([1000, 1000])))
    assert not Settings.restore({"speed": "fast"}).wait
    driver.app.home()
    driver.services.store.start_afresh()
    driver.services.begin_again()
    assert driver.services.settings.wait


def test_the_log_opens_tall(drive):
    driver = sit(drive, game_around(deal([1000, 1000])))
    short = driver.controls["Tall log"].rect.top
    driver.press("e")
    assert driver.controls["Tall log"].rect.top < 100 < short


def test_the_table_says_what_the_house_has_lent(drive):
    assert sit(drive, game_around(deal([12_000, 12_000]))).shows("On loan 2,000")
