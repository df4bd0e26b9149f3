"""Result codes: how a player did in each hand of a challenge, to set beside a friend's."""

from contextlib import suppress
from itertools import zip_longest
from typing import NamedTuple

from game.play.state import Game
from game.records.challenge import CHALLENGE, MAX_HANDS, RESULT
from game.records.codes import CodeError, read_code, write_code
from game.records.filters import Filter
from game.records.store import Store

LONGEST_NAME = 24


class Result(NamedTuple):
    challenge: str
    """The challenge's own code, so that a result is also an invitation."""
    name: str
    nets: tuple[int, ...]
    """The chips won in each hand. It is short if the player left early."""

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
        raise CodeError("That game is not a challenge.")
    rows = store.history.page(Filter(game_key=game.key), 0, MAX_HANDS)
    nets = {row.number: row.net for row in rows} | {str(game.number): game.hand.net(seat)}
    numbers = [str(number) for number in range(1, game.number + 1)]
    if not nets.keys() >= set(numbers):
        raise CodeError("Some hands of that challenge are no longer in the history.")
    return Result(game.config.challenge, game.config.names[seat], tuple(nets[n] for n in numbers))


def write_result(result: Result) -> str:
    _, challenge = read_code(result.challenge)
    name = [ord(letter) for letter in result.name[:LONGEST_NAME]]
    # Wins become even numbers, and losses odd ones.
    nets = [2 * abs(net) - (net < 0) for net in result.nets]
    return write_code(RESULT, [len(challenge), *challenge, len(name), *name, *nets])


def read_result(text: str) -> Result:
    kind, numbers = read_code(text)
    if kind == CHALLENGE:
        raise CodeError("That is the code of a challenge, not of a result.")
    try:
        challenge, rest = _split_counted(numbers)
        letters, nets = _split_counted(rest)
        name = "".join(letter for letter in map(chr, letters) if letter.isprintable())
    except (ValueError, OverflowError) as error:
        raise CodeError.unreadable() from error
    if kind != RESULT or len(letters) > LONGEST_NAME or not 1 <= len(nets) <= MAX_HANDS:
        raise CodeError.unreadable()
    signed = tuple(-(net + 1) // 2 if net % 2 else net // 2 for net in nets)
    return Result(write_code(CHALLENGE, challenge), name, signed)


def is_result(text: str) -> bool:
    with suppress(CodeError):
        return read_code(text)[0] == RESULT
    return False


def compare(mine: Result, theirs: Result) -> list[Row]:
    if mine.challenge != theirs.challenge:
        raise CodeError(f"That is the result of another challenge: {theirs.challenge}")
    return [Row(n, *nets) for n, nets in enumerate(zip_longest(mine.nets, theirs.nets), 1)]


def _split_counted(numbers: list[int]) -> tuple[list[int], list[int]]:
    """As many numbers as the first says, and the rest."""
    count, *rest = numbers
    if count > len(rest):
        raise CodeError.unreadable()
    return rest[:count], rest[count:]
