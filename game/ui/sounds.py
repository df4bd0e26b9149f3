"""Plays the sounds in assets/sounds, or stays silent where there is no sound device."""

from collections.abc import Callable
from functools import cached_property

import pygame

from game.paths import ASSETS


class Sounds:
    def __init__(self, volume: Callable[[], float]) -> None:
        self._volume = volume
        self._loaded: dict[str, pygame.mixer.Sound] = {}

    @cached_property
    def available(self) -> bool:
        """Opens the device on first use, which keeps it off the path to the first frame."""
        try:
            pygame.mixer.init(buffer=1024)
        except (pygame.error, NotImplementedError):
            return False
        return True

    def play(self, name: str) -> None:
        volume = self._volume()
        if not volume or not self.available:
            return
        if name not in self._loaded:
            self._loaded[name] = pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav")
        self._loaded[name].set_volume(volume)
        self._loaded[name].play()
