"""Looks at the cards that are printed in an earlier PDF, for what its list cannot tell.

A list from an earlier release records only how its cards looked. Once the design has changed, the
cards' own pages are the only record of what they say.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain, pairwise
from pathlib import Path

import pikepdf

from printer.aids.decks.card_file import CardFile, items_of
from printer.aids.decks.card_list import CardList, CardRecord, listed_name, read_card_list
from printer.aids.decks.fingerprints import Fingerprint
from printer.aids.decks.reprints import differing_settings, replaceable, wanted_copies
from printer.core.problems import InputError, Place, option
from printer.core.run import Run
from printer.files.paths import display_path
from printer.game.decks.designs import READY_TEMPLATES
from printer.pipeline.aid import Aid, Pages
from printer.pipeline.request import PrintRequest
from printer.pipeline.result import Output
from printer.press.cards.printed_cards import (
    CutCard,
    CutCards,
    Drawing,
    Face,
    cut_cards,
    read_faces,
)
from printer.press.pdf.pages import PdfPage
from printer.render.items import Item

_TOKEN = re.compile(r"\w+")
# The looks of a card's front and of its back, which stand for it in any list.
_Looks = tuple[str, str | None]


@dataclass(frozen=True)
class EarlierPdf:
    """One of the PDFs that a printed deck came from."""

    card_list: CardList
    cut: CutCards

    @property
    def has_every_front(self) -> bool:
        """Whether it is of a whole deck, and is neither a reprint nor a file of backs."""
        return len(self.cut.cards) >= len(self.card_list.entries)


def earlier_pdfs(path: Path, run: Run) -> list[EarlierPdf]:
    """A PDF and, if it has only some of its deck's faces, those in its folder that have more."""
    found = _read_pdf(path, None, run)
    if _show_everything(found):
        return found
    listed = {entry.front.look for entry in read_card_list(path, run).entries}
    for other in sorted(path.parent.glob("*.pdf")):
        run.stop_if_cancelled()
        if other.name != path.name:
            found += _read_pdf(other, listed, run)
    return found


def _read_pdf(path: Path, looks: set[str] | None, run: Run) -> list[EarlierPdf]:
    """One PDF, or none if it lists none of the `looks` or another program has rearranged it."""
    with suppress(InputError, pikepdf.PdfError, AttributeError, LookupError, TypeError, ValueError):
        card_list = read_card_list(path, run.aside())
        if looks is None or any(entry.front.look in looks for entry in card_list.entries):
            return [EarlierPdf(card_list, cut_cards(path, has_backs=card_list.has_backs))]
    return []


def _show_everything(pdfs: list[EarlierPdf]) -> bool:
    has_backs = any(pdf.cut.backs for pdf in pdfs)
    return any(pdf.has_every_front and (has_backs or not pdf.card_list.has_backs) for pdf in pdfs)


@dataclass(frozen=True)
class _Shown:
    """What one card shows, on all the pieces that its text runs on to."""

    fronts: list[Face]
    backs: list[Face]


@dataclass(frozen=True)
class _OldCard:
    """A card in an earlier PDF."""

    shown: _Shown
    pdf: EarlierPdf
    # Its entry in that PDF's list, if it can be told by its place.
    entry: CardRecord | None


class Recognition(Aid):
    """Lays out the cards that an earlier release's list leaves in doubt, and makes no file.

    Afterwards `card_list` is that list, with a whole fingerprint for each card that is unchanged.
    """

    def __init__(self, file: CardFile, old: CardList, path: Path) -> None:
        self.card_list = old
        self._file, self._path = file, path
        # A card of another size or ink is another card, whatever it says.
        is_comparable = not differing_settings(old, file).keys() & {"card", "ink"}
        entries = replaceable(file, old) if is_comparable else []
        old_looks = {_looks(entry) for entry in entries if not entry.front.says}
        wanted = wanted_copies(file, old) if old_looks else []
        copies = {file.record(copy): copy for copy in wanted}
        # A card that looks just as it did is in no doubt.
        self._doubted = old_looks - set(map(_looks, copies))
        self._copies = {key: copy for key, copy in copies.items() if _looks(key) not in old_looks}

    @property
    def is_needed(self) -> bool:
        """Whether any card is in doubt."""
        return bool(self._doubted and self._copies)

    def items(self) -> list[Item]:
        return items_of(list(self._copies.values()))

    def outputs(self, path: Path, pages: Pages, request: PrintRequest) -> Iterable[Output]:
        run = self._file.work.run
        pdfs = earlier_pdfs(self._path, run)
        old_cards = self._old_cards(pdfs)
        known: dict[_Looks, CardRecord] = {}
        for record, shown in self._new_cards(pages):
            run.stop_if_cancelled()
            for entry, old in self._namesakes(record, shown[0], old_cards):
                is_free = _looks(entry) in self._doubted and _looks(entry) not in known
                if is_free and self._is_unchanged(record, shown, entry, old, old_cards):
                    known[_looks(entry)] = record
                    break

        if len(known) < len(self._doubted) and not _show_everything(pdfs):
            fault = (
                "an earlier release made it, and it shows only some of the deck's faces,"
                " so the other cards could not be compared and count as changed"
            )
            remedy = (
                f"put the deck's other PDFs beside it, or choose the cards with {option('only')}"
            )
            run.report(Place(display_path(self._path)), fault, remedy, "warning")
        entries = [_completed(entry, known) for entry in self.card_list.entries]
        self.card_list = replace(self.card_list, entries=tuple(entries))
        return []

    def _new_cards(self, pages: Pages) -> Iterator[tuple[CardRecord, list[_Shown]]]:
        """What each card in doubt now shows. A GM's side may take a card of its own."""
        pieces: dict[CardRecord, list[CutCard]] = {}
        every_piece = []
        for record, copy in self._copies.items():
            pieces[record] = []
            for piece in copy.pieces(pages):
                pieces[record].append(CutCard(piece.front, (piece.back,) if piece.back else ()))
            every_piece += pieces[record]
        faces = _faces_of(every_piece)
        for record, own in pieces.items():
            yield record, self._joined(own, faces)

    def _old_cards(self, pdfs: list[EarlierPdf]) -> dict[str, list[_OldCard]]:
        """The cards of the earlier PDFs, by the letters on their fronts."""
        # With manual duplex, the backs are in a file of their own.
        loose_backs: list[PdfPage] = []
        for pdf in pdfs:
            if not pdf.cut.cards:
                loose_backs += pdf.cut.backs
        other_backs = list(read_faces(loose_backs).values())

        by_letters: dict[str, list[_OldCard]] = {}
        for pdf in pdfs:
            if differing_settings(pdf.card_list, self._file).keys() & {"card", "ink"}:
                continue
            cards = self._joined(pdf.cut.cards, _faces_of(pdf.cut.cards))
            entries = pdf.card_list.entries
            for place, shown in enumerate(cards):
                entry = entries[place] if len(cards) == len(entries) else None
                old = _OldCard(_Shown(shown.fronts, shown.backs or other_backs), pdf, entry)
                by_letters.setdefault(_sorted_letters(shown), []).append(old)
        return by_letters

    def _joined(self, pieces: Sequence[CutCard], faces: dict[PdfPage, Face]) -> list[_Shown]:
        """Gather pieces into cards. One that continues another says so at its head or its foot."""
        signs = {_letters(each.deck.file.words.continued) for each in self._file.decks}
        cards: list[_Shown] = []
        for piece in pieces:
            front = faces[piece.front]
            if not cards or not any(sign in _letters(front.rim) for sign in signs):
                cards.append(_Shown([], []))
            cards[-1].fronts.append(front)
            cards[-1].backs.extend(faces[back] for back in piece.backs)
        return cards

    def _namesakes(
        self, record: CardRecord, shown: _Shown, old_cards: dict[str, list[_OldCard]]
    ) -> Iterator[tuple[CardRecord, _OldCard]]:
        """The old cards that have a card's letters, each with the entries that it may be."""
        faces = self._copies[record].faces
        for old in old_cards.get(_sorted_letters(shown), ()):
            entries = [old.entry] if old.entry else old.pdf.card_list.entries
            named = [each for each in entries if listed_name(faces.deck, each.name) == record.name]
            named.sort(
                key=lambda entry: (entry.title, entry.number) != (record.title, record.number)
            )
            for entry in named:
                yield entry, old

    def _is_unchanged(
        self,
        record: CardRecord,
        shown: list[_Shown],
        entry: CardRecord,
        old: _OldCard,
        old_cards: dict[str, list[_OldCard]],
    ) -> bool:
        """Whether a card that now shows this says what an old one does, on both sides."""
        copy = self._copies[record]
        back = copy.faces.deck.back_of(copy.card)
        colours = {copy.faces.accent(copy.card.colour if copy.card else None).lower()}
        colours.add(copy.faces.accent(back.colour if back else None).lower())
        # Before there were themes, cards had other emblems and frames.
        with_drawings = bool(old.pdf.card_list.settings.get("themed"))
        deck, values = copy.faces.deck, copy.card.values if copy.card else {}
        if deck.file.template in READY_TEMPLATES and not values.get("icon"):
            # Its art is our own choice, which is no edit of the user's.
            with_drawings = False
        headings = [
            copy.faces.game.file.title,
            deck.file.title,
            values.get("name"),
            values.get("type"),
        ]
        likeness = _Likeness(colours, with_drawings, " ".join(str(each or "") for each in headings))
        if not likeness.holds(shown[0].fronts, old.shown.fronts):
            return False
        if not record.back or not entry.back or record.back.look == entry.back.look:
            return True
        # A look is as long as the number of backs that it is of.
        if len(record.back.look) != len(entry.back.look):
            return False

        old_backs, new_backs = list(old.shown.backs), list(shown[0].backs)
        for further in shown[1:]:
            new_backs += further.backs
            for other in old_cards.get(_sorted_letters(further), ()):
                old_backs += other.shown.backs
        for new_back in new_backs:
            if not any(likeness.holds([new_back], [old_back]) for old_back in old_backs):
                return False
        return True


@dataclass(frozen=True)
class _Likeness:
    """Compares the faces of a new card with those of an old one."""

    accents: set[str]
    # If not, only the icons among its words are compared.
    with_drawings: bool
    # The card's name and type, and what its deck is called. A design may put those anywhere.
    headings: str

    def holds(self, new: list[Face], old: list[Face]) -> bool:
        """Whether they have the same words, pictures, icons and colour."""
        for accent in self.accents:
            if _has_colour(new, accent) and not _has_colour(old, accent):
                return False
        if _pictures(new) != _pictures(old) or not _same_words(
            _text(new), _text(old), self.headings
        ):
            return False
        unmatched = self._drawings(old)
        for drawing in self._drawings(new):
            alike = next(filter(drawing.resembles, unmatched), None)
            if not alike:
                return False
            unmatched.remove(alike)
        return not unmatched

    def _drawings(self, faces: list[Face]) -> list[Drawing]:
        drawings = []
        for face in faces:
            drawings += [each for each in face.drawings if self.with_drawings or each.is_small]
        return drawings


def _pictures(faces: list[Face]) -> list[str]:
    return sorted(chain.from_iterable(face.pictures for face in faces))


def _has_colour(faces: list[Face], colour: str) -> bool:
    return any(colour in face.colours for face in faces)


def _text(faces: list[Face]) -> str:
    return "\n".join(face.text for face in faces)


def _same_words(new: str, old: str, headings: str) -> bool:
    """Whether two texts differ in no more than a design could have changed.

    A design may set words in capitals, and move a label with its figure. A word that has lost both
    of its neighbours is taken for an edit, as when two figures have changed places.
    """
    squeezed = "".join(old.split())
    for word in _TOKEN.findall(new):
        if not word.isupper() and word not in squeezed and word.upper() not in squeezed:
            return False
    if _letters(new) == _letters(old):
        return True
    if sorted(_letters(new)) != sorted(_letters(old)):
        return False
    movable = set(headings.casefold().split())
    old_words, new_words = (
        [word for word in text.casefold().split() if word not in movable] for text in (old, new)
    )
    old_pairs = set(pairwise(["", *old_words, ""]))
    kept = [pair in old_pairs for pair in pairwise(["", *new_words, ""])]
    return all(before or after for before, after in pairwise(kept))


def _faces_of(pieces: Iterable[CutCard]) -> dict[PdfPage, Face]:
    pages = []
    for piece in pieces:
        pages += [piece.front, *piece.backs]
    return read_faces(pages)


def _letters(text: str) -> str:
    return "".join(text.casefold().split())


def _sorted_letters(shown: _Shown) -> str:
    return "".join(sorted(_letters(_text(shown.fronts))))


def _looks(entry: CardRecord) -> _Looks:
    return entry.front.look, entry.back.look if entry.back else None


def _completed(entry: CardRecord, known: dict[_Looks, CardRecord]) -> CardRecord:
    """An old entry with the fingerprint of the card that it has been found to be, if any."""
    record = known.get(_looks(entry))
    if not record:
        return entry
    back: Fingerprint | None = entry.back
    if record.back and entry.back:
        back = replace(record.back, look=entry.back.look)
    return replace(entry, front=replace(record.front, look=entry.front.look), back=back)
