"""[house] What a creature does in one round, in either game: one attack, or one combo."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from designer.model.errors import listed


class Repeatable(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def per_round(self) -> int: ...
    @property
    def combo(self) -> str: ...


A = TypeVar("A", bound=Repeatable)


def choices(attacks: Sequence[A]) -> list[tuple[A, ...]]:
    """Each thing it may choose to do, as the attacks made together."""
    grouped: dict[str | int, list[A]] = {}
    for index, attack in enumerate(attacks):
        grouped.setdefault(attack.combo.casefold() or index, []).append(attack)
    return [tuple(group) for group in grouped.values()]


def strikes(choice: Sequence[A]) -> list[A]:
    """The attacks of a choice in order, each as often as it is made."""
    return [attack for attack in choice for _ in range(attack.per_round)]


def routine(attacks: Sequence[A]) -> str:
    """The round in words; empty for a lone attack, whose own line says it all."""
    if len(attacks) <= 1:
        return ""
    options = [listed(map(times, choice)) for choice in choices(attacks)]
    return listed(options, "or") if len(options) == len(attacks) else "; or ".join(options)


def has_combos(attacks: Sequence[A]) -> bool:
    return len(choices(attacks)) < len(attacks)


def times(attack: Repeatable) -> str:
    return f"{attack.name} ×{attack.per_round}" if attack.per_round > 1 else attack.name
