"""Everyone in a tournament, best first."""

from collections.abc import Sequence
from typing import NamedTuple

from game.play.bot import Character
from game.play.config import Seat
from game.play.state import Game
from game.rules.field import Field
from game.rules.tournament import Finish


class Entrant(NamedTuple):
    name: str
    character: Character | None
    chips: int
    place: int
    """By chips, for one who has not finished."""
    prize: int
    finished: bool
    table: int = 0
    """Where there are many, the number of theirs."""


def standings(game: Game, *, at_deal: bool = False) -> list[Entrant]:
    """`at_deal` leaves out this hand's result, which may not have been shown yet.
    A person who has given up takes the last place that was open."""
    config, hand = game.config, game.hand
    if game.field:
        field = game.field if at_deal else game.field_after or game.field
        rows = field_standings(config.entrants, field)
    else:
        chips = hand.stacks if hand.finished and not at_deal else hand.setup.stacks
        done = [f for f in game.finishes if not (at_deal and hand.setup.stacks[f.seat])]
        rows = _ranked(config.seats, chips, done, {})
    playing = [row for row in rows if not row.finished]
    person = next((row for row in playing if row.character is None), None)
    if not (person and game.closed):
        return rows
    playing.remove(person)
    gave_up = person._replace(prize=game.payout(config.human or 0), finished=True)
    ahead = [row._replace(place=place) for place, row in enumerate([*playing, gave_up], 1)]
    return ahead + rows[len(ahead) :]


def field_standings(entrants: Sequence[Seat], field: Field) -> list[Entrant]:
    many = field.tables if len(field.tables) > 1 else ()
    tables = {who: table.number for table in many for who in table.players}
    return _ranked(entrants, field.chips, field.finishes, tables)


def _ranked(
    seats: Sequence[Seat],
    chips: Sequence[int],
    done: Sequence[Finish],
    tables: dict[int | None, int],
) -> list[Entrant]:
    playing = sorted(set(range(len(seats))) - {finish.seat for finish in done})
    playing.sort(key=lambda at: -chips[at])
    return [
        Entrant(seats[at].name, seats[at].character, chips[at], place, 0, False, tables.get(at, 0))
        for place, at in enumerate(playing, 1)
    ] + [
        Entrant(seats[f.seat].name, seats[f.seat].character, chips[f.seat], f.place, f.prize, True)
        for f in done
    ]
