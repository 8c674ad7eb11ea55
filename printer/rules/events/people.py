"""Seats the GMs that a schedule names, and the people who have signed up."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence

from printer.problems import Place, Problems, refusal
from printer.rules.events.event import EventTable, Person, Seat
from printer.rules.events.event_file import Status
from printer.rules.events.schedule import id_key
from printer.rules.events.signups import Signup
from printer.rules.events.statuses import status_of
from printer.rules.reading.names import match_key

_GM_ROLES = re.compile(
    "(co)?(gm|dm|gamemaster|dungeonmaster|referee|judge|host|keeper|facilitator)"
)
_NOBODY = ("", "tba", "tbc", "tbd", "none", "na", "gmless", "staff", "various", "open", "needed")


def _gm_names(text: str) -> list[str]:
    """A comma parts two names only if both are whole, since `Lee, Ann` is one."""
    names = re.split(r"\s*(?:[;&+]| / | and )\s*", text)
    parted = ([part.strip() for part in name.split(",")] for name in names)
    return [
        each
        for name, parts in zip(names, parted, strict=True)
        for each in (parts if all(" " in part for part in parts) else [name])
        if match_key(each) not in _NOBODY
    ]


class People:
    def __init__(self, tables: Sequence[EventTable], problems: Problems) -> None:
        self.tables, self.problems = tables, problems
        self._by_id = {id_key(table.id): table for table in tables if table.id}
        self._slots = {match_key(table.slot) for table in tables} - {""}
        self._by_title: dict[str, list[EventTable]] = {}
        for table in tables:
            for title in {match_key(table.title or ""), match_key(table.game_title)} - {""}:
                self._by_title.setdefault(title, []).append(table)
        # By name, and then by what tells namesakes apart.
        self._known: dict[str, dict[str, Person]] = {}

    def _person(self, name: str, mark: str, place: Place) -> Person:
        namesakes = self._known.setdefault(match_key(name) or name, {})
        if mark and list(namesakes) == [""]:
            namesakes[mark] = namesakes.pop("")
        if not mark and len(namesakes) == 1:
            return next(iter(namesakes.values()))
        return namesakes.setdefault(mark, Person(name, place))

    def add(
        self, signups: Sequence[Signup], statuses: Mapping[str, Status], cancelled: Collection[str]
    ) -> None:
        """`cancelled` has the ids of tables."""
        for signup in signups:
            with self.problems.gathering():
                status = signup.status(statuses)
                if status != "cancelled" and id_key(signup.get("id")) not in cancelled:
                    self._add(signup, waiting=status == "waitlist")

    def _add(self, signup: Signup, *, waiting: bool) -> None:
        if not signup.name:
            raise refusal(signup.place, "the sign-up has no name", "add one that is no address")
        mark = (signup.get("badge") or signup.cells.get("email", "")).casefold()
        person = self._person(signup.name, mark, signup.place)
        person.name = signup.get("badge_name") or person.name
        person.pronouns = person.pronouns or signup.get("pronouns")
        person.badge = person.badge or signup.get("badge")
        is_gm = _GM_ROLES.fullmatch(match_key(role := signup.get("role")))
        if not is_gm and match_key(role) != "player" and not status_of(role, {}):
            person.role = person.role or role
        if table := self._table(signup):
            seat: Seat = "waiting" if waiting else "gm" if is_gm else "player"
            if table.people.get(person, "waiting") == "waiting":
                table.people[person] = seat
            elif not waiting:
                fault = (
                    f"{person.name} has signed up twice for {table.label}, and is given one seat"
                )
                self.problems.add(signup.place, fault, "give a guest their own name", warning=True)
        elif is_gm:
            person.role = person.role or "GM"

    def _table(self, signup: Signup) -> EventTable | None:
        """Someone who names no table still gets a badge."""
        given = {key: text for key in ("id", "title", "slot", "table") if (text := signup.get(key))}
        if not given or (found := self._by_id.get(id_key(given.get("id", "")))):
            return found if given else None
        # A column called Session or Event may hold slots or titles.
        if not self._by_id and match_key(given.get("id", "")) in self._slots:
            given["slot"] = given.pop("id")
        title = (self._by_id and given.get("id")) or given.get("title") or given.get("id")
        fitting = [
            table
            for table in (self._by_title.get(match_key(title), []) if title else self.tables)
            if match_key(given.get("slot", table.slot)) == match_key(table.slot)
            and match_key(given.get("table", table.table))
            in map(match_key, (table.table, table.table_name))
        ]
        named = ", ".join(given.values())
        if len(fitting) > 1:
            remedy = "give the tables an `id`, and the sign-ups a column of them"
            raise refusal(signup.place, f"{len(fitting)} tables fit {named!r}", remedy)
        if not fitting:
            fault = f"the event has no table {named!r}, so {signup.name} has no seat there"
            self.problems.add(signup.place, fault, "check the schedule", warning=True)
        return fitting[0] if fitting else None

    def seated(self) -> list[Person]:
        """Everyone, by name, once the GMs have taken their places."""
        for table in self.tables:
            for name in _gm_names(table.gm or ""):
                namesakes = self._known.get(match_key(name), {}).values()
                here = next((each for each in namesakes if each in table.people), None)
                table.people[here or self._person(name, "", table.place)] = "gm"
            if not _gm_names(table.gm or "") and table.seated("gm"):
                table.gm = " and ".join(each.name for each in table.seated("gm"))
            if table.seats_assumed:
                table.seats = max(table.seats, len(table.seated("player")))
            for person, seat in table.people.items():
                person.seats[table] = seat
        everyone = (person for namesakes in self._known.values() for person in namesakes.values())
        return sorted(
            everyone, key=lambda each: match_key(unicodedata.normalize("NFKD", each.name))
        )
