"""Knows the words with which booking sites say whether someone has a seat."""

import re
from collections.abc import Mapping

from printer.rules.events.event_file import Status
from printer.rules.reading.names import match_key

_WORDS: dict[Status, str] = {
    "cancelled": "cancel+ed.*|cancel|refunded|withdra(wn|w)|withdrew|declined|dropped|removed"
    "|deleted|rejected|void(ed)?|notattending|notgoing|noshow",
    "waitlist": r"(on(the)?)?(wait(ing)?(list(ed)?)?|standby|reserve(list)?|alternate)\d*",
    "confirmed": "|confirmed|registered|booked|reserved|accepted|approved|attending|going|paid"
    "|active|completed?|signedup|checkedin|seated|yes|ok",
}


def status_of(text: str, own: Mapping[str, Status]) -> Status | None:
    """`own` has the meanings that the event's file gives."""
    key = match_key(text)
    found = [status for word, status in own.items() if match_key(word) == key]
    found += [status for status, words in _WORDS.items() if re.fullmatch(words, key)]
    return found[0] if found else None
