"""The faces that the characters pull and the lines that they say, each for a few seconds."""

import tomllib
from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Any, NamedTuple

from game.paths import ASSETS
from game.play.bot import Character
from game.ui.table.life.cues import Cue, Occasion, cues_of
from game.ui.table.playback.beats import Beat

FACE_SECONDS, LINE_SECONDS = 2.8, 3.2
_QUIET_SECONDS = 14  # Between lines about small things.
_CHANCES = {False: 0.35, True: 0.8}
_GUEST = "guest"
_MOODS = {
    Occasion.HELLO: "glad",
    Occasion.FOLDS: "glum",
    Occasion.FACES_ALL_IN: "shocked",
    Occasion.WINS: "glad",
    Occasion.LOSES: "glum",
    Occasion.BUSTS: "shocked",
}


class Remark(NamedTuple):
    seat: int
    text: str


@cache
def voices() -> dict[str, dict[str, Any]]:
    return tomllib.loads((ASSETS / "text" / "talk.toml").read_text(encoding="utf-8"))


class Company:
    """Its random numbers come from `seed`, which must say nothing of the cards."""

    def __init__(self, characters: Sequence[Character | None], seed: str) -> None:
        self.remark: Remark | None = None
        self._voices = {
            seat: voices().get(who.portrait) or voices()[_GUEST]
            for seat, who in enumerate(characters)
            if who and not who.plugin
        }
        self._rng = Random(seed)
        self._faces: dict[int, tuple[str, float]] = {}
        self._now, self._spoke_at = 0.0, -float(_QUIET_SECONDS)
        self._last_said: dict[tuple[int, Occasion], str] = {}

    @property
    def moods(self) -> dict[int, str]:
        return {seat: mood for seat, (mood, _) in self._faces.items()}

    def greet(self) -> None:
        if self._voices:
            cue = Cue(self._rng.choice(list(self._voices)), Occasion.HELLO)
            self._pull_face(cue)
            self._say(cue)

    def watch(self, beat: Beat) -> None:
        for event in beat.events:
            for cue in cues_of(event, beat.picture):
                if cue.seat in self._voices:
                    self._react(cue)

    def update(self, dt: float) -> bool:
        """True if a face or a line went."""
        self._now += dt
        shown = len(self._faces), self.remark
        self._faces = {seat: face for seat, face in self._faces.items() if face[1] > self._now}
        if self._now - self._spoke_at > LINE_SECONDS:
            self.remark = None
        return shown != (len(self._faces), self.remark)

    def _react(self, cue: Cue) -> None:
        self._pull_face(cue)
        pause = LINE_SECONDS / 2 if cue.weighty else _QUIET_SECONDS
        if self._now - self._spoke_at >= pause and self._rng.random() < _CHANCES[cue.weighty]:
            self._say(cue)

    def _pull_face(self, cue: Cue) -> None:
        own = self._voices[cue.seat].get("moods", {})
        if mood := own.get(cue.occasion, _MOODS.get(cue.occasion)):
            self._faces[cue.seat] = mood, self._now + FACE_SECONDS

    def _say(self, cue: Cue) -> None:
        lines, last = self._voices[cue.seat][cue.occasion], self._last_said.get(cue[:2])
        text = self._rng.choice([line for line in lines if line != last])
        self._last_said[cue[:2]] = text
        self.remark, self._spoke_at = Remark(cue.seat, text), self._now
