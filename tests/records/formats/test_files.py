"""Files as people really have them, and files that are damaged."""

import json
import re
from random import Random

import pytest

from game.errors import UsageError
from game.records.codec import read_record, write_record
from game.records.formats.phh import writer as phh_writer
from game.records.formats.reading import Loaded, read_hands
from game.records.formats.rooms.pokerstars import writer as stars_writer
from game.records.store.entries import entry
from tests.records.formats.samples import (
    CAP_RUN_TWICE,
    CASH,
    MISSED_BLINDS,
    TOURNAMENT,
    loaded,
    phh,
    phhs,
    read,
)

NAMES = {"players": ["Zoë", "£ord", "C"]}
FILES = {
    "phh": phh(**NAMES),
    "phhs": phhs(phh(**NAMES), phh("p3 f, p1 f")),
    "pokerstars": CAP_RUN_TWICE + "\n\n" + MISSED_BLINDS.replace("Flo", "Zoë"),
}
FORMS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 big-endian with no mark": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "doubled line ends": lambda text: text.replace("\n", "\r\r\n"),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "text above": lambda text: "Here's last night: what do you think?\n\n" + text,
    "in a code fence": lambda text: f"```toml\n{text}\n```\n",
    "indented": lambda text: re.sub(r"(?m)^", "  ", text),
    "trailing spaces": lambda text: text.replace("\n", " \n"),
    "no last line end": str.rstrip,
}
JUNK = [
    "",
    "0",
    "-1",
    "9" * 30,
    "1e99",
    "0.001",
    "inf",
    "null",
    "true",
    "[]",
    "{}",
    '"x"',
    "'",
    "\n",
]
JUNK += ["p1", "p9", "??", "As", ": ", "[", "\\ud800", "\x00", "２", "²", "1.5", "3", "[[1]]"]


def records(content):
    return [hand.record for hand in read(content)]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("kind", FILES)
def test_every_usual_form_gives_the_same_hands(kind, form):
    assert records(FORMS[form](FILES[kind])) == records(FILES[kind])


def test_files_joined_end_to_end():
    joined = "\ufeff" + CASH.rstrip() + "\ufeff" + TOURNAMENT
    assert records(joined) == records(CASH) + records(TOURNAMENT)


@pytest.mark.parametrize("content", [b"", b"Dear diary", bytes(range(256)), b"x" * 2_000_000])
def test_a_file_with_no_hands_cannot_be_read(content):
    with pytest.raises(UsageError, match="no hand"):
        read(content)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(UsageError, match=r"nowhere\.txt"):
        list(read_hands(tmp_path / "nowhere.txt"))


def test_a_hand_past_the_size_limit_costs_only_itself():
    huge, after = read(CASH + "x" * 1_000_000 + "\n" + CASH)
    assert "longer than the limit" in huge.cause
    assert (after.place, after.line) == (2, 33)


def damaged(text, rng):
    pieces = re.findall(r"\w+|\W", text)
    for _ in range(rng.choice([1, 1, 2, 4])):
        at = rng.randrange(len(pieces))
        pieces[at : at + rng.choice([0, 1, 1, 1, 9])] = [rng.choice(rng.choice([JUNK, pieces]))]
    return "".join(pieces)


def seeds():
    texts = [phh(antes=[1, 1, 1], **NAMES), CASH, TOURNAMENT, CAP_RUN_TWICE, MISSED_BLINDS]
    writers = (phh_writer.write_hand, stars_writer.write_hand)
    return texts + [write(loaded(text).record) for write in writers for text in texts[2:]]


def fuzz(rng, rounds):
    """Whatever loads must replay, store and export. Returns how many hands loaded."""
    survivors = 0
    for text in seeds():
        is_phh = text.startswith("variant")
        copies = [text, *(damaged(text, rng) for _ in range(rounds))]
        for hand in read(phhs(*copies) if is_phh else "\n".join(copies)):
            if isinstance(hand, Loaded):
                record = hand.record
                assert sum(record.final().stacks) == sum(record.setup.stacks)
                assert read_record(json.loads(json.dumps(write_record(record)))) == record
                entry(record, hand.hand, 0.0)
                phh_writer.write_hand(record), stars_writer.write_hand(record)
                survivors += 1
    return survivors


def test_damaged_hands_are_refused_or_sound():
    assert fuzz(Random(1), rounds=80) > 100
