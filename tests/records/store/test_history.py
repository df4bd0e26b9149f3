"""Listing stored hands, importing others, and the statistics over them."""

from dataclasses import replace
from datetime import datetime

import pytest
from msgspec.structs import astuple

from game.errors import FifthStreetError
from game.play.tracker import COUNTS, Tally, tally
from game.records.filters import Filter
from game.records.identity import hand_id
from game.records.record import HandRecord
from game.records.store import Added, Grades, Store
from game.records.store.counts import pack
from game.rules.stakes import Limit, Stakes
from tests.coach.spots import record_of
from tests.records.store.games import begin, play, states
from tests.rules import positions

HANDS = 30
GAMES = [game for game in states(begin(6), HANDS) if game.hand.finished]
KEY = GAMES[0].key
REAL = Filter(real=True)


@pytest.fixture
def store():
    with Store() as opened:
        for game in GAMES:
            opened.save(game)
        yield opened


def imported(games, names=None, **changes):
    """As if from a card room's file that names no hero."""
    for game in games:
        record = replace(HandRecord.of(game), **{"real": True, "hero": None, **changes})
        yield (
            replace(record, setup=replace(record.setup, names=names or game.config.names)),
            game.hand,
        )


def numbers(store, chosen, order="oldest"):
    rows = store.history.page(chosen, 0, 1000, order)
    assert store.history.count(chosen) == len(rows)
    return [int(row.number) for row in rows]


def test_the_history_is_paged_newest_first(store):
    rows = store.history.page(Filter(), 2, 3)
    assert [row.number for row in rows] == ["28", "27", "26"]
    hand = GAMES[27].hand
    assert (rows[0].hole, rows[0].board, rows[0].net) == (hand.holes[0], hand.board, hand.net(0))
    assert store.history.record(rows[0].id) == HandRecord.of(GAMES[27], rows[0].played_at)
    with pytest.raises(FifthStreetError, match="no longer"):
        store.history.record(0)


@pytest.mark.parametrize(
    ("chosen", "test"),
    [
        (Filter(position="BTN"), lambda hand: hand.setup.positions.button == 0),
        (Filter(result="won"), lambda hand: hand.net(0) > 0),
        (Filter(result="lost"), lambda hand: hand.net(0) < 0),
        (Filter(result="even"), lambda hand: hand.net(0) == 0),
        (Filter(showdown=True), lambda hand: hand.went_to_showdown and 0 in hand.round.live),
        (Filter(player="Marge", result="won"), lambda hand: hand.net(1) > 0),
        (
            Filter(cards=tuple(f"A{rank}o" for rank in "23456789TJQK")),
            lambda hand: (
                [card.rank for card in hand.holes[0]].count(14) == 1
                and hand.holes[0][0].suit != hand.holes[0][1].suit
            ),
        ),
    ],
)
def test_a_filter_lists_exactly_its_hands(store, chosen, test):
    expected = [game.number for game in GAMES if test(game.hand)]
    assert 0 < len(expected) < HANDS
    assert numbers(store, chosen) == expected


def test_hands_are_found_by_game(store):
    other = play(store, begin(stakes=Stakes(1, 2, Limit.FIXED)), 2)
    assert numbers(store, Filter(game_key=other.key)) == [1, 2]
    assert numbers(store, Filter(limit=Limit.FIXED)) == [1, 2]
    assert numbers(store, Filter(tournament=True)) == []
    assert {game.key: game.hands for game in store.history.games()} == {KEY: HANDS, other.key: 2}


def test_hands_sort_by_result(store):
    nets = {game.number: game.hand.net(0) for game in GAMES}
    assert [nets[n] for n in numbers(store, Filter(), "lost")] == sorted(nets.values())
    assert [nets[n] for n in numbers(store, Filter(), "won")] == sorted(nets.values())[::-1]


def test_grades_are_cached_for_one_version_of_the_coach(store):
    history = store.history
    ids = [hand_id(HandRecord.of(game)) for game in GAMES]
    history.put_grades(ids[-1], 0, 1, Grades(1, 0.2, ["good"], b""))
    history.put_grades(ids[4], 0, 1, Grades(4, 30.0, ["blunder"], b""))
    assert (history.grades(ids[4], 0, 1), history.grades(ids[4], 0, 2)) == (["blunder"], None)
    assert (history.ungraded(Filter(), 1, 1), history.ungraded(Filter(), 2, 1)) == (
        [ids[-2]],
        [ids[-1]],
    )
    assert numbers(store, Filter(grade=3)) == [5]
    assert numbers(store, Filter(), "costliest")[:2] == [5, HANDS]


def test_importing_twice_adds_nothing_and_real_hands_stay_apart(store):
    assert store.history.add(imported(GAMES[:10])) == Added(10, 0)
    again = imported(GAMES[5:12] * 2, game_key="another file", played_at=datetime(1, 1, 1))
    assert store.history.add(again) == Added(2, 12)
    assert (store.history.count(REAL), store.history.count(Filter())) == (12, HANDS)


def test_the_players_own_hands_are_duplicates_when_they_come_back(store):
    own = [(record, record.final()) for record in store.history.records()]
    assert store.history.add(own) == Added(0, HANDS)


def test_a_rematch_with_the_same_cards_is_kept(store):
    play(store, begin(6), 2)
    assert store.history.count(Filter()) == HANDS + 2


def test_hands_with_no_hero_belong_to_the_commonest_name_until_one_is_chosen(store):
    store.history.add(imported(GAMES[:3], tuple("ABCDEF")))
    store.history.add(imported(GAMES[3:5], tuple("FGHIJK")))
    assert store.statistics.names(REAL) == ["F"]
    assert [row.seat for row in store.history.page(REAL, 0, 9, "oldest")] == [5, 5, 5, 0, 0]
    store.history.choose_player("g")
    store.history.add(imported(GAMES[5:6], tuple("ABCDEF")))
    rows = store.history.page(REAL, 0, 9, "oldest")
    assert [row.seat for row in rows] == [None, None, None, 1, 1, None]
    assert store.history.record(rows[3].id).hero == 1
    assert store.statistics.report(REAL).overall.hands == 2
    assert store.statistics.players()[0] == ("F", 6)


def test_hands_only_watched_do_not_count_as_the_heros(store):
    store.history.add([*imported(GAMES[:1], hero=0), *imported(GAMES[1:4], tuple("ABCDEF"))])
    assert (store.statistics.names(REAL), store.history.count(REAL)) == (["You"], 4)


def test_statistics_are_the_sum_of_each_hands_counts(store):
    def total(seat):
        return sum((tally(game.hand)[seat] for game in GAMES), Tally())

    report = store.statistics.report(Filter())
    assert astuple(report.overall) == pytest.approx(astuple(total(0)))
    assert list(report.by_position) == ["UTG", "HJ", "CO", "BTN", "SB", "BB"]
    assert {counts.hands for counts in report.by_position.values()} == {HANDS // 6}
    seen = store.statistics.opponents(["Marge 2", "You"])
    assert astuple(seen["Marge 2"]) == pytest.approx(astuple(total(2)))
    assert seen["You"] == Tally()
    assert store.statistics.survey(Filter())[2:] == (6, Limit.NO)


def test_money_is_counted_by_currency_and_not_in_tournaments(store):
    store.history.add(imported(GAMES[:9], hero=0, scale=100, currency="EUR"))
    store.history.add(imported(GAMES[9:], hero=0, tournament=True))
    cents = sum(game.hand.net(0) for game in GAMES[:9])
    assert cents and store.statistics.report(REAL).money == {"EUR": pytest.approx(cents / 100)}


def test_the_graph_runs_from_nothing_to_the_result(store):
    graph = store.statistics.survey(Filter(), points=3).winnings
    assert graph.hands == [0, 10, 20, 30]
    running = [sum(game.hand.net(0) for game in GAMES[:n]) / 10 for n in graph.hands]
    assert graph.actual == pytest.approx(running)
    assert graph.adjusted[-1] == pytest.approx(
        store.statistics.report(Filter()).overall.adjusted_bb
    )
    assert store.statistics.survey(REAL).winnings == ([0], [0], [0], [0])


def test_every_count_fits_its_bits_even_in_a_raising_war(store):
    war = " ".join(str(10 * n) for n in range(1, 41))
    hand = positions.check_down(positions.play(positions.deal([1000, 1000]), f"c c c {war} c"))
    store.history.add([(record_of(hand, hero=0, game_key="war"), hand)])
    assert store.statistics.report(Filter(game_key="war")).overall == tally(hand)[0]
    assert tally(hand)[0].postflop_moves >= 20
    assert pack(Tally(*[10**6] * len(COUNTS))) < 2**63
