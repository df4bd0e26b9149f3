"""What holds for every room: the same hand, its owner, and what is left when a file is cut."""

import io
import json
import re
from datetime import datetime
from random import Random

import pytest

from game.errors import UsageError
from game.records.codec import read_record, write_record
from game.records.formats.ohh import writer as ohh_writer
from game.records.formats.phh import writer as phh_writer
from game.records.formats.reading import Loaded, Refused, find_hands, load
from game.records.formats.rooms.pokerstars import writer as stars_writer
from game.records.store.entries import entry
from game.rules.cards import parse_cards
from tests.records.formats.damage import damaged
from tests.records.formats.room_samples import OHH, POKERSTARS, ROOMS, STACKS, TEXT_ROOMS
from tests.records.formats.samples import loaded, phh, read, refusal

every_room = pytest.mark.parametrize("room", ROOMS)
WRITERS = (phh_writer.write_hand, stars_writer.write_hand, ohh_writer.write_hand)
SUMMARY = """\
PokerStars Tournament #77, No Limit Hold'em
Buy-In: $4.50/$0.50 USD
Total Prize Pool: $27.00 USD
You finished in 3rd place.
"""


def found_in(content):
    try:
        return load(list(find_hands(io.BytesIO(content), "hands")))
    except UsageError:
        return []


@every_room
def test_every_room_tells_the_same_hand(room):
    hand, usual = loaded(ROOMS[room]), loaded(POKERSTARS)
    record = hand.record
    rake = 0 if room == "PokerNow" else 300
    assert (hand.finishing_stacks, hand.dispute) == ([9700, 0, 14300 - rake], "")
    assert (record.actions, hand.hand.board) == (usual.record.actions, usual.hand.board)
    assert hand.hand.holes[1:] == (parse_cards("KsKd"), parse_cards("AsAd"))
    assert (record.room, record.hero, record.tournament) == (room.partition(",")[0], 2, False)
    assert (record.setup.stakes, record.setup.posts) == (usual.record.setup.stakes, None)
    assert record.played_at.replace(microsecond=0) == datetime(2025, 3, 4, 20, 15, 9)
    assert "70001" in record.number


@every_room
def test_made_up_names_are_anonymous_and_the_owner_is_not(room):
    record = loaded(ROOMS[room]).record
    hidden = room in ("GGPoker", "Ignition", "partypoker, exported")
    assert (record.anonymous, record.setup.names[2]) == (
        ({0, 1}, "Hero") if hidden else (set(), "Cy")
    )


@every_room
def test_another_game_is_named(room):
    text = re.sub(r"(?i)(Texas )?Hold'?em|NLH", "Omaha", ROOMS[room])
    assert re.search("the game is .*Omaha", refusal(text))


@every_room
def test_winnings_that_go_to_the_loser_are_announced(room):
    text = ROOMS[room].replace("3s", "Kc").replace("S3", "CK").replace("3♠", "K♣")
    [hand] = read(text + "\n\n")
    assert "the file pays" in hand.dispute


@every_room
def test_an_export_in_any_format_loses_nothing(room):
    record = loaded(ROOMS[room]).record
    assert [loaded(write(record)).record for write in WRITERS] == [record] * len(WRITERS)


@pytest.mark.parametrize("joint", ["\n\n", "", "\n\n\n*********** # 2 **************\n"])
def test_one_file_may_mix_rooms(joint):
    hands = read(joint.join(TEXT_ROOMS.values()))
    assert [hand.finishing_stacks for hand in hands] == [STACKS] * len(TEXT_ROOMS)


@pytest.mark.parametrize("room", TEXT_ROOMS)
@pytest.mark.parametrize("joint", ["\n\n", ""])
def test_a_hand_with_an_unknown_header_is_reported_and_keeps_its_cards(room, joint):
    stranger = "Partie 9 chez nous\n" + POKERSTARS.partition("\n")[2]
    stranger = stranger.replace("folded before Flop", "mucked [Qh Qd]")
    first, second, third = read(joint.join([ROOMS[room], stranger, ROOMS[room]]))
    assert first.record == third.record == loaded(ROOMS[room]).record
    assert "not a hand of any room" in second.cause


@pytest.mark.parametrize("text", [ROOMS["iPoker"], ROOMS["PokerNow"], OHH, phh()], ids=range(4))
@pytest.mark.parametrize("order", [1, -1])
def test_no_format_passes_over_a_hand_that_is_not_its_own(text, order):
    stranger = "Partie 9 chez nous\n" + POKERSTARS.partition("\n")[2]
    assert any(isinstance(part, Refused) for part in read("\n".join([stranger, text][::order])))


def test_what_is_no_hand_is_named():
    other_room = "Elm Poker Game #12345: Table Oak - $1/$2\n" + POKERSTARS.partition("\n")[2]
    before, _, summary = read("\n\n".join([other_room, POKERSTARS, SUMMARY]))
    assert "from Elm Poker" in before.cause
    assert "tournament summary" in summary.cause
    with pytest.raises(UsageError, match="tournament summary"):
        read(SUMMARY)


def test_a_remark_or_a_signature_is_no_fault():
    assert loaded(f"Should I fold [As Ad] here?\n\n{POKERSTARS}\nSent from my phone\n")


def assert_true_view(part, whole):
    mine, theirs = part.record, whole.record
    assert part.finishing_stacks == whole.finishing_stacks
    for fact in ("setup", "actions", "fees", "rake", "room", "number", "played_at", "real"):
        assert getattr(mine, fact) == getattr(theirs, fact)
    assert mine.hero in (None, theirs.hero)
    assert all(
        card == full for card, full in zip(mine.deck, theirs.deck, strict=True) if card.known
    )


def cuts(content):
    """Each of the last bytes, where a hand could pass for whole, and a sample of the rest."""
    ends = [*range(0, len(content) - 260, 41), *range(len(content) - 260, len(content))]
    return (hand for end in ends for hand in found_in(content[:end]))


@every_room
def test_a_hand_cut_anywhere_is_reported_or_true(room):
    whole = loaded(ROOMS[room])
    parts = list(cuts(ROOMS[room].encode()))
    assert any(isinstance(part, Refused) and part.unfinished for part in parts)
    for part in parts:
        if isinstance(part, Loaded) and not part.dispute:
            assert_true_view(part, whole)


@pytest.mark.parametrize("write", WRITERS)
def test_a_cut_export_never_passes_for_another_hand(write):
    whole = loaded(ROOMS["Winamax"])
    content = write(whole.record).encode()
    parts = [part for end in range(0, len(content), 7) for part in found_in(content[:end])]
    assert parts
    assert all(part.record == whole.record for part in parts if isinstance(part, Loaded))


def fuzz(text, rng, rounds):
    """Whatever loads must replay, store and export. Returns how many hands loaded."""
    survivors = 0
    for _ in range(rounds):
        for hand in found_in(damaged(text, rng).encode(errors="replace")):
            if isinstance(hand, Loaded):
                record = hand.record
                assert sum(record.final().stacks) == sum(record.setup.stacks)
                assert read_record(json.loads(json.dumps(write_record(record)))) == record
                entry(record, hand.hand, 0.0)
                rng.choice(WRITERS)(record)
                survivors += 1
    return survivors


@every_room
def test_damaged_hands_are_refused_or_sound(room):
    assert fuzz(ROOMS[room], Random(1), rounds=40)
