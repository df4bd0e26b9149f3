"""The faces that the characters pull and the lines that they say, each for a few seconds."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from game.language import tr
from game.play.config import Seat
from game.rules.events import Acted, HolesDealt
from game.ui.shell.settings import DEFAULT_NAME
from game.ui.table.life.cues import Cue, Occasion, Witness
from game.ui.table.life.memory import PLAYER, Memory
from game.ui.table.life.voices import voice_of
from game.ui.table.playback.beats import Beat

FACE_SECONDS, LINE_SECONDS = 2.8, 3.4
_QUIET_SECONDS = 20  # Between lines about small things.
_CHANCES = {False: 0.25, True: 0.7}


class Remark(NamedTuple):
    seat: int
    text: str


class Company:
    """Its random numbers come from `seed`, which must say nothing of the cards."""

    def __init__(self, seats: Sequence[Seat], memory: Memory, seed: str) -> None:
        self.remark: Remark | None = None
        self.memory, self.news = memory, Memory()
        """`news` is the part of `memory` that is not stored yet."""
        self._witness, self._rng = Witness(), Random(seed)
        self._now, self._spoke_at = 0.0, -float(_QUIET_SECONDS)
        self.seat(seats)

    @property
    def moods(self) -> dict[int, str]:
        return {seat: mood for seat, (mood, _) in self._faces.items()}

    def seat(self, seats: Sequence[Seat]) -> None:
        self._seats, self.remark = seats, None
        self._names = [seat.name if seat.character else PLAYER for seat in seats]
        self._faces: dict[int, tuple[str, float]] = {}
        self._voices = {
            number: voice_of(seat.character.portrait)
            for number, seat in enumerate(seats)
            if seat.character and seat.name and not seat.character.plugin
        }

    def greet(self, newcomers: Iterable[int]) -> None:
        """Old scores come before good manners."""
        new = sorted(newcomers)
        present = [seat for seat, who in enumerate(self._seats) if who.name]
        cues = [Cue(seat, Occasion.HELLO) for seat in self._rng.sample(new, len(new))]
        for victim in present:
            for victor in present:
                if self._has_score(victim, victor) and (victim in new or victor in new):
                    cues.insert(0, Cue(victor, Occasion.GLOATS, about=victim))
                    cues.insert(0, Cue(victim, Occasion.GRUDGE, about=victor))
        self._speak_up(cues)

    def remark_on(self, occasion: Occasion, seats: Sequence[int]) -> None:
        self._speak_up(Cue(seat, occasion) for seat in self._rng.sample(seats, len(seats)))

    def watch(self, beat: Beat, *, heard: bool = True) -> None:
        """What is not `heard`, as in a hand that is skipped, is remembered all the same."""
        for event in beat.events:
            if isinstance(event, HolesDealt):
                self._learn(Memory(hands=1))
            elif isinstance(event, Acted) and self.remark and self.remark.seat == event.seat:
                self.remark = None  # It was about what they did before.
            cues = [cue for cue in self._witness.see(event, beat.picture) if self._holds(cue)]
            if heard:
                self._react([cue for cue in cues if cue.seat in self._voices])
            for cue in cues:
                self._note(cue)

    def update(self, dt: float) -> bool:
        """True if a face or a line went."""
        self._now += dt
        shown = len(self._faces), self.remark
        self._faces = {seat: face for seat, face in self._faces.items() if face[1] > self._now}
        if self._now - self._spoke_at > LINE_SECONDS:
            self.remark = None
        return shown != (len(self._faces), self.remark)

    def _has_score(self, victim: int, victor: int) -> bool:
        return self.memory.busted_by.get(self._names[victim]) == self._names[victor]

    def _holds(self, cue: Cue) -> bool:
        """Some cues need a past."""
        match cue:
            case Cue(seat, Occasion.REVENGE, about=int(victim)):
                return self._has_score(seat, victim)
            case Cue(seat, Occasion.DOUBTS, about=int(bettor)):
                return self.memory.saw_bluff.get(self._names[seat]) == self._names[bettor]
        return True

    def _note(self, cue: Cue) -> None:
        name, other = self._names[cue.seat], self._names[cue.about or 0]
        match cue.occasion:
            case Occasion.BUSTS:
                self._learn(Memory(busted_by={name: other}))
            case Occasion.REVENGE:
                self._learn(Memory(busted_by={name: None}))
            case Occasion.SEES_BLUFF:
                self._learn(Memory(saw_bluff={name: other}))

    def _learn(self, news: Memory) -> None:
        self.memory, self.news = self.memory.plus(news), self.news.plus(news)

    def _react(self, cues: Sequence[Cue]) -> None:
        for cue in reversed(cues):
            self._pull_face(cue)
        for cue in cues:
            pause = LINE_SECONDS / 2 if cue.weighty else _QUIET_SECONDS
            if self._now - self._spoke_at >= pause and self._rng.random() < _CHANCES[cue.weighty]:
                self._say(cue)

    def _speak_up(self, cues: Iterable[Cue]) -> None:
        """The first who has something new to say does."""
        any(self._say(cue) for cue in cues if cue.seat in self._voices)

    def _pull_face(self, cue: Cue) -> None:
        if mood := self._voices[cue.seat].mood(cue.occasion):
            self._faces[cue.seat] = mood, self._now + FACE_SECONDS

    def _say(self, cue: Cue) -> bool:
        """Whoever has no fresh line stays silent."""
        voice = self._voices[cue.seat]
        fresh = [line for line in voice.lines[cue.occasion] if line not in self.memory.said]
        if not fresh:
            return False
        line, other = self._rng.choice(fresh), self._seats[cue.about or 0]
        # A generated player's initial would give a line two full stops.
        name = other.name.split()[0] if other.character and other.character.model else other.name
        text = tr(line, name=tr(voice.you) if name == DEFAULT_NAME else name, count=cue.times)
        self.remark, self._spoke_at = Remark(cue.seat, text), self._now
        self._pull_face(cue)
        self._learn(Memory(said={line: 0}))
        if cue.occasion is Occasion.DOUBTS:  # A bluff is brought up once.
            self._learn(Memory(saw_bluff={self._names[cue.seat]: None}))
        return True
