"""A process that is killed loses no finished hand and no chip."""

from tests.records.store.kills import Witness


def test_a_killed_game_goes_on_from_where_it_was(home):
    witness, key = Witness(home), None
    for _ in range(3):
        key = witness.kill("tests.records.store.kills", [key] if key else [], 15, key).key
    assert witness.hands
