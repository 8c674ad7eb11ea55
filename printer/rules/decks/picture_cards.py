"""Reads a folder of pictures as a deck, in which each picture is a whole card."""

import os
import re
from pathlib import Path

from printer.allowed_paths import Folders
from printer.files import display_path
from printer.inputs import warn
from printer.problems import Place, Problems, refusal
from printer.rules.decks.deck import (
    MOST_CARDS,
    PICTURE_CARD,
    Back,
    Card,
    Deck,
    DeckFile,
    title_from,
)
from printer.rules.reading.names import match_key
from printer.rules.reading.pictures import find_picture, pictures_in
from printer.rules.reading.yaml_files import Source

_SIDE = re.compile(r"(.*?)[-_ .]*[(\[]?(?<![a-z])(front|face|back)[)\]]?", re.IGNORECASE)
_COUNT = re.compile(r"(.+?)[-_ ]+[x×](\d{1,3})", re.IGNORECASE)
_SHARED_BACKS = ("back", "cardback")


def is_picture_folder(path: Path) -> bool:
    """One that holds sheets' files has their portraits."""
    if not os.path.isdir(path) or any(path.glob("*.y*ml")):  # noqa: PTH112
        return False
    return bool(pictures_in(path) or pictures_in(path / "fronts"))


def _name_of(path: Path) -> tuple[str, str, int]:
    """The card's name, the side that the file's name gives, and how many there are."""
    several = _COUNT.fullmatch(path.stem)
    stem = several[1] if several else path.stem
    side = _SIDE.fullmatch(stem)
    name, which = (side[1], side[2].lower()) if side and side[1] else (stem, "")
    return name, which, int(several[2]) if several else 1


def read_picture_deck(folder: Path, allow: Folders) -> Deck:
    files = [*pictures_in(folder), *pictures_in(folder / "fronts")]
    shared = [path for path in files if match_key(path.stem) in _SHARED_BACKS]
    files = [path for path in files if path not in shared]
    named = {match_key(name) for name, side, _ in map(_name_of, files) if side != "back"}
    # `Fall back.png` is a card, unless there is a card called Fall.
    paired = [p for p in files if _name_of(p)[1] == "back" and match_key(_name_of(p)[0]) in named]
    backs = {match_key(_name_of(p)[0]): p for p in (*pictures_in(folder / "backs"), *paired)}
    place, problems, cards = Place(display_path(folder)), Problems(), list[Card]()
    if shared[1:]:
        fault = f"{shared[0].name} and {shared[1].name} could each be the back"
        raise refusal(place, fault, "keep one")
    unused = dict(backs)
    for path in (path for path in files if path not in paired):
        with problems.gathering():
            at, (name, side, count) = Place(display_path(path)), _name_of(path)
            if side == "back":
                warn(at, f"no card is called {name!r}, so this is a card's front", "check its name")
            back = None if side == "back" else backs.get(match_key(name))
            unused.pop(match_key(name), None)
            front, behind = (
                each and find_picture(each.relative_to(folder).as_posix(), folder, at, allow)
                for each in (path, back or next(iter(shared), None))
            )
            assert front
            values = {"name": path.stem if side == "back" else name, "image": front.url}
            drawn = Back("picture", "", None, behind.url) if behind else None
            cards += [
                Card(len(cards) + n, values, {}, at, back=drawn, picture=front)
                for n in range(1, count + 1)
            ]
    for path in unused.values():
        warn(Place(display_path(path)), "no card has this back's name", "name it as its front")
    problems.raise_errors()
    if not 0 < len(cards) <= MOST_CARDS:
        raise refusal(place, f"the folder has {len(cards):,} cards", f"give it 1 to {MOST_CARDS:,}")
    if any(card.back for card in cards):
        for card in (card for card in cards if not card.back):
            warn(card.place, "this card has no back, though others have", "add a back.png for them")
    home = folder.resolve()
    file = DeckFile(title=title_from(home.name), template=PICTURE_CARD)
    return Deck(home.name, file, tuple(cards), Source(folder, {}), home)
