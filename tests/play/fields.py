"""Whole tournaments of many tables, and what must hold in every round and at the end."""

from dataclasses import replace
from random import Random

from game.play.background import Inline
from game.play.bot import Character, Decision
from game.play.config import many_tables, seat_players
from game.play.field.tables import Round
from game.play.sitting import Sitting
from game.play.standings import field_standings
from game.play.state import Game
from game.rules.actions import Action
from game.rules.stakes import Stakes
from game.rules.tournament import Pace, Tournament
from game.rules.view import view_of


class Gambler:
    """Cheap, and soon out."""

    portable = True

    def decide(self, view, rng):
        roll = rng.random()
        if roll < 0.12 and view.can_raise:
            return Decision(Action.raise_to(view.max_raise_to))
        return Decision(Action.call() if roll < 0.35 or not view.to_call else Action.fold())

    def observe(self, result):
        pass

    def close(self):
        pass


class Gamblers:
    version = 1

    def mood(self, bot, seat, name):
        return None

    def seat(self, character, hurried=False):
        return Gambler()


def field_config(entrants, size=9, name=None, seed=1, stakes=None, stack=300, buy_in=100):
    bots = [Character(f"Bot {number}") for number in range(entrants - bool(name))]
    seats = seat_players(name, bots, [stack] * entrants)
    return many_tables(stakes or Stakes(10, 20), Tournament(buy_in, Pace.TURBO), seats, size, seed)


def play_checked(config, cast):
    """Returns the standings."""
    now = Round.first(config)
    while True:
        check_seating(now.field)
        played = now.field.after(now.results(now.field.tables, cast), config.prizes)
        if played.players_left == 1:
            break
        now = Round.following(config, played, 0)
    rows, entrants = field_standings(config.entrants, played), config.entrants
    assert rows[0].chips == sum(seat.stack for seat in entrants)
    assert [row.place for row in rows] == list(range(1, len(entrants) + 1))
    assert sorted(row.name for row in rows) == sorted(seat.name for seat in entrants)
    prizes = [row.prize for row in rows]
    assert sum(prizes) == config.tournament.buy_in * len(entrants)
    assert prizes == sorted(prizes, reverse=True)
    return rows


def check_seating(field):
    seats = len(field.tables[0].players)
    seated = [[who for who in table.players if who is not None] for table in field.tables]
    everyone = sorted(who for table in seated for who in table)
    assert everyone == [who for who, chips in enumerate(field.chips) if chips]
    assert max(map(len, seated)) - min(map(len, seated)) <= 1
    assert len(everyone) > seats * (len(seated) - 1)
    for table in field.tables:
        assert table.dealt_in[table.positions.big_blind] is not None


def step(sitting):
    game = sitting.game
    if sitting.human_to_act:
        decision = Gambler().decide(view_of(game.hand, 0), Random(str(sitting.turn)))
        sitting.act(sitting.turn, decision.action)
    elif game.hand.finished and not game.awaits_tables:
        sitting.deal_next()
    else:
        sitting.poll()


def played(game, save=None):
    sitting = Sitting(game, Gamblers(), Inline(), save)
    while not (sitting.game.over or sitting.game.human_place):
        step(sitting)
    return sitting.game


def deep_run(entrants=20, size=6):
    """The person starts with most of the chips."""
    config = field_config(entrants, size, "You")
    person = replace(config.entrants[0], stack=100_000)
    return Game.begin(replace(config, entrants=(person, *config.entrants[1:])))
