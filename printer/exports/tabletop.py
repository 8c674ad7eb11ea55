"""A deck for Tabletop Simulator: sheets of faces, and the saved object that deals from them."""

import json
import math
from collections.abc import Callable, Iterator, Sequence
from hashlib import sha256
from typing import Any

from PIL import Image

from printer.aids.cards import Printed
from printer.exports import raster
from printer.exports.pictures import Camera
from printer.press.leaves import Leaf
from printer.problems import OptionError

MOST_SIDE = 4096
_MOST_COLUMNS, _MOST_ROWS = 10, 7
# Face down, a little above the table.
_TRANSFORM = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180}
_TRANSFORM |= {"scaleX": 1, "scaleY": 1, "scaleZ": 1}


def sheet_grid(camera: Camera) -> tuple[int, int]:
    width, height = camera.pixels
    columns, rows = min(_MOST_COLUMNS, MOST_SIDE // width), min(_MOST_ROWS, MOST_SIDE // height)
    if min(columns, rows) < 2:
        raise OptionError("dpi", f"two cards each way do not fit {MOST_SIDE} pixels; lower it")
    return columns, rows


def _sheet(leaves: Sequence[Leaf], columns: int, rows: int, camera: Camera) -> bytes:
    width, height = camera.pixels
    sheet = Image.new("RGB", (columns * width, rows * height), "white")
    for slot, leaf in enumerate(leaves):
        sheet.paste(camera.take(leaf), (slot % columns * width, slot // columns * height))
    return raster.png(sheet)


def deck_files(
    stem: str,
    title: str,
    cards: Sequence[Printed],
    plain_back: Leaf,
    camera: Camera,
    address: Callable[[str], str],
) -> Iterator[tuple[str, bytes]]:
    """The saved object comes last. `plain_back` is for cards with none, since each needs one."""

    def named(part: str, content: bytes) -> tuple[str, bytes]:
        # The game keeps pictures by address, so a changed one needs a new name to be seen.
        return f"{stem}-{part}-{sha256(content).hexdigest()[:8]}.png", content

    pairs = [(card.front, card.back or plain_back) for card in cards]
    faces = list(dict.fromkeys(pairs))
    unique = len({back for _, back in faces}) > 1
    if not unique:
        yield (back := named("back", raster.png(camera.take(faces[0][1]))))
    most_columns, most_rows = sheet_grid(camera)
    size = most_columns * most_rows
    ids: dict[tuple[Leaf, Leaf], int] = {}
    sheets: dict[str, dict[str, Any]] = {}
    for key, start in enumerate(range(0, len(faces), size), 1):
        held = faces[start : start + size]
        columns = max(2, min(most_columns, len(held)))
        rows = max(2, math.ceil(len(held) / columns))
        yield (front := named(f"fronts-{key}", _sheet([f for f, _ in held], columns, rows, camera)))
        if unique:
            yield (
                back := named(f"backs-{key}", _sheet([b for _, b in held], columns, rows, camera))
            )
        ids |= {pair: 100 * key + slot for slot, pair in enumerate(held)}
        sheets[str(key)] = {
            "FaceURL": address(front[0]),
            "BackURL": address(back[0]),
            "NumWidth": columns,
            "NumHeight": rows,
            # Otherwise a sheet's last slot is what the others see of a hand.
            "BackIsHidden": True,
            "UniqueBack": unique,
            "Type": 0,
        }
    thumbnail = camera.take(faces[0][0])
    thumbnail.thumbnail((256, 256))
    yield f"{stem}.png", raster.png(thumbnail)
    yield f"{stem}.json", _saved_object(title, cards, [ids[pair] for pair in pairs], sheets)


def _saved_object(
    title: str, cards: Sequence[Printed], ids: list[int], sheets: dict[str, dict[str, Any]]
) -> bytes:
    first = int(sha256(title.encode()).hexdigest()[:6], 16)

    def thing(kind: str, name: str, serial: int) -> dict[str, Any]:
        guid = f"{(first + serial) % 16**6:06x}"
        return {"GUID": guid, "Name": kind, "Transform": _TRANSFORM, "Nickname": name}

    contents = [
        thing(
            "Card", (card.name or f"{title} {card.number}") + ", continued" * card.continued, serial
        )
        | {"Description": "", "CardID": id_, "SidewaysCard": False, "Hands": True}
        | {"CustomDeck": {str(id_ // 100): sheets[str(id_ // 100)]}}
        for serial, (card, id_) in enumerate(zip(cards, ids, strict=True), 1)
    ]
    deck = thing("DeckCustom", title, 0) | {"Description": cards[0].slot.faces.game.credit}
    deck |= {
        "SidewaysCard": False,
        "DeckIDs": ids,
        "CustomDeck": sheets,
        "ContainedObjects": contents,
    }
    # The game has no deck of one card.
    saved = {"SaveName": title, "ObjectStates": contents if len(contents) == 1 else [deck]}
    return json.dumps(saved, indent=1, ensure_ascii=False).encode()
