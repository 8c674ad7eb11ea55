"""The list, inside a deck's PDF, of the cards that it stands for and what each one says."""

import json
from dataclasses import astuple, dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any

from printer.aids.decks.fingerprints import Fingerprint
from printer.core.problems import Place, option, refusal
from printer.core.run import Run
from printer.files.paths import display_path
from printer.game.decks.deck import Deck
from printer.game.decks.designs import PICTURE_CARD
from printer.game.decks.palette import COLOURS, Slots, slots_in_turn

FORMAT = 1
# The options that decide which cards are printed, or how all of them look.
SETTINGS = ("card", "ink", "copies", "players", "extras", "shared")
# This starts a digest that stands for a name.
_UNPRINTED = "\t"


def listed_name(deck: Deck, name: str) -> str:
    """A card's name for the list. A picture's is its file's, which the PDF must not give away."""
    if deck.file.template != PICTURE_CARD or not name or name.startswith(_UNPRINTED):
        return name
    return _UNPRINTED + sha256(name.encode(errors="replace")).hexdigest()[:12]


@dataclass(frozen=True)
class CardRecord:
    """One printed card. The how-to card has the number 0."""

    deck: str
    title: str
    number: int
    name: str
    front: Fingerprint
    # None if backs were not printed. If only this card has none, its look is empty.
    back: Fingerprint | None

    def matches(self, other: "CardRecord") -> bool:
        """Whether one card can stand for the other."""
        if not self.front.matches(other.front):
            return False
        return self.back is None or other.back is None or self.back.matches(other.back)

    def __str__(self) -> str:
        which = f"card {self.number}" if self.number else "the how-to card"
        if not self.name or self.name.startswith(_UNPRINTED):
            return f"{self.title}, {which}"
        return f"{self.title}, {which} ({self.name})"


@dataclass(frozen=True)
class CardList:
    """A whole deck, even in a PDF that reprints only some of it."""

    entries: tuple[CardRecord, ...]
    settings: dict[str, Any]
    # For each listed deck, the colours that its types and its backs have.
    slots: dict[str, list[Slots]]

    @property
    def has_backs(self) -> bool:
        """Whether backs were printed, and any card has one."""
        return any(entry.back and entry.back.look for entry in self.entries)

    def as_bytes(self) -> bytes:
        """The list as a PDF stores it. `says` has a row for each of the `cards`."""
        cards, says = [], []
        for entry in self.entries:
            front, back = entry.front, entry.back
            about = [entry.deck, entry.title, entry.number, entry.name]
            cards.append([*about, front.look, back and back.look])
            says.append([astuple(front)[1:], astuple(back)[1:] if back else []])
        settings = self.settings | {"slots": self.slots}
        stored = {"format": FORMAT, "settings": settings, "cards": cards, "says": says}
        return json.dumps(stored).encode()


def read_card_list(path: Path, run: Run) -> CardList:
    """Read the list in a PDF of this release or an earlier one."""
    from printer.press.pdf import card_list

    place = Place(display_path(path))
    run.files.add(path)
    try:
        stored = json.loads(card_list.read(path) or "")
        if stored["format"] > FORMAT:
            raise refusal(place, "it was made by a newer release", "upgrade printer")
        return _from_stored(stored)
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        remedy = (
            f"name a PDF just as `printer deck` wrote it, or choose the cards with {option('only')}"
        )
        raise refusal(place, "it carries no list of its cards", remedy) from None


def _from_stored(stored: dict[str, Any]) -> CardList:
    rows = stored["cards"]
    says = stored.get("says", [[[], []]] * len(rows))
    entries = []
    for row, (of_front, of_back) in zip(rows, says, strict=True):
        deck, title, number, name, front_look, back_look = row
        front = Fingerprint(str(front_look), *map(str, of_front))
        back = None if back_look is None else Fingerprint(str(back_look), *map(str, of_back))
        entries.append(CardRecord(str(deck), str(title), int(number), str(name), front, back))

    settings, slots = dict(stored["settings"]), {}
    for key, (kinds, backs) in settings.pop("order", {}).items():
        slots[str(key)] = [slots_in_turn(map(str, kinds)), slots_in_turn(map(str, backs))]
    for key, (kinds, backs) in settings.pop("slots", {}).items():
        slots[str(key)] = [_checked(kinds), _checked(backs)]
    return CardList(tuple(entries), settings, slots)


def _checked(slots: dict[str, Any]) -> Slots:
    return {name: int(slot) % len(COLOURS) for name, slot in slots.items()}
