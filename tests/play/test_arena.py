"""Matches between bots."""

from functools import partial
from statistics import stdev

import pytest

from game.errors import UsageError
from game.play.arena import Match, match, play_runs, run_match
from game.play.bot import Decision
from game.play.tracker import tally
from game.rules.actions import Action
from game.rules.hand import replay


class Simple:
    """Folds, calls or raises with the given weights."""

    portable = True

    def __init__(self, fold, call, raise_):
        self.weights, self.seen, self.closed = (fold, call, raise_), [], False

    def decide(self, view, rng):
        bet = Action.raise_to(view.min_raise_to) if view.can_raise else Action.call()
        return Decision(rng.choices([Action.fold(), Action.call(), bet], self.weights)[0])

    def observe(self, result):
        self.seen.append(result)

    def close(self):
        self.closed = True


class Cheat(Simple):
    def decide(self, view, rng):
        return Decision(Action.raise_to(1))


FOLDER, RAISER, LOOSE, TIGHT = (
    partial(Simple, *weights) for weights in ((1, 0, 0), (0, 0, 1), (1, 2, 1), (3, 1, 1))
)


def test_folding_every_hand_loses_the_blinds():
    folder, raiser = run_match(Match([FOLDER, RAISER], 20))
    assert (folder.bb_per_100, raiser.bb_per_100, folder.ci95) == (-75, 75, 0)
    assert (folder.tally.rate("vpip").value, raiser.tally.rate("pfr").value) == (0, 1)


def test_equal_bots_tie_exactly_because_luck_cancels():
    for standing in run_match(Match([LOOSE] * 3, 30, stack=3)):
        assert (standing.bb_per_100, standing.ci95) == pytest.approx((0, 0), abs=1e-6)
        assert standing.tally.net_squares > 0


def test_each_bot_holds_each_hand_of_a_deal_and_plays_the_hands_asked():
    bots = [LOOSE() for _ in range(3)]
    standings = run_match(Match([lambda bot=bot: bot for bot in bots], 7))
    held = [{(v.hole, v.setup.position_name(v.seat)) for v in bot.seen[:6]} for bot in bots]
    assert held[0] == held[1] == held[2] and len(held[0]) == 6
    assert [(len(bot.seen), bot.closed) for bot in bots] == [(7, True)] * 3
    assert [standing.tally.hands for standing in standings] == [7] * 3
    assert sum(standing.bb_per_100 for standing in standings) == pytest.approx(0)


def test_the_interval_is_over_deals_with_all_ins_at_equity():
    (run,) = play_runs(Match([LOOSE, TIGHT], 60, stack=3), 1, lambda _: None, keep_hands=True)
    results = [tally(list(replay(*hand))[-1].hand)[0] for hand in run.hands]
    deals = [
        (a.adjusted_bb + b.adjusted_bb) * 50 for a, b in zip(*[iter(results)] * 2, strict=True)
    ]
    assert any(result.adjusted_bb != result.net_bb for result in results)
    assert run.standings[0].bb_per_100 == pytest.approx(sum(deals) / 30)
    assert run.standings[0].ci95 == pytest.approx(1.96 * stdev(deals) / 30**0.5, rel=1e-4)


def test_a_team_pools_its_seats():
    entrants = [LOOSE, TIGHT] * 2
    seats, teams = (run_match(Match(entrants, 20, teams=teams)) for teams in ((), (0, 1, 0, 1)))
    assert teams[0].bb_per_100 == pytest.approx((seats[0].bb_per_100 + seats[2].bb_per_100) / 2)
    assert teams[0].ci95 == pytest.approx(teams[1].ci95)


def test_a_seed_gives_one_result_whatever_the_jobs(monkeypatch):
    monkeypatch.setattr(match, "SHORTEST_RUN", 5)
    played, reported = Match([LOOSE, TIGHT], 51, seed=4), []
    assert len(played.runs()) == 8
    assert run_match(played, 2, reported.append) == run_match(played, 1)
    assert sum(reported) == 51
    assert run_match(played) != run_match(Match([LOOSE, TIGHT], 51, seed=5))


@pytest.mark.parametrize(
    ("hands", "runs"), [(1, 1), (999, 1), (1000, 2), (10_000, 8), (100_000, 32), (10**7, 2048)]
)
def test_runs_are_long_enough_to_learn_in_and_short_enough_to_hold(hands, runs):
    stretches = Match([LOOSE] * 2, hands).runs()
    assert (len(stretches), sum(map(len, stretches))) == (runs, (hands + 1) // 2)


def test_an_illegal_action_is_a_counted_fault():
    cheat, _ = run_match(Match([partial(Cheat, 0, 0, 0), RAISER], 4))
    assert (cheat.faults, cheat.bb_per_100) == (4, -75)
    assert "minimum raise" in cheat.first_faults[0]


@pytest.mark.parametrize(
    ("bots", "hands", "stack"), [(1, 9, 9), (11, 9, 9), (2, 0, 9), (2, 9, 0), (2, 9, float("nan"))]
)
def test_an_impossible_match_is_refused(bots, hands, stack):
    with pytest.raises(UsageError):
        Match([LOOSE] * bots, hands, stack=stack)
