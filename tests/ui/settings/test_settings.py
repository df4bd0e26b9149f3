from game.ui.settings.scene import SettingsScene
from game.ui.shell.settings import Settings


def test_every_setting_outlasts_the_window(drive):
    driver = drive(SettingsScene)
    driver.fill("Name", " Zoë ")
    for label in ("Two colours", "Blue", "Slate", "Instant", "Motion", "Muck beaten hands"):
        driver.click(label)
    for label in ("Amounts in big blinds", "Figures at each seat", "Show the coach"):
        driver.click(label)
    driver.drag("Volume", (0, 0))
    assert drive(SettingsScene).services.settings == Settings(
        "Zoë", "two", "blue", "slate", "instant", 0, False, False, True, True, True
    )


def test_an_empty_name_is_the_default(drive):
    driver = drive(SettingsScene)
    driver.fill("Name", "Zoë")
    driver.fill("Name", "  ")
    assert driver.services.settings.name == "You"


def test_the_portrait_and_the_table_manners_are_kept(drive):
    driver = drive(SettingsScene)
    for label in ("Portrait 3", "Table talk", "Wait between hands"):
        driver.click(label)
    chosen = Settings(portrait="guest-2", talk=False, wait=True)
    assert drive(SettingsScene).services.settings == chosen
