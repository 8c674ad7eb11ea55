"""Gives each type of card, and each named back, one of twelve colours.

The name chooses the colour, so a type keeps it in any order of rows and in any part of its deck.
"""

import zlib
from collections.abc import Iterable, Mapping

# Each name's place among the colours, by the name in small letters.
Slots = dict[str, int]

# All are dark enough for small type. Each has the words that would look wrong in another.
_COLOURS = {
    "#1d4f91": "blue tool skill rare",
    "#9b1230": "red weapon attack enemy blood",
    "#4a5f1e": "olive remedy potion consumable food resource",
    "#6a3a96": "purple spell magic arcane epic",
    "#b5401a": "orange fire event encounter legendary",
    "#0f6466": "teal air unit ally item",
    "#7a4a12": "brown earth land location place gear equipment",
    "#46525e": "grey gray black dark armour armor defence defense building common",
    "#a01c6c": "pink magenta curse trap hazard action",
    "#1c7a36": "green nature forest creature monster beast uncommon",
    "#8a6a00": "yellow gold light treasure loot artefact artifact quest",
    "#0a74a8": "cyan water ice hero character",
}
COLOURS = tuple(_COLOURS)
_USUAL = {word: slot for slot, words in enumerate(_COLOURS.values()) for word in words.split()}
# A PDF that does not list its slots has only these first few, which its types took in turn.
_TAKEN_IN_TURN = 8


def slots_for(names: Iterable[str], held: Mapping[str, int]) -> Slots:
    """A slot for each name, with those that are `held` as they are.

    A name whose own colour another has taken gets the next that is free.
    """
    wanted = list(dict.fromkeys([*held, *(name.casefold() for name in names)]))
    slots, waiting = dict(held), []
    for name in sorted(set(wanted) - held.keys(), key=_precedence):
        if _own_slot(name) in slots.values():
            waiting.append(name)
        else:
            slots[name] = _own_slot(name)
    for name in waiting:
        slots[name] = _free_slot(_own_slot(name), set(slots.values()))
    return {name: slots[name] for name in wanted}


def slots_in_turn(names: Iterable[str]) -> Slots:
    """The slots of a stored PDF that has only the order of its types, or not even that."""
    return {name: number % _TAKEN_IN_TURN for number, name in enumerate(names)}


def _usual_slot(name: str) -> int | None:
    return _USUAL.get(name, _USUAL.get(name.removesuffix("s")))


def _precedence(name: str) -> tuple[bool, str]:
    return _usual_slot(name) is None, name


def _own_slot(name: str) -> int:
    usual = _usual_slot(name)
    return zlib.crc32(name.encode(errors="replace")) % len(COLOURS) if usual is None else usual


def _free_slot(own: int, taken: set[int]) -> int:
    following = [(own + step) % len(COLOURS) for step in range(len(COLOURS))]
    return next((slot for slot in following if slot not in taken), own)
