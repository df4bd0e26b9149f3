"""Everyone who can fill a seat. NumPy is not imported until somebody sits down."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from bots.roster import IMITATOR, ROSTER, online_player
from bots.sliders import SLIDERS, bent, traits_from
from bots.traits import Traits
from game.errors import UsageError
from game.play.bot import Bot, Character, Mood, Reader, Slider, Student

_BY_NAME = {character.name: traits for character, traits in ROSTER.items()}


class Roster:
    """The `Cast` that `main.py` hands to the game."""

    version = 3
    sliders: Sequence[Slider] = SLIDERS

    def characters(self) -> Sequence[Character]:
        return tuple(ROSTER)

    def online_player(self) -> Character:
        return online_player()

    def plugins(self) -> Sequence[Character]:
        from bots.plugins import find_plugins

        return find_plugins()

    def find(self, name: str, own: Sequence[Character] = ()) -> Character:
        wanted = name.strip().casefold()
        for character in ROSTER:
            if character.name.casefold() == wanted:
                return character
        if wanted.endswith(".py"):
            from bots.plugins import plugin_character

            return plugin_character(Path(name))
        others = (*self.plugins(), *own, online_player())
        for character in others:
            file = Path(character.plugin).stem or character.name
            if wanted in (character.name.casefold(), file.casefold()):
                return character
        known = ", ".join(character.name for character in (*ROSTER, *others))
        # Not translated
        raise UsageError(f'There is no bot called "{name}". Give a .py file or one of: {known}.')

    def seat(self, character: Character, *, hurried: bool = False) -> Bot:
        if character.plugin:
            from bots.plugins import PluginBot

            return PluginBot(character, many_seats=hurried)
        from bots.player import Player

        traits = traits_of(character)
        return Player(traits.in_a_hurry() if hurried else traits, character.mood)

    def gambling(self, character: Character) -> float:
        traits = traits_of(character)
        wildness = max(traits.looseness - 1, 0) * traits.aggression**2 * traits.sizing
        return 0.0 if character.plugin else wildness / (wildness + 2)

    def mood(self, bot: Bot, seat: int, name: str) -> Mood | None:
        from bots.player import Player

        return bot.mood(seat, name) if isinstance(bot, Player) else None

    def reader(self, characters: Sequence[Character | None]) -> Reader:
        from bots.reader import TableReader, mind_of

        known = {seat: who for seat, who in enumerate(characters) if who and not who.plugin}
        seats = len(characters)
        return TableReader({s: mind_of(traits_of(c), c.mood, seats) for s, c in known.items()})

    def student(self) -> Student:
        from bots.imitation import student

        return student.Student()


def traits_of(character: Character) -> Traits:
    if character.habits:
        return replace(IMITATOR, habits=character.habits)
    if character.model in _BY_NAME:
        return bent(_BY_NAME[character.model], character.sliders)
    if character.sliders or character.name not in _BY_NAME:
        return traits_from(character.sliders)
    return _BY_NAME[character.name]
