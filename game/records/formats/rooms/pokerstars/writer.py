"""Writes a hand as PokerStars text."""

from collections.abc import Iterator

from game.language import english
from game.records.formats.outside import payout
from game.records.formats.rooms.pokerstars.page import Page
from game.records.record import HandRecord
from game.rules.actions import BOARD_SIZES, Kind, Street
from game.rules.cards import UNKNOWN, Cards, spell
from game.rules.describe import hand_phrase
from game.rules.events import (
    Acted,
    Awarded,
    BoardDealt,
    Event,
    Exposed,
    HolesDealt,
    Posted,
    Returned,
)
from game.rules.ranking import strength
from game.rules.setup import LIVE_POSTS, PostKind

_POST_NAMES = {
    PostKind.SMALL_BLIND: "small blind",
    PostKind.BIG_BLIND: "big blind",
    PostKind.STRADDLE: "straddle",
    PostKind.ENTRY: "big blind",
    PostKind.ANTE: "the ante",
    PostKind.BIG_BLIND_ANTE: "the ante",
    PostKind.DEAD: "small blind",
}
_RUNS = ("FIRST ", "SECOND ", "THIRD ")


def write_hand(record: HandRecord) -> str:
    return "\n".join([*_Writer(record).lines(), ""])


def _shown(cards: Cards) -> str:
    return f"[{spell(cards, ' ')}]"


class _Writer:
    def __init__(self, record: HandRecord) -> None:
        self._record, self._page = record, Page(record)
        self._names, self._money = self._page.names, self._page.money
        steps = list(record.steps())
        self._hand = hand = steps[-1].hand
        self._events = [event for step in steps for event in step.events]
        later = record.terms.later_boards if hand.went_to_showdown else ()
        self._boards = dict(zip(_RUNS if later else [""], (hand.board, *later), strict=False))
        self._bets = [0] * len(hand.stacks)
        self._rake, self._fees_left, self._cashed_out = payout(record, hand)

    def lines(self) -> Iterator[str]:
        yield from self._page.opening()
        yield from self._posts()
        for event in self._events:
            yield from self._tell(event)
        for run in list(self._boards)[1:]:
            for street in (Street.FLOP, Street.TURN, Street.RIVER):
                if self._run_twice(street):
                    yield self._street(street, run)
        yield from self._showdown()
        yield from self._summary()
        yield self._page.closing()

    def _posts(self) -> Iterator[str]:
        posts = [event for event in self._events if isinstance(event, Posted)]
        entering = {post.seat for post in posts if post.kind is PostKind.ENTRY}
        dead = {p.seat: p.amount for p in posts if p.kind is PostKind.DEAD and p.seat in entering}
        for post in posts:
            name, amount = _POST_NAMES[post.kind], post.amount
            if post.kind in LIVE_POSTS:
                self._bets[post.seat] += amount
            elif post.kind is PostKind.DEAD and not any(self._bets):
                name = "dead blind"  # The first small blind is taken for the table's own.
            if post.seat in dead and post.kind is PostKind.DEAD:
                continue
            if post.seat in dead and post.kind is PostKind.ENTRY:
                name, amount = "small & big blinds", amount + dead[post.seat]
            yield f"{self._names[post.seat]}: posts {name} {self._money(amount)}{self._limit(post)}"

    def _tell(self, event: Event) -> Iterator[str]:
        match event:
            case HolesDealt(holes, order):
                yield "*** HOLE CARDS ***"
                hero = self._record.hero
                for seat in order:
                    if hero in (None, seat) and UNKNOWN not in holes[seat]:
                        yield f"Dealt to {self._names[seat]} {_shown(holes[seat])}"
            case Acted():
                yield f"{self._names[event.seat]}: {self._deed(event)}{self._limit(event)}"
                self._bets[event.seat] = event.amount
            case Returned(seat, amount):
                yield f"Uncalled bet ({self._money(amount)}) returned to {self._names[seat]}"
            case BoardDealt(street):
                self._bets = [0] * len(self._bets)
                yield self._street(street, _RUNS[0] if self._run_twice(street) else "")

    def _deed(self, acted: Acted) -> str:
        if acted.kind is Kind.RAISE:
            increase = acted.amount - max(self._bets)
            return f"raises {self._money(increase)} to {self._money(acted.amount)}"
        return f"{acted.kind}s {self._money(acted.added)}" if acted.added else f"{acted.kind}s"

    def _limit(self, event: Acted | Posted) -> str:
        if not event.all_in:
            return ""
        stack = self._record.setup.stacks[event.seat]
        if self._page.chips[event.seat] > stack:
            return f" and has reached the {self._money(stack)} cap"
        return " and is all-in"

    def _run_twice(self, street: Street) -> bool:
        return len({board[: BOARD_SIZES[street]] for board in self._boards.values()}) > 1

    def _street(self, street: Street, run: str) -> str:
        board = self._boards.get(run, self._hand.board)[: BOARD_SIZES[street]]
        cards = [board] if street is Street.FLOP else [board[:-1], board[-1:]]
        return f"*** {run}{street.upper()} *** {' '.join(map(_shown, cards))}"

    def _showdown(self) -> Iterator[str]:
        hand, runs = self._hand, len(self._boards)
        for turn, (run, board) in enumerate(self._boards.items()):
            if hand.went_to_showdown:
                yield f"*** {run}SHOW DOWN ***"
                for seat in hand.shown:
                    cards, holding = _shown(hand.holes[seat]), self._holding(seat, board)
                    yield f"{self._names[seat]}: shows {cards} ({holding})"
                for seat in hand.round.live:
                    if seat not in hand.shown and not hand.won(seat) and not turn:
                        yield f"{self._names[seat]}: mucks hand"
            for award in hand.awards[turn::runs]:
                yield from self._collections(award)
        for seat, paid in self._cashed_out.items():
            yield f"{self._names[seat]} cashed out the hand for {self._money(paid)}"
        if isinstance(last := self._events[-1], Exposed):
            yield f"{self._names[last.seat]}: shows {_shown(last.cards)}"

    def _holding(self, seat: int, board: Cards) -> str:
        cards = self._hand.holes[seat] + board
        return "unknown" if UNKNOWN in cards else english(hand_phrase(strength(cards)))

    def _collections(self, award: Awarded) -> Iterator[str]:
        side_pots = self._hand.awards[0].pot
        pot = "main pot" if side_pots else "pot"
        if award.pot:
            pot = f"side pot-{award.pot}" if side_pots > 1 else "side pot"
        for seat, chips in award.shares:
            if seat in self._cashed_out:
                continue
            fee = min(chips, self._fees_left[seat])
            self._fees_left[seat] -= fee
            yield f"{self._names[seat]} collected {self._money(chips - fee)} from {pot}"

    def _summary(self) -> Iterator[str]:
        hand = self._hand
        pot = sum(hand.won(seat) for seat in hand.setup.order) + hand.rake
        yield "*** SUMMARY ***"
        yield f"Total pot {self._money(pot)} | Rake {self._money(self._rake)}"
        if len(self._boards) > 1:
            yield f"Hand was run {'three times' if _RUNS[2] in self._boards else 'twice'}"
        if hand.board:
            yield from (f"{run}Board {_shown(board)}" for run, board in self._boards.items())
        for seat in sorted(hand.setup.order):
            yield f"{self._page.seat_label(seat)}{self._roles(seat)} {self._fate(seat)}"

    def _roles(self, seat: int) -> str:
        setup = self._hand.setup
        roles = ["button"] if seat == setup.positions.button else []
        roles += [
            post.kind.value
            for post in setup.forced_bets()
            if post.seat == seat and post.kind in (PostKind.SMALL_BLIND, PostKind.BIG_BLIND)
            if post.amount
        ]
        return "".join(f" ({role})" for role in roles)

    def _fate(self, seat: int) -> str:
        hand = self._hand
        if seat not in hand.round.live:
            street = next(acted.street for acted in reversed(hand.history) if acted.seat == seat)
            if street is Street.PREFLOP:
                return "folded before Flop"
            return f"folded on the {street.capitalize()}"
        share = hand.won(seat) - payout(self._record, hand).fees[seat]
        winnings = self._money(self._cashed_out.get(seat, share))
        if seat not in hand.shown:
            return f"collected ({winnings})" if hand.won(seat) else "mucked"
        result = f"won ({winnings})" if hand.won(seat) else "lost"
        return (
            f"showed {_shown(hand.holes[seat])} and {result} with {self._holding(seat, hand.board)}"
        )
