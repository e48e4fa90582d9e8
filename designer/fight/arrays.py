"""Array types, and the few array idioms that the rules lean on."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def indexes(values: Iterable[Any]) -> Array:
    return np.array(list(values), np.intp)


def numbers(values: Iterable[Any]) -> Array:
    return np.array(list(values), np.int32)


def flags(values: Iterable[Any]) -> Array:
    return np.array([bool(value) for value in values], bool)


def padded(rows: list[list[int]]) -> Array:
    """Rows of unequal length, filled out with 0."""
    width = max([1, *map(len, rows)])
    return indexes(row + [0] * (width - len(row)) for row in rows)


def only(mask: Array, *arrays: Array) -> list[Array]:
    """The same places of several arrays. Far quicker than masking each."""
    (places,) = mask.nonzero()
    if len(places) == len(mask):
        return list(arrays)
    return [array[places] for array in arrays]
