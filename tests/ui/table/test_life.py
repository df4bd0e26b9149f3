import pytest

from game.rules.tournament import Tournament
from game.ui.shell.settings import Settings
from game.ui.table.life.moments import moments_of
from tests.rules.positions import check_down, deal, play
from tests.ui.table.scripted import game_around, my_turn, pause, sit

DRY = "Kh9h4c2s3d"


@pytest.mark.parametrize(
    ("holes", "stacks", "tournament", "titles"),
    [
        ("AsAd 7s8d", [1000, 500, 1000], None, ["The whole stack!"]),
        ("AsAd 7s8d", [1000, 500, 1000], Tournament(), ["You knock out B!"]),
        ("7s8d AsAd", [500, 1000, 1000], None, ["Out of chips"]),
        ("7s8d AsAd", [500, 1000, 1000], Tournament(), ["You finish 3rd"]),
        ("7s8d AsAd", [1000, 500, 1000], None, []),
    ],
)
def test_turning_points_get_a_moment(holes, stacks, tournament, titles):
    game = game_around(deal(stacks, holes=holes, board=DRY), tournament=tournament)
    for action in check_down(play(game.hand, "f 500 c")).actions:
        game, _ = game.act(action)
    assert [moment.title for moment in moments_of(game, None)] == titles


def three_fall(drive, last_stack):
    """At a table of six that pays two, the player calls everyone's all-in, and wins."""
    holes = "AsAd 7s8d 7c8h 7d8s 7h8c QsJd"
    hand = deal([900, 100, 200, 300, last_stack, 2000], holes=holes, board=DRY, button=3)
    driver = sit(drive, game_around(hand, tournament=Tournament(100)), "c c c c f")
    my_turn(driver)
    driver.press("a", "r")
    return driver


def shown_moments(driver):
    life, shown = driver.scene.life, []
    driver.until(lambda: life.moment, seconds=1)
    while life.moment:
        shown.append(f"{life.moment.title} {life.moment.about}")
        driver.click("Stage")
    return shown


def test_knockouts_name_place_and_prize_and_a_click_goes_to_the_next(drive):
    driver = three_fall(drive, 400)
    second = driver.scene.director.game.config.prizes[1]
    assert shown_moments(driver) == [
        "You knock out B! 5 of 6 players left",
        "You knock out C! 4 of 6 players left",
        "You knock out D! 3 of 6 players left",
        "You knock out E! 3rd place pays nothing.",
        f"In the money! The bubble has burst. You are sure of {second}.",
    ]
    assert driver.scene.director.game.number == 2


def test_the_bubble_is_announced(drive):
    assert shown_moments(three_fall(drive, 1000))[-1].startswith("On the bubble")


@pytest.mark.parametrize("control", ["Stage", "Skip"])
def test_a_click_skips_an_all_in_but_not_its_result(drive, control):
    driver = three_fall(drive, 400)
    view = driver.scene.view
    driver.until(lambda: view.picture.suspense)
    driver.click(control)
    assert len(view.picture.board) == 5 and not view.idle
    driver.until(lambda: view.picture.verdict, seconds=0.1, most=5)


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
