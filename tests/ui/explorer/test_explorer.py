import pytest

from game.coach.exploring.holdings import Made
from game.coach.exploring.restarting import afresh
from game.odds.combos import CLASS_NAMES
from game.odds.ranges import MAX_LENGTH, parse_range
from game.records.playlist import Entry, Playlist
from game.rules.actions import FLOP
from game.rules.cards import spell
from game.strategy.sound import Given
from game.ui import routes
from game.ui.explorer.scene import ExplorerScene, open_blank, open_charts
from game.ui.kit import clipboard
from game.ui.replayer.scene import ReplayerScene
from tests.coach.exploring.test_answer import crowd, river
from tests.coach.exploring.test_locks import facing_a_bet
from tests.play.inline import Held
from tests.ui.monkey import Monkey, repeatable
from tests.ui.sessions import recorded, study

HOLES, BOARD = "AsKd 7d7c 8h3d", "QsJsTs2d4c"


@pytest.fixture
def explorer(drive):
    return study(drive, ExplorerScene, river(), hands=())


@pytest.fixture
def charts(drive):
    return study(drive, open_charts, hands=())


def explored(drive, actions, steps):
    playlist = Playlist([Entry(recorded(1, HOLES, BOARD, actions, 2)[0], position=steps)])
    driver = study(drive, ReplayerScene, playlist, hands=())
    driver.press("x")
    return driver


def cell(driver, grid, name):
    rect, (row, column) = driver.controls[grid].rect, divmod(CLASS_NAMES.index(name), 13)
    return rect.left + (column + 0.5) * rect.w / 13, rect.top + (row + 0.5) * rect.h / 13


def test_the_replayer_opens_the_decision_in_hand_and_the_line_can_be_restored(drive):
    driver = explored(drive, "f 30 f", 1)
    walk = driver.scene.walk
    assert driver.shows("SB to act")
    assert CLASS_NAMES[driver.scene.view.grid.chosen] == "AKo"
    driver.press("1")
    assert driver.shows("BB wins")
    driver.click("As played")
    assert walk.study.actions[1].amount == 30


def test_a_pot_of_three_is_solved(drive):
    driver = explored(drive, "c c c c c c c c c c c c", 9)
    driver.until(lambda: driver.shows("from equilibrium"))
    assert driver.shows("Pot 30")


def test_everyone_in_a_crowd_can_be_watched_and_edited(drive):
    driver = study(drive, ExplorerScene, crowd(), hands=())
    driver.click("Watch BB")
    assert driver.shows("BB’s range")
    driver.press("r")
    driver.choose("Right range", "BTN’s range")
    driver.fill("BTN text", "AhKh")
    driver.click("Solve with these ranges")
    driver.press("s")
    driver.fill("BTN stack", "12")
    driver.fill("River SB bets", "25")
    driver.fill("Rake, in percent", "40")
    driver.press("return")
    assert driver.shows("from 0 to 25 percent")
    driver.fill("Rake, in percent", "5")
    driver.press("return")
    found = driver.scene.walk.answer
    assert (found.view.round.stacks, found.moves[1].amount) == ((300, 80, 120), 25)
    assert found.sides[2].equity == pytest.approx(5 / 6)
    assert driver.shows("5.0% rake")


def test_a_decision_is_locked_by_slider_or_brush_and_shows_the_gain(drive):
    spot = facing_a_bet()
    driver = study(drive, ExplorerScene, spot, spot.last, hands=())
    driver.press("l")
    driver.click("Share of the range")
    driver.press("end")
    assert driver.shows("100% of the range, from 50%")
    driver.click("Lock and solve")
    assert driver.shows("SB +5.0")
    driver.press("l", "2")
    driver.click(cell(driver, "Grid", "99"))
    driver.click("Lock and solve")
    assert driver.shows("SB +1.6")
    driver.choose("What if", "Unlock this decision")
    assert not driver.shows("SB +")
    driver.choose("What if", "Seat a character as BB…")
    driver.press("down", "return")
    assert driver.shows("SB +") and driver.shows(driver.services.cast.characters()[0].name)


def test_a_report_over_flops_can_be_stopped_and_opens_a_flop(drive):
    held, spot = Held(), river(stack=50)
    start = spot.turns[spot.first]
    ranges = {0: parse_range("AA,KK"), 1: parse_range("QQ,AKs")}
    spot = afresh(spot, start, Given(FLOP, ranges), 100, {})
    driver = study(drive, ExplorerScene, spot, hands=(), background=held)
    held.run()
    driver.tick()
    driver.press("o")
    report = driver.scene.report
    for _ in range(2):
        held.run()
        driver.tick()
    driver.click("Stop")
    held.run()
    driver.tick()
    assert driver.shows("Solved: 2 of 25")
    first, second = report.found.values()
    mean = (first.weight * first.value + second.weight * second.value) / (
        first.weight + second.weight
    )
    assert report.summary(None).value == pytest.approx(mean)
    rect = driver.controls["Flops"].rect
    driver.click((rect.centerx, rect.top + 10))
    held.run()
    driver.tick()
    found = driver.scene.walk.answer
    assert report.found[found.view.board].value == found.actor.value


def test_a_blank_spot_is_a_button_raise_on_some_flop(drive):
    driver = study(drive, open_blank, hands=())
    assert driver.shows("BB to act")
    assert driver.shows("later cards and hands in groups")


def test_the_mouse_and_the_keyboard_point_at_a_hand(explorer):
    explorer.hover(cell(explorer, "Grid", "AKo"))
    assert explorer.shows("AKo 1 of 12 combos · equity 100%")
    explorer.press("g")
    assert explorer.shows("99 1 of 6 combos")
    explorer.press("down")
    assert explorer.shows("98o Hardly ever here")


@pytest.mark.parametrize("under", ["Suited connectors", "Grid"])
def test_the_mouse_picks_nothing_out_until_it_moves(charts, under):
    def grid():
        return [charts.app.ui.surface.get_at(charts.pixel(at)) for at in places]

    places = [cell(charts, "Grid", name) for name in CLASS_NAMES]
    plain, (x, y) = grid(), charts.controls[under].rect.center
    charts.hover(under)
    charts.app.go(routes.Charts())
    charts.tick(times=3)
    assert grid() == plain
    assert charts.shows("AA 6 of 6 combos")
    charts.hover((x + 4, y))
    assert grid() != plain or charts.shows("88 6 of 6 combos")


def test_a_kind_of_hand_can_be_picked_out(explorer):
    explorer.click("Straight")
    assert explorer.scene.view.lens.holding is Made.STRAIGHT
    explorer.press("v", "v", "v")
    assert explorer.shows("Two pair")


def test_the_charts_walk_to_a_flop_whose_cards_are_checked(charts):
    charts.click("Skip to BTN")
    charts.press("3", "1", "2")
    for typed, message in (
        ("KhKh2c", "Kh is there twice"),
        ("Kh", "three cards"),
        ("Xx", "not a card"),
    ):
        charts.fill("Cards", typed)
        charts.press("return")
        assert charts.shows(message)
    charts.fill("Cards", "Kh7h")
    charts.click("2c")
    assert spell(charts.scene.walk.answer.view.board) == "Kh7h2c"


def test_the_charts_keep_the_seat_and_are_remembered(charts):
    charts.click("Skip to CO")
    charts.choose("Seats", "9 seats")
    charts.choose("Depth", "20 BB")
    assert charts.shows("CO to act")
    assert open_charts(charts.app).walk.study.table.stacks == (20,) * 9


def test_stacks_and_prizes_are_checked_and_used(charts):
    charts.click("Push or fold")
    charts.press("s")
    charts.fill("UTG", "0")
    charts.press("return")
    assert charts.shows("UTG’s stack must be")
    charts.fill("UTG", "4.5")
    charts.fill("Prizes", "20 30")
    charts.press("return")
    assert charts.shows("more than the one before")
    charts.fill("Prizes", "50, 30, 20")
    charts.press("return")
    assert charts.shows("All in 4.5")
    assert charts.shows("Independent Chip Model")


def test_sizes_and_the_pot_can_be_changed(explorer):
    explorer.press("s")
    explorer.fill("River SB bets", "50 0")
    explorer.press("return")
    assert explorer.shows("Give up to 4 sizes")
    explorer.fill("River SB bets", "50%, 125")
    explorer.fill("Pot", "8")
    explorer.press("return")
    assert [move.amount for move in explorer.scene.walk.answer.moves] == [0, 40, 100]


def test_new_sizes_take_the_line_back_to_the_streets_first_bet(explorer):
    explorer.press("1", "2", "s")
    explorer.fill("River BB bets", "60")
    explorer.press("return")
    assert explorer.shows("BB to act")
    assert explorer.shows("60% pot")


def test_a_bet_of_any_legal_size_joins_the_line(explorer):
    explorer.press("0")
    explorer.fill("Total for the street", "31")
    explorer.press("return")
    assert explorer.shows("from 1 BB to 30 BB")
    explorer.fill("Total for the street", "2.1")
    explorer.press("return")
    assert explorer.shows("2.1 BB to call")
    explorer.press("0")
    explorer.fill("Total for the street", "50%")
    explorer.press("return")
    assert explorer.shows("Raise 9.2")


def test_the_keys_are_listed_even_where_there_is_no_answer(drive):
    driver = explored(drive, "c c c c c c c c c c c c", 9)
    driver.press("f1")
    assert driver.shows("Save this study")


def test_one_escape_closes_a_dialog_whose_field_has_the_focus(explorer):
    explorer.press("0", "escape")
    assert isinstance(explorer.scene, ExplorerScene)
    explorer.press("r")
    ranges = explorer.scene
    explorer.click(next(name for name, each in explorer.controls.items() if each.typing))
    explorer.press("escape")
    assert explorer.scene is ranges


def test_painted_and_pasted_ranges_are_solved_and_copied(explorer):
    explorer.press("r")
    explorer.click("SB Clear")
    explorer.click("50%")
    explorer.drag(cell(explorer, "SB grid", "A5s"), cell(explorer, "SB grid", "A2s"))
    explorer.click(cell(explorer, "SB grid", "A4s"))
    clipboard.copy("KK,[25.0]99[/25.0]")
    explorer.click("BB Paste")
    explorer.click("Solve with these ranges")
    assert explorer.scene.walk.answer.rival.weights.sum() == 7.5
    explorer.press("ctrl+c", "return", "return")
    assert parse_range(clipboard.paste()).sum() == 5.5  # The board holds the two of diamonds.


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("AXs", "'AXs' is not a hand"),
        ("AA:0", "range is empty"),
        ("QsJs", "The board holds a card of every hand"),
        ("AA," * MAX_LENGTH, "50,000 characters"),
    ],
    ids=["wrong", "empty", "blocked", "huge"],
)
def test_a_range_that_will_not_do_is_named_in_place(explorer, text, message):
    explorer.press("r")
    clipboard.copy(text)
    explorer.click("SB Paste")
    assert explorer.shows(message)
    assert "Solve with these ranges" not in explorer.controls


def test_a_stroke_the_slider_and_clearing_are_undone_one_at_a_time(explorer):
    explorer.press("r")
    pane, counts = explorer.scene.panes[0], []
    for edit in (
        lambda: explorer.drag(cell(explorer, "SB grid", "A5s"), cell(explorer, "SB grid", "A2s")),
        lambda: explorer.drag("SB best hands", "SB Reset"),
        lambda: explorer.click("SB Clear"),
    ):
        counts.append(pane.weights.sum())
        edit()
    assert len(set(counts)) == 3
    for count in reversed(counts):
        explorer.press("ctrl+z")
        assert pane.weights.sum() == count
    assert not pane.edited


def test_no_explanation_covers_the_grid(charts):
    charts.services.change_settings(explain=True)
    charts.hover(cell(charts, "Grid", "KQo"))
    charts.tick(0.25, times=8)
    assert not charts.app.word_help.words


def test_a_deeper_solve_that_is_stopped_too_soon_says_so(drive):
    held = Held()
    driver = study(
        drive, ExplorerScene, river("AA-22,AK", "QQ-55,KQ,JT"), hands=(), background=held
    )
    held.run()
    driver.tick()
    driver.scene.walk.deepen()
    driver.app.ui.stale = True
    driver.tick()
    driver.press("d")
    assert driver.shows("had not yet beaten this answer")


def test_leaving_edited_ranges_asks_first(explorer):
    explorer.press("r")
    explorer.click(cell(explorer, "SB grid", "AA"))
    explorer.press("escape")
    assert explorer.shows("will not be kept")
    explorer.press("return")
    assert explorer.scene.walk.answer.actor.weights.sum() == 9


def test_equity_before_the_flop(charts):
    charts.press("r")
    charts.fill("BB text", "AA")
    charts.fill("UTG text", "KK")
    assert charts.shows("81.9%")
    charts.fill("BB text", "KhKs")
    charts.fill("UTG text", "KhKd")
    assert charts.shows("cannot all be dealt")


def test_random_use(explorer):
    monkey = Monkey(explorer, seed=3, painted=0)
    with repeatable(3):
        for key in "rs0c":
            explorer.app.home()
            explorer.app.push(ExplorerScene(explorer.app, river()))
            explorer.tick()
            explorer.press(key)
            for _ in range(15):
                monkey.step()
    assert len(monkey.visits) >= 5
