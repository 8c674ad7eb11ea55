"""The call that writes decks for other tools."""

import re
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

from printer.aids.cards import CardRun, Printed
from printer.aids.faces import art_bleed
from printer.aids.plan import OUTPUT, card_runs, is_file
from printer.aids.printout import laid_out, leaves_of, warnings_of
from printer.api.printing import found_decks
from printer.exports.spreadsheet import deck_csv
from printer.files import Staging, file_stem, told, write_output
from printer.options import EXPORTS, Options, measures
from printer.problems import OptionError, Place, Problem, Problems, refusal, suggestion
from printer.reach import real
from printer.render.typeset import Item, Pages
from printer.render.workers import Progress
from printer.rules.deck import Deck
from printer.rules.game import Game, reference
from printer.rules.targets import Target, Targets
from printer.units import MM, SAFE_ZONE

if TYPE_CHECKING:
    from printer.exports.pictures import Camera
    from printer.press.leaves import Leaf


@dataclass(frozen=True, kw_only=True)
class Export:
    """The files of one deck, and what to do with them."""

    title: str
    files: tuple[Path, ...]
    cards: int
    advice: str
    warnings: tuple[Problem, ...] = ()


def export(
    format: str,
    targets: Targets,
    output: Target | None = None,
    *,
    dpi: int | None = None,
    base_url: str | None = None,
    backs_first: bool = False,
    options: Options | None = None,
    progress: Progress | None = None,
) -> list[Export]:
    """Write decks into a folder, in one of the formats of `printer export`."""
    from printer.exports.pictures import Camera
    from printer.exports.shops import DPI, SHOPS, check_faces

    options = options or Options()
    _check_flags(format, output, dpi, base_url, backs_first, options)
    decks = found_decks(targets, options)
    if format == "csv":
        return _spreadsheets(decks, output)
    bleed, safe = measures(options).bleed, 0.0
    if shop := SHOPS.get(format):
        shop.check_size(measures(options).card)
        bleed, safe = shop.bleed, shop.safe
    elif format == "press":
        bleed, safe = bleed or SAFE_ZONE, SAFE_ZONE
    options = replace(options, bleed=f"{bleed:.4f}pt", extras=options.extras and format != "tts")
    camera = Camera(measures(options).card, dpi or DPI, bleed, art_bleed(options))
    runs = card_runs(decks, options, imposed=False, safe=safe)
    covers = [run.decks[0].drawn(run.decks[0].cover) for run in runs if format == "tts"]
    pages, problems = laid_out(runs, options, progress, covers), Problems()
    for run in runs if safe else ():
        check_faces(run.printed(pages), camera.art_bleed, safe, problems)
    problems.raise_errors()
    writer = _Writer(format, camera, pages, base_url, backs_first)
    folders = [
        OUTPUT / run.decks[0].game.name / format if output is None else Path(output) for run in runs
    ]
    with ExitStack() as stack:
        stagings = {
            folder: stack.enter_context(Staging(folder)) for folder in dict.fromkeys(folders)
        }
        exports = [
            writer.write(run, folder, stagings[folder], progress)
            for run, folder in zip(runs, folders, strict=True)
        ]
    # A card that has been renamed or removed must not be uploaded with the rest.
    for path in writer.stale:
        with told(path):
            path.unlink(missing_ok=True)
    return [replace(exports[0], warnings=(*problems, *exports[0].warnings)), *exports[1:]]


def _check_flags(
    format: str,
    output: Target | None,
    dpi: int | None,
    base_url: str | None,
    backs_first: bool,
    options: Options,
) -> None:
    if format not in EXPORTS:
        raise OptionError("format", f"{format!r} is unknown; {suggestion(format, EXPORTS)}")
    if is_file(output):
        raise OptionError("output", "an export is named after its deck; name a folder")
    for option, given, formats in (
        ("dpi", dpi is not None, ("png", "tts")),
        ("base-url", base_url is not None, ("tts",)),
        ("backs-first", backs_first, ("press",)),
        ("bleed", measures(options).bleed, ("png", "press")),
        ("only", options.only, EXPORTS[:-1]),
    ):
        if given and format not in formats:
            raise OptionError(option, f"{format} does not take it; it is for {', '.join(formats)}")
    if dpi is not None and not 30 <= dpi <= 2400:
        raise OptionError("dpi", f"{dpi} is out of range; give 30 to 2400")
    if base_url is not None and not re.match(r"(https?|file)://\S", base_url):
        raise OptionError("base-url", f"{base_url!r} is no address; start it with https://")


@dataclass
class _Writer:
    format: str
    camera: "Camera"
    pages: Mapping[Item, Pages]
    base_url: str | None
    backs_first: bool
    stems: set[str] = field(default_factory=set)
    stale: set[Path] = field(default_factory=set)

    def write(
        self, run: CardRun, folder: Path, staging: Staging, progress: Progress | None
    ) -> Export:
        from printer.exports.pictures import earlier_files

        deck, cards, paths = run.decks[0].deck, run.printed(self.pages), []
        stem = file_stem(deck.name, self.stems)
        inputs = {real(Path(path)) for each in self.pages.values() for path, _ in each.files}
        for name, content in self._files(run, cards, stem, folder):
            if real(path := folder / name) in inputs:
                raise refusal(
                    Place(str(path)), "a card uses this file", "choose another folder with -o"
                )
            staging.write(path, content)
            paths.append(path)
            if progress and self.format not in ("press", "tts"):
                progress(min(len(paths), len(cards)), len(cards))
        if paths[-1].suffix == ".csv" and run.options.only is None:
            self.stale |= {
                p for p in earlier_files(folder, stem) - set(paths) if real(p) not in inputs
            }
        return Export(
            title=deck.file.title,
            files=tuple(paths),
            cards=len(cards),
            advice=self._advice(),
            warnings=warnings_of(run, self.pages),
        )

    def _files(
        self, run: CardRun, cards: list[Printed], stem: str, folder: Path
    ) -> Iterable[tuple[str, bytes]]:
        from printer.exports.pictures import face_files
        from printer.exports.tabletop import deck_files
        from printer.press.singles import singles_pdf

        faces, camera = run.decks[0], self.camera

        def address(name: str) -> str:
            hosted = self.base_url and f"{self.base_url.rstrip('/')}/{quote(name)}"
            return hosted or f"file:///{(real(folder) / name).as_posix().lstrip('/')}"

        if self.format == "tts":
            (cover,) = leaves_of(self.pages[faces.drawn(faces.cover)])
            return deck_files(stem, faces.deck.file.title, cards, cover, camera, address)
        if self.format != "press":
            return face_files(stem, cards, camera)
        leaves: list[Leaf | None] = [card.front for card in cards]
        if any(card.back for card in cards):
            way = -1 if self.backs_first else 1
            leaves = [leaf for card in cards for leaf in [card.front, card.back][::way]]
        pdf = singles_pdf(
            leaves, camera.card, camera.bleed, camera.art_bleed, faces.deck.file.title
        )
        return [(f"{stem}-press.pdf", pdf)]

    def _advice(self) -> str:
        if self.format == "press":
            order = "back, then its front" if self.backs_first else "front, then its back"
            bleed = f"{self.camera.bleed / MM:.4g} mm of bleed"
            return f"Each card's {order}, with {bleed}. It is RGB, not PDF/X."
        if self.format == "tts":
            hosted = f"Upload the pictures to {self.base_url}"
            local = (
                "Other players cannot see pictures on this machine: host them, and give --base-url."
            )
            where = (
                "Copy the .json and its .png to Tabletop Simulator's Saves/Saved Objects folder."
            )
            return f"{where}\n{hosted if self.base_url else local}"
        size = "{} × {} pixels".format(*self.camera.pixels)
        return f"Each picture is {size}, in RGB. The CSV file says which back each front has."


def _spreadsheets(decks: list[tuple[Game, Deck]], output: Target | None) -> list[Export]:
    files, exports = {}, []
    for game, deck in decks:
        folder = OUTPUT / game.name / "csv" if output is None else Path(output)
        path = folder / f"{deck.name}.csv"
        files[path] = deck_csv(deck, f"{reference(game, folder)}/{deck.published or deck.name}")
        # It may be the deck's own file, or one that has been edited since.
        if path.exists() and (not path.is_file() or path.read_bytes() != files[path]):
            remedy = "move it, or choose another folder with -o"
            raise refusal(Place(str(path)), "a different file is already there", remedy)
        advice = "Edit it and print it with `printer deck`, or keep it in a game's decks folder."
        exports.append(
            Export(title=deck.file.title, files=(path,), cards=len(deck.cards), advice=advice)
        )
    for path, content in files.items():
        write_output(path, content)
    return exports
