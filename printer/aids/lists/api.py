"""`printer add`: keeps lists for games, shows them, and takes them out."""

import json
from dataclasses import dataclass, replace
from pathlib import Path

from printer.aids.lists.conversion import converted
from printer.aids.lists.request import AddRequest
from printer.core.problems import Place, Problem, bad_option, counted, option, suggestion
from printer.core.run import Run
from printer.files.kinds import stem_of
from printer.files.paths import file_stem, hyphenated
from printer.files.saving import write_outputs
from printer.files.spreadsheet import split_worksheet
from printer.game.added import AddedList, list_files, lists_folder, read_list
from printer.game.arguments import Target, Targets
from printer.game.loader import GameLoader
from printer.pipeline.runner import shared_runner


@dataclass(frozen=True, kw_only=True)
class KeptList:
    """A list that has been added to a game."""

    game: str
    name: str
    title: str
    # Such as "334 stat blocks".
    summary: str
    warnings: tuple[Problem, ...] = ()


def described(added: AddedList) -> KeptList:
    """What a user is told of a list."""
    noun = "card" if added.file.cards else "stat block"
    summary = counted(len(added.entry_names), noun)
    game = added.path.parent.name
    return KeptList(game=game, name=added.name, title=added.file.title, summary=summary)


def add_lists(
    files: Targets, *, game: Target | None = None, allow: Targets = (), encoding: str | None = None
) -> list[KeptList]:
    """Keep some lists for their games. Each takes the place of any earlier one of its name."""
    request = AddRequest.of(files=files, game=game, allow=allow, encoding=encoding)
    with shared_runner().reading(request) as games:
        kept = add_and_save(request, games)
    return [replace(each, warnings=tuple(games.run.problems)) for each in kept]


def add_and_save(request: AddRequest, games: GameLoader) -> list[KeptList]:
    """Carry out a request, in a run that has been started. One fault stops them all."""
    step, lists = games.run.part(), list[AddedList]()
    for target in request.files:
        with step.gathering():
            lists.append(_new_list(target, request, lists, games))
    step.raise_errors()
    contents = {}
    for each in lists:
        contents[each.path] = json.dumps(each.file.model_dump(), default=str).encode()
    write_outputs(contents, games.run)
    return list(map(described, lists))


def _new_list(
    target: str, request: AddRequest, earlier: list[AddedList], games: GameLoader
) -> AddedList:
    """One file's list. `earlier` are those that are being added with it."""
    game, file = converted(games, target, games.optional_game(request.game))
    path, worksheet = split_worksheet(target)
    folder = lists_folder() / game.name
    together = [each for each in earlier if each.path.parent == folder]
    name = file_stem(f"{stem_of(path)} {worksheet or ''}", {each.name for each in together})
    others = [read_list(each) for each in list_files(game.name) if each.stem != name]
    others += together
    number = 1 + max((each.file.number for each in others), default=0)
    new = AddedList(folder / f"{name}.json", file.model_copy(update={"number": number}))
    _tell_of_namesakes(new, others, target, games.run)
    return new


def _tell_of_namesakes(new: AddedList, others: list[AddedList], target: str, run: Run) -> None:
    """Say where a list takes the place of another, or of some of its entries."""
    if new.path.exists():
        fault = f"it takes the place of the list {new.name!r}, which was added before"
        run.report(Place(target), fault, "to keep both, rename a file and add them again", "note")
    names = set(map(hyphenated, new.entry_names))
    for other in others:
        are_alike = bool(other.file.stat_blocks and new.file.stat_blocks)
        shared = names.intersection(map(hyphenated, other.entry_names))
        if shared and (are_alike or other.file.title == new.file.title):
            fault = f"{other.name} has {len(shared)} of its names too, and this list's are now used"
            run.report(Place(target), fault, "to use the other's, add that one again", "note")


def added_lists(game: str | None = None) -> list[KeptList]:
    """The lists that have been added to one game, or to any."""
    return [described(read_list(path)) for path in _files_of(game)]


def remove_list(name: str, game: str | None = None) -> str:
    """Take out a list, and give its `GAME/NAME`. The file that it was made from stays."""
    home, _, name = name.rpartition("/")
    files = _files_of(home or game)
    found = [path for path in files if path.stem == hyphenated(name.removesuffix(".json"))]
    if not found:
        remedy = suggestion(name, [path.stem for path in files]) if files else "add one first"
        raise bad_option("remove", f"no list is called {name!r}", remedy)
    if found[1:]:
        raise bad_option("remove", "several games have such a list", f"give {option('game')}")
    found[0].unlink()
    return f"{found[0].parent.name}/{found[0].stem}"


def _files_of(game: str | None) -> list[Path]:
    """A game's lists go by the name of its folder."""
    return list_files(Path(game).resolve().name if game else None)
