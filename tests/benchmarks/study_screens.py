"""How soon the study screens are ready: python -m tests.benchmarks.study_screens [HANDS]"""

import os
import sys
import tempfile
import time
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

from game.play.background import Background
from game.records.store import Store
from game.ui import routes
from game.ui.history.scene import HistoryScene
from game.ui.lobby.scene import LobbyScene
from game.ui.review.scene import ReviewScene
from game.ui.statistics.scene import StatisticsScene
from tests.benchmarks.store import HANDS_A_GAME, fill
from tests.ui.driver import FRAME, Driver


def timed(driver, name, begin, ready):
    cpu, clock = time.process_time(), time.perf_counter()
    begin()
    driver.tick()
    while not ready(driver.scene):
        time.sleep(FRAME)
        driver.tick()
    cpu, clock = time.process_time() - cpu, time.perf_counter() - clock
    print(f"{name}: {clock:.2f} s by the clock, {cpu:.2f} s of CPU in the window's process")
    time.sleep(2)  # The menus are read after the page, and must not count against the next one.


def main(folder):
    options = {"size": (1920, 1080), "store": Store(folder), "background": Background()}
    with Driver(LobbyScene, **options) as driver:
        app = driver.app

        def listed(scene):
            return scene.hands.count is not None

        timed(driver, "History", lambda: app.push(HistoryScene(app)), listed)
        timed(
            driver,
            "Its last page",
            lambda: driver.press("end"),
            lambda s: s.hands.peek(s.list.cursor),
        )
        timed(driver, "Sorted by loss", lambda: driver.choose("Order", "Biggest losses"), listed)
        timed(driver, "Statistics", lambda: app.replace(StatisticsScene(app)), lambda s: s.overview)
        timed(driver, "Its tournaments", lambda: driver.press("5"), lambda s: s._tournaments.done)
        timed(driver, "The filters", lambda: driver.press("f"), lambda s: s._lists.done)
        driver.press("escape", "2")
        timed(driver, "The hands of a rate", lambda: driver.click("3-bet"), listed)
        app.pop()
        timed(driver, "Import", app.link(routes.ChooseFiles()), lambda s: s.past._job.done)
        app.pop()
        for state in ("none graded", "all graded"):
            name = f"Review of {HANDS_A_GAME} hands, {state}"
            timed(
                driver,
                name,
                lambda: app.replace(ReviewScene(app, "0")),
                lambda s: s.session.complete,
            )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        fill(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 100_000)
        main(Path(scratch))
