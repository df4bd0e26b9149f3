"""Games and hands as plain JSON values, whose types msgspec checks on the way back in.

The keys are the stored format, and most are the names of fields: never rename one.
"""

import json
import re
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import lru_cache, wraps
from operator import itemgetter
from typing import Any, TypeVar

from msgspec import convert, to_builtins

from game.errors import FifthStreetError
from game.language import tr
from game.play.bot import Character
from game.play.config import GameConfig, Seat
from game.play.state import Game
from game.records.moods import check_moods, read_moods, write_moods
from game.records.record import CURRENCY_SIGNS, POKERSTARS, HandRecord
from game.rules.actions import Action
from game.rules.cards import ALL_CARDS, UNKNOWN, Cards
from game.rules.setup import Setup
from game.rules.showdown import DEFAULT_TERMS, Terms
from game.rules.stakes import Stakes
from game.rules.tournament import Finish

Json = Any
Value = TypeVar("Value")

_CARDS = {str(card): card for card in (*ALL_CARDS, UNKNOWN)}
_SPELLINGS = list(_CARDS)
_FAULTS = (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, OSError)
_PLAIN_ACTIONS = {"f": Action.fold(), "c": Action.call()}
_LETTERS = {action.kind: letter for letter, action in _PLAIN_ACTIONS.items()}
# Stakes that are left out when they have these values.
_USUAL_STAKES = {
    "ante": 0,
    "big_blind_ante": False,
    "min_bet": 0,
    "big_bet": 0,
    "river_bet": 0,
    "cap": 4,
    "dealer_posts_big_blind": False,
    "straddle_sets_raise": True,
    "rounds_up_short_bets": False,
    "short_raise_may_cover": False,
}


class CodecError(FifthStreetError):
    """A stored value that does not spell what it should."""


def checked(read: Callable[[Json], Value]) -> Callable[[Json], Value]:
    """Makes a reader raise `CodecError` for whatever is wrong with its data."""

    @wraps(read)
    def guarded(data: Json) -> Value:
        try:
            return read(data)
        except (*_FAULTS, FifthStreetError) as error:
            raise CodecError(tr("stored data cannot be read: {cause!r}", cause=error)) from error

    return guarded


dumps = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
loads: Callable[[str], Json] = checked(json.loads)


def write_cards(cards: Cards) -> str:
    return "".join(itemgetter(*cards)(_SPELLINGS)) if cards else ""


@checked
def read_cards(text: Json) -> Cards:
    return tuple([_CARDS[text[at : at + 2]] for at in range(0, len(text), 2)])


def write_character(character: Character) -> Json:
    """Without its mood, which belongs to one hand."""
    data = {**to_builtins(character), "sliders": dict(character.sliders)}
    del data["mood"]
    return {key: value for key, value in data.items() if value or key not in ("model", "habits")}


@checked
def read_character(data: Json) -> Character:
    return convert({**data, "sliders": list(data["sliders"].items()), "mood": None}, Character)


def write_config(config: GameConfig) -> Json:
    seats = [[s.name, s.stack, s.character and write_character(s.character)] for s in config.seats]
    data = {**to_builtins(config), "stakes": _write_stakes(config.stakes), "seats": seats}
    return {**data, "entrants": _write_entrants(config.entrants) if config.entrants else []}


@checked
def read_config(data: Json) -> GameConfig:
    seats = [Seat(name, stack, who and read_character(who)) for name, stack, who in data["seats"]]
    entrants = _read_entrants(*data["entrants"]) if data.get("entrants") else ()
    parts = {"stakes": _read_stakes(data["stakes"]), "seats": seats, "entrants": entrants}
    return convert({**data, **parts}, GameConfig)


@lru_cache(maxsize=1)
def _write_entrants(entrants: tuple[Seat, ...]) -> Json:
    """Hundreds are saved with every action, so those who play alike share one description."""
    kinds: dict[Character | None, int] = {}
    rows = []
    for seat in entrants:
        who = seat.character
        kind = kinds.setdefault(who and replace(who, name="", portrait=""), len(kinds))
        rows.append([seat.name, seat.stack, kind, *([who.name, who.portrait] if who else [])])
    return [[kind and write_character(kind) for kind in kinds], rows]


def _read_entrants(kinds: Json, rows: Json) -> list[Seat]:
    models = [kind and read_character(kind) for kind in kinds]
    return [
        Seat(name, stack, replace(models[kind], name=own[0], portrait=own[1]) if own else None)
        for name, stack, kind, *own in rows
    ]


def write_game(game: Game) -> Json:
    hand = game.hand
    return {
        "config": write_config(game.config),
        "key": game.key,
        "bot_seed": game.bot_seed,
        "hand": _write_play(HandRecord(hand.setup, hand.deal.deck, hand.actions, hand.deal.terms)),
        "bought": list(game.bought),
        "number": game.number,
        "reasons": list(game.reasons),
        "button_draw": write_cards(game.button_draw),
        "level": game.level,
        "seconds": game.seconds,
        "finishes": [[finish.seat, finish.place, finish.prize] for finish in game.finishes],
        "closed": game.closed,
        "bot_versions": list(game.bot_versions),
        "absent": sorted(game.absent),
        "coached": sorted(game.coached),
        "adding": game.adding,
        "told": game.told,
        "straddlers": sorted(game.straddlers),
        "once": sorted(game.once),
        "feats": [list(count) for count in game.feats],
        "moods": to_builtins(game.moods),
        "field": to_builtins(game.field),
        "field_after": to_builtins(game.field_after),
    }


@checked
def read_game(data: Json) -> Game:
    parts = {
        "config": read_config(data["config"]),
        "hand": HandRecord(**_read_play(data["hand"])).final(),
        "button_draw": read_cards(data["button_draw"]),
        "finishes": [Finish(*finish) for finish in data["finishes"]],
    }
    # The first release did not record its bots' version.
    game = convert({"bot_versions": [1], **data, **parts}, Game)
    check_moods(dict(game.moods).values(), len(game.config.seats))
    return game


def write_record(record: HandRecord) -> Json:
    moods = [who.mood if who else None for who in record.characters]
    optional = {
        "real": record.real,
        "game": record.game_key,
        "number": record.number,
        "played_at": record.played_at and record.played_at.isoformat(),
        "tournament": record.tournament,
        "currency": record.currency,
        "fees": list(record.fees),
        "characters": [who and write_character(who) for who in record.characters],
        "moods": any(moods) and write_moods(moods),
        "reasons": list(record.reasons),
        "extras": dict(record.extras),
        "bot_version": record.bot_version != 1 and record.bot_version,
        "absent": sorted(record.absent),
        "coached": sorted(record.coached),
        "anonymous": sorted(record.anonymous),
        "buy_in": record.buy_in,
        "buy_in_currency": record.buy_in_currency,
        "finishes": [[finish.seat, finish.place, finish.prize] for finish in record.finishes],
    }
    given: Json = {key: value for key, value in optional.items() if value}
    if record.real:
        given["room"] = record.room
    if record.rake is not None:
        given["rake"] = record.rake
    return {**_write_play(record), "hero": record.hero, "scale": record.scale, **given}


@checked
def read_record(data: Json) -> HandRecord:
    parts = {
        "game_key": data.get("game", ""),
        "assumed_rake": None,
        "payouts": None,
        "played_at": datetime.fromisoformat(data["played_at"]) if "played_at" in data else None,
        "characters": _read_characters(data),
        "finishes": [Finish(*finish) for finish in data.get("finishes", ())],
    }
    return convert({**_left_unsaid(data), **data, **parts, **_read_play(data)}, HandRecord)


def _read_characters(data: Json) -> list[Character | None]:
    characters = [who and read_character(who) for who in data.get("characters", ())]
    if not (moods := read_moods(data.get("moods", ()))):
        return characters
    check_moods(moods, len(characters))
    return [who and replace(who, mood=mood) for who, mood in zip(characters, moods, strict=True)]


def _left_unsaid(data: Json) -> Json:
    """The first release read one card room's text, and kept its buy-in as written."""
    extras = data.get("extras", {})
    if "room" in data or not data.get("real") or "seat_numbers" not in extras:
        return {}
    paid = extras.get("buy_in", "")
    amounts = re.findall(r"\d{1,9}(?:\.\d\d)?", paid.replace(",", ""))
    currencies = [code for code, sign in CURRENCY_SIGNS.items() if sign in paid]
    return {
        "room": POKERSTARS,
        "buy_in": round(100 * sum(map(float, amounts))),
        "buy_in_currency": "".join(currencies[:1]),
    }


def _write_play(record: HandRecord) -> Json:
    """What the rules need to play a hand again."""
    setup, terms = record.setup, record.terms
    data = {
        "stakes": _write_stakes(setup.stakes),
        "names": list(setup.names),
        "stacks": list(setup.stacks),
        "positions": list(setup.positions),
        "deck": write_cards(record.deck),
        "actions": " ".join([_LETTERS.get(a.kind) or str(a.amount) for a in record.actions]),
    }
    if setup.posts is not None:
        data["posts"] = [[post.seat, post.kind.value, post.amount] for post in setup.posts]
    if setup.prizes:
        data["prizes"] = list(setup.prizes)
    if setup.elsewhere:
        data["elsewhere"] = [list(group) for group in setup.elsewhere]
    if setup.bomb_pot:
        data["bomb_pot"] = setup.bomb_pot
    if terms != DEFAULT_TERMS:
        data["shows"], data["mucks"] = sorted(terms.shows), sorted(terms.mucks)
        data["second_board"] = write_cards(terms.second_board)
    if terms.third_board:
        data["third_board"] = write_cards(terms.third_board)
    if terms.twice:
        data["twice"] = sorted(terms.twice)
    if terms.exposes:
        data["exposes"] = sorted(terms.exposes)
    return data


def _read_play(data: Json) -> dict[str, Any]:
    # `order` is worked out when the setup is made.
    setup = convert({**data, "stakes": _read_stakes(data["stakes"]), "order": ()}, Setup)
    words = data["actions"].split()
    return {
        "setup": setup,
        "deck": read_cards(data["deck"]),
        "actions": [_PLAIN_ACTIONS.get(word) or Action.raise_to(int(word)) for word in words],
        "terms": Terms(
            frozenset(data.get("shows", ())),
            frozenset(data.get("mucks", ())),
            read_cards(data.get("second_board", "")),
            read_cards(data.get("third_board", "")),
            frozenset(data.get("twice", ())),
            frozenset(data.get("exposes", ())),
        ),
    }


def _write_stakes(stakes: Stakes) -> Json:
    data = {"limit": str(stakes.limit), "blinds": [stakes.small_blind, stakes.big_blind]}
    for key, usual in _USUAL_STAKES.items():
        if getattr(stakes, key) != usual:
            data[key] = getattr(stakes, key)
    if stakes.rake:
        data["rake"] = to_builtins(stakes.rake)
    return data


def _read_stakes(data: Json) -> Stakes:
    small_blind, big_blind = data["blinds"]
    return convert({**data, "small_blind": small_blind, "big_blind": big_blind}, Stakes)
