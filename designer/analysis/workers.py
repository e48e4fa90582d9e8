"""Plays batches of fights, on every core once there is enough to do.

Each fight is seeded by its number and all sums are whole, so where it is played changes nothing.
"""

import atexit
import os
import time
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from threading import Lock
from typing import TYPE_CHECKING, TypeVar

from designer.analysis import worker
from designer.analysis.handing_over import ALWAYS_TO_WORKERS, can_fork
from designer.analysis.worker import Batch
from designer.i18n import call_in_language, language
from designer.model.progress import Progress, map_with_progress, no_progress
from designer.sim.totals import Totals

if TYPE_CHECKING:
    from designer.analysis.processes import Processes

A = TypeVar("A")
B = TypeVar("B")

_WORTH_SHARING = 80  # items of other work than fights
_ITEMS_PER_TASK = 10
# Seconds of work. With less, starting and stopping workers cost more than they save.
_WORTH_FORKING, _WORTH_SPAWNING = 0.1, 0.8
# Seconds of fights at a time. In the window, a newer edit must never wait long.
_SHORT_SLICE, _LONG_SLICE = 0.012, 0.1
_MAX_WORKERS = 61
_MIN_SHARE = 50  # fights; a smaller batch is not worth splitting


class Workers:
    """The worker processes. They start when first needed, and end with the app."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._processes: Processes | None = None
        self._played_here = 0.0  # seconds

    def start(self, count: int = 0) -> "Processes":
        from designer.analysis.processes import Processes  # multiprocessing is slow to load

        with self._lock:
            self._processes = self._processes or Processes(count or _cores())
            return self._processes

    def stop(self) -> None:
        with self._lock:
            if self._processes:
                self._processes.stop()
            self._processes = None

    def play(self, batches: Sequence[Batch], progress: Progress = no_progress) -> list[Totals]:
        work = _Work(batches, progress)
        while work.waiting and not self._should_use_workers():
            began = time.perf_counter()
            index, batch = work.waiting.popleft()
            work.collect(index, batch, totals := worker.play_slice(batch, _SHORT_SLICE))
            self._played_here += (took := time.perf_counter() - began)
            to_come = took / totals.fights * (work.fights - work.played)
            worth = _WORTH_FORKING if can_fork() else _WORTH_SPAWNING
            if self._played_here + to_come > worth and _cores() > 1:
                self.start()
        if work.waiting:
            self._play_in_pool(work)
        return [work.totals[index] for index in range(len(batches))]

    def each(self, work: Callable[[A], B], items: Sequence[A], progress: Progress) -> list[B]:
        """Maps a slow function over items, in the workers if there are many items."""
        if len(items) < _WORTH_SHARING or _cores() < 2:
            return map_with_progress(work, items, progress)
        from designer.analysis.processes import Task

        starts, done = range(0, len(items), _ITEMS_PER_TASK), dict[int, list[B]]()

        def collect(start: int, results: list[B]) -> None:
            done[start] = results
            progress(len(done) / len(starts))

        some = partial(map_with_progress, work, progress=no_progress)
        tasks = (
            Task(
                partial(
                    call_in_language,
                    language().locale,
                    partial(some, items[at : at + _ITEMS_PER_TASK]),
                ),
                partial(collect, at),
            )
            for at in starts
        )
        self.start().run(lambda _: next(tasks, None))
        return [result for start in starts for result in done[start]]

    def _should_use_workers(self) -> bool:
        processes = self._processes
        return ALWAYS_TO_WORKERS.is_set() or (processes is not None and processes.are_awake)

    def _play_in_pool(self, work: "_Work") -> None:
        from designer.analysis.processes import Task

        seconds = _SHORT_SLICE if ALWAYS_TO_WORKERS.is_set() else _LONG_SLICE

        def next_task(room: int) -> Task | None:
            if not work.waiting:
                return None
            work.split_among(room)
            index, batch = work.waiting.popleft()
            play = partial(worker.play_slice, batch, seconds)
            return Task(play, partial(work.collect, index, batch))

        self.start().run(next_task)


class _Work:
    """The batches that are still to be played, and the totals of those that have been."""

    def __init__(self, batches: Sequence[Batch], progress: Progress) -> None:
        self.waiting = deque(enumerate(batches))
        self.totals: dict[int, Totals] = {}
        self.fights, self.played = sum(len(batch.numbers) for batch in batches), 0
        self._progress = progress
        progress(0)

    def split_among(self, idle: int) -> None:
        index, batch = self.waiting[0]
        half = len(batch.numbers) // 2
        if len(self.waiting) < idle and half >= _MIN_SHARE:
            self.waiting[0] = (index, batch._replace(numbers=batch.numbers[:half]))
            self.waiting.append((index, batch._replace(numbers=batch.numbers[half:])))

    def collect(self, index: int, batch: Batch, totals: Totals) -> None:
        if rest := batch.numbers[totals.fights :]:
            self.waiting.append((index, batch._replace(numbers=rest)))
        self.played += totals.fights
        if self.totals.setdefault(index, totals) is not totals:
            self.totals[index].add(totals)
        self._progress(self.played / self.fights)


def _cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, _MAX_WORKERS)


WORKERS = Workers()
atexit.register(WORKERS.stop)
