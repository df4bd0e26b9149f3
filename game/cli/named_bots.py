"""Finds the bots that a command names."""

from collections.abc import Sequence

from game.play.bot import Cast, Character


def find_bots(cast: Cast, names: Sequence[str], more: Sequence[Character] = ()) -> list[Character]:
    """The store is opened only for a name that may be one of the player's own."""
    built_in = {each.name.casefold() for each in (*cast.characters(), *more)}
    plain = all(name.casefold() in built_in or name.endswith(".py") for name in names)
    own = [] if plain else own_bots()
    return [cast.find(name, [*more, *own]) for name in names]


def own_bots() -> list[Character]:
    from game.cli.player_data import if_stored
    from game.records.characters import own_characters

    return if_stored(own_characters) or []
