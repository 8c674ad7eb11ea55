"""The errors and warnings that tell a user what is wrong, where, and how to mend it."""

import difflib
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Literal

# An error stops the run. A warning is for a page that is right, but may not be what was meant;
# a strict run takes it for an error. A note never stops anything.
Severity = Literal["error", "warning", "note"]
KeyPath = tuple[str | int, ...]
# Words an option for one face of the program. It is given the name, and a value or "".
OptionWording = Callable[[str, str], str]

# Unicode keeps these three for a program's own use, so no user's text has them.
_START, _BETWEEN, _END = "\ufdd0", "\ufdd1", "\ufdd2"
_OPTION = re.compile(f"{_START}(\\w+){_BETWEEN}([^{_END}]*){_END}")


def option(name: str, value: object = "") -> str:
    """Stands for an option in a message, so that each face can word it as a flag or a field."""
    return f"{_START}{name}{_BETWEEN}{value}{_END}"


def as_argument(name: str, value: str) -> str:
    """An option as a Python program gives it."""
    return f"`{name}={value!r}`" if value else f"`{name}`"


def worded(text: str, wording: OptionWording = as_argument) -> str:
    """A message with each of its options put into words."""
    return _OPTION.sub(lambda found: wording(found[1], found[2]), text)


@dataclass(frozen=True)
class Place:
    """Where a problem is: in a file or, if there is no `file`, in a field of the request."""

    file: str
    line: int | None = None
    keys: KeyPath = field(default=(), compare=False)

    def __str__(self) -> str:
        if not self.file and self.keys:
            return as_argument(str(self.keys[0]), "")
        return self.file if self.line is None else f"{self.file}:{self.line}"


def field_place(name: str) -> Place:
    """The place of one of a request's fields."""
    return Place("", keys=(name,))


@dataclass(frozen=True)
class Problem:
    """One fault in the input, and how to mend it."""

    place: Place
    # These two may hold an `option`, which `fault` and `remedy` put into words.
    marked_fault: str
    marked_remedy: str
    severity: Severity = "error"
    # If a word was not understood: the kind of word, and the word. The app then offers a menu.
    unknown: tuple[str, str] | None = field(default=None, compare=False)

    @property
    def fault(self) -> str:
        return worded(self.marked_fault)

    @property
    def remedy(self) -> str:
        return worded(self.marked_remedy)

    @property
    def warning(self) -> bool:
        """Whether the printing can go on."""
        return self.severity != "error"

    def where(self, wording: OptionWording = as_argument) -> str:
        """Its file and line, or its field."""
        if not self.place.file and self.place.keys:
            return wording(str(self.place.keys[0]), "")
        return str(self.place)

    def text(self, wording: OptionWording = as_argument) -> str:
        """The whole message, on one line."""
        label = "warning: " if self.warning else ""
        message = worded(f"{self.marked_fault}; {self.marked_remedy}", wording)
        return f"{self.where(wording)}: {label}{message}"

    def __str__(self) -> str:
        return self.text()


class PrinterError(Exception):
    """Anything that the user can put right. Other exceptions are bugs."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class InputError(PrinterError):
    """Every problem that was found in the files."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*dict.fromkeys(problems))


class OptionError(PrinterError, ValueError):
    """Every field of a request that makes no sense, whatever is being printed."""


class CancelledError(Exception):
    """The caller asked for the run to stop."""


class BadValueError(ValueError):
    """A value that cannot be read. Whoever catches this knows where it came from."""

    def __init__(self, fault: str, remedy: str) -> None:
        super().__init__(fault, remedy)
        self.fault, self.remedy = fault, remedy

    def __str__(self) -> str:
        return worded(f"{self.fault}; {self.remedy}")


def refusal(place: Place, fault: str, remedy: str) -> InputError:
    """The error for one fault in a file, after which the step in hand cannot go on."""
    return InputError(Problem(place, fault, remedy))


def unknown_word(place: Place, fault: str, remedy: str, kind: str, word: str) -> InputError:
    """The error for a word that the user can explain."""
    return InputError(Problem(place, fault, remedy, unknown=(kind, word)))


def bad_option(name: str, fault: str, remedy: str) -> OptionError:
    """The error for one field of a request."""
    return OptionError(Problem(field_place(name), fault, remedy))


def near_miss(word: object, known: Iterable[object], likeness: float = 0.65) -> str | None:
    """The known name that a word is most like, if it is much like any."""
    names = {str(name).casefold(): str(name) for name in known}
    close = difflib.get_close_matches(str(word).casefold(), names, n=1, cutoff=likeness)
    return names[close[0]] if close else None


def suggestion(word: object, known: Iterable[object]) -> str:
    """The remedy for an unknown name: its near miss, or else the choices."""
    choices = list(dict.fromkeys(map(str, known)))
    if close := near_miss(word, choices):
        return f"did you mean {close!r}?"
    if not choices:
        return "remove it"
    return f"use one of: {', '.join(choices[:16])}{', …' if len(choices) > 16 else ''}"


def counted(number: int, noun: str) -> str:
    """A number with its noun, as in `1 card` or `2,000 cards`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
