from concurrent.futures import Future
from dataclasses import replace

from bots.cast import Roster
from game.paths import ASSETS
from game.play.background import Inline, Lane
from game.play.field.crowd import crowd
from game.play.state import Game
from game.ui.kit.faces import layers_of
from game.ui.many_tables.scene import ManyTablesScene
from game.ui.results.scene import ResultsScene
from game.ui.table.field.move import MoveScene
from game.ui.table.scene import TableScene
from tests.play.fields import Gambler, deep_run, field_config, played
from tests.ui.table.scripted import Home, logged


class Cast(Roster):
    def seat(self, character, hurried=False):
        return Gambler()


def at_table(drive, game, **options):
    driver = drive(Home, size=(800, 450), cast=Cast(), **options)
    driver.services.change_settings(speed="instant", coach=False)
    driver.app.push(TableScene(driver.app, game))
    driver.tick()
    return driver


def first_save(game, wanted):
    saves = []
    played(game, saves.append)
    return next(filter(wanted, saves))


def test_the_lobby_enters_a_field_whose_standings_are_one_key_away(drive):
    driver = drive(ManyTablesScene, cast=Cast())
    assert driver.shows("7 places paid")
    driver.click("Enter")
    assert driver.shows("45 of 45 players left")
    own = driver.scene.director.game.field.tables[0].number
    driver.press("n")
    assert driver.shows("45 of 45") and driver.shows(f"Table {own}") and driver.shows("1,710")
    driver.press("n")
    assert isinstance(driver.scene, TableScene)
    assert driver.services.store.bankroll().in_play == 100


def test_a_move_shows_the_new_table_before_its_first_hand(drive):
    game = first_save(deep_run(), lambda game: game.reached_final_table)
    driver = at_table(drive, game)
    table = driver.scene
    driver.until(lambda: isinstance(driver.scene, MoveScene))
    driver.tick()
    assert driver.shows("The final table")
    assert all(driver.shows(name) for name in table.director.game.config.names)
    driver.press("return")
    assert driver.scene is table
    assert "The final table" in logged(driver)


def test_the_table_waits_for_the_others_and_gives_no_place_away(drive):
    class Slow(Inline):
        def submit(self, lane, job, *args):
            if lane is not Lane.FIELD:
                return super().submit(lane, job, *args)
            self.future, self.result = Future(), job(*args)
            return self.future

    slow = Slow()
    game = first_save(deep_run(), lambda game: game.awaits_tables)
    driver = at_table(drive, game, background=slow)
    director = driver.scene.director
    driver.until(lambda: driver.shows("Waiting for the other tables"))
    driver.tick(1, times=3)
    assert not (director.settled or director.game.told)
    slow.future.set_result(slow.result)
    driver.until(lambda: director.game.number == game.number + 1)


def test_the_bots_finish_a_field_that_the_player_is_out_of(drive):
    config = field_config(18, 6, "You")
    short = replace(config.entrants[0], stack=1)
    game = played(Game.begin(replace(config, entrants=(short, *config.entrants[1:]))))
    assert game.human_place > 6
    driver = at_table(drive, game)
    driver.until(lambda: "Result" in driver.controls)
    assert "Watch the rest" not in driver.controls
    driver.tick(1)
    driver.click("Result")
    driver.until(lambda: isinstance(driver.scene, ResultsScene) and driver.scene.game.over)
    (saved,) = driver.services.store.closed_games()
    assert (saved.game.players_left, saved.game.human_place) == (1, game.human_place)
    driver.tick()
    assert driver.shows("Wins 885")
    driver.click("Around you")
    assert driver.shows("You") and not driver.shows("Wins 885")


def test_every_layer_of_every_face_is_there_and_faces_differ():
    keys = [who.portrait for who in crowd(Roster().characters(), 540, 1)]
    assert len({tuple(layers_of(key)) for key in keys}) == 540
    moods = ("", "-glad", "-glum", "-shocked", "-cross", "-unknown")
    used = {name for key in keys for mood in moods for name, _ in layers_of(key + mood)}
    assert used == {path.stem for path in (ASSETS / "sprites" / "faces").iterdir()}
