"""What the career's winnings can buy. Nothing here changes how a hand is played."""

from typing import Literal, NamedTuple

from game.records.store import Shelf

Kind = Literal["back", "felt", "portrait"]
"""The setting that an item is a value of."""

PURCHASES = Shelf("purchases", int)
"""The price paid, by an item's name."""


class Item(NamedTuple):
    kind: Kind
    key: str
    price: int

    @property
    def name(self) -> str:
        return f"{self.kind}/{self.key}"


ITEMS = (
    Item("back", "gingham", 200),
    Item("back", "anchor", 600),
    Item("back", "sunset", 1500),
    Item("back", "skyline", 4000),
    Item("back", "grid", 10_000),
    Item("back", "laurel", 25_000),
    Item("felt", "gingham", 400),
    Item("felt", "lagoon", 2500),
    Item("felt", "plum", 8000),
    Item("felt", "midnight", 30_000),
    Item("portrait", "fish", 300),
    Item("portrait", "cat", 1000),
    Item("portrait", "captain", 3000),
    Item("portrait", "owl", 6000),
    Item("portrait", "shark", 15_000),
    Item("portrait", "monarch", 50_000),
)


def for_sale(kind: Kind) -> tuple[str, ...]:
    return tuple(item.key for item in ITEMS if item.kind == kind)
