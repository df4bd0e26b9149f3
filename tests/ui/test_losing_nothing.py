"""Two windows on one store, and quitting while the disk is full."""

from dataclasses import replace

import pygame
import pytest

from game.coach.drills.scores import count_answer, scores
from game.coach.training.exercises import save_spot, saved_spots
from game.coach.training.scenario import Scenario
from game.records.filters import Filter
from game.records.note import Note
from game.records.store import Store, file
from game.ui.explorer.scene import ExplorerScene
from game.ui.lobby.scene import LobbyScene
from game.ui.opponents.editor import CharacterScene
from game.ui.shared.note_sheet import NoteSheet
from game.ui.shared.setup.opponents import Opponents
from game.ui.shell.services import Services
from game.ui.shell.settings import Settings
from tests.coach.exploring.test_answer import river
from tests.records.store.games import begin, play


@pytest.fixture
def window(drive):
    return drive(LobbyScene)


@pytest.fixture
def other(window):
    """The services of a second window."""
    with Store() as store:
        yield Services(window.services.cast, store, window.services.background)


@pytest.fixture
def disk(window, monkeypatch):
    """Full, until `undo` is called."""

    def full(connection, job, transact=file.transact):
        if connection.execute("PRAGMA journal_mode").fetchone() != ("memory",):
            raise OSError(28, "No space left on device")
        return transact(connection, job)

    with monkeypatch.context() as patch:
        patch.setattr(file, "transact", full)
        yield patch


def close(window):
    window.post(pygame.WINDOWCLOSE)
    window.post(pygame.QUIT)
    window.tick()


@pytest.mark.parametrize(("name", "kept_as"), [("Bo", "Bo"), ("Al", "Al (2)")])
def test_each_window_keeps_the_character_that_it_made(window, other, name, kept_as):
    window.app.push(editor := CharacterScene(window.app))
    window.tick()
    window.type(name)
    theirs = replace(editor.character, name="Al")
    other.store.put("characters", [{"name": "Al", "sliders": dict(theirs.sliders)}])
    window.click("Save")
    assert [each.name for each in Opponents(other).own] == ["Al", kept_as]


def test_each_window_keeps_the_setting_that_it_changed(window, other):
    other.change_settings(name="Zoë")
    window.services.change_settings(volume=5)
    stored = other.recall(Settings)
    assert (stored.name, stored.volume) == ("Zoë", 5)


def test_two_spots_that_were_given_one_name_are_both_kept(window, other):
    save_spot(other.store, "Mine", Scenario(seats=3))
    save_spot(window.services.store, "Mine", Scenario(seats=4))
    assert [spot.seats for spot in saved_spots(other.store).values()] == [3, 4]


def test_a_note_that_is_open_in_one_window_keeps_what_the_other_wrote(window, other):
    window.app.push(NoteSheet(window.services.store, {"Gus": "Gus"}))
    window.tick()
    other.store.notes.put("Gus", Note(("Loose",), "Limps."))
    window.type("Bluffs rivers.")
    window.click("Done")
    assert other.store.notes.get("Gus") == Note(("Loose",), "Limps. Bluffs rivers.")


def test_a_window_that_catches_up_adds_to_what_the_other_saved_meanwhile(window, other, disk):
    count_answer(window.services.store, "Outs", right=True)
    disk.undo()
    count_answer(other.store, "Outs", right=False)
    window.services.store.close()
    assert scores(other.store)["Outs"][:2] == (2, 1)


def test_quitting_with_a_full_disk_asks_and_can_wait_for_room(window, other, disk):
    play(window.services.store, begin(), 2)
    close(window)
    assert window.app.running and window.shows("no space left")
    window.click("Try again")
    assert window.app.running and len(window.app.scenes) == 2
    disk.undo()
    window.click("Try again")
    assert not window.app.running and other.store.history.count(Filter()) == 2


def test_what_a_screen_saves_as_it_closes_is_asked_about_too(window, disk):
    window.app.push(ExplorerScene(window.app, river()))
    close(window)
    assert window.app.running
    window.click("Quit and lose them")
    assert not window.app.running
