"""Gathers the sheets of a run that differ from those in an earlier run's folder."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path

from printer.core.problems import Place, refusal
from printer.files.ledger import Ledger
from printer.files.paths import display_path
from printer.pipeline.request import PrintRequest
from printer.pipeline.result import Output, Result
from printer.pipeline.work import Work


def next_changes(folder: Path) -> Path:
    """The first of `changes-1`, `changes-2` and so on that a folder does not have."""
    return next(path for n in count(1) if not (path := folder / f"changes-{n}").exists())


def keep_earlier_changes(result: Result, folder: Path) -> None:
    """Have saving bring a folder up to date. Earlier changes may be unprinted, and so stay."""
    result.supersede(root=folder, spared=lambda path: path.parent.match("changes-[1-9]*"))


def sheets_text(titles: dict[int, str], total: int) -> str:
    """Names some of a file's sheets. `titles` has what each is of, by its number."""
    if len(titles) == total > 1:
        return f"all {total} sheets"
    names = []
    for number, title in titles.items():
        names.append(f"sheet {number} ({title})" if title else f"sheet {number}")
    return ", ".join(names)


def earlier_files(since: Path, command: str) -> list[Path]:
    """The files that a command last made in a folder, apart from its changes."""
    files = [path for path in Ledger(since).files_of(command) if path.parent == since]
    remedy = f"name a folder that `printer {command}` made, or print everything again"
    if not files:
        raise refusal(Place(display_path(since)), "it holds no earlier run", remedy)
    return files


def gather_changes(
    work: Work[PrintRequest], folder: Path, since: Path, is_wanted: Callable[[str], bool]
) -> None:
    """Add a folder of the result's new sheets, and list the old ones that they replace.

    `is_wanted` is given each file's name without its ending, and says if it is one to print.
    """
    result, changes = work.result, next_changes(folder)
    old = _by_name(earlier_files(since, work.request.command))
    outputs = {output.path: output for output in result.outputs if output.about}
    new = _by_name(list(outputs))
    listed = []
    for name in filter(is_wanted, dict.fromkeys([*new, *old])):
        sides = [outputs[path] for path in new.get(name, ())]
        for output in _changed(sides, old.get(name, []), work):
            listed.append(changes / output.path.name)
            result.add(replace(output, path=listed[-1]))
    result.listed = listed
    keep_earlier_changes(result, folder)


def _by_name(files: Sequence[Path]) -> dict[str, list[Path]]:
    """Each thing to print. For a printer without duplex it is two files, with the fronts first."""
    found: dict[str, list[Path]] = {}
    for path in files:
        name, _, side = path.stem.rpartition("-")
        pair = [path.with_stem(f"{name}-fronts"), path.with_stem(f"{name}-backs")]
        if side in ("fronts", "backs") and set(pair) <= set(files):
            found[name] = pair
        else:
            found[path.stem] = [path]
    return found


def _changed(sides: list[Output], old: list[Path], work: Work[PrintRequest]) -> list[Output]:
    """The new sheets of one thing to print. Its old ones go on the result's list."""
    from printer.press.documents.sheets import page_titles

    result, is_reversed = work.result, work.request.reverse_backs
    if not sides:
        result.take_out.append(f"{old[0].name}: all of it")
        return []
    about = sides[0].about
    assert about
    per_sheet = 2 if about.flip and not about.side else 1
    files = [result.keep(side.content) for side in sides]
    before = _looks([path for path in old if path.is_file()], per_sheet, is_reversed)
    now = _looks(files, per_sheet, is_reversed)
    gone = _unmatched(before, now)
    if gone:
        titles = page_titles(old[0])
        named = {sheet + 1: titles[sheet * per_sheet] for sheet in gone}
        result.take_out.append(f"{old[0].name}: {sheets_text(named, len(before))}")
    sheets = _unmatched(now, before)
    if not sheets:
        return []
    changed = [_with_sheets(sides[0], files[0], sheets, per_sheet)]
    if len(sides) == 2:
        backs = sorted(len(now) - 1 - sheet for sheet in sheets) if is_reversed else sheets
        changed.append(_with_sheets(sides[1], files[1], backs, per_sheet))
    return changed


def _looks(files: list[Path], per_sheet: int, is_reversed: bool) -> list[bytes]:
    """What each sheet looks like, on both its sides."""
    from printer.press.documents.sheets import sheet_looks

    sides = [sheet_looks(path, None, per_sheet) for path in files]
    if len(sides) == 2 and is_reversed:
        sides[1].reverse()
    return [b"".join(sheet) for sheet in zip(*sides, strict=False)]


def _unmatched(looks: list[bytes], others: list[bytes]) -> list[int]:
    """The positions of the sheets that the others lack. Of several copies, it is the last."""
    spare, found = Counter(others), []
    for position, look in enumerate(looks):
        if spare[look] <= 0:
            found.append(position)
        spare[look] -= 1
    return found


def _with_sheets(output: Output, file: Path, sheets: list[int], per_sheet: int) -> Output:
    from printer.press.documents.sheets import some_pages

    assert output.about
    pages: list[int] = []
    for sheet in sheets:
        pages += range(sheet * per_sheet, (sheet + 1) * per_sheet)
    taken = len(sheets) if output.about.sheets else 0
    about = replace(output.about, pages=len(pages), sheets=taken, cards=0)
    about = replace(about, wants_card=output.about.is_on_card)
    return Output.of_pdf(output.path, output.audience, replace(about, pdf=some_pages(file, pages)))
