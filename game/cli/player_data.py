"""The player's store, as a command opens it."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.cli.progress import Progress
from game.cli.streams import tell
from game.records.store import Store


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
