import pytest

from game.coach.grades.gradebook import Gradebook
from game.coach.grades.occasions import Occasion
from game.coach.progress.rating import rate
from game.records.filters import Filter
from game.rules.actions import Kind
from game.ui import routes
from game.ui.lobby.scene import LobbyScene
from game.ui.progress import leak_names
from game.ui.progress.scene import ProgressScene
from tests.coach.progress.verdicts import verdict
from tests.ui.monkey import Monkey, confined, repeatable
from tests.ui.sessions import FOLDS_RAGS, WINS_WITH_ACES, study

GIVES_UP = verdict(Kind.FOLD, 0.5, (0, 1, 0), Occasion.BIG_BLIND)


@pytest.fixture
def graded(drive):
    """Sixty hands of two decisions. In a third of them the big blind is given up."""
    driver = study(drive, None, hands=[FOLDS_RAGS] * 60)
    gradebook = Gradebook(driver.services.store, driver.services.cast)
    for number, identity in enumerate(gradebook.ungraded(Filter())):
        gradebook.keep(identity, 0, [verdict() if number % 3 else GIVES_UP, verdict()])
    driver.app.go(routes.Progress())
    driver.tick(times=2)
    return driver


def test_no_hands_and_then_too_few_say_so(drive):
    assert study(drive, ProgressScene, hands=[]).shows("No hands yet")
    driver = study(drive, ProgressScene, hands=[FOLDS_RAGS, WINS_WITH_ACES])
    assert driver.shows("Still to grade: 2")
    driver.click("Grade all")
    driver.until(lambda: driver.shows("needs 30 graded hands, and you have 2"))
    assert driver.shows("Too few hands for leaks")
    driver.press("2")
    driver.until(lambda: driver.shows("Too few decisions for a rating"))


def test_a_leak_has_its_evidence_its_price_and_its_hands(graded):
    assert graded.shows("16.7 big blinds per 100 hands")
    assert graded.shows("You give up your big blind 16.7 bb/100")
    assert graded.shows("You folded 20 times in 20.")
    graded.click("Hands of leak 1")
    graded.until(lambda: graded.shows("20 hands · You give up your big blind: 10.0 BB given up"))
    graded.press("escape")
    graded.click("Button")
    graded.until(lambda: graded.shows("60 hands · Button"))


def test_occasions_with_too_few_chances_are_not_passed_off_as_sound(graded):
    assert graded.shows("Too early to say") and graded.shows("Bluffing the river 0")
    assert not graded.shows("Facing a flop bet") and not graded.shows("Defending the big blind")


def test_no_leak_is_only_so_far_while_any_occasion_is_short_of_chances(drive):
    driver = study(drive, None, hands=[FOLDS_RAGS] * 30)
    gradebook = Gradebook(driver.services.store, driver.services.cast)
    for identity in gradebook.ungraded(Filter()):
        gradebook.keep(identity, 0, [verdict()])
    driver.app.go(routes.Progress())
    driver.until(lambda: driver.shows("No leak is clear so far"))


def test_a_leak_is_trained(graded, monkeypatch):
    went = []
    monkeypatch.setattr(graded.app, "go", went.append)
    graded.click("Train leak 1")
    assert [(route.scenario.seats, route.scenario.position) for route in went] == [(3, "BB")]


def test_a_filter_on_a_move_does_not_make_a_leak_of_it(drive):
    driver = study(drive, None, hands=[WINS_WITH_ACES] * 30)
    gradebook = Gradebook(driver.services.store, driver.services.cast)
    raises = verdict(Kind.RAISE, 0.05, (0, 0.6, 0.4), Occasion.FIRST_IN)
    for identity in gradebook.ungraded(Filter()):
        gradebook.keep(identity, 0, [raises, verdict(Kind.RAISE, 0, (0, 0.6, 0.4))])
    for chosen, named in ((Filter(), True), (Filter(raiser=True), False)):
        driver.app.go(routes.Progress(chosen=chosen))
        driver.tick()
        driver.until(lambda: driver.shows("You raise too many flops"))
        assert driver.shows("You open too many hands") == named
    assert driver.shows("judged only by what they cost")


def test_imported_hands_are_apart(graded):
    graded.click("Imported")
    graded.until(lambda: graded.shows("No imported hands yet"))


def test_the_lobby_shows_the_rating_and_leads_to_its_history(graded):
    rating = rate(Gradebook(graded.services.store, graded.services.cast).ledger(Filter()))
    graded.app.push(LobbyScene(graded.app))
    graded.until(lambda: graded.shows(f"Rating {rating.points}"))
    graded.click("Rating")
    graded.until(lambda: graded.shows(f"{rating.points} Give or take"))
    assert graded.shows(f"Nearest to the bots of level {rating.level}")


def test_every_move_that_can_be_overdone_has_its_words():
    for occasion in Occasion:
        moves = {Kind.CALL, Kind.RAISE} | (set() if occasion.is_free else {Kind.FOLD})
        assert set(leak_names.TOO_OFTEN[occasion]) == moves
    assert set(leak_names.OCCASIONS) == set(leak_names.IN_SHORT) == set(Occasion)


@repeatable(1)
@confined()
def test_random_use_of_graded_hands(graded):
    monkey = Monkey(graded, seed=3, painted=0)
    for step in range(40):
        if step % 10 == 0:
            graded.app.home()
            graded.app.go(routes.Progress(rating=step == 30))
            graded.tick()
        monkey.step()
    assert len(monkey.visits) > 1
