"""Stage 4: turns a sheet into a script, with whole chips and the seats in their order."""

import re
from collections.abc import Iterator
from typing import Any

from game.language import tr
from game.records.formats.amounts import CENTS, Amount, currency_of, scale_for, to_chips
from game.records.formats.attachment import read_attachment, restore
from game.records.formats.blinds import ToChips, make_setup, usual_blinds
from game.records.formats.errors import HistoryError
from game.records.formats.moves import DEAL, FOLD, Script
from game.records.formats.parse.header import hundredths, price_of
from game.records.formats.settle import Stated
from game.records.formats.sheet import Player, Sheet
from game.records.own_cards import OWN_CARDS
from game.records.record import HandRecord
from game.rules.actions import BOARD_SIZES, Street
from game.rules.cards import spell
from game.rules.deck import stacked
from game.rules.showdown import Terms
from game.rules.tournament import Finish

_LABEL = re.compile(r"(?i)(?:small|big) ?blind|dealer|UTG(?:(?:\+|plus)\d)?|(?:player|seat) \d\d?")
"""A name that only says where somebody sits."""
_BLINDS_BEHIND = 100
"""What a player whose stack is unknown is taken to have, beyond all that the hand could cost."""


def convert(sheet: Sheet) -> Script:
    if sheet.attachment is None:
        return _script(sheet)
    attachment = read_attachment(sheet.attachment)
    return restore(_script(sheet, attachment.scale), attachment)


def _script(sheet: Sheet, scale: int = 0) -> Script:
    """With no `scale`, the amounts decide it."""
    first, *later = sheet.boards
    if len(first) < BOARD_SIZES[Street.RIVER]:
        # Two boards that are dealt side by side decide nothing if all but one player fold.
        later = [board for board in later if len(board) != len(first)]
    if any(len(board) not in (0, BOARD_SIZES[Street.RIVER]) for board in later):
        raise HistoryError(tr("a later board does not have five cards"))
    if sheet.tournament is not None:
        sheet.currency = ""
    scale = scale or _scale(sheet)

    def chips(amount: Amount) -> int:
        return to_chips(amount, scale)

    seated = sheet.clockwise()
    seats = tuple(seated.index(player) for player in sheet.players.values())
    stacks = tuple(chips(_in_play(sheet, player)) for player in seated)
    setup = make_setup(sheet, seated, stacks, chips)
    hero = sheet.hero or (sheet.dealt_to[0] if len(sheet.dealt_to) == 1 else None)
    stated = _stated(sheet, seated, chips) if sheet.states_result else None
    event = sheet.tournament and f"Tournament {sheet.tournament}"  # Not translated
    draft = HandRecord(
        setup,
        stacked(setup, {seat: player.hole for seat, player in enumerate(seated)}, first),
        (),
        Terms(
            frozenset(seat for seat, player in enumerate(seated) if player.shows),
            frozenset(seat for seat, player in enumerate(seated) if _gives_up(player)),
            exposes=_exposes(sheet, seated),
        ).running(*later),
        hero=seated.index(hero) if hero and hero.dealt_in else None,
        real=True,
        game_key=event or sheet.table,
        number=sheet.number,
        played_at=sheet.played_at,
        tournament=sheet.tournament is not None,
        scale=scale,
        currency=sheet.currency,
        room=sheet.room,
        anonymous=_anonymous(seated, hero),
        buy_in=price_of(sheet.buy_in),
        buy_in_currency=currency_of(sheet.buy_in),
        finishes=tuple(_finishes(seated)),
        extras=_extras(sheet, seated, stacks, chips),
    )
    moves = [
        move if move.verb is DEAL else move._replace(seat=seats[move.seat]) for move in sheet.moves
    ]
    return Script(draft, moves, seats, stated=stated, from_room=True, silent_deal=sheet.silent_deal)


def _exposes(sheet: Sheet, seated: list[Player]) -> frozenset[int]:
    """The seat of a player who shows after all the others have folded."""
    folded = {move.seat for move in sheet.moves if move.verb is FOLD}
    left = [seat for seat, p in enumerate(seated) if p.dealt_in and p.place not in folded]
    return frozenset(left if len(left) == 1 and seated[left[0]].shows else ())


def _gives_up(player: Player) -> bool:
    """A winner may show one card, or none, once the others have mucked."""
    return player.mucks and not player.payments


def _scale(sheet: Sheet) -> int:
    amounts = [
        *(sheet.stakes or ()),
        *(amount for _, _, amount in sheet.posts),
        *(move.amount for move in sheet.moves if move.amount),
        sheet.rake or 0,
    ]
    players = list(sheet.players.values())
    for player, payments in zip(players, _payments(players), strict=True):
        amounts += [player.chips or 0, player.on_the_side, player.cashed_out or 0, *payments]
    if sheet.tournament is not None and not any(amount % 1 for amount in amounts):
        return 1
    return max(scale_for(amounts), CENTS if sheet.currency else 1)


def _in_play(sheet: Sheet, player: Player) -> Amount:
    """At a cap table, reaching the cap is being all in."""
    if not player.dealt_in:
        return 0
    if player.chips is None:
        bets = sum(move.amount or 0 for move in sheet.moves if move.verb is not DEAL)
        return bets + _BLINDS_BEHIND * usual_blinds(sheet)[1]
    return min(player.chips, sheet.cap or player.chips)


def _payments(players: list[Player]) -> list[list[Amount]]:
    if any(player.payments for player in players):
        return [player.payments for player in players]
    return [player.won if player.cashed_out is None else [] for player in players]


def _stated(sheet: Sheet, seated: list[Player], chips: ToChips) -> Stated:
    by_seat = list(enumerate(seated))
    return Stated(
        {seat: list(map(chips, paid)) for seat, paid in enumerate(_payments(seated)) if paid},
        # A tournament is paid for at the door.
        0 if sheet.tournament is not None else None if sheet.rake is None else chips(sheet.rake),
        {seat: chips(player.returned) for seat, player in by_seat if player.returned},
        {seat: chips(p.cashed_out) for seat, p in by_seat if p.cashed_out is not None},
        {seat: chips(p.on_the_side) for seat, p in by_seat if p.on_the_side},
        chips(sheet.house_money),
        sheet.returns_paid,
        chips(sheet.rounding),
        sheet.may_lack_a_pot,
        chips(sheet.tax),
    )


def _anonymous(seated: list[Player], hero: Player | None) -> frozenset[int]:
    # One player may really be called Dealer.
    labelled = [player for player in seated if _LABEL.fullmatch(player.name) or player is hero]
    return frozenset(
        seat
        for seat, player in enumerate(seated)
        if player is not hero and (player.anonymous or labelled == seated)
    )


def _finishes(seated: list[Player]) -> Iterator[Finish]:
    for seat, player in enumerate(seated):
        if player.finish is not None:
            yield Finish(seat, player.finish, hundredths(player.prize))


def _extras(
    sheet: Sheet, seated: list[Player], stacks: tuple[int, ...], chips: ToChips
) -> dict[str, Any]:
    pairs = list(zip(seated, stacks, strict=True))
    behind = [0 if p.chips is None else chips(p.chips) - stack for p, stack in pairs]
    unknown = [stack if player.chips is None else 0 for player, stack in pairs]
    numbers = [player.number for player in seated]
    bounties = [hundredths(player.bounties) for player in seated]
    rebuys = [hundredths(player.rebuys) for player in seated]
    extras = {
        "table": sheet.table,
        "table_size": sheet.size,
        "seat_numbers": sorted(numbers),
        "buy_in": sheet.buy_in,
        "level": sheet.level,
        "zone": sheet.zone,
        "cap": chips(sheet.cap),
        "bounties": bounties if any(bounties) else None,
        "rebuys": rebuys if any(rebuys) else None,
        OWN_CARDS: spell(sheet.own_cards),
        "behind": behind if any(behind) else None,
        "unlimited": unknown if any(unknown) else None,
    }
    return {name: value for name, value in extras.items() if value}
