"""What has been shown of a hand so far. It holds no card that the viewer may not see."""

from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from game.language import marked, tr
from game.odds.combos import FULL_BOARD
from game.rules.actions import Kind
from game.rules.cards import FACE_DOWN, UNKNOWN, Card, Cards
from game.rules.describe import holding_name, why_it_wins
from game.rules.events import (
    Acted,
    Awarded,
    BoardDealt,
    Event,
    Exposed,
    Gathered,
    HolesDealt,
    Mucked,
    Posted,
    Returned,
    RunDealt,
    RunsChosen,
    Shown,
)
from game.rules.pots import Pot
from game.rules.ranking import best_five, strength
from game.rules.setup import LIVE_POSTS, Setup
from game.ui.shared.player import of_player
from game.ui.table.calls import runs_notice
from game.ui.table.playback.chances import chances_of, outs_of

LARGE_POT = 50
"""Big blinds."""
PotKind = Literal["only", "main", "side", "numbered"]
WINS = {
    "only": (marked("You win"), marked("{name} wins")),
    "main": (marked("You win main pot"), marked("{name} wins main pot")),
    "side": (marked("You win side pot"), marked("{name} wins side pot")),
    "numbered": (marked("You win side pot {number}"), marked("{name} wins side pot {number}")),
}
_SPLIT = {
    "only": marked("Split pot"),
    "main": marked("Split main pot"),
    "side": marked("Split side pot"),
    "numbered": marked("Split side pot {number}"),
}


@dataclass(frozen=True, slots=True)
class Place:
    """One seat's part of the picture."""

    stack: int
    bet: int = 0
    cards: Cards = ()
    playing: bool = True
    """Dealt in, and has neither folded nor mucked."""
    shown: bool = False
    """Has turned its cards up for everyone."""
    last: Acted | Posted | Mucked | None = None
    """What it last did on this street."""
    won: int = 0
    chance: float | None = None
    """Its share of the main pot, once the hands are face up with cards to come."""
    side_chance: float | None = None
    """Its share of the chips in the side pots that it can win."""
    outs: Cards = ()
    """While it is behind, the cards that would save it if they came next."""


@dataclass(frozen=True, slots=True)
class Picture:
    setup: Setup
    places: tuple[Place, ...]
    button: int | None
    revealed: frozenset[int] = frozenset()
    """The seats whose cards the viewer sees from the deal on."""
    board: Cards = ()
    pots: tuple[int, ...] = ()
    """Main pot first. One that has been paid keeps its place, at 0."""
    contests: tuple[Pot, ...] = ()
    """The pots as last gathered, with who can win each."""
    actor: int | None = None
    best: Cards = ()
    """The cards that won the pot being paid."""
    earlier_best: frozenset[Card] = frozenset()
    """Those that won the pots paid before it. They have not lost, and are not dimmed."""
    headline: str = ""
    """Who won it."""
    verdict: str = ""
    """Why."""
    runs: tuple[Cards, ...] = ()
    """Each board so far, if there are several. `board` is then the one being dealt or judged."""
    run: int = 0
    """Which that is."""
    run_winners: tuple[tuple[int, ...], ...] = ()
    """Who has taken the main pot on each."""
    shared: int = 0
    """How many cards they have in common."""
    all_in: bool = False
    """The hands have been called for, with someone's last chip in the pot."""
    river_down: bool = False
    """The last card has been dealt, and is yet to be turned over."""
    notice: tuple[str, str] | None = None
    """What the dealer says in the place of a headline and a verdict."""
    bomb_called: bool = False
    undealt: Cards = ()
    """The board that would have come."""

    @classmethod
    def before_deal(cls, setup: Setup, revealed: frozenset[int]) -> Self:
        places = tuple(Place(stack, playing=stack > 0) for stack in setup.stacks)
        return cls(setup, places, setup.positions.button, revealed)

    @property
    def total(self) -> int:
        return sum(self.pots) + sum(place.bet for place in self.places)

    @property
    def cards(self) -> set[Card]:
        return set(self.board).union(*self.runs, *(place.cards for place in self.places))

    @property
    def decided(self) -> bool:
        """A winner has been named."""
        return bool(self.best and self.board) or any(place.won for place in self.places)

    @property
    def betting_is_over(self) -> bool:
        return self.decided or any(place.shown for place in self.places)

    @property
    def suspense(self) -> bool:
        return self.all_in and not self.decided

    def is_large(self, chips: int) -> bool:
        return chips >= LARGE_POT * self.setup.stakes.unit

    def pot_kind(self, number: int) -> PotKind:
        """How a pot is named. Side pots have numbers only when there are several."""
        if len(self.pots) <= 1:
            return "only"
        return "main" if not number else "side" if len(self.pots) == 2 else "numbered"

    def dims(self, card: Card) -> bool:
        return bool(self.best) and card not in self.best and card not in self.earlier_best

    def owed(self, seat: int) -> int:
        place = self.places[seat]
        return min(max(other.bet for other in self.places) - place.bet, place.stack)

    def after(self, event: Event) -> Self:
        match event:
            case Posted(seat, kind, amount) if kind in LIVE_POSTS:
                return self._bet(seat, amount)._with(seat, last=event)
            case Posted(seat, _, amount):
                paid = self._with(seat, stack=self.places[seat].stack - amount)
                return replace(paid, pots=(sum(self.pots) + amount,))
            case HolesDealt(holes, order):
                dealt = self
                for seat in order:
                    cards = holes[seat] if seat in self.revealed else FACE_DOWN
                    dealt = dealt._with(seat, cards=cards)
                return dealt
            case Acted(seat, kind=Kind.FOLD) | Mucked(seat):
                kept = self.places[seat].cards if seat in self.revealed else ()
                return replace(self._with(seat, playing=False, cards=kept, last=event), actor=None)
            case Acted(seat, added=added):
                return replace(self._bet(seat, added)._with(seat, last=event), actor=None)
            case Returned(seat, amount):
                return self._bet(seat, -amount)
            case Gathered(pots):
                places = tuple(replace(place, bet=0) for place in self.places)
                amounts = tuple(pot.amount for pot in pots)
                return replace(self, places=places, pots=amounts, contests=pots)
            case BoardDealt(_, cards):
                places = tuple(replace(place, last=None) for place in self.places)
                return replace(self, places=places)._running(0, self.board + cards)
            case RunsChosen(runs):
                notice = runs_notice(event, self.setup.names)
                boards = (self.board,) * runs if runs > 1 else ()
                return replace(self, runs=boards, shared=len(self.board), notice=notice)
            case RunDealt(run, _, cards, board):
                return self._with_room_for(run, len(board) - len(cards))._running(run, board)
            case Exposed(seat, cards):
                shows = of_player(
                    self.setup.names[seat], marked("You show"), marked("{name} shows")
                )
                notice = shows, holding_name(cards, self.board)
                return replace(self._with(seat, cards=cards, shown=True), best=cards, notice=notice)
            case Shown(seat, cards):
                return self._with(seat, cards=cards, shown=True, last=None)._with_chances()
            case Awarded():
                return self.judged(event)._paid(event)

    def judged(self, award: Awarded) -> Self:
        """The winning cards picked out, before the pot moves."""
        winners = [self.places[seat] for seat, _ in award.shares]
        run = self.runs.index(award.board) if award.board in self.runs else 0
        if not award.board or UNKNOWN in award.board or not all(w.shown for w in winners):
            return replace(self, best=(), headline="", verdict="")
        best = {card for winner in winners for card in best_five(winner.cards, award.board)}
        top = strength(winners[0].cards + award.board)
        # The viewer also wants to know why a hand that they saw mucked was beaten.
        mucked = [place for place in self.places if isinstance(place.last, Mucked)]
        losers = [*(self.places[seat] for seat in award.beaten), *mucked]
        seen = [
            strength(p.cards + award.board) for p in losers if p.cards and UNKNOWN not in p.cards
        ]
        runner_up = top if winners[1:] else max((s for s in seen if s < top), default=None)
        return replace(
            self,
            board=award.board,
            run=run,
            best=tuple(sorted(best)),
            earlier_best=self.earlier_best.union(self.best) if run == self.run else frozenset(),
            headline=self._headline(award, run),
            verdict=why_it_wins(top, runner_up),
        )

    def _headline(self, award: Awarded, run: int) -> str:
        outcome = self._outcome(award)
        return tr("Run {run}: {outcome}", run=run + 1, outcome=outcome) if self.runs else outcome

    def _outcome(self, award: Awarded) -> str:
        (seat, _), *others = award.shares
        kind = self.pot_kind(award.pot)
        if others:
            return tr(_SPLIT[kind], number=award.pot)
        return of_player(self.setup.names[seat], *WINS[kind], number=award.pot)

    def _paid(self, award: Awarded) -> Self:
        paid = self
        for seat, chips in award.shares:
            place = paid.places[seat]
            paid = paid._with(seat, stack=place.stack + chips, won=place.won + chips)
        if self.runs and not award.pot:
            winners = tuple(seat for seat, _ in award.shares)
            paid = replace(paid, run_winners=(*self.run_winners, winners))
        pots = list(self.pots) or [0]
        # When all others fold, one award takes every pot.
        left = pots[award.pot] - award.rake - sum(chips for _, chips in award.shares)
        pots[award.pot] = left
        return replace(paid, pots=tuple(pots) if left >= 0 else (0,) * len(pots))

    def _with_room_for(self, run: int, shared: int) -> Self:
        """A recorded hand may come to a later board unannounced, or share fewer cards with it."""
        runs = self.runs or (self.board,)
        shared = min(shared, self.shared) if self.runs else shared
        return replace(self, runs=runs + ((),) * (run + 1 - len(runs)), shared=shared)

    def _running(self, run: int, board: Cards) -> Self:
        runs = tuple(board if number == run else other for number, other in enumerate(self.runs))
        return replace(
            self, board=board, runs=runs, run=run, river_down=False, notice=None
        )._with_chances()

    def _with(self, seat: int, **changes: Any) -> Self:
        places = list(self.places)
        places[seat] = replace(places[seat], **changes)
        return replace(self, places=tuple(places))

    def _bet(self, seat: int, chips: int) -> Self:
        place = self.places[seat]
        return self._with(seat, stack=place.stack - chips, bet=place.bet + chips)

    def _with_chances(self) -> Self:
        live = [seat for seat, place in enumerate(self.places) if place.playing]
        chances: dict[int, tuple[float, float | None]] = {}
        outs: dict[int, Cards] = {}
        to_come = len(self.board) < FULL_BOARD and UNKNOWN not in self.board
        if to_come and all(self.places[seat].shown for seat in live):
            holes = {seat: self.places[seat].cards for seat in live}
            gone = {card for run in self.runs for card in run if card.known} - set(self.board)
            chances = chances_of(holes, self.board, self.contests[1:], tuple(gone))
            outs = outs_of(holes, self.board, tuple(gone)) if self.board else {}
        places = []
        for seat, place in enumerate(self.places):
            main, side = chances.get(seat, (None, None))
            places.append(replace(place, chance=main, side_chance=side, outs=outs.get(seat, ())))
        return replace(self, places=tuple(places))
