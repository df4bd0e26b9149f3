"""The history's row of filters."""

from collections.abc import Callable
from dataclasses import replace

from game.coach.advice.scale import Grade
from game.errors import FifthStreetError
from game.language import marked, tr, tr_each
from game.odds.combos import CLASS_NAMES, by_class
from game.odds.ranges import parse_range
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import TextField, dropdown
from game.ui.shared.filter_menu import FilterMenu
from game.ui.shared.hand_source import Source
from game.ui.shared.more_filters import POSITION

_RESULT = FilterMenu(
    "Result",  # Not translated
    {
        marked("Any result"): {},
        marked("Won"): {"result": "won"},
        marked("Lost"): {"result": "lost"},
        marked("Broke even"): {"result": "even"},
        marked("Showdown"): {"showdown": True},
        marked("No showdown"): {"showdown": False},
        marked("Won at showdown"): {"result": "won", "showdown": True},
        marked("Lost at showdown"): {"result": "lost", "showdown": True},
    },
)
_GRADE = FilterMenu(
    "Grade",  # Not translated
    {
        marked("Any grade"): {},
        marked("Inaccuracy or worse"): {"grade": Grade.INACCURACY.severity},
        marked("Mistake or worse"): {"grade": Grade.MISTAKE.severity},
        marked("Blunder"): {"grade": Grade.BLUNDER.severity},
    },
)
_ORDERS = {
    "newest": marked("Newest first"),
    "oldest": marked("Oldest first"),
    "won": marked("Biggest wins"),
    "lost": marked("Biggest losses"),
    "costliest": marked("Costliest errors"),
}
_WIDTHS = (166, 190, 170, 194, 170)


class HandFilters:
    def __init__(self, source: Source, on_sort: Callable[[], object], order: str) -> None:
        self._source, self._on_sort = source, on_sort
        self._field = TextField("Cards", on_change=self._type)
        self.order = order
        self.clear()

    def clear(self) -> None:
        self.problem = ""
        """What is wrong with the cards as typed."""
        self._field.set("")

    def draw(self, ui: Ui, row: Rect) -> None:
        gap = (row.width - sum(_WIDTHS)) / (len(_WIDTHS) - 1)
        position, cards, result, grade, order = (
            Rect(row.left + sum(_WIDTHS[:place]) + gap * place, row.top, width, row.height)
            for place, width in enumerate(_WIDTHS)
        )
        if self._source.filter.cards is None and self._field.text.strip() and not self.problem:
            self.clear()  # The page has started afresh.
        filtering = self._source.filter, self._source.change
        POSITION.draw(ui, position, *filtering)
        self._field.placeholder = tr("Cards: {examples}", examples="AK, 99+, A5s")
        self._field.draw(ui, cards, size=14, invalid=bool(self.problem))
        _RESULT.draw(ui, result, *filtering)
        _GRADE.draw(ui, grade, *filtering)
        dropdown(ui, order, "Order", tr_each(_ORDERS), self.order, self._sort, size=14)

    def _sort(self, order: str) -> None:
        self.order = order
        self._on_sort()

    def _type(self, text: str) -> None:
        try:
            cards, self.problem = starting_hands(text), ""
        except FifthStreetError as error:
            self.problem = str(error)
        else:
            self._source.change(replace(self._source.filter, cards=cards))


def starting_hands(text: str) -> tuple[str, ...] | None:
    """The classes, such as "AKs", that a typed range touches; None for no text."""
    if not text.strip():
        return None
    shares = by_class(parse_range(text))
    return tuple(name for name, share in zip(CLASS_NAMES, shares, strict=True) if share)
