"""What a tournament from elsewhere pays. Hand histories do not say, so the player does."""

import re
from dataclasses import dataclass, replace

from game.errors import FifthStreetError
from game.language import number, read_number, tr
from game.rules.setup import MAX_FIELD, Setup

CENTS = 100
MOST_PRIZES = 200
_LARGEST_PRIZE = 10**9 - 1


@dataclass(frozen=True, slots=True)
class Payouts:
    """Its fields are stored."""

    prizes: tuple[int, ...]
    """In hundredths, first place first."""
    chips: int = 0
    """All that the entrants started with. With 0, the table is all that is left."""

    def applied(self, setup: Setup, scale: int) -> Setup:
        """The chips that are not at the table are taken to lie in stacks of its mean size."""
        here, dealt = sum(setup.stacks), len(setup.order)
        away = max(self.chips * scale - here, 0)
        others = min(round(away * dealt / here), MAX_FIELD - dealt)
        elsewhere = ((away // others, others),) if others else ()
        return replace(setup, prizes=self.prizes[: dealt + others], elsewhere=elsewhere)


def read_prizes(text: str) -> tuple[int, ...]:
    """Such as "50 30 20", "50/30/20" or "$13.50, $8.10". They come back in hundredths."""
    prizes = []
    for part in re.split(r"[\s/;]+", text.strip()) if text.strip() else ():
        amount = read_number(part.strip(",%$€£")) or 0
        if not 1 <= CENTS * amount <= CENTS * _LARGEST_PRIZE or _could_be_a_list(text):
            problem = tr(
                "“{text}” is no prize. Give amounts above 0, with spaces between.", text=part
            )
            raise FifthStreetError(problem)
        prizes.append(round(CENTS * amount))
    if prizes != sorted(prizes, reverse=True):
        raise FifthStreetError(tr("Give first place first: no prize is more than the one before."))
    if len(prizes) > MOST_PRIZES:
        raise FifthStreetError(tr("Give at most {count} prizes.", count=MOST_PRIZES))
    return tuple(prizes)


def _could_be_a_list(text: str) -> bool:
    """Such as "65,35" or "500,300,200", which also read as one number."""
    parts = text.strip().strip("%$€£").split(",")
    amounts = [int(part) if re.fullmatch(r"[1-9]\d{0,8}", part) else 0 for part in parts]
    return len(amounts) > 1 and all(amounts) and amounts == sorted(amounts, reverse=True)


def prizes_text(prizes: tuple[int, ...]) -> str:
    return "  ".join(number(prize / CENTS, ".2f" if prize % CENTS else ".0f") for prize in prizes)
