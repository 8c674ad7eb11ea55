"""Gives dropped pictures to a deck's cards."""

from pathlib import Path, PurePosixPath

from printer.app import uploads
from printer.app.decks.desk import OpenDeck
from printer.app.decks.roles import roles_of
from printer.core.problems import counted
from printer.files.names import match_key
from printer.game.decks.column_uses import is_picture


def take_pictures(opened: OpenDeck, pictures: dict[Path, bytes], row: int | None) -> str:
    """Keep some pictures, and say what became of them.

    One goes to the `row` that it was dropped on, or to the rows that already ask for it, or to the
    card of its name. Any other becomes a new card.
    """
    table, beside = opened.table, opened.files.cards
    roles = dict(
        zip(roles_of(table.columns, opened.files, opened.deck), table.columns, strict=True)
    )
    column, title = roles.get("image") or _picture_column(table.columns), roles.get("name")
    asked = _asked_for(opened)
    named = {
        match_key(table.by_column(each)[title]): n for n, each in enumerate(table.rows) if title
    }
    changes: dict[int, dict[str, str]] = {}
    new = []
    for name, content in pictures.items():
        wanted = asked.get(name.name.casefold())
        if wanted and not (beside.parent / wanted).exists():
            uploads.put_beside(beside, wanted, content)
            if row is None:
                continue
        kept = uploads.put_beside(beside, wanted or name, content)
        cell = kept.relative_to(beside.parent).as_posix()
        if row is not None and len(pictures) == 1:
            changes[row] = {column: cell}
        elif wanted:
            changes |= _renamed(opened, wanted, cell)
        elif match_key(name.stem) in named:
            changes[named[match_key(name.stem)]] = {column: cell}
        else:
            new.append({column: cell} | ({title: name.stem} if title else {}))
    if not table.can_edit and (changes or new):
        return f"The pictures are kept beside {beside.name}. Type their names into it."
    if changes or new:
        table.change(changes, new)
    added = f", and {counted(len(new), 'card')} added" if new else ""
    return f"{counted(len(pictures), 'picture')} kept{added}."


def _picture_column(columns: list[str]) -> str:
    """One that is still empty has not been known for what it is."""
    return next((name for name in columns if match_key(name) in ("picture", "art")), "Image")


def _asked_for(opened: OpenDeck) -> dict[str, Path]:
    """The pictures that the rows name, by their files' own names."""
    asked = {}
    for row in opened.table.rows:
        for cell in row.cells:
            name = cell.replace("\\", "/")
            if is_picture(name) and uploads.is_safe_name(name):
                asked[PurePosixPath(name).name.casefold()] = Path(name)
    return asked


def _renamed(opened: OpenDeck, old: Path, new: str) -> dict[int, dict[str, str]]:
    """No file is replaced, so a picture's new version has another name, which its rows get."""
    changes = {}
    for index, row in enumerate(opened.table.rows):
        cells = opened.table.by_column(row)
        named = [name for name, cell in cells.items() if cell.replace("\\", "/") == old.as_posix()]
        if named and new != old.as_posix():
            changes[index] = dict.fromkeys(named, new)
    return changes
