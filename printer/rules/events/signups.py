"""Reads who has signed up for what, and keeps their addresses off the page."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from printer.problems import Place, refusal
from printer.rules.events.columns import Exports, cells_of
from printer.rules.events.event_file import ID_NAMES, Status
from printer.rules.events.statuses import status_of
from printer.rules.reading.names import match_key

SIGNUP_KEYS = {
    key: names.split(", ")
    for key, names in {
        "id": f"{ID_NAMES}, session, event, code",
        "title": "scenario, adventure, event title, session title, event name, session name, game",
        "slot": "time slot, timeslot",
        "table": "table no, table number",
        "name": "full name, player name, attendee name, player, attendee, participant",
        "first_name": "given name, forename",
        "last_name": "surname, family name",
        "badge_name": "preferred name, display name",
        "pronouns": "pronoun, preferred pronouns",
        "role": "signup type, type",
        "status": "booking status, signup status, registration status, attendee status",
        "waitlist": "waitlisted, waiting list, on waitlist",
        "cancelled": "canceled, is cancelled",
        "badge": "badge number, badge no, badge id",
        # Only to tell apart two people of one name.
        "email": "email address",
    }.items()
}
# A sign-up's own number is no table's.
_PREFERRED = {"id": ID_NAMES.split(", ")}
_EMAIL = re.compile(r"[<(\[]?(?:mailto:)?[^\s<>()\[\],;@]{1,64}@[\w-]+(?:\.[\w-]+)+[>)\]]?")


def without_addresses(text: str) -> str:
    plain, found = _EMAIL.subn("", text)
    return " ".join(plain.split()).strip(" ,;:-–" if found else "")


@dataclass(frozen=True)
class Signup:
    cells: Mapping[str, str]
    place: Place

    def get(self, key: str) -> str:
        return without_addresses(self.cells.get(key, ""))

    @property
    def name(self) -> str:
        return (
            self.get("name")
            or f"{self.get('first_name')} {self.get('last_name')}".strip()
            or self.get("badge_name")
        )

    def status(self, own: Mapping[str, Status]) -> Status:
        if (status := status_of(text := self.get("status"), own)) is None:
            remedy = f"add `statuses: {{{text}: confirmed}}` to the event, or waitlist or cancelled"
            raise refusal(self.place, f"the status {text!r} is unknown", remedy)
        flags: tuple[Status, ...] = ("cancelled", "waitlist")
        for flag in flags:
            is_ticked = match_key(self.get(flag)) not in ("", "no", "n", "false", "0")
            if is_ticked or flag in (status, status_of(self.get("role"), {})):
                return flag
        return status


def read_signups(exports: Exports) -> list[Signup]:
    table, columns = exports.columns("signups", _PREFERRED)
    for keys, what in (
        (("name", "first_name", "badge_name"), "the person"),
        (("id", "title", "slot", "table"), "the table"),
    ):
        if not columns.keys() & {*keys}:
            fault = f"no column names {what} (there are: {', '.join(table.columns)})"
            raise refusal(table.header, fault, f"add `columns: {{{keys[0]}: COLUMN}}` to the event")
    return [Signup(cells_of(row, columns), row.place()) for row in table.rows]
