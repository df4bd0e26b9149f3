"""Reads one PHH hand into a script."""

from contextlib import suppress
from datetime import datetime, time
from functools import partial
from typing import Any

from game.language import marked, tr
from game.records.formats.amounts import CURRENCIES, MAX_CHIPS, Amount, checked, scale_for, to_chips
from game.records.formats.attachment import FIELD, read_attachment, restore
from game.records.formats.blocks import Block, Format, Parts
from game.records.formats.decode import Lines
from game.records.formats.errors import HistoryError, other_game, quoted
from game.records.formats.moves import Script
from game.records.formats.phh.actions import Actions
from game.records.formats.phh.fields import Fields, read_fields
from game.records.formats.phh.setup import Written, count_chips, make_setup
from game.records.formats.phh.tables import FIRST_FIELD, split_hands
from game.records.formats.settle import Stated
from game.records.record import HandRecord
from game.rules.deck import stacked
from game.rules.hand import Hand
from game.rules.seating import MAX_SEATS, MIN_SEATS
from game.rules.showdown import DEFAULT_TERMS, Terms

_BET_SIZES = {"NT": ("min_bet",), "FT": ("small_bet", "big_bet")}
_OTHER_GAMES = {
    "NS": marked("no-limit short-deck hold'em"),
    "PO": marked("pot-limit Omaha"),
    "FO/8": marked("fixed-limit Omaha hi-lo"),
    "F7S": marked("seven-card stud"),
    "F7S/8": marked("seven-card stud hi-lo"),
    "FR": marked("razz"),
    "N2L1D": marked("no-limit deuce-to-seven single draw"),
    "F2L3D": marked("deuce-to-seven triple draw"),
    "FB": marked("badugi"),
}
CREDITS = ("author", "event", "url", "venue", "address", "city", "region", "country", "table")


def split(lines: Lines) -> Parts:
    return split_hands(lines, parse)


def parse(block: Block) -> Script:
    fields = read_fields(block)
    if FIELD not in fields:
        return _script(fields)
    attachment = read_attachment(fields[FIELD])
    return restore(_script(fields, attachment.scale), attachment)


def _script(fields: Fields, scale: int = 0) -> Script:
    """With no `scale`, the amounts decide it."""
    sizes = [checked(_required(fields, name), name) for name in _bet_size_names(fields)]
    stacks = _array(fields, "starting_stacks")
    players = len(stacks)
    if not MIN_SEATS <= players <= MAX_SEATS:
        raise HistoryError(
            tr(
                "a table has {fewest} to {most} players, not {players}",
                fewest=MIN_SEATS,
                most=MAX_SEATS,
                players=players,
            )
        )
    antes = _forced(fields, "antes", players)
    blinds = _forced(fields, "blinds_or_straddles", players)
    actions = Actions(_array(fields, "actions"), players)
    written = Written(stacks, sizes, antes, blinds, actions.bets)
    counted = count_chips(written, scale)
    raked = _may_be_raked(fields)
    if raked and not scale and (finer := _scale_of_rake(fields, players)) > counted.scale:
        counted = count_chips(written, finer)
    trimmed = fields.get("ante_trimming_status") is True
    setup = make_setup(_names(fields, players), counted, trimmed=trimmed)

    extras = {name: fields[name] for name in CREDITS if type(fields.get(name)) is str}
    if zone := _label(fields, "time_zone") or _label(fields, "time_zone_abbreviation"):
        extras["zone"] = zone
    if counted.unlimited:
        extras["unlimited"] = list(counted.unlimited)
    # Cards kept face down cannot win, but somebody has to show for the pot to be settled.
    withheld = frozenset(actions.withheld if actions.shows else ())
    mucks = actions.mucks | withheld
    shows = actions.shows - mucks
    draft = HandRecord(
        setup,
        stacked(setup, actions.holes, actions.board),
        (),
        Terms(frozenset(shows), frozenset(mucks)) if shows or mucks else DEFAULT_TERMS,
        real=True,
        game_key=_label(fields, "event") or _label(fields, "table"),
        number=_label(fields, "hand"),
        played_at=_played_at(fields),
        tournament="level" in fields,
        scale=counted.scale,
        currency=_currency(fields),
        extras=extras,
    )
    result = partial(_stated, fields, counted.scale, raked)
    return Script(draft, actions.moves, tuple(range(players)), withheld, result_of=result)


def _may_be_raked(fields: Fields) -> bool:
    with suppress(LookupError, TypeError, ArithmeticError):
        after = fields.get("finishing_stacks", ())
        return "winnings" in fields or 0 < sum(after) < sum(fields["starting_stacks"])
    return False


def _scale_of_rake(fields: Fields, players: int) -> int:
    """A rake can bring cents into a hand that has none."""
    result = _result(fields, "winnings", players) or _result(fields, "finishing_stacks", players)
    return scale_for([amount for amount in result if amount % 1])


def _stated(fields: Fields, scale: int, raked: bool, hand: Hand) -> Stated | None:
    """`winnings` are the file's word on the pots. `finishing_stacks` may hold much else."""
    if not raked and (hand.shown or not hand.went_to_showdown):
        return None
    players = len(hand.stacks)
    with suppress(HistoryError):
        if winnings := [to_chips(n, scale) for n in _result(fields, "winnings", players)]:
            return Stated({seat: [n] for seat, n in enumerate(winnings) if n > 0}, rake=None)
        if stacks := [to_chips(n, scale) for n in _result(fields, "finishing_stacks", players)]:
            winnings = [n - hand.stacks[seat] + hand.won(seat) for seat, n in enumerate(stacks)]
            paid = {seat: [n] for seat, n in enumerate(winnings) if n > 0}
            return Stated(paid, rake=None, binding=False)
    return None


def _result(fields: Fields, name: str, players: int) -> list[Amount]:
    """These fields are optional, so one that makes no sense is no fault."""
    values = fields.get(name)
    if isinstance(values, list) and len(values) == players and any(values):
        with suppress(HistoryError):
            return [checked(value, name) for value in values]
    return []


def _bet_size_names(fields: Fields) -> tuple[str, ...]:
    variant = _text(_required(fields, "variant"))
    if variant in _OTHER_GAMES:
        raise other_game(f"{tr(_OTHER_GAMES[variant])} ({variant})")
    if variant not in _BET_SIZES:
        raise other_game(tr("the unknown variant {text}", text=quoted(variant)))
    return _BET_SIZES[variant]


def _required(fields: Fields, name: str) -> object:
    if name not in fields:
        raise HistoryError(tr("the field {name} is missing", name=name))
    return fields[name]


def _array(fields: Fields, name: str) -> list[Any]:
    value = _required(fields, name)
    if not isinstance(value, list):
        raise HistoryError(tr("{name} must be an array", name=name))
    return value


def _forced(fields: Fields, name: str, players: int) -> list[Any]:
    """One amount a player. A lone number stands for all, and missing ones are 0."""
    value = _required(fields, name)
    values = value if isinstance(value, list) else [value] * players
    if len(values) > players:
        raise HistoryError(
            tr(
                "{name} has {amounts} amounts for {players} players",
                name=name,
                amounts=len(values),
                players=players,
            )
        )
    amounts = values + [0] * (players - len(values))
    return amounts[::-1] if players == MIN_SEATS else amounts


def _names(fields: Fields, players: int) -> tuple[str, ...]:
    given = fields.get("players")
    if not isinstance(given, list) or len(given) != players:
        given = [""] * players
    return tuple([_text(name) or f"p{place}" for place, name in enumerate(given, 1)])


def _label(fields: Fields, name: str) -> str:
    return _text(fields.get(name, ""))


def _text(value: object) -> str:
    if isinstance(value, int) and abs(value) > MAX_CHIPS**2:
        raise HistoryError(tr("a number that stands for a name or a hand has over 30 digits"))
    return str(value) if isinstance(value, (str, int)) else ""


def _currency(fields: Fields) -> str:
    code = _label(fields, "currency") or CURRENCIES.get(_label(fields, "currency_symbol"), "")
    return code if code in CURRENCIES.values() else ""


def _played_at(fields: Fields) -> datetime | None:
    if "day" in fields:
        clock = fields.get("time")
        with suppress(KeyError, TypeError, ValueError, OverflowError):
            day = datetime(fields["year"], fields["month"], fields["day"])
            return datetime.combine(day, clock) if isinstance(clock, time) else day
    return None


FORMAT = Format(FIRST_FIELD, parse, split)
