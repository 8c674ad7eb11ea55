"""A deck: its file's keys, its cards, and where each figure comes from."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal

import pydantic

from printer.core.problems import BadValueError, Place, Problem, suggestion
from printer.core.units import CARDS, parse_size
from printer.files.fields import Field
from printer.files.pictures import Picture
from printer.files.validation import Colour, EngineName, Model, Origin, Text
from printer.files.yaml_files import Source
from printer.game.decks.designs import DESIGNS, PLACES, known_word
from printer.game.decks.palette import Slots
from printer.game.formulas.columns import Each
from printer.game.tables import Selection
from printer.game.theme import ThemeFile

MOST_CARDS = 10_000
Count = Annotated[int, pydantic.Field(ge=0, le=MOST_CARDS)]


def _one_of(words: Collection[str]) -> Any:
    """Checks a word that may be in any case."""

    def checked(typed: str) -> str:
        if known_word(typed) not in words:
            raise BadValueError(f"{typed!r} is unknown", suggestion(typed, words))
        return known_word(typed)

    return pydantic.AfterValidator(checked)


def _card_size(typed: str) -> str:
    parse_size(typed, CARDS)
    return typed


class Deal(Model):
    """How many sets of the deck each person at the table holds."""

    player: Count = 0
    """The number of sets for each player."""
    gm: Count = 0
    """The number of sets for the GM."""


class Words(Model):
    """Your own words for what is printed that is in none of the deck's cards."""

    continued: Text = "continued"
    """Marks a card that runs on from another."""
    yes: Text = "yes"
    """Stands for a value that is true."""
    how_to: Text | None = None
    """The title of the card that explains the deck."""
    not_in_play: Text = "not for shuffling in"
    """The foot of that card."""


class DeckFile(Model):
    """A deck of cards."""

    format: int = 1
    """The version of the file's format. You can leave it out."""
    title: Text = ""
    """The deck's name. Without it, the name is made from the file's."""
    template: str = ""
    """The [template](../authoring/templates.md#cards) for the fronts. A deck that has `fields`
    needs one."""
    design: Annotated[str, _one_of(DESIGNS)] | None = None
    """A [ready design](../guide/card-designs.md), in place of a template: `item`, `creature`,
    `full-art`, `event`, `tile` or `picture`."""
    places: dict[str, Annotated[str, _one_of(PLACES)]] = pydantic.Field(default_factory=dict)
    """[Where a column goes](../guide/card-designs.md#put-a-column-in-its-place), as in
    `Cost: top-right`."""
    card: Annotated[str, pydantic.AfterValidator(_card_size)] | None = None
    """The [size of its cards](../guide/printing.md#choose-a-size), such as `tarot`."""
    overflow: Literal["card", "back"] | None = None
    """Whether long text runs on to another `card`, or on to the card's own `back`."""
    theme: ThemeFile | None = None
    """A [theme](../keys/theme.md) to use in place of the game's."""
    engine: EngineName | None = None
    """[The layout engine](../authoring/engines.md) for this deck, in place of the game's."""
    colour: Colour | None = None
    """A colour to use in place of the game's."""
    colours: dict[str, Colour] = pydantic.Field(default_factory=dict)
    """A colour for each type of card, in a ready design."""
    back: str | None = None
    """The pattern on the back: `lattice`, `scales`, `sparks`, `targets`, `treads`, `triangles`,
    `waves` or `zigzag`. You can add your own as `templates/backs/NAME.html`. A table of cards can
    also name a picture, or say `by-type` to give each type a back of its own."""
    icon: str | None = None
    """The emblem on the back. It can be any of [the icons](../guide/own-decks.md#icons) except the
    dice."""
    deal: Deal | None = None
    """The sets that are dealt when you give a number of players. A deck with no `deal` is then
    printed only if it is named."""
    origin: Origin | None = None
    """[Where its figures come from](../guide/marks.md)."""
    source: Text | None = None
    """The part of the rulebook, or the other work, that the deck is from."""
    notice: Text | None = None
    """Words that the cards' licence requires, in place of the game's. They get a card."""
    fields: dict[str, Field] = pydantic.Field(default_factory=dict)
    """What each card holds. Every card is checked against these."""
    common: dict[str, Any] = pydantic.Field(default_factory=dict)
    """Any values that all the cards share."""
    how_to: list[Text] = pydantic.Field(default_factory=list)
    """The steps on the card that explains the deck. They may use `**bold**` and `*italic*`."""
    extras: Count = 0
    """The number of blank cards to add after the last."""
    continues: bool = False
    """Whether a long card may run on to another. The template must let its text flow, as
    `plain-card.html` does."""
    cards: list[dict[str, Any]] = pydantic.Field(default_factory=list)
    """The cards. One without a `number` follows the one before. If you leave this key out, the
    cards are read from a spreadsheet that has the deck's name."""
    file: str | None = None
    """A spreadsheet or a list, beside this file, that holds the cards."""
    columns: dict[str, Text | Each] = pydantic.Field(default_factory=dict)
    """[Which column is which](../guide/other-files.md#say-which-column-is-which), and any new ones.
    Each is a column's name, a formula, or a list that is made from another."""
    omit: list[Text] = pydantic.Field(default_factory=list)
    """Columns or keys that are never printed. In house rules, it names the cards to take out."""
    words: Words = pydantic.Field(default_factory=Words)
    """Your own words for "continued" and the like."""
    rows_of: list[str] = pydantic.Field(default_factory=list)
    """Tables whose rows become the cards. `card.table` tells a template which table a card came
    from."""
    stat_blocks: Selection | None = None
    """Makes a card for each stat block that matches."""


@dataclass(frozen=True)
class Back:
    """The back of a card: a pattern with the deck's title, a picture, or some text."""

    pattern: str
    title: str
    colour: str | None
    picture: str | None = None
    # Markdown, and the words in the band above it.
    text: str | None = None
    label: str = ""
    icon: str | None = None


@dataclass(frozen=True)
class Card:
    """One card, with the values that its template is given."""

    number: int
    values: dict[str, Any]
    # The rulebook's section for each value that it states, by dotted path.
    stated: dict[str, str]
    place: Place
    extra: bool = False
    # In place of the deck's.
    colour: str | None = None
    back: Back | None = None
    origin: str | None = None
    # A listed card's cells, by column, for a template of the user's own.
    cells: dict[str, Any] = field(default_factory=dict)
    picture: Picture | None = None
    # The GM's side, which is printed behind a front and never on one.
    gm_back: Back | None = None
    # Those of its values that hold the GM's text, as they were typed. No template gets these.
    gm_values: dict[str, Any] = field(default_factory=dict)
    # Which of a listed deck's rows it is a copy of.
    row: int | None = None

    @property
    def name(self) -> str:
        return str(self.values.get("name") or self.values.get("title") or "")

    @property
    def all_values(self) -> dict[str, Any]:
        """Its values with the GM's text, for what only the GM sees."""
        return self.values | self.gm_values

    def as_data(self) -> dict[str, Any]:
        """The card as `show` gives it, with the GM's text."""
        if self.extra:
            return {"number": self.number, "extra": True}
        data: dict[str, Any] = {"number": self.number}
        if self.origin:
            data["origin"] = self.origin
        data.update(self.all_values)
        if self.stated:
            data["stated"] = self.stated
        return data


@dataclass(frozen=True)
class Deck:
    """A deck that has been read and checked."""

    name: str
    file: DeckFile
    cards: tuple[Card, ...]
    source: Source
    # The folder of a deck that is in no game's, for its pictures and its template.
    folder: Path | None = None
    # The rows of a deck that declares no fields, as they were typed.
    rows: tuple[dict[str, str], ...] = ()
    # Its name in its game, if it was read from a spreadsheet with another name.
    published: str | None = None
    # The worksheet, the record or the picture that it is, if it is not its whole file or folder.
    part: str = ""
    # How many sets were asked for with its name, as in `loot.csv x2`.
    copies: int = 1
    # The errors of any rows that were skipped.
    faults: tuple[Problem, ...] = ()
    # That of its cards that have none, where its file's `back` is no pattern.
    back: Back | None = None
    # What each of a listed deck's columns is for, and the place of those that have one.
    uses: dict[str, str] = field(default_factory=dict)
    places: dict[str, str] = field(default_factory=dict)
    # The colours of its types and of its backs, and a way to have the same cards in others.
    slots: tuple[Slots, ...] = ()
    recoloured: "Callable[[Sequence[Slots]], Deck] | None" = None

    def back_of(self, card: Card | None) -> Back | None:
        """A card's own back, or else that of the deck as a whole."""
        if card and card.back:
            return card.back
        file = self.file
        if self.back or not file.back:
            return self.back
        return Back(file.back, file.title, file.colour)

    @property
    def has_backs(self) -> bool:
        return any(map(self.back_of, self.cards)) or self.has_secrets

    @property
    def has_secrets(self) -> bool:
        """Whether any card has a side that only the GM may read."""
        return any(card.gm_back for card in self.cards)


def title_from(name: str) -> str:
    """A title made of a file's name, as `Magic items` is of `magic-items`."""
    title = re.sub(r"[-_]+", " ", name)
    return title[:1].upper() + title[1:]
