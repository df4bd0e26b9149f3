from itertools import pairwise

import pygame
import pytest

from game.ui.shell.sounds import Sounds


@pytest.fixture(autouse=True)
def mixer_off():
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


def test_a_sound_plays():
    Sounds(lambda: 0.5).play("win")
    assert pygame.mixer.get_busy()


def test_silence_does_not_open_the_device():
    Sounds(lambda: 0).play("win")
    assert not pygame.mixer.get_init()


def test_the_game_goes_on_with_no_sound_device(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    sounds = Sounds(lambda: 0.5)
    sounds.play("win")
    assert not sounds.available


def test_no_take_is_heard_twice_running():
    sounds, heard = Sounds(lambda: 0.5), []
    for _ in range(60):
        sounds.play("chips")
        heard.append(pygame.mixer.Channel(0).get_sound())
        pygame.mixer.stop()
    assert len(set(heard)) == 4
    assert all(one is not other for one, other in pairwise(heard))
