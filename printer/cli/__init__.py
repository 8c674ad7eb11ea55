"""The commands. Each parses its arguments, calls the library and reports."""

import io
import signal
import sys
from collections.abc import Callable
from typing import Any

import click
from click.core import ParameterSource

import printer
from printer.cli import finishing, flags, making, report, showing
from printer.problems import counted


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            # An old Windows code page has no minus sign, and that is no reason to stop.
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")
        try:
            return super().invoke(ctx)
        except printer.OptionError as error:
            raise click.BadParameter(error.fault, param_hint=f"--{error.option}") from None
        except printer.PrinterError as error:
            click.echo(error, err=True)
            ctx.exit(1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="play-aid-printer")
def main() -> None:
    """Print-ready play aids for tabletop games.

    GAME is a name from `printer list`, or a game's folder. `printer build GAME` prints it all.
    """


def _print(
    call: Callable[..., Any], what: object, output: str | None, given: dict[str, Any], **more: Any
) -> None:
    options = flags.options_from(given)
    with report.progress_bar() as progress:
        written = call(what, output, options=options, progress=progress, **more)
    report.printouts(written)


@main.command("list")
@click.argument("game", required=False)
@flags.allow
def list_(game: str | None, allow: tuple[str, ...]) -> None:
    """List the games, or one game's aids."""
    report.listings(printer.list_aids(game, allow=allow) if game else printer.list_games())


@main.command()
@click.argument("game")
@flags.output
@flags.page
@flags.cards
@flags.sheets
def build(game: str, output: str | None, **given: Any) -> None:
    """Print every aid of a game."""
    _print(printer.build, game, output, given)


@main.command()
@click.argument("targets", nargs=-1, required=True, metavar="GAME/DECK|FILE...")
@flags.template
@click.option(
    "--changed-since", metavar="OLD.pdf", help="Only the cards that are new or different."
)
@flags.output
@flags.page
@flags.cards
def deck(targets: tuple[str, ...], output: str | None, **given: Any) -> None:
    """Print cards to cut out.

    FILE is CSV, TSV, xlsx, ods, YAML or JSON, with a card on each row. GAME alone means all of
    its decks. Decks that go into one file share its sheets.
    """
    if (since := given.pop("changed_since")) is None:
        _print(printer.print_decks, targets, output, given)
        return
    options = flags.options_from(given)
    with report.progress_bar() as progress:
        reprint = printer.print_changes(targets, since, output, options=options, progress=progress)
    report.reprint(reprint)


@main.command()
@click.argument("targets", nargs=-1, required=True, metavar="FILE|GAME/ID...")
@click.option("--blank", is_flag=True, help="Print blank sheets of GAME, or of GAME/KIND.")
@flags.game
@click.option("--count", type=int, metavar="N", help="An encounter sheet for N individuals.")
@flags.output
@flags.sheets
@flags.page
def sheet(
    targets: tuple[str, ...], blank: bool, count: int | None, output: str | None, **given: Any
) -> None:
    """Print character, creature or vehicle sheets."""
    game = given.pop("game")
    if blank:
        _print(printer.print_blanks, targets, output, given, count=count)
    else:
        _print(printer.print_sheets, targets, output, given, game=game, count=count)


@main.command()
@click.argument("targets", nargs=-1, metavar="[FILE|FOLDER|ROSTER]...")
@flags.game
@click.option("--roll", type=int, metavar="N", help="Also roll N characters of the game.")
@click.option("--seed", type=int, help="The same seed rolls the same characters.")
@click.option("-o", "--output", metavar="DIR", help="[default: output/GAME/packets]")
@flags.large_print
@flags.strict
@flags.turning
@flags.page
def packet(targets: tuple[str, ...], output: str | None, **given: Any) -> None:
    """Print a packet for each character, and the GM's summary."""
    own = {key: given.pop(key) for key in ("game", "roll", "seed")}
    if own["roll"]:
        from printer.rules.rolling.party import choose_seed

        own["seed"] = choose_seed(own["seed"])
    options = flags.options_from(given)
    with report.progress_bar() as progress:
        written = printer.print_packets(targets, output, options=options, progress=progress, **own)
    report.packets(written)
    if own["roll"]:
        click.echo(f"Seed {own['seed']}. `printer roll` with it writes these characters' files.")


@main.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE.md...")
@click.option("--game", help="The game whose look it takes, and whose tables it can pull in.")
@click.option("--gm", is_flag=True, help="Include the parts that are for the GM alone.")
@click.option("--style", metavar="NAME", help="plain, letter or report.  [default: the file's]")
@click.option("--size", metavar="NAME", help="full, half or quarter.  [default: the file's]")
@click.option("--copies", type=int, metavar="N", help="[default: one, or one sheet's worth]")
@click.option("-o", "--output", metavar="PATH", help="[default: output/handouts]")
@flags.large_print
@flags.page
def handout(files: tuple[str, ...], output: str | None, **given: Any) -> None:
    """Print handouts from Markdown."""
    own = {key: given.pop(key) for key in ("game", "gm", "style", "size", "copies")}
    _print(printer.print_handouts, files, output, given, **own)


@main.command()
@click.argument("file", metavar="FILE.yaml")
@click.option("--only", metavar="TABLE", help="Reprint one table, by its number or its folder.")
@click.option("-o", "--output", metavar="DIR", help="[default: output/EVENT]")
@flags.large_print
@flags.strict
@flags.flip
@flags.page
def event(file: str, only: str | None, output: str | None, **given: Any) -> None:
    """Print a convention's tables, and the order for the copy shop."""
    # An event goes to a copy shop, whose press is not the printer at home.
    if click.get_current_context().get_parameter_source("profile") is ParameterSource.DEFAULT:
        del given["profile"]
    options = flags.options_from(given)
    # Being told to stop is treated like Ctrl-C, so that the files held aside are cleared away.
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    click.get_current_context().call_on_close(lambda: signal.signal(signal.SIGTERM, previous))
    with report.progress_bar("Printing tables") as progress:
        written = printer.print_event(file, output, only=only, options=options, progress=progress)
    report.event(written)


@main.command()
@click.argument("game")
@click.option("--screen", is_flag=True, help="Landscape panels with what a fight needs.")
@click.option("--booklet", is_flag=True, help="Imposed to fold and staple.")
@click.option("--quick-reference", is_flag=True, help="One page, for players.")
@flags.output
@flags.page
@flags.turning
def tables(game: str, output: str | None, **given: Any) -> None:
    """Print a game's reference tables."""
    forms = [form for form in ("screen", "booklet", "quick_reference") if given.pop(form)]
    if len(forms) > 1:
        raise click.UsageError("Choose one of --screen, --booklet and --quick-reference.")
    form = forms[0].replace("_", "-") if forms else "tables"
    _print(printer.print_tables, game, output, given, form=form)


@main.command()
@click.argument("game")
@click.option("-n", "--number", type=int, default=1, metavar="N", help="How many.  [default: 1]")
@click.option("--seed", type=int, help="The same seed gives the same characters.")
@click.option("--role", help="One role for all, from `printer list GAME`.  [default: a mix]")
@click.option("-o", "--output", metavar="DIR", help="[default: output/GAME/characters]")
@flags.allow
def roll(game: str, output: str | None, **given: Any) -> None:
    """Write random characters, one editable file each."""
    with report.progress_bar("Rolling") as progress:
        characters = printer.roll(game, output, progress=progress, **given)
    report.characters(characters)


@main.command()
@click.argument("target")
@click.option("--json", "json_", is_flag=True, help="Print JSON, for another program.")
@flags.game
@flags.strict
@flags.allow
def show(target: str, json_: bool, **given: Any) -> None:
    """Show the resolved data of a game, deck, table, sheet, roster or event."""
    data = printer.show(target, **given)
    report.warnings(data.get("warnings", ()))
    (showing.as_json if json_ else showing.as_text)(data)


@main.command()
@click.argument("targets", nargs=-1, required=True, metavar="TARGET...")
@flags.page
@flags.cards
@flags.sheets
@flags.game
@flags.large_print
@flags.template
def check(targets: tuple[str, ...], game: str | None, **given: Any) -> None:
    """Report every problem in the input, without printing."""
    problems = printer.check(targets, game=game, options=flags.options_from(given))
    report.warnings(problems)
    if any(not problem.warning for problem in problems):
        sys.exit(1)
    click.echo(f"No errors, {counted(len(problems), 'warning')}." if problems else "No problems.")


for command in (
    making.new,
    making.schema,
    making.preview,
    finishing.calibrate,
    finishing.box,
    finishing.export,
):
    main.add_command(command)
