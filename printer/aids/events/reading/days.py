"""Reads dates and the names of days as people write them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime

from printer.core.problems import BadValueError
from printer.files.names import match_key
from printer.files.words import Vocabulary, word_key
from printer.files.workbooks.formats import WEEKDAYS

_WEEKDAY = re.compile(
    r"\b(?:(mon|fri|sun)(?:day)?|(tue)(?:s|sday)?|(wed)(?:s|nesday)?|(thu)(?:r|rs|rsday)?"
    r"|(sat)(?:urday)?)\b\.?",
    re.IGNORECASE,
)
_IN_NUMBERS = re.compile(r"(?<![\d/.-])(\d\d?)([/.-])(\d\d?)(?![\d:])")
_WORD = re.compile(r"[^\W\d_]+\.?")
_ENGLISH_MONTH = re.compile("jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec", re.IGNORECASE)
# Stands for a year that is not given. It has a 29 February.
NO_YEAR = 1904


@dataclass(frozen=True)
class Day:
    """A date, a day of the week, or else only some words."""

    words: str = ""
    date: "date | None" = None
    weekday: int | None = None

    @property
    def key(self) -> object:
        """What two spellings of one day share."""
        return self.date or (match_key(self.words) if self.weekday is None else self.weekday)

    def fits(self, other: "Day") -> bool:
        """Whether they can be one day, as `Saturday` and `6 March 2027` can."""
        if self.date and other.date:
            if NO_YEAR in (self.date.year, other.date.year):
                return (self.date.month, self.date.day) == (other.date.month, other.date.day)
            return self.date == other.date
        if self.weekday is not None:
            return self.weekday == other.weekday
        return bool(self.words) and word_key(self.words) == word_key(other.words)

    def text(self, *, short: bool = False) -> str:
        """As it is printed: `Saturday 6 March`, or `Sat 6 Mar` if it is to be `short`."""
        names = []
        if self.weekday is not None:
            names.append(WEEKDAYS[self.weekday])
        if self.date:
            names += [str(self.date.day), f"{self.date:%B}"]
        if short:
            names = [name[:3] for name in names]
        return " ".join(names) or self.words


def proved_order(texts: Iterable[str]) -> bool | None:
    """Whether days come before months, if some date can be read only one way and none the other."""
    orders = set()
    for found in filter(None, map(_IN_NUMBERS.search, texts)):
        first, second = int(found[1]), int(found[3])
        if max(first, second) > 12:
            orders.add(first > 12)
    return orders.pop() if len(orders) == 1 else None


def weekday_in(text: str) -> int | None:
    """The day of the week that a text names, counting from Monday."""
    named = _WEEKDAY.search(text)
    return named and [day[:3].lower() for day in WEEKDAYS].index(named[0][:3].lower())


def read_day(text: str, *, day_first: bool | None) -> Day:
    """The day that a text names. One that could be either of two is refused."""
    english = _in_english(text)
    weekday = weekday_in(english)
    named = weekday is not None
    rest = _WEEKDAY.sub("", english, count=1).strip(" ,:-–()")
    if named and re.fullmatch(r"(?:(?:slot|session) ?\d+)?", rest, re.IGNORECASE):
        return Day(weekday=weekday)
    dates = _readings(rest, day_first=day_first)
    if not dates:
        if len(re.findall(r"\d+", rest)) > 1 or (rest.isdigit() and len(rest) > 2):
            raise BadValueError(f"{text!r} is not a date", "write it like 2027-03-06")
        return Day(text)
    if named and dates[0].year != NO_YEAR:
        matching = [each for each in dates if each.weekday() == weekday]
        if not matching:
            fault = f"{dates[0].day} {dates[0]:%B %Y} is a {WEEKDAYS[dates[0].weekday()]}"
            raise BadValueError(f"{text!r} cannot be, since {fault}", "mend the day or the date")
        dates = matching
    if len(dates) > 1:
        either = " or ".join(f"{each.day} {each:%B}" for each in dates)
        remedy = "add `dates: day-first` or `dates: month-first` to the event's file"
        raise BadValueError(f"{text!r} could be {either}", remedy)
    return Day("", dates[0], weekday if dates[0].year == NO_YEAR else dates[0].weekday())


def _in_english(text: str) -> str:
    """A date such as `Samstag, 6. März`, respelt. Words that are no date are left to be printed."""
    months, weekdays, fillers = map(Vocabulary, ("month", "weekday", "date filler"))
    words = _WORD.findall(text)
    has_month = any(months.find(word) or _ENGLISH_MONTH.match(word) for word in words)
    if not re.search(r"\d", text) or not (has_month or _IN_NUMBERS.search(text)):
        return text

    def respelt(found: re.Match[str]) -> str:
        word = found[0]
        return " " if fillers.find(word) else months.find(word) or weekdays.find(word) or word

    return _WORD.sub(respelt, text)


def _readings(text: str, *, day_first: bool | None) -> list[date]:
    from dateutil.parser import parse

    numbers = _IN_NUMBERS.search(text)
    orders = [True, False] if day_first is None else [day_first]
    if numbers and numbers[2] == "." and day_first is None:
        # Nobody who writes dates with points puts the month first.
        orders = [True]
    if re.match(r"\d{4}", text):
        orders = [False]
    found = []
    for order in orders:
        try:
            # Two defaults show whether the month and the day were really given.
            one, other = (
                parse(text, default=datetime(NO_YEAR, n, n), dayfirst=order, ignoretz=True).date()
                for n in (1, 3)
            )
        except (ValueError, OverflowError):
            continue
        if one == other:
            found.append(one)
    return list(dict.fromkeys(found))
