"""Dates as card rooms write them, and the zones that they name."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from game.language import tr
from game.records.formats.errors import HistoryError, quoted
from game.records.record import HandRecord

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_CLOCK = r"(?P<hour>\d\d?):(?P<minute>\d\d?)(?::(?P<second>\d\d?))?"
_ZONE = r"(?:\.\d++)?(?: ?\(?(?P<zone>[A-Z]{2,5})\b)?"
_NAMED_MONTH = r"(?P<month>[A-Za-z]{3})[a-z]{0,6}"
_FORMS = [
    re.compile(form, re.ASCII)
    for form in (
        rf"(?P<year>\d{{4}})[/-](?P<month>\d\d?)[/-](?P<day>\d\d?)[ T-]{{1,3}}{_CLOCK}{_ZONE}",
        rf"(?P<day>\d\d?)[ /.-](?P<month>\d\d?|[A-Za-z]{{3}})[ /.-]"
        rf"(?P<year>\d{{4}}) {_CLOCK}{_ZONE}",
        rf"\b{_NAMED_MONTH} (?P<day>\d\d?),? {_CLOCK}{_ZONE} +(?P<year>\d{{4}})",
    )
]
_PLACES = {
    "UTC": ("UTC", "GMT"),
    "America/New_York": ("ET", "EST", "EDT"),
    "America/Chicago": ("CT", "CDT"),
    "America/Denver": ("MT", "MST", "MDT"),
    "America/Los_Angeles": ("PT", "PST", "PDT"),
    "America/Halifax": ("AT",),
    "America/Sao_Paulo": ("BRT",),
    "America/Argentina/Buenos_Aires": ("ART",),
    "Europe/London": ("WET", "WEST", "BST"),
    "Europe/Paris": ("CET", "CEST", "MEZ", "MESZ"),
    "Europe/Athens": ("EET", "EEST"),
    "Europe/Moscow": ("MSK",),
    "Asia/Shanghai": ("CCT",),
    "Asia/Tokyo": ("JST",),
    "Australia/Perth": ("AWST",),
    "Australia/Sydney": ("AET", "AEST", "AEDT"),
    "Pacific/Auckland": ("NZT",),
}
_ZONES = {short: place for place, shorts in _PLACES.items() for short in shorts}


def read_time(text: str) -> tuple[datetime | None, str]:
    """The first time in the text as it stands, and its zone if one is given."""
    for form in _FORMS:
        if found := form.search(text):
            with suppress(ValueError):
                name = found["month"].lower()
                month = int(name) if name.isdigit() else _MONTHS.index(name) + 1
                hour, minute, second = (int(found[p] or 0) for p in ("hour", "minute", "second"))
                at = datetime(int(found["year"]), month, int(found["day"]), hour, minute, second)
                return at, found["zone"] or ""
    return None, ""


def read_iso_time(text: str) -> datetime:
    """In UTC, which a time with no offset is taken to be."""
    try:
        at = datetime.fromisoformat(text.strip())
    except ValueError:
        raise HistoryError(
            tr("{text} is not a date such as 2025-03-04T20:15:09Z", text=quoted(text))
        ) from None
    return _in_utc(at) if at.tzinfo else at


def local_time(record: HandRecord) -> tuple[datetime | None, str]:
    """A time with no offset, and the standard name of its zone, which is empty if unknown."""
    at, zone = record.played_at, str(record.extras.get("zone", ""))
    if at and at.tzinfo:
        return _in_utc(at), "UTC"
    return at, zone if "/" in zone else _ZONES.get(zone, "")


def utc_time(record: HandRecord) -> datetime | None:
    """A time in an unknown zone is left as it stands."""
    at, zone = local_time(record)
    if at and zone:
        with suppress(LookupError, ValueError, OSError):
            return _in_utc(at.replace(tzinfo=ZoneInfo(zone)))
    return at


def _in_utc(at: datetime) -> datetime:
    with suppress(OverflowError):  # The first or last day of the calendar.
        at = at.astimezone(UTC)
    return at.replace(tzinfo=None)
