"""Choices that are kept between visits."""

from collections.abc import Container, Mapping
from contextlib import suppress
from dataclasses import dataclass, fields
from typing import Any, ClassVar, Self, get_type_hints

import msgspec


@dataclass(frozen=True)
class Remembered:
    """Stored as JSON under `KEY`, so the field names are part of the stored format."""

    KEY: ClassVar[str]
    ALLOWED: ClassVar[Mapping[str, Container[Any]]] = {}

    @classmethod
    def restore(cls, stored: object) -> Self:
        """Takes each stored value that makes sense, and the default for the rest."""
        given = stored if isinstance(stored, Mapping) else {}
        values, types = {}, get_type_hints(cls)
        for field in fields(cls):
            if isinstance(field.default, Remembered):
                values[field.name] = field.default.restore(given.get(field.name))
                continue
            with suppress(msgspec.ValidationError):
                value = msgspec.convert(given.get(field.name), types[field.name])
                allowed = cls.ALLOWED.get(field.name)
                complete = not isinstance(value, tuple) or len(value) == len(
                    getattr(cls, field.name)
                )
                if complete and (allowed is None or value in allowed):
                    values[field.name] = value
        return cls(**values)
