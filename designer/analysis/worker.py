"""What runs in a worker process. It imports only `sim`, to start quickly and stay small."""

import gc
import os
import pickle
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from designer.sim.adventure import AdventureRun, AdventureSpec
from designer.sim.adventure_totals import AdventureTotals, play_runs
from designer.sim.dice import SeededDice
from designer.sim.fight import Fight
from designer.sim.plan import Plan
from designer.sim.state_json import ready_to_play_on
from designer.sim.totals import Totals, play_fights

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

_MAX_CACHED = 64
_OBJECTS_PER_COLLECTION = 100_000
# Making a `Fight` costs as much as playing dozens. One in use is taken out, so no threads share it.
_cache: dict[object, Fight | AdventureRun] = {}


class Batch(NamedTuple):
    """Some numbered fights of one encounter, or runs of one adventure."""

    spec: bytes  # pickled once, however many batches it goes in
    plan: Plan
    seed: int
    numbers: range


def play_slice(batch: Batch, seconds: float) -> Totals:
    """Plays as many of a batch's first fights as there is time for, and at least one."""
    key = (batch.spec, *batch.plan.items())
    played = _cache.pop(key, None) or _set_up(batch)
    totals, play = _counter(played)
    began, count = time.perf_counter(), 1
    while count > 0:
        play(batch.seed, batch.numbers[totals.fights], count)
        spent = max(time.perf_counter() - began, 1e-6)
        affordable = int(totals.fights * (seconds / spent - 1))
        count = min(affordable, 4 * totals.fights, len(batch.numbers) - totals.fights)
    if len(_cache) >= _MAX_CACHED:
        _cache.clear()
    _cache[key] = played
    return totals


def _set_up(batch: Batch) -> Fight | AdventureRun:
    sent = pickle.loads(batch.spec)
    if isinstance(sent, AdventureSpec):
        return AdventureRun(sent, SeededDice(0))
    return Fight(sent, SeededDice(0), batch.plan)


def _counter(played: Fight | AdventureRun) -> tuple[Totals, Callable[[int, int, int], None]]:
    """Empty totals, and a function that plays numbered fights or runs into them."""
    if isinstance(played, AdventureRun):
        runs = AdventureTotals(played.spec)
        return runs, partial(play_runs, played, totals=runs)
    fights = Totals(played.spec)
    return fights, partial(play_fights, played, totals=fights, start=ready_to_play_on(played))


def collect_garbage_rarely() -> None:
    """Fights make many small objects and few cycles, so collections find next to nothing."""
    gc.set_threshold(_OBJECTS_PER_COLLECTION)


def serve(pipe: "Connection") -> None:
    """Calls each function that is sent, and sends back its result and its exception, or None."""
    _set_up_process()
    with suppress(EOFError, OSError):  # the app has gone
        while True:
            request = pipe.recv_bytes()
            try:
                answer = pickle.dumps((pickle.loads(request)(), None))
            except Exception as error:
                error.add_note(traceback.format_exc())  # which pickling would lose
                answer = pickle.dumps((None, error))
            pipe.send_bytes(answer)


def _set_up_process() -> None:
    """A worker leaves Ctrl+C to the app, gives way to the window, and ends with the app."""
    import multiprocessing
    import signal
    import threading

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    collect_garbage_rarely()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=end_with_parent, daemon=True).start()
