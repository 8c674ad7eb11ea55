"""Keeps the decks that are being edited read, and draws a few of their cards at a time."""

import threading
from collections import OrderedDict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Any

from printer.aids.decks.card_file import CardFile
from printer.aids.decks.plan import card_files
from printer.aids.decks.reprint_plan import changes_since
from printer.aids.decks.request import DeckRequest
from printer.app.decks.files import DeckFiles
from printer.app.decks.last_printed import LastPrinted
from printer.app.folder import Stamps, stamps_of
from printer.app.gallery import Gallery, Showing, ShownCard
from printer.app.orders import Part, PlannedRequest
from printer.app.tables import Table
from printer.core.problems import CancelledError, InputError, PrinterError, Problem
from printer.core.run import Run
from printer.files.spreadsheet import is_spreadsheet
from printer.game.decks.deck import Card, Deck
from printer.game.game import Game
from printer.game.targets.loose_files import loose_deck
from printer.pipeline.aid import Aid, Pages, Plan
from printer.pipeline.request import PrintRequest, Request
from printer.pipeline.result import CardSides, Output, Result
from printer.pipeline.runner import Runner
from printer.pipeline.work import Work
from printer.render.items import Item

_MOST_DECKS = 4
# So many batches of pictures are kept, which leaves the gallery room for the other screens'.
_MOST_BATCHES = 40


@dataclass
class OpenDeck:
    """A deck as its files are now. It has no `deck` if it cannot be read at all."""

    files: DeckFiles
    table: Table
    game: Game
    deck: Deck | None
    problems: list[Problem]
    watched: set[Path]
    stamps: Stamps
    # Ends the count of its changes, once there is a newer one to make.
    outdated: threading.Event = field(default_factory=threading.Event)

    @property
    def version(self) -> str:
        return sha256(repr(self.stamps).encode()).hexdigest()[:16]

    def first_cards(self) -> dict[int, Card]:
        """The first copy of each row that makes a card."""
        cards = reversed(self.deck.cards) if self.deck else ()
        return {card.row: card for card in cards if card.row is not None}


class _Sides(Aid):
    """Lays some cards out, and makes no file of them."""

    def __init__(self, file: CardFile) -> None:
        self._file = file
        self.sides: tuple[CardSides, ...] = ()

    def items(self) -> Iterable[Item]:
        return self._file.items()

    def report_doubts(self, run: Run) -> None:
        self._file.report_doubts(run)

    def outputs(self, path: Path, pages: Pages, request: PrintRequest) -> Iterable[Output]:
        self.sides = self._file.card_sides(pages)
        return []


class Desk:
    """The open decks. Threads may share it."""

    def __init__(self, runner: Runner, gallery: Gallery) -> None:
        self._runner, self._gallery = runner, gallery
        self._open: OrderedDict[str, OpenDeck] = OrderedDict()
        self._reading = threading.Lock()
        self._batches = count()

    def opened(self, files: DeckFiles) -> OpenDeck:
        """A deck, which is read again only if one of its files has changed."""
        with self._reading:
            kept = self._open.pop(files.target, None)
            if kept and stamps_of(kept.watched) != kept.stamps:
                kept.outdated.set()
                kept = None
            self._open[files.target] = kept = kept or self._read(files)
            if len(self._open) > _MOST_DECKS:
                self._open.popitem(last=False)
            return kept

    def _read(self, files: DeckFiles) -> OpenDeck:
        # A picture that was missing may come into any of these folders.
        home = files.cards.parent
        watched = {files.cards, files.choices, home, *filter(Path.is_dir, home.glob("[!.]*"))}
        before = stamps_of(watched)
        games = self._runner.start(Request(draft=True))
        run, deck, game = games.run, None, games.plain
        run.skips_bad_rows = True
        table = files.table(run)
        if table.rows or not is_spreadsheet(files.cards):
            with run.gathering():
                game, deck = loose_deck(games, files.target, None) or (game, None)
        problems = run.problems + list(deck.faults if deck else ())
        # If a file changed while it was being read, the next look will read it again.
        is_fresh = stamps_of(watched) == before
        watched |= {card.picture.path for card in (deck.cards if deck else ()) if card.picture}
        stamps = stamps_of(watched) if is_fresh else before
        return OpenDeck(files, table, game, deck, problems, watched, stamps)

    def draw(
        self, game: Game, deck: Deck, cards: Sequence[Card], **asked: Any
    ) -> tuple[list[ShownCard], list[Problem]]:
        """Some of a deck's cards, and their problems. One that fails holds up no other."""
        try:
            return self._drawn(game, deck, cards, asked)
        except PrinterError as error:
            problems = list(error.problems)
        blamed = {(each.place, each.place.keys) for each in problems}
        sound = [card for card in cards if (card.place, card.place.keys) not in blamed]
        if len(cards) == 1 or not sound:
            return [], problems
        # Where many fail at once, the deck as a whole is blamed, and each must be tried alone.
        shown = []
        if len(sound) == len(cards):
            problems = []
        for batch in [[card] for card in cards] if len(sound) == len(cards) else [sound]:
            own, own_problems = self.draw(game, deck, batch, **asked)
            shown += own
            problems += own_problems
        return shown, list(dict.fromkeys(problems))

    def _drawn(
        self, game: Game, deck: Deck, cards: Sequence[Card], asked: dict[str, Any]
    ) -> tuple[list[ShownCard], list[Problem]]:
        aids: list[_Sides] = []

        def plans(work: Work[Any]) -> Iterator[Plan]:
            (file,) = card_files([(game, replace(deck, copies=1))], work, imposed=False)
            aids.append(_Sides(file))
            yield {Path("cards"): aids[0]}

        only = ",".join(str(card.number) for card in cards)
        given = {"planner": plans, "only": only, "draft": True, "layout": "duplex", **asked}
        request = Part(PlannedRequest, given).request()
        showing = Showing(self._runner.make(request), request)
        shown = list(map(showing.card, aids[0].sides))
        self._gallery.keep(("cards", next(self._batches) % _MOST_BATCHES), showing)
        return shown, showing.result.problems

    def changes(self, opened: OpenDeck) -> dict[str, Any] | None:
        """Which rows differ from what was last printed. None if that cannot be told."""
        last = LastPrinted(opened.files)
        if not last.path.is_file():
            return None
        try:
            given = {
                "targets": opened.files.target,
                **last.choices(self._runner.start(Request()).run),
            }
            request = Part(DeckRequest, given).request()
            games = self._runner.start(request)
            games.run.cancel = opened.outdated
            work: Work[Any] = Work(request, games, Result(request, games.run))
            (changes,) = changes_since(work, last.path)
        except (InputError, CancelledError, ValueError):
            return None
        rows = {copy.card.row for copy in changes.copies if copy.card}
        return {"rows": list(rows), "new": len(changes.copies), "gone": len(changes.take_out)}
