"""Challenge codes: the same cards, seats and bots for a friend, in about 30 characters.

A code holds only numbers. Bots are places in the built-in cast, so it cannot name a plug-in, and
a character keeps its place for ever. The first number is the version of the bots.
"""

import secrets
from collections.abc import Sequence
from dataclasses import asdict, replace

from game.language import tr
from game.play.bot import Cast, Character
from game.play.config import MAX_STACK, GameConfig, seat_players
from game.records.codes import CodeError, read_code, write_code
from game.rules.errors import SetupError
from game.rules.house import NO_HOUSE_RULES, HouseRules, Straddle
from game.rules.rake import Rake
from game.rules.seating import MAX_SEATS
from game.rules.stakes import Limit, Stakes

CHALLENGE, RESULT = "C", "R"
OTHER_RESULT = "S"
"""A result against other bots than those that the challenge was made with."""
RESULTS = (RESULT, OTHER_RESULT)
MAX_HANDS = 500
_SEED_BITS = 28
# The order of these is the code's format.
_LIMITS = (Limit.NO, Limit.POT, Limit.FIXED)
_STRADDLES = (Straddle.NEVER, Straddle.OPTIONAL, Straddle.ALWAYS)
_OPTIONS = {
    "limit": 0,
    "ante": 0,
    "big_blind_ante": 0,
    "min_bet": 0,
    "big_bet": 0,
    "river_bet": 0,
    "cap": 4,
    "dealer_posts_big_blind": 0,
    "straddle": 0,
    "bomb_pot_every": 0,
    "bomb_pot_ante": 3,
    "run_it_twice": 0,
    "rake_rate": 0,
    "rake_cap": 0,
}
"""Rules that are written only when they differ from these. No cap is written as 0."""
_RATE_PARTS = 10_000


def new_challenge(
    cast: Cast,
    opponents: Sequence[Character],
    hands: int,
    stakes: Stakes,
    stack: int,
    house: HouseRules = NO_HOUSE_RULES,
) -> str:
    """A code with fresh cards. Raises `CodeError` or `SetupError` if there can be none."""
    built_in = list(cast.characters())
    if outsider := next((who for who in opponents if who not in built_in), None):
        raise CodeError(
            tr("A challenge seats only built-in bots, and {name} is not one.", name=outsider.name)
        )
    _config(stakes, house, opponents, stack, hands, "")
    places = map(built_in.index, opponents)
    seed = secrets.randbits(_SEED_BITS)
    return write_code(
        CHALLENGE, [cast.version, seed, hands, stack, *_write(stakes, house), *places]
    )


def read_challenge(text: str, cast: Cast, player_name: str) -> GameConfig:
    """The game that a code deals. Its `challenge` is the code in its usual spelling.

    An older release's code deals the same cards to the same characters, as they play today.
    """
    kind, numbers = read_code(text)
    if kind in RESULTS:
        raise CodeError(tr("That is the code of a result, not of a challenge."))
    if kind != CHALLENGE or not numbers or not numbers[0]:
        raise CodeError.unreadable()
    if numbers[0] > cast.version:
        raise CodeError(
            tr(
                "That challenge is from a newer release, whose bots play differently, so the "
                "results could not be compared. You need to update."
            )
        )
    try:
        _, seed, hands, stack, *rest = numbers
        stakes, house, places = _read(rest)
        opponents = [cast.characters()[place] for place in places[:MAX_SEATS]]
        config = _config(stakes, house, opponents, stack, hands, player_name)
    except (ValueError, IndexError, SetupError, CodeError) as error:
        raise CodeError.unreadable() from error
    return replace(config, seed=seed, challenge=write_code(CHALLENGE, numbers))


def made_with(code: str) -> int:
    """The version of the bots that a challenge was made with."""
    return read_code(code)[1][0]


def _config(
    stakes: Stakes,
    house: HouseRules,
    opponents: Sequence[Character],
    stack: int,
    hands: int,
    name: str,
) -> GameConfig:
    if not 1 <= hands <= MAX_HANDS:
        raise CodeError(tr("A challenge is 1 to {limit} hands.", limit=MAX_HANDS))
    if max(_write(stakes, house)) > MAX_STACK:
        raise CodeError(tr("A challenge's bets are at most {limit:,} chips.", limit=MAX_STACK))
    seats = seat_players(name, opponents, [stack] * (len(opponents) + 1))
    return GameConfig(stakes, seats, hands=hands, house=house)


def _write(stakes: Stakes, house: HouseRules) -> list[int]:
    """The blinds, a bit for each option that is given, and those options."""
    rules = (
        asdict(stakes)
        | asdict(house)
        | {
            "limit": _LIMITS.index(stakes.limit),
            "straddle": _STRADDLES.index(house.straddle),
            "rake_rate": round(stakes.rake.rate * _RATE_PARTS),
            "rake_cap": stakes.rake.cap,
        }
    )
    values = {key: int(rules[key] or 0) for key in _OPTIONS}
    given = {key: value for key, value in values.items() if value != _OPTIONS[key]}
    bits = sum(1 << bit for bit, key in enumerate(_OPTIONS) if key in given)
    return [stakes.small_blind, stakes.big_blind, bits, *given.values()]


def _read(numbers: list[int]) -> tuple[Stakes, HouseRules, list[int]]:
    """The stakes, the house rules, and the numbers after them."""
    small_blind, big_blind, bits, *rest = numbers
    if bits >> len(_OPTIONS):
        raise CodeError.unreadable()
    given = [key for bit, key in enumerate(_OPTIONS) if bits >> bit & 1]
    values = _OPTIONS | dict(zip(given, rest[: len(given)], strict=True))
    stakes = Stakes(
        small_blind,
        big_blind,
        _LIMITS[values["limit"]],
        values["ante"],
        bool(values["big_blind_ante"]),
        values["min_bet"],
        values["big_bet"],
        values["river_bet"],
        values["cap"] or None,
        bool(values["dealer_posts_big_blind"]),
        rake=Rake(values["rake_rate"] / _RATE_PARTS, values["rake_cap"]),
    )
    house = HouseRules(
        _STRADDLES[values["straddle"]],
        values["bomb_pot_every"],
        values["bomb_pot_ante"],
        bool(values["run_it_twice"]),
    )
    return stakes, house, rest[len(given) :]
