"""Importing into the store, in one process and in several."""

from game.records.formats import importing
from game.records.formats.importing import Imported, import_files
from game.records.store import Store
from tests.records.formats.samples import CASH, phh, phhs


def test_a_large_import_keeps_its_order_and_reports_progress(tmp_path, monkeypatch):
    monkeypatch.setattr(importing, "_BYTES_A_WORKER", 60_000)
    path = tmp_path / "many.phhs"
    path.write_text(phhs(*(phh("p3 f, p1 f" if n % 400 else "p1 f", hand=n) for n in range(801))))
    shares, skips = [], []
    with Store() as store:
        result = import_files(
            store.history, [path], None, shares.append, lambda _, r: skips.append(r)
        )
        numbers = [int(record.number) for record in store.history.records()]
    assert result == Imported(added=798, skipped=3)
    assert numbers == [n for n in range(801) if n % 400]
    assert [refused.place for refused in skips] == [1, 401, 801]
    assert shares == sorted(shares)
    assert shares[0] < shares[-1] == 1


def test_a_hand_whose_winnings_break_the_rules_is_skipped(tmp_path):
    path = tmp_path / "hands.txt"
    path.write_text(CASH.replace("Ann collected", "Bo collected"))
    with Store() as store:
        assert import_files(store.history, [path]) == Imported(skipped=1)
