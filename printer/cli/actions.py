"""What each command does with its request. Most only make it, save it and list the files."""

import os
import signal
import sys
import threading
import webbrowser
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import click

import printer
from printer.cli import flags, report, show
from printer.core.problems import BadValueError, Problem, counted
from printer.game.decks.designs import DESIGNS
from printer.pipeline import profiles
from printer.pipeline.request import PrintRequest, Request
from printer.render.processes import default_worker_count, start_worker

if TYPE_CHECKING:
    from printer.pipeline.printout import Printout
    from printer.pipeline.result import Result

# The fields that the user typed, by name.
Typed = dict[str, Any]


def act(kind: type[Request], typed: Typed) -> None:
    """Carry out a command."""
    for name in ("targets", "files"):
        if name in typed:
            typed[name] = _with_counts(typed[name])
    _ACTIONS.get(kind.command, _print)(kind, typed)


def _with_counts(targets: tuple[str, ...]) -> list[str]:
    """Joins a count to the name before it, for someone who has left out the quotes."""
    from printer.files.counts import counted_target

    joined: list[str] = []
    for target in targets:
        is_count = joined and counted_target(f"{joined[-1]} {target}")[0] == joined[-1]
        joined.append(f"{joined.pop()} {target}" if is_count else target)
    return joined


def _request(kind: type[Any], typed: Typed) -> Any:
    """A request for pages, with the defaults that a command has and a program has not."""
    if typed.get("engine") != "weasyprint" and not typed.get("tagged"):
        # The worker loads its modules while this process loads its own.
        start_worker("printer.render.layout", "printer.render.engines.pluto")
    defaults: Typed = {"jobs": default_worker_count()}
    if "profile" in kind.offered():
        defaults["profile"] = profiles.DEFAULT
    request = kind(**defaults | typed)
    report.profile(request)
    return request


def _saved(request: PrintRequest, doing: str = "Laying out") -> tuple["Result", list["Printout"]]:
    """Make a request's files and save them, and give its warnings."""
    from printer.pipeline.runner import shared_runner

    if threading.current_thread() is threading.main_thread():
        # Being told to stop is treated like Ctrl-C, so that the files held aside are cleared away.
        previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
        click.get_current_context().call_on_close(lambda: signal.signal(signal.SIGTERM, previous))
    with report.progress_bar(doing) as progress:
        result = shared_runner().make(request, progress=progress)
    written = result.save()
    report.problems(result.problems)
    return result, written


def _print(kind: type[Request], typed: Typed) -> None:
    report.printouts(_saved(_request(kind, typed))[1])


def _deck(kind: type[Request], typed: Typed) -> None:
    result, written = _saved(_request(kind, typed))
    report.printouts(written)
    if not written:
        click.echo("No card is new or different, so nothing was written.")
    report.lines("Take out of the old cards:", result.take_out)


def _map(kind: type[Request], typed: Typed) -> None:
    # In `--grid cave.png`, the flag has taken the file for its value.
    if "file" not in typed and "." in typed.get("grid", ""):
        typed |= {"file": typed["grid"], "grid": "square"}
    _print(kind, typed)


def _box(kind: type[Request], typed: Typed) -> None:
    written = _saved(_request(kind, typed))[1]
    if not typed.get("dividers"):
        for box in written:
            click.echo(box.title)
    report.printouts(written)


def _packet(kind: type[Request], typed: Typed) -> None:
    from printer.game.rolling.party import choose_seed

    request = _request(kind, {"seed": choose_seed(None)} | typed)
    result, written = _saved(request)
    if request.changed_since:
        report.changes(written, result.take_out)
    else:
        report.packets(written)
    if request.roll:
        click.echo(f"Seed {request.seed}. `printer roll` with it writes these characters' files.")


def _event(kind: type[Request], typed: Typed) -> None:
    # An event goes to a copy shop, whose press is not the printer at home.
    request = _request(kind, {"profile": profiles.NONE} | typed)
    result, written = _saved(request, "Printing tables")
    if not request.changed_since:
        report.event(written)
        return
    report.changes(written[1:], result.take_out)
    if written:
        click.echo(f"The order and this list are in {written[0].path}")


def _build(kind: type[Request], typed: Typed) -> None:
    result, written = _saved(_request(kind, typed))
    report.changes(written, result.take_out)


def _export(kind: type[Request], typed: Typed) -> None:
    exports = _saved(_request(kind, typed), "Exporting")[0].exports
    for each in exports:
        first, count = each.files[0], len(each.files)
        what = first if count == 1 else f"{counted(count, 'file')} in {first.parent}"
        click.echo(f"Wrote {what}  {counted(each.cards, 'card')}")
    for advice in dict.fromkeys(each.advice for each in exports):
        click.echo(advice)


def _calibrate(kind: type[Request], typed: Typed) -> None:
    from printer.aids.calibration.api import save_requested

    if typed.get("list"):
        _list_profiles()
        return
    if "save" in typed and "profile" not in typed:
        # A profile is changed from where it stands, and a new one owes nothing to the default.
        typed["profile"] = profiles.NONE
        with suppress(BadValueError):
            typed["profile"] = profiles.resolved(profiles.checked_name(typed["save"]))
    request = _request(kind, typed)
    report.printouts(_saved(request)[1])
    if request.save:
        click.echo(f"Saved {save_requested(request)}")
        is_default = profiles.default_name() == request.save
        click.echo("It is the default." if is_default else f"Use it with --profile {request.save}")


def _list_profiles() -> None:
    for name in profiles.names():
        words = []
        for key, value in profiles.settings_of(name).items():
            if value:
                words.append(key if value is True else f"{key} {value}")
        title = f"{name} (the default)" if name == profiles.default_name() else name
        click.echo(f"{title}: {'; '.join(words)}")
    click.echo(f"Profiles are kept in {profiles.folder()}")


def _icons(kind: type[Request], typed: Typed) -> None:
    if "output" in typed:
        _print(kind, typed)
        return
    words, allow = " ".join(typed.get("words", ())), typed.get("allow", ())
    found = printer.list_icons(words, game=typed.get("game"), allow=allow)
    report.columns((icon.target, icon.title) for icon in found)


def _check(kind: type[Request], typed: Typed) -> None:
    request = _request(kind, typed)
    from printer.aids.review.api import problems_of

    with report.progress_bar() as progress:
        problems = problems_of(request, progress)
    report.problems(problems)
    if any(not problem.warning for problem in problems):
        sys.exit(1)
    click.echo(f"No errors, {counted(len(problems), 'warning')}." if problems else "No problems.")


def _show(kind: type[Any], typed: Typed) -> None:
    from printer.aids.review.api import data_of

    request = kind(**typed)
    data = data_of(request, flags.as_flag)
    for warning in data.get("warnings", ()):
        click.echo(warning, err=True)
    if request.as_json:
        show.as_json(data)
    else:
        show.as_text(data)


def _preview(kind: type[Request], typed: Typed) -> None:
    request = _request(kind, typed)
    from printer.app.preview import serve

    def ready(address: str) -> None:
        click.echo(f"Previewing at {address} (Ctrl-C stops it)")
        if request.browser and _has_screen():
            webbrowser.open(address)

    def told(problems: Sequence[Problem]) -> None:
        report.problems(problems)
        if all(problem.warning for problem in problems):
            click.echo("Up to date.")

    with suppress(KeyboardInterrupt):
        serve(request, ready, told, threading.Event(), flags.as_flag)


def _app(kind: type[Any], typed: Typed) -> None:
    from printer.app.launch import app_folder, run_app

    request = kind(**typed)
    folder = app_folder(request.folder)
    if request.shortcut:
        from printer.app.shortcut import NAME, make_shortcut

        make_shortcut(folder)
        click.echo(f"There is now an icon called {NAME} on your desktop.")
        return

    def ready(address: str, is_new: bool) -> None:
        click.echo(f"The app is {'' if is_new else 'already '}at {address}")
        if is_new:
            click.echo(f"Its files are in {folder}. Quit from its page, or with Ctrl-C.")
        if request.browser and _has_screen():
            webbrowser.open(address)

    with suppress(KeyboardInterrupt):
        run_app(folder, request.port, ready)


def _has_screen() -> bool:
    """Without one, a text browser would take over the terminal."""
    has_display = "DISPLAY" in os.environ or "WAYLAND_DISPLAY" in os.environ
    return sys.platform in ("win32", "darwin") or has_display


def _list(kind: type[Request], typed: Typed) -> None:
    entries = printer.list_aids(**typed) if "game" in typed else printer.list_games()
    report.columns((entry.target, entry.kind, entry.title, entry.summary) for entry in entries)
    if "game" not in typed:
        click.echo()
        report.columns((name, "design", each.summary) for name, each in DESIGNS.items())


# The command that prints each kind of thing that `printer new` starts.
_PRINTED_BY = {"character": "sheet", "deck": "deck", "adventure": "build", "event": "event"}


def _new(kind: type[Any], typed: Typed) -> None:
    from printer.aids.games.api import new_aid

    request = kind(**typed)
    if request.name:
        paths = new_aid(request)
        name, command = str(paths[0]), _PRINTED_BY[typed["folder"].lower()]
    else:
        paths = printer.new_game(**typed)
        name, command = typed["folder"], "build"
    for path in paths:
        click.echo(f"Wrote {path}")
    if name in [game.target for game in printer.list_games()]:
        name = f"./{name}"
    if " " in name:
        name = f'"{name}"'
    click.echo(f"See it as you edit with: printer preview {name}")
    click.echo(f"Print it with: printer {command} {name}")


def _schema(kind: type[Request], typed: Typed) -> None:
    for path in printer.write_schemas(**typed):
        click.echo(f"Wrote {path}")


def _roll(kind: type[Request], typed: Typed) -> None:
    with report.progress_bar("Rolling") as progress:
        rolled = printer.roll(progress=progress, **typed)
    report.problems(rolled[0].warnings)
    report.columns((f"Wrote {each.path}", each.name, each.role or "") for each in rolled)
    for method in dict.fromkeys(each.method for each in rolled if each.method):
        click.echo(method)
    files = rolled[0].path.parent / "*.yaml"
    click.echo(f"Seed {rolled[0].seed}. Print them with: printer sheet {files}")


def _add(kind: type[Any], typed: Typed) -> None:
    request = kind(**typed)
    if request.remove:
        click.echo(f"Took out {printer.remove_list(request.remove, request.game)}")
    elif request.list:
        kept = printer.added_lists(request.game)
        report.columns((f"{each.game}/{each.name}", each.summary) for each in kept)
        if not kept:
            click.echo("No list has been added.")
    else:
        added = printer.add_lists(**typed)
        report.problems(added[0].warnings)
        report.columns((f"Added {each.game}/{each.name}", each.summary) for each in added)


def _import(kind: type[Request], typed: Typed) -> None:
    character = printer.import_character(**typed)
    report.problems(character.warnings)
    click.echo(f"Wrote {character.path}")
    click.echo(f"Print it with: printer packet {character.path}")


def _update(kind: type[Request], typed: Typed) -> None:
    done = printer.update(**typed)
    report.problems(done.warnings)
    report.lines("Changed:", done.changes)
    report.lines("Worked out again:", done.recalculated)
    report.lines("Left out:", done.left_out)
    if not done.path:
        click.echo(f"The sheet has nothing new for {typed['file']}, so nothing was written.")
    elif done.copy:
        click.echo(f"Wrote {done.path}, and kept the old file as {done.copy}")
    else:
        click.echo(f"Wrote {done.path}")


# A command that is not here is printed and listed in the usual way.
_ACTIONS: dict[str, Callable[[type[Request], Typed], None]] = {
    "add": _add,
    "app": _app,
    "box": _box,
    "build": _build,
    "calibrate": _calibrate,
    "check": _check,
    "deck": _deck,
    "event": _event,
    "export": _export,
    "icons": _icons,
    "import": _import,
    "list": _list,
    "map": _map,
    "new": _new,
    "packet": _packet,
    "preview": _preview,
    "roll": _roll,
    "schema": _schema,
    "show": _show,
    "update": _update,
}
