"""Works out when each table plays, from all that the schedule says about how it writes times."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from printer.problems import InputError, Problems, refusal
from printer.rules.events.clock import DAY, Time, length_in_minutes, split_times, time_text
from printer.rules.events.days import NO_YEAR, Day, proved_order, read_day
from printer.rules.reading.names import match_key
from printer.rules.reading.yaml_files import Source

_KEYS = ("slot", "date", "start", "end", "end_date", "duration")
# With nothing to say which clock is meant, 2:00 is as likely the afternoon.
_EARLIEST_MORNING = 8 * 60
_LONGEST = 18 * 60


@dataclass(frozen=True)
class When:
    slot: str
    day: Day = Day()  # noqa: RUF009
    # In minutes, on one line for the whole event.
    start: int | None = None
    end: int | None = None
    twelve_hour: bool = False

    @property
    def starts(self) -> str:
        return "" if self.start is None else time_text(self.start, twelve=self.twelve_hour)

    @property
    def ends(self) -> str:
        return "" if self.end is None else time_text(self.end, twelve=self.twelve_hour)

    @property
    def hours(self) -> str:
        """The slot with its end, unless it was typed as a span and so has that already."""
        with suppress(ValueError):
            if self.end is not None and len(split_times(self.slot, is_time=False)[1]) < 2:
                return f"{self.slot}–{self.ends}"
        return self.slot

    def overlaps(self, other: "When") -> bool:
        if self.start is None or other.start is None:
            return match_key(self.slot) == match_key(other.slot)
        ends = self.end or self.start + 1, other.end or other.start + 1
        return max(self.start, other.start) < min(ends)


class _Reader:
    def __init__(self, tables: Sequence[Mapping[str, str]], day_first: bool | None) -> None:
        texts = [text for each in tables for key, text in each.items() if key != "duration"]
        self.day_first = proved_order(texts) if day_first is None else day_first
        clocks = set()
        for text in texts:
            with suppress(ValueError):
                clocks |= {time.clock for time in split_times(text, is_time=False)[1]}
        self.twelve, self.is_24 = 12 in clocks, 24 in clocks and 12 not in clocks
        # What is being read, for the message.
        self.key = "slot"

    def _split(self, typed: Mapping[str, str], key: str) -> tuple[Day | None, list[Time]]:
        self.key, is_time = key, key in ("start", "end")
        words, times = split_times(text := typed.get(key, ""), is_time=is_time)
        if text and is_time and not times:
            raise ValueError(f"{text!r} is not a time of day; write it like 14:30 or 2:30 PM")
        return read_day(words, day_first=self.day_first) if words else None, times

    def _start(self, time: Time) -> int:
        is_early = time.minutes < (12 * 60 if self.twelve else _EARLIEST_MORNING)
        if is_early and not time.clock and not self.is_24:
            fault = f"{time_text(time.minutes, twelve=False)} could be morning or evening"
            raise ValueError(f"{fault}; add AM or PM, or use the 24-hour clock")
        return time.minutes

    def read(self, typed: Mapping[str, str]) -> When:
        """Its times count from the start of its own day."""
        slot = typed.get("slot", "")
        if typed.keys() <= {"slot"}:
            # A slot may be any words, so one that is no clear time is not refused.
            with suppress(ValueError):
                return replace(self._timed(typed, "slot"), slot=slot)
            return When(slot, Day(slot))
        key = "start" if "start" in typed else "date"
        if key == "date" and self._split(typed, "slot")[1]:
            key, slot = "slot", ""
        when = self._timed(typed, key)
        if key == "date" and when.start is None and "date" not in typed:
            return When(slot, Day(slot))
        parts = [when.day.text(short=True), slot if slot != when.starts else "", when.starts]
        return replace(when, slot=", ".join(filter(None, parts)))

    def _timed(self, typed: Mapping[str, str], key: str) -> When:
        dated, (own, times) = self._split(typed, "date")[0], self._split(typed, key)
        day = dated or own or Day()
        if not times:
            return When("", day)
        start, end = self._start(times[0]), None
        last, ends = self._split(typed, "end") if "end" in typed else (None, times[1:])
        if ends:
            end = ends[0].next_after(start, twelve=not self.is_24)
            key, last = self.key, last or self._split(typed, "end_date")[0]
            if last and last.date and day.date and last.date > day.date:
                end = (last.date - day.date).days * DAY + end % DAY
            elif end - start > _LONGEST:
                self.key = key
                raise ValueError("the table ends before it starts; check its times")
        elif "duration" in typed:
            self.key = "duration"
            end = start + length_in_minutes(typed["duration"])
        return When("", day, start, end, self.twelve)


def timetable(
    tables: Sequence[Source], day_first: bool | None, problems: Problems
) -> list[tuple[int, When]]:
    """Each table's position in the list, and when it plays, in the order of play."""
    typed = [
        {k: t.typed(k) or str(t.data[k]).strip() for k in _KEYS if t.data.get(k) is not None}
        for t in tables
    ]
    reader, found = _Reader(typed, day_first), []
    for table, texts in zip(tables, typed, strict=True):
        try:
            found.append(_when(reader, table, texts))
        except InputError as error:
            problems.extend(error.problems)
            found.append(When(str(table.place("slot"))))
    same = _same_days([each.day for each in found])
    numbers = _day_numbers(list(same.values()))
    untimed = {same[each.day].key for each in found if each.start is None}
    placed = []
    for position, when in enumerate(found):
        midnight = numbers[(day := same[when.day]).key] * DAY
        start, end = (None if n is None else midnight + n for n in (when.start, when.end))
        rank = midnight, 0 if day.key in untimed else when.start or 0
        placed.append((rank, position, replace(when, day=day, start=start, end=end)))
    return [(position, when) for _, position, when in sorted(placed, key=lambda each: each[:2])]


def _when(reader: _Reader, table: Source, texts: Mapping[str, str]) -> When:
    if not texts.keys() & {"slot", "date", "start"}:
        remedy = "give it a `slot`, or a `date` and a `start`"
        raise refusal(table.place("id"), "nothing says when the table plays", remedy)
    try:
        return reader.read(texts)
    except ValueError as error:
        fault, _, remedy = str(error).rpartition("; ")
        raise refusal(table.place(reader.key), fault, remedy) from None


def _same_days(days: Sequence[Day]) -> dict[Day, Day]:
    """`Saturday` and `6 March` are the whole date that they fit, if the event has only one."""
    whole = {day for day in days if day.date and day.date.year != NO_YEAR}

    def fits(day: Day, other: Day) -> bool:
        if day.date and other.date:
            return day.date in (other.date, other.date.replace(year=NO_YEAR))
        return day.weekday == other.weekday

    found = {day: [other for other in whole if fits(day, other)] for day in dict.fromkeys(days)}
    return {day: fitting[0] if len(fitting) == 1 else day for day, fitting in found.items()}


def _day_numbers(days: Sequence[Day]) -> dict[object, int]:
    """Days that follow each other have numbers that do, so a table can run past midnight."""
    weekdays = sorted({d.weekday for d in days if not d.date and d.weekday is not None})
    # The event starts after the longest run of days that it does not use.
    first = max(weekdays, key=lambda day: min((day - o - 1) % 7 for o in weekdays), default=0)
    numbers: dict[object, int] = {}
    for position, day in enumerate(days):
        if day.date:
            number = day.date.toordinal()
        elif day.weekday is not None:
            number = 10**7 + (day.weekday - first) % 7
        else:
            number = 10**8 + 7 * position
        numbers.setdefault(day.key, number)
    return numbers
