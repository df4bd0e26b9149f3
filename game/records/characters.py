"""The player's own characters: those made with sliders, and those that imitate real people."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TypeVar

from game.language import marked, tr, tr_n
from game.play.bot import Character, Habits
from game.play.tracker import Rate
from game.records.codec import CodecError, read_character, write_character
from game.records.record import HandRecord
from game.records.store import Shelf, Store, unused_name

PORTRAITS = tuple(f"guest-{number}" for number in range(1, 7))
_Seated = TypeVar("_Seated", Character, Character | None)
_MADE_KEY = "characters"
_SURENESS = {
    1500: marked("A firm read."),
    300: marked("A fair read."),
    50: marked("A rough read, which leans on the pool."),
    0: marked("Only a guess, which is mostly the pool."),
}
"""From so many hands dealt. At each step, the share of hands played is known twice as well."""


@dataclass(frozen=True, slots=True)
class Imitation:
    habits: Habits
    player: str
    """Empty for a whole pool."""
    hands: int
    rates: dict[str, Rate]
    """As they were seen, by their names in a tally."""
    portrait: str = PORTRAITS[0]

    @property
    def sureness(self) -> str:
        dealt = self.rates.get("vpip", Rate(0, 0)).chances
        return tr(next((words for least, words in _SURENESS.items() if dealt >= least), ""))

    @property
    def source(self) -> str:
        if self.player:
            return tr_n(
                "Plays like {player}, from {count:,} hand.",
                "Plays like {player}, from {count:,} hands.",
                self.hands,
                player=self.player,
            )
        return tr_n(
            "Plays like your opponents, from {count:,} hand.",
            "Plays like your opponents, from {count:,} hands.",
            self.hands,
        )

    def character(self, name: str) -> Character:
        style = f"{self.source} {self.sureness}"
        return Character(name, style=style, portrait=self.portrait, habits=self.habits)


IMITATIONS = Shelf("imitations", Imitation)
"""The newest comes last."""
_Known = dict[str, Imitation]


def keep_imitation(store: Store, name: str, new: Imitation, replacing: str = "") -> str:
    """Returns its name, which gets a number if another window has just taken it."""

    def kept(old: _Known) -> _Known:
        rest = {n: each for n, each in old.items() if n.casefold() != replacing.casefold()}
        return rest | {unused_name(name, rest): new}

    return list(_change_imitations(store, kept))[-1]


def delete_imitation(store: Store, name: str) -> None:
    _change_imitations(store, lambda old: {n: each for n, each in old.items() if n != name})


def _change_imitations(store: Store, change: Callable[[_Known], _Known]) -> _Known:
    """The grades of real hands rest on how their players are read."""
    known = IMITATIONS.read(store), IMITATIONS.change(store, change)
    was, now = ({each.player: each.habits for each in shelf.values()} for shelf in known)
    for player in was.keys() | now.keys():
        if was.get(player) != now.get(player):
            store.history.outdate_grades(against=player)
    return known[-1]


def with_imitations(record: HandRecord, seat: int, known: Mapping[str, Imitation]) -> HandRecord:
    """A hand against people, with each opponent of `seat` read as their imitation or the pool's."""
    by_player = {each.player: name for name, each in known.items()}
    if not record.real or not by_player:
        return record

    def cast_as(other: int, was: Character | None) -> Character | None:
        player = "" if other in record.anonymous else record.setup.names[other]
        name = by_player.get(player, by_player.get(""))
        if was or other in (seat, record.hero) or name is None:
            return was
        return known[name].character(name)

    before = record.characters or (None,) * len(record.setup.names)
    return replace(record, characters=with_own_faces(map(cast_as, range(len(before)), before)))


def with_own_faces(seated: Iterable[_Seated]) -> tuple[_Seated, ...]:
    """An imitation that has several seats stands for several people, who should not look alike."""
    everyone, met = list(seated), set()
    spare = (face for face in PORTRAITS if all(c is None or c.portrait != face for c in everyone))
    for seat, character in enumerate(everyone):
        if character and character.habits and character.portrait in met:
            everyone[seat] = replace(character, portrait=next(spare, character.portrait))
        met.add(character and character.portrait)
    return tuple(everyone)


def made_characters(store: Store) -> list[Character]:
    return _readable(store.get(_MADE_KEY))


def change_made(store: Store, change: Callable[[list[Character]], list[Character]]) -> None:
    store.update(_MADE_KEY, lambda old: list(map(write_character, change(_readable(old)))))


def own_characters(store: Store) -> list[Character]:
    imitated = (each.character(name) for name, each in IMITATIONS.read(store).items())
    return [*made_characters(store), *imitated]


def _readable(stored: object) -> list[Character]:
    made = []
    for item in stored if isinstance(stored, list) else ():
        with suppress(CodecError):
            made.append(read_character(item))
    return made
