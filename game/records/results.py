"""Result codes: how a player did in each hand of a challenge, to set beside a friend's."""

from collections.abc import Collection
from contextlib import suppress
from itertools import zip_longest
from typing import NamedTuple

from game.language import tr
from game.play.state import Game
from game.records.challenge import CHALLENGE, MAX_HANDS, OTHER_RESULT, RESULT, RESULTS, made_with
from game.records.codes import CodeError, read_code, write_code
from game.records.filters import Filter
from game.records.store import Store

LONGEST_NAME = 24
MIXED = 0
"""In place of a version: the bots changed during the game."""


class Result(NamedTuple):
    challenge: str
    """The challenge's own code, so that a result is also an invitation."""
    name: str
    nets: tuple[int, ...]
    """The chips won in each hand. It is short if the player left early."""
    other_bots: int | None = None
    """The version of the bots played, or `MIXED`, unless they were the challenge's own."""

    @property
    def total(self) -> int:
        return sum(self.nets)


class Row(NamedTuple):
    """None for a hand that was not played."""

    number: int
    mine: int | None
    theirs: int | None


def result_of(store: Store, game: Game) -> Result:
    """Leaving in the middle of a hand loses the chips that were in the pot."""
    seat = game.config.human
    if seat is None or not game.config.challenge:
        raise CodeError(tr("That game is not a challenge."))
    rows = store.history.page(Filter(game_key=game.key), 0, MAX_HANDS)
    nets = {row.number: row.net for row in rows} | {str(game.number): game.hand.net(seat)}
    numbers = [str(number) for number in range(1, game.number + 1)]
    if not nets.keys() >= set(numbers):
        raise CodeError(tr("Some hands of that challenge are no longer in the history."))
    code, played = game.config.challenge, tuple(nets[number] for number in numbers)
    return Result(code, game.config.names[seat], played, other_bots(code, game.bot_versions))


def other_bots(code: str, versions: Collection[int]) -> int | None:
    """`Result.other_bots`, for a challenge played against these versions of the bots."""
    met = set(versions)
    if met <= {made_with(code)}:
        return None
    return met.pop() if len(met) == 1 else MIXED


def on_equal_terms(mine: Result, theirs: Result) -> bool:
    return mine.other_bots == theirs.other_bots != MIXED


def write_result(result: Result) -> str:
    _, challenge = read_code(result.challenge)
    name = [ord(letter) for letter in result.name[:LONGEST_NAME]]
    # Wins become even numbers, and losses odd ones.
    nets = [2 * abs(net) - (net < 0) for net in result.nets]
    numbers = [len(challenge), *challenge, len(name), *name, *nets]
    if result.other_bots is None:
        return write_code(RESULT, numbers)
    return write_code(OTHER_RESULT, [result.other_bots, *numbers])


def read_result(text: str) -> Result:
    kind, numbers = read_code(text)
    if kind == CHALLENGE:
        raise CodeError(tr("That is the code of a challenge, not of a result."))
    bots = numbers.pop(0) if kind == OTHER_RESULT and numbers else None
    try:
        challenge, rest = _split_counted(numbers)
        letters, nets = _split_counted(rest)
        name = "".join(letter for letter in map(chr, letters) if letter.isprintable())
    except (ValueError, OverflowError) as error:
        raise CodeError.unreadable() from error
    if kind not in RESULTS or len(letters) > LONGEST_NAME or not 1 <= len(nets) <= MAX_HANDS:
        raise CodeError.unreadable()
    signed = tuple(-(net + 1) // 2 if net % 2 else net // 2 for net in nets)
    return Result(write_code(CHALLENGE, challenge), name, signed, bots)


def is_result(text: str) -> bool:
    with suppress(CodeError):
        return read_code(text)[0] in RESULTS
    return False


def compare(mine: Result, theirs: Result) -> list[Row]:
    if mine.challenge != theirs.challenge:
        raise CodeError(
            tr("That is the result of another challenge: {code}", code=theirs.challenge)
        )
    return [Row(n, *nets) for n, nets in enumerate(zip_longest(mine.nets, theirs.nets), 1)]


def _split_counted(numbers: list[int]) -> tuple[list[int], list[int]]:
    """As many numbers as the first says, and the rest."""
    count, *rest = numbers
    if count > len(rest):
        raise CodeError.unreadable()
    return rest[:count], rest[count:]
