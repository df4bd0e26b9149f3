"""How soon Progress is ready with 100,000 graded hands: python -m tests.benchmarks.progress_screen

Grading them would take a day. So a few are graded, and their rows copied over two years.
"""

import sqlite3
import tempfile
from contextlib import closing
from itertools import cycle
from pathlib import Path

from bots.cast import Roster
from game.coach.gradebook import Gradebook
from game.coach.review import review_hand
from game.play.background import Background
from game.records.filters import Filter
from game.records.store import Store
from game.records.store.store import FILE_NAME
from game.ui import routes
from tests.benchmarks.store import fill
from tests.benchmarks.study_screens import Driver, LobbyScene, timed

GRADED, DISTINCT, COPIES = 20, 500, 200
SHIFTED = {
    "hand": f"hand + {DISTINCT} * :copy",
    "id": "random()",
    "at": "at - 300000 * :copy",
    "played_at": "date(at - 300000 * :copy, 'unixepoch')",
}


def fill_graded(folder):
    fill(folder, DISTINCT)
    with Store(folder) as store:
        book = Gradebook(store, Roster())
        seated = {
            identity: book.to_grade(identity, Filter()) for identity in book.ungraded(Filter())
        }
        verdicts = [review_hand(*hand, book.cast) for hand in list(seated.values())[:GRADED]]
        print(f"{sum(map(len, verdicts)) / GRADED:.1f} decisions a hand")
        for (identity, (_, seat)), each in zip(seated.items(), cycle(verdicts), strict=False):
            book.keep(identity, seat, each)
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
        for table in ("summaries", "figures", "grades", "ledger"):
            names = connection.execute(f"SELECT name FROM pragma_table_info('{table}')")
            columns = ", ".join(SHIFTED.get(name, name) for (name,) in names)
            query = f"INSERT INTO {table} SELECT {columns} FROM {table} WHERE hand <= {DISTINCT}"
            connection.executemany(query, [{"copy": copy} for copy in range(1, COPIES)])


def main(folder):
    options = {"size": (1920, 1080), "store": Store(folder), "background": Background()}
    with Driver(LobbyScene, **options) as driver:
        timed(driver, "The lobby's rating", driver.app.home, lambda s: "Rating" in driver.controls)
        timed(driver, "Progress", driver.app.link(routes.Progress()), lambda s: s.figures)
        print(f"{driver.scene.figures.hands:,} hands")
        timed(driver, "The flop's hands", lambda: driver.click("Flop"), lambda s: s.hands.count)
        driver.app.pop()
        timed(driver, "The rating", lambda: driver.press("2"), lambda s: s.figures)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        fill_graded(Path(scratch))
        main(Path(scratch))
