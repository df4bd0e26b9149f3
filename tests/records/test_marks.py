"""What a hand records beside its play: the bots' version, and who really chose each action."""

from dataclasses import replace

import pytest

from game.coach.grades.review import decisions
from game.records.codec import CodecError, read_game, read_record, write_game, write_record
from game.records.formats.reading import read_hands
from game.records.formats.writing import FORMATS, write_file
from game.records.record import HandRecord
from game.rules.actions import Action
from tests.records.store.games import begin


def marked_game():
    game = begin(seats=2).against(2)
    while not game.hand.finished:
        game, _ = game.act(Action.call())
    mine = [index for index, acted in enumerate(game.hand.history) if acted.seat == 0]
    return replace(game, coached=frozenset(mine[:1]), absent=frozenset(mine[2:]), adding=70)


def test_marks_are_stored_with_a_game_and_its_hand():
    game = marked_game()
    record = read_record(write_record(HandRecord.of(game)))
    assert read_game(write_game(game)) == game
    assert (record.bot_version, record.absent, record.coached) == (2, game.absent, game.coached)


@pytest.mark.parametrize("format", FORMATS)
def test_marks_survive_export_and_import(tmp_path, format):
    record = HandRecord.of(marked_game())
    write_file(tmp_path / "hand.phhs", [record], format)
    assert [entry.record for entry in read_hands(tmp_path / "hand.phhs")] == [record]


def test_what_was_stored_without_a_version_was_played_against_the_first():
    game, record = write_game(marked_game()), write_record(HandRecord.of(marked_game()))
    del game["bot_versions"], record["bot_version"]
    assert (read_game(game).bot_versions, read_record(record).bot_version) == ((1,), 1)


def test_choices_made_for_a_player_who_left_are_not_their_decisions():
    record = HandRecord.of(marked_game())
    assert [view.street for view, _ in decisions(record, 0)] == ["preflop", "flop"]
    assert len(list(decisions(record, 1))) == 4


@pytest.mark.parametrize("wrong", [{"absent": ["1"]}, {"hero": "0"}, {"names": [1, 2]}])
def test_a_value_of_the_wrong_type_is_refused(wrong):
    with pytest.raises(CodecError):
        read_record(write_record(HandRecord.of(marked_game())) | wrong)
