from dataclasses import replace

import pytest

from bots.cast import Roster
from game.play.state import Game
from game.records.challenge import new_challenge, read_challenge
from game.records.results import result_of, write_result
from game.records.store import Store
from game.rules.actions import Action
from game.rules.stakes import Stakes
from game.ui import routes
from game.ui.challenge.menu import ChallengesScene
from game.ui.kit import clipboard

CAST = Roster()


def make_code(cast=CAST):
    return new_challenge(cast, cast.characters()[:1], 2, Stakes(5, 10), 1000)


def play(store, code, name, *, wins, cast=CAST):
    """Both hands, each given up by the bot or by the player. Returns the result code."""
    game = Game.begin(read_challenge(code, cast, name)).against(cast.version)
    while not game.over:
        if game.hand.finished:
            game, _ = game.next_hand()
        folds = (game.hand.actor == 0) != wins
        game, _ = game.act(Action.fold() if folds else Action.raise_to(30))
        store.save(game)
    return write_result(result_of(store, game))


@pytest.fixture
def driver(drive):
    return drive(ChallengesScene)


@pytest.fixture
def friend(tmp_path):
    with Store(tmp_path / "friend") as store:
        yield store


def paste(driver, text):
    clipboard.copy(text)
    driver.click("Paste")


def test_a_code_deals_the_same_cards_on_another_computer(driver, drive, tmp_path):
    driver.click("10")
    driver.click("Make a code")
    driver.click("Copy code")
    code = clipboard.paste()
    driver.click("Deal me in")
    other = drive(ChallengesScene, store=Store(tmp_path / "other"))
    other.fill("Code", code.lower())
    other.press("return")
    other.click("Deal me in")
    mine, theirs = (each.services.store.open_games()[0].game for each in (driver, other))
    assert mine.config.hands == 10
    assert (mine.hand.holes, mine.config.seats) == (theirs.hand.holes, theirs.config.seats)


def test_results_are_compared_hand_by_hand_and_kept(driver, friend):
    code = make_code()
    mine = play(driver.services.store, code, "You", wins=True)
    paste(driver, play(friend, code, "Zoë", wins=False))
    assert driver.shows("You win by 30")
    driver.click("Copy result")
    assert clipboard.paste() == mine
    driver.click("Back")
    driver.click("Challenges 0")
    assert driver.shows("You win by 30")
    driver.click("Hand 1")
    assert type(driver.scene).__name__ == "ReplayerScene"


def test_a_friend_with_no_name_is_not_called_you(driver, friend):
    code = make_code()
    play(driver.services.store, code, "You", wins=False)
    paste(driver, play(friend, code, "You", wins=True))
    assert driver.shows("Your friend wins by 30")


def test_a_result_is_an_invitation_that_gives_no_hand_away(driver, friend):
    paste(driver, play(friend, make_code(), "Zoë", wins=True))
    assert driver.shows("Zoë made +15")
    assert "Deal me in" in driver.controls
    assert "Hand 0" not in driver.controls


def test_leaving_early_gives_no_second_attempt(driver):
    code = make_code()
    driver.services.store.save(replace(Game.begin(read_challenge(code, CAST, "You")), closed=True))
    paste(driver, code.lower())
    assert "Deal me in" not in driver.controls
    assert "Copy result" in driver.controls


def test_the_result_of_another_challenge_is_refused(driver, friend):
    paste(driver, make_code())
    paste(driver, play(friend, make_code(), "Zoë", wins=True))
    assert driver.shows("another challenge")


class NewerCast(Roster):
    version = Roster.version + 1


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (make_code()[:-1], "has a mistake"),
        (make_code(NewerCast()), "newer release"),
        ("C" * 50_000, "too long"),
        ("", "paste a code first"),
    ],
    ids=["mistyped", "newer", "endless", "empty"],
)
def test_a_bad_code_is_explained(driver, text, words):
    paste(driver, text)
    assert driver.shows(words)


def test_a_code_is_taken_from_a_message(driver):
    paste(driver, f"beat me! {make_code().lower()}\nif you can")
    assert "Deal me in" in driver.controls


def test_ones_own_result_is_refused_but_a_true_tie_is_a_dead_heat(driver, friend):
    code = make_code()
    mine = play(driver.services.store, code, "You", wins=True)
    paste(driver, mine)
    assert driver.shows("your own result")
    paste(driver, code)
    driver.fill("Name", "Ann")
    driver.click("Copy result")
    for own in (clipboard.paste(), mine):
        paste(driver, own)
        assert driver.shows("your own result") and not driver.shows("dead heat")
    paste(driver, play(friend, code, "Zoë", wins=True))
    assert driver.shows("A dead heat")
    assert not driver.shows("equal terms")


def test_the_coach_stays_out_of_a_challenge(driver):
    driver.services.change_settings(coach=True, speed="instant")
    paste(driver, make_code())
    driver.click("Deal me in")
    driver.until(lambda: "Call" in driver.controls)
    driver.press("h")
    assert not {"Coach", "Add chips"} & set(driver.controls)
    assert driver.shows("The coach stays out of a challenge")
    assert driver.services.settings.coach and not driver.scene.director.game.coached


def test_a_challenge_outlives_its_bots_and_says_that_the_terms_are_not_equal(driver, drive, friend):
    code = make_code()
    paste(driver, play(friend, code, "Zoë", wins=False))
    later = drive(ChallengesScene, cast=NewerCast())
    assert later.shows("With Zoë Not played Bots have changed")
    later.click("Challenges 0")
    assert later.shows("not on equal terms") and later.shows("Zoë made −15")
    later.click("Back")
    play(later.services.store, code, "You", wins=True, cast=NewerCast())
    later.click("Challenges 0")
    assert later.shows("You win by 30") and later.shows("Not on equal terms")


@pytest.mark.parametrize(
    ("challenge", "words"), [(True, "not on equal terms"), (False, "your cards are kept")]
)
def test_resuming_against_changed_bots_says_so_once(drive, challenge, words):
    driver = drive(ChallengesScene, cast=NewerCast())
    config = read_challenge(make_code(), CAST, "You")
    game = Game.begin(config if challenge else replace(config, challenge="", hands=None))
    driver.services.store.save(game.against(CAST.version))
    for answer in ("Not now", "Play on", None):
        driver.app.go(routes.Resume(game.key))
        driver.tick()
        assert driver.shows(words) == bool(answer)
        if answer:
            driver.click(answer)
        driver.tick(times=3)
        assert (type(driver.scene).__name__ == "TableScene") == (answer != "Not now")
        driver.app.home()
    (saved,) = driver.services.store.open_games()
    assert saved.game.bot_versions == (CAST.version, NewerCast.version)


def test_a_challenge_can_have_house_rules(driver):
    driver.click("House rules")
    driver.click("Run it twice")
    driver.click("Done")
    driver.click("Make a code")
    assert driver.shows("20 hands · Run it twice")
    assert read_challenge(driver.scene.code, CAST, "Ann").house.run_it_twice
