import pytest

from game.ui.lobby.scene import LobbyScene


@pytest.fixture
def gallery(drive):
    def open_gallery():
        driver = drive(LobbyScene)
        driver.click("More games")
        driver.click("Opponents")
        return driver

    return open_gallery


def deal(driver):
    driver.click("Deal me in")
    return driver.services.store.open_games()[0].game.config.characters[1:]


def make(driver, name):
    driver.click("Make a character")
    driver.type(name)
    driver.drag("Bluffing", (1279, 0))
    driver.click("Save")


def test_each_seat_can_be_picked_and_the_rest_come_from_a_level(gallery):
    driver = gallery()
    driver.click("1")
    driver.click("Gus")
    driver.click("Seat 5")
    driver.click("Tank")
    characters = deal(driver)
    assert [character.level for character in characters] == [2, 1, 1, 3, 1]
    assert len(set(characters)) == 5


def test_a_made_character_is_kept_and_can_be_seated(gallery):
    make(gallery(), "Ölaf")
    driver = gallery()
    driver.click("Ölaf")
    seated = deal(driver)[0]
    assert (seated.name, dict(seated.sliders)["bluffing"]) == ("Ölaf", 1)


def test_a_renamed_character_keeps_its_seat_and_a_deleted_one_gives_it_up(gallery):
    driver = gallery()
    make(driver, "Ace")
    driver.click("Ace")
    driver.click("Edit Ace")
    driver.fill("Name", "Deuce")
    driver.click("Save")
    assert driver.scene.quick.picks[0] == "made:Deuce"
    driver.click("Edit Deuce")
    driver.click("Delete")
    driver.click("Delete")
    assert driver.scene.quick.picks[0] == "mix"
    assert "Deuce" not in driver.controls


def test_a_taken_name_is_refused_and_leaving_asks_first(gallery):
    driver = gallery()
    driver.click("Make a character")
    driver.type("vera")
    assert driver.shows("Another opponent has that name.")
    assert "Save" not in driver.controls
    driver.click("Back")
    assert driver.shows("Discard your changes?")


def test_plugins_join_the_gallery_on_as_many_pages_as_they_need(gallery, home):
    (home / "bots").mkdir(parents=True)
    for number in range(6):
        (home / "bots" / f"bot{number}.py").write_text("def decide(view, rng): ...\n")
    driver = gallery()
    assert driver.shows("Plug-in")
    driver.click("Page up")
    assert "Make a character" in driver.controls


def test_a_new_player_meets_an_easy_table(gallery):
    assert {character.level for character in deal(gallery())} == {1, 2}


def test_the_solver_can_fill_the_table(gallery):
    driver = gallery()
    driver.click("6")
    assert {character.name for character in deal(driver)} == {"Nash"}
