"""A table for any scene to own: hand it the steps of a hand, give it time, and draw it."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from game.language import tr
from game.play.background import Lane
from game.play.bot import Character
from game.play.config import Seat
from game.play.job import Job
from game.rules.cards import Cards
from game.rules.describe import card_signs
from game.rules.hand import Hand, Step
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Rect
from game.ui.shared.amounts import Amounts
from game.ui.shell.services import Services
from game.ui.shell.settings import Settings
from game.ui.table.log.hand_log import HandLog
from game.ui.table.log.narration import Line, lines_of
from game.ui.table.paint.all_in import brought_forward
from game.ui.table.paint.cards import sprites_for
from game.ui.table.paint.layout import Layout, board_card, layout_of
from game.ui.table.paint.painter import Dressing, paint
from game.ui.table.paint.plates import Face
from game.ui.table.playback.beats import CLEAR, Beat, beats_of, button_draw, undealt_beat
from game.ui.table.playback.picture import Picture
from game.ui.table.playback.timeline import SKIP, Frame, Pace, Playback

_GUESTS = 6
_SOUND_GAP = 0.15  # Seconds. At the instant speed, a sound for every action would be a din.


class TableView:
    """Opens on `hand` as it stands. `hero` sits at the bottom and sees their own cards."""

    def __init__(
        self,
        services: Services,
        hand: Hand,
        hero: int | None,
        characters: Sequence[Character | None] = (),
        *,
        money: Amounts | None = None,
        names_holding: bool = True,
        settings: Settings | None = None,
    ) -> None:
        """`settings` stand in for the player's own."""
        self.hero = hero
        self.log = HandLog()
        self.notes: Mapping[int, str] = {}
        """A few figures to show over a seat's face."""
        self.moods: Mapping[int, str] = {}
        """The expression of each seat that has one."""
        self.room = ""
        """The room of the career that the table stands in."""
        self.on_beat: Callable[[Beat], object] = lambda _: None
        """Is told of each beat once it has been shown."""
        self._services = services
        self._money = money or Amounts()
        self._fixed_settings = settings
        self._named = hero if names_holding else None
        self._revealed = frozenset(() if hero is None else (hero,))
        self._portraits = [
            character.portrait if character else "" if seat == hero else guest_portrait(seat)
            for seat, character in enumerate(characters or [None] * len(hand.stacks))
        ]
        self._arrivals: dict[str, str] = {}
        self._unloaded: list[Picture] = []
        self._sound, self._since_sound = "", _SOUND_GAP
        self._playback = Playback(self._empty(hand), self._cue, self._narrate)
        self.show(hand)

    @property
    def picture(self) -> Picture:
        return self._playback.picture

    @property
    def idle(self) -> bool:
        """Everything handed over has been shown."""
        return self._playback.idle

    @property
    def caught_up(self) -> bool:
        """The last picture handed over is on the table, though its pause may not have ended."""
        return self.picture is self._playback.last

    @property
    def amounts(self) -> Amounts:
        big_blind = self.picture.setup.stakes.unit
        return self._in_blinds(big_blind) if self._settings.in_big_blinds else self._money

    def write(self, lines: Callable[[Amounts], Iterable[Line]], big_blind: int) -> None:
        """Logs lines in both units, as the player can change between them at any time."""
        for line, other in zip(lines(self._money), lines(self._in_blinds(big_blind)), strict=True):
            self.log.add(line._replace(in_blinds=other.text))

    def show(self, hand: Hand, revealed: Collection[int] | None = None) -> None:
        """Jumps to a state of a hand. `revealed` names the seats whose cards are face up."""
        if revealed is not None:
            self._revealed = frozenset(revealed)
        self.log.clear()
        self._playback.jump(self._empty(hand))
        for step in hand.steps():
            self.play(step)
        self.update(0, SKIP)
        self._unloaded.clear()

    def seat(self, seats: Iterable[Seat]) -> None:
        """Where players come and go: their faces, for whichever hand shows their names."""
        self._arrivals |= {seat.name: seat.character.portrait for seat in seats if seat.character}

    def hide_turn(self) -> None:
        """For a picture that is to be read, in which nobody is asked to act."""
        last = self._playback.last
        # What the player did before this turn would read as their answer to it.
        places = tuple(
            replace(place, last=None) if seat == last.actor else place
            for seat, place in enumerate(last.places)
        )
        self._playback.jump(replace(last, actor=None, places=places))

    def play(self, step: Step) -> None:
        """Queues the step that follows the last one, or one that starts a hand."""
        if not step.hand.history:
            self._playback.add([Beat(self._empty(step.hand), CLEAR)])
        self._queue(beats_of(self._playback.last, step, self.hero))

    def open(self, hand: Hand, draw: Cards = ()) -> None:
        """Starts again from an empty table, with the draw for the button if there was one."""
        empty = self._empty(hand)
        self.log.clear()
        self._playback.jump(replace(empty, button=None))
        if draw:
            self._queue(button_draw(empty, draw))
        for step in hand.steps():
            self.play(step)

    def replay_ending(self, hand: Hand) -> None:
        """Plays a hand's last step, for a player who left before it had been shown."""
        *earlier, last = hand.steps()
        if earlier:
            self.show(earlier[-1].hand)
            self.play(last)
        else:
            self.open(hand)

    def show_undealt(self, cards: Cards) -> None:
        """The board that would have come, once a hand's last step has been handed over."""
        beat = undealt_beat(self._playback.last, cards, self.hero)
        self._playback.add([beat])
        self.log.add(Line(tr("Would have come: {cards}", cards=card_signs(cards)), theme.MUTED))

    def update(self, dt: float, pace: Pace | None = None) -> bool:
        """Runs at the player's speed, unless given another. True if the picture changed."""
        settings = self._services.settings
        changed = self._playback.update(dt, pace or Pace(settings.pace, settings.motion))
        sound, self._sound = self._sound, ""
        self._since_sound += dt
        due = sound.endswith("win") or self._since_sound >= _SOUND_GAP
        if sound and due and pace is not SKIP:
            self._since_sound = 0.0
            self._services.sounds.play(sound)
        return changed

    def skip_suspense(self) -> None:
        self._playback.skip_suspense()
        self._sound = ""

    def draw(self, canvas: Canvas, area: Rect) -> None:
        """Paints the window's backdrop too, so it comes first. 1000 by 570 is life size."""
        portraits = tuple(map(self.face, range(len(self._portraits))))
        dressing = Dressing(
            self._settings, self.amounts, portraits, self.notes, self._named, self.room
        )
        layout = self.layout(area)
        paint(canvas, layout, self._playback.frame, dressing)
        own = layout.spots[self.hero or 0]
        needed = own.body.unionall(own.cards), board_card(0).union(board_card(4))
        canvas.keep_clear += map(layout.on_screen, needed)
        self._load_ahead(canvas, layout)
        self.log.in_blinds = self._settings.in_big_blinds

    def layout(self, area: Rect) -> Layout:
        return layout_of(tuple(area), len(self._portraits), self.hero or 0)

    def plate(self, area: Rect, seat: int) -> Rect:
        """Where a seat's plate and face are on the screen."""
        return self.layout(area).bodies[seat]

    def face(self, seat: int) -> Face:
        name = self._playback.frame.after.setup.names[seat]
        plain = self._arrivals.get(name) or self._portraits[seat]
        return Face(plain or self._services.settings.portrait, self.moods.get(seat, ""))

    @property
    def _settings(self) -> Settings:
        return self._fixed_settings or self._services.settings

    def _in_blinds(self, big_blind: int) -> Amounts:
        return replace(self._money, big_blind=big_blind)

    def _queue(self, beats: Iterable[Beat]) -> None:
        for beat in beats:
            if beat.picture.cards - self._playback.last.cards:
                self._unloaded.append(beat.picture)
            self._playback.add([beat])

    def _load_ahead(self, canvas: Canvas, layout: Layout) -> None:
        """A card's sprite takes a quarter of a frame to make, so that is done before it shows."""
        pictures, self._unloaded = self._unloaded, []
        for picture in () if self.idle else pictures:
            spots = brought_forward(layout.spots, Frame(picture, picture, 1))
            with canvas.zoomed(layout.origin, layout.zoom):
                work = canvas.preloader(sprites_for(self._services.settings, picture, spots))
            Job(self._services.background, Lane.FILES, work)

    def _empty(self, hand: Hand) -> Picture:
        return Picture.before_deal(hand.setup, self._revealed)

    def _cue(self, beat: Beat) -> None:
        # At high speeds many beats start in one frame, and only the last is heard.
        self._sound = beat.sound or self._sound

    def _narrate(self, beat: Beat) -> None:
        for event in beat.events:
            self.write(partial(lines_of, event, beat.picture), beat.picture.setup.stakes.unit)
        self.on_beat(beat)


def guest_portrait(seat: int) -> str:
    return f"guest-{seat % _GUESTS + 1}"
