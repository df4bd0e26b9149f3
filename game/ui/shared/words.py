"""Figures, times and games as the study screens spell them."""

from collections.abc import Mapping
from datetime import date, datetime

from game.play.config import LIMIT_NAMES
from game.records.record import HandRecord
from game.records.store import GameRow, HandRow
from game.ui.shared.amounts import Amounts

_CENTS = 100
POSITION_NAMES = {
    "BTN": "Button",
    "SB": "Small blind",
    "BB": "Big blind",
    "CO": "Cutoff",
    "HJ": "Hijack",
    "LJ": "Lojack",
    "UTG": "Under the gun",
    **{f"UTG+{n}": f"Under the gun +{n}" for n in (1, 2, 3)},
}


def signed(number: float) -> str:
    """With a true minus sign, and one decimal while the number is small."""
    figure = f"{abs(number):,.{int(abs(number) < 99.95)}f}"
    return "0" if figure == "0.0" else ("+" if number > 0 else "−") + figure


def percent(share: float | None) -> str:
    return "–" if share is None else f"{share:.0%}"


def when(moment: datetime | None) -> str:
    if moment is None:
        return ""
    if moment.date() == date.today():
        return f"Today {moment:%H:%M}"
    year_or_time = f"{moment:%H:%M}" if moment.year == date.today().year else moment.year
    return f"{moment.day} {moment:%b} {year_or_time}"


def money(source: HandRecord | HandRow | GameRow) -> Amounts:
    return Amounts(source.scale, source.currency)


def cash_text(cash: Mapping[str, float]) -> str:
    """For example "+$41.20, −300 chips"."""
    return ", ".join(
        Amounts(_CENTS, currency).signed(round(units * _CENTS)) + ("" if currency else " chips")
        for currency, units in cash.items()
    )


def game_name(row: HandRow | GameRow) -> str:
    kind = "tournament" if row.tournament else "challenge" if row.challenge else "cash"
    return f"{LIMIT_NAMES[row.limit]} {kind}"


def stakes_name(record: HandRecord) -> str:
    stakes = record.setup.stakes
    game = LIMIT_NAMES[stakes.limit] + " tournament" * record.tournament
    return f"{game} {money(record).stakes(stakes)}"


def hand_title(record: HandRecord) -> str:
    return f"Hand {record.number}" if record.number else "Hand"


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def dotted(*parts: str) -> str:
    return " · ".join(part for part in parts if part)
