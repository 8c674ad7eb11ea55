"""A deck that is only a spreadsheet: a card on each row, with no game or template of its own."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from printer.problems import Problems
from printer.rules.deck import MOST_CARDS, Back, Card, Deck, DeckFile
from printer.rules.fields import Checker, Field, folded
from printer.rules.pictures import PICTURE_SUFFIXES, find_picture
from printer.rules.source import Source
from printer.rules.spreadsheet import read_spreadsheet, split_worksheet

_KNOWN = {
    "name": ("name", "title"),
    "quantity": ("quantity", "qty", "count", "copies"),
    "text": ("text",),
    "image": ("image",),
    "back": ("back",),
    "type": ("type",),
}
_QUANTITY = Field(type="integer", min=0, max=MOST_CARDS)
# Far enough apart to tell at a glance, and all dark enough for small type.
_COLOURS = ("#1d4f91", "#9b1230", "#4a5f1e", "#6a3a96", "#b5401a", "#0f6466", "#7a4a12", "#46525e")
_PATTERNS = ("waves", "zigzag", "treads", "sparks", "targets", "triangles", "scales", "lattice")


def read_listed_deck(target: str | Path) -> Deck:
    path = split_worksheet(target)[0]
    table = read_spreadsheet(target, [name for names in _KNOWN.values() for name in names])
    # The first column with a known name has the job; a second is an ordinary value.
    jobs = {
        job: next((c for name in names for c in table.columns if folded(c) == name), "")
        for job, names in _KNOWN.items()
    }
    problems, kinds, backs = Problems(), list[str](), list[str]()
    cards: list[Card] = []
    for row in table.rows:
        with problems.gathering():
            card, quantity = _card(row, jobs, kinds, backs)
            if len(cards) + quantity > MOST_CARDS:
                fault = f"the deck would have over {MOST_CARDS:,} cards"
                problems.add(row.place(), fault, "lower the quantities")
                break
            cards += [replace(card, number=len(cards) + n) for n in range(1, quantity + 1)]
    if not cards and not problems:
        problems.add(table.header, "every quantity is 0", "raise one")
    problems.raise_errors()
    title = re.sub(r"[-_]+", " ", path.stem)
    file = DeckFile(title=title[:1].upper() + title[1:], template="plain-card.html", continues=True)
    return Deck(path.stem, file, tuple(cards), Source(path, {}), (path.parent.resolve(),))


def _place_among(name: str, seen: list[str]) -> int:
    if name.casefold() not in seen:
        seen.append(name.casefold())
    return seen.index(name.casefold()) % len(_COLOURS)


def _card(
    row: Source, jobs: dict[str, str], kinds: list[str], backs: list[str]
) -> tuple[Card, int]:
    given: dict[str, Any] = {job: row.data.get(column) for job, column in jobs.items()}
    check, folder, place = Checker(row, Problems()), row.path.parent, row.place()
    quantity = check.value(_QUANTITY, given.pop("quantity") or 1, (jobs["quantity"],))
    check.problems.raise_errors()
    if given["image"]:
        given["image"] = find_picture(given["image"], folder, place).url
    back, kind = None, given["type"]
    if (name := given["back"]) and name.lower().endswith(PICTURE_SUFFIXES):
        back = Back("picture", "", _COLOURS[0], find_picture(name, folder, place).url)
    elif name:
        index = _place_among(name, backs)
        back, kind = Back(_PATTERNS[index], name, _COLOURS[index]), kind or name
    others = {column: cell for column, cell in row.data.items() if column not in jobs.values()}
    colour = _COLOURS[_place_among(kind or "", kinds)]
    return Card(
        0, given | {"type": kind, "values": others}, {}, place, colour=colour, back=back
    ), quantity
