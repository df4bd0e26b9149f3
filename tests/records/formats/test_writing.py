"""Writing each format, and reading them back."""

import json
import tomllib
from dataclasses import replace
from datetime import datetime, timedelta, timezone
from random import Random

import pytest
from pokerkit.notation import PokerStarsParser

from game.errors import UsageError
from game.play.bot import Character, Mood
from game.records.formats.reading import read_hands
from game.records.formats.writing import FORMATS, OHH, PHH, POKERSTARS, write_file
from game.rules.deck import shuffled
from game.rules.hand import Hand
from game.rules.house import HouseRules, Straddle
from game.rules.rake import Rake
from game.rules.seating import Positions
from game.rules.showdown import Terms
from game.rules.stakes import Limit, Stakes
from tests.records.formats import samples
from tests.records.formats.played import played_out, pokerkit_stacks, record_of, stacks_by_name
from tests.rules.positions import check_down, deal, play, table
from tests.rules.random_play import random_action, random_table

every_format = pytest.mark.parametrize("format", FORMATS)
pokerkits_formats = pytest.mark.parametrize("format", [PHH, POKERSTARS])
AWKWARD = (
    "",
    "folds",
    "a: calls 5",
    "two\nlines",
    "'''\"\\",
    "[2]",
    "王",
    "王",
    " x ",
    "PokerStars Hand #1:",
)
HOLES = "AsAd KsKd QsQd"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "hands.phhs"


def there_and_back(path, records, format):
    assert write_file(path, records, format) == len(records)
    return [entry.record for entry in read_hands(path)]


def without_attachment(path):
    return "".join(
        line for line in path.read_text("utf-8").splitlines(True) if "version" not in line
    )


def open_hands(path):
    return [json.loads(text)["ohh"] for text in path.read_text("utf-8").split("\n\n")[:-1]]


def same_in_pokerkit(path, hands, format):
    write_file(path, map(record_of, hands), format)
    return pokerkit_stacks(path, format) == [stacks_by_name(hand) for hand in hands]


@every_format
def test_random_hands_of_every_structure_lose_nothing(path, format):
    rng = Random(2)
    records = [record_of(played_out(random_table(rng), rng)) for _ in range(120)]
    assert there_and_back(path, records, format) == records


@every_format
def test_imported_hands_lose_nothing(path, format):
    texts = [samples.CASH, samples.TOURNAMENT, samples.CAP_RUN_TWICE, samples.MISSED_BLINDS]
    texts += [samples.phh(starting_stacks="[inf, 200.125, 300]", author="'A \"B\"'")]
    records = [samples.loaded(text).record for text in texts]
    assert there_and_back(path, records, format) == records


@every_format
@pytest.mark.parametrize("date", ["0001/01/01 0:00:00", "9999/12/31 23:59:59"])
def test_any_date_survives(path, format, date):
    record = samples.loaded(samples.CASH.replace("2024/03/09 8:05:11", date)).record
    assert record.played_at.year == int(date[:4])
    assert there_and_back(path, [record], format) == [record]


def test_a_time_is_written_with_its_zone_or_in_utc(path):
    evening = datetime(2025, 3, 4, 20, 15, tzinfo=timezone(timedelta(hours=-8)))
    ours = replace(record_of(play(deal([50, 50]), "f")), played_at=evening)
    records = [ours, samples.loaded(samples.CASH).record]
    write_file(path, records, PHH)
    hands = tomllib.loads(path.read_text("utf-8")).values()
    assert [(hand["day"], str(hand["time"]), hand["time_zone"]) for hand in hands] == [
        (5, "04:15:00", "UTC"),
        (9, "08:05:11", "Europe/Paris"),
    ]
    write_file(path, records, OHH)
    dates = [hand["start_date_utc"] for hand in open_hands(path)]
    assert dates == ["2025-03-05T04:15:00Z", "2024-03-09T07:05:11Z"]


def test_open_hand_history_holds_a_hand_by_itself(path):
    rng = Random(6)
    tables = [table([rng.randint(10, 300) for _ in range(rng.randint(2, 9))]) for _ in range(40)]
    hands = [played_out(setup, rng) for setup in tables]
    write_file(path, map(record_of, hands), OHH)
    bare = [json.dumps({"ohh": hand | {"_fifth_street": None}}) for hand in open_hands(path)]
    assert [samples.stacks(text) for text in bare] == [list(hand.stacks) for hand in hands]


def test_pokerstars_text_holds_an_imported_hand_by_itself(path):
    for text in (samples.CASH, samples.TOURNAMENT, samples.CAP_RUN_TWICE, samples.MISSED_BLINDS):
        write_file(path, [samples.loaded(text).record], POKERSTARS)
        assert samples.stacks(without_attachment(path)) == samples.stacks(text)


@pokerkits_formats
def test_a_tournament_with_a_dead_button_keeps_its_seats_bots_and_reasons(path, format):
    setup = replace(table([90, 0, 0, 70, 40]), positions=Positions(1, 2, 3), prizes=(65, 35))
    hand = played_out(setup, Random(3))
    cast = (None, *[Character("It's", 2, "Calls: a lot", sliders=(("bluff", 0.25),))] * 4)
    reasons = ("Bo: folds, so I collected 5",) * len(hand.actions)
    record = record_of(hand, tournament=True, characters=cast, reasons=reasons)
    assert there_and_back(path, [record], format) == [record]
    assert pokerkit_stacks(path, format) == [stacks_by_name(hand)]


@pokerkits_formats
def test_awkward_names_stay_names(path, format):
    hand = played_out(replace(table([300] * 10), names=AWKWARD), Random(4))
    assert there_and_back(path, [record_of(hand)], format) == [record_of(hand)]
    assert samples.stacks(without_attachment(path)) == list(hand.stacks)
    if format == POKERSTARS:
        assert list(pokerkit_stacks(path, format)[0].values()) == list(hand.stacks)


@every_format
def test_a_file_never_names_a_plug_in_to_run(path, format):
    mine = Character("Mine", plugin="/home/me/mine.py")
    write_file(path, [record_of(play(deal([50, 50]), "f"), characters=(None, mine))], format)
    text = path.read_text("utf-8")
    assert "mine.py" not in text
    record = samples.loaded(text.replace('"plugin":""', '"plugin":"other.py"')).record
    assert record.characters[1] == Character("Mine")


@every_format
@pytest.mark.parametrize(
    ("was", "now"),
    [
        ("[0.5,", "[-50,"),
        ("[0.5,", "[NaN,"),
        ("0.5,0,", "0.5,9,"),
        ("1.4]", "NaN]"),
        ("1.4]", "99]"),
    ],
)
def test_a_mood_is_kept_unless_it_is_out_of_range(path, format, was, now):
    rio = Character("Rio", mood=Mood(0.5, 0, (("folds", 1.4),)))
    record = record_of(play(deal([50, 50]), "f"), characters=(None, rio))
    assert there_and_back(path, [record], format) == [record]
    assert "damaged" in samples.refusal(path.read_text("utf-8").replace(was, now))


@pokerkits_formats
def test_the_hand_itself_counts_when_an_export_is_edited(path, format):
    hand = check_down(play(deal([100] * 3, holes=HOLES, board="2c5d9hJc3s"), "f 30"))
    write_file(path, [record_of(hand)], format)
    text = path.read_text("utf-8")
    assert "minimum raise" in samples.refusal(
        text.replace("cbr 30", "cbr 12").replace("to 30", "to 12")
    )
    edited = text.replace("db 3s", "db Kh").replace("[3s]", "[Kh]")
    edited = edited.replace('"p2 sm"', '"p2 sm KsKd"').replace("mucks hand", "shows [Ks Kd]")
    assert samples.stacks(edited) == [70, 130, 100]
    assert "newer release" in samples.refusal(text.replace('"version":1', '"version":2'))
    assert "damaged" in samples.refusal(text.replace('"hero":0', '"hero":9'))


@pokerkits_formats
def test_pokerkit_reads_no_limit_to_the_same_stacks(path, format):
    rng = Random(5)
    tables = [table([rng.randint(10, 300) for _ in range(rng.randint(2, 9))]) for _ in range(30)]
    assert same_in_pokerkit(path, [played_out(setup, rng) for setup in tables], format)


@pytest.mark.parametrize(
    ("stakes", "stacks", "actions"),
    [
        (Stakes(5, 10, Limit.POT), [200] * 3, "35 110 f"),
        (Stakes(5, 10, Limit.FIXED), [200] * 3, "20 30 40"),
        (Stakes(5, 10, Limit.FIXED, cap=None), [200] * 3, "20 30 40 50 60 70"),
        (Stakes(5, 10, Limit.FIXED, river_bet=40), [200] * 2, "c c c c c c 40"),
        (Stakes(5, 10, Limit.FIXED), [13, 200, 200], "c c c 3 10"),
        (Stakes(0, 0, ante=3, min_bet=10), [2, 200, 200], "10"),
        (Stakes(5, 10, ante=10, big_blind_ante=True), [200, 14, 200], "c f"),
        (Stakes(5, 10), [200, 4, 200], "c c"),
        (Stakes(5, 10), [200, 7, 200], "20 30"),
        (Stakes(5, 10), [8, 200, 200], "f c"),
        (Stakes(5, 10, dealer_posts_big_blind=True), [200] * 2, "30"),
        (Stakes(10, 10), [200] * 2, "30 f"),
    ],
)
def test_pokerkit_reads_phh_to_the_same_stacks_where_its_rules_differ(
    path, stakes, stacks, actions
):
    holes = " ".join(HOLES.split()[: len(stacks)])
    hand = check_down(play(deal(stacks, stakes, holes, "2c5d9hJc3s"), actions))
    assert same_in_pokerkit(path, [hand], PHH)


def test_pokerkit_never_sees_the_attachment_of_pokerstars_text(path):
    write_file(path, [record_of(play(deal([50, 50]), "f"))] * 2, POKERSTARS)
    seen = PokerStarsParser.HAND.findall(path.read_text("utf-8"))
    assert [("SUMMARY" in hand, "version" in hand) for hand in seen] == [(True, False)] * 2


def test_the_check_that_pokerkit_asks_for_is_supplied(path):
    write_file(path, [record_of(play(deal([8, 200, 200]), "f c"))])
    assert '"p1 cc", "p2 cc"' in path.read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "hands", "start"),
    [
        ("a.phh", 1, "variant"),
        ("a.phh", 2, "[1]"),
        ("a.phhs", 1, "[1]"),
        ("a.TXT", 1, "PokerStars"),
        ("a.ohh", 1, '{"ohh"'),
    ],
)
def test_the_suffix_chooses_the_form(tmp_path, name, hands, start):
    write_file(tmp_path / name, [record_of(play(deal([50, 50]), "f"))] * hands)
    assert (tmp_path / name).read_text("utf-8").startswith(start)


def test_a_failed_export_leaves_the_old_file_alone(path):
    def records():
        yield from [record_of(play(deal([50, 50]), "f"))] * 3
        raise OSError(28, "No space left on device")

    path.write_text("old")
    with pytest.raises(UsageError, match="No space left"):
        write_file(path, records())
    assert [(file, file.read_text()) for file in path.parent.iterdir()] == [(path, "old")]


@pytest.mark.parametrize("name", ["player.sqlite", "player.sqlite-wal", "backup.SQLITE"])
def test_saved_data_is_never_replaced_by_an_export(tmp_path, name):
    (tmp_path / name).write_text("a year of play")
    with pytest.raises(UsageError, match="saved data"):
        write_file(tmp_path / name, [])
    assert (tmp_path / name).read_text() == "a year of play"


def by_house_rules(rng):
    """Raked hands with straddles, bomb pots and second boards."""
    house = HouseRules(Straddle.ALWAYS, bomb_pot_every=2)
    for number in range(30):
        stacks = [rng.randint(10, 300) for _ in range(rng.randint(2, 6))]
        setup = house.applied(table(stacks, Stakes(5, 10, rake=Rake(0.05, 30))), number)
        everyone = frozenset(setup.order)
        hand = Hand.start(setup, shuffled(rng), Terms(twice=everyone, exposes=everyone)).hand
        while not hand.finished:
            hand = hand.apply(random_action(rng, hand.legal_actions())).hand
        yield hand


@every_format
def test_house_rules_and_a_tables_own_rake_lose_nothing(path, format):
    records = [record_of(hand) for hand in by_house_rules(Random(7))]
    assert any(record.terms.second_board for record in records)
    assert there_and_back(path, records, format) == records


def test_other_programs_can_tell_house_rules_and_rake_from_the_hand_itself(path):
    hands = list(by_house_rules(Random(8)))
    results = [list(hand.stacks) for hand in hands]
    write_file(path, map(record_of, hands), OHH)
    as_json = "".join(json.dumps({"ohh": h | {"_fifth_street": None}}) for h in open_hands(path))
    write_file(path, map(record_of, hands), POKERSTARS)
    for text in (as_json, without_attachment(path).replace("Fifth Street", "Larch")):
        read = samples.read(text)
        assert [(hand.finishing_stacks, hand.dispute) for hand in read] == [
            (s, "") for s in results
        ]
        assert [r.record.setup.bomb_pot for r in read if r.hand.history] == [
            hand.setup.bomb_pot for hand in hands if hand.history
        ]


def test_pokerkit_plays_a_bomb_pot_to_the_same_stacks(path):
    rng = Random(9)
    tables = [table([rng.randint(10, 300) for _ in range(rng.randint(2, 6))]) for _ in range(20)]
    assert same_in_pokerkit(path, [played_out(replace(t, bomb_pot=30), rng) for t in tables], PHH)


def test_currencies_are_iso_codes_and_a_tournament_has_every_required_field(path):
    texts = (samples.TOURNAMENT, samples.CASH.replace("$", "₮"))
    records = [record_of(play(deal([50, 50]), "f")), *(samples.loaded(t).record for t in texts)]
    write_file(path, records, OHH)
    assert [hand["currency"] for hand in open_hands(path)] == ["XPM", "USD", "USD"]
    assert open_hands(path)[1]["tournament_info"] == {
        "tournament_number": "77",
        "name": "Tournament 77",
        "start_date_utc": "2024-03-09T14:00:00Z",
        "currency": "USD",
        "buyin_amount": 4.5,
        "fee_amount": 1,
        "bounty_fee_amount": 4.5,
        "initial_stack": (3000 + 900 + 70) // 3,
        "type": "MTT",
        "flags": ["Bounty"],
        "speed": {"type": "Normal", "round_time": 0},
    }
    write_file(path, records[2:], PHH)
    assert tomllib.loads(path.read_text("utf-8"))["1"]["currency"] == "USD"
