"""Makes an order in the background, so that its page can show progress and cancel it."""

import logging
import secrets
import threading
from collections import OrderedDict
from functools import partial

from printer.app.gallery import Gallery, Showing
from printer.app.orders import Order
from printer.core.problems import CancelledError, Place, PrinterError, Problem
from printer.pipeline.runner import Runner

_MOST_KEPT = 20
OUR_FAULT = Problem(
    Place(""),
    "something went wrong in printer itself, and none of your files has been harmed",
    "try again, and please report it if it happens twice",
)


class Job:
    """One order on its way."""

    def __init__(self, order: Order, runner: Runner, gallery: Gallery) -> None:
        self.id = secrets.token_hex(8)
        self.order = order
        # From 0 to 1.
        self.progress = 0.0
        self.problems: list[Problem] = []
        self.cancel = threading.Event()
        self.ended = threading.Event()
        self._runner, self._gallery = runner, gallery
        threading.Thread(target=self._run, daemon=True).start()

    def showings(self) -> list[Showing] | None:
        """What came of each part. None unless all were made, and are still in the gallery."""
        kept = [self._gallery.get((self.id, n)) for n in range(len(self.order.parts))]
        return list(filter(None, kept)) if all(kept) else None

    def _run(self) -> None:
        try:
            for number in range(len(self.order.parts)):
                self._make(number)
        except CancelledError:
            pass
        except Exception:
            logging.getLogger(__name__).exception("An order failed.")
            self.problems.append(OUR_FAULT)
        finally:
            self.ended.set()

    def _make(self, number: int) -> None:
        try:
            request = self.order.parts[number].request(self.order.chosen)
            progress = partial(self._note_progress, number)
            result = self._runner.make(request, progress=progress, cancel=self.cancel)
            if self.order.is_saved:
                result.save()
        except PrinterError as error:
            self.problems += error.problems
        else:
            self.problems += result.problems
            self._gallery.keep((self.id, number), Showing(result, request))

    def _note_progress(self, number: int, done: int, total: int) -> None:
        # A run finds more to do as it goes, but a bar should never go back.
        share = (number + done / (total + 1)) / len(self.order.parts)
        self.progress = max(self.progress, share)


class Jobs:
    """The latest jobs. Threads may share them."""

    def __init__(self, runner: Runner, gallery: Gallery) -> None:
        self._runner, self._gallery = runner, gallery
        self._jobs: OrderedDict[str, Job] = OrderedDict()
        self._lock = threading.Lock()

    def start(self, order: Order) -> Job:
        """Begin to make an order."""
        job = Job(order, self._runner, self._gallery)
        with self._lock:
            self._jobs[job.id] = job
            if len(self._jobs) > _MOST_KEPT:
                _, oldest = self._jobs.popitem(last=False)
                oldest.cancel.set()
        return job

    def get(self, job_id: str) -> Job | None:
        """A job, unless it has been forgotten."""
        return self._jobs.get(job_id)

    def cancel_all(self) -> None:
        """Stop whatever is being made."""
        with self._lock:
            for job in self._jobs.values():
                job.cancel.set()
