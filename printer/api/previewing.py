"""The call that shows a target in a browser until it is stopped."""

import os
import threading
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from printer.aids.printout import set_aids, workers_for
from printer.api.planning import plans_for
from printer.options import Options
from printer.problems import OptionError, Place, Problem, Problems
from printer.reach import real
from printer.render.workers import Workers
from printer.rules.game_folder import game_folder
from printer.rules.spreadsheet import split_worksheet
from printer.rules.targets import Shelf, Target

if TYPE_CHECKING:
    from printer.browser.showing import Showing


def preview(
    target: Target,
    *,
    game: Target | None = None,
    port: int = 0,
    options: Options | None = None,
    ready: Callable[[str], object] | None = None,
    told: Callable[[Sequence[Problem]], object] | None = None,
    stop: threading.Event | None = None,
) -> None:
    """Serve on loopback until `stop` is set. `ready` is given the address, `told` the problems."""
    from printer.browser.changes import changes
    from printer.browser.server import LOOPBACK, Server

    options, stop = options or Options(), stop or threading.Event()
    folders = _folders(target, options)
    try:
        server = Server(os.fspath(target), port)
    except (OSError, OverflowError) as error:
        raise OptionError("port", f"{port} cannot be used ({error}); choose another") from None
    threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
    try:
        if ready:
            ready(f"http://{LOOPBACK}:{server.server_port}/")
        watch: Iterator[bool] | None = None
        with workers_for(options) as workers:
            while not stop.is_set():
                # Watching starts first, so that a save during the layout is not missed.
                if watch is None:
                    next(watch := changes(folders, stop), None)
                server.busy()
                shelf, problems = Shelf(options.allow), Problems()
                showing = _showing(shelf, target, game, options, workers, problems)
                server.show(showing, found := list(dict.fromkeys(problems)))
                if told:
                    told(found)
                if more := {f for f in shelf.folders() if not any(map(f.is_relative_to, folders))}:
                    folders, watch = folders | more, None
                else:
                    any(watch)
    finally:
        server.shutdown()
        server.server_close()


def _folders(target: Target, options: Options) -> set[Path]:
    """Where to watch, as far as can be told before anything has been read."""
    path = split_worksheet(os.fspath(target))[0]
    home = game_folder(os.fspath(target)) or (path if path.is_dir() else None)
    home = home or (path.parent if path.is_file() else game_folder(str(path.parent)))
    if not home:
        # Nothing is there to watch, so this is a mistake in the command. Finding it says which.
        Shelf(options.allow).find(target)
    named = [home or path.parent, *map(Path, options.allow)]
    return set(map(real, [*named, *([Path(options.template).parent] if options.template else [])]))


def _showing(
    shelf: Shelf,
    target: Target,
    game: Target | None,
    options: Options,
    workers: Workers,
    problems: Problems,
) -> "Showing | None":
    from printer.browser.showing import Showing

    showing = Showing()
    with problems.gathering():
        default = None if game is None else shelf.game(game)
        for plan in plans_for(shelf, target, default, options, problems):
            pages = set_aids(plan.values(), options, workers, problems)
            problems.raise_errors()
            for path, aid in plan.items():
                showing.add(path, aid, pages, aid.press(pages), options)
        if not showing.files and not problems:
            problems.add(
                Place(os.fspath(target)), "it has nothing to print", "add a deck or a sheet"
            )
        problems.raise_errors()
        return showing
    return None
