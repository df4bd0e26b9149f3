"""Today's ten in English."""

from datetime import date

from game.coach.training.daily import SPOTS, Standing
from game.words import counted

TITLE = "Today’s ten"
SUBTITLE = "The same ten spots for everyone, and ten new ones tomorrow"
START, CONTINUE, COPY = "Start", "Continue", "Copy the result"
NOT_STARTED = (
    "Ten spots, one try each",
    "From the first raise to the river. It takes a few minutes.",
)
STARTED = "{played} of {spots} played", "All ten today count towards your streak."
DONE = (
    "{right} of {spots} right",
    "You gave up {loss:.1f} big blinds. Click a spot to see it again.",
)
STREAK, BEST_STREAK = "Streak in days", "Best streak"
SPOT = "Spot {number}"
TO_SEND = "To send to a friend"
NOTHING_TO_SEND = "Play all ten, and a line with your result appears here. It gives no answer away."
COPIED = "Copied. Paste it to a friend."
STREETS = "Preflop", "Flop", "Turn", "River"
_LINE = "Fifth Street, {day}: {right}/{spots} {marks} {loss:.1f} BB given up. Streak: {streak}."


def day_name(day: date) -> str:
    return f"{day.day} {day:%B} {day.year}"


def line_to_send(day: date, standing: Standing) -> str:
    return _LINE.format(
        day=day_name(day),
        right=standing.right,
        spots=SPOTS,
        marks="".join("✗" if answer.grade.is_fault else "✓" for answer in standing.answers),
        loss=standing.loss_bb,
        streak=counted(standing.streak, "day"),
    )
