from dataclasses import replace

import pytest

from game.career.seasons import PLAYER, POINTS, Season, seasons_played
from game.career.standing import Career
from game.career.trophies import cabinet
from game.play.state import Game
from game.records.challenge import new_challenge
from game.records.codes import CodeError, write_code
from game.rules.stakes import Stakes
from tests.career.playing import CAST, always_all_in, play_game
from tests.play.fields import Gamblers


class Reckless(Gamblers):
    def gambling(self, character):
        return 0.5


def played(event, choose=always_all_in):
    config = event.config("You", CAST, 0)
    config = replace(config, hands=2) if config.hands else config
    return play_game(config, choose, lambda game: False, cast=Reckless())


def test_a_code_in_a_message_gives_a_friend_the_same_calendar_and_cards():
    season = Season(3)
    friends = Season.from_code(f"I scored 91 in this season: {season.code.lower()}. Beat that!")
    assert friends.calendar == season.calendar != Season(4).calendar
    for event in season.calendar:
        own, other = (Game.begin(event.config(name, CAST, 0)) for name in ("You", "Kim"))
        assert own.hand.holes == other.hand.holes
        assert own.config.names[1:] == other.config.names[1:]


def test_the_draw_of_a_code_never_changes():
    season = Season.from_code("N1HGG-GGGGM-DV4AG")
    formats = " ".join(event.key.split("/")[2] for event in season.calendar)
    assert season.rivals == ("Vera", "Ines", "Sol", "Rio", "Gus", "Marge", "Priya", "Poppy")
    assert formats == "straddles fixed-limit short open deep classic bombs finale"


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (Season(3).code[:-1], "mistake"),
        (new_challenge(CAST, CAST.characters()[:1], 5, Stakes(1, 2), 100), "not a season"),
        (write_code("N", [2, 1 << 32]), "newer"),
        (write_code("N", [1]), "newer"),
    ],
    ids=["cut short", "a challenge", "later rules", "no seed"],
)
def test_a_code_that_is_no_season_says_why(text, why):
    with pytest.raises(CodeError, match=why):
        Season.from_code(text)


def test_a_whole_season_shares_out_every_point_and_costs_nothing():
    season, career = Season(77), Career()
    while event := season.next_event(career):
        before, career = career.bankroll, career.including(played(event))
        assert career.bankroll >= before
    *regular, last = season.results(career)
    assert all(sorted(points.values(), reverse=True) == list(POINTS) for points in regular)
    assert (len(regular), sum(last.values())) == (7, 2 * sum(POINTS))
    table = season.table(career)
    assert sum(row.points for row in table) == 9 * sum(POINTS)
    assert sum(row.wins for row in table) == 8
    assert seasons_played(career) == [season]
    assert cabinet(career, []).trophies["season"] == (table[0].member == PLAYER)


def test_giving_up_an_event_takes_the_last_points_even_when_ahead():
    for season in (Season(77), Season(3)):
        game = Game.begin(season.calendar[0].config("You", CAST, 0))
        ahead = replace(game, closed=True, bought=(0, *game.bought[1:]))
        assert season.results(Career((ahead,)))[0][PLAYER] == POINTS[-1]
