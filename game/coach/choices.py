"""The choices that the coach weighs, and their names."""

from dataclasses import dataclass
from math import sqrt

from game.rules.actions import Action, Kind, Street
from game.rules.betting import Round
from game.rules.describe import move_name
from game.rules.view import SeatView
from game.strategy.plan import Plan

BETS = (1 / 3, 2 / 3, 1.0)
RAISES = (0.5, 1.0)
"""As shares of the pot after calling."""
LARGEST_ALL_IN = 2.5
"""All in is weighed when it raises by at most this many pots."""
SHORT_STACK = 20
"""Before the flop it is also weighed with at most this many big blinds."""
_COMMITTED = 0.7
_ALIKE = 1.15
_USED = 0.002


@dataclass(frozen=True, slots=True)
class Choice:
    action: Action
    kind: Kind
    amount: int
    """The chips to call, or the total of a bet or raise."""
    all_in: bool
    value: float
    """The chips that it wins on average, against folding now."""
    error: float
    label: str

    def loss_to(self, other: "Choice") -> float:
        """Noise flatters whichever choice comes out ahead, so the errors are taken off, in
        squares: nothing is left of a gap within them, and nearly all of a wide one."""
        gap = max(other.value - self.value, 0.0)
        return sqrt(max(gap**2 - self.error**2 - other.error**2, 0.0))


def choice_of(view: SeatView, action: Action, value: float, error: float, scale: int) -> Choice:
    _, acted = view.round.apply(action)
    amount = acted.amount if acted.aggressive else acted.added
    figure = f"{amount / scale:,.{len(str(scale)) - 1}f}"
    label = move_name(acted.kind, figure, all_in=acted.all_in and acted.aggressive)
    return Choice(action, acted.kind, amount, acted.all_in, value, error, label)


def raise_of(now: Round, share: float) -> Action:
    """The legal bet or raise nearest to a share of the pot after calling."""
    legal = now.legal()
    return _legal_raise(now, now.price + round(share * (now.pot + legal.to_call)))


def candidates(view: SeatView, sound: Plan, tried: Action | None) -> list[Action]:
    """Fold, call, a few sizes and the action really taken. `sound` gives sizes before the flop."""
    actions = [Action.fold(), Action.call()] if view.to_call else [Action.call()]
    sizes = _sizes(view, sound) if view.can_raise else []
    if tried is not None and tried.kind is Kind.RAISE:
        sizes = [*(size for size in sizes if not _alike(size, tried)), tried]
    elif tried is not None and tried not in actions:
        actions.insert(0, tried)
    return actions + sorted(sizes, key=lambda size: size.amount)


def _sizes(view: SeatView, sound: Plan) -> list[Action]:
    now = view.round
    sizes = [raise_of(now, share) for share in (RAISES if now.price else BETS)]
    most = _legal_raise(now, view.max_raise_to)
    useful = min(most.amount, _deepest_opponent(now))
    jams = useful - now.price <= LARGEST_ALL_IN * (now.pot + view.to_call)
    if view.street is Street.PREFLOP:
        jams = jams or useful <= SHORT_STACK * view.big_blind
        used = sound.chances.mean(axis=0)
        usual = [
            (float(often), action.amount)
            for action, often in zip(sound.actions, used, strict=True)
            if action.kind is Kind.RAISE and often > _USED and action.amount < useful
        ]
        sizes = [_legal_raise(now, max(usual)[1])] if usual else sizes[-1:]
    distinct: list[Action] = []
    for size in reversed([*sizes, most] if jams else sizes):
        if not any(_alike(size, kept) for kept in distinct):
            distinct.append(size)
    return distinct


def _legal_raise(now: Round, total: int) -> Action:
    """A raise that would leave only crumbs behind puts them in too."""
    legal, seat = now.legal(), now.waiting[0]
    everything = min(now.stacks[seat] + now.bets[seat], _deepest_opponent(now))
    if total >= _COMMITTED * everything:
        total = everything
    return Action.raise_to(min(max(total, legal.min_raise_to), legal.max_raise_to))


def _deepest_opponent(now: Round) -> int:
    return max(now.stacks[seat] + now.bets[seat] for seat in now.live if seat != now.waiting[0])


def _alike(one: Action, other: Action) -> bool:
    return max(one.amount, other.amount) < _ALIKE * min(one.amount, other.amount)
