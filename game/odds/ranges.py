"""Reads ranges such as "QQ+,AKs,A5s-A2s,KTo+,AsKd:0.5" into 1,326 weights."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from game.errors import FifthStreetError
from game.language import marked, tr
from game.odds.combos import (
    CLASS_NAMES,
    CLASS_OF,
    CLASSES,
    COMBO_INDEX,
    DECK,
    HANDS,
    Integers,
    Weights,
    combo_index,
)
from game.rules.cards import RANKS, CardError, parse_cards

MAX_LENGTH = 50_000
"""Characters in a range. All 1,326 hands, each with a weight of 20 digits, take under 40,000."""

_CLASS = re.compile(r"([2-9TJQKA])([2-9TJQKA])([SO]?)")
_EXACT = re.compile(r"([2-9TJQKA])([CDHS])([2-9TJQKA])([CDHS])")
_AROUND_COLON = re.compile(" ?: ?")
_AT_PERCENT = re.compile(r" ?@ ?([\d.]+)%?")
_PIO_LABEL = re.compile(r"^#\w+#")
_GROUP = re.compile(r"\[ ?([\d.]+) ?%? ?\]([^\[\]]*)\[ ?/[\d. %]*\]")
_PIO_ORDER = COMBO_INDEX[np.tril_indices(DECK, -1)]  # 2d2c, 2h2c, 2h2d, 2s2c and so on
_CLASS_NUMBERS = {name: number for number, name in enumerate(CLASS_NAMES)}
_ACE = RANKS.index("A")
_LONGEST_QUOTE = 24


class RangeError(FifthStreetError, ValueError):
    """Text that does not spell a range."""


class _Shape(NamedTuple):
    high: int
    low: int
    suits: str  # "s", "o", "" for both, or the suits of the high card and the low


def single(hole: Sequence[int]) -> Weights:
    """The range that holds only these two cards."""
    weights = np.zeros(HANDS, dtype=np.float32)
    weights[combo_index(*hole)] = 1
    return weights


def parse_range(text: str) -> Weights:
    """Read `random`, or hands, classes (AKs), runs (A5s-A2s) and open runs (QQ+) with commas.

    An open run raises the kicker (KTs+), or both cards of a pair or a connector (T9s+). A run
    may be of exact suits (AhKh-AhTh). Any term may end in a weight, as in JTo:0.25 or JTo@25, or
    stand between percentages, as in [25]JTo,T9o[/25].

    Where terms overlap, the later one counts. PioSOLVER's list of 1,326 bare
    weights is read too.
    """
    if len(text) > MAX_LENGTH:
        problem = marked("a range may have {most:,} characters, and this has {length:,}")
        raise RangeError(tr(problem, most=MAX_LENGTH, length=len(text)))
    text = _PIO_LABEL.sub("", _AROUND_COLON.sub(":", " ".join(text.split())))
    text = _AT_PERCENT.sub(r":\1%", text)
    weights = np.zeros(HANDS, dtype=np.float32)
    if len(figures := text.split()) == HANDS and all(map(_is_weight, figures)):
        weights[_PIO_ORDER] = [float(figure) for figure in figures]
    else:
        for weighted in _terms(_GROUP.sub(_with_colons, text)):
            term, colon, figure = weighted.partition(":")
            weights[_rows(term)] = _weight(figure, weighted) if colon else 1
    if not weights.any():
        raise RangeError(
            tr("the range is empty: write two cards, a range such as QQ+,AKs, or random")
        )
    return weights


def _is_weight(figure: str) -> bool:
    with suppress(ValueError):
        return 0 <= float(figure) <= 1
    return False


def _with_colons(group: re.Match[str]) -> str:
    percent, terms = group.groups()
    with suppress(ValueError):
        if float(percent) <= 100:
            return ",".join(["", *(f"{term}:{percent}%" for term in _terms(terms)), ""])
    raise _refuse(group[0], marked("{term} needs a percentage from 0 to 100 in its brackets"))


def _rows(term: str) -> Integers:
    if "[" in term or "]" in term:
        raise _refuse(
            term,
            marked("{term} has a bracket with no partner: write weights as in [50]AKs,AQs[/50]"),
        )
    if (hand := _hand(term)) is not None:
        return np.array([hand])
    if term.lower() == "random":
        return np.arange(HANDS)
    shapes = _shapes(term)
    if len(shapes[0].suits) == 2:
        return np.array([_exact(shape, term) for shape in shapes])
    named = np.zeros(CLASSES, dtype=bool)
    named[[number for shape in shapes for number in _classes(shape)]] = True
    return np.flatnonzero(named[CLASS_OF])


def _weight(figure: str, term: str) -> float:
    with suppress(ValueError):
        weight = float(figure[:-1]) / 100 if figure.endswith("%") else float(figure)
        if 0 <= weight <= 1:
            return weight
    raise _refuse(
        term, marked("{term} needs a weight from 0 to 1, as in JTo:0.25, or to 100, as in JTo@25")
    )


def _terms(text: str) -> Iterator[str]:
    # Commas and spaces part the terms, except between the two cards of one hand.
    if _is_one_hand(text):
        yield text
        return
    for part in text.split(","):
        if _is_one_hand(part):
            yield part
        else:
            yield from part.replace(" -", "-").replace("- ", "-").split()


def _is_one_hand(text: str) -> bool:
    cards, _, weight = text.partition(":")
    return "," not in weight and len(weight.split()) < 2 and _hand(cards) is not None


def _hand(term: str) -> int | None:
    with suppress(CardError):
        cards = parse_cards(term)
        if len(cards) == 2:
            if cards[0] == cards[1]:
                raise _refuse(term, marked("{term} holds {card} twice"), card=str(cards[0]))
            return combo_index(*cards)
    return None


def _shapes(term: str) -> list[_Shape]:
    start, dash, end = term.partition("-")
    if dash:
        first, last = sorted([_shape(start, term), _shape(end, term)])
        suits = first.suits or last.suits  # One suffix can stand for both ends.
        first, last = (shape._replace(suits=shape.suits or suits) for shape in (first, last))
    elif term.endswith("+"):
        first = _shape(term[:-1], term)
        gap = first.high - first.low
        high, low = (_ACE, _ACE - gap) if gap <= 1 else (first.high, first.high - 1)
        last = first._replace(high=high, low=low)
    else:
        return [_shape(term, term)]

    steps = range(last.low - first.low + 1)
    if first.suits == last.suits:
        if first.high - first.low == last.high - last.low:
            return [_Shape(first.high + step, first.low + step, first.suits) for step in steps]
        if first.high == last.high != last.low:
            return [first._replace(low=first.low + step) for step in steps]
    raise _refuse(
        term, marked("{term} is not a run: its ends must be alike, as in 99-66, A5s-A2s or T9s-65s")
    )


def _shape(text: str, term: str) -> _Shape:
    text = text.upper().replace("10", "T")
    if exact := _EXACT.fullmatch(text):
        ranks, suits = map(RANKS.index, exact.group(1, 3)), exact.group(2, 4)
        (low, low_suit), (high, high_suit) = sorted(zip(ranks, suits, strict=True))
        return _Shape(high, low, (high_suit + low_suit).lower())
    match = _CLASS.fullmatch(text)
    if match is None:
        raise _refuse(
            term,
            marked("{term} is not a hand: write two cards (AsKd), a range (QQ+,AKs) or random"),
        )
    low, high = sorted(RANKS.index(rank) for rank in match.group(1, 2))
    if high == low and match[3]:
        raise _refuse(term, marked("{term} is not a hand: a pair takes no s or o"))
    return _Shape(high, low, match[3].lower())


def _exact(shape: _Shape, term: str) -> int:
    high, low = parse_cards(RANKS[shape.high] + shape.suits[0] + RANKS[shape.low] + shape.suits[1])
    if high == low:
        raise _refuse(term, marked("{term} holds {card} twice"), card=str(high))
    return combo_index(high, low)


def _classes(shape: _Shape) -> list[int]:
    ranks = RANKS[shape.high] + RANKS[shape.low]
    if shape.high == shape.low:
        return [_CLASS_NUMBERS[ranks]]
    return [_CLASS_NUMBERS[ranks + suits] for suits in shape.suits or "so"]


def _refuse(term: str, reason: str, **fields: str) -> RangeError:
    quoted = term if len(term) <= _LONGEST_QUOTE else term[:_LONGEST_QUOTE] + "..."
    return RangeError(tr(reason, term=repr(quoted.strip()), **fields))
