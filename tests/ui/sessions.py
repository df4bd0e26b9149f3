"""A short session with known cards."""

from dataclasses import replace

from game.records.record import HandRecord
from game.records.store import Store
from tests.records.formats.samples import CASH
from tests.rules.positions import deal, play
from tests.ui.table.scripted import Home, game_around

KEY = "evening"
SIZE = (640, 360)
# The player is the small blind, unless the button is given.
FOLDS_A_ROYAL = ("AsKs 7d7c 8h3d", "QsJsTs2d4c", "f 30 c c c c c c 60 f", 2)
FOLDS_RAGS = ("7c2d AdAc KhQh", "", "f f", 0)
WINS_WITH_ACES = ("AhAd 9c4d Kc3h", "As8d6h2cJd", "f 30 f", 2)
EVENING = (FOLDS_A_ROYAL, FOLDS_RAGS, WINS_WITH_ACES)
OMAHA = CASH.replace("#501", "#999").replace("Hold'em No Limit", "Omaha Pot Limit")


def written(folder, text, name="hands.txt"):
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def recorded(number, holes, board, actions, button):
    hand = play(deal([1000] * 3, holes=holes, board=board, button=button), actions)
    reasons = tuple(f"Reason {index}." if a.seat else "" for index, a in enumerate(hand.history))
    record = HandRecord.of(game_around(hand))
    return replace(record, game_key=KEY, number=str(number), reasons=reasons), hand


def stocked(hands=EVENING):
    store = Store()
    store.history.add(recorded(number, *hand) for number, hand in enumerate(hands, 1))
    return store


def study(drive, scene, *args, hands=EVENING, **options):
    """Opens a scene over a blank one, and lets its first jobs arrive."""
    driver = drive(Home, size=SIZE, store=stocked(hands), **options)
    if scene:
        driver.app.push(scene(driver.app, *args))
    driver.tick(times=2)
    return driver
