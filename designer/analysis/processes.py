"""A pool of worker processes whose work is finished even if a process dies.

The standard library's process pool shares one pipe among its workers, and waits for ever if one of
them dies halfway through an answer. Here each has its own pipe, which closes when it dies.
"""

import os
import pickle
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from multiprocessing import get_context
from queue import SimpleQueue
from typing import Any

from designer.analysis import worker
from designer.analysis.handing_over import can_fork
from designer.i18n import mark, tr
from designer.model.errors import InputError

_MAX_TRIES = 3
_KEEPS_DYING = mark(
    "a worker process died each time that it was given this work, so the work was not finished; "
    "the computer may be short of memory, or another program may be stopping the process"
)


@dataclass(frozen=True)
class Task:
    run: Callable[[], Any]  # called in a worker, perhaps more than once
    collect: Callable[[Any], None]  # called here, once, with the result


class Processes:
    """A pool of worker processes. Several threads may run tasks on it at once."""

    def __init__(self, count: int) -> None:
        self._count, self._idle = count, SimpleQueue[_Process]()
        for _ in range(count):
            self._idle.put(_Process())
        self._threads = ThreadPoolExecutor(count)  # each waits on one process at a time
        self._greeting = self._submit(os.getpid)

    @property
    def are_awake(self) -> bool:
        return self._greeting.done()

    def stop(self) -> None:
        self._threads.shutdown()
        while not self._idle.empty():
            self._idle.get().stop()

    def run(self, next_task: Callable[[int], Task | None]) -> None:
        """Runs tasks until none is left. `next_task` is told how many more there is room for."""
        running = dict[Future[bytes], Task]()
        try:
            while True:
                while (room := self._count + 1 - len(running)) and (task := next_task(room)):
                    running[self._submit(task.run)] = task
                if not running:
                    return
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    result, error = pickle.loads(future.result())
                    if error:
                        raise error
                    running.pop(future).collect(result)
        finally:
            for future in running:
                future.cancel()

    def _submit(self, run: Callable[[], Any]) -> Future[bytes]:
        return self._threads.submit(self._answer, pickle.dumps(run))

    def _answer(self, request: bytes) -> bytes:
        process = self._idle.get()
        try:
            for _ in range(_MAX_TRIES):
                try:
                    return process.answer(request)
                except (EOFError, OSError):
                    process.stop()
                    process = _Process()
            raise InputError(tr(_KEEPS_DYING))
        finally:
            self._idle.put(process)


class _Process:
    def __init__(self) -> None:
        context = get_context("fork") if can_fork() else get_context("spawn")
        self._pipe, its_end = context.Pipe()
        self._process = context.Process(target=worker.serve, args=(its_end,), daemon=True)
        with its_end:  # closed here, so that the pipe closes when the process dies
            self._process.start()

    def answer(self, request: bytes) -> bytes:
        self._pipe.send_bytes(request)
        return self._pipe.recv_bytes()

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()
