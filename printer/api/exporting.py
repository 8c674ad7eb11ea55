"""The call that writes decks for other tools."""

from dataclasses import dataclass
from pathlib import Path

from printer.aids.plan import OUTPUT, is_file
from printer.api.printing import found_decks
from printer.exports.spreadsheet import deck_csv
from printer.files import write_output
from printer.options import EXPORTS, Options
from printer.problems import OptionError, Place, Problem, refusal, suggestion
from printer.render.workers import Progress
from printer.rules.deck import Deck
from printer.rules.game import Game, reference
from printer.rules.targets import Target, Targets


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
    options: Options | None = None,
    progress: Progress | None = None,
) -> list[Export]:
    """Write decks into a folder, in one of the formats of `printer export`."""
    options = options or Options()
    if format not in EXPORTS:
        raise OptionError("format", f"{format!r} is unknown; {suggestion(format, EXPORTS)}")
    if is_file(output):
        raise OptionError("output", "an export is named after its deck; name a folder")
    decks = found_decks(targets, options)
    return _spreadsheets(decks, output)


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
