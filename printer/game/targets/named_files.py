"""Finds the files and stat blocks that an event, an adventure or a handout names."""

import os
from dataclasses import dataclass
from pathlib import Path

from printer.core.problems import Place, refusal, suggestion
from printer.files import counts
from printer.files.allowed_paths import ALLOW_REMEDY, is_within, outside_error, real_path
from printer.files.kinds import BOOK_SUFFIXES, ending_of
from printer.files.names import match_key
from printer.files.spreadsheet import TEXT_SUFFIXES, split_worksheet
from printer.game.arguments import saved_target
from printer.game.game import Game, GameSheet
from printer.game.loader import GameLoader
from printer.game.targets.party import find_sheets

_SUFFIXES = (".md", ".markdown", ".yaml", ".yml", ".json", ".pdf", *TEXT_SUFFIXES, *BOOK_SUFFIXES)


def split_count(text: str) -> tuple[str, int | None]:
    """Split `giant-rat x4` into the name and the count. `letter x3.md` is three of that file.

    The readers of sheets and of decks heed a count in their own files' names.
    """
    name, count = counts.split_count(text)
    is_document = ending_of(Path(name)) in (".md", ".markdown", ".pdf")
    in_name = counts.count_in_name(Path(name)) if is_document else None
    if in_name:
        return name, in_name * (count or 1)
    return name, count


@dataclass
class NamedFiles:
    """Finds the files that one file names.

    Format 1 lets a path lead out of an event's folder, and such events must keep opening. So the
    path is followed, but only to a file of a kind that events use, and never by a link.
    """

    folder: Path
    games: GameLoader
    # For messages, as in "the event's".
    whose: str

    def find(self, name: str, beside: Path, place: Place, *, any_text: bool = False) -> Path:
        """The file that a name stands for, if it is there and may be read.

        `any_text` is for a file that is printed whatever it holds, so the user is told of it.
        """
        name = name.replace("\\", "/")
        path = Path(saved_target(beside / name))
        file = split_worksheet(path)[0]
        if not is_within(file, [real_path(self.folder), *self.games.allow]):
            spelt = Path(os.path.normpath(saved_target(real_path(beside) / name)))
            known = file.is_dir() or file.suffix.lower() in _SUFFIXES
            if real_path(file) != split_worksheet(spelt)[0] or not known:
                raise outside_error(repr(name), self.whose, place)
            if any_text:
                fault = f"{name!r} is outside {self.whose} folder"
                self.games.run.report(place, fault, ALLOW_REMEDY, "note")
        if not file.exists():
            others = [each.name for each in file.parent.glob(f"*{file.suffix}")]
            remedy = suggestion(file.name, others) if others else "check the path"
            raise refusal(place, f"there is no file {name!r}", remedy)
        return path

    def sheets(self, name: str, game: Game | None, beside: Path, place: Place) -> list[GameSheet]:
        """A stat block of the game, `GAME/ID`, or a file or a folder."""
        if os.path.exists(beside / name) or split_worksheet(name)[0].suffix:  # noqa: PTH110
            return find_sheets(self.games, self.find(name, beside, place).absolute(), game)
        game_name, _, name = name.rpartition("/")
        if game_name:
            game = self.games.named_in(game_name, place, beside, game)
        if game is None:
            remedy = "add `game:`, or write GAME/NAME"
            raise refusal(place, f"no game is named for {name!r}", remedy)
        run = self.games.run
        blocks = game.stat_block_names(run)
        for block in blocks:
            if match_key(block) == match_key(name):
                return [game.stat_block(block, run)]
        remedy = "name a file or a folder"
        if blocks or game.file.where_to_get:
            remedy = game.remedy_for(name, blocks)
        raise refusal(place, f"there is no stat block or folder {name!r}", remedy)
