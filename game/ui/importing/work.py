"""The work of an import, which runs off the render thread."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from game.language import tr, tr_n
from game.play.job import Report
from game.records.formats.importing import Imported
from game.records.formats.reading import Refused
from game.records.store import ImportRow, Store
from game.records.store.entries import NO_HERO
from game.ui.shared.hand_source import People

_MOST_SKIPS = 2_000
_MOST_PEOPLE = 300

Importer = Callable[[Report, Callable[[Path, Refused], None]], Imported]


class Question(NamedTuple):
    """Which of these people the player is."""

    people: People
    why: str


class Outcome(NamedTuple):
    result: Imported
    question: Question | None
    made: ImportRow | None
    """This import, if it changed the history."""


@dataclass
class ImportWork:
    skips: list[tuple[str, str]] = field(default_factory=list)
    """Where, and why."""

    def run(self, store: Store, importer: Importer, report: Report) -> Outcome:
        before = {row.key for row in store.history.imports.past()}
        result = importer(report, self._skip)
        if unlisted := result.skipped - len(self.skips):
            rest = tr_n(
                "{count:,} more hand was skipped.", "{count:,} more hands were skipped.", unlisted
            )
            self.skips.append((tr("Not listed"), rest))
        self.skips[:0] = [
            (tr("A file could not be read"), message) for message in result.unreadable
        ]
        new = (row for row in store.history.imports.past() if row.key not in before)
        return Outcome(result, _question(store, result), next(new, None))

    def _skip(self, path: Path, refused: Refused) -> None:
        if len(self.skips) < _MOST_SKIPS:
            where = tr(
                "Hand {place}, line {line} of {name}",
                place=refused.place,
                line=refused.line,
                name=path.name,
            )
            self.skips.append((where, refused.cause))


def _question(store: Store, result: Imported) -> Question | None:
    if rivals := store.history.rival_heroes(result.accounts):
        return Question(
            People(next(iter(rivals)), rivals), tr("This room’s files have several owners.")
        )
    if not result.people:
        return None
    owner = store.history.owner(NO_HERO)
    people = People(
        owner if owner in result.people else "", dict(result.people.most_common(_MOST_PEOPLE))
    )
    return Question(people, tr("For hands whose file does not say."))
