"""What a kind of sheet puts in a player's packet and on the GM's summary."""

import pydantic

from printer.files.validation import Model, Text

PARTS = ("cover", "sheet", "reference", "cards", "tent", "standee", "secret")
# A secret is the GM's, until they choose to hand it out.
USUAL_PARTS = PARTS[:-1]
# Each label, with the formula for its value.
Labelled = dict[str, Text]


class OwnCards(Model):
    """A card for each entry of a list."""

    list: str
    """The name of the list."""
    title: Text
    """The heading of these cards, in plain text."""
    where: Text | None = None
    """A formula that must be true of the entry."""
    kind: Text | None = None
    """A formula for the line under the entry's name."""
    big: Labelled = pydantic.Field(default_factory=dict)
    """Labelled formulas for the figures that go in boxes. `null` leaves a blank."""
    values: Labelled = pydantic.Field(default_factory=dict)
    """Labelled formulas for the figures that go in rows. `null` leaves the row out."""
    text: Text | None = None
    """A formula for a paragraph."""


class Order(Model):
    """The order of action."""

    by: Text
    """A formula on which characters are sorted, highest first."""
    note: Text | None = None
    """A line of plain text that explains the order."""
    columns: Labelled = pydantic.Field(default_factory=dict)
    """Labelled formulas to show beside each name."""


class PacketFile(Model):
    """What stands out in a player's packet, and in the GM's summary."""

    note: Text | None = None
    """A line of plain text for the foot of the page, such as where the figures come from."""
    figures: Labelled = pydantic.Field(default_factory=dict)
    """Up to six labelled formulas, which are printed large on the first page and on the tent."""
    good_at: Labelled = pydantic.Field(default_factory=dict)
    """Labelled formulas for what the first page says that the character is good at. Without them,
    it names the three best attributes."""
    turn: Labelled = pydantic.Field(default_factory=dict)
    """Labelled formulas for the steps of the character's turn, which the first page numbers. A step
    that comes to `null` is left out."""
    left_out: Text | None = None
    """A formula for a sentence that says what the sheet's figures do not count. The first page
    prints it, unless it comes to `null`."""
    words: dict[str, Text] = pydantic.Field(default_factory=dict)
    """Each abbreviation or term in the packet, with its meaning in plain text."""
    summary: Labelled = pydantic.Field(default_factory=dict)
    """Labelled formulas that add rows to the GM's summary."""
    order: Order | None = None
    """Who goes first."""
    cards: list[OwnCards] = pydantic.Field(default_factory=list)
    """The character's own cards."""
    decks: dict[str, str] = pydantic.Field(default_factory=dict)
    """For a list whose entries are cards in a file of the player's, the field that names the file,
    as in `{spells: spell_file}`. Lists that have been [added](../guide/added-lists.md)
    serve too."""
