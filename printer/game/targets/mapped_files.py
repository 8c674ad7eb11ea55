"""Reads another program's file through the mappings that know its records' keys."""

import os
import re
from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path
from typing import Any

from printer.core.problems import Place, refusal, suggestion
from printer.core.run import Run
from printer.files.kinds import ending_of, stem_of
from printer.files.names import match_key, name_keys
from printer.files.nested import part_of, readable
from printer.files.note_tree.note import Note
from printer.files.notes import fenced_data, fences, is_note, read_note
from printer.files.once import once
from printer.files.paths import display_path
from printer.files.pdf_forms import form_values
from printer.files.record_lists import as_records, gathered
from printer.files.spreadsheet import is_spreadsheet, read_spreadsheet, split_worksheet
from printer.files.text import read_text
from printer.files.validation import validate
from printer.files.yaml_files import KeyPath, Source
from printer.game.decks.column_uses import card_headings, use_named
from printer.game.decks.deck import Deck, DeckFile, title_from
from printer.game.decks.deck_files import (
    DATA_SUFFIXES,
    deck_source,
    is_deck_key,
    note_passed_over,
    read_card_list,
)
from printer.game.decks.designs import DESIGNS
from printer.game.decks.listed_cards import ListedCards
from printer.game.game import Game, GameSheet
from printer.game.loader import GameLoader
from printer.game.mapping import Mapping, game_mappings
from printer.game.targets.mapped_records import (
    Record,
    card_cells,
    game_of,
    plain_sheet,
    read_record,
    secret_list_of,
    sheet_of,
)

# A file with one of these is written for us.
_OURS = {"game", "basedon", "template", "columns"}
# So is one with these, unless a mapping knows it.
_PROBABLY_OURS = {"attributes", "fields", "kind"}
# A `MappedFile` without its run, since each part of a run that asks for it has its own.
_Content = tuple[Source, list[Mapping | None], dict[str, Any]]


@dataclass(frozen=True)
class MappedFile:
    """Another program's records, each with the mapping that knows it, if one does."""

    games: GameLoader
    # With its records under `cards`.
    records: Source
    mappings: list[Mapping | None]
    # The keys of a deck's file, such as `back`, where the records are the cards of one.
    settings: dict[str, Any] = field(default_factory=dict)

    @property
    def mapping(self) -> Mapping:
        """The one for most of its records. If any are stat blocks, it is the one for those."""
        known = [each for each in self.mappings if each]
        of_sheets = [each for each in known if each.file.kind]
        ranked = Counter(of_sheets or known).most_common(1)
        return ranked[0][0] if ranked else self.games.mappings.plain

    @property
    def are_stat_blocks(self) -> bool:
        """Whether its records are sheets, and not cards."""
        return bool(self.mapping.file.kind)

    @property
    def game(self) -> Game:
        """The game whose designs it takes."""
        return game_of(self.games, self.mapping)

    def _record(self, index: int) -> Record:
        # One that no mapping knows still has the markup of the others in its file.
        return read_record(self.games, self.records, index, self.mappings[index] or self.mapping)

    def sheets(self) -> list[GameSheet]:
        """A sheet for each record."""
        step, sheets = self.games.run.part(), []
        for index, mapping in enumerate(self.mappings):
            with step.gathering():
                read = sheet_of if mapping else plain_sheet
                sheets.append(read(self.games, self._record(index)))
        step.raise_errors()
        return sheets

    def deck(self) -> Deck:
        """A card for each record."""
        records = [self._record(index) for index in range(len(self.mappings))]
        printed = [card_cells(record, self.games.run) for record in records]
        notices = [cells.pop("notice", None) for cells in printed]
        shown = set(map(match_key, chain.from_iterable(printed)))
        # The file's own columns stay out of sight, for `where`, `sort` and `column`.
        rows, hidden = [], dict[str, None]()
        lines: dict[KeyPath, int] = {}
        for index, (record, cells) in enumerate(zip(records, printed, strict=True)):
            own = {key: cell for key, cell in record.data.items() if match_key(key) not in shown}
            rows.append(own | cells)
            hidden |= dict.fromkeys(own)
            lines["cards", index] = record.place.line or 1
        path = self.records.path
        source = Source(path, {"cards": rows}, lines)
        file = self._deck_file(list(hidden))
        if any(notices):
            # A record with none of its own is under its game's licence.
            every = dict.fromkeys(notice or self.game.file.notice for notice in notices)
            file = file.model_copy(update={"notice": " ".join(filter(None, every))})
        cards = ListedCards(
            file, self.mapping.source, self.game, path.parent.resolve(), self.games.run, mapped=True
        )
        cards.take_entries(source, house=False)
        return cards.deck(stem_of(path), source)

    def _deck_file(self, hidden: list[str]) -> DeckFile:
        """A file that mixes kinds of card, such as spells and items, takes the plain design."""
        file = self.mapping.file
        known = {each for each in self.mappings if each}
        design = self.settings.get("design")
        is_plain = len(known) > 1 or not file.template or bool(design)
        columns = chain.from_iterable(each.file.columns for each in known)
        uses = {name: name for name in columns if use_named(name)}
        title = file.title if len(known) == 1 else None
        about = {
            "title": title or title_from(stem_of(self.records.path)),
            "template": DESIGNS[design or "item"].template if is_plain else file.template,
            "continues": file.continues or is_plain,
        }
        omit = hidden + self.settings.get("omit", [])
        return file.model_copy(update=about | self.settings | {"columns": uses, "omit": omit})


def _mappings(games: GameLoader, game: Game | None) -> list[Mapping]:
    own = game_mappings(game, games.run) if game else []
    return [*own, *games.mappings.known]


def mapped(games: GameLoader, records: Source, game: Game | None) -> MappedFile:
    """Records with their mappings. The `game`'s own are tried first."""
    every, mappings = _mappings(games, game), []
    for index, record in enumerate(records.data["cards"]):
        games.run.stop_if_cancelled()
        candidates = () if secret_list_of(records, index) else every
        mapping = next((each for each in candidates if each.knows(record)), None)
        if mapping:
            mapping.check(record, records.place("cards", index))
        mappings.append(mapping)
    return MappedFile(games, records, mappings)


def fence_words(games: GameLoader, game: Game | None) -> set[str]:
    """The words that open a block of another program's data in a note."""
    mappings = [*_mappings(games, game), games.mappings.plain]
    return {mapping.file.fence for mapping in mappings if mapping.file.fence}


def read_mapped(games: GameLoader, target: str, game: Game | None) -> MappedFile | None:
    """Read a file in a format that a mapping knows. Others give None. `FILE#NAME` is one record."""
    path, part = split_worksheet(target)
    if not os.path.isfile(path):  # noqa: PTH113
        return None
    # A table's part is a worksheet, or else is left to its reader to pick.
    whole, name = (target, None) if is_spreadsheet(target) else (str(path), part)

    def read(reading: Run) -> _Content | None:
        found = _whole_file(games.for_run(reading), whole, game)
        return (found.records, found.mappings, found.settings) if found else None

    content = once(path, ("mapped", whole, game), games.run, read)
    return _picked(MappedFile(games, *content), name) if content else None


def _whole_file(games: GameLoader, target: str, game: Game | None) -> MappedFile | None:
    path = split_worksheet(target)[0]
    if is_spreadsheet(target):
        records, are_stat_blocks = _rows(target, path, game, games.run), False
    elif ending_of(path) == ".pdf":
        form = Source(path, form_values(path, games.run))
        records, are_stat_blocks = gathered(path, [form]), False
    elif is_note(path):
        records, are_stat_blocks = _blocks_of_note(games, path, game)
    else:
        records, are_stat_blocks = _records(games, path, game)
    if not records:
        return None
    found = mapped(games, records, game)
    known = [each for each in found.mappings if each]
    # A few stat blocks among a program's other things are still that program's.
    has_monsters = any(each.file.kind and each.file.tags for each in known)
    if not (2 * len(known) > len(found.mappings) or are_stat_blocks or has_monsters):
        return None
    if ending_of(path) not in DATA_SUFFIXES:
        return found
    settings = _beside_the_list(deck_source(path, games.run), records, games.run)
    return replace(found, settings=settings)


def _beside_the_list(source: Source, records: Source, run: Run) -> dict[str, Any]:
    """A deck's own keys, if the file is one. Any other keys beside its list are named."""
    if records.data["cards"] == [source.data]:
        return {}
    own = {}
    if "cards" in source.data:
        own = {key: value for key, value in source.data.items() if is_deck_key(source, key)}
        del own["cards"]
    found = as_records(source, card_headings())
    if found:
        note_passed_over(source, [key for key in found[1] if key not in own], run)
    file = validate(DeckFile, replace(source, data=own))
    return {key: getattr(file, key) for key in own}


def plain_sheets(games: GameLoader, target: str, game: Game | None) -> list[GameSheet]:
    """Plain stat blocks from a list that no mapping knows. Any other file gives none."""
    path, name = split_worksheet(target)
    listed = read_card_list(path, games.run)
    if not listed:
        return []
    cards = listed.data.get("cards")
    if not (cards and isinstance(cards, list) and all(isinstance(c, dict) for c in cards)):
        return []
    whole = deck_source(path, games.run)
    # With a game, a lone record is one of that game's sheets.
    is_sheet = bool(game and part_of(whole.data, "name"))
    if is_sheet or _is_ours(whole) or any(part_of(cards, "game")):
        return []
    return _picked(mapped(games, listed, game), name).sheets()


def _rows(target: str, path: Path, game: Game | None, run: Run) -> Source | None:
    # Any table may have such columns, so it takes a game's design only if that is asked for.
    mappings = game_mappings(game, run) if game else []
    if not mappings:
        return None
    expected = [*card_headings(), *chain.from_iterable(each.file.keys for each in mappings)]
    table = read_spreadsheet(target, expected, run, as_shown=True, any_header=True)
    empty = dict.fromkeys(table.columns, "")
    return gathered(path, [replace(row, data=empty | row.data) for row in table.rows])


def _blocks_of_note(games: GameLoader, path: Path, game: Game | None) -> tuple[Source | None, bool]:
    """Its fenced blocks or else its front matter, and whether it calls them stat blocks."""
    words = fence_words(games, game)
    # Most notes are only prose, and the reader of handouts is then the only one to parse them.
    letters = re.sub(r"[\W_]+", "", read_text(path, games.run).casefold())
    signs = [[word] for word in words] + [each.file.keys for each in _mappings(games, game)]
    if not any(_holds_all(letters, each) for each in signs):
        return None, False
    front, note = read_note(path, games.run)
    blocks = _fenced_blocks(note, words, games.run)
    blocks = [_extended(block, blocks, games.mappings.plain.file.refers) for block in blocks]
    is_marked = any(part_of(front.data, word) is True for word in words)
    return gathered(path, blocks or [front]), bool(blocks) or is_marked


def _fenced_blocks(note: Note, words: set[str], run: Run) -> list[Source]:
    return [fenced_data(note.path, block, run) for word, block in fences(note) if word in words]


def with_base(block: Source, note: Note, games: GameLoader, game: Game | None) -> Source:
    """One of a note's stat blocks, with the keys of any other in the note that it builds on."""
    refers = games.mappings.plain.file.refers
    if not any(part_of(block.data, key) for key in refers):
        return block
    return _extended(block, _fenced_blocks(note, fence_words(games, game), games.run), refers)


def _extended(block: Source, others: list[Source], refers: list[str]) -> Source:
    """A note's stat block, with the keys of another in that note if it `refers` to one."""
    for key, value in block.data.items():
        if match_key(key) not in map(match_key, refers):
            continue
        rest = [other for other in others if other is not block]
        for other in rest:
            if match_key(_name_of(other.data)) == match_key(readable(value)):
                base = _extended(other, rest, refers)
                own = {name: item for name, item in block.data.items() if name != key}
                origins: dict[KeyPath, tuple[Source, KeyPath]] = {
                    (name,): (base, (name,)) for name in base.data if name not in own
                }
                return replace(block, data=base.data | own, merged_from=origins)
    return block


def _holds_all(letters: str, names: list[str]) -> bool:
    return all(match_key(name) in letters for name in names)


def _records(games: GameLoader, path: Path, game: Game | None) -> tuple[Source | None, bool]:
    """The records of a JSON or YAML file, and whether they are plainly stat blocks."""
    if ending_of(path) not in DATA_SUFFIXES:
        return None, False
    source = deck_source(path, games.run)
    # A stat block's `columns` is how many to set it in.
    keys = {match_key(key) for key, value in source.data.items() if not isinstance(value, int)}
    if _OURS & keys:
        return None, False
    if any(mapping.knows(source.data) for mapping in _mappings(games, game)):
        return gathered(path, [source]), False
    if _is_ours(source):
        return None, False
    # A lone record in JSON can be a card, but one in YAML would be taken for a sheet of ours.
    if not game and ending_of(path) != ".json" and games.mappings.plain.knows(source.data):
        return gathered(path, [source]), True
    found = as_records(source, card_headings())
    return (found[0] if found else None), False


def _is_ours(source: Source) -> bool:
    return bool((_OURS | _PROBABLY_OURS).intersection(map(match_key, source.data)))


def _picked(found: MappedFile, name: str | None) -> MappedFile:
    """The record that `FILE#NAME` names, as a file of its own."""
    if name is None:
        return found
    listed, path = found.records.data["cards"], found.records.path
    names = list(map(_name_of, listed))
    chosen = [i for i, each in enumerate(names) if match_key(name) in name_keys(each)]
    if not chosen:
        fault = f"nothing in it is called {name!r}"
        raise refusal(Place(display_path(path)), fault, suggestion(name, names))
    index = chosen[0]
    origin: dict[KeyPath, tuple[Source, KeyPath]] = {
        ("cards", 0): (found.records, ("cards", index))
    }
    one = Source(path, {"cards": [listed[index]]}, merged_from=origin)
    return replace(found, records=one, mappings=[found.mappings[index] or _stand_in(found)])


def _stand_in(found: MappedFile) -> Mapping | None:
    """A card that no mapping knows takes its file's design. A stat block is a plain one."""
    return None if found.are_stat_blocks else found.mapping


def _name_of(record: dict[str, Any]) -> str:
    return readable(part_of(record, "name") or part_of(record, "title"))
