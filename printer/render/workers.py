"""Runs jobs: from the cache, in this process, or over a pool."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Self

from printer.render import cache, pool
from printer.render.jobs import Job, LayoutResult, failed_layout

# Told how many parts are done, and how many there are so far.
Progress = Callable[[int, int], None]

# Below this much HTML, starting a pool takes longer than it saves.
_POOL_WORTHY = 40_000


def _lay_out(job: Job) -> LayoutResult:
    from printer.render.weasy import lay_out

    return lay_out(job)


class Workers:
    """The results are the same whichever way they were made."""

    def __init__(self, count: int = 1, *, cached: bool = True, progress: Progress | None = None):
        self.count = count
        self.cached = cached
        self.progress = progress or (lambda done, total: None)
        # Called while the workers are busy, to use the wait.
        self.meanwhile: Callable[[], object] = lambda: None
        self._pool: ProcessPoolExecutor | None = None
        self._done = self._total = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()
        if self.cached and self._total:
            cache.prune()

    def results(self, jobs: Sequence[Job]) -> list[LayoutResult]:
        found = {job: result for job in jobs if self.cached and (result := cache.load(job))}
        wanted = [job for job in dict.fromkeys(jobs) if job not in found]
        self._total += sum(len(job.parts) for job in wanted)
        keeping = self.cached
        for job, result in zip(wanted, self._run(wanted), strict=True):
            found[job] = result
            # After a failure the rest are given up untried, which says nothing about them.
            keeping = keeping and bool(result.pdf or not result.faults)
            if keeping:
                cache.save(job, result)
            self._done += len(job.parts)
            self.progress(self._done, self._total)
        return [found[job] for job in jobs]

    def _run(self, jobs: list[Job]) -> Iterator[LayoutResult]:
        size = sum(len(part) for job in jobs for part in job.parts)
        self._pool = self._pool or pool.early_pool(self.count)
        if not self._pool and min(self.count, len(jobs)) > 1 and size > _POOL_WORTHY:
            self._pool = pool.new_pool(self.count)
        results = self._pool.map(pool.work, jobs) if self._pool else map(_lay_out, jobs)
        self.meanwhile()
        for done, job in enumerate(jobs):
            try:
                result = next(results)
            except BrokenProcessPool:
                result = failed_layout(job, "stopped the process that was doing it")
            yield result
            if not result.pdf and result.faults:
                # The rest would most likely take as long to fail.
                yield from (failed_layout(each) for each in jobs[done + 1 :])
                self._stop()
                return

    def _stop(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
        self._pool = None
