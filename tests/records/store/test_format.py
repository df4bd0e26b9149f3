"""A store of the first released format opens whole. Never regenerate `format-1.sqlite`."""

import shutil
import sys
from dataclasses import asdict
from datetime import datetime
from pathlib import Path

import pytest

from game.coach.drills.scores import scores
from game.records.codec import read_character, write_game, write_record
from game.records.filters import Filter
from game.records.identity import hand_id
from game.records.results import read_result, result_of
from game.records.store import Bankroll, Store, rebuilding
from game.records.store.store import FILE_NAME
from game.rules.cards import spell
from game.rules.stakes import Limit, Stakes
from game.rules.tournament import Finish, Pace, Tournament
from game.ui.challenge.menu import NewChallenge
from game.ui.shared.setup.custom import CustomTable
from game.ui.shared.setup.presets import QuickTable
from game.ui.shell.settings import Settings
from tests.records.store.games import play
from tests.records.store.released import holds, opened, stored

RELEASED = Path(__file__).with_name("format-1.sqlite")
RUN_TWICE, NO_HERO = -4392155500624116848, -14645469747652002


@pytest.fixture
def store(home):
    yield from opened(RELEASED, home)


def test_every_game_and_hand_is_read_without_loss(store):
    games = {s.game.key: write_game(s.game) for s in store.open_games() + store.closed_games()}
    hands = {hand_id(record): write_record(record) for record in store.history.records()}
    assert (len(games), len(hands)) == (5, 17)
    assert holds(games, stored(RELEASED, "SELECT key, game FROM games"))
    assert holds(hands, stored(RELEASED, "SELECT id, record FROM hands"))


def test_open_games_go_on(store):
    cash, past = store.resume("cash")
    assert (cash.hand.stacks, spell(cash.hand.holes[0])) == ((477, 511, 491, 467), "7sJc")
    assert (cash.hand.actor, len(past)) == (3, 2)
    assert cash.config.stakes == Stakes(5, 10, Limit.FIXED, 1, False, 10, 20, 40, None)
    assert cash.config.characters[3].plugin == "/home/me/pairs.py"
    tournament, _ = store.resume("tournament")
    assert tournament.config.tournament == Tournament(100, Pace.TURBO, True, 2)
    assert (tournament.hand.stacks, tournament.seconds) == ((40, 100, 130, 130), 12.5)
    assert store.bankroll() == Bankroll(9490, 600, 0)
    play(store, cash, 4)
    assert store.history.count(Filter(game_key="cash")) == 4


def test_closed_games_keep_their_results(store):
    challenge, tournament, left = (saved.game for saved in store.closed_games())
    assert result_of(store, challenge) == ("C1SQM-TMV62-KY85A-001J1-1V", "Zoë", (0, -10), None)
    assert tournament.finishes == (Finish(1, 1, 100), Finish(0, 2, 0))
    assert left.payout(0) - left.cost(0) == 140


def test_the_history_keeps_its_figures_and_grades(store):
    overall = store.statistics.report(Filter()).overall
    assert (overall.hands, overall.rate("vpip"), overall.rate("wtsd")) == (15, (1, 13), (5, 7))
    assert (overall.net_bb, overall.adjusted_bb) == pytest.approx((8.8, 9.422))
    assert store.statistics.report(Filter(real=True)).money == pytest.approx({"EUR": -0.02, "": 15})
    (row,) = store.history.page(Filter(real=True, grade=3), 0, 9)
    assert (row.id, row.played_at, row.loss_bb) == (RUN_TWICE, datetime(2020, 5, 17, 21, 30), 2.5)
    assert store.history.record(RUN_TWICE).final().stacks[:3] == (253, 1002, 995)
    assert store.history.record(NO_HERO).hero == 1


def test_drill_scores_are_all_taken(store):
    kept = {name: list(score) for name, score in scores(store).items()}
    assert kept == store.get("drills")
    assert any(asked for asked, *_ in kept.values())


@pytest.mark.parametrize("kind", [Settings, QuickTable, CustomTable, NewChallenge])
def test_remembered_choices_are_all_taken(store, kind):
    restored = kind.restore(store.get(kind.KEY))
    assert restored != kind()
    assert holds(asdict(restored), store.get(kind.KEY))


def test_characters_mistakes_and_friends_results_are_kept(store):
    (made,) = map(read_character, store.get("characters"))
    assert (made.name, made.sliders) == ("Nit", (("looseness", 0.1), ("temper", 0.75)))
    assert store.get("solved mistakes") == [[RUN_TWICE, 1]]
    ((code, (pasted,)),) = store.get("challenges").items()
    assert read_result(pasted) == (code, "Bo", (30, -10), None)


def test_a_long_upgrade_is_followed_and_can_be_given_up(home, monkeypatch):
    monkeypatch.setattr(rebuilding, "BATCH", 5)
    home.mkdir()
    shutil.copyfile(RELEASED, home / FILE_NAME)
    with pytest.raises(SystemExit):
        Store(on_upgrade=sys.exit)
    assert stored(home / FILE_NAME, "SELECT 0, '' || user_version FROM pragma_user_version") == {
        0: 1
    }
    shares = []
    for _ in range(2):
        with Store(on_upgrade=shares.append) as store:
            assert store.statistics.report(Filter()).overall.hands == 15
    assert len(shares) > 2 and shares == sorted(set(shares)) and shares[-1] == 1
