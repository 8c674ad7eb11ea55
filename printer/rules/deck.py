"""A deck file: what its cards hold, and where each figure comes from."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import pydantic

from printer.problems import Place, Problems, suggestion
from printer.rules.fields import Checker, Field
from printer.rules.models import Colour, Model, Origin, Text, validated
from printer.rules.source import KeyPath, Source, read_yaml
from printer.rules.table import Selection

if TYPE_CHECKING:
    from printer.rules.game import Game

MOST_CARDS = 10_000
Count = Annotated[int, pydantic.Field(ge=0, le=MOST_CARDS)]

_NUMBER = Field(type="integer", min=1, max=999_999)
_RESERVED = ("number", "extra", "stated")


class Deal(Model):
    """How many sets of the deck each person at the table holds."""

    player: Count = 0
    gm: Count = 0


class DeckFile(Model):
    format: int = 1
    title: Text
    template: str
    colour: Colour | None = None
    back: str | None = None
    icon: str | None = None
    deal: Deal | None = None
    origin: Origin | None = None
    source: Text | None = None
    fields: dict[str, Field] = pydantic.Field(default_factory=dict)
    common: dict[str, Any] = pydantic.Field(default_factory=dict)
    how_to: list[Text] = pydantic.Field(default_factory=list)
    extras: Count = 0
    # Whether a card that its template lets flow may run on to another.
    continues: bool = False
    cards: list[dict[str, Any]] = pydantic.Field(default_factory=list)
    # Cards that are made from figures kept elsewhere: a table's rows, or stat blocks.
    rows_of: list[str] = pydantic.Field(default_factory=list)
    stat_blocks: Selection | None = None


@dataclass(frozen=True)
class Back:
    pattern: str
    title: str
    colour: str | None
    picture: str | None = None


@dataclass(frozen=True)
class Card:
    number: int
    values: dict[str, Any]
    # The rulebook's section for each value that it states, by dotted path.
    stated: dict[str, str]
    place: Place
    extra: bool = False
    # In place of the deck's.
    colour: str | None = None
    back: Back | None = None

    def as_data(self) -> dict[str, Any]:
        if self.extra:
            return {"number": self.number, "extra": True}
        return {
            "number": self.number,
            **self.values,
            **({"stated": self.stated} if self.stated else {}),
        }


@dataclass(frozen=True)
class Deck:
    name: str
    file: DeckFile
    cards: tuple[Card, ...]
    source: Source
    # Where its pictures may be, besides its game's folder.
    folders: tuple[Path, ...] = ()

    def back_of(self, card: Card | None) -> Back | None:
        """Without a card, the back of the deck as a whole."""
        file = self.file
        shared = Back(file.back, file.title, file.colour) if file.back else None
        return (card and card.back) or shared

    @property
    def has_backs(self) -> bool:
        return any(map(self.back_of, self.cards))


def read_deck(path: Path, game: "Game") -> Deck:
    source = read_yaml(path)
    file = validated(DeckFile, source)
    problems = Problems()
    check = Checker(source, problems)
    for name in _RESERVED:
        if name in file.fields:
            check.fault(("fields", name), f"every card already has {name!r}", "rename the field")
    made = enumerate(_made_cards(file, source, game), 1)
    cards = {number: Card(number, values, {}, place) for number, (values, place) in made}
    number = len(cards)
    for i, entry in enumerate(file.cards):
        card = _card(file, entry, number + 1, ("cards", i), check)
        number = card.number
        if number in cards:
            fault = f"card {number} is already on line {cards[number].place.line}"
            check.fault(("cards", i, "number"), fault, "renumber one of them")
        cards.setdefault(number, card)
    first_extra = max(cards, default=0) + 1
    for number in range(first_extra, first_extra + file.extras):
        cards[number] = Card(number, {}, {}, source.place("extras"), extra=True)
    if not 0 < len(cards) <= MOST_CARDS:
        check.fault(("cards",), f"the deck has {len(cards):,} cards", f"give 1 to {MOST_CARDS:,}")
    problems.raise_errors()
    return Deck(path.stem, file, tuple(cards[number] for number in sorted(cards)), source)


def _made_cards(
    file: DeckFile, source: Source, game: "Game"
) -> Iterator[tuple[dict[str, Any], Place]]:
    for name in file.rows_of:
        table = game.table(name, source.place("rows_of"))
        for row in table.rows:
            yield {"table": name, **table.row_data(row)}, row.place
    if file.stat_blocks:
        for sheet in game.selected(file.stat_blocks, source.place("stat_blocks")):
            data = sheet.as_data()
            del data["secret"]
            yield data, sheet.figures.place


def _card(
    file: DeckFile, entry: dict[str, Any], number: int, keys: KeyPath, check: Checker
) -> Card:
    entry = dict(entry)
    given = check.value(_NUMBER, entry.pop("number", number), (*keys, "number"))
    stated = entry.pop("stated", {})
    values = check.record(file.fields, entry, keys)
    if not isinstance(stated, dict):
        check.wrong((*keys, "stated"), stated, "write it like {damage: The section's name}")
        stated = {}
    paths = list(_paths(values)) if stated else []
    for path in stated:
        if path not in paths and path not in file.fields:
            fault = f"stated names {path!r}, which is not on this card"
            check.fault((*keys, "stated", path), fault, suggestion(path, paths))
    sections = {path: str(section) for path, section in stated.items()}
    return Card(
        given if type(given) is int else number, values, sections, check.source.place(*keys)
    )


def _paths(value: Any, prefix: str = "") -> list[str]:
    if isinstance(value, list):
        value = dict(enumerate(value))
    if not isinstance(value, dict):
        return []
    return [
        path
        for key, item in value.items()
        for path in (f"{prefix}{key}", *_paths(item, f"{prefix}{key}."))
    ]
