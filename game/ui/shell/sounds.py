"""Plays the sounds in assets/sounds, or stays silent where there is no sound device."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property

import pygame

from game.paths import ASSETS

_STDERR = 2


class Sounds:
    def __init__(self, volume: Callable[[], float]) -> None:
        self._volume = volume
        self._loaded: dict[str, pygame.mixer.Sound] = {}

    @cached_property
    def available(self) -> bool:
        """Opens the device on first use, which keeps it off the path to the first frame."""
        try:
            with _quietly():
                pygame.mixer.init(buffer=1024)
        except (pygame.error, NotImplementedError):
            return False
        return True

    def prepare(self) -> bool:
        """Whether a sound would be heard. Silence never opens the device."""
        return bool(self._volume()) and self.available

    def play(self, name: str) -> None:
        if not self.prepare():
            return
        if name not in self._loaded:
            self._loaded[name] = pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav")
        self._loaded[name].set_volume(self._volume())
        self._loaded[name].play()


@contextmanager
def _quietly() -> Iterator[None]:
    """With no sound card, ALSA writes a page of complaints straight to the terminal."""
    if sys.platform != "linux" or sys.stderr is None:
        yield
        return
    terminal, nowhere = os.dup(_STDERR), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, _STDERR)
    try:
        yield
    finally:
        os.dup2(terminal, _STDERR)
        os.close(terminal)
        os.close(nowhere)
