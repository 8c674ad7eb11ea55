"""`printer event`: a convention's print run, made a table at a time so that memory stays flat."""

import gc
from dataclasses import dataclass, replace
from pathlib import Path

from printer.aids.aid import FinishedPdf
from printer.aids.documents.bundle import Bundle, Document
from printer.aids.documents.event import STOCKS, TablePack, event_page, has_backs
from printer.aids.documents.page_template import TemplateCache
from printer.aids.layout import lay_out_aids, workers_for
from printer.aids.output_paths import OUTPUT, is_file
from printer.aids.printout import Printout, printout_of
from printer.files import file_stem
from printer.inputs import as_one_run
from printer.options import Options, measures
from printer.outputs import Staging, reporting_write_errors
from printer.problems import OptionError, Place, Problems, refusal, suggestion
from printer.render.workers import Progress, Workers
from printer.rules.events.event import Event, EventTable
from printer.rules.events.reader import read_event
from printer.rules.games.arguments import Target
from printer.rules.games.game import no_game
from printer.rules.games.loader import GameLoader
from printer.rules.reading.names import match_key


@dataclass(frozen=True)
class _TableShare:
    """One table's part of a collated file."""

    table: EventTable
    file: Path
    pages: int


def _chosen(event: Event, folders: list[str], only: str | None) -> list[tuple[EventTable, str]]:
    tables = list(zip(event.tables, folders, strict=True))
    if only is None:
        return tables
    chosen = [
        (each, folder)
        for each, folder in tables
        if match_key(only)
        in map(
            match_key,
            (folder, each.table, each.table_name, each.slot + each.table, each.title or folder),
        )
    ]
    if len(chosen) != 1:
        names = [folder for _, folder in chosen or tables]
        fault = (
            f"{len(chosen)} tables are called {only!r}"
            if chosen
            else f"no table is called {only!r}"
        )
        remedy = f"name one of: {', '.join(names)}" if chosen else suggestion(only, names)
        raise refusal(Place("--only"), fault, remedy)
    return chosen


@as_one_run
def print_event(
    file: Target,
    output: Target | None = None,
    *,
    only: str | None = None,
    options: Options | None = None,
    progress: Progress | None = None,
) -> list[Printout]:
    """Print an event's tables, or `only` one. `progress` counts tables."""
    if is_file(output):
        raise OptionError("output", "an event is many files; name a folder")
    options, problems = options or Options(), Problems()
    event = read_event(Path(file), GameLoader(options.allow))
    problems.warn(event.warnings, strict=options.strict)
    problems.extend(event.notices)
    problems.raise_errors()
    taken = {"copy-shop"}
    tables = _chosen(event, [file_stem(each.label, taken) for each in event.tables], only)
    folder = OUTPUT / file_stem(event.name, set()) if output is None else Path(output)
    # A reprint's order goes with its table, so that the whole event's is left as it was.
    shop = folder / "copy-shop" if only is None else folder / tables[0][1] / "copy-shop"
    duplex = {"plain": True, "card": has_backs([table for table, _ in tables])}
    shares: dict[str, list[_TableShare]] = {stock: [] for stock in STOCKS}
    printouts: list[Printout] = []
    with Staging(folder) as staging, workers_for(options) as workers:
        for done, (table, name) in enumerate(tables):
            if progress:
                progress(done, len(tables))
            with problems.gathering():
                pack = TablePack(event, table, options)
                plan = pack.files(folder / name)
                stacks = {stock: pack.stack(stock, duplex=duplex[stock]) for stock in STOCKS}
                pages = lay_out_aids([*plan.values(), *stacks.values()], options, workers, problems)
                # After a fault the other tables are still laid out, to find theirs.
                problems.raise_errors()
                for path, aid in plan.items():
                    staging.write(path, (pressed := aid.press(pages)).pdf)
                    printouts.append(printout_of(path, pressed, options))
                for stock, stack in stacks.items():
                    part = staging.keep((pressed := stack.press(pages)).pdf)
                    shares[stock].append(_TableShare(table, part, pressed.pages))
            gc.collect()
        problems.raise_errors()
        order = _copy_shop(event, shares, duplex, shop, staging, options, workers)
        if progress:
            progress(len(tables), len(tables))
    return [replace(order[0], warnings=tuple(dict.fromkeys(problems))), *order[1:], *printouts]


def _copy_shop(
    event: Event,
    shares: dict[str, list[_TableShare]],
    duplex: dict[str, bool],
    folder: Path,
    staging: Staging,
    options: Options,
    workers: Workers,
) -> list[Printout]:
    from printer.press.documents.collate import collate

    printouts, stocks = [], []
    for stock, parts in shares.items():
        flip, path = (options.flip or "long") if duplex[stock] else None, folder / f"{stock}.pdf"
        title = f"{event.name}: everything on {stock} stock"
        files = [(share.table.label, share.file) for share in parts]
        with reporting_write_errors(path):
            count = collate(files, title, flip or "one", staging.stage(path))
        per_sheet = 2 if flip else 1
        pressed = FinishedPdf(b"", title, count, count // per_sheet, flip)
        printouts.append(printout_of(path, pressed, options))
        tables, first = [], 1
        for share in parts:
            span = {
                "first": first,
                "last": first + share.pages - 1,
                "sheets": share.pages // per_sheet,
            }
            tables.append({"label": share.table.label, "game": share.table.game.file.title, **span})
            first += share.pages
        counts = {"pages": pressed.pages, "sheets": pressed.sheets, "flip": flip}
        stocks.append({"name": stock, "file": path.name, "tables": tables, **counts})
    values = {"stocks": stocks, "paper": str(measures(options).paper), "low": options.ink == "low"}
    item = event_page(
        TemplateCache(options), event, no_game(), "job-ticket.html", "Job ticket", values
    )
    ticket, problems = Bundle(f"{event.name}: job ticket", [Document(item)], options), Problems()
    pages = lay_out_aids([ticket], options, workers, problems)
    problems.raise_errors()
    staging.write(path := folder / "job-ticket.pdf", (pressed := ticket.press(pages)).pdf)
    return [printout_of(path, pressed, options), *printouts]
