"""Reads a deck from its files: YAML, JSON and spreadsheets, and the house rules over them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from printer.core.bundled import bundled_games
from printer.core.problems import InputError, Place, near_miss, refusal
from printer.core.run import Run
from printer.files.allowed_paths import is_within, outside_error, real_path
from printer.files.columns import usual_columns
from printer.files.fields import Checker, Field
from printer.files.hidden_text import public_source
from printer.files.house_rules import replaced_keys, with_house_rules
from printer.files.kinds import BOOK_SUFFIXES, ending_of
from printer.files.names import match_key
from printer.files.once import once
from printer.files.record_lists import as_records, wrapper_of
from printer.files.spreadsheet import Spreadsheet, is_spreadsheet, read_spreadsheet, split_worksheet
from printer.files.validation import validate
from printer.files.workbooks import read_workbook
from printer.files.yaml_files import Source, read_yaml
from printer.game.decks.card_cells import cell_columns
from printer.game.decks.column_uses import card_headings
from printer.game.decks.deck import Card, Deck, DeckFile, title_from
from printer.game.decks.designs import DESIGNS, PLAIN_CARD, READY_TEMPLATES, known_word
from printer.game.decks.field_cards import FieldCards
from printer.game.decks.foreign_records import clean_record
from printer.game.decks.game_rules import DeckRules
from printer.game.decks.listed_cards import ListedCards

DATA_SUFFIXES = (".yaml", ".yml", ".json")
# The match keys that only a sheet has.
SHEET_KEYS = frozenset({"game", "kind", "attributes", "basedon"})
_LOOK_KEYS = ("design", "places", "card", "overflow", "theme")
_OMITTED = Field(type="list", items=Field(type="text"))


@dataclass(frozen=True)
class DeckLayer:
    """One of a deck's files. `house` is set if it changes the deck of another game."""

    target: str | Path
    house: bool = False

    @property
    def path(self) -> Path:
        return split_worksheet(self.target)[0]


def deck_source(path: Path, run: Run) -> Source:
    """Read a YAML or JSON file. One that is only a list is the list of its cards."""
    return read_yaml(path, run, list_key="cards")


def read_card_list(path: Path, run: Run) -> Source | None:
    """Read a deck's file, or another program's list into the shape of one. Others give None."""
    if ending_of(path) not in DATA_SUFFIXES or not path.is_file():
        return None
    return once(path, "card list", run, lambda reading: _card_list(path, reading))


def _card_list(path: Path, run: Run) -> Source | None:
    source = deck_source(path, run)
    keys, cards = set(map(match_key, source.data)), source.data.get("cards")
    if keys & SHEET_KEYS:
        return None
    if isinstance(cards, list) and len(keys) == 1:
        if any(not isinstance(card, dict) or wrapper_of(card) for card in cards):
            return _foreign_list(source, run)
        return _cleaned(source, run) if ending_of(path) == ".json" else source
    if not _is_written_for_us(source):
        return _foreign_list(source, run)
    return source if keys & {"cards", "file"} else None


def _is_written_for_us(source: Source) -> bool:
    """A slip in one of our own files must be refused, and not read as another program's key."""
    keys = set(map(match_key, source.data))
    unknown = [key for key in source.data if not is_deck_key(source, key)]
    if not unknown:
        return True
    if ending_of(source.path) != ".json":
        return len(unknown) < len(keys) or bool(keys & {"cards", "name"})
    usual = DeckFile.model_fields.keys() - _LOOK_KEYS
    return "cards" in keys and any(near_miss(key, usual, 0.8) for key in unknown)


def is_deck_key(source: Source, key: str) -> bool:
    """Whether a key is one of a deck's. Other programs' lists have a `theme` or `places` too."""
    value = source.data[key]
    if key not in _LOOK_KEYS or "file" in source.data:
        return key in DeckFile.model_fields
    if "cards" not in source.data or ending_of(source.path) != ".json":
        return "cards" in source.data
    if key == "theme" and isinstance(value, str):
        return known_word(value) in (*bundled_games(), "plain")
    try:
        validate(DeckFile, replace(source, data={key: value}))
    except InputError:
        return False
    return True


def _foreign_list(source: Source, run: Run) -> Source | None:
    found = as_records(source, card_headings())
    if not found:
        return None
    listed, passed_over = found
    note_passed_over(source, passed_over, run)
    title = source.data.get("title") or source.data.get("name")
    if isinstance(title, str) and listed.data["cards"] != [source.data]:
        listed = replace(listed, data=listed.data | {"title": title})
    return _cleaned(listed, run)


def note_passed_over(source: Source, keys: list[str], run: Run) -> None:
    """Say which keys beside a file's list are not records, and so are on no card."""
    if keys:
        fault = f"only the list of cards is read, and not {', '.join(keys)}"
        run.report(
            source.place(keys[0]), fault, "nothing need be done, unless those are cards", "note"
        )


def _cleaned(listed: Source, run: Run) -> Source:
    """Another program's list without its markup, and with what it hides under `secret`."""
    cards = [clean_record(listed, ("cards", i), run) for i in range(len(listed.data["cards"]))]
    return replace(listed, data=listed.data | {"cards": cards})


def _with_named_file(
    layer: DeckLayer, source: Source | None, game: DeckRules, run: Run
) -> list[DeckLayer]:
    """A deck's file may name another that holds its cards."""
    if not source or not isinstance(source.data.get("file"), str):
        return [layer]
    name = source.data["file"]
    other, place = DeckLayer(layer.path.parent / name, layer.house), source.place("file")
    if not is_within(other.path, [real_path(layer.path.parent), *game.layers, *run.allow]):
        raise outside_error(repr(name), "this file's", place)
    if not other.path.is_file() or other.path.samefile(layer.path):
        raise refusal(place, f"there is no other file {name!r}", "check the path")
    return [layer, other]


def adds_to(first: Path, other: Path, run: Run) -> bool:
    """Whether a file with a deck's name is part of it, and not a working copy kept beside it."""
    if not is_spreadsheet(first):
        data = deck_source(first, run).data
        if not any(data.get(key) for key in ("cards", "rows_of", "stat_blocks")):
            return True
    return is_spreadsheet(other) and deck_named_in(other, run) is not None


def deck_named_in(target: str | Path, run: Run) -> tuple[str, Place] | None:
    """The deck that a spreadsheet from `printer export csv` says that it came from, and where."""
    names = usual_columns("exported deck")
    expected = [*names.headings, *usual_columns("deck").headings]
    table = read_spreadsheet(target, expected, run, any_header=True)
    columns = names.match(table.columns)
    if columns.keys() != names.names.keys():
        return None
    named = {row.data.get(columns["deck"]) for row in table.rows} - {None}
    return (named.pop(), table.rows[0].place()) if len(named) == 1 else None


def read_deck(
    name: str,
    layers: Sequence[DeckLayer],
    game: DeckRules,
    run: Run,
    *,
    loose: bool = False,
    last_only: bool = False,
) -> Deck:
    """Read a deck from its files, each of which adds to those before it or changes them.

    `loose` is for a deck outside any game's folder. `last_only` keeps the last file's rows.
    """
    layers, sources = _opened(layers, game, run, loose=loose)
    layers = _since_replaced(layers, sources)
    head = public_source(_head_of(sources) or Source(layers[0].path, {}), run)
    file = validate(DeckFile, head)
    is_listed = _is_listed(file, layers, sources)
    file = _completed(file, name, head, is_listed=is_listed)
    folder = layers[0].path.parent.resolve() if loose else None
    cards: ListedCards | FieldCards
    if is_listed:
        cards = ListedCards(file, head, game, folder, run)
    else:
        cards = FieldCards(file, head, game, _published_cards(name, file, game, run), run)
    for layer in layers:
        if layer.house:
            cards.close()
        if layer in sources:
            _take_source(cards, sources[layer], house=layer.house)
        else:
            cards.take_rows(_rows_for(cards, layer.target, run), house=layer.house)
            if isinstance(cards, ListedCards):
                cards.relatives += _other_worksheets(cards, layer, run)
    cards.close()
    deck = replace(cards.deck(name, head), folder=folder)
    if last_only and isinstance(cards, FieldCards):
        kept = tuple(card for card in deck.cards if card.number in cards.listed)
        return replace(deck, cards=kept)
    return deck


def _opened(
    layers: Sequence[DeckLayer], game: DeckRules, run: Run, *, loose: bool
) -> tuple[list[DeckLayer], dict[DeckLayer, Source]]:
    """The layers with any that they name, and the content of those that are no spreadsheets."""

    def source_of(layer: DeckLayer) -> Source | None:
        if is_spreadsheet(layer.target):
            return None
        listed = read_card_list(layer.path, run) if loose else None
        return listed or deck_source(layer.path, run)

    every: list[DeckLayer] = []
    for layer in layers:
        every += _with_named_file(layer, source_of(layer), game, run)
    sources = {}
    for layer in every:
        source = source_of(layer)
        if source:
            sources[layer] = source
    return list(dict.fromkeys(every)), sources


def _head_of(sources: dict[DeckLayer, Source]) -> Source | None:
    """All that the files say of the deck as a whole. Each is checked on the way."""
    head: Source | None = None
    for layer, source in sources.items():
        # These speak of the layer's own cards, so they must not relabel the others.
        own = ("cards", "omit", "origin", "source") if layer.house else ("cards",)
        about = {key: value for key, value in source.data.items() if key not in own}
        if head and "file" in head.data and not layer.house:
            # A deck's file has the last word over the list that it names.
            about = {key: value for key, value in about.items() if key not in head.data}
        head = with_house_rules(head, replace(source, data=about))
        if layer.house:
            given = _without_empty_lists(source).data
            checked = {key: value for key, value in given.items() if key in ("cards", "origin")}
            validate(DeckFile, replace(source, data=checked))
        else:
            validate(DeckFile, source)
    return head


def _without_empty_lists(source: Source) -> Source:
    """In house rules, a key whose entries have all been commented out is as good as absent."""
    data = dict(source.data)
    for key in ("cards", "omit"):
        if data.get(key) is None:
            data.pop(key, None)
    return replace(source, data=data)


def _completed(file: DeckFile, name: str, head: Source, *, is_listed: bool) -> DeckFile:
    """With the title and the template that it has if it names none."""
    if file.template and file.design:
        raise refusal(head.place("design"), "the deck has a `template` too", "remove one")
    if file.template:
        template = file.template
    elif file.design and is_listed:
        template = DESIGNS[file.design].template
    elif is_listed:
        template = PLAIN_CARD
    elif file.rows_of or file.design:
        template = "entry.html"
    else:
        remedy = "add `template:`, or leave out `fields`"
        raise refusal(head.place(), "'template' is missing", remedy)
    for key in ("columns", "omit", "design", "places"):
        if getattr(file, key) and not is_listed:
            raise refusal(head.place(key), f"a deck with `fields` takes no `{key}`", "remove one")
    continues = file.continues or template in READY_TEMPLATES
    about = {"title": file.title or title_from(name), "template": template, "continues": continues}
    return file.model_copy(update=about)


def _published_cards(name: str, file: DeckFile, game: DeckRules, run: Run) -> Sequence[Card]:
    """The cards that a deck which is made from other files has with no house rules."""
    original = game.original
    is_made = file.rows_of or file.stat_blocks
    if original is not game and is_made and name in original.files("decks"):
        return original.deck(name, run).cards
    return ()


def _take_source(cards: ListedCards | FieldCards, source: Source, *, house: bool) -> None:
    if house:
        source = _without_empty_lists(source)
    if _replaces_cards(source) and not (cards.file.rows_of or cards.file.stat_blocks):
        cards.clear()
    cards.take_entries(source, house=house)
    # In house rules, `omit` lists cards. Elsewhere it lists columns.
    if house:
        check = Checker(source, cards.run)
        for i, name in enumerate(check.value(_OMITTED, source.data.get("omit") or [], ("omit",))):
            cards.omit(name, source.place("omit", i))


def _rows_for(cards: ListedCards | FieldCards, target: str | Path, run: Run) -> Spreadsheet:
    if isinstance(cards, ListedCards):
        expected = [*card_headings(), *cards.columns.chosen.named]
        return read_spreadsheet(target, expected, run, as_shown=True, any_header=True)
    expected = ["number", *cell_columns(cards.file.fields), *usual_columns("deck").headings]
    return read_spreadsheet(target, expected, run)


def _other_worksheets(cards: ListedCards, layer: DeckLayer, run: Run) -> list[Spreadsheet]:
    """Those that can be read, of the workbook that a deck is one worksheet of."""
    path, worksheet = split_worksheet(layer.target)
    if worksheet is None or ending_of(path) not in BOOK_SUFFIXES:
        return []
    quiet, tables = run.part(warnings={}), []
    for sheet in read_workbook(path, quiet):
        if sheet.visible and match_key(sheet.name) != match_key(worksheet):
            with suppress(InputError):
                tables.append(_rows_for(cards, f"{path}#{sheet.name}", quiet))
    return tables


def _replaces_cards(source: Source) -> bool:
    keys = replaced_keys(source, source.data)
    return keys is None or "cards" in keys


def _since_replaced(
    layers: Sequence[DeckLayer], sources: dict[DeckLayer, Source]
) -> Sequence[DeckLayer]:
    """Cards that a later file replaces are not read, since its fields may be other ones."""
    start = 0
    for i, layer in enumerate(layers):
        if layer in sources and _replaces_cards(sources[layer]):
            start = i
    return layers[start:]


def _is_listed(
    file: DeckFile, layers: Sequence[DeckLayer], sources: dict[DeckLayer, Source]
) -> bool:
    """Whether the cards are free-form rows. Numbered cards that hold nothing are not."""
    if file.fields or file.rows_of or file.stat_blocks:
        return False
    first = sources.get(layers[0])
    entries = (first.data.get("cards") or []) if first else []
    has_values = any(entry.keys() - {"number", "stated"} for entry in entries)
    has_spreadsheet = len(layers) > len(sources)
    return has_values or not file.template or (has_spreadsheet and not entries)
