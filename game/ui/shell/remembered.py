"""Choices that are kept between visits."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, fields
from typing import Any, ClassVar, Self


@dataclass(frozen=True)
class Remembered:
    """Stored as JSON under `KEY`, so the field names are part of the stored format."""

    KEY: ClassVar[str]
    ALLOWED: ClassVar[Mapping[str, Container[Any]]] = {}

    @classmethod
    def restore(cls, stored: object) -> Self:
        """Takes each stored value that makes sense, and the default for the rest."""
        given = stored if isinstance(stored, Mapping) else {}
        values = {}
        for field in fields(cls):
            value = given.get(field.name)
            value = tuple(value) if isinstance(value, list) else value
            allowed = cls.ALLOWED.get(field.name)
            if _same_shape(value, field.default) and (allowed is None or value in allowed):
                values[field.name] = value
        return cls(**values)


def _same_shape(value: object, default: object) -> bool:
    if isinstance(value, tuple) and isinstance(default, tuple):
        return len(value) == len(default) and all(map(_same_shape, value, default))
    return type(value) is type(default)
