"""A sitting at a table: takes the person's actions, asks the bots for theirs, and saves."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future
from copy import copy, deepcopy
from dataclasses import replace
from random import Random
from typing import NamedTuple, Self

from game.language import labelled
from game.play.background import Background, Inline, Lane
from game.play.bot import Bot, Cast, Decision, check_or_fold
from game.play.field.tables import Round
from game.play.state import Events, Game, Moods
from game.rules.actions import Action
from game.rules.cards import Cards
from game.rules.errors import IllegalActionError
from game.rules.field import Result
from game.rules.hand import Hand
from game.rules.view import view_of

_HANDS_A_LESSON = 25  # A long past is learned in steps, which show as progress and can be left.


class Turn(NamedTuple):
    """Names one decision, so that an answer to an earlier one can be dropped."""

    hand: int
    actions: int


class Fault(NamedTuple):
    seat: int
    message: str


class Sitting:
    """Nothing here blocks. The caller sets the pace, by calling `poll` and `deal_next`."""

    def __init__(
        self,
        game: Game,
        cast: Cast,
        background: Background | Inline,
        save: Callable[[Game], None] | None = None,
        past: Iterable[Hand] = (),
    ) -> None:
        """`past` is a resumed game's earlier hands, from which the bots learn again."""
        self.game = game
        self.faults: list[Fault] = []
        self._cast, self._background = cast, background
        self._save = save
        self._thought: Future[Decision] | None = None
        self._unlearned: list[Hand] = []
        self._lesson: Future[dict[str, Bot]] | None = None
        self._other_tables: Future[list[Result]] | None = None
        self._moods = 0, game.moods
        self._next_deck: Cards = ()
        self._bots: dict[int, Bot] = {}
        self._seat_bots(game, {})
        for hand in past:
            if hand != game.hand:
                self._let_bots_observe(hand)
        self._past = self._past_left = len(self._unlearned)
        self._advance(game.against(cast.version))

    @property
    def recalled(self) -> float:
        """The share of a resumed game's past that the bots have learned again."""
        return 1 - self._past_left / self._past if self._past else 1

    @property
    def turn(self) -> Turn:
        return Turn(self.game.number, len(self.game.hand.history))

    @property
    def human_to_act(self) -> bool:
        return not self.game.hand.finished and not self.bot_to_act

    @property
    def bot_to_act(self) -> bool:
        return self.game.hand.actor in self._bots

    def _next_moods(self) -> Moods:
        """Those of the next hand. They are taken in this one, so that the coach can work ahead."""
        game, human = self.game, self.game.config.human
        learning = game.hand.finished or self._lesson or self._unlearned
        if human is not None and not learning and self._moods[0] != game.number:
            names, mood = game.config.names, self._cast.mood
            found = {names[s]: mood(bot, human, names[human]) for s, bot in self._bots.items()}
            self._moods = game.number, tuple((name, each) for name, each in found.items() if each)
        return self._moods[1]

    def act(self, turn: Turn, action: Action, *, absent: bool = False) -> Events:
        """Play the person's answer to `turn`, or the one made for them if they are `absent`.
        A stale answer does nothing."""
        if turn != self.turn or not self.human_to_act:
            return ()
        game, events = self.game.act(action)
        self._advance(replace(game, absent=game.absent | {turn.actions}) if absent else game)
        return events

    def note_coach(self, turn: Turn) -> None:
        """The coach is showing on the person's `turn`. Hiding it again does not undo that."""
        if turn == self.turn and self.human_to_act and turn.actions not in self.game.coached:
            self._advance(replace(self.game, coached=self.game.coached | {turn.actions}))

    def note_told(self) -> None:
        """The finished hand's result is on the screen, and is not to be played again."""
        self.game = replace(self.game, told=True)
        if self._save:
            self._save(self.game)

    def add_chips(self, chips: int) -> None:
        """Add to the person's stack at the next deal, as far as the table's maximum allows.
        This replaces any earlier request, so 0 withdraws it."""
        if not self.game.config.open_ended:
            # Not translated
            raise IllegalActionError("chips cannot be added in a tournament or a challenge")
        if chips < 0:
            # Not translated
            raise IllegalActionError("chips cannot be taken off the table")
        self._keep(replace(self.game, adding=chips))

    def wish(self, *, straddle: bool, twice: bool) -> None:
        """The person's standing answers to the choices that the house rules give."""
        game, own = self.game, frozenset(range(len(self.game.config.seats))) - self._bots.keys()
        straddlers = game.straddlers | own if straddle else game.straddlers - own
        self._keep(game.wishing(straddlers, game.once - own if twice else game.once | own))

    def expose(self) -> Events:
        """Show the person's cards, if everyone has folded to them."""
        human = self.game.config.human
        if human is None or not self.game.hand.may_expose(human):
            return ()
        hand, events = self.game.hand.expose(human)
        self._keep(replace(self.game, hand=hand))
        return events

    def poll(self) -> Events:
        """Set the bot whose turn it is thinking, and play its action once it has one."""
        self._follow_other_tables()
        seat = self.game.hand.actor
        if not self._bots_have_learned() or seat is None or seat not in self._bots:
            return ()
        self._next_moods()
        self._thought = self._thought or self._ask(seat)
        if not self._thought.done():
            return ()
        thought, self._thought = self._thought, None
        decision = thought.result()
        try:
            game, events = self.game.act(decision.action, decision.reason)
        except IllegalActionError as error:
            decision = check_or_fold(
                view_of(self.game.hand, seat), labelled(decision.action, error)
            )
            game, events = self.game.act(decision.action)
        if decision.fault:
            self.faults.append(Fault(seat, decision.fault))
        self._advance(game)
        return events

    def deal_next(self, *, always_show: bool = False, top_up: bool = False) -> Events:
        game, deck, self._next_deck = self._with_wishes_of_bots(), self._next_deck, ()
        game, events = game.next_hand(deck, always_show=always_show, top_up=top_up)
        self._seat_bots(game, {self.game.config.names[s]: bot for s, bot in self._bots.items()})
        self._advance(replace(game, moods=self._next_moods()))
        return events

    def understudy(self) -> Self | None:
        """A copy to play on in the background, with the same next deal and the same choices by
        the bots. It saves nothing. There is none while the bots are learning, nor where plug-ins
        or other tables have a say."""
        if self.game.field or self._select(portable=False) or not self._bots_have_learned():
            return None
        self._next_deck = self._next_deck or self.game.next_deck()
        other = copy(self)
        other._bots, other._unlearned, other.faults = deepcopy(self._bots), [], []
        other._background, other._save, other._thought = Inline(), None, None
        return other

    def pass_time(self, seconds: float) -> None:
        """Run the tournament clock. It is saved with the next action."""
        self.game = replace(self.game, seconds=self.game.seconds + seconds)

    def leave(self) -> None:
        """Cash out for good. Chips in the pot of an unfinished hand are lost."""
        self.game = replace(self.game, closed=True)
        self.close()

    def close(self) -> None:
        """Save and let the bots go. Unless the person has left, the game can be resumed."""
        if self._save:
            self._save(self.game)
        if self._other_tables:
            self._background.cancel(self._other_tables)
        self._lesson, self._unlearned, self._other_tables = None, [], None
        while self._bots:
            self._bots.popitem()[1].close()

    def _seat_bots(self, game: Game, known: dict[str, Bot]) -> None:
        """Those who are `known` by name keep what they have learned, if they are still here."""
        self._bots = {
            at: known.pop(seat.name) if seat.name in known else self._cast.seat(seat.character)
            for at, seat in enumerate(game.config.seats)
            if seat.character and not seat.vacant
        }
        for bot in known.values():
            bot.close()

    def _follow_other_tables(self) -> None:
        """They play while this one does. If that is cut short, they play the same hands again."""
        game = self.game
        if not game.field or game.field_after or not game.field.tables[1:]:
            return
        if self._other_tables is None:
            play, others = Round(game.config, game.field, game.level).results, game.field.tables[1:]
            self._other_tables = self._background.submit(Lane.FIELD, play, others, self._cast)
        if game.awaits_tables and self._other_tables.done():
            results, self._other_tables = self._other_tables.result(), None
            self._keep(game.with_other_tables(results))

    def _ask(self, seat: int) -> Future[Decision]:
        bot = self._bots[seat]
        rng = Random(f"bot {self.game.bot_seed} {self.turn.hand} {self.turn.actions}")
        lane = Lane.BOTS if bot.portable else Lane.PLUGINS
        return self._background.submit(lane, bot.decide, view_of(self.game.hand, seat), rng)

    def _with_wishes_of_bots(self) -> Game:
        """Each makes up its mind before the deal, so its choice says nothing of its cards."""
        game, bots = self.game, self._bots.keys()
        if not game.config.house.offers_choices:
            return game
        rng = Random(f"wishes {game.bot_seed} {game.number}")
        straddlers, once = set(game.straddlers - bots), set(game.once - bots)
        for seat, character in enumerate(game.config.characters):
            gambling = self._cast.gambling(character) if character else 0.0
            if rng.random() < gambling:
                straddlers.add(seat)
            if rng.random() < gambling / 2:
                once.add(seat)
        return game.wishing(frozenset(straddlers), frozenset(once))

    def _keep(self, game: Game) -> None:
        self.game = game
        if self._save:
            self._save(game)

    def _advance(self, game: Game) -> None:
        self._keep(game)
        self._follow_other_tables()
        if game.hand.finished:
            self._let_bots_observe(game.hand)
        self._bots_have_learned()

    def _let_bots_observe(self, hand: Hand) -> None:
        self._unlearned.append(hand)
        _observe(self._select(portable=False), [hand])

    def _bots_have_learned(self) -> bool:
        """Portable bots learn in the background, and come back changed before anyone is asked."""
        while self._lesson or self._unlearned:
            if self._lesson is None:
                hands = self._unlearned[:_HANDS_A_LESSON]
                del self._unlearned[:_HANDS_A_LESSON]
                pupils = self._select(portable=True)
                self._lesson = self._background.submit(Lane.BOTS, _observe, pupils, hands)
            if not self._lesson.done():
                return False
            taught, names = self._lesson.result(), self.game.config.names
            self._bots = {seat: taught.get(names[seat], bot) for seat, bot in self._bots.items()}
            self._lesson = None
            self._past_left = min(self._past_left, len(self._unlearned))
        return True

    def _select(self, *, portable: bool) -> dict[str, Bot]:
        names = self.game.config.names
        return {names[seat]: bot for seat, bot in self._bots.items() if bot.portable == portable}


def _observe(bots: dict[str, Bot], hands: Sequence[Hand]) -> dict[str, Bot]:
    for hand in hands:
        for seat in hand.setup.order:
            if bot := bots.get(hand.setup.names[seat]):
                bot.observe(view_of(hand, seat))
    return bots
