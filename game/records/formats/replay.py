"""Stage 5: plays a hand's moves through the rules, allowing for what card rooms do otherwise."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from game.errors import FifthStreetError
from game.language import marked, tr
from game.records.formats.amounts import to_chips, written
from game.records.formats.customs import other_readings
from game.records.formats.errors import HistoryError, Stopped, StoppedError, printable, quoted
from game.records.formats.moves import ADD, CALL, CAP, DEAL, FOLD, MATCH, RAISE, SHOW, Move, Script
from game.records.formats.settle import Settlement, Stated, settle
from game.records.record import POKERSTARS, HandRecord
from game.rules.actions import BOARD_SIZES, Action, Street
from game.rules.cards import UNKNOWN
from game.rules.errors import IllegalActionError, IllegalAmountError, UnknownCardsError
from game.rules.events import Acted, Returned
from game.rules.hand import Hand, Step

MAX_MOVES = 1_000


class Replayed(NamedTuple):
    record: HandRecord
    hand: Hand
    dispute: str


class Played(NamedTuple):
    hand: Hand
    actions: tuple[Action, ...]
    unmatched: dict[int, int]
    """By seat, the chips that were bet and came back."""


def replay(script: Script) -> Replayed:
    """By the first reading of the script that is legal and fits its result, if one does."""
    try:
        plain = _replay(script)
    except HistoryError:
        if other := _by_another_reading(script):
            return other
        raise
    other = _by_another_reading(script) if plain.dispute else None
    return other if other and not other.dispute else plain


def _by_another_reading(script: Script) -> Replayed | None:
    disputed = None
    for reading in other_readings(script):
        with suppress(FifthStreetError):
            if not (replayed := _replay(reading)).dispute:
                return replayed
            disputed = disputed or replayed
    return disputed


def _replay(script: Script) -> Replayed:
    stated, by_cards = script.stated, True
    try:
        script, played = _play_out(script)
    except UnknownCardsError:
        # With every hand mucked, the rules need no cards to say who was still in.
        played = _play_out(_mucking(script, set(script.seats)))[1]
        stated = script.result_of(played.hand) if script.result_of else stated
        if not stated or not any(stated.payments.values()):
            raise
        script, played, by_cards = _with_stated_winners(script, stated, played.hand)
    draft, (hand, actions, unmatched) = script.draft, played
    result = Settlement(draft.fees, rake=draft.rake)
    if script.result_of and not stated:
        stated = script.result_of(hand)
    if stated:
        result = settle(hand, unmatched, stated, draft.scale, by_cards=by_cards)
    record = replace(draft, actions=actions, fees=result.fees, rake=result.rake)
    if draft.reasons and len(draft.reasons) != len(actions):  # The text has been edited.
        record = replace(record, reasons=(), absent=frozenset(), coached=frozenset())
    return Replayed(record, hand, result.dispute)


def _play_out(script: Script) -> tuple[Script, Played]:
    try:
        return script, _play(script)
    except ForfeitError as forfeit:
        return _play_out(_mucking(script, {forfeit.seat}))


def _with_stated_winners(script: Script, stated: Stated, hand: Hand) -> tuple[Script, Played, bool]:
    """Unknown cards that won nothing were mucked. Also tells whether the cards then decide."""
    paid = {seat: sum(stated.payments.get(seat, ())) for seat in hand.round.live}
    unseen = {seat for seat in paid if not paid[seat] and UNKNOWN in hand.holes[seat]}
    try:
        return *_play_out(_mucking(script, unseen - stated.cashed_out.keys())), True
    except UnknownCardsError:
        beaten = paid.keys() - {max(paid, key=paid.__getitem__)}
        return *_play_out(_mucking(script, beaten)), False


def _mucking(script: Script, seats: set[int]) -> Script:
    terms = script.draft.terms
    terms = terms._replace(shows=terms.shows - seats, mucks=terms.mucks | seats)
    return script._replace(draft=replace(script.draft, terms=terms))


class ForfeitError(HistoryError):
    """A player folded who had no turn. The rules can only take that as mucking."""

    def __init__(self, seat: int) -> None:
        super().__init__(tr("a player folds who has no turn"))
        self.seat = seat


def _play(script: Script) -> Played:
    """The finished hand, or a `HistoryError` that names the rule broken."""
    if len(script.moves) > MAX_MOVES:
        raise HistoryError(
            tr("the hand has more than the limit of {limit:,} actions", limit=MAX_MOVES)
        )
    table = _Table(script)
    for move in script.moves:
        try:
            table.make(move)
        except IllegalActionError as error:
            raise HistoryError(_why_illegal(move, error, script), move.line) from None
    hand = table.hand
    if not hand.finished:
        stopped = Stopped(replace(script.draft, actions=tuple(table.actions)), script.seats)
        where = (
            marked("the hand stops before its end, with {name} to act before the flop")
            if hand.street is Street.PREFLOP
            else marked("the hand stops before its end, with {name} to act on the {street}")
        )
        name = table.name(table.round.waiting[0])
        raise StoppedError(tr(where, name=name, street=hand.street), stopped)
    if script.withheld and any(
        len(pot.seats) > 1 and script.withheld.issuperset(pot.seats) for pot in hand.pots
    ):
        raise HistoryError(
            tr("the showdown cannot be settled: nobody in a side pot shows their cards")
        )
    return Played(hand, tuple(table.actions), table.unmatched)


def _why_illegal(move: Move, error: IllegalActionError, script: Script) -> str:
    text, rule = quoted(move.text), str(error)
    if isinstance(error, IllegalAmountError):  # The rules count chips, and the file has a unit.
        rule = tr(error.rule, amount=written(error.chips, script.draft.scale))
    if move.verb is DEAL:
        return tr("{text} by the dealer is illegal: {rule}", text=text, rule=rule)
    name = printable(script.draft.setup.names[move.seat])
    return tr("{text} by {name} is illegal: {rule}", text=text, name=name, rule=rule)


def _is_passive(move: Move) -> bool:
    return move.verb is FOLD or (move.verb is CALL and not move.amount)


class _Table:
    """The engine deals on by itself, so this follows how far the file has come.

    Nobody watches these hands, so `hand` is brought up to date only when a round ends.
    """

    def __init__(self, script: Script) -> None:
        draft = script.draft
        self._script = script
        self.unmatched: dict[int, int] = {}
        self._reach(Hand.start(draft.setup, draft.deck, draft.terms))
        self.actions: list[Action] = []
        self._board_cards = 0
        if script.silent_deal:
            self._board_cards = sum(card.known for card in self.hand.deal.full_board)
        self._spare_turn = self._only_seat_with_chips() if self.hand.awards else None
        """A last player whom the rules skip, with nobody left to bet against."""
        self._early_folds: dict[int, Move] = {}

    def name(self, seat: int) -> str:
        return printable(self.hand.setup.names[seat])

    def make(self, move: Move) -> None:
        verb = move.verb
        if verb is DEAL:
            self._deal(int(move.amount or 0))
        elif verb is SHOW:
            if self.round.waiting:
                turn = self.name(self.round.waiting[0])
                raise IllegalActionError(
                    tr("cards are shown after the betting, and {name} is to act", name=turn)
                )
        elif verb is CALL and not move.amount and self._awaits_bomb_pot_flop():
            pass  # PHH has no bomb pots, so there everybody checks.
        elif move.seat == self._spare_turn and verb is CALL and not move.amount:
            self._spare_turn = None
        elif self._script.from_room and _is_passive(move) and self._never_has_turn(move.seat):
            if verb is FOLD and move.seat not in self.hand.deal.terms.mucks:
                raise ForfeitError(move.seat)
        elif verb is FOLD and self._script.early_folds and move.seat in self.round.waiting:
            self._early_folds[move.seat] = move
        else:
            self._act(move)
        while self.round.waiting and self.round.waiting[0] in self._early_folds:
            self._act(self._early_folds.pop(self.round.waiting[0]))

    def _awaits_bomb_pot_flop(self) -> bool:
        return bool(self.hand.setup.bomb_pot) and not self._board_cards

    def _reach(self, step: Step) -> None:
        self.hand, self.round = step.hand, step.hand.round
        self._acts: list[Acted] = []
        """What has happened in this round."""
        for event in step.events:
            if isinstance(event, Returned):
                self._give_back(event.seat, event.amount)

    def _give_back(self, seat: int, chips: int) -> None:
        self.unmatched[seat] = self.unmatched.get(seat, 0) + chips

    def _never_has_turn(self, seat: int) -> bool:
        """All in on a forced bet, or left with nobody to bet against."""
        if seat in self.round.waiting or seat not in self.round.live:
            return False
        if seat == self._spare_turn:
            return True
        return len(self.round.live) > 1 and all(
            acted.seat != seat for acted in (*self.hand.history, *self._acts)
        )

    def _deal(self, cards: int) -> None:
        self._board_cards += cards
        self._spare_turn = None
        street, waiting = self.round.street, self.round.waiting
        if self._board_cards <= BOARD_SIZES[street]:
            return
        if self._board_cards > BOARD_SIZES[Street.RIVER]:
            raise IllegalActionError(tr("a board has five cards"))
        if not waiting:
            raise IllegalActionError(tr("the hand is over"))
        if self._board_cards - cards < BOARD_SIZES[street]:
            raise IllegalActionError(tr("that is too many cards for the {street}", street=street))
        turn = self.name(waiting[0])
        raise IllegalActionError(
            tr("the betting round is not over: it is {name}'s turn", name=turn)
        )

    def _act(self, move: Move) -> None:
        verb, seat, amount, _, _ = move
        street, waiting = self.round.street, self.round.waiting
        if not waiting:
            over = (
                tr("the betting is over") if self.hand.went_to_showdown else tr("the hand is over")
            )
            raise IllegalActionError(over)
        if self._board_cards < BOARD_SIZES[street]:
            raise IllegalActionError(
                tr("the round is over, and the {street} is not dealt yet", street=street)
            )
        if seat != waiting[0]:
            raise IllegalActionError(
                tr("out of turn: it is {name}'s turn", name=self.name(waiting[0]))
            )
        chips = None if amount is None else to_chips(amount, self._script.draft.scale)
        mine, stack = self.round.bets[seat], self.round.stacks[seat]
        if verb is MATCH:
            verb, chips = CALL, (chips or 0) - mine
        elif verb in (ADD, CAP):
            chips = stack if chips is None else chips
            verb, chips = (
                (RAISE, mine + chips) if mine + chips > self.round.price else (CALL, chips)
            )
        elif verb is RAISE and self._script.from_room:
            price = min(mine + stack, self.round.price)
            verb, chips = (CALL, price - mine) if chips == price > mine else (RAISE, chips)
        if verb is RAISE:
            action = self._raise(seat, chips or 0)
        else:
            action = Action.fold() if verb is FOLD else Action.call()
        self.round, acted = self.round.apply(action)
        self.actions.append(action)
        self._acts.append(acted)
        if not self.round.waiting:
            self._reach(self.hand.following(self.round, self._acts))
            if len(waiting) > 1 and self.hand.went_to_showdown:
                self._spare_turn = waiting[1]
        if verb is CALL and chips is not None:
            self._check_price(seat, acted.added, chips)

    def _check_price(self, seat: int, owed: int, stated: int) -> None:
        # A room may take the full price from the last caller, and give the rest back.
        if stated != owed and not (self.hand.finished and 0 < owed < stated):
            raise IllegalAmountError(marked("the price of a call is {amount}"), owed)
        self._give_back(seat, stated - owed)

    def _raise(self, seat: int, total: int) -> Action:
        betting = self.round
        if self._script.from_room and total > betting.price:
            rivals = [other for other in betting.live if other != seat and betting.stacks[other]]
            # Even a lone player may put in what nobody can match. PokerStars says if it came back.
            stated, at_stars = self._script.stated, self._script.draft.room == POKERSTARS
            allowed = rivals or not at_stars or (stated and seat in stated.returned)
            if allowed and all(
                betting.stacks[s] + betting.bets[s] <= betting.price for s in rivals
            ):
                self._give_back(seat, total - betting.price)
                return Action.call()
        return Action.raise_to(total)

    def _only_seat_with_chips(self) -> int | None:
        hand = self.hand
        left = [seat for seat in hand.round.live if hand.stacks[seat] > hand.won(seat)]
        return left[0] if len(left) == 1 else None
