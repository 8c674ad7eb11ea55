"""`printer import`: another program's character, as a file to edit."""

from dataclasses import replace
from pathlib import Path

from printer.aids.imports.request import ImportRequest
from printer.aids.rolls.api import Character
from printer.core.problems import Place, bad_option, refusal
from printer.files.kinds import refuse_other_kinds
from printer.files.paths import file_stem
from printer.files.saving import write_outputs
from printer.files.text import read_bytes
from printer.game.arguments import Target, Targets
from printer.game.folder import game_reference
from printer.game.game import GameSheet
from printer.game.loader import GameLoader
from printer.game.rolling.character_file import character_text, file_head
from printer.game.targets.classify import TargetKind, classify
from printer.game.targets.party import find_sheets
from printer.pipeline.runner import shared_runner


def import_character(
    file: Target,
    output: Target | None = None,
    *,
    game: Target | None = None,
    allow: Targets = (),
    encoding: str | None = None,
) -> Character:
    """Write another program's character in our own keys. No file that differs is replaced."""
    request = ImportRequest.of(file=file, output=output, game=game, allow=allow, encoding=encoding)
    with shared_runner().reading(request) as games:
        character = import_and_save(request, games)
    return replace(character, warnings=tuple(games.run.problems))


def import_and_save(request: ImportRequest, games: GameLoader, folder: Path = Path()) -> Character:
    """Carry out a request, in a run that has been started. `folder` is for one with no output."""
    sheet, output = _foreign_character(request, games), request.output
    assert sheet.source
    head = file_head(game_reference(sheet.game.folder, output.parent if output else folder))
    content = (head + character_text(sheet.source.data, sheet.kind)).encode()

    def is_taken(path: Path) -> bool:
        return path.exists() and (not path.is_file() or path.read_bytes() != content)

    if output and output.suffix.lower() not in (".yaml", ".yml"):
        raise bad_option("output", "a character is a YAML file", "end its name with .yaml")
    if output and is_taken(output):
        raise bad_option("output", f"{output} is there already", "give another name")
    taken: set[str] = set()
    while output is None or is_taken(output):
        output = folder / f"{file_stem(sheet.name, taken)}.yaml"
    write_outputs({output: content}, games.run)
    return Character(path=output, name=sheet.name, role=None, hook=None, seed=None, method=None)


def _foreign_character(request: ImportRequest, games: GameLoader) -> GameSheet:
    game = games.optional_game(request.game)
    found, place = classify(games, request.file, game), Place(request.file)
    found.raise_problems()
    if found.kind is TargetKind.FOREIGN_CHARACTER:
        sheet, *others = find_sheets(games, request.file, game)
        if others:
            remedy = f'name one, as in "{request.file}#{sheet.name}"'
            raise refusal(place, "it holds several characters", remedy)
        return sheet
    if found.kind is TargetKind.MISSING:
        raise refusal(place, "there is no such file", "check the path")
    if found.path.is_file():
        refuse_other_kinds(found.path, read_bytes(found.path, games.run), "a known character")
    fault = f"this seems to be {found.kind.value}, not a character from a known program"
    raise refusal(place, fault, "export one from Foundry VTT, or fill in the official form")
