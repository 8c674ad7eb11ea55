"""One character, creature or vehicle, with every figure worked out."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from typing import Any, Generic

from printer.files.fields import Field
from printer.files.pictures import Picture
from printer.files.yaml_files import Source
from printer.game.formulas.figures import Figures, Rows, plain_data
from printer.game.sheets.game_rules import G
from printer.game.sheets.kind import Calculations, ParsedRules, SheetKind
from printer.game.sheets.other_values import OtherValue
from printer.game.sheets.state import State
from printer.game.tables import field_heading

_NOTES = ("typed", "estimate", "reconstructed", "house")


@dataclass(frozen=True)
class Sheet(Generic[G]):
    """A sheet's figures and lists, with the game and the kind that they belong to."""

    game: G
    kind: SheetKind
    figures: Figures
    lists: dict[str, Rows]
    blank: bool = False
    portrait: Picture | None = None
    # The icon that the game gives its role.
    role_icon: str | None = None
    state: State = field(default_factory=dict)
    # How many squares wide it is, if its file says.
    squares: int | Decimal | None = None
    # The stat block that an NPC fights as.
    block: "Sheet[G] | None" = None
    # What another program's record held that the kind has no key for.
    others: tuple[OtherValue, ...] = ()
    # Whether its record says that all of it is the GM's.
    is_secret: bool = False
    # What its player may be handed: the `secret`, less any part that is for the GM alone.
    slip: str = ""
    # What it was read from, in the keys of its kind. A blank sheet has none.
    source: Source | None = None

    @property
    def name(self) -> str:
        """Its name, which is empty on a blank sheet."""
        return self.figures.name

    @cached_property
    def blanks(self) -> list[str]:
        """What play needs and the file leaves unknown, as a player would name it."""
        if self.blank:
            return []
        file = self.kind.file
        found = _blanks(self.figures, self.kind.rules, {**self.kind.fields, **file.derived})
        for name, rows in self.lists.items():
            listed = file.lists[name]
            fields = {**listed.fields, **listed.derived}
            if not listed.needed:
                continue
            for table in listed.catalogues:
                fields = {**self.kind.tables[table].columns, **fields}
            for entry in rows:
                own = _blanks(entry, self.kind.list_rules[name], fields)
                if own:
                    found.append(f"{entry.name} ({', '.join(own)})")
        return found

    def _entry_data(self, name: str, entry: Figures) -> dict[str, Any]:
        derived = self.kind.file.lists[name].derived
        names = [key for key in entry.names() if key not in derived or not derived[key].hidden]
        return entry.as_data(names)

    def as_data(self) -> dict[str, Any]:
        """Attributes, fields, lists and derived figures side by side, with `marks`."""
        file = self.kind.file
        data = self.figures.as_data([*file.attributes, *self.kind.fields, *visible_derived(file)])
        for name, rows in self.lists.items():
            entries = [self._entry_data(name, entry) for entry in rows]
            data[name] = next(iter(entries), None) if file.lists[name].single else entries
        if file.others:
            data["others"] = [other.as_data() for other in self.others]
        return data

    def explanations(self) -> Iterator[tuple[str, list[str]]]:
        """Lines such as `EDP = 2 × 8 + 9 = 25`: the sheet's own, then each entry's."""
        yield "", self.explanation()
        for name, rows in self.lists.items():
            for entry in rows:
                lines = self.explanation(name, entry)
                if lines:
                    yield f"{name.replace('_', ' ').capitalize()}: {entry.name}", lines

    def explanation(self, listed: str = "", entry: Figures | None = None) -> list[str]:
        """Those lines for the sheet's own figures, or for an entry of one of its lists."""
        if entry is None:
            return _explanations(self.figures, self.kind.file)
        return _explanations(entry, self.kind.file.lists[listed])


def visible_derived(sums: Calculations) -> list[str]:
    """The names of the worked-out figures that are more than steps towards others."""
    return [name for name, derived in sums.derived.items() if not derived.hidden]


def _blanks(figures: Figures, rules: ParsedRules, fields: Mapping[str, Field]) -> list[str]:
    """The labels of the figures that are needed, but not known."""
    labels = []
    for name, when in rules.needed.items():
        value, _ = figures.resolve(name)
        is_blank = value is None or (isinstance(value, list | dict | Rows) and not value)
        if is_blank and figures.evaluate(when)[0]:
            labels.append(field_heading(name, fields.get(name) or Field()))
    return labels


def _explanations(figures: Figures, sums: Calculations) -> list[str]:
    lines = []
    for name in visible_derived(sums):
        if plain_data(figures.get(name)) in (None, [], figures.name):
            continue
        line = f"{field_heading(name, sums.derived[name])} = {figures.explain(name)}"
        if figures.marks.get(name) in _NOTES:
            line += f"  ({figures.marks[name]})"
        lines.append(line)
    return lines
