"""Tidies another program's character, so that it reads and behaves like one that was typed."""

import re
from dataclasses import replace
from typing import Any

from printer.core.run import Run
from printer.files.names import match_key
from printer.files.yaml_files import Source
from printer.game.formulas.arithmetic import format_value
from printer.game.formulas.figures import Figures
from printer.game.game import Game
from printer.game.sheets.kind import Calculations, SheetKind
from printer.game.sheets.reader import draft_figures


def tidied(game: Game, kind: SheetKind, source: Source, run: Run) -> Source:
    """Without blanks or repeats, and without the figures that the game works out just the same.

    A figure that stayed typed would not change when the character gains a level.
    """
    data = _in_markdown(source.data)
    lists = {
        name: each for name, each in kind.file.lists.items() if isinstance(data.get(name), list)
    }
    bare = {key: value for key, value in data.items() if key != "derived"}
    for name, listed in lists.items():
        data[name] = _entries(data[name], is_unique=listed.unique)
        bare[name] = [_without(entry, _sums(listed)) for entry in data[name]]
    ours = draft_figures(game, kind, replace(source, data=bare), run.aside())
    if "derived" in data:
        data["derived"] = _without(data["derived"], _agreed(data["derived"], kind.file, ours))
    for name, listed in lists.items():
        if listed.single:
            continue
        entries = []
        for entry in data[name]:
            worked_out = ours.get(name).find(entry["name"])
            kept = _without(entry, _agreed(entry, listed, worked_out)) if worked_out else entry
            # Such a list has every name anyway.
            if len(kept) > 1 or not listed.every:
                entries.append(kept)
        data[name] = entries
    return replace(source, data=data)


def _in_markdown(value: Any) -> Any:
    """Cleaned text keeps a few tags, which a sheet's file writes in another way."""
    if isinstance(value, dict):
        return {key: _in_markdown(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_in_markdown(item) for item in value]
    if not isinstance(value, str):
        return value
    text = value.replace("<br>", "\n")
    for tag, mark in {"i": "*", "b": "**"}.items():
        text = re.sub(rf"<{tag}>( *)(.+?)( *)</{tag}>", rf"\1{mark}\2{mark}\3", text)
    return text


def _entries(given: list[Any], *, is_unique: bool) -> list[dict[str, Any]]:
    entries, seen = [], set()
    for item in given:
        entry = item if isinstance(item, dict) else {"name": item}
        key = match_key(str(entry.get("name") or ""))
        if key and not (is_unique and key in seen):
            entries.append({name: each for name, each in entry.items() if each not in (None, "")})
        seen.add(key)
    return entries


def _sums(holder: Calculations) -> list[str]:
    """The worked-out figures, but not the flags, on which others may rest."""
    return [name for name, derived in holder.derived.items() if derived.type != "boolean"]


def _agreed(typed: dict[str, Any], holder: Calculations, ours: Figures) -> list[str]:
    agreed = []
    for name in _sums(holder):
        if name in typed and _plain(typed[name]) == _plain(ours.get(name)):
            agreed.append(name)
    return agreed


def _plain(value: Any) -> str:
    return "".join(format_value(value).replace("−", "-").split()).removeprefix("+")


def _without(values: dict[str, Any], names: list[str]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if name not in names}
