"""A menu whose options each set some fields of a filter."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from game.language import tr
from game.records.filters import Filter
from game.ui.kit.canvas import Rect
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import dropdown

Options = Mapping[str, Mapping[str, Any]]
"""By label, the fields that it sets. It clears those that only other options set."""


class FilterMenu(NamedTuple):
    name: str
    options: Options

    @classmethod
    def of(cls, name: str, field: str, anything: str, labels: Mapping[Any, str]) -> "FilterMenu":
        return cls(name, {anything: {}} | {text: {field: key} for key, text in labels.items()})

    def applied(self, chosen: Filter, label: str) -> Filter:
        return replace(chosen, **self._cleared() | dict(self.options[label]))

    def current(self, chosen: Filter) -> str:
        """Empty if the filter is as no option would set it."""
        given = {field: getattr(chosen, field) for field in self._cleared()}
        fields = {field: value for field, value in given.items() if value is not None}
        return next((label for label, sets in self.options.items() if sets == fields), "")

    def draw(
        self,
        ui: Ui,
        rect: Rect,
        chosen: Filter,
        on_change: Callable[[Filter], object],
        shown: str = "",
    ) -> None:
        def choose(label: str) -> None:
            on_change(self.applied(chosen, label))

        labels = {label: tr(label) for label in self.options}
        dropdown(ui, rect, self.name, labels, self.current(chosen), choose, size=14, shown=shown)

    def _cleared(self) -> dict[str, Any]:
        return {field: None for fields in self.options.values() for field in fields}
