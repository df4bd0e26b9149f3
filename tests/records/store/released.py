"""Opens the fixture of a format, as the game does and as plain SQLite."""

import json
import shutil
import sqlite3
from contextlib import closing

from game.records.store import Store
from game.records.store.store import FILE_NAME


def opened(fixture, home):
    home.mkdir()
    shutil.copyfile(fixture, home / FILE_NAME)
    with Store() as store:
        yield store
        assert store.take_notices() == []


def stored(fixture, query):
    with closing(sqlite3.connect(f"{fixture.as_uri()}?immutable=1", uri=True)) as connection:
        return {key: json.loads(text) for key, text in connection.execute(query)}


def holds(now, then):
    """Whether `now` has all that `then` had. A later release may add keys."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then
