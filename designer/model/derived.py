"""`Derived`: a value together with its working, so that no other code restates the formula."""

from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from designer.i18n import tr

T = TypeVar("T", covariant=True)
Source = Literal["book", "house"]


@dataclass(frozen=True)
class Derived(Generic[T]):
    """The result of a rule, how it was worked out, and whether the rule is book or house."""

    value: T
    working: str
    source: Source


def source_label(source: Source) -> str:
    return tr("book") if source == "book" else tr("house")


def total(source: Source, *terms: tuple[int, str]) -> Derived[int]:
    """The sum of some terms. Each term is a number and its label, which may be empty."""
    working = ""
    for value, label in terms:
        if working:
            working += " − " if value < 0 else " + "
        elif value < 0:
            working = "−"
        working += f"{abs(value)} ({label})" if label else str(abs(value))
    return Derived(sum(value for value, _ in terms), working, source)


def clamped(derived: Derived[int], low: int, high: int | None = None) -> Derived[int]:
    """Clamps a value to a range. Such limits are house rules, so the working mentions them."""
    if derived.value < low:
        working = tr("{working}, raised to {limit}", working=derived.working, limit=low)
        return Derived(low, working, "house")
    if high is not None and derived.value > high:
        working = tr("{working}, capped at {limit}", working=derived.working, limit=high)
        return Derived(high, working, "house")
    return derived
