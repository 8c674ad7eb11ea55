"""Reads who has signed up for what, and keeps their addresses off the page."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from printer.aids.events.reading.columns import Exports
from printer.aids.events.reading.names import name_words
from printer.core.problems import Place, refusal
from printer.core.run import Run
from printer.files.hidden_text import public_source
from printer.files.names import match_key
from printer.files.words import Vocabulary

_VAGUE = ("id", "code", "date", "time")
_MAY_LIST_TABLES = ("id", "title", "slot", "table")
_PERSONAL = ("name", "first_name", "last_name", "badge_name", "pronouns", "badge", "role")
ADDRESS = re.compile(r"[<(\[]?(?:mailto:)?([^\s<>()\[\],;@]{1,64}@[\w-]+(?:\.[\w-]+)+)[>)\]]?")


def without_addresses(text: str) -> str:
    """A text on one line, with any e-mail addresses taken out."""
    plain, found = ADDRESS.subn("", text)
    return " ".join(plain.split()).strip(" ,;:-–" if found else "")


def is_empty(text: str) -> bool:
    """Whether a cell has nothing, or only a word such as N/A."""
    return not text or Vocabulary("placeholder").find(text) is not None


@dataclass(frozen=True, eq=False)
class Signup:
    """One row of the sign-ups."""

    # By key.
    cells: Mapping[str, str]
    # The cells that no key reads, by their columns' names.
    unread: Mapping[str, str]
    place: Place
    # What the file calls the column for each key.
    headings: Mapping[str, str]
    # The games that were chosen, by their columns' names.
    choices: Mapping[str, str] = field(default_factory=dict)

    def is_doubtful(self, key: str) -> bool:
        """Whether a key's column is so vaguely named that it may be about the booking itself."""
        return match_key(self.headings.get(key, "")) in _VAGUE

    def get(self, key: str) -> str:
        """A cell, as it may be printed."""
        text = self.cells.get(key, "")
        return without_addresses(text.replace("\n", "; ") if key in _MAY_LIST_TABLES else text)

    def value(self, key: str) -> str:
        """A cell, unless it only says that there is nothing to give."""
        text = self.get(key)
        # Some people have no pronouns, and say so.
        return "" if is_empty(text) and (key, text.lower()) != ("pronouns", "none") else text

    @property
    def name(self) -> str:
        """The whole name, which tells who this is. It may not be the one to print."""
        parts = f"{self.get('first_name')} {self.get('last_name')}".strip()
        return self.get("name") or parts or self.value("badge_name")

    @property
    def email(self) -> str:
        """It is never printed. Many people put theirs beside their name."""
        given = self.cells.get("email", "")
        found = ADDRESS.search(given) or ADDRESS.search(self.cells.get("name", ""))
        if found:
            return found[1].casefold()
        return "" if is_empty(given) else given.casefold()


def read_signups(exports: Exports, titles: Collection[str]) -> list[Signup]:
    """A sign-up for each seat that is asked for, with its whole name. `titles` are the tables'."""
    export = exports.read("signups", titles)
    needed: list[tuple[tuple[str, ...], str]] = [
        (("name", "first_name", "badge_name"), "the person")
    ]
    if export.rows and not export.choices:
        needed.append((("id", "title", "slot", "table"), "the table"))
    for keys, what in needed:
        if not export.headings.keys() & {*keys}:
            fault = f"no column names {what} (there are: {', '.join(export.columns)})"
            remedy = f"add `columns: {{{keys[0]}: COLUMN}}` to the event"
            raise refusal(export.header, fault, remedy)
    signups = []
    for row in export.rows:
        cells = public_source(replace(row.source, data=row.cells), exports.run).data
        choices = {name: text for name, text in row.unread.items() if name in export.choices}
        unread = {name: text for name, text in row.unread.items() if name not in choices}
        signups.append(Signup(cells, unread, row.source.place(), export.headings, choices))
    halves = export.headings.keys() & {"first_name", "last_name"}
    if len(halves) == 1 and match_key(export.headings.get("name", "")) != "fullname":
        signups = _with_whole_names(signups, halves.pop())
    return list(_with_guests(signups, exports.run))


def _with_guests(signups: Sequence[Signup], run: Run) -> Iterator[Signup]:
    """A further ticket of one order, in a quantity or on a row of its own, is a guest's."""
    taken: Counter[object] = Counter()
    for signup in signups:
        quantity = signup.value("quantity") or "1"
        if not re.fullmatch(r"[1-9]\d?", quantity):
            fault = f"the quantity {quantity!r} is not a number of seats"
            run.report(signup.place, fault, "write 1 to 99, or put its column under `omit:`")
            continue
        others = [cell for key, cell in signup.cells.items() if key != "quantity"]
        ticket = (*others, *signup.choices.values()) if signup.get("order") else signup
        for _ in range(int(quantity)):
            yield _guest(signup, taken[ticket]) if taken[ticket] and signup.name else signup
            taken[ticket] += 1


def _guest(host: Signup, number: int) -> Signup:
    cells = {key: cell for key, cell in host.cells.items() if key not in _PERSONAL}
    guest = "Guest" if number == 1 else f"Guest {number}"
    cells["name"] = f"{guest} of {host.value('badge_name') or host.name}"
    # This keeps the guests of two namesakes apart.
    cells["email"] = host.email and f"guest{number}.{host.email}"
    return replace(host, cells=cells)


def _with_whole_names(signups: Sequence[Signup], half: str) -> list[Signup]:
    """Beside a Surname or a First Name alone, Name is the other half, unless it holds both."""

    def is_whole(signup: Signup) -> bool:
        return set(name_words(signup.get(half))) <= set(name_words(signup.get("name")))

    with_both = [each for each in signups if each.get(half) and each.get("name")]
    # A column of first names may have a few nicknames, which are in no whole name.
    if half == "first_name" and 2 * sum(map(is_whole, with_both)) > len(with_both):
        return list(signups)
    whole = []
    for signup in signups:
        if signup.get("name") and signup.get(half) and not is_whole(signup):
            order = ("name", half) if half == "last_name" else (half, "name")
            name = " ".join(signup.cells[key] for key in order)
            signup = replace(signup, cells={**signup.cells, "name": name})
        whole.append(signup)
    return whole
