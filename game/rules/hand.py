"""One hand of hold'em as an immutable state machine."""

from collections.abc import Iterable, Iterator, Sequence
from operator import add
from typing import NamedTuple

from game.language import tr
from game.rules.actions import BOARD_SIZES, FLOP, PREFLOP, RIVER, TURN, Action, Street
from game.rules.betting import Chips, Legal, Round, closed_round, open_round, with_seat
from game.rules.blinds import post_forced_bets
from game.rules.cards import UNKNOWN, Cards
from game.rules.deck import check_distinct, deal, second_board
from game.rules.errors import IllegalActionError
from game.rules.events import (
    Acted,
    Awarded,
    BoardDealt,
    Event,
    Exposed,
    Gathered,
    HolesDealt,
    Returned,
    RunDealt,
    RunsChosen,
    Shown,
)
from game.rules.pots import Pot, build_pots, split
from game.rules.seating import with_chips
from game.rules.setup import Setup
from game.rules.showdown import DEFAULT_TERMS, Showdown, Terms

_NEXT_STREET = {PREFLOP: FLOP, FLOP: TURN, TURN: RIVER}


class Deal(NamedTuple):
    """All that is fixed before the first action."""

    setup: Setup
    deck: Cards
    terms: Terms
    holes: tuple[Cards, ...]
    full_board: Cards
    dead: int
    """Forced bets that go whole to the main pot."""


class Hand(NamedTuple):
    """The dealer's knowledge, so it holds every card. Players get a `SeatView`."""

    deal: Deal
    round: Round
    paid: Chips
    """What each seat has in the pots from earlier rounds."""
    history: tuple[Acted, ...] = ()
    shown: tuple[int, ...] = ()
    awards: tuple[Awarded, ...] = ()

    @staticmethod
    def start(setup: Setup, deck: Cards, terms: Terms = DEFAULT_TERMS) -> "Step":
        """Post the forced bets and deal. Short stacks can end a hand before anyone acts."""
        holes, full_board = deal(setup, deck)
        check_distinct(deck)
        for board in terms.later_boards:
            check_distinct(sum(holes, board))
        first_round, antes, dead, posted = post_forced_bets(setup)
        hand = Hand(Deal(setup, deck, terms, holes, full_board, dead), first_round, antes)
        return _run_to_next_turn(hand, [*posted, HolesDealt(holes, first_round.live)])

    def apply(self, action: Action) -> "Step":
        """The next state and the events between, or an `IllegalActionError` naming the rule."""
        after, acted = self._open_round().apply(action)
        return self.following(after, [acted])

    def following(self, after: Round, acts: Sequence[Acted]) -> "Step":
        """Catch up with what `Round.apply` made of this hand's round, in any number of actions."""
        hand = Hand(self.deal, after, self.paid, (*self.history, *acts))
        return _run_to_next_turn(hand, [*acts])

    def on_terms(self, terms: Terms) -> "Hand":
        """The same hand with other choices about how it ends."""
        return self._replace(deal=self.deal._replace(terms=terms))

    def may_expose(self, seat: int) -> bool:
        return self.finished and self.round.live == (seat,) and seat not in self.deal.terms.exposes

    def expose(self, seat: int) -> "Step":
        """Show the cards that everyone folded to."""
        if not self.may_expose(seat):
            raise IllegalActionError(tr("only a winner whose cards are unseen may show them"))
        terms = self.deal.terms
        shown = self.on_terms(terms._replace(exposes=terms.exposes | {seat}))
        return Step(shown, (Exposed(seat, self.holes[seat]),))

    def legal_actions(self) -> Legal:
        return self._open_round().legal()

    def _open_round(self) -> Round:
        if self.awards:
            raise IllegalActionError(tr("the hand is over"))
        return self.round

    def steps(self) -> Iterator["Step"]:
        """This hand again from the start, up to this state."""
        return replay(self.setup, self.deal.deck, self.actions, self.deal.terms)

    @property
    def setup(self) -> Setup:
        return self.deal.setup

    @property
    def holes(self) -> tuple[Cards, ...]:
        """By seat; empty for a seat that was not dealt in."""
        return self.deal.holes

    @property
    def street(self) -> Street:
        return self.round.street

    @property
    def board(self) -> Cards:
        return self.deal.full_board[: BOARD_SIZES[self.round.street]]

    @property
    def undealt(self) -> Cards:
        """The board that would have come, as far as it is known, in a hand that ended early."""
        rest = self.deal.full_board[len(self.board) :]
        return rest if self.finished and UNKNOWN not in rest else ()

    @property
    def stacks(self) -> Chips:
        """Chips behind. Once the hand is finished, these include the winnings."""
        return self.round.stacks

    @property
    def finished(self) -> bool:
        return bool(self.awards)

    @property
    def actor(self) -> int | None:
        """Whose turn it is; None once the hand is finished."""
        return None if self.awards else self.round.waiting[0]

    @property
    def actions(self) -> tuple[Action, ...]:
        return tuple([acted.action for acted in self.history])

    @property
    def pots(self) -> tuple[Pot, ...]:
        """The pots gathered so far, main pot first. A finished hand keeps its last ones."""
        return build_pots(self.paid, self.deal.dead, self.round.live)

    @property
    def went_to_showdown(self) -> bool:
        return self.finished and len(self.round.live) > 1

    @property
    def rake(self) -> int:
        """What the house took from the pots."""
        return sum(award.rake for award in self.awards)

    def rake_paid(self, seat: int) -> int:
        """The seat's part of the rake on the pots that it won."""
        return sum(
            part
            for award in self.awards
            for (winner, _), part in zip(
                award.shares, split(award.rake, len(award.shares)), strict=True
            )
            if winner == seat
        )

    def won(self, seat: int) -> int:
        """What a seat took from the pots, after rake."""
        return sum(chips for award in self.awards for s, chips in award.shares if s == seat)

    def net(self, seat: int) -> int:
        return self.stacks[seat] - self.setup.stacks[seat]


class Step(NamedTuple):
    hand: Hand
    events: tuple[Event, ...]


def replay(
    setup: Setup, deck: Cards, actions: Iterable[Action], terms: Terms = DEFAULT_TERMS
) -> Iterator[Step]:
    """The step that starts a hand, then one step for each action."""
    step = Hand.start(setup, deck, terms)
    yield step
    for action in actions:
        step = step.hand.apply(action)
        yield step


def _run_to_next_turn(hand: Hand, events: list[Event]) -> Step:
    """Do the dealer's work until somebody must act or the hand is over."""
    while not hand.round.waiting and not hand.awards:
        hand = _end_round(hand, events)
    return Step(hand, tuple(events))


def _end_round(hand: Hand, events: list[Event]) -> Hand:
    """Gather the bets, and then deal on or pay out."""
    stacks, pot, paid = _gather(hand, events)
    stakes, live, shown = hand.round.stakes, hand.round.live, hand.shown
    if len(live) == 1:
        (rake,) = _rakes(hand._replace(paid=paid), [pot]) if stakes.rake else (0,)
        awards = [Awarded(0, ((live[0], pot - rake),), (), (), rake)]
    else:
        if not shown and len(with_chips(live, stacks)) <= 1:
            shown = _turn_up_hands(hand, events)
            if shown and hand.street is not RIVER:
                hand = _choose_runs(hand, events)
        if hand.round.street is not RIVER:
            opened = open_round(stakes, _deal_on(hand, events), stacks, pot, live)
            return Hand(hand.deal, opened, paid, hand.history, shown)
        events.extend(_later_runs(hand))
        shown, awards = _show_down(hand._replace(paid=paid, shown=shown), events)
    events.extend(awards)
    if len(live) == 1 and live[0] in hand.deal.terms.exposes:
        events.append(Exposed(live[0], hand.holes[live[0]]))
    closed = closed_round(stakes, hand.round.street, _with_winnings(stacks, awards), live)
    return Hand(hand.deal, closed, paid, hand.history, shown, tuple(awards))


def _gather(hand: Hand, events: list[Event]) -> tuple[Chips, int, Chips]:
    """Return what nobody matched, and sweep in the other bets. Gives the stacks, pot and `paid`."""
    ended = hand.round
    stacks, bets, pot, paid = ended.stacks, ended.bets, ended.pot, hand.paid
    matched, highest = sorted(bets)[-2:]
    if highest > matched:
        seat, unmatched = bets.index(highest), highest - matched
        events.append(Returned(seat, unmatched))
        stacks = with_seat(stacks, seat, stacks[seat] + unmatched)
        bets, pot = with_seat(bets, seat, matched), pot - unmatched
    if matched:
        paid = tuple(map(add, paid, bets))
    if matched or (ended.street is PREFLOP and pot):
        events.append(Gathered(build_pots(paid, hand.deal.dead, ended.live)))
    return stacks, pot, paid


def _turn_up_hands(hand: Hand, events: list[Event]) -> tuple[int, ...]:
    """No more betting is possible, so everyone shows before the rest of the board."""
    holes, mucks = hand.holes, hand.deal.terms.mucks
    shown = tuple(s for s in _showing_order(hand) if s not in mucks and UNKNOWN not in holes[s])
    events.extend(Shown(seat, holes[seat]) for seat in shown)
    return shown


def _choose_runs(hand: Hand, events: list[Event]) -> Hand:
    """The rest of the board is dealt twice if every player still in agrees."""
    terms = hand.deal.terms
    if terms.later_boards:
        events.append(RunsChosen(1 + len(terms.later_boards), ()))
    elif terms.twice:
        refused = tuple(seat for seat in hand.round.live if seat not in terms.twice)
        events.append(RunsChosen(1 if refused else 2, refused))
        if not refused:
            board = second_board(hand.setup, hand.deal.deck, len(hand.board))
            return hand.on_terms(terms.running(board))
    return hand


def _later_runs(hand: Hand) -> Iterator[RunDealt]:
    for run, board in enumerate(hand.deal.terms.later_boards, 1):
        for last, street in _NEXT_STREET.items():
            so_far = board[: BOARD_SIZES[street]]
            if so_far != hand.board[: len(so_far)]:
                yield RunDealt(run, street, so_far[BOARD_SIZES[last] :], so_far)


def _deal_on(hand: Hand, events: list[Event]) -> Street:
    last = hand.round.street
    street = _NEXT_STREET[last]
    events.append(BoardDealt(street, hand.deal.full_board[BOARD_SIZES[last] : BOARD_SIZES[street]]))
    return street


def _showing_order(hand: Hand) -> tuple[int, ...]:
    """This street's last bettor shows first; if it was checked, the first left of the button."""
    live = hand.round.live
    for acted in reversed(hand.history):
        if acted.street is not hand.street:
            break
        if acted.aggressive and acted.seat in live:
            place = live.index(acted.seat)
            return live[place:] + live[:place]
    return live


def _show_down(hand: Hand, events: list[Event]) -> tuple[tuple[int, ...], list[Awarded]]:
    """Who shows, and who wins each pot."""
    pots = hand.pots
    showdown = Showdown(_showing_order(hand), hand.holes, hand.board, pots, hand.deal.terms)
    shown = hand.shown
    if not shown:
        reveals = showdown.reveals()
        events.extend(reveals)
        shown = tuple([event.seat for event in reveals if isinstance(event, Shown)])
    rakes = _rakes(hand, [pot.amount for pot in pots])
    return shown, showdown.awards(shown, hand.setup.names, rakes)


def _rakes(hand: Hand, pots: list[int]) -> list[int]:
    """What each pot pays the house. No flop, no drop, and none from an ante that nobody matched."""
    if hand.street is PREFLOP:
        return [0] * len(pots)
    matched, highest = sorted(hand.paid)[-2:]
    return hand.setup.stakes.rake.by_pot([*pots[:-1], max(pots[-1] - highest + matched, 0)])


def _with_winnings(stacks: Chips, awards: list[Awarded]) -> Chips:
    for award in awards:
        for seat, chips in award.shares:
            stacks = with_seat(stacks, seat, stacks[seat] + chips)
    return stacks
