"""The calls that get a deck from its PDF to the table: calibration, boxes and reprints."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

from printer import profiles
from printer.aids import plan, reprints
from printer.aids.boxes import Dividers, Stock, TuckBox
from printer.aids.calibration import Calibration
from printer.aids.manifest import read_manifest
from printer.aids.printout import (
    Plan,
    Pressed,
    Printout,
    laid_out,
    print_plan,
    sided,
    warnings_of,
    written,
)
from printer.api.printing import found_decks
from printer.files import shown
from printer.options import Options, measures, parsed
from printer.problems import OptionError, Place, Problem, refusal
from printer.reach import real
from printer.render.workers import Progress
from printer.rules.targets import Target, Targets
from printer.units import MM, length_text, parse_length


@dataclass(frozen=True, kw_only=True)
class Reprint:
    """The cards that were printed again, which may be none, and those that they replace."""

    printouts: tuple[Printout, ...]
    take_out: tuple[str, ...]
    warnings: tuple[Problem, ...] = ()


def print_calibration(
    output: Target | None = None, *, options: Options | None = None
) -> list[Printout]:
    """Print the sheet that shows how far a printer's backs are off."""
    options = options or Options()
    return print_plan(
        {plan.output_path(output, None, "calibration"): Calibration(options)}, options, None
    )


def save_profile(name: str, options: Options, *, default: bool = False) -> Path:
    """Keep the paper, margin, flip edge, offset and way of turning under a name."""
    sizes = measures(options)
    paper = sizes.paper.name.lower() or "x".join(
        map(length_text, (sizes.paper.width, sizes.paper.height))
    )
    settings = {
        "paper": paper,
        "margin": length_text(sizes.margin),
        "flip": options.flip or "long",
        "offset": ",".join(map(length_text, sizes.offset)),
        "manual_duplex": bool(options.manual_duplex),
        "reverse_backs": bool(options.reverse_backs),
    }
    return profiles.save(name, settings, default=default)


def _thickness(option: str, text: str) -> float:
    if not 0.01 * MM <= (length := parsed(option, parse_length, text)) <= 5 * MM:
        raise OptionError(option, f"{text} is out of range; give 0.01mm to 5mm")
    return length


def print_boxes(
    targets: Targets,
    output: Target | None = None,
    *,
    stock: str = "0.31mm",
    sleeves: bool = False,
    film: str | None = None,
    dividers: bool = False,
    options: Options | None = None,
    progress: Progress | None = None,
) -> list[Printout]:
    """Print a tuck box for each deck or, with `dividers`, a tabbed divider for each."""
    options = options or Options()
    sleeved = _thickness("film", film or "0.1mm") if sleeves or film else None
    cards = Stock(_thickness("stock", stock), sleeved)
    decks = found_decks(targets, options)
    runs = plan.card_runs(decks, options)
    if plan.is_file(output) and len(runs) > 1 and not dividers:
        raise OptionError("output", "each deck's box is a file of its own; name a folder")
    pages = laid_out(runs, options, progress)
    files: Plan = {}
    held = []
    for run in runs:
        faces, printed = run.decks[0], run.printed(pages)
        held.append((faces, numbered := sum(bool(each.slot.card) for each in printed)))
        if not dividers:
            # There is room for the how-to card, whether or not its sheet had any.
            total = max(len(printed), numbered + bool(faces.how_to))
            path = plan.output_path(output, faces.game, f"{faces.deck.name}-box")
            files[plan.free_path(path, files)] = TuckBox(faces, numbered, total, cards)
    if dividers:
        files[plan.output_path(output, decks[0][0], "dividers")] = Dividers(held, cards, options)
    return print_plan(files, options, progress)


def print_changes(
    targets: Targets,
    since: Target,
    output: Target | None = None,
    *,
    options: Options | None = None,
    progress: Progress | None = None,
) -> Reprint:
    """Print the cards that are new or different since an earlier PDF of the same decks."""
    options, old_path = options or Options(), Path(since)
    place, old = Place(shown(old_path)), read_manifest(old_path)
    decks = found_decks(targets, options)
    drawn = [
        faces for run in plan.card_plan(decks, output, options).values() for faces in run.decks
    ]
    old = reprints.adopted(old, drawn)
    # Types keep the colours that they were printed in, however the rows have been sorted since.
    decks = [
        (f.game, f.deck.recoloured(old.orders.get(f.key, ())) if f.deck.recoloured else f.deck)
        for f in drawn
    ]
    runs = plan.card_plan(decks, output, options)
    had = {entry.deck: entry.title for entry in old.entries}
    if not any(faces.key in had for run in runs.values() for faces in run.decks):
        raise refusal(
            place, f"it holds other decks ({', '.join(had.values())})", "name this deck's own PDF"
        )
    # A how-to card that had no slot this time may have had one before.
    how_tos = [run.how_to_slot(f) for run in runs.values() for f in run.decks if f.how_to]
    more = [item for slot in how_tos for item in (slot.front, slot.back) if item]
    pages = laid_out(runs.values(), options, progress, more)
    pressed: dict[Path, Pressed] = {}
    take_out, warnings = [], []
    for path, run in runs.items():
        if not any(faces.key in had for faces in run.decks):
            fault = f"it has no cards of {run.decks[0].deck.file.title}, so none are reprinted"
            warnings.append(Problem(place, fault, "name that deck's own PDF", warning=True))
            continue
        if flags := reprints.other_settings(old, run):
            fault = f"it was printed with {' and '.join(flags)}"
            warnings.append(Problem(place, fault, "give the same, unless you mean to change", True))
        changes = reprints.changes(run, pages, old)
        take_out += changes.take_out
        if changes.slots:
            new = replace(
                run.pressed(changes.slots, pages, changes.manifest),
                warnings=warnings_of(run, pages),
            )
            files = sided({path if plan.is_file(output) else _next(path, old_path): new}, options)
            # The earlier PDF is an input, and the only record of what is in the box.
            if real(old_path) in map(real, files):
                raise OptionError("output", "that would replace the earlier PDF; name another file")
            pressed |= files
    return Reprint(
        printouts=tuple(written(pressed, options)),
        take_out=tuple(str(e) + f" × {n}" * (n > 1) for e, n in Counter(take_out).items()),
        warnings=tuple(dict.fromkeys(warnings)),
    )


def _next(path: Path, old: Path) -> Path:
    """`loot-reprint.pdf`, then `loot-reprint-2.pdf` after that one, and so on."""
    earlier = re.search(r"-reprint(?:-(\d{1,6}))?(?:-fronts|-backs)?$", old.stem)
    return path.with_stem(
        f"{path.stem}-reprint" + (f"-{int(earlier[1] or 1) + 1}" if earlier else "")
    )
