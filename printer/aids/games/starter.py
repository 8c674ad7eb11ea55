"""`printer new`: the first files of a game, or of house rules for one."""

import json
from pathlib import Path

from printer.aids.games.request import NewRequest
from printer.core import bundled
from printer.core.bundled import GAME_FILE
from printer.core.run import Run
from printer.game.decks.deck import title_from
from printer.game.folder import game_reference
from printer.game.game import Game
from printer.game.loader import GameLoader

SCHEMAS_FOLDER = ".schemas"
_STARTER = bundled.EXAMPLES / "home-game"


def starter_files(request: NewRequest, games: GameLoader) -> tuple[Game, dict[Path, str]]:
    """The files of a new game or of house rules, and the game that they start from."""
    folder = request.folder
    game = games.game(request.extends or _STARTER)
    texts = _house_rules(game, folder, games.run) if request.extends else _starter(folder)
    return game, {folder / name: _schema_line(name) + text for name, text in texts.items()}


def _schema_line(name: str) -> str:
    """What tells an editor which schema a file follows."""
    if not name.endswith(".yaml"):
        return ""
    part = name.split("/")[0].removesuffix(".yaml").replace("examples", "character-sheet")
    return (
        f"# yaml-language-server: $schema={'../' * name.count('/')}{SCHEMAS_FOLDER}/{part}.json\n"
    )


def _quoted(text: object) -> str:
    return json.dumps(text, ensure_ascii=False, default=str)


def _starter(folder: Path) -> dict[str, str]:
    paths = sorted(path for path in _STARTER.rglob("*.*") if path.is_file())
    texts = {p.relative_to(_STARTER).as_posix(): p.read_text(encoding="utf-8") for p in paths}
    title = f"title: {_quoted(title_from(folder.resolve().name))}\n"
    lines = texts[GAME_FILE].splitlines(keepends=True)
    # The author is left for the user to add, so that no placeholder reaches the paper.
    swaps = {"title": title, "author": "# author: Your Name\n"}
    texts[GAME_FILE] = "".join(swaps.get(line.partition(":")[0], line) for line in lines)
    return texts


def _house_rules(game: Game, folder: Path, run: Run) -> dict[str, str]:
    """Files that change nothing yet, and show how on the game's first card, formula and row."""
    extends = _quoted(game_reference(game.folder, folder))
    texts = {GAME_FILE: f"format: 1\nextends: {extends}\nengine: pluto\n# author: Your Name\n"}
    return texts | _card_example(game, run) | _formula_example(game, run) | _row_example(game, run)


def _card_example(game: Game, run: Run) -> dict[str, str]:
    for name in game.files("decks"):
        deck = game.deck(name, run)
        if not deck.file.fields:
            continue
        card = deck.cards[0]
        key, value = next(iter(card.values.items()))
        lines = ["cards:", f"  - number: {card.number}", f"    {key}: {_quoted(value)}"]
        hint = "Give a card's number, and the values to change."
        extras = [each.number for each in deck.cards if each.extra]
        if extras:
            hint += f" The blank extras start at {extras[0]}."
        return {f"decks/{deck.name}.yaml": _commented(hint, lines)}
    return {}


def _formula_example(game: Game, run: Run) -> dict[str, str]:
    name = next(iter(game.files("sheets")), None)
    if not name:
        return {}
    rules = game.kind(name, run).rules.derived
    lines = [f"  {key}: {_quoted(rules[key].formula.text)}" for key in list(rules)[:2]]
    hint = "Give a figure another formula, or add one."
    return {f"sheets/{name}.yaml": _commented(hint, ["derived:", *lines])}


def _row_example(game: Game, run: Run) -> dict[str, str]:
    for name in game.table_chapters(run):
        rows = game.table(name, run).file.rows
        if rows:
            lines = ["tables:", f"  {name}:", "    rows:", f"      - {_quoted(rows[0])}"]
            hint = "A row changes the one with the same first cell. Any other is added."
            return {"tables/house-rules.yaml": _commented(hint, lines)}
    return {}


def _commented(hint: str, lines: list[str]) -> str:
    return f"format: 1\n\n# {hint}\n" + "".join(f"# {line}\n" for line in lines)
