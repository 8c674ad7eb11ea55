"""The commands that take a deck on from its PDF."""

from typing import Any

import click

import printer
from printer import profiles
from printer.cli import flags, report
from printer.options import EXPORTS


@click.command()
@click.option("--save", metavar="NAME", help="Keep these settings as a printer profile.")
@click.option("--default", is_flag=True, help="With --save, use the profile unless told otherwise.")
@click.option("--list", "list_", is_flag=True, help="List the saved profiles.")
@flags.offset
@flags.turning
@flags.paper
@click.option("-o", "--output", metavar="PATH", help="[default: output/calibration.pdf]")
def calibrate(
    save: str | None, default: bool, list_: bool, output: str | None, **given: Any
) -> None:
    """Print a sheet that shows how far a printer's backs are off, and save what it reads."""
    if list_:
        report.profile_list()
        return
    if default and not save:
        raise click.UsageError("--default needs --save NAME.")
    if save and given["profile"] == profiles.DEFAULT:
        # A profile is changed from where it stands, and a new one owes nothing to the default.
        given["profile"] = save if profiles.path_of(save, "save").is_file() else None
    options = flags.options_from(given)
    report.printouts(printer.print_calibration(output, options=options))
    if save:
        path = printer.save_profile(save, options, default=default)
        use = (
            "It is the default."
            if profiles.default_name() == path.stem
            else f"Use it with --profile {path.stem}"
        )
        click.echo(f"Saved {path}\n{use}")


@click.command()
@click.argument("targets", nargs=-1, required=True, metavar="GAME/DECK|FILE...")
@click.option(
    "--stock", metavar="LENGTH", default="0.31mm", show_default=True, help="One card's thickness."
)
@click.option("--sleeves", is_flag=True, help="Make room for sleeved cards.")
@click.option("--film", metavar="LENGTH", help="A sleeve's film.  [default: 0.1mm, 100 microns]")
@click.option("--dividers", is_flag=True, help="Print a tabbed divider for each deck instead.")
@flags.output
@flags.template
@flags.choosing
@flags.page
def box(targets: tuple[str, ...], output: str | None, **given: Any) -> None:
    """Print a tuck box that fits a deck. GAME alone means all of its decks."""
    own = {key: given.pop(key) for key in ("stock", "sleeves", "film", "dividers")}
    options = flags.options_from(given)
    with report.progress_bar() as progress:
        written = printer.print_boxes(targets, output, options=options, progress=progress, **own)
    for each in () if own["dividers"] else written:
        click.echo(each.title)
    report.printouts(written)


@click.command()
@click.argument("format", type=click.Choice(EXPORTS, case_sensitive=False), metavar="FORMAT")
@click.argument("targets", nargs=-1, required=True, metavar="GAME/DECK|FILE...")
@click.option("-o", "--output", metavar="DIR", help="[default: output/GAME/FORMAT]")
@click.option("--dpi", type=int, metavar="N", help="For png and tts.  [default: 300]")
@click.option("--base-url", metavar="URL", help="For tts: where you will host the pictures.")
@click.option("--backs-first", is_flag=True, help="For press: each back before its front.")
@click.option(
    "--bleed", metavar="LENGTH", help="For png and press.  [default: 0; for press, 0.125in]"
)
@flags.template
@flags.choosing
@flags.layout_work
def export(format: str, targets: tuple[str, ...], output: str | None, **given: Any) -> None:
    """Write decks for other tools.

    \b
    png           a picture of each face
    game-crafter  pictures with bleed, for The Game Crafter
    mpc           pictures with bleed, for MakePlayingCards
    press         a PDF with a face on each page, and bleed
    tts           sheets and a saved object, for Tabletop Simulator
    csv           a spreadsheet to edit and print again
    """
    own = {key: given.pop(key) for key in ("dpi", "base_url", "backs_first")}
    options = flags.options_from(given)
    with report.progress_bar("Exporting") as progress:
        written = printer.export(format, targets, output, options=options, progress=progress, **own)
    report.exports(written)
