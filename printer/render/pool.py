"""The worker processes. This module imports little, so that one can be started at once."""

import gc
import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from printer.render.jobs import Job, LayoutResult

_early: list[tuple[int, ProcessPoolExecutor]] = []


def default_worker_count() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    # Each worker holds its own WeasyPrint, and past eight they mostly wait to start.
    return min(8, cores or 1)


def new_pool(count: int) -> ProcessPoolExecutor:
    # Forking is unsafe once Pango has started its threads, and Windows cannot do it.
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), initializer=_start)


def start_early() -> None:
    """Has one worker load WeasyPrint while this process reads its files."""
    if (count := default_worker_count()) > 1:
        # Some sandboxes allow no workers, and a small job needs none.
        with suppress(OSError, NotImplementedError):
            (pool := new_pool(count)).submit(_load)
            _early.append((count, pool))


def early_pool(count: int) -> ProcessPoolExecutor | None:
    return _early.pop()[1] if _early and _early[0][0] == count else None


def _start() -> None:
    # Ctrl-C is the parent's to report.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.disable()
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed cannot tell its workers to stop."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _load() -> None:
    # The first job will meet the same fault, and report it.
    with suppress(Exception):
        from printer.render.weasy.fonts import shared_fonts

        shared_fonts()


def work(job: "Job") -> "LayoutResult":
    from printer.render.weasy import lay_out

    # What is alive now lives as long as the worker, so only the job's garbage is walked.
    gc.freeze()
    result = lay_out(job)
    gc.collect()
    return result
