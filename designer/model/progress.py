"""How long work reports its progress and learns that it should stop."""

from collections.abc import Callable, Sequence
from typing import TypeVar

A = TypeVar("A")
B = TypeVar("B")
Progress = Callable[[float], None]
"""Called often with the share done, 0 to 1. It raises Cancelled to stop the work."""


class Cancelled(Exception):
    """The user has cancelled the work."""


def no_progress(_: float) -> None:
    """A `Progress` that shows nothing and never cancels."""


def map_with_progress(work: Callable[[A], B], items: Sequence[A], progress: Progress) -> list[B]:
    done: list[B] = []
    for item in items:
        progress(len(done) / len(items))
        done.append(work(item))
    return done


def sub_progress(progress: Progress, start: float, end: float) -> Progress:
    """A `Progress` for one stage of the work, which runs from `start` to `end` of the whole."""
    return lambda share: progress(start + share * (end - start))
