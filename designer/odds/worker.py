"""What runs in a worker process. It imports only the engine, to start quickly and stay small."""

import gc
import os
import pickle
import time
from typing import NamedTuple

from designer.engine.dice import SeededDice
from designer.engine.fight import Fight
from designer.engine.plan import Plan
from designer.engine.totals import Totals, play_fights

_MOST_KEPT = 64
_OBJECTS_A_SWEEP = 100_000
# Setting up costs as much as dozens of fights. One in use is taken out, so threads never share it.
_fights: dict[object, Fight] = {}


class Batch(NamedTuple):
    """Some numbered fights of one lineup."""

    lineup: bytes  # pickled once, however many batches it goes in
    plan: Plan
    seed: int
    numbers: range


def play_slice(batch: Batch, seconds: float) -> Totals:
    """As many of its first fights as there is time for, and at least one."""
    key = (batch.lineup, *batch.plan.items())
    fight = _fights.pop(key, None) or Fight(pickle.loads(batch.lineup), SeededDice(0), batch.plan)
    totals, began, count = Totals(fight.lineup), time.perf_counter(), 1
    while count > 0:
        play_fights(fight, batch.seed, batch.numbers[totals.fights], count, totals)
        spent = max(time.perf_counter() - began, 1e-6)
        affordable = int(totals.fights * (seconds / spent - 1))
        count = min(affordable, 4 * totals.fights, len(batch.numbers) - totals.fights)
    if len(_fights) >= _MOST_KEPT:
        _fights.clear()
    _fights[key] = fight
    return totals


def collect_garbage_rarely() -> None:
    """Fights make many small objects and few circles of them, so sweeps find next to nothing."""
    gc.set_threshold(_OBJECTS_A_SWEEP)


def begin() -> None:
    """It leaves Ctrl+C to the app, gives way to the window, and ends if the app is killed."""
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
