"""Plans an event a table at a time, so that memory stays flat, and collates the shop's files."""

import gc
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from printer.aids.events.own_pdfs import OwnPages
from printer.aids.events.reading.event import Event, EventTable
from printer.aids.events.stacks import Planned, Share, Stack, for_the_organiser
from printer.aids.events.table_pack import STOCKS, TablePack, audience_of, has_backs
from printer.core.audience import Audience
from printer.pipeline.aid import Plan, UnhurriedPlan
from printer.pipeline.request import PrintRequest
from printer.pipeline.result import FinishedPdf, Output
from printer.pipeline.work import Work

_TITLES = {
    "plain": "everything on plain stock",
    "card": "everything on card stock",
    "gm": "the GMs’ pages",
    "gm-card": "the GMs’ cards",
}


class PrintRun:
    """One printing of an event. Its stacks fill up as its plans are made."""

    def __init__(self, event: Event, work: Work[PrintRequest]) -> None:
        self.event, self.run, self.result = event, work.run, work.result
        # Each table says which cards it wants, so no choice of cards applies.
        self.request = work.request.converted(PrintRequest)
        self.work = replace(work, request=self.request)
        self.stacks: list[Stack] = []
        self.table_files: list[Path] = []

    def check_files(self) -> None:
        """Find a bad PDF, or a wrong size of badge or poster, before any table is laid out."""
        checking = self.run.part()
        for table in self.event.tables:
            for pdf in table.own_pdfs:
                audience: Audience = "gm" if pdf in table.scenario else "players"
                with checking.gathering():
                    OwnPages(pdf, self.work, audience=audience).items()
        for _, parts in for_the_organiser(self.event, self.work):
            with checking.gathering():
                next(parts, None)
        checking.raise_errors()

    def tables(self, tables: Mapping[Path, EventTable]) -> Iterator[Plan]:
        """A plan for each table's folder, with its shares of the shop's stacks."""
        flip = self.request.flip or "long"
        for name, stock in STOCKS.items():
            is_two_sided = stock == "plain" or has_backs([*tables.values()], audience_of(name))
            self.stacks.append(Stack(name, _TITLES[name], stock, flip if is_two_sided else None))
        for done, (folder, table) in enumerate(tables.items()):
            self.run.progress(done, len(tables))
            with self.run.gathering():
                yield self._table(table, folder, done)
            if table.decks or table.own_pdfs or table.kit:
                # Their PDFs are held in cycles, which Python does not know to be large.
                gc.collect()
        yield {}
        for number, table in enumerate(tables.values()):
            for stack in self.stacks:
                self._take_share(stack, number, table.label, table.game_title)
        self.run.progress(len(tables), len(tables))

    def _table(self, table: EventTable, folder: Path, number: int) -> Plan:
        pack = TablePack(self.event, table, self.work)
        plan = UnhurriedPlan(pack.files(folder))
        self.table_files += plan
        for stack in self.stacks:
            share = pack.share(stack.name, duplex=bool(stack.flip))
            if share:
                plan[_share_path(stack, number)] = share
        return plan

    def fill(self, planned: Sequence[Planned]) -> Iterator[Plan]:
        """A plan for each share of some more stacks."""
        for stack, parts in planned:
            self.stacks.append(stack)
            labels: list[str] = []
            with self.run.gathering():
                for label, aid in parts:
                    yield UnhurriedPlan({_share_path(stack, len(labels)): aid})
                    labels.append(label)
                    gc.collect()
            yield {}
            for number, label in enumerate(labels):
                self._take_share(stack, number, label)

    def _take_share(self, stack: Stack, number: int, label: str, game: str = "") -> None:
        """Move a share that has been made out of the result, and on to its stack."""
        output = self.result.take(_share_path(stack, number))
        if output and output.about:
            pdf, about = output.content, output.about
            digest = sha256(pdf).hexdigest()[:20]
            stack.shares.append(
                Share(label, self.result.keep(pdf), about.pages, about.page_titles, digest, game)
            )

    def collate(self, stack: Stack, path: Path) -> Path:
        """Join a stack's shares into one of the result's files. Gives where that waits."""
        from printer.press.documents.collate import collate

        title, file = f"{self.event.name}: {stack.title}", self.result.working_file()
        collate(
            [(share.label, share.file) for share in stack.shares], title, stack.flip or "one", file
        )
        about = FinishedPdf(b"", title, stack.pages, stack.sheets, stack.flip, 0, stack.finishing)
        about = replace(about, wants_card=stack.stock != "plain")
        self.result.add(Output(path, audience_of(stack.name), file, about))
        return file


def _share_path(stack: Stack, number: int) -> Path:
    """Where a share is in the result, until it is taken out again. No file is saved there."""
    return Path(f"share {number} of", stack.file_name)
