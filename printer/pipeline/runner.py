"""The `Runner`, which lives as long as the program and takes each request through the journey."""

import errno
import threading
from collections.abc import Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Self

from printer.core.problems import CancelledError, Place
from printer.core.run import Progress, Run
from printer.game.loader import GameLoader
from printer.game.shelf import GameShelf
from printer.pipeline import journey
from printer.pipeline.printout import Printout, Reprint
from printer.pipeline.request import CardRequest, PrintRequest, Request
from printer.pipeline.result import Result
from printer.pipeline.work import Work
from printer.render.processes import stop_workers
from printer.render.workers import Workers

# How often a waiting caller looks whether it has been cancelled, in seconds.
_GLANCE = 0.1


class Runner:
    """Keeps games loaded and workers ready between requests. Threads may share one."""

    def __init__(self, *, fence: Path | None = None) -> None:
        """With a `fence`, it reads none of the user's files outside that folder."""
        self._shelf = GameShelf()
        self._fence = fence and fence.resolve()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Let go of the games, and end the workers that are idle."""
        self._shelf = GameShelf()
        stop_workers()

    def make(
        self,
        request: PrintRequest,
        *,
        progress: Progress | None = None,
        cancel: threading.Event | None = None,
    ) -> Result:
        """Make a request's files, and save nothing. Setting `cancel` raises `CancelledError`."""
        games = self.start(request, progress)
        if cancel is None:
            return self.finish(request, games)
        games.run.cancel = cancel
        made: Future[Result] = Future()

        def work() -> None:
            try:
                made.set_result(self.finish(request, games))
            except BaseException as error:
                made.set_exception(error)

        # A library's one long call cannot be interrupted, so the caller waits apart from the work.
        threading.Thread(target=work, daemon=True).start()
        while not wait([made], _GLANCE).done:
            if cancel.is_set():
                raise CancelledError
        return made.result()

    def start(self, request: Request, progress: Progress | None = None) -> GameLoader:
        """A new run for a request, with its view of the loaded games."""
        run = Run(
            allow=request.allow,
            fence=self._fence,
            encoding=request.encoding,
            columns=request.column,
            omit=request.omit,
            places=request.place if isinstance(request, CardRequest) else (),
            draft=request.draft,
            strict=request.strict,
            own_template=isinstance(request, PrintRequest) and bool(request.template),
        )
        if progress:
            run.progress = progress
        return GameLoader(run, self._shelf)

    def finish(self, request: PrintRequest, games: GameLoader) -> Result:
        """Take a run that has been started through the journey."""
        run = games.run
        run.progress(0, 1)
        counted = run if request.counts_items else run.part(progress=lambda done, total: None)
        workers = Workers(
            counted,
            request.jobs,
            engine=request.engine,
            cached=request.cache,
            needs_tags=request.tagged,
        )
        workers.meanwhile = _load_press
        result = Result(request, run)
        with _ending(run), workers:
            journey.make(Work(request, games, result), workers)
        return result

    @contextmanager
    def reading(self, request: Request, progress: Progress | None = None) -> Iterator[GameLoader]:
        """A whole run for a request that makes no pages."""
        games = self.start(request, progress)
        with _ending(games.run):
            yield games


@contextmanager
def _ending(run: Run) -> Iterator[None]:
    """However a run goes wrong, it ends by raising all of its problems together."""
    try:
        with run.gathering():
            yield
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT):
            raise
        place = Place(str(error.filename or "the disk"))
        run.report(place, "there is no space left", "free some, and run this again")
    finally:
        # A result holds its run, and may be kept for long.
        run.parsed.clear()
    run.stop_if_wrong()


@cache
def shared_runner() -> Runner:
    """The one that the commands and the public functions use."""
    return Runner()


def make_and_save(request: PrintRequest, progress: Progress | None = None) -> list[Printout]:
    """All that most public functions do."""
    return shared_runner().make(request, progress=progress).save()


def save_reprint(request: PrintRequest, progress: Progress | None = None) -> Reprint:
    """The same, for a request that prints only what has changed."""
    result = shared_runner().make(request, progress=progress)
    printouts = tuple(result.save())
    return Reprint(
        printouts=printouts, take_out=tuple(result.take_out), warnings=tuple(result.problems)
    )


def _load_press() -> None:
    """Load what the press needs while the workers are busy."""
    from printer.press.cards import impose  # noqa: F401
    from printer.press.pdf import credit  # noqa: F401
    from printer.press.pdf.canvas import FONT, font_of

    font_of(FONT)
