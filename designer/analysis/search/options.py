"""The options that a search chooses from, and how small menus of them combine into one."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from heapq import nsmallest
from math import inf, log
from operator import mul
from typing import Any, NamedTuple

_BAND = 0.07  # of log strength. Options within one band are rivals, and only the cheapest are kept


class Option(NamedTuple):
    """One version of a fight. Each user of the search decides what its `changes` are."""

    changes: tuple[Any, ...] = ()
    price: int = 0  # how unwelcome the changes are to a referee
    strength: float = 1.0  # a guess at the foes' strength, in proportion to the other options
    figures: int = 0


UNCHANGED = Option()


def combine(
    menus: Iterable[Sequence[Option]],
    max_price: int,
    join: Callable[[float, float], float] = mul,
    max_figures: float = inf,
    per_band: int = 4,
) -> list[Option]:
    """The cheapest ways to take one option from each menu, for every strength, cheapest first.

    `join` combines two strengths. `max_price` counts from the price of the cheapest way.
    """
    first, *others = menus
    options = thin_out(first, per_band)
    for menu in others:
        pairs = [
            (one.price + other.price, one, other)
            for one in options
            for other in menu
            if one.figures + other.figures <= max_figures
        ]
        ceiling = min((price for price, _, _ in pairs), default=0) + max_price
        combined = (
            Option(
                a.changes + b.changes, price, join(a.strength, b.strength), a.figures + b.figures
            )
            for price, a, b in pairs
            if price <= ceiling
        )
        options = thin_out(combined, per_band)
    return options


def thin_out(options: Iterable[Option], per_band: int, band: float = _BAND) -> list[Option]:
    """The cheapest few options of each strength, cheapest first."""
    bands = defaultdict[int, list[Option]](list)
    for option in options:
        bands[round(log(option.strength + 0.02) / band)].append(option)
    kept = (option for rivals in bands.values() for option in nsmallest(per_band, rivals, _price))
    return sorted(kept, key=_price)


def _price(option: Option) -> int:
    return option.price
