from random import Random

import pytest

from game.records.characters import IMITATIONS, keep_imitation
from game.records.formats.importing import import_files
from game.records.playlist import Entry, Playlist
from game.records.store import Store
from game.ui.opponents.scene import CastScene
from game.ui.replayer.scene import ReplayerScene, open_file
from game.ui.trainer.preferences import opponents
from tests.cli.test_imitate import HAND
from tests.ui.sessions import written


@pytest.fixture
def path(tmp_path):
    hands = "".join(HAND.format(number=n, stack=200 + n) for n in range(1, 5))
    return written(tmp_path, hands, "hands.phhs")


@pytest.fixture
def driver(drive, path):
    store = Store()
    import_files(store.history, [path], "Bo")
    driver = drive(CastScene, store=store)
    driver.click("Imitate real players")
    driver.until(lambda: driver.scene.made)
    return driver


def test_with_no_hands_it_offers_an_import(drive):
    driver = drive(CastScene)
    driver.click("Imitate real players")
    assert "Import hands" in driver.controls


def test_an_opponent_is_imitated_seated_and_offered_to_the_trainer(driver):
    driver.choose("Whom to imitate", "Cy · 4 hands")
    driver.until(lambda: driver.shows("Only a guess"))
    driver.click("Save")
    assert "Cy" in opponents(driver.services)
    driver.click("Cy")
    driver.click("Deal me in")
    seated = driver.services.store.open_games()[0].game.config.characters[1]
    assert seated.habits == IMITATIONS.read(driver.services.store)["Cy"].habits


def test_the_gallery_turns_to_the_card_of_a_new_imitation(driver):
    assert driver.shows("graded again")
    driver.click("Save")
    driver.click("Page up")
    driver.click("Imitate real players")
    driver.choose("Whom to imitate", "Cy · 4 hands")
    driver.until(lambda: driver.scene.made)
    driver.click("Save")
    assert "Edit Cy" in driver.controls


def test_the_suggested_name_is_free(driver):
    driver.click("Save")
    assert driver.shows("1 of 2")
    driver.click("Page up")
    driver.click("Imitate real players")
    driver.until(lambda: driver.scene.made)
    driver.click("Save")
    assert list(IMITATIONS.read(driver.services.store)) == ["My pool", "My pool (2)"]


def test_a_rate_says_how_many_chances_it_rests_on(driver):
    assert driver.shows("{} of {}".format(*driver.scene.made.rates["vpip"]))


def test_a_table_of_the_pool_has_a_face_for_each_seat(driver):
    driver.click("Save")
    seated = driver.scene.opponents.draw(["imitation:My pool"] * 5, Random(0))
    assert len({each.portrait for each in seated}) == 5
    assert len({each.habits for each in seated}) == 1


def test_an_imitation_is_renamed_and_deleted(driver):
    driver.click("Save")
    driver.click("Edit My pool")
    driver.fill("Name", "Fish")
    driver.click("Save")
    assert list(IMITATIONS.read(driver.services.store)) == ["Fish"]
    driver.click("Edit Fish")
    driver.click("Delete")
    driver.click("Delete")
    assert IMITATIONS.read(driver.services.store) == {}


def test_a_name_that_another_window_has_just_taken_loses_nothing(driver):
    with Store() as other:
        keep_imitation(other, "My pool", driver.scene.made)
    driver.click("Save")
    assert list(IMITATIONS.read(driver.services.store)) == ["My pool", "My pool (2)"]


@pytest.mark.parametrize("stored", [True, False])
def test_the_replayer_shows_opponents_figures_and_reads_them_as_the_pool(driver, path, stored):
    driver.click("Save")
    record = next(driver.services.store.history.records())
    playlist = Playlist([Entry(record)], "Bo")
    driver.app.push(ReplayerScene(driver.app, playlist) if stored else open_file(driver.app, path))
    driver.until(lambda: driver.shows("100 / 100 · 4"))
    driver.hover(f"Seat {record.setup.names.index('Cy')}")
    assert driver.shows("reads this player as My pool")
