from dataclasses import replace

from game.career import story
from game.career.rooms import ROOMS
from game.career.seasons import Season
from game.career.shop import ITEMS
from game.career.standing import Career
from game.career.trophies import cabinet
from game.paths import ASSETS
from game.play.state import Game
from game.ui import routes
from game.ui.career import shop
from game.ui.career.scene import CareerScene
from game.ui.career.season import SeasonScene
from game.ui.career.story import StoryScene
from game.ui.shared.career import names
from game.ui.shared.career.goals import lines_of
from game.ui.shared.career.titles import named
from game.ui.shared.setup.pictures import FELT_COLORS
from game.ui.shell.settings import Settings
from game.ui.table.scene import TableScene
from tests.career.rooms_played import after, begun, climbed, with_match_earned
from tests.rules.positions import deal
from tests.ui.table.scripted import Home, ScriptedCast, my_turn

KITCHEN = ROOMS[0]


def opened(drive, career, script="", *, skip=True):
    driver = drive(Home, size=(800, 450), cast=ScriptedCast(script))
    for game in career.games:
        driver.services.store.save(game)
    driver.app.go(routes.Career())
    driver.tick()
    if skip:
        driver.press("escape")
        driver.tick(1)
    return driver


def dealt(driver, career, event, holes, button, **changes):
    config = begun(career, event).config
    hand = deal(config.stacks, event.stakes, holes, "Kh9h4c2s3d", button=button)
    hand = hand._replace(deal=hand.deal._replace(setup=replace(hand.setup, prizes=config.prizes)))
    driver.app.replace(TableScene(driver.app, replace(Game.around(config, hand), **changes)))
    my_turn(driver)


def test_everything_has_its_words_and_its_art():
    events = [event for room in ROOMS for event in room.events]
    events += [event for seed in range(20) for event in Season(seed).calendar]
    assert all(named(event.key).title for event in events)
    assert all(lines_of(Career(), room) and room.key in names.ROOMS for room in ROOMS)
    trophies = cabinet(Career(), []).trophies
    assert (trophies.keys(), {item.name for item in ITEMS}) == (
        names.TROPHIES.keys(),
        {*shop.NAMES},
    )
    folders = {"back": "cards/back-", "felt": "table/", "portrait": "portraits/"}
    sprites = [
        *(f"rooms/{event.venue}{size}" for event in events for size in ("", "-small")),
        *(f"interiors/{event.venue}" for event in events),
        *(f"trophies/{key}" for key in trophies),
        *(folders[item.kind] + item.key for item in ITEMS),
    ]
    assert [name for name in sprites if not (ASSETS / f"sprites/{name}.png").exists()] == []
    assert all(item.key in FELT_COLORS for item in ITEMS if item.kind == "felt")


def test_a_scene_is_told_once_and_can_be_seen_again(drive):
    driver = opened(drive, Career(), skip=False)
    for line in story.script()["kitchen.arrival"][1]:
        assert driver.shows(line.text)
        driver.press("return")
    driver.press("return")
    assert isinstance(driver.scene, CareerScene)
    driver.app.go(routes.Career(), instead=True)
    driver.tick()
    driver.click("Story")
    assert isinstance(driver.scene, StoryScene)


def test_the_keyboard_sits_down_to_an_open_game_only_and_returns_to_it(drive):
    driver = opened(drive, Career())
    driver.press("right", "return")
    assert driver.shows("Beat Marge to open this room.")
    driver.press("left", "up", "return")
    assert isinstance(driver.scene, CareerScene)
    driver.press("down", "return")
    key = driver.scene.director.game.key
    assert "Add chips" not in driver.controls
    driver.app.home()
    driver.app.go(routes.Career())
    driver.tick()
    assert driver.shows("Continue your game")
    driver.press("return")
    driver.until(lambda: isinstance(driver.scene, TableScene))
    assert driver.scene.director.game.key == key


def test_a_fold_that_meets_the_last_goal_earns_the_match_and_raises_no_banner(drive):
    career = after(Career(), KITCHEN.games[1], place=2, goals=KITCHEN.goals[1:3])
    driver = opened(drive, career, "f f")
    driver.services.change_settings(wait=True)
    dealt(
        driver,
        career,
        KITCHEN.games[0],
        "7s2d",
        0,
        feats=(("fold_rags", KITCHEN.goals[0].times - 1),),
    )
    driver.press("f")
    assert "Play Marge" not in driver.controls
    driver.until(lambda: "Play Marge" in driver.controls)
    assert not driver.scene.director.held
    driver.press("u")
    assert driver.shows("The good cards")
    driver.press("escape")
    assert (driver.scene.event, driver.scene.career.reached) == (KITCHEN.match, KITCHEN)


def test_a_table_with_no_goal_left_points_to_one_that_has(drive):
    career = after(Career(), KITCHEN.games[1], place=5, goals=KITCHEN.goals[:3])
    driver = opened(drive, after(career, KITCHEN.games[2]), "f f")
    dealt(driver, career, KITCHEN.games[0], "7s2d", 0)
    assert "Next game" in driver.controls


def test_beating_the_host_raises_the_banner_and_leads_through_the_story_to_the_next_room(drive):
    career = with_match_earned(Career(), KITCHEN)
    driver = opened(drive, career, str(KITCHEN.match.stack))
    dealt(driver, career, KITCHEN.match, "AsAd 7s8d", 1)
    driver.press("c")
    driver.until(lambda: driver.shows("You beat Marge"), seconds=0.5)
    driver.until(lambda: driver.shows("The biscuit tin"), seconds=1)
    driver.press("escape")
    assert (driver.scene.room, driver.scene.event) == (ROOMS[1], ROOMS[1].games[0])


def test_the_shop_sells_what_the_bankroll_covers_and_it_stays_in_use(drive):
    driver = opened(drive, Career())
    driver.press("s")
    driver.click("Walt’s Cat")
    assert driver.shows("You need 600 more.")
    driver.press("return")
    driver.click("The Goldfish")
    driver.press("return")
    assert (driver.scene.career.bankroll, driver.services.recall(Settings).portrait) == (
        100,
        "fish",
    )
    for portrait in ("you", "fish"):
        driver.click("The Goldfish")
        assert (driver.scene.career.bankroll, driver.services.settings.portrait) == (100, portrait)


def test_a_friends_code_opens_a_season_before_the_title(drive):
    driver = opened(drive, Career())
    driver.press("l")
    driver.click("A friend’s code")
    driver.type("N1234")
    driver.press("return")
    assert driver.shows("mistake")
    driver.fill("Code", Season(77).code)
    driver.press("return")
    assert "New season" not in driver.controls
    driver.press("return")
    game = driver.scene.director.game
    assert game.config.event == Season(77).calendar[0].key
    driver.scene.exits.finish()
    driver.tick()
    assert isinstance(driver.scene, SeasonScene)
    assert driver.shows("You are 9th after 1 of 8")


def test_the_champion_is_drawn_a_season_and_keeps_it(drive):
    driver = opened(drive, climbed(len(ROOMS)))
    driver.press("l")
    assert driver.shows("The Thursday League")
    driver.press("escape")
    season = driver.scene.season
    driver.press("escape", "l")
    assert driver.scene.season == season
