"""The fields of a spot for `solve`, and the checks that turn them into one."""

from dataclasses import replace
from typing import Annotated, Literal

import msgspec
import numpy as np
from msgspec import Meta, Struct

from game.cli.solve_report import action_of
from game.odds.combos import HANDS, Floats
from game.odds.ranges import RangeError, parse_range
from game.rules.betting import Round
from game.rules.cards import parse_cards
from game.rules.rake import NO_RAKE, Rake
from game.rules.seating import MAX_SEATS, MIN_SEATS
from game.rules.setup import prizes_matter
from game.rules.stakes import Limit, Stakes
from game.strategy.cfr.tree import FOLD, Line
from game.strategy.payoffs import Prizes
from game.strategy.postflop import Lock, Spot, SpotError
from game.strategy.postflop.sizes import STREETS, Sizes, menu
from game.strategy.postflop.spot import MOST_CHIPS, ORDINALS, unbet

_CENTS = 100
_LARGEST_SHARE = 10
_ROUNDING = 0.02
"""How far a lock's amounts and frequencies may be off."""
Amount = Annotated[float, Meta(gt=0, le=MOST_CHIPS)]
Stack = Annotated[float, Meta(ge=0, le=MOST_CHIPS)]
Shares = Annotated[tuple[Annotated[float, Meta(gt=0)], ...], Meta(max_length=20)]
ByStreet = dict[Literal["flop", "turn", "river"], tuple[Shares, ...]]
Amounts = Annotated[tuple[Amount, ...], Meta(max_length=MAX_SEATS)]
Actions = Annotated[tuple[Literal["check", "call", "fold"] | Amount, ...], Meta(max_length=60)]


class RakeFields(Struct, forbid_unknown_fields=True):
    rate: Annotated[float, Meta(ge=0, lt=1)]
    cap: Stack = MOST_CHIPS


class LockFields(Struct, forbid_unknown_fields=True):
    line: Actions
    hands: dict[str, tuple[Annotated[float, Meta(ge=0, le=1)], ...]]


class Fields(Struct, forbid_unknown_fields=True):
    board: str
    pot: Amount
    stack: Amount | tuple[Stack, ...]
    ranges: Annotated[tuple[str, ...], Meta(min_length=MIN_SEATS, max_length=MAX_SEATS)]
    bets: ByStreet = {}
    raises: ByStreet = {}
    cap: Annotated[int, Meta(ge=0, le=20)] | None = None
    all_in: Annotated[float, Meta(ge=0)] | None = None
    callers: Annotated[int, Meta(ge=1, le=MAX_SEATS)] | None = None
    limit: Limit = Limit.NO
    min_bet: Amount | None = None
    line: Actions = ()
    prizes: Amounts = ()
    stacks: Annotated[tuple[Stack, ...], Meta(max_length=MAX_SEATS)] = ()
    rake: RakeFields | None = None
    locks: tuple[LockFields, ...] = ()

    @property
    def scale(self) -> int:
        """Chips to one unit: bets are whole numbers unless an amount has decimals."""
        bets = [self.min_bet or 0, *(bet for bet in self.line if not isinstance(bet, str))]
        amounts = [self.pot, *self.behind, *self.stacks, *bets, self.rake.cap if self.rake else 0]
        return _CENTS if any(n % 1 for n in amounts) else 1

    @property
    def behind(self) -> tuple[float, ...]:
        return self.stack if isinstance(self.stack, tuple) else (self.stack,) * len(self.ranges)

    def chips(self, amount: float) -> int:
        return round(amount * self.scale)


def read_fields(values: object) -> Fields:
    try:
        return msgspec.convert(values, Fields)
    except msgspec.ValidationError as error:
        raise SpotError(f"the spot is wrong: {error}".replace("`$.", "`")) from error


def spot_of(fields: Fields) -> Spot:
    players, board = len(fields.ranges), parse_cards(fields.board)
    if len(fields.behind) != players:
        raise SpotError(f"there are {players} ranges, but {len(fields.behind)} stacks")
    prizes = _prizes(fields)
    stacks = [fields.chips(stack) for stack in fields.stacks[:players] or fields.behind]
    start = unbet(board, fields.chips(fields.pot), stacks, _stakes(fields))
    ranges = tuple(_range(text, f"the {ORDINALS[n]} range") for n, text in enumerate(fields.ranges))
    spot = Spot(board, ranges, start, _sizes(fields, start), prizes)
    spot = replace(spot, line=_line(fields, spot) or None)
    locks: dict[Line, Floats] = {}
    for number, lock in enumerate(fields.locks, 1):
        _add_lock(locks, fields, spot, lock, f"lock {number}")
    return replace(spot, locks=tuple(Lock(*lock) for lock in locks.items()))


def _stakes(fields: Fields) -> Stakes:
    if fields.limit is Limit.FIXED and not fields.min_bet:
        raise SpotError("fixed limit needs min_bet: the bet on the flop, which doubles on the turn")
    rake = Rake(fields.rake.rate, fields.chips(fields.rake.cap)) if fields.rake else NO_RAKE
    least = max(fields.chips(fields.min_bet or 0), 1)
    bets = sum(not isinstance(action, str) for action in fields.line)
    return Stakes(0, least, fields.limit, cap=max(fields.cap or 4, bets), rake=rake)


def _range(text: str, where: str) -> Floats:
    try:
        return parse_range(text)
    except RangeError as error:
        raise SpotError(f"in {where}, {error}") from error


def _sizes(fields: Fields, start: Round) -> tuple[Sizes, ...]:
    """The menu, with whatever the fields change."""
    players, found = len(fields.ranges), []
    streets = STREETS[STREETS.index(start.street) :]
    for street, usual in zip(streets, menu(start.street, fields.limit, None, players), strict=True):
        bets, raises = (
            _shares(dict[str, tuple[Shares, ...]](**by).get(street), f"{street} {name}", players)
            for name, by in (("bets", fields.bets), ("raises", fields.raises))
        )
        # Sizes that are asked for are not left out by a crowd's menu.
        enough = max(usual.cap, 2 if any(raises) else int(any(bets)))
        cap = enough if fields.cap is None else fields.cap
        all_in = usual.all_in if fields.all_in is None else fields.all_in
        callers = fields.callers or usual.callers
        found.append(Sizes(bets or usual.bets, raises or usual.raises, cap, all_in, callers))
    return tuple(found)


def _shares(given: tuple[Shares, ...] | None, what: str, players: int) -> tuple[Shares, ...]:
    """One list serves every player."""
    if given is None:
        return ()
    if len(given) not in (1, players):
        raise SpotError(f"the {what} have {len(given)} lists of sizes for {players} players")
    if (largest := max(sum(given, ()), default=0)) > _LARGEST_SHARE:
        raise SpotError(
            f"the {what} have a size of {largest:g} pots. For {largest:g}% of the pot, give "
            f"{largest / 100:g}; to offer all in, set all_in"
        )
    return given * (players // len(given))


def _line(fields: Fields, spot: Spot) -> Line:
    line: Line = ()
    for action in fields.line:
        now = spot.after(line)
        if not now.waiting:
            raise SpotError(f"in the line, {_said(action)} comes after the end of the betting")
        legal, seat = now.legal(), now.waiting[0]
        if isinstance(action, str):
            if (action == "check") == bool(legal.to_call):
                problem = "faces a bet" if legal.to_call else "has no bet to answer"
                raise SpotError(f"in the line, the {ORDINALS[seat]} player's {action} {problem}")
            line += (FOLD if action == "fold" else now.bets[seat] + legal.to_call,)
        elif legal.min_raise_to <= fields.chips(action) <= legal.max_raise_to:
            line += (fields.chips(action),)
        else:
            least, most = (n / fields.scale for n in (legal.min_raise_to, legal.max_raise_to))
            problem = f"must be from {least:g} to {most:g}" if most else "comes after an all-in"
            raise SpotError(f"in the line, {_said(action)} {problem}")
    if not spot.after(line).waiting:
        raise SpotError("the line ends the betting, so nobody is left to act")
    return line


def _add_lock(
    locks: dict[Line, Floats], fields: Fields, spot: Spot, lock: LockFields, where: str
) -> None:
    line: Line = ()
    for action in lock.line:
        names = {action_of(spot.after(line), t, fields.scale): t for t in spot.choices(line)}
        sizes = [size for size in names if not isinstance(size, str)]
        if not isinstance(action, str) and sizes:
            nearest = min(sizes, key=lambda size: abs(size - float(action)))
            action = nearest if abs(nearest - action) <= _ROUNDING * action else action
        if action not in names:
            there = ", ".join(map(str, names)) or "there are none"
            raise SpotError(f"in {where}, {_said(action)} is not among the choices: {there}")
        line += (names[action],)
    if not (count := len(spot.choices(line))):
        raise SpotError(f"in {where}, the line ends the betting, so nobody is left to act")
    chances = locks.setdefault(line, np.zeros((HANDS, count), dtype=np.float32))
    for hands, mix in lock.hands.items():
        if len(mix) != count or abs(sum(mix) - 1) > _ROUNDING:
            raise SpotError(f"in {where}, {hands!r} needs {count} frequencies that add up to 1")
        chances[_range(hands, where) > 0] = np.array(mix) / sum(mix)


def _said(action: str | float) -> str:
    return f"a {action}" if isinstance(action, str) else f"the bet of {action:g}"


def _prizes(fields: Fields) -> Prizes | None:
    if not fields.prizes and not fields.stacks:
        return None
    players = len(fields.ranges)
    own, others = fields.stacks[:players], fields.stacks[players:]
    agree = len(own) == players and fields.stack in (own, min(own))
    if not fields.prizes or not agree:
        raise SpotError(
            "prizes and stacks go together: give the chips that everyone has behind, "
            "starting with the players in the pot, the shortest of whom has the spot's stack"
        )
    rest = tuple(fields.chips(stack) for stack in others if stack)
    return (
        Prizes(fields.prizes, rest) if prizes_matter(fields.prizes, players + len(rest)) else None
    )
