"""The generated players who fill a field. A name has the same face and style in every event."""

import tomllib
from collections.abc import Collection, Sequence
from functools import cache
from random import Random
from string import ascii_uppercase
from zlib import crc32

from game.language import marked, tr
from game.paths import ASSETS
from game.play.bot import Character
from game.rules.errors import SetupError

LEVELS = (1, 2, 3, 4)
"""The two above are Vera's and Nash's alone."""
_QUIRKS = {
    ("looseness", 0.65): marked("Plays more hands than most of the kind."),
    ("looseness", 0.35): marked("Plays fewer hands than most of the kind."),
    ("aggression", 0.7): marked("Is quicker to raise than most of the kind."),
    ("aggression", 0.3): marked("Is slower to raise than most of the kind."),
    ("bluffing", 0.65): marked("Bluffs more than most of the kind."),
    ("bluffing", 0.35): marked("Bluffs less than most of the kind."),
    ("sizing", 0.7): marked("Makes bigger bets than most of the kind."),
    ("sizing", 0.3): marked("Makes smaller bets than most of the kind."),
    ("temper", 0.8): marked("Tilts after a big loss."),
}


def crowd(
    cast: Sequence[Character], count: int, seed: int | str | None, levels: Collection[int] = LEVELS
) -> list[Character]:
    """Players of those levels. Each takes after one of the `cast`, with a quirk of their own."""
    models = [character for character in cast if character.level in LEVELS]
    people = [
        (name, portrait, models[number % len(models)], number)
        for name, portrait, number in (_population() if models else ())
        if models[number % len(models)].level in levels
    ]
    if count > len(people):
        problem = tr("There are only {most:,} players of those levels.", most=len(people))
        raise SetupError(problem, "entrants")
    return [_player(*person) for person in Random(seed).sample(people, count)]


def quirk_of(character: Character) -> str:
    """How a generated player differs from the model whose style they have."""
    return " ".join(tr(_QUIRKS.get(each, "")) for each in character.sliders if character.model)


def _player(name: str, portrait: str, model: Character, number: int) -> Character:
    quirk = list(_QUIRKS)[(number >> 16) % len(_QUIRKS)]
    return Character(name, model.level, model.style, portrait, (quirk,), model=model.name)


@cache
def _population() -> list[tuple[str, str, int]]:
    """Every name, with its portrait and a number that picks the rest."""
    lists = tomllib.loads((ASSETS / "text" / "names.toml").read_text(encoding="utf-8"))
    names = [
        (f"{first} {initial}.", look)
        for look, firsts in lists.items()
        for first in firsts.split()
        for initial in ascii_uppercase
    ]
    numbered = ((name, look, crc32(name.encode())) for name, look in names)
    return [(name, f"face-{look[0]}{number:x}", number) for name, look, number in numbered]
