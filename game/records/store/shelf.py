"""Named things that the player keeps, such as studies, which two windows may change at once."""

from collections.abc import Callable, Container
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, count
from typing import Generic, TypeVar

import msgspec

from game.records.codec import Json
from game.records.store.store import Store

Item = TypeVar("Item")


@dataclass(frozen=True)
class Shelf(Generic[Item]):
    """The fields of `kind` are part of the stored format. A bad item costs only itself."""

    key: str
    kind: type[Item]

    def read(self, store: Store) -> dict[str, Item]:
        return self._items(store.get(self.key))

    def put(self, store: Store, name: str, item: Item) -> None:
        self.change(store, lambda items: items | {name: item})

    def remove(self, store: Store, name: str) -> None:
        self.change(store, lambda items: {n: item for n, item in items.items() if n != name})

    def change(
        self, store: Store, change: Callable[[dict[str, Item]], dict[str, Item]]
    ) -> dict[str, Item]:
        """As `Store.update`. Returns the items as they now are."""
        stored = store.update(self.key, lambda old: msgspec.to_builtins(change(self._items(old))))
        return self._items(stored)

    def _items(self, stored: Json) -> dict[str, Item]:
        items = {}
        for name, value in stored.items() if isinstance(stored, dict) else ():
            with suppress(msgspec.ValidationError):
                items[name] = msgspec.convert(value, self.kind)
        return items


def unused_name(name: str, taken: Container[str]) -> str:
    """For something new, as another window may have taken its name since it was checked."""
    numbered = (f"{name} ({number})" for number in count(2))
    return next(each for each in chain([name], numbered) if each not in taken)
