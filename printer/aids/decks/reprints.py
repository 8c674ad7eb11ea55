"""Works out which cards to print again, and which printed ones they replace."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

from printer.aids.decks.card_file import CardCopy, CardFile
from printer.aids.decks.card_list import SETTINGS, CardList, CardRecord, listed_name
from printer.aids.decks.faces import Faces
from printer.core.problems import BadValueError, option
from printer.core.units import CARDS, parse_size, size_text
from printer.game.decks.deck import Deck
from printer.game.decks.palette import slots_in_turn


@dataclass(frozen=True)
class Changes:
    """What it takes to bring a printed deck up to date."""

    copies: list[CardCopy]
    take_out: list[CardRecord]
    # Of the whole deck once the reprint is in it, so that the next reprint can start from this one.
    card_list: CardList


def changes(file: CardFile, old: CardList) -> Changes:
    """Match cards by what they say, so that one which has only moved is not reprinted."""
    held = _HeldCards(replaceable(file, old))
    compared = set(held.entries.values())
    listed = [entry for entry in old.entries if entry not in compared]
    keys = {faces: earlier_keys(old, faces) for faces in file.decks}
    copies = []
    for copy in wanted_copies(file, old):
        record = file.record(copy)
        same = held.take(record, keys[copy.faces])
        if same:
            listed.append(_as_held(record, same))
        else:
            listed.append(record)
            copies.append(copy)
    gone = sorted(held.entries.values(), key=lambda entry: (entry.deck, entry.number))
    card_list = CardList(tuple(listed), file.settings, old.slots | file.slots)
    return Changes(copies, _with_names(gone, file), card_list)


class _HeldCards:
    """The old cards that no card of today's deck has yet been matched with."""

    def __init__(self, entries: Iterable[CardRecord]) -> None:
        self.entries = dict(enumerate(entries))
        # Their places, by their deck and by either digest of their fronts.
        self._piles: dict[tuple[str, str], dict[int, None]] = {}
        for place, entry in self.entries.items():
            for digest in (entry.front.look, entry.front.says):
                self._piles.setdefault((entry.deck, digest), {})[place] = None

    def take(self, record: CardRecord, decks: list[str]) -> CardRecord | None:
        """Remove and give a card of one of the decks that can stand for the record's."""
        for digest in (record.front.look, record.front.says):
            for deck in decks:
                for place in self._piles.get((deck, digest), ()):
                    if self.entries[place].matches(record):
                        return self._remove(place)
        return None

    def _remove(self, place: int) -> CardRecord:
        entry = self.entries.pop(place)
        for digest in (entry.front.look, entry.front.says):
            self._piles[entry.deck, digest].pop(place, None)
        return entry


def _as_held(record: CardRecord, held: CardRecord) -> CardRecord:
    """Today's entry for an old card, whose back still looks as it did when it was printed."""
    if record.back and held.back:
        return replace(record, back=replace(record.back, look=held.back.look))
    return replace(record, back=held.back)


def replaceable(file: CardFile, old: CardList) -> list[CardRecord]:
    """The old cards that the file's cards are to be compared with."""
    ours = set()
    for faces in file.decks:
        ours.update(earlier_keys(old, faces))
    is_chosen = _choice(file)
    return [entry for entry in old.entries if entry.deck in ours and is_chosen(entry)]


def _choice(file: CardFile) -> Callable[[CardRecord], bool]:
    """Of a selection, only the earlier cards that stand for the chosen ones can be taken out."""
    request = file.work.request
    if not request.is_selection:
        return lambda entry: True
    picks = request.only or ()
    spans = [each for each in picks if isinstance(each, range)]
    if len(spans) == len(picks) and not request.where:
        return lambda entry: any(entry.number in span for span in spans)
    names: set[str | int] = set()
    for copy in file.copies:
        if copy.card:
            names.add(listed_name(copy.faces.deck, copy.card.name) or copy.card.number)
    return lambda entry: (entry.name or entry.number) in names


def wanted_copies(file: CardFile, old: CardList) -> list[CardCopy]:
    """The file's cards, with a how-to card for each that the old deck had room for."""
    copies = [copy for copy in file.copies if copy.card]
    for entry in replaceable(file, old):
        if entry.number:
            continue
        owners = [faces for faces in file.decks if faces.how_to and faces.key.fits(entry.deck)]
        choices = [file.how_to_copy(faces) for faces in owners]
        alike = [copy for copy in choices if file.record(copy).matches(entry)]
        copies += (alike or choices)[:1]
    return copies


def _with_names(entries: list[CardRecord], file: CardFile) -> list[CardRecord]:
    """Give back to the user the names that the list keeps from the PDF's readers."""
    names: dict[str, str] = {}
    for faces in file.decks:
        names |= {listed_name(faces.deck, card.name): card.name for card in faces.deck.cards}
    return [replace(entry, name=names.get(entry.name, entry.name)) for entry in entries]


def earlier_keys(old: CardList, faces: Faces) -> list[str]:
    """The keys under which the earlier PDF may hold a deck's cards, with its own first."""
    keys = dict.fromkeys(entry.deck for entry in old.entries)
    return sorted(filter(faces.key.fits, keys), key=lambda key: key != str(faces.key))


def follow_renames(old: CardList, decks: list[Faces]) -> CardList:
    """The list with today's key for each deck whose file has been renamed.

    Such a deck is known by its title, if no other has it.
    """
    unclaimed = {entry.deck: entry.title for entry in old.entries}
    for faces in decks:
        for key in earlier_keys(old, faces):
            unclaimed.pop(key, None)
    moves: dict[str, str] = {}
    for faces in decks:
        game = faces.key.name.rpartition("/")[0]
        of_the_game = [key for key in unclaimed if key.rpartition("/")[0].endswith(game)]
        alike = [key for key in of_the_game if unclaimed[key] == faces.deck.file.title]
        if len(alike) == 1 and not earlier_keys(old, faces):
            moves[alike[0]] = str(faces.key)
    if not moves:
        return old
    entries = tuple(replace(entry, deck=moves.get(entry.deck, entry.deck)) for entry in old.entries)
    slots = {moves.get(key, key): held for key, held in old.slots.items()}
    return CardList(entries, old.settings, slots)


def without_file_names(old: CardList, decks: list[Faces]) -> CardList:
    """The list without the names of pictures' files, which earlier releases wrote out in it."""
    owners: dict[str, Deck] = {}
    for faces in decks:
        owners |= dict.fromkeys(earlier_keys(old, faces), faces.deck)
    entries = []
    for entry in old.entries:
        name = listed_name(owners[entry.deck], entry.name) if entry.deck in owners else entry.name
        entries.append(entry if name == entry.name else replace(entry, name=name))
    return replace(old, entries=tuple(entries))


def in_earlier_colours(old: CardList, faces: Faces, decks: list[Faces]) -> Deck:
    """The deck with its types in the colours that they were printed in, however it is sorted."""
    deck, keys = faces.deck, earlier_keys(old, faces)
    if not deck.recoloured or not keys:
        return deck
    if keys[0] != str(faces.key) and (len(keys) > 1 or _is_shared(old, keys[0], decks)):
        return deck
    held = old.slots.get(keys[0]) or list(map(slots_in_turn, deck.slots))
    if held == list(deck.slots):
        return deck
    recoloured = deck.recoloured(held)
    by_number = {card.number: card for card in recoloured.cards}
    cards = tuple(by_number[card.number] for card in deck.cards)
    return replace(deck, cards=cards, slots=recoloured.slots)


def _is_shared(old: CardList, key: str, decks: list[Faces]) -> bool:
    """Whether a key stands for several decks, so that its colours are those of only one."""
    if len({str(faces.key) for faces in decks if faces.key.fits(key)}) > 1:
        return True
    looks = {(entry.number, entry.front.look) for entry in old.entries if entry.deck == key}
    return len(looks) > len({number for number, _ in looks})


def differing_settings(old: CardList, file: CardFile) -> dict[str, object]:
    """The options that the earlier PDF was made with, where the file has others."""
    earlier = {key: old.settings.get(key) for key in SETTINGS}
    with suppress(BadValueError):
        # It may have the size as it was typed.
        earlier["card"] = size_text(parse_size(str(earlier["card"]), CARDS))
    return {key: value for key, value in earlier.items() if value != file.settings[key]}


def setting_in_words(key: str, value: object) -> str:
    """What follows "it was printed with" in a message."""
    if key == "extras":
        return "the blank extra cards" if value else "no blank extra cards"
    if value is None:
        return f"no {option(key)}"
    return option(key) if value is True else option(key, value)
