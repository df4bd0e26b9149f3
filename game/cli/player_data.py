"""The player's store, as a command opens it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from game.cli.progress import Progress
from game.cli.streams import tell
from game.paths import data_folder
from game.records.store import Store
from game.records.store.store import FILE_NAME

Item = TypeVar("Item")


@contextmanager
def opened_store() -> Iterator[Store]:
    """Whatever the store has to say goes to stderr at the end, even after an error."""
    with Progress("Updating your hands for this version") as progress:
        store = Store(on_upgrade=progress.reach)
    with store:
        try:
            yield store
        finally:
            for notice in store.take_notices():
                tell(notice)


def if_stored(read: Callable[[Store], Item]) -> Item | None:
    """For a command that needs no store, and so should not make one."""
    if not (data_folder() / FILE_NAME).exists():
        return None
    with opened_store() as store:
        return read(store)
