"""Plays one hand in our engine and in pokerkit, in step, and compares them at every turn."""

from functools import partial

import pokerkit as pk

from game.rules.actions import BOARD_SIZES, Kind
from game.rules.betting import Legal
from game.rules.cards import spell
from game.rules.deck import shuffled
from game.rules.events import Awarded
from game.rules.hand import Hand
from game.rules.house import HouseRules, Straddle
from game.rules.rake import Rake
from game.rules.setup import STRADDLE
from game.rules.showdown import DEFAULT_TERMS, Terms
from game.rules.stakes import Limit, Stakes
from tests.rules.positions import table
from tests.rules.random_play import random_action

STRUCTURES = {
    Limit.NO: pk.BettingStructure.NO_LIMIT,
    Limit.POT: pk.BettingStructure.POT_LIMIT,
    Limit.FIXED: pk.BettingStructure.FIXED_LIMIT,
}
BY_HAND = (
    pk.Automation.HOLE_DEALING,
    pk.Automation.BOARD_DEALING,
    pk.Automation.CARD_BURNING,
    pk.Automation.RUNOUT_COUNT_SELECTION,
)

# The rules on which we differ on purpose. All but the rake's are shown in test_pokerkit.py.
SHORT_BLIND = "a blind too short for its forced bets"
SHORT_ALL_IN = "raising after a short all-in"
ODD_CHIPS = "odd chips"
RAKE_ROUNDING = "rounding the rake"
UNRAKED_BET = "raking the matched part of a winner's last bet"

HOUSE_RULES = ("straddle", "bomb-pot", "twice", "rake")


def pokerkit_state(hand):
    """The same hand, dealt. Our button must be the last seat, as it is in pokerkit."""
    stakes, stacks = hand.setup.stakes, hand.setup.stacks
    blinds = [stakes.small_blind, stakes.big_blind]
    antes = [0, stakes.ante] if stakes.big_blind_ante else stakes.ante
    if len(stacks) == 2 and stakes.dealer_posts_big_blind:
        # pokerkit reverses these lists heads-up, so reversing them here gives the house rule.
        blinds.reverse()
        antes = antes[::-1] if stakes.big_blind_ante else antes
    straddles = [post for post in hand.setup.forced_bets() if post.kind is STRADDLE]
    blinds += [post.amount for post in straddles]
    if hand.setup.bomb_pot:
        blinds, antes = 0, hand.setup.bomb_pot
    streets = []
    for number, street in enumerate(BOARD_SIZES):
        cap = stakes.cap if stakes.limit is Limit.FIXED else None
        if cap and number == 0 and stakes.big_blind:
            cap -= 1  # pokerkit does not count the big blind as a bet
        holes, board = ((False, False), 0) if number == 0 else ((), 3 if number == 1 else 1)
        # pokerkit must be told that a straddle sets the size of a raise.
        bet = straddles[0].amount if straddles and number == 0 else stakes.bet_size(street)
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
        mode=pk.Mode.CASH_GAME if hand.deal.terms.twice else pk.Mode.TOURNAMENT,
        rake=partial(
            pk.rake, percentage=stakes.rake.rate, cap=stakes.rake.cap, no_flop_no_drop=True
        ),
    )
    for hole in hand.holes:
        state.deal_hole(spell(hole))
    while hand.setup.bomb_pot and state.street_index == 0 and state.actor_index is not None:
        state.check_or_call()
    deal_board(state, hand)
    return state


def deal_board(state, hand):
    while state.status and state.actor_index is None:
        if state.can_select_runout_count():
            state.select_runout_count(2)
            continue
        dealt = {card for cards in state.board_cards for card in map(repr, cards)}
        coming = hand.deal.full_board + hand.deal.terms.second_board
        left = [card for card in coming if str(card) not in dealt]
        state.burn_card("??")
        state.deal_board(spell(left[: state.board_dealing_count]))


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


def compare(rng, setup, terms=DEFAULT_TERMS):
    """Asserts agreement, and returns the known differences that this hand ran into."""
    hand = Hand.start(setup, shuffled(rng), terms).hand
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
        if terms.twice:  # pokerkit joins pots that only a mucked hand kept apart.
            odd += sum(pot.amount % 2 for pot in hand.pots)
        if stakes.rake and (gap := sum(hand.stacks) - sum(state.stacks)):
            assert gap <= 1 and (gap == 1 or _folded_to_a_raise(hand))
            assert all(
                abs(a - b) <= abs(gap) + odd for a, b in zip(hand.stacks, state.stacks, strict=True)
            )
            return differences | {RAKE_ROUNDING if gap == 1 else UNRAKED_BET}
        assert odd >= 2
        assert all(abs(a - b) < odd for a, b in zip(hand.stacks, state.stacks, strict=True))
        differences.add(ODD_CHIPS)
    return differences


def compare_under(rng, rule):
    """As `compare`, at a random table with one of `HOUSE_RULES`."""
    seats, stakes = rng.randint(3, 6), Stakes(5, 10, rng.choice([Limit.NO, Limit.POT]))
    stacks = [rng.randint(25, 400) for _ in range(seats)]
    if rule == "rake":  # pokerkit caps each pot by itself, so there must be only one.
        stacks, stakes = [400] * seats, Stakes(5, 10, rake=Rake(0.05, 30))
    straddle = Straddle.ALWAYS if rule == "straddle" else Straddle.NEVER
    house = HouseRules(straddle, bomb_pot_every=int(rule == "bomb-pot"), bomb_pot_ante=2)
    terms = Terms(twice=frozenset(range(seats) if rule == "twice" else ()))
    return compare(rng, house.applied(table(stacks, stakes), 1), terms)


def _skip_pointless_check(state, hand):
    """pokerkit gives a turn to a last player who owes nothing and has nobody to bet against."""
    alone = sum(
        live and chips > 0 for live, chips in zip(state.statuses, state.stacks, strict=True)
    )
    if state.actor_index is not None and alone == 1 and not state.checking_or_calling_amount:
        state.check_or_call()
        deal_board(state, hand)


def _folded_to_a_raise(hand):
    last = [acted for acted in hand.history if acted.street is hand.street and acted.added]
    return not hand.went_to_showdown and len({acted.seat for acted in last}) > 1


def _odd_chips(award: Awarded):
    return sum(chips for _, chips in award.shares) % len(award.shares)
