"""Brings a language's .po file up to date, and says what is wrong with it."""

from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=path.stem, abort_invalid=True)


def update(path: Path, template: Catalog) -> None:
    """Makes the file if need be. A changed message keeps its old translation, marked fuzzy."""
    if path.exists():
        catalog = read(path)
    else:
        catalog = Catalog(path.stem, header_comment="", project=template.project, fuzzy=False)
    catalog.update(template, update_creation_date=False)
    for message in catalog:
        message.flags.discard("python-format")
    with path.open("wb") as file:
        write_po(file, catalog, width=100, ignore_obsolete=True, include_lineno=False)


def missing(catalog: Catalog, template: Catalog) -> Iterator[str]:
    for wanted in template:
        found = catalog.get(_forms(wanted.id)[0], wanted.context)
        if wanted.id and not (found and _is_whole(found, wanted, catalog.num_plurals)):
            yield f"{wanted.locations[0][0]}: no translation of {wanted.id!r}"


def mismatched(catalog: Catalog) -> Iterator[str]:
    for message in catalog:
        if message.id and not message.fuzzy:
            for form in filter(None, _forms(message.string)):
                if not _has_the_fields(form, message):
                    yield f"{form!r} does not have the fields of {message.id!r}"


def _is_whole(found: Message, wanted: Message, plurals: int) -> bool:
    forms = _forms(found.string)
    same = _forms(found.id) == _forms(wanted.id)
    enough = len(forms) == (plurals if wanted.pluralizable else 1)
    return same and enough and all(forms) and not found.fuzzy


def _has_the_fields(translation: str, message: Message) -> bool:
    """A plural form may leave out what one of the English forms does, or the count itself."""
    english = [_fields(form) for form in _forms(message.id)]
    needed = set.intersection(*english)
    if message.pluralizable:
        needed = {field for field in needed if field[0] != "count"}
    try:
        return needed <= _fields(translation) <= set.union(*english)
    except ValueError:  # A brace is not closed.
        return False


def _fields(text: str) -> set[tuple[str | None, ...]]:
    return {field[1:] for field in Formatter().parse(text) if field[1] is not None}


def _forms(text: str | list[str] | tuple[str, ...] | None) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, list | tuple) else (text or "",)
