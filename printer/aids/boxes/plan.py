"""Counts each deck's cards, and plans a box or a divider that fits them."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from printer.aids.boxes.box_files import CardStock, Dividers, TuckBox
from printer.aids.boxes.request import BoxRequest
from printer.aids.decks.card_file import CardFile, pieces_of
from printer.aids.decks.plan import card_files, find_decks, shared_work
from printer.core.problems import bad_option
from printer.core.units import MM
from printer.pipeline.aid import Aid, Pages, Plan
from printer.pipeline.output_paths import add_files, output_path
from printer.pipeline.request import PrintRequest
from printer.pipeline.result import Output
from printer.pipeline.work import Work
from printer.render.items import Item

_USUAL_FILM = 0.1 * MM


def box_plans(work: Work[BoxRequest]) -> Iterator[Plan]:
    """The plans of `printer box`. The cards come first, since text that runs on makes more."""
    request = work.request
    decks = find_decks(request.targets, work)
    counts = [_Count(file) for file in card_files(decks, work)]
    if request.names_a_pdf and len(counts) > 1 and not request.dividers:
        raise bad_option("output", "each deck's box is a file of its own", "name a folder")
    yield {Path(str(number)): count for number, count in enumerate(counts)}
    work.run.raise_errors()

    film = request.film or None
    if request.sleeves and not film:
        film = _USUAL_FILM
    stock = CardStock(request.stock, film)
    work.result.supersede(request.dividers, targets=request.targets)
    if request.dividers:
        held = [(count.faces, count.numbered) for count in counts]
        dividers = Dividers(held, stock, shared_work([count.faces for count in counts]))
        yield {output_path(work.output, decks[0][0], "dividers"): dividers}
        return
    boxes: dict[Path, Aid] = {}
    for count in counts:
        faces = count.faces
        # There is room for the how-to card, whether or not its sheet had any.
        room = max(count.pieces, count.numbered + bool(faces.how_to))
        path = output_path(work.output, faces.game, f"{faces.deck.name}-box")
        add_files(boxes, {path: TuckBox(faces, count.numbered, room, stock)})
    yield boxes


class _Count(Aid):
    """Lays a deck out only to count its pieces of card. It makes no file."""

    def __init__(self, file: CardFile) -> None:
        self._file, self.faces = file, file.decks[0]
        self.pieces = self.numbered = 0

    def items(self) -> Iterable[Item]:
        return self._file.items()

    def outputs(self, path: Path, pages: Pages, request: PrintRequest) -> Iterable[Output]:
        printed = pieces_of(self._file.copies, pages)
        self.pieces = len(printed)
        self.numbered = sum(bool(piece.copy.card) for piece in printed)
        return []
