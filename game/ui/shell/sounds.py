"""Plays the sounds in assets/sounds, or stays silent where there is no sound device."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from random import Random

import pygame

from game.paths import ASSETS

_STDERR = 2


class Sounds:
    def __init__(self, volume: Callable[[], float]) -> None:
        self._volume, self._rng = volume, Random()
        self._loaded: dict[str, list[pygame.mixer.Sound]] = {}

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
        """One of the sound's takes, and never the one that was heard last."""
        if not self.prepare():
            return
        if name not in self._loaded:
            files = (ASSETS / "sounds").glob(f"{name}-*.wav")
            self._loaded[name] = [pygame.mixer.Sound(file) for file in files]
        takes = self._loaded[name]
        takes.append(takes.pop(self._rng.randrange(max(len(takes) - 1, 1))))
        takes[-1].set_volume(self._volume())
        takes[-1].play()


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
