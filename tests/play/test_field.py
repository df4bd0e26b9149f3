from concurrent.futures import CancelledError
from dataclasses import replace
from random import Random

import pytest

from bots.cast import Roster, traits_of
from game.coach.advice.advice import advise
from game.play.arena.field import play_field
from game.play.background import Lane
from game.play.field.crowd import crowd
from game.play.field.open_event import open_event
from game.play.field.tables import Round
from game.play.sitting import Sitting
from game.play.standings import standings
from game.records.codec import dumps, loads, read_game, write_game
from game.records.formats.reading import read_hands
from game.records.formats.writing import write_file
from game.records.record import HandRecord
from game.rules.actions import Action
from game.rules.cards import parse_cards
from game.rules.deck import stacked
from game.rules.errors import IllegalActionError, SetupError
from game.rules.hand import Hand
from game.rules.seating import Positions
from game.rules.setup import Setup
from game.rules.stakes import Stakes
from game.rules.tournament import Tournament
from game.rules.view import view_of
from game.strategy.cancelling import cancelled_by
from tests.play.fields import Gamblers, deep_run, field_config, play_checked, played, step
from tests.play.inline import Held
from tests.rules.random_play import random_stakes


@pytest.mark.parametrize("seed", range(6))
def test_a_tournament_ends_with_one_winner_and_every_place_and_prize_given(seed):
    rng = Random(seed)
    config = field_config(rng.randint(18, 40), rng.choice([6, 9]), None, seed, random_stakes(rng))
    assert len(play_checked(config, Gamblers())) == config.field_size


def test_the_person_plays_from_the_first_seat_through_moves_to_a_win():
    saves = []
    game = played(deep_run(), saves.append)
    assert (game.human_place, game.payout(0)) == (1, game.config.prizes[0])
    assert {save.hand.setup.names[0] for save in saves} == {"You"}
    assert all(save.hand.setup.names == save.config.names for save in saves)
    assert all(save.hand.setup.players_left == save.field.players_left for save in saves)
    assert len({save.number for save in saves if save.bubble_burst}) == 1
    assert len({save.number for save in saves if save.reached_final_table}) == 1


def test_a_game_resumed_from_any_save_ends_the_same_way():
    saves = []
    whole = played(deep_run(), saves.append)
    moves = [
        at for at in range(1, len(saves)) if saves[at].config.seats != saves[at - 1].config.seats
    ]
    for at in {0, *(moves[n] + by for n in (0, -1) for by in (-2, -1, 0))}:
        stored = read_game(loads(dumps(write_game(saves[at]))))
        assert stored == saves[at]
        assert played(stored) == whole


def test_the_next_hand_waits_for_the_other_tables():
    background = Held()
    sitting = Sitting(deep_run(), Gamblers(), background)
    assert background.jobs[0][0] is Lane.FIELD
    slow = background.jobs.popleft()
    while not sitting.game.hand.finished:
        background.run()
        step(sitting)
    with pytest.raises(IllegalActionError):
        sitting.deal_next()
    background.jobs.append(slow)
    background.run()
    sitting.poll()
    assert sitting.deal_next()


def test_giving_up_takes_the_last_open_place():
    game = replace(deep_run(), closed=True)
    assert game.human_place == 20
    assert [(row.name, row.place) for row in standings(game) if row.finished] == [("You", 20)]


@pytest.mark.parametrize(("entrants", "size"), [(17, 9), (541, 9), (18, 8)])
def test_a_field_has_its_limits(entrants, size):
    with pytest.raises(SetupError, match=r"18 to 540|6 or 9"):
        field_config(entrants, size)


def test_generated_players_differ_and_are_the_same_in_every_event():
    cast = Roster().characters()
    first, second = crowd(cast, 540, 1), crowd(cast, 540, 2, levels=[4])
    assert len({who.name for who in first}) == len({who.portrait for who in first}) == 540
    assert len({traits_of(who) for who in first}) > 80
    assert {who.level for who in second} == {4}
    twice = [who for who in first if who.name in {other.name for other in second}]
    assert twice
    assert all(who in second for who in twice)


def test_the_coach_folds_on_the_bubble_what_it_calls_at_a_table_alone():
    stakes, stacks = Stakes(50, 100), (1000, 9000)
    prizes, short = Tournament().prizes(180), ((60, 6), (1000, 20))

    def best(**field):
        setup = Setup(stakes, ("You", "Dex"), stacks, Positions(1, 1, 0), **field)
        hand = Hand.start(setup, stacked(setup, {0: parse_cards("Ah5d")})).hand
        view = view_of(hand.apply(Action.raise_to(9000)).hand, 0)
        return advise(view, Roster(), (None, None)).best.action

    assert best(prizes=prizes[:2]) == Action.call()
    assert best(prizes=(200,) * 27, elsewhere=short) == Action.fold()


@pytest.mark.parametrize("ending", ["phhs", "txt", "ohh"])
def test_hands_with_empty_chairs_and_other_tables_are_exported_whole(tmp_path, ending):
    saves = []
    played(deep_run(), saves.append)
    games = {game.number: game for game in saves if game.hand.finished}.values()
    records = [HandRecord.of(game) for game in games if game.config.names.count("")][:8]
    write_file(tmp_path / f"hands.{ending}", records)
    read = [loaded.record for loaded in read_hands(tmp_path / f"hands.{ending}")]
    assert any(record.setup.elsewhere for record in records)
    assert [record.setup for record in read] == [record.setup for record in records]


def test_the_arena_plays_the_same_tournament_in_any_number_of_processes():
    config = field_config(48, 6, stack=40)
    assert list(play_field(config, Gamblers(), 2)) == list(play_field(config, Gamblers(), 1))


def test_the_other_tables_solve_nothing():
    cast = Roster()
    config = open_event(None, [*map(cast.find, ["Nash", "Vera", "Nash", "Marge"])] * 18, seed=1)
    now = Round.first(config)
    with cancelled_by(lambda: True):  # Any solve now raises.
        assert len(now.results(now.field.tables, cast)) == 8
        with pytest.raises(CancelledError):
            [now.play(table, cast.seat) for table in now.field.tables]
