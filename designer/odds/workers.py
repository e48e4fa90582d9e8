"""Plays batches of fights, on every core once there is enough to do.

Each fight is seeded by its number and all sums are whole, so where it is played changes nothing.
"""

import atexit
import os
import time
from collections import deque
from collections.abc import Callable, Sequence
from threading import Lock
from typing import TYPE_CHECKING, TypeVar

from designer.core.problems import Refusal
from designer.core.progress import Progress, each, unwatched
from designer.engine.totals import Totals
from designer.odds import worker
from designer.odds.handing_over import ALWAYS_TO_WORKERS
from designer.odds.worker import Batch

if TYPE_CHECKING:
    from concurrent.futures import Future, ProcessPoolExecutor

A = TypeVar("A")
B = TypeVar("B")

_WORTH_SHARING, _ITEMS_A_TASK = 80, 10
_WORTH_STARTING = 0.8  # seconds of work. With less, starting and stopping cost more than they save
# Seconds of fights at a time. In the window, a newer edit must never wait long.
_SHORT_SLICE, _LONG_SLICE = 0.012, 0.1
_MOST_WORKERS = 61  # Windows can wait on no more
_LEAST_SHARE = 50  # fights; a smaller batch is not worth splitting


class Workers:
    """They start late and are kept. They end with the app, however that ends."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._pool: ProcessPoolExecutor | None = None
        self._awake: Future[int] | None = None
        self._count = 0
        self._played_here = 0.0  # seconds

    def start(self, count: int = 0) -> None:
        from concurrent.futures import ProcessPoolExecutor
        from multiprocessing import get_context

        with self._lock:
            if not self._pool:
                self._count = count or _cores()
                self._pool = ProcessPoolExecutor(self._count, get_context("spawn"), worker.begin)
                # A pool starts a process only for a task that finds none idle.
                self._awake, *_ = [self._pool.submit(os.getpid) for _ in range(self._count)]

    def stop(self) -> None:
        with self._lock:
            if self._pool:
                self._pool.shutdown(cancel_futures=True)
            self._pool = self._awake = None

    def play(self, batches: Sequence[Batch], progress: Progress = unwatched) -> list[Totals]:
        work = _Work(batches, progress)
        while work.waiting and not self._should_hand_over():
            began = time.perf_counter()
            index, batch = work.waiting.popleft()
            work.count_in(index, batch, totals := worker.play_slice(batch, _SHORT_SLICE))
            self._played_here += (took := time.perf_counter() - began)
            to_come = took / totals.fights * (work.fights - work.played)
            if self._played_here + to_come > _WORTH_STARTING and _cores() > 1:
                self.start()
        if work.waiting:
            self.start()
            self._play_in_pool(work)
        return [work.totals[index] for index in range(len(batches))]

    def each(self, work: Callable[[A], B], items: Sequence[A], progress: Progress) -> list[B]:
        """Other slow work than fights. A few items are done here."""
        if len(items) < _WORTH_SHARING or _cores() < 2:
            return each(work, items, progress)
        self.start()
        assert self._pool
        done: list[B] = []
        for result in self._pool.map(work, items, chunksize=_ITEMS_A_TASK):
            done.append(result)
            progress(len(done) / len(items))
        return done

    def _should_hand_over(self) -> bool:
        return ALWAYS_TO_WORKERS.is_set() or (self._awake is not None and self._awake.done())

    def _play_in_pool(self, work: "_Work") -> None:
        from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, wait

        pool, running = self._pool, dict["Future[Totals]", tuple[int, Batch]]()
        assert pool
        seconds = _SHORT_SLICE if ALWAYS_TO_WORKERS.is_set() else _LONG_SLICE
        try:
            while work.waiting or running:
                while work.waiting and len(running) <= self._count:
                    work.split_among(self._count + 1 - len(running))
                    index, batch = work.waiting.popleft()
                    running[pool.submit(worker.play_slice, batch, seconds)] = (index, batch)
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    work.count_in(*running.pop(future), future.result())
        except BrokenExecutor:
            self.stop()
            raise Refusal("a process that was playing the fights has stopped; try again") from None
        finally:
            for future in running:
                future.cancel()


class _Work:
    """What is left of some batches, and what the rest came to."""

    def __init__(self, batches: Sequence[Batch], progress: Progress) -> None:
        self.waiting = deque(enumerate(batches))
        self.totals: dict[int, Totals] = {}
        self.fights, self.played = sum(len(batch.numbers) for batch in batches), 0
        self._progress = progress
        progress(0)

    def split_among(self, idle: int) -> None:
        index, batch = self.waiting[0]
        half = len(batch.numbers) // 2
        if len(self.waiting) < idle and half >= _LEAST_SHARE:
            self.waiting[0] = (index, batch._replace(numbers=batch.numbers[:half]))
            self.waiting.append((index, batch._replace(numbers=batch.numbers[half:])))

    def count_in(self, index: int, batch: Batch, totals: Totals) -> None:
        if rest := batch.numbers[totals.fights :]:
            self.waiting.append((index, batch._replace(numbers=rest)))
        self.played += totals.fights
        if self.totals.setdefault(index, totals) is not totals:
            self.totals[index].add(totals)
        self._progress(self.played / self.fights)


def _cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, _MOST_WORKERS)


WORKERS = Workers()
atexit.register(WORKERS.stop)
