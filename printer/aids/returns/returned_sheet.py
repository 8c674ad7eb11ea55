"""Takes what was typed into a fillable sheet back into its file."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import Any

from printer.aids.documents.current_state import box_worth, track_points
from printer.aids.output_paths import grouped
from printer.aids.returns.typed_fields import is_changed, shown, squeezed, typed_value
from printer.form_fields import FilledField, field_name
from printer.problems import InputError, Place, Problems
from printer.rules.formulas.figures import Figures
from printer.rules.games.game import Game
from printer.rules.reading.names import match_key
from printer.rules.reading.yaml_files import plain_value
from printer.rules.sheets.editor import SheetEditor
from printer.rules.sheets.entries import overrides_formula
from printer.rules.tables import field_heading

_PASSAGES = ("notes", "background", "tie")
_SPARE, _NEW_ROW = "spare: ", "new row"


class ReturnedSheet:
    """Only what differs from the printed value is taken, so later edits to the file are kept."""

    def __init__(self, editor: SheetEditor[Game], place: Place) -> None:
        self.editor, self.place, self.before = editor, place, editor.sheet
        self.changes: list[str] = []
        self.unplaced = Problems()
        self._kept: dict[str, list[str]] = {}

    def take(self, fields: Sequence[FilledField], printed_ticks: dict[str, list[int]]) -> None:
        groups = grouped((field.name, field) for field in fields)
        self._take_rows([field for field in fields if field.name.startswith(_SPARE)])
        edited = {
            n: g for n, g in groups.items() if any(map(is_changed, g)) and not n.startswith(_SPARE)
        }
        # What is worked out comes last, to be compared with what the rest now gives. A new name
        # for an entry comes after its figures, which go by the old one.
        for name in sorted(
            edited, key=lambda name: (name.endswith(": name"), self._is_worked_out(name))
        ):
            self._take_text(name, edited[name])
        runs = Counter(name for name, _ in groupby(field.name for field in fields))
        for name, group in groups.items():
            if boxes := [field for field in group if isinstance(field.typed, bool)]:
                self._take_ticks(name, boxes, groups, printed_ticks.get(name, []), runs[name])
        for name, texts in self._kept.items():
            had: Any = self.editor.sheet.state.get(name, []) if name == _NEW_ROW else []
            self._set_state(
                name, [*dict.fromkeys([*(had if isinstance(had, list) else [had]), *texts])]
            )

    def _is_worked_out(self, name: str) -> bool:
        file, (entry, _, key) = self.editor.kind.file, name.rpartition(": ")
        return any(
            overrides_formula(each, key) for each in (file.lists.values() if entry else [file])
        )

    def _keep(self, name: str, typed: str, why: str) -> None:
        if typed:
            self._kept.setdefault(name, []).append(typed)
        done = f"changed to {typed!r}" if typed else "emptied"
        fault = f"{name!r} was {done}, but {why}"
        if name == _NEW_ROW:
            fault = f"the new row {typed!r} has no place, since {why}"
        remedy = "it is kept under `state`; move it by hand" if typed else "change the file by hand"
        self.unplaced.add(self.place, fault, remedy, warning=True)

    def _tried(self, name: str, typed: str, change: Callable[[], None]) -> bool:
        try:
            change()
        except InputError as error:
            self._keep(name, typed, error.problems[0].fault)
            return False
        # What could not be placed last time has now been put right.
        if name != _NEW_ROW and name in self.editor.sheet.state:
            self._set_state(name, None)
        return True

    def _take_text(self, name: str, group: list[FilledField]) -> None:
        changed, fields = list(filter(is_changed, group)), self.editor.fields()
        key = {field_name(key): key for key in fields}.get(name)
        if key in _PASSAGES:
            self._take_passage(str(key), group)
        elif key == "hook":
            role = re.escape(self.editor.sheet.figures.get("role") or "")
            hook = re.sub(rf"(?i)^{role}\.\s*" if role else "^", "", str(changed[0].typed))
            self._set(name, key, hook or None, changed[0])
        elif key and fields[key].type == "list" and group[1:]:
            self._set(name, key, [str(each.typed) for each in group if each.typed], changed[0])
        elif key:
            self._set(name, key, typed_value(fields[key], changed[0]), changed[0])
            for other in (each for each in changed if each.typed != changed[0].typed):
                self._keep(name, str(other.typed), f"elsewhere it says {changed[0].typed!r}")
        elif ": " in name and (
            name.endswith(": name") or any(self._entries(*name.rsplit(": ", 1)))
        ):
            for field in changed:
                self._take_entry(field)
        elif name in self.before.state or not any(field.printed for field in group):
            # Blanks for use in play, such as the hit points that are left.
            texts = [str(field.typed) for field in group]
            while texts and not texts[-1]:
                texts.pop()
            self._set_state(name, texts)
        else:
            for field in changed:
                self._keep(name, str(field.typed), "the file has no such key")

    def _set(self, name: str, key: str, value: Any, field: FilledField) -> None:
        old = self.editor.sheet.figures.get(key)
        if value is None and self.editor.sheet.figures.values.get(key) is None:
            return
        if shown(old) != shown(value) and self._tried(
            name, str(field.typed), lambda: self.editor.set(key, value)
        ):
            label = (
                key
                if key in self.editor.kind.file.attributes
                else field_heading(key, self.editor.fields()[key])
            )
            self._report(label, old, self.editor.sheet.figures, key)

    def _report(self, label: str, old: Any, now: Figures | None, key: str) -> None:
        aside = (
            " (typed, in place of the rules’ figure)"
            if now and now.marks.get(key) == "typed"
            else ""
        )
        self.changes.append(f"{label}: {shown(old)} → {shown(now and now.get(key))}{aside}")

    def _take_passage(self, key: str, group: list[FilledField]) -> None:
        """Lines that were written below a passage are added to it, and leave its Markdown alone."""
        old = str(self.editor.sheet.figures.get(key) or "").strip()
        printed = [field for field in group if field.printed]
        lines = [str(field.typed) for field in group if field.typed and not field.printed]
        start = old
        if any(map(is_changed, printed)):
            was, now = (
                " ".join(map(str, texts))
                for texts in zip(*((f.printed, f.typed) for f in printed), strict=True)
            )
            if now.startswith(was):
                lines.insert(0, now.removeprefix(was).strip())
            elif match_key(was) == match_key(old):
                start = now.strip()
            elif match_key(now) not in match_key(old):
                self._keep(key, now.strip(), "the file has other words there than were printed")
        new = "\n".join(
            filter(None, [start, *(line for line in lines if line not in start.split("\n"))])
        )
        if new != old and self._tried(key, new, lambda: self.editor.set(key, new or None)):
            added = new.startswith(old) and new.removeprefix(old).strip()
            self.changes.append(
                f"{key.title()}: {'added' if added else 'now'} {squeezed(added or new)!r}"
            )

    def add_notes(self, lines: list[str]) -> None:
        self._take_passage(
            "notes", [FilledField(0, "notes", (0, 0, 0, 0), "", line) for line in lines]
        )

    def _entries(self, name: str, key: str) -> Iterator[tuple[str, Figures]]:
        for listed, rows in self.editor.sheet.lists.items():
            if key in self.editor.fields(listed):
                yield from ((listed, entry) for entry in rows if field_name(entry.name) == name)

    def _take_entry(self, field: FilledField) -> None:
        name, _, key = field.name.rpartition(": ")
        found = list(self._entries(name, key))
        # Of two with one name, it is the one that was printed with this value.
        found.sort(
            key=lambda pair: shown(pair[1].get(key)).lstrip("+") != shown(field.printed).lstrip("+")
        )
        if not found:
            is_done = key == "name" and (
                not field.typed or any(self._entries(field_name(str(field.typed)), key))
            )
            if not is_done:
                self._keep(
                    field.name, str(field.typed), "that figure is not one that the file gives"
                )
            return
        listed, entry = found[0]
        value, old = typed_value(self.editor.fields(listed)[key], field), entry.get(key)
        if shown(old) == shown(value) or (value is None and entry.values.get(key) is None):
            return
        if self._tried(
            field.name,
            str(field.typed),
            lambda: self.editor.set_in_entry(listed, entry, key, value),
        ):
            label = field_heading(key, self.editor.fields(listed)[key])
            now = self.editor.sheet.lists[listed].find(value if key == "name" else entry.name)
            if key == "name" and not value:
                self.changes.append(f"Removed from {listed}: {entry.name}")
            else:
                self._report(f"{entry.name}, {label}", old, now, key)

    def _take_rows(self, cells: list[FilledField]) -> None:
        """An empty row of a table starts at its `name`. Its columns tell which list it is of."""
        rows: list[list[FilledField]] = []
        for cell in cells:
            last = rows[-1][-1] if rows else None
            is_same = last and last.page == cell.page and last.rect[0] < cell.rect[0]
            is_same = is_same and cell.name not in (each.name for each in rows[-1])
            rows[-1].append(cell) if is_same else rows.append([cell])
        for row in (row for row in rows if any(map(is_changed, row))):
            self._take_row({cell.name.removeprefix(_SPARE): cell for cell in row})

    def _take_row(self, row: dict[str, FilledField]) -> None:
        editor, filled = self.editor, {key: cell for key, cell in row.items() if cell.typed}
        text = ", ".join(f"{k} {c.typed}".removeprefix("name ") for k, c in filled.items())
        name = str(row["name"].typed) if "name" in row else ""

        def likeness(listed: str) -> tuple[int, bool]:
            tables = map(editor.game.table, editor.kind.file.lists[listed].catalogues)
            return len(row.keys() & editor.fields(listed).keys()), any(
                name in t.rows for t in tables
            )

        ranked = sorted(
            (n for n, each in editor.kind.file.lists.items() if not each.every),
            key=likeness,
            reverse=True,
        )
        if not (name and ranked) or (ranked[1:] and likeness(ranked[0]) == likeness(ranked[1])):
            self._keep(
                _NEW_ROW,
                text,
                "it is not clear which list it belongs to" if name else "it has no name",
            )
            return
        listed, fields = ranked[0], editor.fields(ranked[0])
        values = {
            key: typed_value(fields[key], cell) for key, cell in filled.items() if key in fields
        }
        if (twin := editor.sheet.lists[listed].find(name)) and all(
            shown(twin.get(key)) == shown(value) for key, value in values.items() if key != "name"
        ):
            return
        own = editor.kind.file.lists[listed]
        known = any(name in editor.game.table(table).rows for table in own.catalogues)
        later = [
            k
            for k in values
            if k != "name" and known and k not in own.fields and k != own.shorthand
        ]
        first = {key: value for key, value in values.items() if key not in later}
        if not self._tried(_NEW_ROW, text, lambda: editor.add_entry(listed, first)):
            return
        self.changes.append(f"Added to {listed}: {text}")
        # A figure that the rules give anyway is not written down, so that it follows them.
        for key in [*later, *(filled.keys() - fields.keys())]:
            added = editor.sheet.lists[listed].find(name)
            cell = row[key]
            self._take_entry(
                FilledField(
                    cell.page,
                    f"{field_name(added.name if added else name)}: {key}",
                    cell.rect,
                    "",
                    cell.typed,
                )
            )

    def _take_ticks(
        self,
        name: str,
        boxes: list[FilledField],
        groups: dict[str, list[FilledField]],
        usual: list[int],
        runs: int,
    ) -> None:
        ticked = [n for n, box in enumerate(boxes, 1) if box.typed]
        value: int | list[int] = len(ticked) if ticked == [*range(1, len(ticked) + 1)] else ticked
        points = track_points(self.before, name)
        if points is not None and runs > 1:
            # The track is there for each of several creatures, so no one total would do.
            value = ticked
        elif points is not None:
            # The sheet may have been printed with another total than the file has now.
            total = plain_value(groups.get(name.removesuffix(" lost"), boxes)[0].printed)
            worth = box_worth(total if type(total) is int else points, len(boxes))
            had = self.before.state.get(name)
            value = (
                had if isinstance(had, int) and had // worth == len(ticked) else len(ticked) * worth
            )
        self._set_state(name, None if ticked == usual else value)

    def _set_state(self, name: str, value: Any) -> None:
        if isinstance(value, list):
            value = value[0] if len(value) == 1 and isinstance(value[0], str) else value or None
        old = self.editor.sheet.state.get(name)
        if shown(old) == shown(value):
            return
        try:
            self.editor.set_state(name, value)
        except InputError:
            fault = f"{name!r} is {shown(value)}, and this file cannot keep that"
            self.unplaced.add(self.place, fault, "add it to the notes", warning=True)
        else:
            self.changes.append(f"Current state, {name}: {shown(old)} → {shown(value)}")
