from itertools import pairwise

from game.career import story
from game.career.rooms import ROOMS
from game.career.seasons import Season
from game.career.standing import Career
from tests.career.playing import CAST
from tests.career.rooms_played import after


def test_every_line_has_a_speaker_and_a_face_that_exist():
    names = {"", *(character.name for character in CAST.characters())}
    for _, lines in story.script().values():
        assert {line.speaker for line in lines} <= names
        assert {line.mood for line in lines} <= {"", "glad", "glum", "shocked", "cross"}


def test_a_long_career_meets_every_scene_once_and_in_order():
    career, told = Career(), []

    def play(event, **outcome):
        nonlocal career
        told.extend(episode.key for episode in story.before(event, told))
        career = after(career, event, **outcome)
        told.extend(episode.key for episode in story.due(career, told))

    told.extend(episode.key for episode in story.due(career, told))
    play(ROOMS[0].games[0], profit=-400)
    for room in ROOMS:
        for _ in range(3):
            play(room.games[0], hands=200, goals=room.goals)
        for event in room.events[1:]:
            for _ in range(5 if event.players > 80 else 3 if event.tournament else 0):
                play(event, place=event.players)
            play(event, place=1, goals=room.goals)
    assert len(told) == len(set(told))
    assert set(story.script()) - set(told) == {"season.first", "season.win", "season.loss-1"}
    for room, above in pairwise(ROOMS):
        assert told[told.index(f"{room.match.key}.win") + 1] == f"{above.key}.arrival"
    assert told[-1] == "final.win"


def test_a_friends_season_does_not_give_away_the_ending():
    assert story.of_season(Season(1), Career(), ()) == []
