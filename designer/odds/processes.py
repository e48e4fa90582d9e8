"""A pool of worker processes whose work is finished even if a process dies."""

import os
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing import get_context
from threading import Lock
from typing import Any

from designer.core.problems import Refusal
from designer.odds import worker

_MAX_RETRIES = 3
_SECONDS_BETWEEN_CHECKS = 1.0
_KEEPS_DYING = (
    "a worker process died each time that it was given this work, so the work was not finished; "
    "the computer may be short of memory, or another program may be stopping the process"
)


@dataclass(frozen=True, eq=False)
class Task:
    run: Callable[[], Any]  # called in a worker, perhaps more than once
    collect: Callable[[Any], None]  # called here, once, with the result


class Processes:
    """Several threads may run tasks on these processes at once."""

    def __init__(self, count: int) -> None:
        self._count, self._lock = count, Lock()
        self._awake: list[Future[int]] = []
        self._pool = self._started()

    @property
    def are_awake(self) -> bool:
        return not self._awake or self._awake[0].done()

    def stop(self) -> None:
        with self._lock:
            self._pool.shutdown(cancel_futures=True)

    def run(self, next_task: Callable[[int], Task | None]) -> None:
        """Runs tasks until none is left. `next_task` is told how many more there is room for."""
        while lost := self._run_until_broken(pool := self._pool, next_task):
            with self._lock:
                if self._pool is pool:  # another thread may have replaced it already
                    pool.shutdown(wait=False)
                    self._pool = self._started()
            _retry_alone(lost)

    def _started(self) -> ProcessPoolExecutor:
        pool = _new_pool(self._count)
        with suppress(BrokenExecutor):  # which the first task will find out too
            # A pool starts a process only for a task that finds none idle.
            self._awake = [pool.submit(os.getpid) for _ in range(self._count)]
        return pool

    def _run_until_broken(
        self, pool: ProcessPoolExecutor, next_task: Callable[[int], Task | None]
    ) -> list[Task]:
        """Returns the tasks that were lost if a process died.

        No future is ever cancelled, since Python 3.11 hangs if a pool breaks while it holds one.
        Few are submitted at a time instead, so work that is given up soon leaves the pool.
        """
        unfinished, futures = list[Task](), dict[Future[Any], Task]()
        with suppress(BrokenExecutor):
            while True:
                while (room := self._count + 1 - len(futures)) and (task := next_task(room)):
                    unfinished.append(task)
                    futures[pool.submit(task.run)] = task
                if not futures:
                    break
                done = wait(futures, _SECONDS_BETWEEN_CHECKS, FIRST_COMPLETED).done
                if not done:
                    # A task submitted just as the pool breaks gets no answer. This raises then.
                    pool.submit(os.getpid)
                for future in done:
                    task = futures.pop(future)
                    task.collect(future.result())
                    unfinished.remove(task)
        return unfinished


def _retry_alone(tasks: list[Task]) -> None:
    """Runs tasks one at a time in a process of their own.

    One death breaks a whole pool, so only this tells a task that kills its process from those that
    ran beside it, which may be another thread's.
    """
    deaths = 0
    while tasks:
        try:
            with _new_pool(1) as pool:
                while tasks:
                    tasks[0].collect(pool.submit(tasks[0].run).result())
                    tasks, deaths = tasks[1:], 0
        except BrokenExecutor:
            if (deaths := deaths + 1) == _MAX_RETRIES:
                raise Refusal(_KEEPS_DYING) from None


def _new_pool(count: int) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(count, get_context("spawn"), worker.begin)
