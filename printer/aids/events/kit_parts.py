"""Makes what a table's adventure brings besides its characters, fights and handouts."""

from dataclasses import replace

from printer.aids.adventures.plan import token_file
from printer.aids.events.pressed_part import PressedPart
from printer.aids.events.reading.event import EventTable
from printer.aids.maps.map_file import MapFile
from printer.aids.sheets.sheet_file import SheetFile
from printer.pipeline.request import PrintRequest
from printer.pipeline.work import Work


def cast_list(table: EventTable, work: Work[PrintRequest]) -> list[PressedPart]:
    """The NPCs on one list, for the GM. Their cards are among the table's decks."""
    if not table.kit or not table.kit.npcs:
        return []
    return [PressedPart(SheetFile(table.kit.npcs, work), "Cast list", footed=False)]


def tokens(table: EventTable, work: Work[PrintRequest]) -> list[PressedPart]:
    """Figures for the fights, and for the characters who are really at the table."""
    if not table.kit:
        return []
    played = replace(table.kit, party=table.characters, encounters=table.encounters)
    file = token_file(played, table.label, work)
    return [PressedPart(file, "Figures")] if file else []


def maps(table: EventTable, work: Work[PrintRequest]) -> list[PressedPart]:
    """Each map's sheets. A map's own name is its file's, which the players must not see."""
    parts = []
    for battle_map in table.kit.maps if table.kit else ():
        named = replace(battle_map, title=f"{battle_map.title} · {table.label}")
        parts.append(PressedPart(MapFile(named, work), battle_map.title))
    return parts
