"""Reads the tables that practice keeps in the store. A bad item costs only itself."""

from contextlib import suppress
from typing import Any, TypeVar

import msgspec

from game.records.store import Store

Item = TypeVar("Item")


def kept_table(store: Store, key: str, kind: type[Item]) -> dict[str, Item]:
    stored, items = store.get(key), {}
    for name, value in stored.items() if isinstance(stored, dict) else ():
        with suppress(msgspec.ValidationError):
            items[name] = msgspec.convert(value, kind)
    return items


def keep_table(store: Store, key: str, items: dict[str, Any]) -> None:
    store.put(key, msgspec.to_builtins(items))
