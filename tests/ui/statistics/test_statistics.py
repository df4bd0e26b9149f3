import pytest

from game.coach.progress.bands import Band, band
from game.play.tracker import Rate, Tally
from game.records.filters import Filter
from game.records.store import Report
from game.rules.stakes import Limit
from game.rules.tournament import Tournament
from game.ui.history.scene import HistoryScene
from game.ui.kit.canvas import Rect
from game.ui.shared.graph import ticks
from game.ui.shared.rate_words import MORE_RATES, RATES
from game.ui.shared.spelling import signed
from game.ui.statistics.figures import Figures, Reading, gather
from game.ui.statistics.overview import Overview
from game.ui.statistics.scene import StatisticsScene
from tests.records.formats.samples import CASH, TOURNAMENT
from tests.records.store.games import begin, play
from tests.ui.sessions import FOLDS_RAGS, WINS_WITH_ACES, study, written


def test_a_newcomer_is_told_what_to_do(drive):
    driver = study(drive, StatisticsScene, hands=())
    assert driver.shows("No hands yet")
    assert "Find a table" in driver.controls


def test_three_hands_give_a_result_but_no_win_rate_and_no_judgement(drive):
    driver = study(drive, StatisticsScene)
    assert driver.shows("−2.0 BB")
    assert driver.shows("Big blinds per 100 hands Too few hands")
    assert driver.shows("None so far")


def test_the_graph_is_read_with_the_pointer_or_the_arrows(drive):
    driver = study(drive, StatisticsScene)
    driver.click("Graph")
    assert driver.shows("After hand 2 Actual −3.0 BB Adjusted −3.0 BB")
    driver.press("right")
    assert driver.shows("After hand 3 Actual −2.0 BB")


def test_every_rate_is_explained_and_split_by_position(drive):
    driver = study(drive, StatisticsScene)
    driver.press("2")
    assert all(driver.shows(words.meaning) for words in RATES.values())
    assert driver.shows("67% 2 of 3 Too few to tell")
    driver.click("By position")
    assert driver.shows("SB Small blind")
    assert not driver.shows("Big blind")


def test_a_habit_is_named_once_the_sample_supports_it(drive):
    driver = study(drive, StatisticsScene, hands=[FOLDS_RAGS] * 40)
    assert driver.shows("VPIP is too low")
    driver.press("2")
    assert driver.shows("0% 0 of 40 Too low")


def test_a_rate_that_luck_could_explain_is_worth_watching(drive):
    tally = Tally(hands=200, preflop_chances=200, entered=50, raised=26)
    driver = study(drive, StatisticsScene)
    winnings = gather(driver.services.store, Filter()).winnings
    overview = Overview(Figures(Report(tally, {}), winnings, 6, Limit.NO, {}))
    overview.draw(driver.app.ui, Rect(40, 140, 1200, 550), print, print)
    assert driver.shows("PFR may be low 13%, where 15% to 26% is healthy")


@pytest.mark.parametrize(
    ("rate", "side", "certain"),
    [((9, 10), 0, False), ((25, 100), 0, False), ((33, 100), 1, False), ((5, 100), -1, True)],
)
def test_a_rate_is_outside_its_band_for_certain_only_with_its_whole_interval(rate, side, certain):
    reading = Reading(Rate(*rate), Band(0.2, 0.3))
    assert (reading.side, reading.certain) == (side, certain)


def test_ticks_are_round_and_within_the_span():
    assert ticks(-730, 110, 5) == [-600, -400, -200, 0]
    assert ticks(-1, 1, 8) == [-1, 0, 1]


def test_figures_are_signed_and_never_minus_zero():
    assert list(map(signed, (-0.04, 3.26, -99.96, 1234.4))) == ["0", "+3.3", "−100", "+1,234"]


def test_a_win_rate_comes_with_its_interval_once_there_are_hands_enough(drive):
    driver = study(drive, StatisticsScene, hands=[FOLDS_RAGS, WINS_WITH_ACES] * 50)
    assert driver.shows("+50.0 ± 9.8 95% interval: clearly winning")


@pytest.mark.parametrize(
    ("page", "figure", "numbers"),
    [
        ("1", "Result", "321"),
        ("2", "VPIP", "31"),
        ("2", "WTSD", "1"),
        ("3", "BTN hands", "2"),
        ("3", "SB C-bet", "1"),
        ("4", "Steal", "31"),
    ],
)
def test_a_click_on_a_figure_lists_its_hands(drive, page, figure, numbers):
    driver = study(drive, StatisticsScene)
    driver.press(page)
    driver.click(figure)
    driver.tick()
    assert isinstance(driver.scene, HistoryScene)
    assert [text[1:] for text in driver.texts if text.startswith("#")] == list(numbers)


def test_winnings_are_split_by_showdown_and_further_rates_explained(drive):
    driver = study(drive, StatisticsScene)
    driver.click("With and without showdown")
    assert driver.shows("With a showdown 0 BB 0 hands Without a showdown −2.0 BB 3 hands")
    driver.press("4")
    assert all(driver.shows(words.meaning) for words in MORE_RATES.values())


def test_cash_games_challenges_and_tournaments_are_never_added_up(drive):
    driver = study(drive, None)
    play(driver.services.store, begin(hands=2, challenge="code"), 2)
    played = play(driver.services.store, begin(stack=20, tournament=Tournament()), 99)
    driver.app.push(StatisticsScene(driver.app))
    driver.tick()
    counts = {}
    for kind in ("Cash games", "Challenges", "Tournaments"):
        driver.choose("Game", kind)
        counts[kind] = driver.scene.overview.figures.report.overall.hands
    assert (counts["Cash games"], counts["Challenges"]) == (3, 2)
    driver.press("5")
    driver.tick()
    assert driver.shows(f"Profit {played.payout(0) - 100:+}".replace("-", "−"))
    driver.click("Tournament 0")
    assert driver.scene.hands.count == counts["Tournaments"]


def test_play_money_is_never_added_to_real_money(drive, tmp_path):
    driver = study(drive, StatisticsScene, hands=())
    for_fun = CASH.replace("#501", "#505").replace("$", "").replace(" USD", "")
    driver.drop(written(tmp_path, for_fun + CASH + TOURNAMENT))
    driver.click("Close")
    driver.choose("Game", "Cash games")
    assert driver.shows("+$1,027.25 · 1 hand")
    driver.click("Play money")
    assert driver.shows("+1,027.25 chips · 1 hand")


def test_a_prize_with_no_buy_in_on_record_is_neither_play_money_nor_profit(drive, tmp_path):
    won = "Ann wins the tournament and receives $45.00 - congratulations!\n*** SUMMARY"
    paid = TOURNAMENT.replace("*** SUMMARY", won)
    free = paid.replace("#502: Tournament #77, $4.50+$4.50+$1 USD", "#9: Tournament #8, Freeroll")
    driver = study(drive, StatisticsScene, hands=())
    driver.drop(written(tmp_path, paid + free.replace("2024/03/09", "2024/03/11")))
    driver.click("Close")
    driver.press("5")
    driver.until(lambda: driver.shows("In the money 100% 2 of 2"))
    assert driver.shows("Profit +$37.25 Without 1 with no buy-in on record")
    driver.click("Play money")
    driver.until(lambda: driver.shows("No tournaments among these hands"))


def test_hands_picked_by_how_they_went_are_not_judged(drive):
    driver = study(drive, StatisticsScene, hands=[WINS_WITH_ACES] * 40)
    assert driver.shows("PFR is too high")
    driver.press("f")
    driver.choose("Role", "As the raiser")
    driver.click("Done")
    assert driver.shows("40 hands") and driver.shows("Not judged")


def test_a_position_is_judged_by_its_own_bands_and_tables_are_told_apart(drive):
    driver = study(drive, StatisticsScene, hands=[FOLDS_RAGS] * 40 + [WINS_WITH_ACES])
    driver.click("With and without showdown")
    driver.press("f")
    driver.choose("Position", "Button")
    driver.choose("Table", "3 to 6 players")
    driver.click("Done")
    low, high = band("vpip", 3, "BTN")
    assert driver.shows("40 hands") and driver.shows(f"where {low:.0%} to {high:.0%} is healthy")
    driver.press("f")
    driver.choose("Table", "Heads-up")
    driver.click("Done")
    assert driver.shows("No hands of this kind")
    driver.press("f")
    driver.click("Clear")
    driver.click("Done")
    assert driver.shows("41 hands") and driver.shows("Without a showdown")
