"""Finds the sheets that a late change calls for, and those that it makes wrong."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from pathlib import Path

from printer.aids.events.reading.event import Person
from printer.aids.events.record import PrintedFile, PrintedPerson
from printer.aids.events.stacks import Share, Stack
from printer.pipeline.changed_sheets import sheets_text

_WHERE = {
    "plain": "plain paper",
    "card": "card",
    "gm": "the GM’s pages",
    "gm-card": "the GM’s cards",
}


@dataclass(frozen=True)
class _OldSheet:
    """A sheet that was printed."""

    look: bytes
    # Its share's label, and its number in that share.
    label: str
    number: int
    title: str


def changed_sheets(
    stack: Stack, old: PrintedFile | None, folder: Path, keep: Callable[[bytes], Path]
) -> tuple[Stack, list[str]]:
    """The stack with only its new sheets, and a line for each share that loses old ones."""
    if old is None:
        return stack, []
    unchanged = {each.digest for each in old.shares} & {each.digest for each in stack.shares}
    before = list(_old_sheets(old, folder, unchanged))
    # How many old sheets of each look no new one has claimed.
    spare = Counter(sheet.look for sheet in before)
    shares = []
    for share in stack.shares:
        if share.digest in unchanged:
            continue
        new = _new_pages(share, stack.per_sheet, spare)
        if new:
            shares.append(_with_pages(share, new, keep))
    where = _WHERE.get(stack.name, stack.name)
    return replace(stack, shares=shares), _lines_to_throw_away(before, spare, old, where)


def _old_sheets(old: PrintedFile, folder: Path, unchanged: set[str]) -> Iterator[_OldSheet]:
    """The sheets of those shares whose digests are not among the `unchanged`."""
    from printer.press.documents.sheets import sheet_looks

    ends = accumulate(share.pages for share in old.shares)
    for share, end in zip(old.shares, ends, strict=True):
        if share.digest in unchanged:
            continue
        looks = sheet_looks(folder / old.path, range(end - share.pages, end), old.per_sheet)
        for index, look in enumerate(looks):
            page = index * old.per_sheet
            title = share.titles[page] if page < len(share.titles) else ""
            yield _OldSheet(look, share.label, index + 1, title)


def _new_pages(share: Share, per_sheet: int, spare: Counter[bytes]) -> list[int]:
    """The pages of a share that no spare sheet has. Each of its sheets claims a spare one."""
    from printer.press.documents.sheets import sheet_looks

    pages: list[int] = []
    for index, look in enumerate(sheet_looks(share.file, range(share.pages), per_sheet)):
        if spare[look] <= 0:
            pages += range(index * per_sheet, (index + 1) * per_sheet)
        spare[look] -= 1
    return pages


def _with_pages(share: Share, pages: list[int], keep: Callable[[bytes], Path]) -> Share:
    from printer.press.documents.sheets import some_pages

    return replace(share, file=keep(some_pages(share.file, pages)), pages=len(pages))


def _lines_to_throw_away(
    before: list[_OldSheet], spare: Counter[bytes], old: PrintedFile, where: str
) -> list[str]:
    """A line for each share that has sheets which are still spare."""
    gone: dict[str, list[_OldSheet]] = {}
    # Of several copies, it is the last that are one too many.
    for sheet in reversed(before):
        if spare[sheet.look] > 0:
            spare[sheet.look] -= 1
            gone.setdefault(sheet.label, []).insert(0, sheet)
    counts = {share.label: share.pages // old.per_sheet for share in old.shares}
    lines = []
    for label, sheets in reversed(gone.items()):
        titles = {sheet.number: sheet.title for sheet in sheets}
        lines.append(f"{label}, {where}: {sheets_text(titles, counts[label])}")
    return lines


def changed_people(
    now: Mapping[Person, PrintedPerson], before: Sequence[PrintedPerson], piece: str
) -> tuple[list[Person], list[str]]:
    """Who needs a new "badge" or "itinerary", and a line that says whose to throw away."""
    # Someone who has no such piece has an empty digest, which is never new and never gone.
    old = {"", *(getattr(each, piece) for each in before)}
    new = {"", *(getattr(each, piece) for each in now.values())}
    names = [each.name for each in before if getattr(each, piece) not in new]
    people = [person for person, printed in now.items() if getattr(printed, piece) not in old]
    return people, [f"The old {piece} of: {'; '.join(names)}"] if names else []
