"""Named spots to train: the ready-made ones, and those that the player has saved."""

from dataclasses import replace
from typing import NamedTuple, Self

import msgspec

from game.coach.training.conditions import USUAL
from game.coach.training.scenario import Pot, Scenario
from game.language import marked, tr
from game.records.store import Shelf, Store, unused_name
from game.rules.actions import FLOP, RIVER, TURN
from game.rules.rake import NO_RAKE, Rake
from game.rules.seating import MAX_SEATS, MIN_SEATS

_SAVED = Shelf("saved spots", Scenario)


class Exercise(NamedTuple):
    key: str
    """Its score and its missed spots are stored under this."""
    title: str
    about: str
    scenarios: tuple[Scenario, ...]
    """Each deal is from one of them."""

    def offered(self, opponent: str | None, rake: Rake) -> Self:
        """A ready-made one, in the player's language and on their terms."""
        scenarios = tuple(replace(each.raked(rake), opponent=opponent) for each in self.scenarios)
        return self._replace(title=tr(self.title), about=tr(self.about), scenarios=scenarios)


def _ready(key: str, title: str, about: str, *scenarios: Scenario) -> Exercise:
    return Exercise(key, title, about, scenarios)


READY_MADE = (
    _ready(
        "big_blind",
        marked("Big blind against a button raise"),
        marked("Fold, call or three-bet"),
        Scenario(position="BB", rival="BTN", pot=Pot.RAISED),
    ),
    _ready(
        "opening",
        marked("Opening by position"),
        marked("Everyone has folded to you"),
        *(Scenario(seats, pot=Pot.UNOPENED) for seats in (6, 6, 9)),
    ),
    _ready(
        "against_open",
        marked("Facing a raise"),
        marked("Outside the big blind"),
        *(Scenario(6, at, pot=Pot.RAISED) for at in ("HJ", "CO", "BTN", "SB")),
    ),
    _ready(
        "against_three_bet",
        marked("Facing a three-bet"),
        marked("You opened, and were re-raised"),
        Scenario(pot=Pot.THREE_BET),
    ),
    _ready(
        "blinds",
        marked("Blind against blind"),
        marked("Raises and limps, from both sides"),
        Scenario(position="SB", pot=Pot.UNOPENED),
        Scenario(position="BB", rival="SB", pot=Pot.RAISED),
        Scenario(position="BB", rival="SB", pot=Pot.LIMPED),
    ),
    _ready(
        "push_fold",
        marked("Push or fold"),
        marked("With 5 to 10 big blinds"),
        *(
            Scenario(seats, depth=depth, pot=pot)
            for seats in (2, 6)
            for depth in (5, 8, 10)
            for pot in (Pot.UNOPENED, Pot.RAISED)
        ),
    ),
    _ready(
        "continuation",
        marked("Continuation bets"),
        marked("You raised, and were called"),
        Scenario(pot=Pot.RAISED, street=FLOP, raiser=True, facing_bet=False),
    ),
    _ready(
        "against_continuation",
        marked("Facing a continuation bet"),
        marked("You called the raise"),
        Scenario(pot=Pot.RAISED, street=FLOP, raiser=False, facing_bet=True),
    ),
    _ready(
        "three_bet_pots",
        marked("Three-bet pots"),
        marked("The flop, as raiser and as caller"),
        Scenario(pot=Pot.THREE_BET, street=FLOP),
    ),
    _ready(
        "turn",
        marked("Betting the turn"),
        marked("Keep on, or slow down"),
        Scenario(pot=Pot.RAISED, street=TURN, raiser=True, facing_bet=False),
    ),
    _ready(
        "river_calls",
        marked("River calls"),
        marked("Catch the bluff, or let it go"),
        Scenario(street=RIVER, facing_bet=True),
    ),
    _ready(
        "river_bets",
        marked("River bets and bluffs"),
        marked("Thin value, sizes and blockers"),
        Scenario(street=RIVER, facing_bet=False),
    ),
    _ready(
        "squeezes",
        marked("Squeezes and cold three-bets"),
        marked("Two are in before you"),
        *(Scenario(pot=pot, crowd=3) for pot in (Pot.RAISED, Pot.RAISED, Pot.THREE_BET)),
    ),
    _ready(
        "three_way",
        marked("Three to the flop"),
        marked("As raiser and as caller"),
        Scenario(pot=Pot.RAISED, street=FLOP, crowd=3),
    ),
    _ready(
        "family_pots",
        marked("Crowded turns and rivers"),
        marked("Three or four are still in"),
        Scenario(pot=Pot.RAISED, street=TURN, crowd=3),
        Scenario(pot=Pot.RAISED, street=RIVER, crowd=3),
        Scenario(pot=Pot.LIMPED, street=TURN, crowd=4),
    ),
)


def exercise_of(scenario: Scenario, title: str) -> Exercise:
    """Its key comes from the spot, so its score is the same however it is reached or named."""
    alone = replace(scenario.evened().raked(NO_RAKE), opponent=None)
    ready = next((each.key for each in READY_MADE if each.scenarios == (alone,)), None)
    fields = {
        name: value for name, value in msgspec.to_builtins(alone).items() if value is not None
    }
    for name in ("elsewhere", "rake"):  # Empty here, and in no stored key.
        del fields["conditions"][name]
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
