from dataclasses import replace

from game.career.rooms import ROOMS
from game.career.standing import Career
from game.career.trophies import cabinet
from game.paths import ASSETS
from game.play.state import Game
from game.ui import routes
from game.ui.career.scene import CareerScene
from game.ui.shared.career import words
from game.ui.table.scene import TableScene
from tests.career.rooms_played import begun, climbed, left
from tests.rules.positions import deal
from tests.ui.table.scripted import Home, ScriptedCast, my_turn, pause


def opened(drive, career, script=""):
    driver = drive(Home, size=(800, 450), cast=ScriptedCast(script))
    for game in career.games:
        driver.services.store.save(game)
    driver.app.go(routes.Career())
    driver.tick()
    return driver


def dealt(driver, career, room, holes, **changes):
    config = begun(career, room).config
    game = replace(
        Game.around(config, deal(config.stacks, room.stakes, holes, "Kh9h4c2s3d")), **changes
    )
    driver.app.replace(TableScene(driver.app, game))
    my_turn(driver)


def test_every_room_goal_and_trophy_has_its_words_and_its_art():
    for room in ROOMS:
        assert room.key in words.ROOMS
        assert all(goal.feat in words.GOALS for goal in room.goals)
        for name in ("rooms/{}", "rooms/{}-small", "interiors/{}"):
            assert (ASSETS / f"sprites/{name.format(room.key)}.png").exists()
    for key in cabinet(Career(), []).trophies:
        assert key in words.TROPHIES
        assert (ASSETS / f"sprites/trophies/{key}.png").exists()


def test_the_keyboard_sits_down_in_an_open_room_only_and_returns_to_its_game(drive):
    driver = opened(drive, Career())
    driver.press("right", "return")
    assert driver.shows(words.CLEAR_FIRST)
    driver.press("left", "return")
    key = driver.scene.director.game.key
    assert "Add chips" not in driver.controls
    driver.app.home()
    driver.app.go(routes.Career())
    driver.tick()
    assert driver.shows(words.CONTINUE)
    driver.press("return")
    driver.until(lambda: isinstance(driver.scene, TableScene))
    assert driver.scene.director.game.key == key


def test_the_last_goal_clears_the_room_and_leads_up(drive):
    driver = opened(drive, Career(), "f f")
    driver.services.change_settings(wait=True)
    nearly = ("fold-weak", 3), ("raise-good", 2), ("value:Marge", 3)
    dealt(driver, Career(), ROOMS[0], "7s2d", feats=nearly)
    driver.press("f")
    assert driver.shows("3 of 4")
    driver.until(lambda: driver.shows(words.ROOM_CLEARED))
    driver.press("u")
    assert isinstance(driver.scene, CareerScene)
    assert (driver.scene.room, driver.scene.career.bankroll) == (ROOMS[1], 799)


def test_a_stack_that_the_bankroll_cannot_replace_ends_the_game_a_room_lower(drive):
    career = climbed(1)
    career = career.including(left(career, ROOMS[1], profit=-100))
    driver = opened(drive, career, "f f")
    driver.services.change_settings(top_up=True)
    dealt(driver, career, ROOMS[1], "7s8d AsAd")
    driver.press("a", "r")
    driver.until(lambda: driver.shows(words.NO_REBUY), seconds=1)
    pause(driver)
    driver.press("return")
    assert (driver.scene.room, driver.scene.career.bankroll) == (ROOMS[0], 300)
    assert driver.shows(words.MOVED_DOWN.format(chips=400))


def test_beating_nash_ends_the_career(drive):
    career = climbed(5)
    driver = opened(drive, career, "2000")
    config = begun(career, ROOMS[5]).config
    hand = deal(config.stacks, config.stakes, "AsAd 7s8d", "Kh9h4c2s3d")
    hand = hand._replace(deal=hand.deal._replace(setup=replace(hand.setup, prizes=(4000,))))
    driver.app.replace(TableScene(driver.app, Game.around(config, hand)))
    my_turn(driver)
    driver.press("c")
    driver.until(lambda: driver.shows("You are the champion!"), seconds=1)
    driver.until(lambda: words.TO_CAREER in driver.controls, seconds=1)
    driver.click(words.TO_CAREER)
    driver.press("t")
    assert driver.shows("8 of 9 won")
