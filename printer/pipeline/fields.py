"""The building blocks of a request: how a field is described, and how its value is read.

Each reader takes what a person types, or what a program gives, and raises `BadValueError`.
"""

import os
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import PlainValidator

from printer.core.problems import BadValueError, suggestion
from printer.game.decks.designs import PLACES, known_word


@dataclass(frozen=True)
class About:
    """What the help, the manual and a form say of one field."""

    # A sentence or two of Markdown. Its links start from docs/guide.
    text: str
    # A word in capitals that stands for the value. A switch has none.
    value: str = ""
    # The heading that it is listed under, if many commands share it.
    group: str = ""
    # Whether it is given by its position, and not by its name.
    is_argument: bool = False
    # Whether it can be given several times.
    is_many: bool = False


def read_by(reader: Callable[[Any], Any]) -> PlainValidator:
    """Marks a field as read by a function."""
    return PlainValidator(reader)


def text_read_by(reader: Callable[[str], Any]) -> PlainValidator:
    """Marks a field as read by a function that takes text. A number is taken as its digits."""
    return PlainValidator(lambda value: reader(str(value)))


def one_of(choices: Collection[str]) -> PlainValidator:
    """Marks a field as one of some words, in either case."""
    return text_read_by(lambda text: choice(text, choices))


def choice(text: str, choices: Collection[str]) -> str:
    """One of some words, in either case."""
    if text.lower() not in choices:
        raise BadValueError(f"{text!r} is unknown", suggestion(text, choices))
    return text.lower()


def whole_number(least: int, most: int) -> PlainValidator:
    """Marks a field as a whole number in a range."""

    def read(text: str) -> int:
        if not re.fullmatch(r"\s*[-+]?\d{1,30}\s*", text):
            raise BadValueError(f"{text!r} is not a whole number", f"give {least} to {most}")
        if not least <= int(text) <= most:
            raise BadValueError(f"{text} is out of range", f"give {least} to {most}")
        return int(text)

    return text_read_by(read)


def as_list(given: Any) -> list[Any]:
    """One value or several, as a list."""
    is_one = isinstance(given, str | os.PathLike) or not isinstance(given, Iterable)
    return [given] if is_one else list(given)


def name_or_path(given: Any) -> str:
    """A name, or a path as text."""
    if not isinstance(given, str | os.PathLike):
        raise BadValueError(f"{given!r} is not a name or a path", "give it as text")
    return str(os.fspath(given))


def path(given: Any) -> Path:
    """A file or a folder, which need not exist."""
    return Path(name_or_path(given))


def target(given: Any) -> str:
    """A game, an aid or a file, with any ending that Notepad added and Windows hides."""
    from printer.game.arguments import saved_target

    return os.fspath(saved_target(name_or_path(given)))


def targets(given: Any) -> tuple[str, ...]:
    """One target or several."""
    return tuple(map(target, as_list(given)))


def names(given: Any) -> tuple[str, ...]:
    """From `url,index`, or several such."""
    found = []
    for text in as_list(given):
        found += [name.strip() for name in str(text).split(",") if name.strip()]
    return tuple(found)


def column_pairs(given: Any, example: str = "title=Name") -> tuple[tuple[str, str], ...]:
    """From `title=Name`, several of them, or a mapping."""
    if isinstance(given, Mapping):
        return tuple((str(key), str(value)) for key, value in given.items())
    pairs = []
    for text in as_list(given):
        for part in re.split(r",(?=\s*[\w -]+=[^=])", str(text)):
            found = re.fullmatch(r"\s*([^=]*[^=\s])\s*=\s*(\S.*)", part)
            if not found:
                raise BadValueError(f"{part!r} is not a pair", f"write it like {example}")
            pairs.append((found[1], found[2].strip()))
    return tuple(pairs)


def column_places(given: Any) -> tuple[tuple[str, str], ...]:
    """From `cost=top-right`, several of them, or a mapping."""
    pairs = column_pairs(given, "cost=top-right")
    return tuple((column, choice(known_word(place), PLACES)) for column, place in pairs)


def card_choice(text: str) -> tuple[range | str, ...]:
    """Cards' numbers and their names, from `1-9,Torch`."""
    parts: list[range | str] = []
    for part in map(str.strip, text.split(",")):
        numbers = re.fullmatch(r"(\d{1,6})\s*(?:[-–]\s*(\d{1,6}))?", part)
        span = range(int(numbers[1]), int(numbers[2] or numbers[1]) + 1) if numbers else None
        if not span and re.fullmatch(r"[-–\d\s]*", part):
            raise BadValueError(f"{part!r} is not a card number or a rising range", "write 1-9,24")
        parts.append(span or part)
    return tuple(parts)


def columns_and_rows(text: str) -> tuple[int, int]:
    """From `2x5`."""
    found = re.fullmatch(r"\s*([1-9]\d?)\s*[xX×]\s*([1-9]\d?)\s*", text)
    if not found:
        raise BadValueError(f"{text!r} is not a grid", "write the columns and the rows, as in 2x5")
    return int(found[1]), int(found[2])
