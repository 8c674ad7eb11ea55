"""Gathers a sheet's typed values from its files, and fills in what they leave out."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any, Generic

from printer.core.problems import Place
from printer.core.run import Run
from printer.files.fields import Checker, Field, spellings
from printer.files.hidden_text import GmPart, sort_text, without_hidden
from printer.files.names import match_key
from printer.files.pictures import Picture, find_picture
from printer.files.yaml_files import KeyPath, Source
from printer.game.formulas.figures import Figures, Rows
from printer.game.sheets.entries import ListReader, overrides_formula
from printer.game.sheets.game_rules import G
from printer.game.sheets.kind import EXTRA_KEYS, FILE_KEYS, Attribute, SheetKind
from printer.game.sheets.listed_figures import fill_from_cards, rows_in_file
from printer.game.sheets.reconstructed import KEY, Reconstructed
from printer.game.sheets.sheet import Sheet, visible_derived
from printer.game.sheets.state import State, read_state

_SQUARES = Field(type="number", min=0, max=8)
# What the players see of an NPC. All else is on the GM's pages alone.
_SEEN_OF_AN_NPC = ("name", "role", "look")


def sheet_without_hidden(kind: SheetKind, source: Source, run: Run) -> tuple[Source, list[GmPart]]:
    """A sheet's file as its pages show it, and the GM's parts that were taken out."""

    def is_gms(keys: KeyPath) -> bool:
        name = match_key(keys[0])
        return name not in _SEEN_OF_AN_NPC if kind.is_npc else name == "secret"

    return without_hidden(source, run, is_gms)


class SheetBuilder(Generic[G]):
    """Takes in a file after those that it is based on, so that the last word is the file's."""

    def __init__(self, game: G, kind: SheetKind, place: Place, run: Run) -> None:
        self.game, self.kind, self.run = game, kind, run.part()
        file = kind.file
        values = dict.fromkeys([*file.attributes, *kind.fields, *file.derived])
        self.figures = Figures("", place, values, kind.rules.derived, outer=game.scope(run))
        self.lists: dict[str, Rows] = {}
        # Where each value was typed.
        self.places: dict[str, Place] = {}
        self._portrait: Picture | None = None
        self._state: State = {}
        self._squares: Any = None
        self._slip = ""
        # What the other values hid for the GM, which joins the secret.
        self._gm_parts: list[str] = []
        # What has been told of as wrong already, and so is not told of as missing too.
        self._faulty: set[str] = set()
        self._entries: dict[str, list[Figures]] = {name: [] for name in file.lists}
        self._readers = {name: self._list_reader(name, run) for name in file.lists}
        self._derived: dict[str, Field] = {key: file.derived[key] for key in visible_derived(file)}
        self._attributes = {
            key: Field(type="integer", label=attribute.name, aliases=attribute.aliases)
            for key, attribute in file.attributes.items()
        }

    def _list_reader(self, name: str, run: Run) -> ListReader:
        listed, rules = self.kind.file.lists[name], self.kind.list_rules[name]
        tables = [self.game.table(table, run) for table in listed.catalogues]
        return ListReader(name, listed, rules, tables, self.figures, self.game.icons)

    def sheet(self) -> Sheet[G]:
        """The sheet, as far as it has been read."""
        sheet = Sheet(self.game, self.kind, self.figures, self.lists, slip=self._slip)
        return replace(sheet, portrait=self._portrait, state=self._state, squares=self._squares)

    def read(self, whole: Source) -> None:
        """Take in the values of one file."""
        source, gm_parts = sheet_without_hidden(self.kind, whole, self.run)
        self._gm_parts += map(str, gm_parts)
        check = Checker(source, self.run)
        typed, extra = self._keys_of(check)
        ours = Reconstructed(check, extra.get(KEY))
        self._take_extras(extra, check)
        fields = self._derived | self.kind.fields
        for name, key in typed.items():
            value = source.data[key]
            self.places[name] = source.place(key)
            if name in self._readers:
                self._take_list(name, key, check, ours)
            elif name in ("attributes", "derived") and value is not None:
                group = self._attributes if name == "attributes" else self._derived
                self._take_group(group, key, check, ours)
            elif name in fields:
                self._take(name, fields[name], value, (key,), check, ours)
        if not self.run.errors:
            ours.check_names()
        self._find_art(typed, source)
        if "secret" in typed:
            secret = whole.typed(typed["secret"]) or str(whole.data[typed["secret"]] or "")
            self._slip = sort_text(secret, self.places["secret"], self.run, is_gms=True).public

    def _keys_of(self, check: Checker) -> tuple[dict[str, str], dict[str, str]]:
        """How a file spells each key that it gives: the kind's own, and those of any sheet."""
        known: dict[str, Sequence[str]] = {**spellings(self._derived | self.kind.fields)}
        known |= {name: listed.aliases for name, listed in self.kind.file.lists.items()}
        known |= dict.fromkeys(FILE_KEYS, ())
        # A kind in format 1 may have used these names for figures of its own, which then win.
        taken: set[str] = set()
        for name, others in known.items():
            taken.update(map(match_key, (name, *others)))
        free = [key for key in (KEY, *EXTRA_KEYS) if key not in taken]
        typed, misspelt = check.matched(known | dict.fromkeys(free, ()), check.source.data, ())
        self._faulty |= misspelt
        extra = {name: typed.pop(name) for name in free if name in typed}
        return typed, extra

    def _take_extras(self, extra: dict[str, str], check: Checker) -> None:
        if "state" in extra:
            self._state = read_state(check, extra["state"])
        key = extra.get("squares")
        if key and check.source.data[key] is not None:
            self._squares = check.value(_SQUARES, check.source.data[key], (key,))

    def _take_list(self, name: str, key: str, check: Checker, ours: Reconstructed) -> None:
        """A file's entries join those of the block that it is based on, or replace namesakes."""
        value = check.source.data[key]
        entries = self._readers[name].entries(value, (key,), check, ours)
        earlier = [] if self.kind.file.lists[name].single else self._entries[name]
        self._entries[name] = [each for each in earlier if each.name not in Rows(entries)] + entries
        if value:
            self._faulty.add(name)

    def _take_group(
        self, fields: Mapping[str, Field], key: str, check: Checker, ours: Reconstructed
    ) -> None:
        """Take the figures under `attributes` or `derived`."""
        group = check.source.data[key]
        if not isinstance(group, dict):
            check.wrong((key,), group, f"write it like {{{next(iter(fields), 'name')}: 10}}")
            self._faulty |= set(fields)
            return
        typed, misspelt = check.matched(spellings(fields), group, (key,))
        self._faulty |= misspelt
        for name, inner in typed.items():
            self._take(name, fields[name], group[inner], (key, inner), check, ours)

    def _take(
        self,
        name: str,
        field: Field,
        value: Any,
        keys: KeyPath,
        check: Checker,
        ours: Reconstructed,
    ) -> None:
        """Take one figure, and mark where it came from."""
        self.places[name] = check.source.place(*keys)
        if value is None:
            return
        self.figures.values[name] = check.value(field, value, keys)
        if name == "secret" and isinstance(value, str):
            check.run.mark_secret(value, self.places[name])
        marks = self.figures.marks
        if marks.get(name) == "reconstructed":
            del marks[name]
        if overrides_formula(self.kind.file, name):
            marks[name] = "typed"
        if name not in self.kind.common_fields and ours.covers(name):
            marks[name] = "reconstructed"
        if check.source.changed_within(*keys):
            marks[name] = "house"

    def _find_art(self, typed: dict[str, str], source: Source) -> None:
        if "icon" in typed and "icon" in self.kind.common_fields and self.figures.values["icon"]:
            with self.run.gathering():
                self.game.icons.check(self.figures.values["icon"], self.places["icon"])
        key = typed.get("portrait")
        if key and source.data[key]:
            name, folder = str(source.data[key]), source.origin(key)[0].path.parent
            with self.run.gathering():
                self._portrait = find_picture(name, folder, self.places["portrait"], self.run)

    def complete(self, source: Source | None) -> None:
        """Fill in the defaults. With the `source` of a finished sheet, report what it lacks."""
        file, values = self.kind.file, self.figures.values
        missing = self._fill_defaults()
        if source:
            self._report_missing([name for name in missing if name not in self._faulty], source)
            check = Checker(source, self.run)
        else:
            check = Checker(self.kind.source, self.run.aside())
        for name in self._readers:
            self._set_list(name, self._entries[name], check)
        if self._gm_parts:
            values["secret"] = "\n".join(filter(None, [values["secret"], *self._gm_parts]))
        self.figures.name = values["name"] or ""
        scores = {key: values[key] for key in file.attributes}
        values["attributes"] = Figures("attributes", self.figures.place, scores)
        values["sheet"] = self.figures
        # A formula cannot be trusted with values that are wrong.
        if not self.run.errors:
            self._add_given_entries(check)
            self._look_up_cards()

    def _set_list(self, name: str, entries: list[Figures], check: Checker) -> None:
        rows = self.lists[name] = self._readers[name].completed(entries, check)
        is_single = self.kind.file.lists[name].single
        self.figures.values[name] = next(iter(rows), None) if is_single else rows

    def _add_given_entries(self, check: Checker) -> None:
        """The lists are completed in their order, so one may follow from those before it."""
        for name, reader in self._readers.items():
            rule = self.kind.packet_rules.get(("lists", name, "given"))
            if rule is None:
                continue
            given, _ = self.figures.evaluate(rule)
            listed = given if isinstance(given, list | Rows) else [given]
            texts = [str(each) for each in listed if each is not None]
            self._set_list(name, reader.with_given(self._entries[name], texts, check), check)
            for figures in chain([self.figures], *self.lists.values()):
                figures.forget()

    def _look_up_cards(self) -> None:
        """An entry that is a card of some list need not be typed with its shorthand figure."""
        for name, field in self.kind.file.packet.decks.items():
            key = self.kind.file.lists[name].shorthand
            lacking = [entry for entry in self.lists[name] if key and entry.values[key] is None]
            if not (key and lacking):
                continue
            rows = self.game.added_rows(name, self.run)
            if self.figures.values[field]:
                folder = Path(self.figures.place.file).parent
                rows = rows_in_file(str(self.figures.values[field]), folder, self.run) + rows
            fill_from_cards(lacking, key, rows)

    def _fill_defaults(self) -> list[str]:
        """Gives the figures and the lists that must be typed, and were not."""
        file, values = self.kind.file, self.figures.values
        missing = []
        parts: dict[str, Attribute | Field] = {**file.attributes, **self.kind.fields}
        for name, part in parts.items():
            if values[name] is None:
                values[name] = part.default
                if not part.optional and "default" not in part.model_fields_set:
                    missing.append(name)
        for name, listed in file.lists.items():
            if listed.required and not self._entries[name]:
                missing.append(name)
        return missing

    def _report_missing(self, missing: list[str], source: Source) -> None:
        scores = [name for name in missing if name in self._attributes]
        if scores and "attributes" not in self._faulty:
            place = self.places.get("attributes", source.place("attributes"))
            self.run.report(place, f"the attributes lack {', '.join(scores)}", "give each a score")
        for name in missing:
            if name not in scores:
                self.run.report(source.place(name), f"{name!r} is missing", f"add `{name}:`")
