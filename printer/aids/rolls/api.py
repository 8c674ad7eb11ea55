"""`printer roll`: random characters, as files to edit."""

from dataclasses import dataclass, replace
from pathlib import Path

from printer.aids.rolls.request import RollRequest
from printer.core.problems import Problem
from printer.core.run import Progress
from printer.files.paths import file_stem
from printer.files.saving import write_outputs
from printer.game.arguments import Target, Targets
from printer.game.folder import game_reference
from printer.game.loader import GameLoader
from printer.game.rolling.character_file import file_head
from printer.game.rolling.party import choose_seed, roll_party
from printer.pipeline.output_paths import OUTPUT
from printer.pipeline.runner import shared_runner


@dataclass(frozen=True, kw_only=True)
class Character:
    """The file of a character who was rolled or imported."""

    path: Path
    name: str
    role: str | None
    hook: str | None
    seed: int | None
    # Set if the method is not the game's own.
    method: str | None
    warnings: tuple[Problem, ...] = ()


def roll(
    game: Target,
    output: Target | None = None,
    *,
    number: int = 1,
    seed: int | None = None,
    role: str | None = None,
    level: int | None = None,
    allow: Targets = (),
    progress: Progress | None = None,
    encoding: str | None = None,
) -> list[Character]:
    """Write random characters into a folder, one file each. No file that differs is replaced."""
    request = RollRequest.of(
        game=game,
        output=output,
        number=number,
        seed=seed,
        role=role,
        level=level,
        allow=allow,
        encoding=encoding,
    )
    with shared_runner().reading(request, progress) as games:
        characters = roll_and_save(request, games)
    return [replace(each, warnings=tuple(games.run.problems)) for each in characters]


def roll_and_save(request: RollRequest, games: GameLoader) -> list[Character]:
    """Carry out a request, in a run that has been started."""
    game, seed = games.game(request.game), choose_seed(request.seed)
    folder = request.output or OUTPUT / game.name / "characters"
    head = file_head(game_reference(game.folder, folder))
    taken: set[str] = set()
    files: dict[Path, bytes] = {}
    characters = []
    for rolled in roll_party(game, request.number, seed, games.run, request.role, request.level):
        content = (head + rolled.text).encode()
        path = folder / f"{file_stem(rolled.sheet.name, taken)}.yaml"
        # The file that is there may have been edited since.
        while path.exists() and (not path.is_file() or path.read_bytes() != content):
            path = folder / f"{file_stem(rolled.sheet.name, taken)}.yaml"
        if not path.exists():
            files[path] = content
        about = {key: rolled.sheet.figures.get(key) for key in ("name", "role", "hook", "method")}
        characters.append(Character(path=path, seed=seed, **about))
        games.run.progress(len(characters), request.number)
    write_outputs(files, games.run)
    return characters
