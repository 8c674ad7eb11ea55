"""Chooses the names and folders of the files that a run writes."""

from collections.abc import Collection, Iterable
from pathlib import Path
from typing import TypeVar

from printer.rules.games.arguments import Target
from printer.rules.games.game import Game

T = TypeVar("T")
OUTPUT = Path("output")


def is_file(output: Target | None) -> bool:
    return output is not None and Path(output).suffix.lower() == ".pdf"


def output_path(output: Target | None, game: Game | None, name: str) -> Path:
    place = OUTPUT / (game.name if game else "") if output is None else Path(output)
    return place if is_file(output) else place / f"{name}.pdf"


def free_path(path: Path, taken: Collection[Path]) -> Path:
    """Numbered, if another file of the run has its name."""
    while path in taken:
        path = path.with_stem(f"{path.stem}-{len(taken) + 1}")
    return path


def grouped(pairs: Iterable[tuple[Path, T]]) -> dict[Path, list[T]]:
    groups: dict[Path, list[T]] = {}
    for path, value in pairs:
        groups.setdefault(path, []).append(value)
    return groups
