"""Read the times that collectors and log services put on a line."""

from __future__ import annotations

import re
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from vllm_triage.lazy import NamedTuple

if TYPE_CHECKING:
    from datetime import datetime

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_CLOCK = (
    r"(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,:](?P<fraction>\d{1,9}))?)?"
    r"(?: ?(?P<half>[AP]M))?(?: ?(?P<zone>Z|(?:UTC|GMT)?[+-]\d\d(?::?\d\d)?|UTC|GMT))?(?: [A-Z]{2,5})?"
)
_DAY_NAME = r"(?:[A-Z][a-z]{2,8},? )??"
_MONTH_NAME = r"(?P<month>[A-Z][a-z]{2})[a-z]{0,6}"
_LAYOUTS = (
    rf"{_DAY_NAME}(?P<year>\d{{4}})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)[T _]+{_CLOCK}",
    rf"{_DAY_NAME}{_MONTH_NAME} +(?P<day>\d\d?),?(?: (?P<year>\d{{4}}))?,? (?:@ )?{_CLOCK}"
    r"(?: (?P<late>\d{4}))?",
    rf"{_DAY_NAME}(?P<day>\d\d?)[ /-]{_MONTH_NAME}[ /-](?P<year>\d{{4}}),?[ :]{_CLOCK}",
    rf"(?P<month>\d\d?)/(?P<day>\d\d?)/(?P<year>\d{{4}}|\d\d),? {_CLOCK}",
    rf"(?P<day>\d\d?)[.-](?P<month>\d\d?)[.-](?P<year>\d{{4}}),? {_CLOCK}",
    rf"(?P<month>\d\d)-(?P<day>\d\d) {_CLOCK}",
)
# Seconds, or thousandths, millionths or billionths of them, from 2001 to 2096.
_EPOCH = r"(?P<seconds>[1-3]\d{9})(?:\.(?P<decimals>\d+)|(?P<parts>(?:\d{3}){1,3}))?"
_LEAP_YEAR = 2000
_LONGEST = 64


class LineTime(NamedTuple):
    """When a line was written. `moment` is naive where no zone was given, and in 2000 where no year was."""

    moment: datetime
    has_year: bool

    @property
    def seconds(self) -> float:
        """Since 1970, taking a time without a zone for UTC."""
        from datetime import timezone

        return self.moment.replace(tzinfo=self.moment.tzinfo or timezone.utc).timestamp()


@cache
def _layouts() -> list[re.Pattern[str]]:
    return [re.compile(each, re.ASCII) for each in _LAYOUTS]


def looks_like_time(text: str) -> bool:
    """Whether `read_time` can read it, though far quicker for text that is no time."""
    return 9 < len(text) <= _LONGEST and (":" in text or text[:10].isdigit()) and seconds_of(text) is not None


@lru_cache(maxsize=64)
def seconds_of(stamp: str) -> float | None:
    """For ordering the times of one source."""
    if 9 < len(stamp) < 20 and stamp.isascii() and stamp.isdigit():
        return int(stamp) / 10 ** (len(stamp) - 10) if stamp[0] in "123" and len(stamp) % 3 == 1 else None
    if (
        stamp[-1:] == "Z" and stamp[19:20] == "." and stamp[20:-1].isdecimal()
    ):  # Mostly it is the same second.
        whole = seconds_of(f"{stamp[:19]}Z")
        return whole and whole + float(stamp[19:-1])
    time = read_time(stamp)
    return time.seconds if time else None


def read_time(stamp: str) -> LineTime | None:
    """None where the whole text is no date with a time of day."""
    from datetime import datetime, timedelta, timezone

    stamp = stamp.strip(" []")
    if len(stamp) > _LONGEST:
        return None
    if epoch := re.fullmatch(_EPOCH, stamp, re.ASCII):
        fraction = timedelta(microseconds=_microseconds(epoch["decimals"] or epoch["parts"]))
        return LineTime(datetime.fromtimestamp(int(epoch["seconds"]), timezone.utc) + fraction, True)
    match = next(filter(None, (each.fullmatch(stamp) for each in _layouts())), None)
    if not match:
        return None
    parts = match.groupdict()
    year = parts.get("year") or parts.get("late")
    hour = int(parts["hour"])
    if parts["half"]:
        hour = hour % 12 + 12 * (parts["half"] == "PM")
    try:
        month = int(parts["month"]) if parts["month"].isdigit() else _MONTHS.index(parts["month"].lower()) + 1
        day = int(parts["day"])
        if month > 12:  # The day came first.
            month, day = day, month
        moment = datetime(
            _LEAP_YEAR + int(year or 0) if len(year or "") < 4 else int(year or 0),
            month,
            day,
            hour,
            int(parts["minute"]),
            int(parts["second"] or 0),
            _microseconds(parts["fraction"]),
            timezone(timedelta(minutes=_zone_minutes(parts["zone"]))) if parts["zone"] else None,
        )
    except ValueError:
        return None
    return LineTime(moment, bool(year))


def _microseconds(digits: str | None) -> int:
    return int((digits or "")[:6].ljust(6, "0"))


def _zone_minutes(zone: str) -> int:
    digits = "".join(filter(str.isdigit, zone)).ljust(4, "0")
    return (int(digits[:2]) * 60 + int(digits[2:])) * (-1 if "-" in zone else 1)
