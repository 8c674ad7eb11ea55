"""What the app holds while it runs. None of it is lost with it, since files are the only store."""

import threading
import time
from contextlib import AbstractContextManager
from pathlib import Path
from weakref import WeakKeyDictionary

from flask import current_app

from printer.app.decks.desk import Desk
from printer.app.folder import Stamps, settled_stamps, stamps_of
from printer.app.form.history import History
from printer.app.gallery import Gallery, Showing
from printer.app.jobs import Jobs
from printer.app.live import Drawings
from printer.app.orders import Part
from printer.game.loader import GameLoader
from printer.pipeline.request import Request
from printer.pipeline.runner import Runner


class AppState:
    """Shared by all the screens, and all their threads."""

    def __init__(self) -> None:
        self.runner = Runner(fence=Path.cwd())
        self.gallery = Gallery()
        self.jobs = Jobs(self.runner, self.gallery)
        self.history = History()
        # Held while any file of the user's is changed.
        self.writing = threading.RLock()
        self.quit = threading.Event()
        self.decks = Desk(self.runner, self.gallery)
        self.drawings = Drawings()
        # What each sample's files were like when it was made.
        self._stamps: WeakKeyDictionary[Showing, Stamps | None] = WeakKeyDictionary()

    def games(self) -> GameLoader:
        """The games, for a look at some files whose problems are not to be told."""
        return self.runner.start(Request())

    def reading(self, request: Request | None = None) -> AbstractContextManager[GameLoader]:
        """The games, for work that ends by raising its problems."""
        return self.runner.reading(request or Request())

    def sample(self, part: Part) -> Showing:
        """A part's pages, to look at. They are made again only if a file of theirs has changed."""
        request = part.request()
        key = repr(request)
        showing = self.gallery.get(key)
        if not showing or self._stamps.get(showing) != stamps_of(showing.result.files_read):
            started = time.time_ns()
            showing = Showing(self.runner.make(request), request)
            self._stamps[showing] = settled_stamps(showing.result.files_read, started)
        return self.gallery.keep(key, showing)


def app_state() -> AppState:
    """That of the app whose request is in hand."""
    state: AppState = current_app.extensions["state"]
    return state
