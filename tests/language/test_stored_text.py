"""What is stored or exported is the same in every language, and only messages change."""

import pytest

from game.language import ENGLISH, speaking
from game.records.filters import Filter
from game.records.formats.importing import import_files
from game.records.formats.writing import FORMATS, write_file
from game.records.stake_names import stake_name
from game.records.store import Store
from tests.language.made_up import lengthened, made_up
from tests.records.formats.samples import CASH, TOURNAMENT, phh, refusal

SUMMARY = "PokerStars Tournament #1, No Limit Hold'em\nBuy-In: $1\nYou finished in 2nd place.\n"


@pytest.mark.parametrize("format", FORMATS)
def test_hands_are_stored_and_exported_alike_in_every_language(format, tmp_path):
    folder = tmp_path / "hands"
    folder.mkdir()
    (folder / "hands.txt").write_text(f"{CASH}\n\n{TOURNAMENT}", "utf-8")
    (folder / "summary.txt").write_text(SUMMARY, "utf-8")

    def round_trip(language):
        with speaking(language):
            store, out = Store(tmp_path / language.code), tmp_path / "out"
            result = import_files(store.history, [folder, folder])
            records = list(store.history.records(Filter(real=True)))
            write_file(out, records, format)
            names = (
                [stake_name(record) for record in records],
                store.history.imports.past()[0].source,
            )
            store.close()
        assert (result.added, result.passed_over, result.unreadable) == (2, 2, [])
        return out.read_text("utf-8"), names

    assert round_trip(made_up()) == round_trip(ENGLISH)


def test_a_translated_refusal_gives_its_amount_in_the_files_unit():
    hand = phh("p3 cbr 15.50")
    assert refusal(hand).endswith("the minimum raise is to 20.00")
    with speaking(made_up()):
        assert lengthened("the minimum raise is to {amount}").format(amount="20.00") in refusal(
            hand
        )
