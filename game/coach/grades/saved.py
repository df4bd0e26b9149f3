"""Verdicts as plain JSON values, for the player's cache of grades."""

from collections.abc import Iterable
from typing import Any

import msgspec

from game.coach.grades.review import Verdict

VERSION = 5
"""Goes up whenever the coach would grade a hand differently, so that it is graded again."""


def verdicts_to_json(verdicts: Iterable[Verdict]) -> list[dict[str, Any]]:
    values: list[dict[str, Any]] = msgspec.to_builtins(list(verdicts))
    return values


def verdicts_from_json(values: Iterable[dict[str, Any]]) -> tuple[Verdict, ...]:
    return msgspec.convert(list(values), tuple[Verdict, ...])
