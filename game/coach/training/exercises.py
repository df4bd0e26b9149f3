"""Named spots to train: the ready-made ones, and those that the player has saved."""

from dataclasses import replace
from typing import NamedTuple, Self

import msgspec

from game.coach.training.conditions import USUAL
from game.coach.training.scenario import Pot, Scenario
from game.coach.training.words import EXERCISES
from game.records.store import Shelf, Store, unused_name
from game.rules.actions import FLOP, RIVER, TURN
from game.rules.seating import MAX_SEATS, MIN_SEATS

_SAVED = Shelf("saved spots", Scenario)


class Exercise(NamedTuple):
    key: str
    """Its score and its missed spots are stored under this."""
    title: str
    about: str
    scenarios: tuple[Scenario, ...]
    """Each deal is from one of them."""

    def against(self, opponent: str | None) -> Self:
        return self._replace(scenarios=tuple(replace(s, opponent=opponent) for s in self.scenarios))


def _ready(key: str, *scenarios: Scenario) -> Exercise:
    return Exercise(key, *EXERCISES[key], scenarios)


READY_MADE = (
    _ready("big_blind", Scenario(position="BB", rival="BTN", pot=Pot.RAISED)),
    _ready("opening", *(Scenario(seats, pot=Pot.UNOPENED) for seats in (6, 6, 9))),
    _ready("against_open", *(Scenario(6, at, pot=Pot.RAISED) for at in ("HJ", "CO", "BTN", "SB"))),
    _ready("against_three_bet", Scenario(pot=Pot.THREE_BET)),
    _ready(
        "blinds",
        Scenario(position="SB", pot=Pot.UNOPENED),
        Scenario(position="BB", rival="SB", pot=Pot.RAISED),
        Scenario(position="BB", rival="SB", pot=Pot.LIMPED),
    ),
    _ready(
        "push_fold",
        *(
            Scenario(seats, depth=depth, pot=pot)
            for seats in (2, 6)
            for depth in (5, 8, 10)
            for pot in (Pot.UNOPENED, Pot.RAISED)
        ),
    ),
    _ready("continuation", Scenario(pot=Pot.RAISED, street=FLOP, raiser=True, facing_bet=False)),
    _ready(
        "against_continuation", Scenario(pot=Pot.RAISED, street=FLOP, raiser=False, facing_bet=True)
    ),
    _ready("three_bet_pots", Scenario(pot=Pot.THREE_BET, street=FLOP)),
    _ready("turn", Scenario(pot=Pot.RAISED, street=TURN, raiser=True, facing_bet=False)),
    _ready("river_calls", Scenario(street=RIVER, facing_bet=True)),
    _ready("river_bets", Scenario(street=RIVER, facing_bet=False)),
)


def exercise_of(scenario: Scenario, title: str) -> Exercise:
    """Its key comes from the spot, so its score is the same however it is reached or named."""
    alone = replace(scenario.evened(), opponent=None)
    ready = next((each.key for each in READY_MADE if each.scenarios == (alone,)), None)
    fields = {
        name: value for name, value in msgspec.to_builtins(alone).items() if value is not None
    }
    del fields["conditions"]["elsewhere"]  # Empty here, and in no stored key.
    if alone.conditions == USUAL:
        del fields["conditions"]
    return Exercise(ready or msgspec.json.encode(fields).decode(), title, "", (scenario,))


def saved_spots(store: Store) -> dict[str, Scenario]:
    """By title."""
    spots = _SAVED.read(store)
    return {title: each for title, each in spots.items() if MIN_SEATS <= each.seats <= MAX_SEATS}


def save_spot(store: Store, title: str, scenario: Scenario, replacing: str = "") -> str:
    """Returns its title, which gets a number if it is taken."""

    def as_latest(old: dict[str, Scenario]) -> dict[str, Scenario]:
        others = {name: each for name, each in old.items() if name != replacing}
        return others | {unused_name(title, others): scenario}

    return next(reversed(_SAVED.change(store, as_latest)))


def delete_spot(store: Store, title: str) -> None:
    _SAVED.remove(store, title)
