"""Decides which files an export writes, and at what size."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from printer.aids.decks.card_templates import art_bleed
from printer.aids.decks.plan import card_files, find_decks
from printer.aids.exports.pictures import Rasteriser
from printer.aids.exports.request import ExportRequest
from printer.aids.exports.shops import SHOPS
from printer.aids.exports.spreadsheet import deck_csv
from printer.aids.exports.writer import ExportedDeck
from printer.core.problems import Place, option, refusal
from printer.core.units import PRINT_DPI, SAFE_ZONE
from printer.files.paths import file_stem
from printer.game.decks.deck import Deck
from printer.game.folder import game_reference
from printer.game.game import Game
from printer.pipeline.aid import Aid, Plan
from printer.pipeline.output_paths import OUTPUT, free_path
from printer.pipeline.printout import Export
from printer.pipeline.result import Output
from printer.pipeline.work import Work


def export_plans(work: Work[ExportRequest]) -> Iterator[Plan]:
    """The one plan of `printer export`."""
    request = work.request
    decks = find_decks(request.targets, work)
    if request.format == "csv":
        _add_spreadsheets(decks, work)
        return
    bleed, safe = _bleed_and_safe_zone(request)
    request = request.changed(bleed=bleed, extras=request.extras and request.format != "tts")
    dpi = request.dpi or PRINT_DPI
    plan: dict[Path, Aid] = {}
    stems: set[str] = set()
    files = card_files(decks, replace(work, request=request), imposed=False, safe=safe, dpi=dpi)
    for file in files:
        faces, size = file.decks[0], file.work.request.card
        if request.format in SHOPS:
            SHOPS[request.format].check_size(size)
        upright = request.format in SHOPS
        rasteriser = Rasteriser(size, dpi, bleed, art_bleed(request), upright=upright)
        path = _folder(faces.game, request) / file_stem(faces.deck.name, stems)
        plan[path] = ExportedDeck(file, rasteriser, safe, work)
    # A few cards exported again leave the others in place.
    work.result.supersede(
        request.format,
        request.players,
        request.shared,
        targets=request.targets,
        spared=lambda path: request.is_selection,
    )
    yield plan


def _folder(game: Game, request: ExportRequest) -> Path:
    return request.output or OUTPUT / game.name / request.format


def _bleed_and_safe_zone(request: ExportRequest) -> tuple[float, float]:
    """How far the art runs past the cut, and how far inside it the text must stay."""
    shop = SHOPS.get(request.format)
    if shop:
        return shop.bleed, shop.safe
    if request.format != "press":
        return request.bleed, 0
    bleed = request.bleed if "bleed" in request.model_fields_set else SAFE_ZONE
    return bleed, SAFE_ZONE


def _add_spreadsheets(decks: list[tuple[Game, Deck]], work: Work[ExportRequest]) -> None:
    """Add a CSV file for each deck. They are there to be edited, so none replaces a file."""
    advice = "Edit it and print it with `printer deck`, or keep it in a game's decks folder."
    paths: list[Path] = []
    for game, deck in decks:
        folder = _folder(game, work.request)
        path = free_path(folder / f"{deck.name}.csv", paths)
        paths.append(path)
        content = deck_csv(
            deck, f"{game_reference(game.folder, folder)}/{deck.published or deck.name}"
        )
        if not path.exists():
            work.result.add(Output(path, "gm", content))
        elif not path.is_file() or path.read_bytes() != content:
            remedy = f"move it, or choose another folder with {option('output')}"
            raise refusal(Place(str(path)), "a different file is already there", remedy)
        work.result.exports.append(
            Export(title=deck.file.title, files=(path,), cards=len(deck.cards), advice=advice)
        )
