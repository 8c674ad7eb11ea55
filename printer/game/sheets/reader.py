"""Reads a sheet from its file, works out its figures, and checks the game's limits."""

from dataclasses import replace
from pathlib import Path

from printer.core.problems import InputError, Place, Problem, refusal
from printer.core.run import Run
from printer.files.names import match_key
from printer.files.paths import display_path
from printer.files.yaml_files import Source
from printer.game.formulas.figures import Figures
from printer.game.formulas.time_limit import time_limit
from printer.game.sheets.builder import SheetBuilder
from printer.game.sheets.game_rules import G, SheetRules
from printer.game.sheets.kind import ParsedRules, SheetKind
from printer.game.sheets.npc import split_npc
from printer.game.sheets.sheet import Sheet


def key_of(source: Source, name: str) -> str | None:
    """A top-level key, as the file spells it."""
    return next((key for key in source.data if match_key(key) == match_key(name)), None)


def _top_level_text(source: Source, name: str) -> tuple[str | None, Place]:
    key = key_of(source, name) or name
    value = source.data.get(key)
    text = None if value is None else str(value)
    return text, source.place(key)


def names_npc(source: Source) -> bool:
    """Whether a file itself says that it is an NPC, which needs no game."""
    kind, _ = _top_level_text(source, "kind")
    return match_key(kind or "") == "npc"


def _based_on_chain(game: SheetRules, source: Source, run: Run) -> list[Source]:
    """The stat blocks that a file is based on, and then the file."""
    sources, names = [source], []
    while True:
        base, place = _top_level_text(sources[0], "based_on")
        if base is None:
            return sources
        name = game.stat_block_called(base, place, run)
        if name in names:
            raise refusal(place, f"{name!r} is based on itself", "remove `based_on`")
        names.append(name)
        sources.insert(0, game.stat_block_source(name, run))


def kind_name(game: SheetRules, source: Source, run: Run) -> tuple[str, Place]:
    """The name of a file's kind, and where it or a block that it is based on gives that."""
    for each in reversed(_based_on_chain(game, source, run)):
        name, place = _top_level_text(each, "kind")
        if name:
            return name.lower(), place
    return "character", source.place()


def kind_of(game: SheetRules, source: Source, run: Run) -> SheetKind:
    """The kind of sheet that a file is."""
    name, place = kind_name(game, source, run)
    return game.kind(name, run, place)


def read_sheet(game: G, source: Source, run: Run) -> Sheet[G]:
    """A file's sheet. A limit that it breaks is a warning."""
    kind = kind_of(game, source, run)
    if kind.is_npc:
        person, block = split_npc(kind, source)
        sheet = _read_sheet(game, kind, person, run)
        if not block:
            return replace(sheet, source=source)
        return replace(sheet, block=read_sheet(game, block, run), source=source)
    with time_limit(source.place(), f"working out the {kind.name}'s figures"):
        sheet = _read_sheet(game, kind, source, run)
        if sheet.blanks:
            fault = f"{sheet.name} has no figure for: {'; '.join(sheet.blanks)}"
            remedy = "play needs these, so add them or write them on the sheet"
            run.report(source.place(), fault, remedy, "note")
        return sheet


def _gathered(game: G, kind: SheetKind, source: Source, run: Run) -> SheetBuilder[G]:
    builder = SheetBuilder(game, kind, source.place(), run)
    for each in _based_on_chain(game, source, run):
        builder.read(each)
    return builder


def _read_sheet(game: G, kind: SheetKind, source: Source, run: Run) -> Sheet[G]:
    builder = _gathered(game, kind, source, run)
    builder.complete(source)
    sheet, step = replace(builder.sheet(), source=source), builder.run
    step.raise_errors()

    holders = [(sheet.figures, kind.rules)]
    for name, rows in sheet.lists.items():
        holders += [(entry, kind.list_rules[name]) for entry in rows]
    for figures, _ in holders:
        for name in figures.rules:
            with step.gathering():
                figures.get(name)
    step.raise_errors()

    _check_scores(sheet, builder.places, step)
    for figures, rules in holders:
        _check_limits(figures, rules, builder.places, step)
    step.raise_errors()

    role = match_key(sheet.figures.get("role") or "")
    return replace(sheet, role_icon=game.role_icons(run).get(role)) if role else sheet


def _check_scores(sheet: Sheet[G], places: dict[str, Place], run: Run) -> None:
    for key, attribute in sheet.kind.file.attributes.items():
        score, place = sheet.figures.values[key], places.get(key, sheet.figures.place)
        if score is None:
            continue
        if attribute.min is not None and score < attribute.min:
            fault = f"{key} is {score}, below the game's limit"
            run.report(place, fault, f"make it {attribute.min} or more", "warning")
        if attribute.max is not None and score > attribute.max:
            fault = f"{key} is {score}, above the game's limit"
            run.report(place, fault, f"make it {attribute.max} or less", "warning")


def _check_limits(figures: Figures, rules: ParsedRules, places: dict[str, Place], run: Run) -> None:
    for limit, rule in rules.limits:
        is_kept, _ = figures.evaluate(rule)
        # A limit on a figure that is not known is not broken.
        if is_kept is None or is_kept:
            continue
        fault = figures.sentence(limit.fault, rule.place)
        remedy = figures.sentence(limit.remedy, rule.place)
        place = places.get(limit.at or "", figures.place)
        run.report(place, fault, remedy, "error" if limit.error else "warning")


def broken_limits(run: Run, path: Path) -> list[Problem]:
    """What a run has found to be against the game's rules, in one sheet's file."""
    file = display_path(path)
    return [each for each in run.warnings if each.severity == "warning" and each.place.file == file]


def draft_sheet(
    game: G, kind: SheetKind, source: Source, run: Run
) -> tuple[Sheet[G], list[Problem]]:
    """The sheet or, if the file has faults, as much of it as can be read, and the faults."""
    try:
        return read_sheet(game, source, run), []
    except InputError as error:
        builder = _gathered(game, kind, source, run)
        builder.complete(None)
        return builder.sheet(), list(error.problems)


def draft_figures(game: SheetRules, kind: SheetKind, source: Source, run: Run) -> Figures:
    """The figures of a sheet that is still being made. What it lacks is no fault yet."""
    builder = SheetBuilder(game, kind, source.place(), run)
    builder.read(source)
    builder.complete(None)
    return builder.figures


def blank_sheet(game: G, kind: SheetKind, run: Run) -> Sheet[G]:
    """A sheet with no figures, not even the defaults, since the player will write their own."""
    builder = SheetBuilder(game, kind, kind.source.place(), run)
    builder.complete(None)
    builder.figures.rules = {}
    builder.figures.values |= dict.fromkeys([*kind.file.attributes, *kind.fields])
    for name, rows in builder.lists.items():
        listed = kind.file.lists[name]
        for entry in rows:
            entry.rules = {}
            entry.values |= dict.fromkeys([*listed.fields, *listed.derived])
    return Sheet(game, kind, builder.figures, builder.lists, blank=True)
