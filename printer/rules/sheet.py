"""One character, creature or vehicle: read from its file, with every figure worked out."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from printer.problems import Place, Problem, Problems, refusal, suggestion
from printer.rules.entries import ListReader, overrides
from printer.rules.fields import Checker, Field, folded, spellings
from printer.rules.figures import Figures, Rows, plain
from printer.rules.kind import FILE_KEYS, Attribute, Kind, Rules, Sums
from printer.rules.pictures import Picture, find_picture
from printer.rules.source import Source
from printer.rules.table import heading
from printer.watchdog import limited

if TYPE_CHECKING:
    from printer.rules.game import Game

_NOTES = ("typed", "estimate", "reconstructed", "house")


@dataclass(frozen=True)
class Sheet:
    game: "Game"
    kind: Kind
    figures: Figures
    lists: dict[str, Rows]
    warnings: tuple[Problem, ...] = ()
    blank: bool = False
    portrait: Picture | None = None

    @property
    def name(self) -> str:
        return self.figures.name

    def _entry_data(self, name: str, entry: Figures) -> dict[str, Any]:
        derived = self.kind.file.lists[name].derived
        names = [key for key in entry.names() if key not in derived or not derived[key].hidden]
        return entry.as_data(names)

    def as_data(self) -> dict[str, Any]:
        """Attributes, fields, lists and derived figures side by side, with `marks`."""
        file = self.kind.file
        data = self.figures.as_data([*file.attributes, *self.kind.fields, *_shown(file)])
        for name, rows in self.lists.items():
            entries = [self._entry_data(name, entry) for entry in rows]
            data[name] = next(iter(entries), None) if file.lists[name].single else entries
        return data

    def workings(self) -> Iterator[tuple[str, list[str]]]:
        """Lines such as `EDP = 2 × 8 + 9 = 25`: the sheet's own, then each entry's."""
        yield "", _workings(self.figures, self.kind.file)
        for name, rows in self.lists.items():
            for entry in rows:
                if lines := _workings(entry, self.kind.file.lists[name]):
                    yield f"{name.replace('_', ' ').capitalize()}: {entry.name}", lines


def _shown(sums: Sums) -> list[str]:
    return [name for name, derived in sums.derived.items() if not derived.hidden]


def _workings(figures: Figures, sums: Sums) -> list[str]:
    return [
        f"{heading(name, sums.derived[name])} = {figures.working(name)}"
        + (f"  ({figures.marks[name]})" if figures.marks.get(name) in _NOTES else "")
        for name in _shown(sums)
        if plain(figures.get(name)) not in (None, [], figures.name)
    ]


def key_of(source: Source, name: str) -> str | None:
    """A top-level key, as the file spells it."""
    return next((key for key in source.data if folded(key) == folded(name)), None)


def _word(source: Source, name: str) -> tuple[str | None, Place]:
    key = key_of(source, name)
    value = None if key is None else source.data[key]
    return (None if value is None else str(value)), source.place(key or name)


def _lineage(game: "Game", source: Source) -> list[Source]:
    """The stat blocks that a file is based on, and then the file."""
    sources = [source]
    while (base := _word(sources[0], "based_on"))[0] is not None:
        name, place = str(base[0]).rpartition("/")[2].lower(), base[1]
        if name not in (blocks := game.files("stat-blocks")):
            raise refusal(place, f"there is no stat block {name!r}", suggestion(name, blocks))
        if any(each.path.resolve() == blocks[name].resolve() for each in sources):
            raise refusal(place, f"{name!r} is based on itself", "remove `based_on`")
        sources.insert(0, game.stat_block_source(name))
    return sources


def kind_name(game: "Game", source: Source) -> tuple[str, Place]:
    words = [_word(each, "kind") for each in _lineage(game, source)[::-1]]
    return next(((word.lower(), at) for word, at in words if word), ("character", source.place()))


def read_sheet(game: "Game", source: Source) -> Sheet:
    kind = game.kind(*kind_name(game, source))
    with limited(source.place(), f"working out the {kind.name}'s figures"):
        return _read_sheet(game, kind, source)


def _read_sheet(game: "Game", kind: Kind, source: Source) -> Sheet:
    reader = _Reader(game, kind, source.place())
    for each in _lineage(game, source):
        reader.read(each)
    reader.complete(source)
    reader.problems.raise_errors()
    sheet = reader.sheet()
    for figures in (sheet.figures, *(entry for rows in sheet.lists.values() for entry in rows)):
        for name in figures.rules:
            with reader.problems.gathering():
                figures.get(name)
    reader.problems.raise_errors()
    reader.check_limits(source)
    reader.problems.raise_errors()
    return reader.sheet()


def draft_figures(game: "Game", kind: Kind, source: Source) -> Figures:
    """A sheet that is still being made. What it lacks is not known, and is no fault yet."""
    reader = _Reader(game, kind, source.place())
    reader.read(source)
    reader.complete(None)
    return reader.figures


def blank_sheet(game: "Game", kind: Kind) -> Sheet:
    """No figure is known, not even a default, since the player will write their own."""
    reader = _Reader(game, kind, kind.source.place())
    reader.complete(None)
    reader.figures.rules = {}
    reader.figures.values |= dict.fromkeys([*kind.file.attributes, *kind.fields])
    for name, rows in reader.lists.items():
        listed = kind.file.lists[name]
        for entry in rows:
            entry.rules = {}
            entry.values |= dict.fromkeys([*listed.fields, *listed.derived])
    return Sheet(game, kind, reader.figures, reader.lists, blank=True)


class _Reader:
    """Takes in a file after those that it is based on, so that the last word is the file's."""

    def __init__(self, game: "Game", kind: Kind, place: Place) -> None:
        self.game, self.kind, file = game, kind, kind.file
        self.problems = Problems()
        names = [*file.attributes, *kind.fields, *file.derived]
        self.figures = Figures(
            "", place, dict.fromkeys(names), kind.rules.derived, outer=game.scope
        )
        self.places: dict[str, Place] = {}
        self.portrait: Picture | None = None
        self.misspelt: set[str] = set()
        self.entries: dict[str, list[Figures]] = {name: [] for name in file.lists}
        self.lists: dict[str, Rows] = {}
        self.readers = {
            name: ListReader(
                name,
                listed,
                kind.list_rules[name],
                [game.table(table) for table in listed.catalogues],
                self.figures,
            )
            for name, listed in file.lists.items()
        }
        self.derived: dict[str, Field] = {name: file.derived[name] for name in _shown(file)}
        self.attributes = {
            key: Field(type="integer", label=attribute.name, aliases=attribute.aliases)
            for key, attribute in file.attributes.items()
        }

    def sheet(self) -> Sheet:
        warnings = tuple(self.problems)
        return Sheet(
            self.game, self.kind, self.figures, self.lists, warnings, portrait=self.portrait
        )

    def read(self, source: Source) -> None:
        check = Checker(source, self.problems)
        lists = {name: listed.aliases for name, listed in self.kind.file.lists.items()}
        fields = self.derived | self.kind.fields
        known = {**spellings(fields), **lists, **{key: [] for key in FILE_KEYS}}
        typed, misspelt = check.matched(known, source.data, ())
        self.misspelt |= misspelt
        for name, key in typed.items():
            value = source.data[key]
            self.places[name] = source.place(key)
            if name in lists:
                entries = self.readers[name].entries(value, (key,), check)
                kept = [] if self.kind.file.lists[name].single else self.entries[name]
                self.entries[name] = [e for e in kept if e.name not in Rows(entries)] + entries
                self.misspelt |= {name} if value else set()
            elif name in ("attributes", "derived") and value is not None:
                self._group(getattr(self, name), value, key, check)
            elif name in fields:
                self._take(name, fields[name], value, (key,), check)
        if "portrait" in typed and (file := source.data[typed["portrait"]]):
            with self.problems.gathering():
                folder = source.home(typed["portrait"])[0].path.parent
                place, allow = self.places["portrait"], self.game.allow
                self.portrait = find_picture(str(file), folder, place, allow)

    def _group(self, fields: dict[str, Field], value: Any, key: str, check: Checker) -> None:
        if not isinstance(value, dict):
            check.wrong((key,), value, f"write it like {{{next(iter(fields), 'name')}: 10}}")
            self.misspelt |= set(fields)
            return
        typed, misspelt = check.matched(spellings(fields), value, (key,))
        self.misspelt |= misspelt
        for name, inner in typed.items():
            self._take(name, fields[name], value[inner], (key, inner), check)

    def _take(self, name: str, field: Field, value: Any, keys: Any, check: Checker) -> None:
        self.places[name] = check.source.place(*keys)
        if value is not None:
            self.figures.values[name] = check.value(field, value, keys)
            if overrides(self.kind.file, name):
                self.figures.marks[name] = "typed"
            if check.source.changed_within(*keys):
                self.figures.marks[name] = "house"

    def complete(self, source: Source | None) -> None:
        """Fill in the defaults, and note what is missing from a file."""
        file, values = self.kind.file, self.figures.values
        missing = []
        parts: dict[str, Attribute | Field] = {**file.attributes, **self.kind.fields}
        for name, part in parts.items():
            if values[name] is None:
                values[name] = part.default
                if not part.optional and "default" not in part.model_fields_set:
                    missing.append(name)
        missing += [
            name for name, each in file.lists.items() if each.required and not self.entries[name]
        ]
        missing = [name for name in missing if name not in self.misspelt]
        absent = [name for name in missing if name in file.attributes]
        if source and absent and "attributes" not in self.misspelt:
            fault = f"the attributes lack {', '.join(absent)}"
            at = self.places.get("attributes", source.place())
            self.problems.add(at, fault, "give each a score")
        for name in missing:
            if source and name not in file.attributes:
                self.problems.add(source.place(), f"{name!r} is missing", f"add `{name}:`")
        check = Checker(source or self.kind.source, self.problems if source else Problems())
        for name, reader in self.readers.items():
            rows = self.lists[name] = reader.completed(self.entries[name], check)
            values[name] = next(iter(rows), None) if file.lists[name].single else rows
        self.figures.name = values["name"] or ""
        scores = {key: values[key] for key in file.attributes}
        values["attributes"] = Figures("attributes", self.figures.place, scores)
        values["sheet"] = self.figures

    def check_limits(self, source: Source) -> None:
        for key, attribute in self.kind.file.attributes.items():
            score, low, high = self.figures.values[key], attribute.min, attribute.max
            at = self.places.get(key, source.place())
            if score is not None and low is not None and score < low:
                fault = f"{key} is {score}, below the game's limit"
                self.problems.add(at, fault, f"make it {low} or more", warning=True)
            if score is not None and high is not None and score > high:
                fault = f"{key} is {score}, above the game's limit"
                self.problems.add(at, fault, f"make it {high} or less", warning=True)
        self._limits(self.figures, self.kind.rules)
        for name, rows in self.lists.items():
            for entry in rows:
                self._limits(entry, self.kind.list_rules[name])

    def _limits(self, figures: Figures, rules: Rules) -> None:
        for limit, rule in rules.limits:
            # A limit on a figure that is not known is not broken.
            if (kept := figures.evaluate(rule)[0]) is not None and not kept:
                fault, remedy = (
                    figures.sentence(t, rule.place) for t in (limit.fault, limit.remedy)
                )
                at = self.places.get(limit.at or "", figures.place)
                self.problems.add(at, fault, remedy, warning=not limit.error)
