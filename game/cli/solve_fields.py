"""The fields of a spot for `solve`, and the checks that turn them into one."""

from dataclasses import replace
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from game.odds.combos import Floats
from game.odds.ranges import RangeError, parse_range
from game.rules.cards import parse_cards
from game.rules.seating import MAX_SEATS
from game.rules.stakes import Limit
from game.strategy.sizes import STREETS, Sizes, menu
from game.strategy.solver import Line, Prizes, Spot, SpotError
from game.strategy.solver.spot import MOST_CHIPS
from game.strategy.solver.tree import stakes_after

_CENTS = 100
Amount = Annotated[float, Meta(gt=0, le=MOST_CHIPS)]
Shares = Annotated[tuple[Annotated[float, Meta(gt=0, le=1000)], ...], Meta(max_length=20)]
ByStreet = dict[Literal["flop", "turn", "river"], tuple[Shares, Shares]]
Amounts = Annotated[tuple[Amount, ...], Meta(max_length=MAX_SEATS)]


class Fields(Struct, forbid_unknown_fields=True):
    board: str
    pot: Amount
    stack: Amount
    ranges: tuple[str, str]
    bets: ByStreet = {}
    raises: ByStreet = {}
    cap: Annotated[int, Meta(ge=0, le=20)] | None = None
    all_in: Annotated[float, Meta(ge=0)] | None = None
    limit: Limit = Limit.NO
    min_bet: Amount | None = None
    line: Annotated[tuple[Literal["check"] | Amount, ...], Meta(max_length=20)] = ()
    prizes: Amounts = ()
    stacks: Amounts = ()

    @property
    def scale(self) -> int:
        """Chips to one unit: bets are whole numbers unless an amount has decimals."""
        bets = [bet for bet in self.line if bet != "check"]
        return _CENTS if any(n % 1 for n in (self.pot, self.stack, self.min_bet or 0, *bets)) else 1

    def chips(self, amount: float) -> int:
        return round(amount * self.scale)


def read_fields(values: object) -> Fields:
    try:
        return msgspec.convert(values, Fields)
    except msgspec.ValidationError as error:
        raise SpotError(f"the spot is wrong: {error}".replace("`$.", "`")) from error


def spot_of(fields: Fields) -> Spot:
    if fields.limit is Limit.FIXED and not fields.min_bet:
        raise SpotError("fixed limit needs min_bet: the bet on the flop, which doubles on the turn")
    small = max(fields.chips(fields.min_bet or 0), 1)
    big = 2 * small if fields.limit is Limit.FIXED else small
    spot = Spot(
        parse_cards(fields.board),
        (_range(fields.ranges[0], "first"), _range(fields.ranges[1], "second")),
        fields.chips(fields.pot),
        fields.chips(fields.stack),
        limit=fields.limit,
        min_bets=(small, big, big),
        prizes=_prizes(fields),
    )
    return replace(spot, sizes=_sizes(fields, spot), line=_line(fields, spot))


def _range(text: str, whose: str) -> Floats:
    try:
        return parse_range(text)
    except RangeError as error:
        raise SpotError(f"in the {whose} range, {error}") from error


def _sizes(fields: Fields, spot: Spot) -> tuple[Sizes, ...]:
    """The menu, with whatever the fields change."""
    bets, raises = (dict[str, tuple[Shares, Shares]](**by) for by in (fields.bets, fields.raises))
    streets = STREETS[STREETS.index(spot.street) :]
    return tuple(
        Sizes(
            bets.get(street, usual.bets),
            raises.get(street, usual.raises),
            usual.cap if fields.cap is None else fields.cap,
            usual.all_in if fields.all_in is None else fields.all_in,
        )
        for street, usual in zip(streets, menu(spot.street, spot.limit), strict=True)
    )


def _line(fields: Fields, spot: Spot) -> Line:
    line: Line = ()
    for action in fields.line:
        least, most = spot.betting().bounds(line)
        total = 0 if action == "check" else fields.chips(action)
        price = stakes_after(line)[1]
        if not total and line:
            raise SpotError("in the line, only the first action can be a check")
        if total and not (price < total and least <= total <= most):
            legal = f"from {least / fields.scale:g} to {most / fields.scale:g}"
            problem = f"must be {legal}" if price < spot.stack else "comes after an all-in"
            raise SpotError(f"in the line, the bet of {action:g} {problem}")
        line += (total,)
    return line


def _prizes(fields: Fields) -> Prizes | None:
    if not fields.prizes and not fields.stacks:
        return None
    if not fields.prizes or len(fields.stacks) < 2 or min(fields.stacks[:2]) != fields.stack:
        raise SpotError(
            "prizes and stacks go together: give the chips that everyone has behind, "
            "starting with these two players, the shorter of whom has the spot's stack"
        )
    stacks = [float(fields.chips(stack)) for stack in fields.stacks]
    half = fields.chips(fields.pot) / 2
    return Prizes(fields.prizes, (stacks[0] + half, stacks[1] + half, *stacks[2:]))
