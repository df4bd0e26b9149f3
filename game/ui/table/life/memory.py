"""What the characters remember from hand to hand, and from game to game."""

from dataclasses import asdict, dataclass, field
from typing import Self

from game.records.store import Store
from game.ui.shell.remembered import Remembered

PLAYER = ""
"""Stands for the person, who may change their name."""
HANDS_BEFORE_A_REPEAT = 300
_MOST_FACTS = 200  # Of each kind. Large fields bring hundreds of names.


@dataclass(frozen=True)
class Memory(Remembered):
    """All that is known, or else the news that is to be added to it. None forgets a fact."""

    KEY = "talk"

    hands: int = 0
    said: dict[str, int] = field(default_factory=dict)
    """Each line that is too fresh to say again, with the count of hands when it was said."""
    busted_by: dict[str, str | None] = field(default_factory=dict)
    """By name, who last took all of that player's chips."""
    saw_bluff: dict[str, str | None] = field(default_factory=dict)
    """By name, whose bluff that player last saw."""

    def plus(self, news: Self) -> Self:
        hands = self.hands + news.hands
        said = {line: at for line, at in self.said.items() if hands - at <= HANDS_BEFORE_A_REPEAT}
        return type(self)(
            hands,
            said | dict.fromkeys(news.said, hands),
            _latest(self.busted_by, news.busted_by),
            _latest(self.saw_bluff, news.saw_bluff),
        )

    def add_to(self, store: Store) -> None:
        store.update(self.KEY, lambda old: asdict(Memory.restore(old).plus(self)))


def _latest(old: dict[str, str | None], new: dict[str, str | None]) -> dict[str, str | None]:
    facts = [*((name, fact) for name, fact in old.items() if name not in new), *new.items()]
    return dict(facts[-_MOST_FACTS:])
