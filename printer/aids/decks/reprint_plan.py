"""Plans a reprint: the deck's own plan, less the cards that an earlier PDF already has."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from printer.aids.decks import reprints
from printer.aids.decks.card_file import CardCopy, CardFile, items_of
from printer.aids.decks.card_list import CardList, read_card_list
from printer.aids.decks.earlier_pages import Recognition, earlier_pdfs
from printer.aids.decks.faces import Faces
from printer.aids.decks.plan import card_plan, find_decks, supersede_cards
from printer.aids.decks.request import DeckRequest
from printer.core.problems import Place, bad_option, refusal
from printer.core.run import Run
from printer.files.allowed_paths import real_path
from printer.files.paths import display_path
from printer.pipeline.aid import Pages, PdfAid, Plan, pdf_pages
from printer.pipeline.result import FinishedPdf
from printer.pipeline.work import Work
from printer.press.cards.printed_cards import look_alike
from printer.render.items import Item


def reprint_plans(work: Work[DeckRequest], since: Path) -> Iterator[Plan]:
    """The plans of `printer deck` when it is given an earlier PDF."""
    request = work.request
    old, files = _whole_plan(work, since)
    plan: dict[Path, ChangedCards] = {}
    gone: Counter[str] = Counter()
    for path, file in files.items():
        recognition = Recognition(file, old, since)
        if recognition.is_needed:
            yield {path: recognition}
            work.run.raise_errors()
        changes = reprints.changes(file, recognition.card_list)
        gone.update(map(str, changes.take_out))
        if changes.copies:
            target = path if request.names_a_pdf else _next_path(path, since)
            plan[target] = ChangedCards(file, changes, since)
    # A reprint adds to the deck's files, and the next whole print takes the place of them all.
    supersede_cards(work, request.targets, spare=True)
    yield plan

    # The earlier PDF is the only record of what is in the box.
    if any(real_path(output.path) == real_path(since) for output in work.result.outputs):
        raise bad_option("output", "that would replace the earlier PDF", "name another file")
    for card, number in gone.items():
        work.result.take_out.append(f"{card} × {number}" if number > 1 else card)


def changes_since(work: Work[DeckRequest], since: Path) -> list[reprints.Changes]:
    """What a reprint would hold, going only by the list in a PDF. Nothing is laid out."""
    old, files = _whole_plan(work, since)
    return [reprints.changes(file, old) for file in files.values()]


def _whole_plan(work: Work[DeckRequest], since: Path) -> tuple[CardList, dict[Path, CardFile]]:
    """The earlier PDF's list, and the files that would now be printed of the decks that it has."""
    place = Place(display_path(since))
    old = read_card_list(since, work.run)
    decks: list[Faces] = []
    for file in card_plan(find_decks(work.request.targets, work), work.output, work).values():
        decks += file.decks
    old = reprints.without_file_names(reprints.follow_renames(old, decks), decks)
    if not any(reprints.earlier_keys(old, faces) for faces in decks):
        titles = ", ".join(dict.fromkeys(entry.title for entry in old.entries))
        raise refusal(place, f"it holds other decks ({titles})", "name this deck's own PDF")

    recoloured = [(faces.game, reprints.in_earlier_colours(old, faces, decks)) for faces in decks]
    files = {}
    for path, file in card_plan(recoloured, work.output, work).items():
        if not any(reprints.earlier_keys(old, faces) for faces in file.decks):
            fault = f"it has no cards of {file.decks[0].deck.file.title}, so none are reprinted"
            work.run.report(place, fault, "name that deck's own PDF", "warning")
            continue
        differing = reprints.differing_settings(old, file)
        if differing:
            words = [reprints.setting_in_words(key, value) for key, value in differing.items()]
            fault = f"it was printed with {' and '.join(words)}"
            work.run.report(place, fault, "give the same, unless you mean to change", "warning")
        files[path] = file
    return old, files


def _next_path(path: Path, old: Path) -> Path:
    """`loot-reprint.pdf`, then `loot-reprint-2.pdf` after that one, and so on."""
    earlier = re.search(r"-reprint(?:-(\d{1,6}))?(?:-fronts|-backs)?$", old.stem)
    if not earlier:
        return path.with_stem(f"{path.stem}-reprint")
    return path.with_stem(f"{path.stem}-reprint-{int(earlier[1] or 1) + 1}")


class ChangedCards(PdfAid):
    """Those cards of a file that are new or different. No others are laid out."""

    def __init__(self, file: CardFile, changes: reprints.Changes, since: Path) -> None:
        self._file, self._changes, self._since = file, changes, since
        self.audience = file.audience

    def items(self) -> list[Item]:
        return items_of(self._changes.copies)

    def report_doubts(self, run: Run) -> None:
        self._file.report_doubts(run)

    def shown_items(self) -> Iterable[Item]:
        return [copy.front for copy in self._changes.copies] if self.audience == "gm" else []

    def press(self, pages: Pages) -> FinishedPdf:
        self._warn_of_other_backs(pages)
        return self._file.press_copies(self._changes.copies, pages, self._changes.card_list)

    def _warn_of_other_backs(self, pages: Pages) -> None:
        """Warn if a new card would be known by its back among the old ones."""
        backs = {copy.back for copy in self._among_other_looks() if copy.back}
        if not backs:
            return
        run, size = self._file.work.run, self._file.work.request.card
        pdfs = earlier_pdfs(self._since, run)
        # A file of a whole deck shows the backs that most of the cards have.
        pdfs = [pdf for pdf in pdfs if pdf.has_every_front and pdf.cut.backs] or pdfs
        old_backs = []
        for pdf in pdfs:
            old_backs += pdf.cut.backs
        for back in backs:
            new = pdf_pages(pages[back])[0]
            if not any(look_alike(new, old, size) for old in old_backs):
                verb = "do not" if old_backs else "may not"
                fault = f"the design has changed, so the new cards' backs {verb} match its backs"
                remedy = "if the cards are drawn blind, use opaque sleeves or print the whole deck"
                run.report(Place(display_path(self._since)), fault, remedy, "warning")

    def _among_other_looks(self) -> list[CardCopy]:
        """The new cards whose back is also that of old cards, on which it had another look."""
        looks: dict[str, set[str]] = {}
        for entry in self._changes.card_list.entries:
            if entry.back:
                looks.setdefault(entry.back.says, set()).add(entry.back.look)
        copies = []
        for copy in self._changes.copies:
            back = self._file.record(copy).back
            if back and len(looks[back.says]) > 1:
                copies.append(copy)
        return copies
