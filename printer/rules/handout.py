"""A handout: Markdown, with page breaks, parts for the GM alone, and things from a game."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal
from urllib.parse import unquote

import pydantic

from printer.files import read_text, shown
from printer.problems import Place, Problems, refusal, suggestion
from printer.rules.deck import Card, Deck
from printer.rules.fields import folded
from printer.rules.figures import name_keys
from printer.rules.game import Game
from printer.rules.models import Model, Text, validated
from printer.rules.pictures import Picture, find_picture
from printer.rules.sheet import Sheet
from printer.rules.source import Source, parse_yaml
from printer.rules.table import Table
from printer.rules.targets import Shelf, part, part_names

STYLES = ("plain", "letter", "report")
SIZES = ("full", "half", "quarter")
_FOLDERS = {"table": "tables", "creature": "stat-blocks", "vehicle": "stat-blocks", "card": "decks"}
_DIRECTIVE = re.compile(r"[\s>]*:{3,}\s*(\S*)\s*(.*?)\s*")
_PAGE_BREAK = re.compile(r"\s*\\(pagebreak|newpage)\s*")


class FrontMatter(Model):
    format: int = 1
    title: Text | None = None
    game: Text | None = None
    style: Literal["plain", "letter", "report"] = "plain"
    size: Literal["full", "half", "quarter"] = "full"
    language: str = "en"
    # The heading of a letter or a report.
    from_: Text | None = pydantic.Field(None, alias="from")
    to: Text | None = None
    date: Text | None = None

    @pydantic.field_validator("language")
    @classmethod
    def _a_language_tag(cls, value: str) -> str:
        if not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*", value):
            raise ValueError(f"{value!r} is not a language tag; write it like en or fr-CA")
        return value


@dataclass(frozen=True)
class Prose:
    """Markdown, parsed. `heading` is its first top heading."""

    tokens: list[Any]
    heading: str | None


@dataclass(frozen=True)
class Inset:
    game: Game
    deck: Deck
    card: Card


@dataclass(frozen=True)
class Block:
    """`content` is None for a page break."""

    content: Prose | Table | Sheet | Inset | None
    gm: bool
    game: Game | None = None


@dataclass(frozen=True)
class Handout:
    path: Path
    front: FrontMatter
    game: Game | None
    blocks: list[Block]
    pictures: list[Picture]

    @property
    def place(self) -> Place:
        return Place(shown(self.path), 1)

    @property
    def title(self) -> str:
        """Never from a GM's part, since it goes into the players' copy."""
        prose = (b.content for b in self.blocks if isinstance(b.content, Prose) and not b.gm)
        heading = next((each.heading for each in prose if each.heading), None)
        return self.front.title or heading or self.path.stem.replace("-", " ").capitalize()


def markdown() -> Any:
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])


def _front_matter(path: Path, lines: list[str]) -> tuple[FrontMatter, Source, int]:
    """With the number of lines that it takes."""
    ends = [i for i, line in enumerate(lines) if line.strip() == "---"]
    if len(ends) < 2 or ends[0] or not re.match(r"\w+:(\s|$)|#", lines[1]):
        return FrontMatter.model_validate({}), Source(path, {}), 0
    source = parse_yaml(path, "\n".join(lines[: ends[1]]))
    return validated(FrontMatter, source), source, ends[1] + 1


def read_handout(path: Path, shelf: Shelf, game: Game | None = None) -> Handout:
    lines = re.split(r"\r\n?|\n", read_text(path))
    front, source, skipped = _front_matter(path, lines)
    if front.game and not game:
        game = shelf.game(front.game, source.place("game"), path.parent)
    # Blank lines stand in for the front matter, so that line numbers hold.
    reader = _Reader(path, [""] * skipped + lines[skipped:], shelf, game)
    blocks = list(reader.blocks())
    if not reader.problems and not any(block.content for block in blocks):
        reader.problems.add(reader.place(0), "the handout is empty", "write something in it")
    reader.problems.raise_errors()
    look = game or next((block.game for block in blocks if block.game and not block.gm), None)
    return Handout(path, front, look, blocks, reader.pictures)


class _Reader:
    def __init__(self, path: Path, lines: list[str], shelf: Shelf, game: Game | None) -> None:
        self.path, self.lines, self.shelf, self.game = path, lines, shelf, game
        self.problems = Problems()
        self.pictures: list[Picture] = []
        self._markdown = markdown()
        # Shared, so that a link's definition serves every part.
        self._env: dict[str, Any] = {}
        tokens = self._markdown.parse("\n".join(lines), self._env)
        self._fenced: set[int] = set()
        for fence in (token for token in tokens if token.type == "fence"):
            first, end = fence.map
            self._fenced.update(range(first, end))
            # An open fence would turn a GM's part after it into text that everyone gets.
            if end - first < 2 or fence.markup not in lines[end - 1]:
                remedy = f"close it with {fence.markup}"
                self.problems.add(self.place(first), "this block of code never ends", remedy)

    def place(self, index: int) -> Place:
        return Place(shown(self.path), index + 1)

    def blocks(self) -> Iterator[Block]:
        start, opened = 0, None
        for i, line in enumerate(self.lines):
            found = _DIRECTIVE.fullmatch(line)
            if i in self._fenced or not (found or _PAGE_BREAK.fullmatch(line)):
                continue
            yield from self._prose(start, i, gm=opened is not None)
            start, word, name = (
                i + 1,
                folded(found[1]) if found else "page",
                found[2] if found else "",
            )
            if word in ("gm", "gmonly") and opened is None and not name:
                opened = i
            elif not word and opened is not None:
                opened = None
            elif word in ("page", "pagebreak"):
                yield Block(None, opened is not None)
            else:
                with self.problems.gathering():
                    yield self._pulled(word, name, self.place(i), gm=opened is not None)
        if opened is not None:
            self.problems.add(self.place(opened), "the GM's part never ends", "close it with `:::`")
        yield from self._prose(start, len(self.lines), gm=opened is not None)

    def _prose(self, start: int, end: int, *, gm: bool) -> Iterator[Block]:
        tokens = self._markdown.parse("\n".join(self.lines[start:end]), self._env)
        heading, line = None, start
        for before, token in zip([None, *tokens], tokens, strict=False):
            line = start + token.map[0] if token.map else line
            if before and before.type == "heading_open" and before.tag == "h1":
                heading = heading or "".join(child.content for child in token.children or ())
            if token.type == "ordered_list_open" and "start" in token.attrs:
                token.attrs["style"] = f"counter-reset: list-item {token.attrs['start'] - 1}"
            for image in (child for child in token.children or () if child.type == "image"):
                with self.problems.gathering():
                    picture = find_picture(
                        unquote(image.attrs["src"]),
                        self.path.parent,
                        self.place(line),
                        self.shelf.allow,
                    )
                    image.attrs["src"] = picture.url
                    self.pictures.append(picture)
        if tokens:
            yield Block(Prose(tokens, heading), gm)

    def _pulled(self, word: str, name: str, place: Place, *, gm: bool) -> Block:
        if word not in _FOLDERS:
            # Printing on after a misspelt `::: gm` would give the secret away.
            if word in ("", "gm", "gmonly"):
                remedy = "open a GM's part with `::: gm` alone on a line, and close it with `:::`"
                raise refusal(place, "this `:::` line is out of place", remedy)
            raise refusal(
                place, f"`::: {word}` is unknown", suggestion(word, ["gm", "page", *_FOLDERS])
            )
        name, _, which = name.partition(" ") if word == "card" else (name, "", "")
        game_name, _, name = name.rpartition("/")
        game = self.shelf.game(game_name, place, self.path.parent) if game_name else self.game
        if game is None:
            raise refusal(place, f"no game is named for {name!r}", "add --game, or write GAME/NAME")
        names = part_names(game, _FOLDERS[word])
        if not (match := next((each for each in names if folded(each) == folded(name)), None)):
            fault = f"{game.file.title} has no {'deck' if word == 'card' else word} {name!r}"
            raise refusal(place, fault, suggestion(name, names))
        found = part(game, _FOLDERS[word], match)
        if isinstance(found, Deck):
            return Block(Inset(game, found, _card(found, which.strip(), place)), gm, game)
        assert isinstance(found, Table | Sheet)
        return Block(found, gm, game)


def _card(deck: Deck, which: str, place: Place) -> Card:
    names = {str(card.values["name"]): card for card in deck.cards[::-1] if "name" in card.values}
    for card in deck.cards:
        if which.lstrip("0") == str(card.number) or folded(which) in name_keys(
            card.values.get("name", "?")
        ):
            return card
    remedy = suggestion(which, names) if names else f"give a number, up to {deck.cards[-1].number}"
    raise refusal(place, f"the {deck.name} deck has no card {which!r}", remedy)
