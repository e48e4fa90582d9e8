"""A value that carries its working, so that nothing else restates the formula."""

from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

T = TypeVar("T", covariant=True)
Source = Literal["book", "house"]


@dataclass(frozen=True)
class Derived(Generic[T]):
    value: T
    working: str
    source: Source


def total(source: Source, *terms: tuple[int, str]) -> Derived[int]:
    """A sum of (number, what it is) terms."""
    parts = [
        f"{'−' if n < 0 else '+'} {abs(n)}" + (f" ({what})" if what else "") for n, what in terms
    ]
    working = " ".join(parts).removeprefix("+ ")
    if working.startswith("− "):
        working = "−" + working[2:]
    return Derived(sum(number for number, _ in terms), working, source)


def within(derived: Derived[int], low: int, high: int | None = None) -> Derived[int]:
    """Held to a range. Such limits are ours, so the working says when one bites."""
    if derived.value < low:
        return Derived(low, f"{derived.working}, raised to {low}", "house")
    if high is not None and derived.value > high:
        return Derived(high, f"{derived.working}, capped at {high}", "house")
    return derived
