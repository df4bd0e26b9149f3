"""Finds every message: in the calls of `game.language`, and in the files under assets/text."""

import ast
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from babel.messages import Catalog

from game.coach.course.glossary import EVERYDAY, TITLE, spellings_context

ROOT = Path(__file__).resolve().parents[2]
CALLS = {"tr": 1, "marked": 1, "tr_n": 2, "tr_in": 2, "marked_in": 2}
"""How many of each function's first arguments are text for the catalogue."""

_TEXT = ROOT / "assets" / "text"
_SPELLINGS = (
    "Not shown. The forms by which the word is found in your translations, with commas between. "
    "A final * stands for any ending."
)
_EVERYDAY = (
    "Not shown. Phrases of your translations in which a poker word has its everyday meaning, and "
    "must not be explained. List your own, with commas between."
)


class Found(NamedTuple):
    text: str | tuple[str, str]
    context: str | None = None
    note: str = ""


def template() -> Catalog:
    """Places have no line numbers, or every edit of the code would change every catalogue."""
    catalog = Catalog(project="Fifth Street", charset="utf-8")
    in_code = ((path, _in_code(tree)) for path, tree in sources().items())
    in_text = ((_relative(path), _in_text(path)) for path in sorted(_TEXT.rglob("*.toml")))
    for path, found in (*in_code, *in_text):
        for text, context, note in found:
            if text:
                notes = [note] if note else []
                catalog.add(text, None, [(path, None)], auto_comments=notes, context=context)  # type: ignore[list-item]
    for message in catalog:
        message.flags.discard("python-format")  # Babel takes "50% of" for a field.
    return catalog


@cache
def sources() -> dict[str, ast.Module]:
    paths = sorted(path for folder in ("game", "bots") for path in (ROOT / folder).rglob("*.py"))
    return {_relative(path): ast.parse(path.read_bytes()) for path in paths}


def called(call: ast.Call) -> str:
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")


def _relative(path: Path) -> str:
    return path.relative_to(ROOT).as_posix()


def _in_code(tree: ast.Module) -> Iterator[Found]:
    calls = [
        node for node in ast.walk(tree) if isinstance(node, ast.Call) and called(node) in CALLS
    ]
    for call in sorted(calls, key=lambda call: call.lineno):
        given = call.args[: CALLS[called(call)]]
        texts = [str(each.value) for each in given if isinstance(each, ast.Constant)]
        if len(texts) < len(given):
            continue  # It shows a constant that is marked elsewhere.
        if called(call) == "tr_n":
            yield Found((texts[0], texts[1]))
        else:
            yield Found(texts[-1], *texts[:-1])


def _in_text(path: Path) -> Iterator[Found]:
    readers = {"course": _lesson, "talk": _voice, "story.toml": _story, "glossary.toml": _glossary}
    kind = path.relative_to(_TEXT).parts[0]
    if kind != "names.toml":
        yield from readers[kind](tomllib.loads(path.read_text("utf-8")))


def _lesson(lesson: dict[str, Any]) -> Iterator[Found]:
    texts = [lesson["title"], lesson["about"], lesson["takeaway"]]
    for step in lesson["steps"]:
        texts += [step["title"], step["text"], *(each[0] for each in step.get("pictures", ()))]
        if task := step.get("task"):
            texts += [*task.get("wrong", {}).values(), *task.get("fine", {}).values()]
        if quiz := step.get("quiz"):
            texts += [quiz["asks"], *quiz["options"], quiz["wrong"]]
    return map(Found, texts)


def _voice(voice: dict[str, Any]) -> Iterator[Found]:
    yield Found(voice.get("you", ""), note="What this character calls a player with no name.")
    for cue, lines in voice["lines"].items():
        yield from (Found(line, note=f"Table talk: {cue}.") for line in lines)


def _story(places: dict[str, Any]) -> Iterator[Found]:
    for scene in (scene for place in places.values() for scene in place.values()):
        yield Found(scene["title"])
        for speaker, _, words in scene["lines"]:
            yield Found(words, note=f"Said by {speaker or 'the narrator'}.")


def _glossary(glossary: dict[str, Any]) -> Iterator[Found]:
    yield Found(", ".join(glossary["everyday"]), EVERYDAY, _EVERYDAY)
    for title, term in glossary["terms"].items():
        yield Found(title, TITLE)
        yield Found(", ".join([title, *term.get("also", ())]), spellings_context(title), _SPELLINGS)
        yield Found(term["means"], note=f"The meaning of “{title}”.")
