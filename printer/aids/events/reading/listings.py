"""Finds the tables that a sign-up names. It is never given one that it did not name."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from printer.aids.events.reading.choices import NO_TABLE, beside_title, clues_met
from printer.aids.events.reading.days import Day, weekday_in
from printer.aids.events.reading.event import EventTable, table_name
from printer.aids.events.reading.event_file import EventFile
from printer.aids.events.reading.schedule import id_key, typed_text
from printer.aids.events.reading.signups import Signup, is_empty, without_addresses
from printer.aids.events.reading.timetable import When
from printer.core.problems import InputError, Place, refusal, unknown_word
from printer.files.words import Vocabulary, as_key, word_key
from printer.files.yaml_files import Source

# A sign-up names a table by any of these. The others only narrow the choice.
_NAMING = ("id", "title", "slot", "table")
_NARROWING = ("room", "date", "start")
# What may part the tables in one cell. Codes have no such words or signs of their own.
_BETWEEN_CODES = re.compile(r"[;,|&+]| and ")
_BETWEEN_WORDS = (re.compile(r"[;|]"), re.compile(","))


@dataclass(frozen=True, eq=False)
class Listing:
    """A table as the schedule lists it, which it still does once the table is cancelled."""

    source: Source
    when: When
    # Its own, or else its position in the schedule.
    number: str
    # None if it is cancelled.
    table: EventTable | None

    def __str__(self) -> str:
        where = ", ".join(filter(None, [self.typed("room"), table_name(self.number)]))
        label = " · ".join(filter(None, [self.when.slot, where]))
        title = self.typed("title") or self.typed("game")
        return f"{label} ({title})" if title else label

    def typed(self, key: str) -> str:
        """What the schedule has for a key."""
        return typed_text(self.source, key)

    @cached_property
    def titles(self) -> list[str]:
        """What is played at it, by the adventure's name and by the game's."""
        titles = [self.typed("title"), self.typed("game")]
        if self.table:
            titles += [self.table.title or "", self.table.game_title]
        return list(dict.fromkeys(filter(None, titles)))

    def is_answer(self, answer: str, day_first: bool | None) -> bool:
        """Whether an answer has its title, and says nothing else that is not true of it."""

        def is_true(part: str) -> bool:
            if word_key(part) in known or self.fits("table", part, day_first):
                return True
            return self.when.is_at(part, day_first, False)

        known = {word_key(self.typed(key)) for key in ("gm", "id")}
        known.update(*self._names.values())
        for title in self.titles:
            rest = beside_title(answer, title)
            if rest is not None and all(map(is_true, rest)):
                return True
        return False

    @cached_property
    def _names(self) -> dict[str, set[str]]:
        """By key, what a sign-up may call it."""
        names = {key: [self.typed(key)] for key in ("title", "slot", *_NARROWING)}
        names["title"] = self.titles
        # A room's name may start with its venue's.
        names["room"] += self.typed("room").split(", ")
        names["slot"] += [self.when.slot, self.when.hours]
        found = {key: set(map(word_key, texts)) for key, texts in names.items()}
        return found | {"table": {_number_key(self.number)}}

    def fits(self, key: str, text: str, day_first: bool | None) -> bool:
        """Whether a sign-up's cell describes it. What the schedule leaves unsaid rules out none."""
        if key == "table":
            return _number_key(text) in self._names[key]
        if word_key(text) in self._names[key]:
            return True
        if key == "title":
            return False
        if key == "room":
            return not self.typed("room")
        when = self.when
        if key == "date" and not self.typed("date") and not when.day.date and not when.starts:
            # The slot is only words, such as "Morning" or "Saturday morning".
            when = When(when.slot, Day(weekday=weekday_in(when.slot)))
        is_unsaid = {
            # A cancelled table may have lost its time.
            "slot": not when.slot,
            "date": when.day == Day(),
            "start": when.start is None,
        }
        return is_unsaid[key] or when.is_at(text, day_first, key == "start")


def _number_key(text: str) -> str:
    return word_key(text).removeprefix("table")


class TableFinder:
    """Matches sign-ups with all the tables that are listed, cancelled or not."""

    def __init__(self, listings: Sequence[Listing], file: EventFile) -> None:
        self._listings, self._day_first = listings, file.day_first
        self._explained = {word_key(answer): meant for answer, meant in file.choices.items()}
        self._refusals: dict[str, InputError] = {}
        self._by_id = {id_key(each.typed("id")): each for each in listings if each.typed("id")}
        self._fitting: dict[tuple[str, str], set[Listing]] = {}
        # The first sign-up that relied on a table's position in the schedule.
        self.by_position: Place | None = None

    def _fitted(self, key: str, text: str) -> set[Listing]:
        """The tables that one cell could mean."""
        if (key, text) not in self._fitting:
            found = {each for each in self._listings if each.fits(key, text, self._day_first)}
            self._fitting[key, text] = found
        return self._fitting[key, text]

    def find(self, signup: Signup) -> list[Listing]:
        """Nothing for someone who only gets a badge, and several if a cell lists several."""
        if signup.choices:
            return self._chosen(signup)
        given = {}
        for key in (*_NAMING, *_NARROWING):
            text = signup.get(key)
            if key in ("id", "title"):
                text = self._explained.get(word_key(text), text).replace(NO_TABLE, "")
            if text and (not is_empty(text) or self._meant(key, text)):
                given[key] = text
        # Where tables have no ids, a column called ID holds the sign-up's own number.
        may_be_own = signup.is_doubtful("id") and not self._by_id
        if may_be_own and given.keys() & {"title", "table"}:
            given.pop("id", None)
        if not given.keys() & {*_NAMING}:
            return []
        for key, text in given.items():
            parts = self._parts(key, text) if key in _NAMING else []
            if parts:
                return list(dict.fromkeys(self._one(given | {key: p}, signup) for p in parts))
        return [self._one(given, signup)]

    def _chosen(self, signup: Signup) -> list[Listing]:
        """The tables that a form's answers or a ticket's type name."""
        narrowing = {key: signup.value(key) for key in ("slot", *_NARROWING) if signup.value(key)}
        found = []
        for heading, typed in signup.choices.items():
            answer = without_addresses(typed.replace("\n", "; "))
            answer = self._explained.get(word_key(answer), answer)
            is_none = is_empty(answer) or Vocabulary("no choice").find(answer)
            if answer == NO_TABLE or (is_none and not self._meant("choice", answer)):
                continue
            for part in self._parts("choice", answer) or [answer]:
                found.append(self._one({"choice": part} | narrowing, signup, heading))
        return list(dict.fromkeys(found))

    def _answered(self, answer: str) -> set[Listing]:
        if ("choice", answer) not in self._fitting:
            found = self._fitted("title", answer)
            if not found and id_key(answer) in self._by_id:
                found = {self._by_id[id_key(answer)]}
            if not found:
                found = {each for each in self._listings if each.is_answer(answer, self._day_first)}
            self._fitting["choice", answer] = found
        return self._fitting["choice", answer]

    def _meant(self, key: str, text: str) -> set[Listing]:
        """A column called Session or Event may hold ids, titles or slots."""
        if key == "choice":
            return self._answered(text)
        if key != "id":
            return self._fitted(key, text)
        if id_key(text) in self._by_id:
            return {self._by_id[id_key(text)]}
        if id_key(text).isdigit() and self._by_id:
            return set()
        return self._fitted("title", text) | self._fitted("slot", text)

    def _parts(self, key: str, text: str) -> list[str]:
        """The tables that a cell lists, or nothing if it is no such list."""
        if self._meant(key, text):
            return []
        patterns = (*_BETWEEN_WORDS, _BETWEEN_CODES) if key in ("id", "table") else _BETWEEN_WORDS
        for pattern in patterns:
            parts = [part.strip() for part in pattern.split(text) if part.strip()]
            if len(parts) > 1 and all(self._meant(key, part) for part in parts):
                return parts
        return []

    def _one(self, given: Mapping[str, str], signup: Signup, heading: str = "") -> Listing:
        """The `heading` of a column of choices may say which of a title's tables is meant."""
        coded = self._by_id.get(id_key(given.get("id", "")))
        if coded:
            self._refuse_other_table(coded, given, signup)
            return coded
        found = set.intersection(*(self._meant(key, text) for key, text in given.items()))
        named = ", ".join(given.values())
        if heading and len(found) > 1:
            clues = {each: clues_met(heading, each.when) for each in found}
            found = {each for each in found if clues[each] == max(clues.values())}
        answer = given.get("choice") or given.get("title")
        if answer and not self._meant("choice", answer) and (heading or len(given) == 1):
            raise self._unknown_answer(answer, signup)
        if not found:
            fault = f"{signup.name} has signed up for {named!r}, and no table fits that"
            remedy = "mend the sign-up, or list the table in the schedule, even as cancelled"
            if given.keys() & {*_NARROWING}:
                remedy += ", or put a column that is not about the table under `omit:`"
            raise refusal(signup.place, fault, remedy)
        if len(found) > 1:
            some = [str(each) for each in self._listings if each in found][:2]
            fault = f"{len(found)} tables fit {named!r}, such as {' and '.join(some)}"
            remedy = "give the tables an `id`, and the sign-ups a column of them"
            raise refusal(signup.place, fault, remedy)
        (listing,) = found
        if "table" in given and "title" not in given and not listing.typed("table"):
            self.by_position = self.by_position or signup.place
        return listing

    def _unknown_answer(self, answer: str, signup: Signup) -> InputError:
        """One that many people gave is refused at the first."""
        fault = f"{signup.name} has signed up for {answer!r}, and no table fits that"
        remedy = (
            "mend the sign-up, or list the table in the schedule, even as cancelled, or add"
            f" `choices: {{{as_key(answer)}: TITLE}}` to the event's file, or {NO_TABLE}"
        )
        error = unknown_word(signup.place, fault, remedy, "choice", answer)
        return self._refusals.setdefault(word_key(answer), error)

    def _refuse_other_table(self, coded: Listing, given: Mapping[str, str], signup: Signup) -> None:
        """An id settles the table, unless another cell plainly names a different one."""
        for key in ("title", "slot", "table"):
            meant = self._fitted(key, given[key]) if key in given else set()
            if meant and coded not in meant:
                fault = f"the id {given['id']} is {coded}, but the {key} is {given[key]!r}"
                raise refusal(signup.place, fault, "mend one, or put its column under `omit:`")
