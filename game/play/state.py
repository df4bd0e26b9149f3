"""A game in progress as one immutable value: the hand on the table, and the score so far."""

import secrets
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random, SystemRandom
from typing import Any, Self

from game.play.bot import Character, Mood
from game.play.config import GameConfig
from game.play.feats import Feat, feats_of
from game.play.field.tables import Round, result_of
from game.play.top_up import topped_up
from game.rules.actions import Action
from game.rules.cards import Cards
from game.rules.deck import shuffled
from game.rules.errors import IllegalActionError
from game.rules.events import Event
from game.rules.field import Field, Result
from game.rules.hand import Hand, Step
from game.rules.seating import Positions, high_card_seat, next_positions, positions_from
from game.rules.setup import Setup
from game.rules.showdown import Terms
from game.rules.stakes import Stakes
from game.rules.tournament import Finish, finishes, level_stakes

Events = tuple[Event, ...]
Moods = tuple[tuple[str, Mood], ...]


@dataclass(frozen=True, slots=True)
class Game:
    """There is always a hand: the one being played, or the one just finished."""

    config: GameConfig
    key: str
    """Tells this game from every other."""
    bot_seed: int
    """Kept apart from the shuffle. Resuming with it cannot change a bot's mind."""
    hand: Hand
    bought: tuple[int, ...]
    """All the chips that each seat has brought to the table."""
    number: int = 1
    reasons: tuple[str, ...] = ()
    """One for each action of this hand; empty for the person's."""
    button_draw: Cards = ()
    """The card that each seat drew for the first button."""
    level: int = 1
    seconds: float = 0.0
    """Time played, not counting pauses."""
    finishes: tuple[Finish, ...] = ()
    """In a tournament, everyone at this table who has finished, best first."""
    closed: bool = False
    """The person has left for good."""
    bot_versions: tuple[int, ...] = ()
    """Each version of the bots that has sat down to this game, the present one last."""
    absent: frozenset[int] = frozenset()
    """Which of this hand's actions the game took for a person who had left."""
    coached: frozenset[int] = frozenset()
    """Which of this hand's actions the person chose with the coach showing."""
    adding: int = 0
    """Chips that the person has asked to add at the next deal. They are paid for then."""
    feats: tuple[tuple[str, int], ...] = ()
    """In the career, how often the person has done each feat in this game, by `feat_key`."""
    told: bool = False
    """The person has been shown how this hand ended."""
    straddlers: frozenset[int] = frozenset()
    """The seats that will straddle, where that is their choice."""
    once: frozenset[int] = frozenset()
    """The seats that refuse to run it twice."""
    moods: Moods = ()
    """In this hand, by name, of the bots that have one."""
    field: Field | None = None
    """In a tournament of many tables, all of them at this deal. The first is the person's."""
    field_after: Field | None = None
    """The same, once every table has ended its hand."""

    @classmethod
    def begin(cls, config: GameConfig, *, always_show: bool = False) -> Self:
        """Draw for the button and deal the first hand. `hand.steps()` gives its events."""
        if config.entrants:
            first, hand = _seated(Round.first(config), always_show)
            return cls._new(first.config, hand, level=first.level, field=first.field)
        draw = _deck(config, 0)[: len(config.seats)]
        level = config.tournament.first_level if config.tournament else 1
        positions = positions_from(high_card_seat(draw), config.stacks, config.stakes)
        hand = _deal(config, _deck(config, 1), 1, level, config.stacks, positions, always_show).hand
        return cls._new(config, hand, button_draw=draw, level=level)

    @classmethod
    def around(cls, config: GameConfig, hand: Hand) -> Self:
        """A game that starts from a given hand, such as a lesson or a line tried again."""
        return cls._new(config, hand)

    @classmethod
    def _new(cls, config: GameConfig, hand: Hand, **rest: Any) -> Self:
        bot_seed = secrets.randbits(62) if config.seed is None else config.seed
        reasons = ("",) * len(hand.history)
        game = cls(config, secrets.token_hex(8), bot_seed, hand, hand.setup.stacks, 1, reasons)
        return replace(game, **rest)._with_hand(hand)

    def act(self, action: Action, reason: str = "") -> tuple[Self, Events]:
        hand, events = self.hand.apply(action)
        return replace(self, reasons=(*self.reasons, reason))._with_hand(hand), events

    def wishing(self, straddlers: frozenset[int], once: frozenset[int]) -> Self:
        """A straddle waits for the next deal. A hand can be run twice until it is all in."""
        hand = self.hand
        if not hand.finished:
            hand = hand.on_terms(hand.deal.terms._replace(twice=_agreeing(self.config, once)))
        return replace(self, hand=hand, straddlers=straddlers, once=once)

    def against(self, bot_version: int) -> Self:
        if self.bot_versions[-1:] == (bot_version,):
            return self
        return replace(self, bot_versions=(*self.bot_versions, bot_version))

    def next_deck(self) -> Cards:
        """Of a game at one table. Without a seed, each call shuffles anew."""
        return _deck(self.config, self.number + 1)

    def next_hand(
        self, deck: Cards = (), *, always_show: bool = False, top_up: bool = False
    ) -> tuple[Self, Events]:
        """Deal again. In a cash game everyone who is broke buys in again, so ask first.
        `top_up` brings the person's stack back to their buy-in."""
        if not self.hand.finished or self.over or self.awaits_tables:
            # Not translated
            raise IllegalActionError("the next hand waits for a finished hand in an open game")
        if self.field_after:
            return self._next_round(self.field_after, always_show)
        config, left = self.config, self.hand.stacks
        level, stacks = self.level, left
        if config.tournament:
            level = config.tournament.level(self.number, self.seconds)
        elif config.hands:
            stacks = config.stacks
        else:
            stacks = topped_up(config, left, self.adding, automatic=top_up)
        bought = tuple(b + now - was for b, now, was in zip(self.bought, stacks, left, strict=True))
        positions = self.hand.setup.positions
        if config.house.moves_button(self.number + 1):
            positions = next_positions(positions, stacks, config.stakes)
        hand, events = _deal(
            config,
            deck or self.next_deck(),
            self.number + 1,
            level,
            stacks,
            positions,
            always_show,
            self.straddlers,
            self.once,
        )
        return replace(self, level=level, bought=bought)._dealt(hand), events

    def with_other_tables(self, results: Iterable[Result]) -> Self:
        """Ends a round, once the person's hand is finished."""
        assert self.field
        table = self.field.tables[0]
        after = self.field.after([result_of(table, self.hand), *results], self.config.prizes)
        seats = {entrant: seat for seat, entrant in enumerate(table.dealt_in)} | {0: 0}
        done = tuple(replace(f, seat=seats[f.seat]) for f in after.finishes if f.seat in seats)
        return replace(self, field_after=after, finishes=done)

    def _next_round(self, played: Field, always_show: bool) -> tuple[Self, Events]:
        if self.human_is_broke and not self.may_watch:
            # Not translated
            raise IllegalActionError("a player who is out has no seat at another table")
        now, hand = _seated(Round.following(self.config, played, self.seconds), always_show)
        own = tuple(finish for finish in self.finishes if finish.seat == 0)
        game = replace(self, config=now.config, field=now.field, field_after=None, level=now.level)
        return replace(game, finishes=own)._dealt(hand), next(hand.steps()).events

    def _dealt(self, hand: Hand) -> Self:
        dealt = replace(self, number=self.number + 1, adding=0, told=False)
        return replace(dealt, reasons=(), absent=frozenset(), coached=frozenset())._with_hand(hand)

    def _with_hand(self, hand: Hand) -> Self:
        done = self.finishes
        if hand.finished and self.config.tournament and not self.field:
            done = (*finishes(hand.setup.stacks, hand.stacks, hand.setup.prizes), *done)
        feats = self._feats_after(hand) if hand.finished and self.config.room else self.feats
        game = replace(self, hand=hand, finishes=done, feats=feats)
        alone = self.field is not None and len(self.field.tables) == 1
        return game.with_other_tables(()) if alone and game.awaits_tables else game

    def _feats_after(self, hand: Hand) -> tuple[tuple[str, int], ...]:
        counts = Counter(dict(self.feats))
        for feat, seat, times in feats_of(hand, self.config.human or 0):
            rival = None if seat is None else self.config.characters[seat]
            counts[feat_key(feat, rival.name if rival else "")] += times
        return tuple(sorted(counts.items()))

    @property
    def characters(self) -> tuple[Character | None, ...]:
        """By seat, as they are in this hand. In a line tried again, they bring their moods."""
        moods = dict(self.moods)
        return tuple(
            who and replace(who, mood=moods.get(name, who.mood))
            for name, who in zip(self.config.names, self.config.characters, strict=True)
        )

    @property
    def over(self) -> bool:
        """No further hand will be dealt."""
        played_out = self.hand.finished and self.number == self.config.hands
        return self.closed or played_out or self.players_left == 1

    @property
    def awaits_tables(self) -> bool:
        """The person's hand is finished, and those of the other tables are not yet counted."""
        return self.hand.finished and self.field is not None and self.field_after is None

    @property
    def may_watch(self) -> bool:
        """Whether the person's table plays a tournament to its end."""
        return not self.hand.setup.elsewhere

    @property
    def players_left(self) -> int:
        """In a tournament, at every table. The winner counts."""
        if field := self.field_after or self.field:
            return field.players_left
        return max(len(self.config.seats) - len(self.finishes), 1)

    @property
    def on_bubble(self) -> bool:
        return 1 < len(self.config.prizes) == self.players_left - 1

    @property
    def bubble_burst(self) -> bool:
        """On this hand, at any table."""
        paid = len(self.config.prizes)
        return paid > 1 and self.players_left <= paid < self.hand.setup.players_left

    @property
    def reached_final_table(self) -> bool:
        """On this hand, at any table."""
        return self.players_left <= len(self.config.seats) < self.hand.setup.players_left

    @property
    def human_is_broke(self) -> bool:
        """Out of a tournament, or in need of a rebuy."""
        human = self.config.human
        if human is None or self.config.hands:
            return False
        stacks = self.hand.stacks if self.hand.finished else self.hand.setup.stacks
        return not stacks[human]

    @property
    def human_place(self) -> int | None:
        """Where the person finished a tournament. Giving up takes the last place still open."""
        human = self.config.human
        if human is None or not self.config.tournament:
            return None
        given_up = self.players_left if self.over else None
        return next((finish.place for finish in self.finishes if finish.seat == human), given_up)

    @property
    def next_stakes(self) -> Stakes:
        """Those of a tournament's next level."""
        return level_stakes(self.config.stakes, self.level + 1)

    def cost(self, seat: int) -> int:
        """What a seat has paid to play."""
        return self.config.tournament.buy_in if self.config.tournament else self.bought[seat]

    def payout(self, seat: int) -> int:
        """What a seat would leave with now. Chips in the pot stay there."""
        if not self.config.tournament:
            return self.hand.stacks[seat]
        for finish in self.finishes:
            if finish.seat == seat:
                return finish.prize
        # Giving up takes the last place still open.
        return sum(self.hand.setup.prizes[self.players_left - 1 : self.players_left])


def feat_key(feat: Feat, against: str) -> str:
    return f"{feat}:{against}" if against else str(feat)


def _deck(config: GameConfig, number: int) -> Cards:
    seeded = config.seed is not None
    return shuffled(Random(f"deck {config.seed} {number}") if seeded else SystemRandom())


def _seated(drawn: Round, always_show: bool) -> tuple[Round, Hand]:
    """The round as the person sees it, and the hand at their table."""
    now = drawn._replace(field=drawn.field.seen_from(0))
    config, table = now.config, now.field.tables[0]
    config = replace(config, seats=(config.entrants[0], *now.seats(table)[1:]))
    setup = replace(now.setup(table), names=config.names)
    deck, shows = _deck(config, now.field.rounds + 1), frozenset([0] if always_show else [])
    return now._replace(config=config), Hand.start(setup, deck, Terms(shows)).hand


def _deal(
    config: GameConfig,
    deck: Cards,
    number: int,
    level: int,
    stacks: tuple[int, ...],
    positions: Positions,
    always_show: bool,
    straddlers: frozenset[int] = frozenset(),
    once: frozenset[int] = frozenset(),
) -> Step:
    players = len(stacks) - stacks.count(0)
    prizes = config.tournament.prizes(len(stacks))[:players] if config.tournament else ()
    setup = Setup(level_stakes(config.stakes, level), config.names, stacks, positions, None, prizes)
    shows = [config.human] if always_show and config.human is not None else []
    terms = Terms(frozenset(shows), twice=_agreeing(config, once))
    return Hand.start(config.house.applied(setup, number, straddlers), deck, terms)


def _agreeing(config: GameConfig, once: frozenset[int]) -> frozenset[int]:
    """The seats that would run it twice."""
    return frozenset(range(len(config.seats)) if config.house.run_it_twice else ()) - once
