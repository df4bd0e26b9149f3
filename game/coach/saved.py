"""Verdicts as plain JSON values, for the player's cache of grades."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from game.coach.grades import Grade
from game.coach.review import Verdict
from game.rules.actions import Action, Kind, Street

VERSION = 1
"""Goes up whenever the coach would grade a hand differently, so that it is graded again."""


def verdicts_to_json(verdicts: Iterable[Verdict]) -> list[dict[str, Any]]:
    return [asdict(verdict) for verdict in verdicts]


def verdicts_from_json(values: Iterable[dict[str, Any]]) -> tuple[Verdict, ...]:
    return tuple(Verdict(**{key: _read(key, v) for key, v in value.items()}) for value in values)


def _read(key: str, value: Any) -> Any:
    if key in ("action", "best"):
        return Action(Kind(value["kind"]), value["amount"])
    kind = {"street": Street, "kind": Kind, "best_kind": Kind, "grade": Grade}.get(key)
    return kind(value) if kind else value
