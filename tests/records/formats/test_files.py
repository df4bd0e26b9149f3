"""Files as people really have them, and files that are damaged."""

import io
import json
import locale
import re
import runpy
import sys
from random import Random

import pytest

from game.errors import UsageError
from game.records.codec import read_record, write_record
from game.records.formats import decode
from game.records.formats.phh import writer as phh_writer
from game.records.formats.reading import Loaded, find_hands, read_hands
from game.records.formats.rooms.pokerstars import writer as stars_writer
from game.records.store.entries import entry
from tests.records.formats.damage import damaged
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


def records(content):
    return [hand.record for hand in read(content)]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("kind", FILES)
def test_every_usual_form_gives_the_same_hands(kind, form):
    assert records(FORMS[form](FILES[kind])) == records(FILES[kind])


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "cp1252") for name in ("José", "Søren", "Côté", "Ñandú", "Müller")),
        *((name, "utf-8") for name in ("Иван", "ÄÖÜ", "王", "é€")),
    ],
)
@pytest.mark.parametrize("plain_hands", [0, 90])
def test_names_come_right_however_far_into_the_file(name, encoding, plain_hands):
    content = (CASH * plain_hands + CASH.replace("Cy", name)).encode(encoding)
    *_, last = find_hands(io.BytesIO(content), "hands")
    assert f"Seat 5: {name} ($800 in chips)" in last.block.lines


@pytest.mark.parametrize("encoding", ["cp1251", "utf-8"])
def test_windows_reads_its_own_code_page(encoding, monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(locale, "getencoding", lambda: "cp1251")
    lines = runpy.run_path(decode.__file__)["numbered_lines"]
    text = CASH.replace("Cy", "Иван")
    assert "\n".join(line for _, line in lines(io.BytesIO(text.encode(encoding)))) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_half_a_character_at_the_end_does_not_change_the_encoding(encoding):
    text = CASH.replace("Cy", "Zoë")
    assert records((text + "€").encode(encoding)[:-1]) == records(text)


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


EUROS = CASH.replace("$", "€").replace("Cy", "Zoë") + "\n\n"


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("zeros", [3, 4_097, 200_000])
def test_the_zero_bytes_that_a_power_cut_leaves_cost_no_hand(encoding, zeros):
    for text in (EUROS * 2, FILES["phhs"]):
        assert records(text.encode(encoding) + bytes(zeros)) == records(text)


def test_a_room_may_write_on_after_a_power_cut():
    before, cut, after = read((EUROS + EUROS[:300]).encode() + bytes(999) + EUROS.encode())
    assert before.record == after.record and cut.unfinished


@pytest.mark.parametrize("first", ["utf-8", "cp1252", "utf-16"])
@pytest.mark.parametrize("second", ["utf-8-sig", "utf-16"])
def test_files_of_two_encodings_may_be_joined(first, second):
    assert records((EUROS + " ").encode(first) + EUROS.encode(second)) == records(EUROS * 2)


def test_a_change_of_encoding_that_nothing_marks_is_reported():
    *hands, rest = read((CASH * 3).encode("utf-16") + CASH.encode())
    assert [hand.record for hand in hands] == records(CASH * 3)
    assert "changes its encoding" in rest.cause


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_long_file_is_never_parted_inside_a_character(encoding):
    text = CASH.replace("Cy", "王" * 99) * 70
    found = find_hands(io.BytesIO(text.encode(encoding)), "hands")
    assert "\n".join(line for hand in found for line in hand.block.lines) == text
