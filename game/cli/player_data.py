"""The player's store, as a command opens it."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.cli.streams import tell
from game.records.store import Store


@contextmanager
def opened_store() -> Iterator[Store]:
    """Whatever the store has to say goes to stderr at the end, even after an error."""
    with Store() as store:
        try:
            yield store
        finally:
            for notice in store.take_notices():
                tell(notice)
