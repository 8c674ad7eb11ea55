"""Plans a map's sheets, and its key page."""

import math
from collections.abc import Iterator
from functools import cached_property

from printer.aids.decks.card_templates import art_bleed, card_template
from printer.aids.maps.battle_map import BattleMap, MapPicture
from printer.core.problems import Place, field_place, option, refusal
from printer.core.run import Run
from printer.core.units import CARDS, INCH, MM, PRINT_DPI, Size, parse_square
from printer.files.large_images import LargeImage, UnpackedImage
from printer.files.pictures import Picture
from printer.pipeline.aid import Pages, PdfAid, pdf_pages
from printer.pipeline.page_template import PageSetup, page_template, portrait_paper
from printer.pipeline.request import PrintRequest
from printer.pipeline.result import FinishedPdf
from printer.pipeline.work import Work
from printer.press.geometry.tiles import Tiling, best_tiling, tile_room
from printer.render.items import Design, Item
from printer.render.map_drawing import map_pixels, unpacked

MOST_TILES = 400
# A drawing is drawn whole, in a worker's memory.
_MOST_DRAWN_PIXELS = 40_000_000
# The longest page that a PDF may have, less a margin.
_LONGEST = 199 * INCH


def in_pixels(
    picture: MapPicture, longest: int, place: Place, run: Run, *, always: bool
) -> LargeImage | Picture:
    """A map's picture as pixels, with so many on its `longest` side if it has none of its own.

    Unless that is `always` wanted, a drawing that an engine can draw stays one.
    """
    if isinstance(picture, LargeImage):
        return picture
    if not isinstance(picture, Picture):
        return LargeImage(picture.as_png(longest), place)
    folders = tuple(map(str, (picture.folder, *run.allow)))
    png = map_pixels(picture.url, folders, longest, place, run, always=always)
    return LargeImage(png, place) if png else picture


class MapFile(PdfAid):
    """One map's PDF: a key page, and the sheets to join."""

    def __init__(self, battle_map: BattleMap, work: Work[PrintRequest]) -> None:
        self.map, self.work = battle_map, work
        self.paper, self.margin = portrait_paper(work.request), work.request.margin
        square = battle_map.square
        self.unit = Size(square, square * math.sqrt(3) / 2 if battle_map.grid == "hex" else square)

    @cached_property
    def size(self) -> Size:
        """The size of the finished map. Blank paper of no given size fills one sheet."""
        across, down, square = self.map.across, self.map.down, self.map.square
        if across and down:
            return Size(across * square, down * (square if self.map.picture else self.unit.height))
        room, unit = tile_room(self.paper, self.margin, sideways=False), self.unit
        counts = room.width // unit.width, room.height // unit.height
        return Size(max(1, counts[0]) * unit.width, max(1, counts[1]) * unit.height)

    @cached_property
    def tiling(self) -> Tiling:
        """How the map is cut into sheets. One that would take too many is refused."""
        if max(self.size.width, self.size.height) > _LONGEST:
            fault = f"the map would be {self.size}"
            raise refusal(
                self.map.place,
                fault,
                f"check {option('across')}, or give a smaller {option('square')}",
            )
        tiling = best_tiling(self.size, self.unit, self.paper, self.margin)
        if not tiling:
            fault = f"no square fits {self.paper} paper with this margin"
            raise refusal(
                field_place("square"),
                fault,
                f"use larger {option('paper')}, or a smaller {option('square')}",
            )
        if len(tiling.tiles) > MOST_TILES:
            fault = f"the map would take {len(tiling.tiles):,} sheets"
            raise refusal(
                self.map.place, fault, f"check {option('across')}, or use larger {option('paper')}"
            )
        return tiling

    @cached_property
    def _picture(self) -> LargeImage | Picture | None:
        """What is cut into sheets. A drawing is given as it is, if an engine can draw it."""
        picture, crop = self.map.picture, self.map.crop
        if picture is None:
            return None
        place, run = self.map.place, self.work.run
        pixels = in_pixels(picture, self._pixels, place, run, always=bool(crop))
        return pixels.cropped(crop) if crop and isinstance(pixels, LargeImage) else pixels

    @property
    def _pixels(self) -> int:
        """How many to draw along the longer side of a picture that has none of its own."""
        width, height, crop = self.size.width, self.size.height, self.map.crop
        if crop:
            width, height = width / crop.width, height / crop.height
        scale = min(PRINT_DPI / INCH, math.sqrt(_MOST_DRAWN_PIXELS / (width * height)))
        return round(max(width, height) * scale)

    @cached_property
    def _drawing(self) -> Item | None:
        picture = self._picture
        if not isinstance(picture, Picture):
            return None
        remedy = "save it as PNG"
        design = Design(name="the map", place=self.map.place, surface="the map", remedy=remedy)
        work, own = self.work.for_cards(card=CARDS["poker"]), (picture.folder,)
        styled = card_template(
            self.map.game, "map-drawing.html", None, work, {}, design, size=self.size, own=own
        )
        return styled.item(self.map.name, self.map.place, {"picture": picture.url})

    @cached_property
    def _key(self) -> Item | None:
        tiles, battle_map, size = self.tiling.tiles, self.map, self.size
        if len(tiles) == 1:
            return None
        fight, square = battle_map.game.file.fight, battle_map.square
        inches = square / INCH
        values = {
            "name": battle_map.title,
            "shape": size.height / size.width,
            "sheets": len(tiles),
            "squares": f"{battle_map.across:.4g} × {battle_map.down:.4g}",
            "square": f"{inches:g} in" if inches * 4 % 1 == 0 else f"{square / MM:.4g} mm",
            # A square of another size may stand for something else too.
            "distance": fight.distance if square == parse_square(fight.square) else None,
            "finished": f"{size.width / MM / 10:.0f} × {size.height / MM / 10:.0f} cm",
        }
        setup = PageSetup("the map's key", battle_map.place, one_page=True)
        styled = page_template(battle_map.game, "map-key.html", setup, self.work)
        return styled.item("Key", battle_map.place, values)

    def items(self) -> Iterator[Item]:
        return filter(None, (self._key, self._drawing))

    def press(self, pages: Pages) -> FinishedPdf:
        if not isinstance(self._picture, LargeImage):
            return self._pressed(pages, None)
        with unpacked(self._picture, self.map.place, self.work.run) as image:
            return self._pressed(pages, image)

    def _pressed(self, pages: Pages, image: UnpackedImage | None) -> FinishedPdf:
        from printer.press.pdf.overlay import Inset, with_insets
        from printer.press.pdf.pages import PdfPage
        from printer.press.pieces.map_tiles import MapTiles

        battle_map, key_page = self.map, None
        tiles = MapTiles(
            title=battle_map.title,
            size=self.size,
            square=battle_map.square,
            grid=battle_map.grid,
            tiling=self.tiling,
            margin=self.margin,
            picture=pdf_pages(pages[self._drawing])[0] if self._drawing else image,
            art_bleed=art_bleed(self.work.request),
        )
        if self._key:
            key = pages[self._key]
            (room,) = key.insets
            inset = Inset(room.page, room.rect, tiles.key(), self.size.width, 0)
            key_page = PdfPage(with_insets(key.pdf, [inset]), key.indices[0])
        count = len(self.tiling.tiles) + bool(key_page)
        finishing = "trim and join the sheets as the key page says" if key_page else ""
        pdf = tiles.pdf(key_page, self.paper)
        wanted = "one" if battle_map.across else "enough to cover the table"
        return FinishedPdf(pdf, battle_map.name, count, count, finishing=finishing, wanted=wanted)
