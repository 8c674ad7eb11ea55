"""Makes a card or a sheet of one of another program's records, and loses none of its values."""

import re
from dataclasses import dataclass, replace
from typing import Any

from printer.core.audience import is_secret_label
from printer.core.problems import InputError, Place
from printer.core.run import Run
from printer.files.hidden_text import secret_flag_of
from printer.files.key_patterns import KeyPatterns, only_keys
from printer.files.names import match_key
from printer.files.nested import is_address, part_of, readable
from printer.files.pictures import find_picture
from printer.files.yaml_files import Source
from printer.game.decks.card_secrets import is_gms_key
from printer.game.decks.column_uses import use_named
from printer.game.decks.foreign_records import SECRET, clean_record, gm_paragraph
from printer.game.formulas.columns import ColumnMap, Context
from printer.game.formulas.leftovers import Accounts
from printer.game.formulas.records import for_formula
from printer.game.formulas.rewriting import Rewriter, with_steps
from printer.game.game import Game, GameSheet
from printer.game.loader import GameLoader
from printer.game.mapping import Mapping
from printer.game.sheets.kind import EXTRA_KEYS, FILE_KEYS, SheetKind
from printer.game.sheets.other_values import OtherValue, other_value
from printer.game.sheets.reader import read_sheet
from printer.game.targets.mapped_characters import tidied

_EMPHASIS = re.compile(r"</?[bi]>|(\*{1,3}|_{1,3})(.+?)\1")


@dataclass(frozen=True)
class Record:
    """One record in plain words, with the mapping that is to read it."""

    data: dict[str, Any]
    mapping: Mapping
    game: Game
    # That of its file.
    source: Source
    place: Place


def game_of(games: GameLoader, mapping: Mapping) -> Game:
    """The game whose designs a mapping's records take."""
    return games.game(mapping.home) if mapping.home else games.plain


def secret_list_of(listed: Source, index: int) -> str | None:
    """The name of the list that a record is in, if that list is the GM's."""
    keys = listed.origin("cards", index)[1]
    return next((key for key in keys if isinstance(key, str) and is_secret_label(key)), None)


def read_record(games: GameLoader, listed: Source, index: int, mapping: Mapping) -> Record:
    """The record at `index` under `cards`, with the markup that its mapping knows taken out."""
    file, place = mapping.file, listed.place("cards", index)
    if file.reads:
        wanted = only_keys(listed.data["cards"][index], [key.split(".") for key in file.reads])
        cards = [*listed.data["cards"][:index], wanted]
        listed = replace(listed, data={"cards": cards})
    data = clean_record(
        listed, ("cards", index), games.run, KeyPatterns(file.omit), is_html=file.html
    )
    if label := secret_list_of(listed, index):
        data = {label: data}
    record = Record(data, mapping, game_of(games, mapping), listed, place)
    if not (file.tags or file.replace or file.phrases):
        return record
    context = _context(record, data, games.run)
    rewriter = Rewriter(file.tags, file.replace, file.phrases, context, place, games.run)
    return replace(record, data=rewriter.value(data))


def _context(record: Record, data: dict[str, Any], run: Run) -> Context:
    file = record.mapping.file
    named = record.mapping.lookups | {"tables": record.game.scope(run).get("tables")}
    if file.reads:
        named["record"] = for_formula(data)
    # What was hidden for the GM is never dropped.
    unprinted = [key for key in data if key != SECRET] + ["*.*"] if file.reads else file.omit
    return Context(
        Accounts(KeyPatterns(unprinted), KeyPatterns(file.repeats)),
        with_steps(file.let, data, named, record.place),
        file.let,
        {name: list(map(match_key, codes)) for name, codes in file.lookups.items()},
    )


def _columns(record: Record, columns: ColumnMap, run: Run) -> tuple[dict[str, Any], dict[str, Any]]:
    """The new columns, and the values that are in none of them."""
    unwanted = set(map(match_key, run.omit))
    data = {key: value for key, value in record.data.items() if match_key(key) not in unwanted}
    context = _context(record, data, run)
    made = columns.made_from(data, record.place, context)
    left = columns.leftovers(data, made, context)
    for key in record.mapping.file.refers:
        if part_of(data, key):
            fault = f"the figures of {readable(part_of(data, key))[:60]!r} are not in this record"
            run.report(record.place, fault, "write them in it, if they are to be printed", "note")
    return made, left


def card_cells(record: Record, run: Run) -> dict[str, Any]:
    """What a record's card prints: its mapping's columns, and then every other value."""
    mapping = record.mapping
    made, left = _columns(
        record, ColumnMap(mapping.file.columns, (), mapping.source.place(), run), run
    )
    cells = {name: cell if use_named(name) else readable(cell) for name, cell in made.items()}
    taken = set(map(match_key, cells))
    for key, value in left.items():
        cells[f"other {key}" if match_key(key) in taken else key] = value
    return cells


def sheet_of(games: GameLoader, record: Record) -> GameSheet:
    """A record's sheet. One that its game cannot read is a plain stat block."""
    if not record.mapping.file.kind:
        return plain_sheet(games, replace(record, data=card_cells(record, games.run)))
    # What is doubtful in a sheet that is not printed would only mislead.
    trial = games.run.part(warnings={})
    try:
        sheet = _sheet(record, trial)
    except InputError as error:
        is_character = record.mapping.file.kind == "character"
        if not record.mapping.is_bundled or games.run.columns or is_character:
            raise
        fault = error.problems[0].fault
        if fault.startswith("the formula"):
            fault = "one of its values is not in the usual form"
        told = f"this prints as a plain stat block, since {fault}"
        games.run.report(
            record.place, told, f"mend that if it is for {record.game.file.title}", "note"
        )
        return plain_sheet(games, record)
    games.run.take(trial.warnings)
    return sheet


def plain_sheet(games: GameLoader, record: Record) -> GameSheet:
    """A record as a stat block of no game, with each value under its own label."""
    return _sheet(replace(record, mapping=games.mappings.plain, game=games.plain), games.run)


def _sheet(record: Record, run: Run) -> GameSheet:
    mapping = record.mapping
    kind = record.game.kind(mapping.file.kind or "", run, mapping.source.place("kind"))
    columns = ColumnMap(mapping.file.columns, (), mapping.source.place(), run).with_flags()
    made, left = _columns(record, columns, run)
    data, labelled = _sorted_by_kind(made, kind)
    secrets, others = [data.get(SECRET)], list[OtherValue]()
    for key, value in [*labelled.items(), *left.items()]:
        if is_gms_key(key, record.data | {key: value}, record.place, run):
            secrets.append(gm_paragraph(key, value))
        elif readable(value):
            others.append(other_value(key, value))
    data[SECRET] = readable(secrets, paragraphs=True) or None
    if others and not kind.file.others:
        paragraphs = [data.get("notes"), *(each.as_paragraph() for each in others)]
        data["notes"], others = readable(paragraphs, paragraphs=True), []
    if isinstance(data.get("name"), str):
        data["name"] = _EMPHASIS.sub(r"\2", data["name"])
    if "portrait" in data and not _can_print(data["portrait"], record, run):
        del data["portrait"]
    source = Source(record.source.path, data | {"kind": kind.name}, {(): record.place.line or 1})
    if kind.is_character:
        source = tidied(record.game, kind, source, run)
    # Short ones come first, as they do in a published stat block.
    others.sort(key=lambda other: other.is_section)
    is_secret = secret_flag_of(record.data) is not None
    return replace(read_sheet(record.game, source, run), others=tuple(others), is_secret=is_secret)


def _sorted_by_kind(made: dict[str, Any], kind: SheetKind) -> tuple[dict[str, Any], dict[str, Any]]:
    """The columns that are keys of the kind's files, and those that are only labels.

    `attributes.STR` is the key STR under `attributes`.
    """
    keys = {*kind.fields, *kind.file.derived, *kind.file.lists, *FILE_KEYS, *EXTRA_KEYS}
    data: dict[str, Any] = {}
    labelled = {}
    for name, value in made.items():
        outer, _, inner = name.rpartition(".")
        # An empty text keeps a default, such as a speed, from being made up.
        has_default = name in kind.fields and kind.fields[name].has_default
        if value in (None, []) or (value == "" and not has_default):
            continue
        if outer:
            data.setdefault(outer, {})[inner] = value
        elif name in keys or not kind.file.others:
            data[name] = value
        else:
            labelled[name] = value
    return data, labelled


def _can_print(picture: Any, record: Record, run: Run) -> bool:
    """Another program's pictures are often kept where it alone can find them."""
    if is_address(picture):
        return False
    try:
        find_picture(readable(picture), record.source.path.parent, record.place, run)
    except InputError as error:
        problem = error.problems[0]
        run.report(
            record.place,
            f"{problem.marked_fault}, so an icon stands in for it",
            problem.marked_remedy,
            "note",
        )
        return False
    return True
