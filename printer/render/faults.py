"""Puts what went wrong in a layout into the user's terms."""

import re
from collections.abc import Iterator
from unicodedata import name as unicode_name

from markupsafe import Markup

from printer.core import bundled
from printer.core.problems import Place, Problem, option
from printer.render.extra_fonts import INSTALL
from printer.render.items import Design, Item
from printer.render.jobs import MISSING_LETTER, LayoutFault


def overflow_problems(items: dict[Item, LayoutFault | None]) -> Iterator[Problem]:
    """The errors for items that do not fit. Each comes with its last fault, if that is known."""
    for design in dict.fromkeys(item.design for item in items):
        failed = [item for item in items if item.design is design]
        fault = f"cannot stay legible on {design.surface}"
        if len(failed) > 3:
            names = ", ".join(item.name for item in failed[:3])
            told = f"{design.name} {fault}: {names} and {len(failed) - 3} more overflow"
            yield Problem(design.place, told, design.remedy)
            continue
        for item in failed:
            told = f"{design.name}, {item.name}, {fault}{_cause(items[item])}"
            yield Problem(item.place, told, design.remedy)


def _cause(fault: LayoutFault | None) -> str:
    if fault is None:
        return ""
    text = " ".join(fault.detail.split())
    if fault.kind == "overlap":
        return f": {text!r} lies on other text"
    return f": no room for {text!r}"


def split_warning(item: Item, pages: int) -> tuple[Problem, ...]:
    """Warn of an item that runs on to further cards though it has only a few words."""
    design = item.design
    pieces = -(-pages // 2) if design.has_two_sides else pages
    if pieces < 2 or not design.continues or len(Markup(item.html).striptags()) > 150 * pages:
        return ()
    fault = f"{design.name}, {item.name}, is split over {pieces} of the {design.surface}"
    return (Problem(item.place, fault, design.remedy, severity="warning"),)


def lacking_font(family: str) -> tuple[str, str]:
    """What to tell of a drawing whose words are all printed, but in another font."""
    told = f"a drawing asks for the font {family}, which is not installed, so another is used"
    return told, "check how it looks, or install that font"


def explain_fault(fault: LayoutFault, batch: list[Item]) -> Problem:
    """The problem to report for a fault in the job that a batch of items made."""
    design = batch[0].design
    item = None if fault.part is None else batch[fault.part]
    place = item.place if item else design.place
    match fault.kind:
        case "glyph" | "no letter":
            return _missing_letters(fault, design, item)
        case "no picture":
            told = f"there is no picture {fault.detail!r}, so the draft has a crossed box"
            return Problem(design.locate(fault.detail) or place, told, "add it", severity="note")
        case "no font":
            return Problem(place, *lacking_font(fault.detail), severity="note")
        case "fallback":
            which = repr(fault.detail) if 0 < len(fault.detail) <= 8 else "some text"
            told = f"{design.name} has {which} in this machine's font {fault.name}"
            remedy = "check how it looks, since another machine may differ"
            return Problem(place, told, remedy, severity="warning")
        case "dropped" if not fault.detail.startswith("@import"):
            told = f"{design.name} has `{fault.detail[:80]}`, which {fault.name} cannot draw"
            place = design.locate(*_starts_of(fault.detail)) or place
            return Problem(place, told, "write it another way")
        case "order":
            told = f"{design.name}: WeasyPrint would set the words {fault.detail!r} out of order"
            return Problem(place, told, "give their line no bold, italic or Latin words")
        case "small":
            told = f"{design.name} sets type below {design.settings.floor:g} pt"
            remedy = "size it with pt() in the stylesheet"
            return Problem(design.locate(*_small_sizes()) or design.place, told, remedy)
        case "excess":
            told = f"laying out {design.name} {fault.detail}"
            return Problem(place, told, "make its template simpler, and check its sizes")
        case "resource":
            told = f"{design.name}: {fault.detail}"
            return Problem(design.locate(fault.name) or place, told, fault.remedy)
    return _unusable_style(fault.detail, design, place)


def _missing_letters(fault: LayoutFault, design: Design, item: Item | None) -> Problem:
    place, name = design.place, design.name
    if item:
        place = item.locate(fault.detail[0]) or item.place
        name = f"{design.name}, {item.name}"
    letters = ", ".join(
        f"{letter!r} (U+{ord(letter):04X} {unicode_name(letter, 'unnamed')})"
        for letter in fault.detail[:5]
    )
    if len(fault.detail) > 5:
        letters += f" and {len(fault.detail) - 5} more"

    remedy = "install a font that has it, or use other characters"
    if not bundled.has_extra_fonts():
        remedy = f"for Chinese, Japanese, Korean, Arabic, Hebrew and emoji, {INSTALL}"
        remedy += ", and for others install a font that has them"
    if fault.kind == "no letter":
        told = f"{name}: the draft has {MISSING_LETTER} for {letters}"
        return Problem(place, told, remedy, severity="note")
    if design.settings.fillable:
        remedy = f"use other characters, or leave out {option('fillable')}"
        return Problem(place, f"{name}: the bundled fonts cannot draw {letters}", remedy)
    told = f"{name}: no font on this machine can draw {letters}"
    return Problem(place, told, f"{remedy}, or print anyway with {option('draft')}")


def _small_sizes() -> Iterator[str]:
    """The starts of the declarations that may have set type too small."""
    for size in range(5, -1, -1):
        yield f"font: {size}"
        yield f"font-size: {size}"


def _unusable_style(complaint: str, design: Design, place: Place) -> Problem:
    if "@import" in complaint:
        told = f"{design.name}: @import cannot be used, since the bundled styles come first"
        return Problem(design.locate("@import") or place, told, 'write {% include "FILE.css" %}')
    # WeasyPrint counts lines in the joined and filled stylesheet, which the user never sees.
    told = re.sub(r" at \d+:\d+", "", complaint.rstrip("."))
    told = re.sub(r"<AtRule (@[\w-]+).*>", r"`\1`", told)
    snippets = []
    for in_backticks, in_quotes in re.findall(r"`([^`]+)`|'([^']+)'", told):
        snippets += _starts_of(in_backticks or in_quotes)
    place = design.locate(*snippets) or place
    return Problem(place, f"{design.name}: {told}", "correct the template")


def _starts_of(style: str) -> list[str]:
    """What to look for, the longest first. Its end may have been filled in by the template."""
    name, colon, value = style.partition(":")
    return [style, name + colon + re.split(r"[(\d]", value)[0], name + colon]
