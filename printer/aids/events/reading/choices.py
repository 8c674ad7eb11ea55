"""Reads sign-ups whose cells say which game was chosen, as a form's or a ticket shop's do."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence

from printer.aids.events.reading.clock import DAY
from printer.aids.events.reading.days import weekday_in
from printer.aids.events.reading.timetable import When
from printer.files.words import Vocabulary, word_key

NO_TABLE = "no-table"
# Between a game's title and what else an answer says, as in "Night Barge – 14:00 (Pim)".
_BETWEEN = re.compile(r"\s[-–—@]\s|[()\[\]|;,]|:\s")
# The hours at which a table that is in a part of the day may start.
_PARTS_OF_A_DAY = {"morning": (0, 12), "afternoon": (12, 17), "evening": (17, 24)}
_TIME = re.compile(r"\b\d\d?(?:[:.]\d\d\s*(?:[ap]m)?|\s*[ap]m)", re.IGNORECASE)


def beside_title(answer: str, title: str) -> list[str] | None:
    """What else an answer says, in parts. None if it does not hold the title."""
    if word_key(answer) == word_key(title):
        return []
    found = re.search(rf"(?<!\w){re.escape(title)}(?!\w)", answer, re.IGNORECASE)
    if not title or not found:
        return None
    rest = f" {answer[: found.start()]}|{answer[found.end() :]} "
    return [part.strip() for part in _BETWEEN.split(rest) if any(map(str.isalnum, part))]


def names_a_title(answers: Iterable[str], titles: Collection[str]) -> bool:
    """Whether any of a column's cells holds one of the titles."""
    for answer in set(answers):
        if any(beside_title(answer, title) is not None for title in titles):
            return True
    return False


def choice_columns(cells: Mapping[str, Sequence[str]], titles: Collection[str]) -> list[str]:
    """Of some columns that no key reads, those in which people have chosen their games."""
    headings, ticks = Vocabulary("choice column"), Vocabulary("tick")
    kinds = {column: headings.find(column) for column in cells}
    found = []
    for column, kind in kinds.items():
        if kind in ("slot", "choice") and names_a_title(cells[column], titles):
            found.append(column)
    for column, kind in kinds.items():
        # If a slot's every answer is misspelt, those people must not lose their seats unseen.
        has_words = not all(map(ticks.find, cells[column]))
        if found and kind == "slot" and has_words and column not in found:
            found.append(column)
    return found


def clues_met(heading: str, when: When) -> int:
    """How much of what a heading such as "Saturday morning" says is true of a table's time."""
    key, met = word_key(heading), 0
    if when.day.weekday is not None and weekday_in(heading) == when.day.weekday:
        met += 1
    for part in when.slot.split(", "):
        met += bool(part) and bool(re.search(rf"{re.escape(word_key(part))}(?!\d)", key))
    if when.start is not None:
        hour = when.start % DAY / 60
        for word, (first, last) in _PARTS_OF_A_DAY.items():
            met += word in key and first <= hour < last
        time = _TIME.search(heading)
        met += bool(time and when.is_at(time[0], None, True))
    return met
