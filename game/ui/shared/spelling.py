"""Figures, times and games as the study screens spell them."""

from collections.abc import Mapping
from datetime import date, datetime

from game.language import dated, marked, marked_in, number, tr, tr_n
from game.play.config import LIMIT_NAMES
from game.records.record import HandRecord
from game.records.store import GameRow, HandRow
from game.rules.actions import FLOP, PREFLOP, RIVER, TURN
from game.ui.shared.amounts import Amounts

_CENTS = 100
STREET_NAMES: dict[str, str] = {
    PREFLOP: marked("Preflop"),
    FLOP: marked("Flop"),
    TURN: marked("Turn"),
    RIVER: marked("River"),
}
POSITION_NAMES = {
    "BTN": marked_in("position", "Button"),
    "SB": marked("Small blind"),
    "BB": marked("Big blind"),
    "CO": marked("Cutoff"),
    "HJ": marked("Hijack"),
    "LJ": marked("Lojack"),
    "UTG": marked("Under the gun"),
    "UTG+1": marked("Under the gun +1"),
    "UTG+2": marked("Under the gun +2"),
    "UTG+3": marked("Under the gun +3"),
}


def signed(value: float) -> str:
    """With a true minus sign, and one decimal while the number is small."""
    figure = number(abs(value), f",.{int(abs(value) < 99.95)}f")
    return ("+" if value > 0 else "−") + figure if round(value, 1) else "0"


def percent(share: float | None) -> str:
    return "–" if share is None else number(share, ".0%")


def when(moment: datetime | None) -> str:
    if moment is None:
        return ""
    if moment.date() == date.today():
        return tr("Today {time}", time=f"{moment:%H:%M}")
    if moment.year == date.today().year:
        return f"{dated(moment, 'MMMd')} {moment:%H:%M}"
    return dated(moment)


def money(source: HandRecord | HandRow | GameRow) -> Amounts:
    return Amounts(source.scale, source.currency)


def cash_text(cash: Mapping[str, float]) -> str:
    """For example "+$41.20, −300 chips"."""
    sums = {
        currency: Amounts(_CENTS, currency).signed(round(units * _CENTS))
        for currency, units in cash.items()
    }
    return ", ".join(
        amount if currency else tr("{amount} chips", amount=amount)
        for currency, amount in sums.items()
    )


def game_name(row: HandRow | GameRow) -> str:
    limit = tr(LIMIT_NAMES[row.limit])
    if row.tournament:
        return tr("{limit} tournament", limit=limit)
    return (
        tr("{limit} challenge", limit=limit) if row.challenge else tr("{limit} cash", limit=limit)
    )


def stakes_name(record: HandRecord) -> str:
    stakes = record.setup.stakes
    limit = tr(LIMIT_NAMES[stakes.limit])
    game = tr("{limit} tournament", limit=limit) if record.tournament else limit
    return f"{game} {money(record).stakes(stakes)}"


def hand_count(hands: int) -> str:
    return tr_n("{count:,} hand", "{count:,} hands", hands)


def hand_title(record: HandRecord) -> str:
    return tr("Hand {number}", number=record.number) if record.number else tr("Hand")


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def dotted(*parts: str) -> str:
    return " · ".join(part for part in parts if part)
