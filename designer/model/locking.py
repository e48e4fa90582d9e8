"""A cache for objects that threads share and that are built on first use."""

from collections.abc import Callable
from functools import cache, wraps
from threading import Lock
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


def built_once(build: Callable[P, T]) -> Callable[P, T]:
    """A cache that lets one thread build at a time. A plain cache lets two build at once."""
    cached: Callable[..., T] = cache(build)
    lock = Lock()

    @wraps(build)
    def locked(*args: P.args, **kwargs: P.kwargs) -> T:
        with lock:
            return cached(*args, **kwargs)

    return locked
