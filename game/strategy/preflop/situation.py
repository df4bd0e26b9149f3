"""Describes any situation before the flop in the terms of the charts."""

from typing import NamedTuple

from game.odds.icm import bubble_factor
from game.rules.actions import Kind
from game.rules.setup import Post, PostKind
from game.rules.stakes import Limit
from game.rules.view import SeatView
from game.strategy.preflop import charts
from game.strategy.preflop.charts import FIRST_IN, Game, Terms, Turn

_MOST_FORCED = 2.5  # in units: past this, heavy antes set the scale instead of the big blind
_DEEPEST_TURN = 3
_SHORT_IN_FIXED_LIMIT = 5
_STAYS_IN = 0.45  # the chance that a player who has been raised pays the rest


class Bystander(NamedTuple):
    """An opponent who has entered the pot, other than the main one."""

    seat: int
    raises_met: int
    stays: float
    owes: float


class Situation(NamedTuple):
    """Amounts are in units: big blinds or straddles, unless antes outweigh them."""

    game: Game
    turn: Turn
    pair: tuple[int, int]
    terms: Terms
    villain: int | None
    """The last raiser, or else the first limper."""
    bystanders: tuple[Bystander, ...]
    defenders: int
    """How many players the last raise had to get past."""
    villain_bet: float
    """What the villain had in before raising."""

    @property
    def free(self) -> bool:
        """Whether the player may check."""
        return self.terms.price <= self.terms.bet


def unit_of(view: SeatView) -> float:
    """The chips in a situation's unit."""
    forced = view.pot - sum(acted.added for acted in view.history)
    blind = view.big_blind if view.stakes.big_blind else view.big_blind / 2
    straddle = _straddle(view)
    return max(blind, forced / _MOST_FORCED, straddle.amount if straddle else 0)


def _straddle(view: SeatView) -> Post | None:
    """The last straddle, which takes the part of the big blind."""
    posts = reversed(view.setup.posts or ())
    return next((post for post in posts if post.kind is PostKind.STRADDLE), None)


def describe(view: SeatView) -> Situation:
    now, hero = view.round, view.seat
    raisers, limpers, raises_met, before_raise, defenders = _story(view)
    villain = raisers[-1] if raisers else next(iter(limpers), None)
    others = [seat for seat in now.live if seat != hero]
    chips = [stack + bet for stack, bet in zip(now.stacks, now.bets, strict=True)]
    rival = max(others, key=chips.__getitem__) if villain is None else villain
    stack = min(chips[hero], chips[rival])

    forced = view.pot - sum(acted.added for acted in view.history)
    unit = unit_of(view)
    fixed = view.stakes.limit is Limit.FIXED and stack > _SHORT_IN_FIXED_LIMIT * unit
    all_in = bool(raisers) and not fixed and now.price >= charts.COMMITTED * stack
    turn, pair = _place(view, raisers, limpers, all_in)

    entered = [seat for seat in others if seat in raises_met]
    last = max([hero, *(entered or others)], key=now.live.index)
    pot = now.pot_at_stake(hero)
    price = min(max(now.price, 0), chips[hero])
    behind = sum(seat not in raises_met for seat in now.waiting[1:])
    pressures = _pressures(view, others if villain is None else [villain])
    terms = Terms(
        price / unit,
        now.bets[hero] / unit,
        pot / unit,
        max(stack, price) / unit,
        behind,
        1 if last == hero else -1,
        pressures[0],
    )
    bystanders = tuple(
        Bystander(seat, raises_met[seat], _STAYS_IN if owes else 1, owes / unit)
        for seat in entered
        if seat != villain
        for owes in [max(min(price, chips[seat]) - now.bets[seat], 0)]
    )
    wanted = Game(
        terms.stack,
        forced / unit - charts.BLINDS,
        *(pressures if turn.openers else pressures[::-1]),
        fixed,
    )
    game = charts.nearest_game(wanted)
    return Situation(game, turn, pair, terms, villain, bystanders, defenders, before_raise / unit)


def _story(view: SeatView) -> tuple[list[int], list[int], dict[int, int], int, int]:
    raisers: list[int] = []
    limpers: list[int] = []
    raises_met: dict[int, int] = {}
    before_raise, folds_since = 0, 0
    for acted in view.history:
        if acted.aggressive:
            raisers.append(acted.seat)
            before_raise, folds_since = acted.amount - acted.added, 0
        elif acted.kind is Kind.CALL and not raisers:
            limpers.append(acted.seat)
        if acted.kind is Kind.FOLD:
            folds_since += 1
        elif acted.kind is not Kind.CHECK:
            raises_met[acted.seat] = len(raisers)
    limpers = [seat for seat in limpers if raisers or seat in view.round.live]
    return raisers, limpers, raises_met, before_raise, len(view.round.live) - 1 + folds_since


def _place(
    view: SeatView, raisers: list[int], limpers: list[int], all_in: bool
) -> tuple[Turn, tuple[int, int]]:
    """The turn and the pair of positions in the charts that are most like the hero's."""
    hero, raises = view.seat, len(raisers)
    if not raisers and not limpers:
        return FIRST_IN, _pair(view, hero, hero)
    if raises > _DEEPEST_TURN + all_in:
        raises = _DEEPEST_TURN + all_in
    if not raisers:
        return Turn(True, 0, False), _pair(view, limpers[0], hero)
    if limpers and (hero in limpers if raises % 2 else raisers[-1] in limpers):
        limper = hero if raises % 2 else raisers[-1]
        return Turn(True, raises, all_in), _pair(view, limper, raisers[0])
    responder = hero if raises == 1 else raisers[1]
    return Turn(False, raises, all_in), _pair(view, raisers[0], responder)


def _pair(view: SeatView, opener: int, responder: int) -> tuple[int, int]:
    order = view.setup.order
    last = view.setup.positions.big_blind if view.stakes.big_blind else order[-1]
    if straddle := _straddle(view):
        last = straddle.seat
    seats = len(view.players)

    def behind(seat: int) -> int:
        return sum((last - other) % seats < (last - seat) % seats for other in order)

    to_pass = max(behind(opener), 1)
    if not view.stakes.big_blind:
        # Those who have checked are weak but can still answer, and the button is a late opener.
        to_pass = len(order) - 1 - (len(order) - 1 - behind(opener)) // 2
    row = min(behind(responder), to_pass - 1, charts.MIDDLE)
    if len(order) == 2 and opener == order[-1]:
        return charts.HEADS_UP_BUTTON, charts.BIG_BLIND
    return to_pass, row


def _pressures(view: SeatView, rivals: list[int]) -> tuple[float, float]:
    """The hero's bubble factor against the rivals, and theirs against the hero, on average."""
    setup, hero = view.setup, view.seat
    if not setup.by_prizes:
        return 1.0, 1.0
    stacks = [setup.stacks[seat] for seat in setup.order]
    me = setup.order.index(hero)
    # The last players to act answer most often, and two are enough to tell the pressure.
    last = [seat for seat in view.round.waiting if seat in rivals][-2:] or rivals[:1]
    them = [setup.order.index(seat) for seat in last]
    prizes, elsewhere = setup.prizes, setup.elsewhere
    own = sum(bubble_factor(stacks, prizes, me, rival, elsewhere) for rival in them) / len(them)
    theirs = sum(bubble_factor(stacks, prizes, rival, me, elsewhere) for rival in them) / len(them)
    return max(own, 1.0), max(theirs, 1.0)
