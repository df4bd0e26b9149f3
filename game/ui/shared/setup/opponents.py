"""Who can be picked for a seat, and the characters that the player has made."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from random import Random

from game.language import marked, tr
from game.play.bot import Character
from game.records.characters import change_made, delete_imitation, own_characters, with_own_faces
from game.records.store import unused_name
from game.ui.shell.services import Services

LEVELS = {
    1: marked("Beginners"),
    2: marked("Casual"),
    3: marked("Regulars"),
    4: marked("Pros"),
    5: marked("Master"),
    6: marked("Solver"),
}

# A pick is stored text: one of these groups, or one character's `pick_of`.
EASY, MIX = "easy", "mix"
LEVEL_PICKS = {f"level:{level}": level for level in LEVELS}
GROUPS = (EASY, MIX, *LEVEL_PICKS)
_LEVELS_IN = {EASY: range(1, 4), MIX: range(1, 6)} | {p: (n,) for p, n in LEVEL_PICKS.items()}


def pick_of(character: Character) -> str:
    if character.plugin:
        return f"plugin:{character.plugin}"
    kind = "made" if character.sliders else "cast" if character.level else "imitation"
    return f"{kind}:{character.name}"


def group_names() -> dict[str, str]:
    return {EASY: tr("Easy table · The weakest"), MIX: tr("Random mix · Levels 1–5")} | {
        pick: tr("Level {level} · {name}", level=level, name=tr(LEVELS[level]))
        for pick, level in LEVEL_PICKS.items()
    }


def rank_of(character: Character) -> str:
    if character.plugin:
        return tr("Plug-in")
    if character.level:
        return tr("Level {level}", level=character.level)
    return tr("Imitation") if character.habits else tr("Your own")


class Opponents:
    """Everyone on offer at the moment of asking."""

    def __init__(self, services: Services) -> None:
        self._services = services

    @cached_property
    def own(self) -> list[Character]:
        return own_characters(self._services.store)

    @property
    def extras(self) -> list[Character]:
        """Those whom the coach can read, besides the cast's ladder."""
        return [self._services.cast.online_player(), *self.own]

    @cached_property
    def by_pick(self) -> dict[str, Character]:
        cast = self._services.cast
        return {pick_of(each): each for each in (*cast.characters(), *self.extras, *cast.plugins())}

    @property
    def options(self) -> dict[str, str]:
        named = {pick: f"{each.name} · {rank_of(each)}" for pick, each in self.by_pick.items()}
        return group_names() | named

    def named(self, pick: str) -> Character | None:
        return None if pick in GROUPS else self.by_pick.get(pick)

    def valid(self, picks: Sequence[str]) -> tuple[str, ...]:
        """A character or plug-in that is gone gives way to a random opponent."""
        return tuple(pick if pick in GROUPS or self.named(pick) else MIX for pick in picks)

    def draw(self, picks: Sequence[str], rng: Random) -> list[Character]:
        """A character for each pick. Nobody sits twice while another of the group is free."""
        seated = Counter(map(self.named, picks))
        shuffled = list(self._services.cast.characters())
        rng.shuffle(shuffled)

        def one_of(pick: str) -> Character:
            levels = _LEVELS_IN.get(pick, _LEVELS_IN[MIX])
            group = [each for each in shuffled if each.level in levels]
            if pick == EASY:  # Regulars sit down only when the table has run out of others.
                group.sort(key=lambda each: each.level == max(levels))
            chosen = min(group, key=seated.__getitem__)
            seated[chosen] += 1
            return chosen

        return list(with_own_faces(self.named(pick) or one_of(pick) for pick in picks))

    def keep(self, new: Character, replacing: Character | None = None) -> None:
        """Adds one of the player's own characters, or changes one."""

        def kept(made: list[Character]) -> list[Character]:
            at = made.index(replacing) if replacing in made else len(made)
            del made[at : at + 1]
            name = unused_name(new.name, {each.name for each in made})
            return [*made[:at], replace(new, name=name), *made[at:]]

        change_made(self._services.store, kept)

    def delete(self, own: Character) -> None:
        store = self._services.store
        if own.habits:
            delete_imitation(store, own.name)
        else:
            change_made(store, lambda made: [each for each in made if each.name != own.name])
