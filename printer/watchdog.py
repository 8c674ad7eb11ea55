"""Stops work on a stranger's file that takes too long or too much memory.

Jinja, the formulas and WeasyPrint are all Python, so an exception can be raised into them. A
timer's signal does that best, since it also reaches long sums and searches in C. Where there is
none, as on Windows or off the main thread, another thread does it.
"""

import ctypes
import gc
import signal
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from types import FrameType

from printer.problems import Place, counted, refusal

# Processor time, so that a busy or sleeping machine trips nothing.
MOST_SECONDS = 5.0
MOST_GROWTH = 1_500_000_000
_GLANCE = 0.05


class ExcessError(Exception):
    """Says which limit was passed, as in `took over 5 seconds`."""


class _Interrupt(BaseException):
    """Libraries that log an `Exception` and carry on let this through."""


@dataclass
class _Watch:
    seconds: float
    start: float
    timed: bool
    memory: int | None = None
    excess: str = ""

    def exceeded(self) -> bool:
        spent = time.process_time() - self.start
        if spent > self.seconds:
            self.excess = f"took over {counted(round(self.seconds), 'second')}"
        elif spent > _GLANCE:
            now = _memory()
            self.memory = self.memory or now
            if now - self.memory > MOST_GROWTH:
                self.excess = f"took over {MOST_GROWTH / 10**6:,.0f} MB of memory"
        return bool(self.excess)


_watches: dict[int, _Watch] = {}
_lock = threading.RLock()
_patrols: list[threading.Thread] = []


def _memory() -> int:
    import psutil

    return psutil.Process().memory_info().rss


def _raise_in(thread: int, error: type[BaseException] | None) -> None:
    """None withdraws one that is still on its way."""
    ctypes.pythonapi.PyThreadState_SetAsyncExc(
        ctypes.c_ulong(thread), ctypes.py_object(error) if error else None
    )


def _patrol() -> None:
    while True:
        time.sleep(_GLANCE)
        with _lock:
            if not _watches:
                _patrols.clear()
                return
            for thread, watch in _watches.items():
                # Raised at each glance, in case a finaliser swallowed the last one.
                if not watch.timed and watch.exceeded():
                    _raise_in(thread, _Interrupt)


def _on_timer(_: int, frame: FrameType | None) -> None:
    if (watch := _watches.get(threading.get_ident())) and watch.exceeded():
        # The collector's callbacks and finalisers can only complain of it. The next tick will do.
        deaf = {"__del__", *(getattr(each, "__name__", "") for each in gc.callbacks)}
        if deaf.isdisjoint(each.f_code.co_name for each, _ in traceback.walk_stack(frame)):
            raise _Interrupt


def _has_timer() -> bool:
    if (
        not hasattr(signal, "setitimer")
        or threading.current_thread() is not threading.main_thread()
    ):
        return False
    # Never put back, since a last tick with no handler would end the process.
    if signal.getsignal(signal.SIGPROF) == signal.SIG_DFL:
        signal.signal(signal.SIGPROF, _on_timer)
        signal.siginterrupt(signal.SIGPROF, False)
    return signal.getsignal(signal.SIGPROF) is _on_timer


@contextmanager
def watched(seconds: float | None = None) -> Iterator[None]:
    """Raises `ExcessError`. Inside another watch, the outer one's limits hold."""
    thread = threading.get_ident()
    if thread in _watches:
        yield
        return
    watch = _Watch(seconds or MOST_SECONDS, time.process_time(), _has_timer())
    try:
        try:
            _start(thread, watch)
            yield
        finally:
            _stop(thread, watch)
    except _Interrupt:
        _stop(thread, watch)
        raise ExcessError(watch.excess) from None
    except MemoryError:
        raise ExcessError("ran out of memory") from None


def _start(thread: int, watch: _Watch) -> None:
    with _lock:
        _watches[thread] = watch
        if watch.timed:
            signal.setitimer(signal.ITIMER_PROF, _GLANCE, _GLANCE)
        elif not _patrols:
            _patrols.append(threading.Thread(target=_patrol, daemon=True))
            _patrols[0].start()


def _stop(thread: int, watch: _Watch) -> None:
    with _lock:
        _watches.pop(thread, None)
        if watch.timed:
            signal.setitimer(signal.ITIMER_PROF, 0)
        elif watch.excess:
            _raise_in(thread, None)


@contextmanager
def limited(place: Place, doing: str, seconds: float | None = None) -> Iterator[None]:
    """`doing` is the subject of the message, as in `working out the sheet`."""
    try:
        with watched(seconds):
            yield
    except ExcessError as excess:
        raise refusal(place, f"{doing} {excess}", "make it simpler, or split it") from None
