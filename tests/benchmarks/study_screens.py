"""How soon the study screens are ready with 100,000 graded hands, whole and filtered.

python -m tests.benchmarks.study_screens [FOLDER]

Grading so many would take a day. So a few are graded, and their rows copied over two years. A
FOLDER keeps them for the next run, or may hold a store of your own.
"""

import os
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from datetime import date
from itertools import cycle
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

from bots.cast import Roster
from game.coach.grades.gradebook import Gradebook
from game.coach.grades.review import review_hand
from game.play.background import Background, Lane
from game.records.filters import Filter
from game.records.note import Note
from game.records.store import Store
from game.records.store.store import FILE_NAME
from game.rules.actions import RIVER
from game.ui import routes
from game.ui.lobby.scene import LobbyScene
from game.ui.statistics.scene import StatisticsScene
from tests.benchmarks.store import fill
from tests.ui.driver import FRAME, Driver

GRADED, DISTINCT, COPIES = 20, 500, 200
SHIFTED = {
    "hand": f"hand + {DISTINCT} * :copy",
    "id": f"id - {DISTINCT} * :copy",
    "at": "at - 300000 * :copy",
    "played_at": "date(at - 300000 * :copy, 'unixepoch')",
    "game_key": "game_key || '/' || :copy",
}


def fill_graded(folder):
    fill(folder, DISTINCT)
    with Store(folder) as store:
        book = Gradebook(store, Roster())
        seated = {
            identity: book.to_grade(identity, Filter()) for identity in book.ungraded(Filter())
        }
        verdicts = [review_hand(*hand, book.cast) for hand in list(seated.values())[:GRADED]]
        for (identity, (_, seat)), each in zip(seated.items(), cycle(verdicts), strict=False):
            book.keep(identity, seat, each)
        store.notes.put("Marge 2", Note(("Loose",)))
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
        for table in ("hands", "summaries", "figures", "grades", "ledger"):
            names = connection.execute(f"SELECT name FROM pragma_table_info('{table}')")
            columns = ", ".join(SHIFTED.get(name, name) for (name,) in names)
            query = f"INSERT INTO {table} SELECT {columns} FROM {table} WHERE hand <= {DISTINCT}"
            connection.executemany(query, [{"copy": copy} for copy in range(1, COPIES)])


def timed(driver, name, begin, ready):
    cpu, clock = time.process_time(), time.perf_counter()
    begin()
    driver.tick()
    while not ready(driver.scene):
        time.sleep(FRAME)
        driver.tick()
    cpu, clock = time.process_time() - cpu, time.perf_counter() - clock
    print(f"{name}: {cpu:.2f} s of CPU, {clock:.2f} s by the clock")
    # The menus are read after the page, and must not count against the next one.
    driver.services.background.submit(Lane.FILES, int).result()
    driver.tick()


def filtered(driver, name, ready):
    source = driver.scene.source
    whole, opponent = source.filter, driver.services.store.statistics.players(source.real)[1][0]
    filters = {
        "dates and pot": {"since": date(2001, 1, 1), "pot": "raised"},
        "an opponent": {"opponent": opponent},
        "a tag": {"tag": "Loose"},
        "a rare spot": {"position": "BB", "street": RIVER, "cards": ("AA",)},
    }
    for label, fields in filters.items():
        chosen = replace(whole, **fields)
        timed(driver, f"{name}, {label}", lambda chosen=chosen: source.change(chosen), ready)


def listed(scene):
    return scene.hands.count is not None


def history(driver):
    timed(driver, "History", driver.app.link(routes.History()), listed)
    print(f"{driver.scene.hands.count:,} hands")
    for order in ("Costliest errors", "Biggest losses"):
        timed(driver, order, lambda order=order: driver.choose("Order", order), listed)
    driver.app.ui.focus("Hand")
    timed(driver, "The last", lambda: driver.press("end"), lambda s: s.hands.peek(s.list.cursor))
    filtered(driver, "By loss", listed)


def statistics(driver):
    app = driver.app
    timed(driver, "Statistics", lambda: app.push(StatisticsScene(app)), lambda s: s.overview)
    driver.press("2")
    timed(driver, "The hands of a rate", lambda: driver.click("VPIP"), listed)
    app.pop()
    timed(driver, "The filters", lambda: driver.press("f"), lambda s: s._lists.done)
    driver.press("escape")
    filtered(driver, "Statistics", lambda s: s._job.done)
    timed(driver, "Tournaments", lambda: driver.press("5"), lambda s: s._tournaments.done)


def progress(driver):
    timed(driver, "Progress", driver.app.link(routes.Progress()), lambda s: s.figures)
    if driver.scene.figures.hands:
        timed(driver, "All its hands", lambda: driver.click("Given up to sound play"), listed)
        driver.app.pop()
    filtered(driver, "Progress", lambda s: s.figures)
    timed(driver, "The rating", lambda: driver.press("2"), lambda s: s.figures)


def importing(driver):
    timed(driver, "Import", driver.app.link(routes.ChooseFiles()), lambda s: s.past._job.done)


def main(folder):
    if not (folder / FILE_NAME).exists():
        fill_graded(folder)
    options = {"size": (1920, 1080), "store": Store(folder), "background": Background()}
    with Driver(LobbyScene, **options) as driver:
        for screens in (history, statistics, progress, importing):
            driver.services.background.submit(Lane.FILES, int).result()
            screens(driver)
            driver.app.pop()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1] if sys.argv[1:] else scratch))
