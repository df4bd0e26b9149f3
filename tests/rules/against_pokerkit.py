"""Plays one hand in our engine and in pokerkit, in step, and compares them at every turn."""

import pokerkit as pk

from game.rules.actions import BOARD_SIZES, Kind
from game.rules.betting import Legal
from game.rules.cards import spell
from game.rules.deck import shuffled
from game.rules.events import Awarded
from game.rules.hand import Hand
from game.rules.stakes import Limit
from tests.rules.random_play import random_action

STRUCTURES = {
    Limit.NO: pk.BettingStructure.NO_LIMIT,
    Limit.POT: pk.BettingStructure.POT_LIMIT,
    Limit.FIXED: pk.BettingStructure.FIXED_LIMIT,
}
BY_HAND = (pk.Automation.HOLE_DEALING, pk.Automation.BOARD_DEALING, pk.Automation.CARD_BURNING)

# The rules on which we differ on purpose. Each has its test in test_pokerkit.py.
SHORT_BLIND = "a blind too short for its forced bets"
SHORT_ALL_IN = "raising after a short all-in"
ODD_CHIPS = "odd chips"


def pokerkit_state(hand):
    """The same hand, dealt. Our button must be the last seat, as it is in pokerkit."""
    stakes, stacks = hand.setup.stakes, hand.setup.stacks
    blinds = [stakes.small_blind, stakes.big_blind]
    antes = [0, stakes.ante] if stakes.big_blind_ante else stakes.ante
    if len(stacks) == 2 and stakes.dealer_posts_big_blind:
        # pokerkit reverses these lists heads-up, so reversing them here gives the house rule.
        blinds.reverse()
        antes = antes[::-1] if stakes.big_blind_ante else antes
    streets = []
    for number, street in enumerate(BOARD_SIZES):
        cap = stakes.cap if stakes.limit is Limit.FIXED else None
        if cap and number == 0 and stakes.big_blind:
            cap -= 1  # pokerkit does not count the big blind as a bet
        holes, board = ((False, False), 0) if number == 0 else ((), 3 if number == 1 else 1)
        bet = stakes.bet_size(street)
        streets.append(pk.Street(number > 0, holes, board, False, pk.Opening.POSITION, bet, cap))
    state = pk.State(
        tuple(step for step in pk.Automation if step not in BY_HAND),
        pk.Deck.STANDARD,
        (pk.StandardHighHand,),
        tuple(streets),
        STRUCTURES[stakes.limit],
        not stakes.big_blind_ante,
        antes,
        blinds,
        0,
        stacks,
        len(stacks),
    )
    for hole in hand.holes:
        state.deal_hole(spell(hole))
    deal_board(state, hand)
    return state


def deal_board(state, hand):
    while state.status and state.actor_index is None:
        dealt = len(state.board_cards)
        state.burn_card("??")
        state.deal_board(spell(hand.deal.full_board[dealt : max(3, dealt + 1)]))


def pokerkit_apply(state, hand, action):
    if action.kind is Kind.FOLD:
        state.fold()
    elif action.kind is Kind.CALL:
        state.check_or_call()
    else:
        state.complete_bet_or_raise_to(action.amount)
    deal_board(state, hand)


def pokerkit_legal(state):
    least = state.min_completion_betting_or_raising_to_amount
    most = state.max_completion_betting_or_raising_to_amount
    return Legal(state.checking_or_calling_amount, least is not None, least or 0, most or 0)


def compare(rng, setup):
    """Asserts agreement, and returns the known differences that this hand ran into."""
    hand = Hand.start(setup, shuffled(rng)).hand
    stakes = setup.stakes
    if stakes.big_blind and setup.stacks[setup.positions.big_blind] < 10 + stakes.ante:
        return {SHORT_BLIND}
    if stakes.limit is Limit.POT and hand.round.unposted:
        return {SHORT_BLIND}
    state, differences, short_all_in_on = pokerkit_state(hand), set(), None
    while not hand.finished:
        _skip_pointless_check(state, hand)
        assert state.actor_index == hand.actor
        ours, theirs = hand.legal_actions(), pokerkit_legal(state)
        assert ours.to_call == theirs.to_call
        if ours != theirs:
            assert short_all_in_on == hand.street, (ours, theirs)
            if stakes.limit is not Limit.FIXED:
                assert ours.can_raise != theirs.can_raise, (ours, theirs)
            differences.add(SHORT_ALL_IN)
            ours = Legal(ours.to_call, False, 0, 0)
        action, before = random_action(rng, ours), hand.round
        if action.kind is Kind.RAISE and action.amount < before.price + before.step:
            short_all_in_on = hand.street
        hand = hand.apply(action).hand
        pokerkit_apply(state, hand, action)
    _skip_pointless_check(state, hand)
    assert not state.status
    if list(hand.stacks) != state.stacks:
        odd = sum(_odd_chips(award) for award in hand.awards)
        assert odd >= 2
        assert all(abs(a - b) < odd for a, b in zip(hand.stacks, state.stacks, strict=True))
        differences.add(ODD_CHIPS)
    return differences


def _skip_pointless_check(state, hand):
    """pokerkit gives a turn to a last player who owes nothing and has nobody to bet against."""
    alone = sum(
        live and chips > 0 for live, chips in zip(state.statuses, state.stacks, strict=True)
    )
    if state.actor_index is not None and alone == 1 and not state.checking_or_calling_amount:
        state.check_or_call()
        deal_board(state, hand)


def _odd_chips(award: Awarded):
    return sum(chips for _, chips in award.shares) % len(award.shares)
