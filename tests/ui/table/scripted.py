"""A live table with known cards, and bots that follow a script and then check or call."""

from collections import deque
from dataclasses import replace

from bots.cast import Roster
from game.play.bot import Character, Decision
from game.play.config import GameConfig, Seat
from game.play.state import Game
from game.rules.actions import Action
from game.ui.shell.scene import Scene
from game.ui.table.controls.guard import DOUBLE_CLICK
from game.ui.table.scene import TableScene


class ScriptedBot:
    portable = True

    def __init__(self, script):
        self.script = script

    def decide(self, view, rng):
        word = self.script.popleft() if self.script else "c"
        if word == "!":
            return Decision(Action.call(), fault="mine.py, line 7: ZeroDivisionError")
        simple = {"f": Action.fold(), "c": Action.call()}
        return Decision(simple.get(word) or Action.raise_to(int(word)))

    def observe(self, result):
        pass

    def close(self):
        pass


class ScriptedCast(Roster):
    """One script, such as "f c 35", serves all the bots in the order that they act."""

    def __init__(self, script=""):
        self.script = deque(script.split())

    def seat(self, character, hurried=False):
        return ScriptedBot(self.script)

    def reader(self, characters):
        return super().reader([None] * len(characters))


class Home(Scene):
    def draw(self, ui):
        ui.backdrop()


def game_around(hand, **options):
    """The person is in seat 0."""
    setup = hand.setup
    seats = tuple(
        Seat(name, stack, Character(name, 1, f"{name} follows a script.") if seat else None)
        for seat, (name, stack) in enumerate(zip(setup.names, setup.stacks, strict=True))
    )
    config = GameConfig(setup.stakes, seats, seed=1, **options)
    if config.tournament:
        setup = replace(setup, prizes=config.tournament.prizes(len(seats)))
        hand = hand._replace(deal=hand.deal._replace(setup=setup))
    return Game.around(config, hand)


def sit(drive, game, script="", *, practice=None, **settings):
    driver = drive(Home, size=(800, 450), cast=ScriptedCast(script))
    driver.services.change_settings(**settings)
    driver.app.push(TableScene(driver.app, game, practice=practice))
    driver.tick()
    return driver


def pause(driver):
    """As long as a person takes between two deliberate presses."""
    driver.tick(DOUBLE_CLICK + 0.01)


def my_turn(driver):
    driver.until(lambda: "Call" in driver.controls, seconds=1)
    pause(driver)


def my_actions(driver):
    history = driver.scene.director.game.hand.history
    return [str(acted.action) for acted in history if acted.seat == 0]


def logged(driver):
    return [line.text for line in driver.scene.view.log.lines]
