"""Puts a problem into the app's words, which have no flags and no commands."""

import re
from dataclasses import dataclass
from pathlib import Path

from printer.aids.events.reading.signups import ADDRESS
from printer.app.choices import CHOICES
from printer.core.problems import Problem, worded

# The fields of requests that the page about the printer sets.
_SETTINGS = {"paper": "paper", "margin": "margin", "ink": "ink", "offset": "lining up"}
_SETTINGS |= {"page": "“Page”"}
_UNKNOWN = "\0"
_ALTERNATIVE = re.compile(r"((?:, |; )(?:or|otherwise|and|if not,) )", re.IGNORECASE)
_COMMAND = re.compile(r"`printer |printer calibrate")
# Remedies that suppose a typed path, each with what to do in the app instead.
_INSTEAD = {
    r"^check the path$": "drop it here too, with any folder that it is in",
    r"name a file or a folder from it": "drop a file or a folder from it",
    r"^name [\w ]+, as in .+\.(?:xls\w?|ods)#.+": "choose one under “Worksheet”",
    r"^list some, as in .*": "click one below",
    r"^add `dates: .*": "say which under “Schedule”",
    r"add the venue's zone .*": "choose the venue’s time zone under “Schedule”",
    r"(add|put) [^`]*`(columns|omit):.*": "say what each column is, under “Schedule” or “Sign-ups”",
    r"^list 1 to [\d,]+ under `tables:`.*": "drop the schedule here",
}


@dataclass(frozen=True)
class Told:
    """A problem as a screen shows it."""

    where: str
    text: str
    is_warning: bool
    # The choices that its remedy names.
    choices: tuple[str, ...] = ()
    # The screen on which it can be put right, if there is one.
    address: str = ""


def masked(text: str) -> str:
    """A text with each e-mail address masked, since a screen may be seen by anyone."""
    return ADDRESS.sub("•••", text) if "@" in text else text


def tell(problem: Problem, *, in_form: bool = False, lines_above: int = 0) -> Told:
    """Word a problem. Someone who is typing `in_form` is not told how to write the file.

    A screen that does not show the top of a file says how many `lines_above` it leaves out.
    """
    named: list[str] = []

    def as_choice(name: str, value: str) -> str:
        if name in CHOICES:
            named.append(name)
            return f"“{CHOICES[name].label}”" + (f" with {value}" if value else "")
        return _SETTINGS.get(name, _UNKNOWN)

    def can_be_done(clause: str) -> bool:
        return not (_UNKNOWN in clause or _COMMAND.search(clause) or (in_form and "`" in clause))

    fault = worded(problem.marked_fault, as_choice).replace(_UNKNOWN, "a choice")
    # Each way to mend it, with the words that join it to the one before.
    parts = ["", *_ALTERNATIVE.split(worded(problem.marked_remedy, as_choice))]
    remedy = ""
    for joint, clause in zip(parts[::2], parts[1::2], strict=True):
        if can_be_done(clause):
            remedy += (joint if remedy else "") + clause
    for typed, instead in _INSTEAD.items():
        remedy = re.sub(typed, instead, remedy, flags=re.IGNORECASE)
    if in_form:
        fault = re.sub(r"^'?([a-z]+(?:_[a-z]+)*)'?(?= is )", _in_words, fault)
    place = problem.place
    where = ""
    if place.file:
        # Only a file of the user's has a name that they chose.
        where = Path(place.file).name if Path(place.file).is_absolute() else place.file
        line = (place.line or 0) - lines_above
        where += f", line {line}" if line > 0 else ""
    elif place.keys:
        where = as_choice(str(place.keys[0]), "").replace(_UNKNOWN, "").strip("“”")
    text = " ".join(map(_sentence, filter(None, (fault, remedy))))
    return Told(where, masked(text.replace("`", "")), problem.warning, tuple(named))


def _in_words(key: re.Match[str]) -> str:
    return key[1].replace("_", " ")


def _sentence(words: str) -> str:
    return words[0].upper() + words[1:] + ("" if words.endswith(("?", ".")) else ".")
