"""Sums over the stored grades."""

from dataclasses import replace
from datetime import date, datetime, timedelta

import pytest

from bots.cast import Roster
from game.coach.grades.gradebook import Gradebook
from game.coach.grades.occasions import Occasion
from game.coach.progress.losses import add_up
from game.records.filters import Filter, Picked
from game.records.identity import hand_id
from game.records.store import Store
from game.rules.actions import FLOP, PREFLOP
from tests.coach.progress.verdicts import verdict
from tests.ui.sessions import FOLDS_RAGS, WINS_WITH_ACES, recorded

SUNDAY = datetime(2026, 3, 15, 23)


@pytest.fixture
def book():
    """Forty walks on the button on a Sunday, then forty raised small blinds on the Monday."""
    hands = [recorded(n, *(FOLDS_RAGS if n < 40 else WINS_WITH_ACES)) for n in range(80)]
    times = [SUNDAY + timedelta(seconds=90 * n) for n in range(80)]
    dated = [(replace(r, played_at=at), hand) for (r, hand), at in zip(hands, times, strict=True)]
    with Store() as store:
        store.history.add(dated)
        yield Gradebook(store, Roster()), [hand_id(record) for record, _ in dated]


def test_every_split_is_of_the_same_losses(book):
    gradebook, ids = book
    for n, identity in enumerate(ids):
        first = verdict(loss=0.25, occasion=Occasion.FIRST_IN)
        gradebook.keep(identity, 0, [first, verdict(loss=1)] if n >= 40 else [first])
    losses = add_up(gradebook.ledger(Filter()))

    def figures(split):
        return {key: loss.per_100 for key, loss in split.items() if loss.per_100}

    assert losses.overall.per_100 == 75
    assert figures(losses.weeks) == {date(2026, 3, 9): 25, date(2026, 3, 16): 125}
    assert figures(losses.streets) == {PREFLOP: 25, FLOP: 50}
    assert figures(losses.positions) == {"BTN": 25, "SB": 125}
    assert figures(losses.pots) == {"raised": 125}
    picked = Filter(picked=Picked("Flop", tuple(losses.streets[FLOP].ids.tolist())))
    assert [row.id for row in gradebook.history.page(picked, 0, 99, "oldest")] == ids[40:]
    assert gradebook.ledger(Filter(real=True)).hands == 0


def test_hands_graded_here_and_there_do_not_count(book):
    gradebook, ids = book
    for identity in ids[:40:2]:
        gradebook.keep(identity, 0, [verdict(loss=50)])
    for identity in ids[40:]:
        gradebook.keep(identity, 0, [verdict(loss=1)])
    ledger = gradebook.ledger(Filter())
    assert (ledger.hands, ledger.left_out, add_up(ledger).overall.per_100) == (40, 40, 100)


def test_another_version_of_the_coach_starts_afresh(book, monkeypatch):
    gradebook, ids = book
    for identity in ids:
        gradebook.keep(identity, 0, [verdict()])
    with Store() as store:
        assert Gradebook(store, Roster()).ledger(Filter()).hands == 80
        monkeypatch.setattr("game.coach.grades.gradebook.VERSION", 99)
        assert Gradebook(store, Roster()).ledger(Filter()).hands == 0
