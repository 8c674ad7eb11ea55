"""Keeps the PDF of a deck that was last taken, so that a reprint can hold only what changed."""

from typing import Any

from printer.aids.decks.card_list import read_card_list
from printer.app import folder
from printer.app.decks.files import DeckFiles
from printer.core.run import Run
from printer.files.paths import file_stem
from printer.files.saving import replace_file
from printer.pipeline.result import Result


class LastPrinted:
    """That PDF carries the list of the whole deck's cards, even if it holds only a few of them."""

    def __init__(self, files: DeckFiles) -> None:
        # Its list of cards names it, since its file of choices may come later.
        name = file_stem(f"{files.cards.name} {files.worksheet or ''}", set())
        self.path = folder.hidden_folder(files.cards.parent, folder.PRINTED) / f"{name}.pdf"

    def remember(self, result: Result) -> None:
        """Keep what has just been taken."""
        for output in result.outputs[:1]:
            replace_file(self.path, output.content)

    def choices(self, run: Run) -> dict[str, Any]:
        """What it was printed with, which a reprint must have too."""
        return {"copies": read_card_list(self.path, run).settings.get("copies")}
