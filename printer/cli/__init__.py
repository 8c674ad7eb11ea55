"""The commands. Each parses its arguments, calls the library and reports."""

import io
import sys
from typing import Any

import click

import printer
from printer.cli import flags, report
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


@main.command("list")
@click.argument("game", required=False)
def list_(game: str | None) -> None:
    """List the games, or one game's aids."""
    report.listings(printer.list_aids(game) if game else printer.list_games())


@main.command()
@click.argument("game")
@flags.output
@flags.page
@flags.cards
def build(game: str, output: str | None, **given: Any) -> None:
    """Print every aid of a game."""
    options = flags.options_from(given)
    with report.progress_bar() as progress:
        written = printer.build(game, output, options=options, progress=progress)
    report.printouts(written)


@main.command()
@click.argument("targets", nargs=-1, required=True, metavar="GAME/DECK...")
@flags.output
@flags.page
@flags.cards
def deck(targets: tuple[str, ...], output: str | None, **given: Any) -> None:
    """Print cards to cut out.

    Decks that go into one file share its sheets. GAME alone means all of its decks.
    """
    options = flags.options_from(given)
    with report.progress_bar() as progress:
        written = printer.print_decks(targets, output, options=options, progress=progress)
    report.printouts(written)


@main.command()
@click.argument("target")
@click.option("--json", "json_", is_flag=True, help="Print JSON, for another program.")
def show(target: str, json_: bool) -> None:
    """Show the resolved data of a game or a deck."""
    (report.as_json if json_ else report.as_text)(printer.show(target))


@main.command()
@click.argument("targets", nargs=-1, required=True, metavar="TARGET...")
@flags.page
@flags.cards
def check(targets: tuple[str, ...], **given: Any) -> None:
    """Report every problem in the input, without printing."""
    problems = printer.check(targets, options=flags.options_from(given))
    for problem in problems:
        click.echo(problem, err=True)
    if any(not problem.warning for problem in problems):
        sys.exit(1)
    click.echo(f"No errors, {counted(len(problems), 'warning')}." if problems else "No problems.")
