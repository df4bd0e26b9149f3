"""Seeded random use of the whole app, with an audit of every chip."""

from collections import Counter
from contextlib import contextmanager
from random import Random
from unittest.mock import patch

import pygame

from game.paths import data_folder
from game.records.formats.hand_files import Listing, list_folder
from game.rules.view import view_of
from game.ui.history.export import ExportScene
from game.ui.kit import clipboard, theme
from game.ui.table.scene import TableScene

KEYS = [
    *"fffcccrrrhlbdegmpnostu123450-.",
    *("return", "space", "tab") * 4,
    *("left", "right", "up", "down") * 2,
    *("escape", "backspace", "delete", "home", "end", "page up", "page down", "f1", "f11"),
    *(
        "f2",
        "shift+tab",
        "shift+left",
        "shift+/",
        "ctrl+a",
        "ctrl+c",
        "ctrl+v",
        "ctrl+x",
        "ctrl+left",
    ),
]
TEXTS = [
    "0",
    "1",
    "7",
    "25",
    "300",
    "2.5",
    "1,000",
    "9" * 20,
    " ",
    "Vera",
    "Zoë",
    "李雷",
    "نور",
    "🂡\n<\"'",
]
SIZES = [(800, 450), (1024, 576), (1024, 576), (853, 611), (1366, 500), (801, 900)]
# Events before the monkey is moved on, so that every scene gets its share.
LONGEST_VISIT, LONGEST_GAME = 50, 200


@contextmanager
def repeatable(seed):
    """Shuffles and line-ups come from the operating system. Here they come from the seed."""
    source, reseed = Random(seed), Random.seed

    def seed_from_source(self, value=None):
        reseed(self, source.getrandbits(64) if value is None else value)

    with patch("random._urandom", source.randbytes), patch.object(Random, "seed", seed_from_source):
        yield


@contextmanager
def confined():
    """Whatever folder is typed, exports stay in the data folder, no folder outside the one that
    holds it is imported, and no other program starts."""
    write = ExportScene._write

    def write_inside(scene, _, *rest):
        return write(scene, data_folder() / "exports", *rest)

    def list_inside(folder, *rest):
        inside = folder.is_relative_to(data_folder().parent)
        return list_folder(folder, *rest) if inside else Listing([], 0, [])

    with (
        patch("game.records.formats.importing.list_folder", list_inside),
        patch("game.records.formats.watching.list_folder", list_inside),
        patch.object(ExportScene, "_write", write_inside),
        patch("game.ui.shell.app.open_path", return_value=False),
    ):
        yield


class Audit:
    """Watches each save: no table gains or loses a chip, and the bankroll follows the tables."""

    def __init__(self, store):
        self.store = store
        self.opening = store.bankroll().chips
        self.games = {}
        self._save, store.save = store.save, self.save
        self._start_afresh, store.start_afresh = store.start_afresh, self.start_afresh

    def start_afresh(self):
        copy = self._start_afresh()
        self.opening, self.games = self.store.bankroll().chips, {}
        return copy

    def save(self, game):
        hand = game.hand
        assert sum(hand.stacks) + (0 if hand.finished else view_of(hand, 0).pot) == sum(game.bought)
        self.games[game.key] = game
        self._save(game)

    def check_bankroll(self):
        free = [game for game in self.games.values() if not (game.config.hands or game.config.room)]
        ended = [game for game in free if game.over]
        won = sum(game.payout(game.config.human) - game.cost(game.config.human) for game in ended)
        chips, in_play, gifts = self.store.bankroll()
        assert chips >= 0
        assert chips + in_play == self.opening + gifts + won


class Monkey:
    def __init__(self, driver, seed, *, files=(), painted=0.1):
        """`files` are dropped on the window now and then.

        Pixels are most of the cost, so only the share `painted` of events is drawn opaque. The
        rest run the same scene code at zero opacity.
        """
        self.driver = driver
        self.rng = Random(seed)
        self.files = files
        self.painted = painted
        self.audit = Audit(driver.services.store)
        self.visits = Counter()
        self._tried = Counter()
        self._away = self._off_table = 0

    def step(self):
        moves = {
            self.click_control: 400,
            self.press: 330,
            self.click_anywhere: 60,
            self.double_click: 40,
            self.drag: 40,
            self.wheel: 40,
            self.type: 50,
            self.wait: 35,
            self.resize: 3,
            self.drop: 1,
        }
        driver = self.driver
        self.visits[type(driver.scene).__name__] += 1
        driver.frame = self.rng.choice((0.016, 0.1, 0.25))
        with driver.app.ui.faded(self.rng.random() < self.painted):
            self.rng.choices(list(moves), list(moves.values()))[0]()
        self.audit.check_bankroll()
        self._move_on()

    def enter(self, door):
        """Goes there from the lobby, or as far as the way is open."""
        driver = self.driver
        driver.app.home()
        for name in door.split(" > "):
            driver.tick(times=3)
            if name in driver.controls:
                driver.click(name)
        self._away = self._off_table = 0

    def _move_on(self):
        app = self.driver.app
        self._away = self._away + 1 if len(app.scenes) > 1 else 0
        self._off_table = 0 if isinstance(app.scene, TableScene) else self._off_table + 1
        if self._away > LONGEST_GAME:
            app.home()
        elif min(self._away, self._off_table) > LONGEST_VISIT:
            while len(app.scenes) > 1 and not isinstance(app.scene, TableScene):
                app.pop()
        else:
            return
        self.driver.tick()

    def anywhere(self):
        return self.rng.uniform(-20, theme.WIDTH + 20), self.rng.uniform(-20, theme.HEIGHT + 20)

    def control(self):
        """One at random, favouring those tried least, which leads into every corner."""
        known = [(type(self.driver.scene), name) for name in self.driver.controls]
        if not known:
            return self.anywhere()
        [choice] = self.rng.choices(known, [1 / (1 + self._tried[each]) for each in known])
        self._tried[choice] += 1
        return choice[1]

    def click_control(self):
        self.driver.click(self.control())

    def click_anywhere(self):
        self.driver.click(self.anywhere())

    def double_click(self):
        place = self.driver.pixel(self.control())
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) * 2:
            self.driver.post(kind, pos=place, button=pygame.BUTTON_LEFT)
        self.driver.tick()

    def drag(self):
        self.driver.drag(self.control(), self.anywhere())

    def wheel(self):
        self.driver.wheel(self.control(), self.rng.choice((-30, -1, 1, 3)))

    def press(self):
        self.driver.press(self.rng.choice(KEYS))

    def type(self):
        text = self.rng.choice(TEXTS)
        if self.rng.random() < 0.1:
            clipboard.copy(text * 50)
            self.driver.post(pygame.TEXTEDITING, text=text, start=0, length=0)
        self.driver.type(text)

    def wait(self):
        self.driver.tick(0.25, times=8)

    def resize(self):
        self.driver.resize(self.rng.choice(SIZES))

    def drop(self):
        if self.files:
            self.driver.drop(self.rng.choice(self.files))
