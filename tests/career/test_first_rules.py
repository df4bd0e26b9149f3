"""release-1.1.jsonl holds games that release played, each with the career that it then showed."""

import json
from dataclasses import replace
from pathlib import Path

from game.career import story
from game.career.rooms import ROOMS
from game.career.standing import Career
from game.career.trophies import cabinet
from game.records.codec import read_game

LINES = (Path(__file__).parent / "release-1.1.jsonl").read_text("utf-8").splitlines()
STEPS = [json.loads(line) for line in LINES]
GAMES = [read_game(step["game"]) for step in STEPS]


def career_after(games):
    return Career(tuple(reversed(GAMES[:games])))


def test_every_room_goal_trophy_and_chip_stays_earned():
    for games, then in enumerate(STEPS, 1):
        career = career_after(games)
        assert career.reached.key == then["reached"]
        assert {room.key: career.goals_met(room) for room in ROOMS[:5]} == then["met"]
        bonuses = sum(room.bonus * career.goals_met(room) for room in ROOMS)
        assert career.bankroll == then["bankroll"] + bonuses
        trophies = cabinet(career, [g for g in career.games if g.config.tournament]).trophies
        assert [key for key, won in trophies.items() if won] == then["trophies"]
    assert career.finished


def test_a_title_match_that_was_open_stays_open():
    first = next(games for games, then in enumerate(STEPS, 1) if then["reached"] == "final")
    assert career_after(first).next_event(ROOMS[-1]) is ROOMS[-1].match


def test_a_goal_half_done_is_still_half_done():
    career = Career((replace(GAMES[0], feats=(("fold-weak", 2),)),))
    goal = ROOMS[0].goals[0]
    assert career.count(ROOMS[0], goal) == goal.times / 2


def test_the_story_begins_where_the_player_stands_and_the_rest_can_be_seen():
    career = career_after(2)
    assert [episode.key for episode in story.due(career, ())] == ["riverboat.arrival"]
    told = [episode.key for episode in story.told_in(ROOMS[0], career, ())]
    assert told == ["kitchen.arrival", "kitchen-match.open", "kitchen-match.win"]
    assert story.due(career_after(len(GAMES)), ()) == []
