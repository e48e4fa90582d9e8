"""[house] Combos. In one round, a creature of either game makes one attack or one combo."""

from collections.abc import Sequence
from functools import reduce
from typing import Protocol, TypeVar

from designer.i18n import and_list, or_list, tr


class Repeatable(Protocol):
    """An attack of either game."""

    @property
    def name(self) -> str: ...
    @property
    def per_round(self) -> int: ...
    @property
    def combo(self) -> str: ...


A = TypeVar("A", bound=Repeatable)


def choices(attacks: Sequence[A]) -> list[tuple[A, ...]]:
    """The choices for a round. Each is one attack, or the attacks that share a `combo` label."""
    grouped: dict[str | int, list[A]] = {}
    for index, attack in enumerate(attacks):
        grouped.setdefault(attack.combo.casefold() or index, []).append(attack)
    return [tuple(group) for group in grouped.values()]


def strikes(choice: Sequence[A]) -> list[A]:
    """The attacks of one choice in order, each repeated as often as it is made."""
    return [attack for attack in choice for _ in range(attack.per_round)]


def describe_round(attacks: Sequence[A]) -> str:
    """The choices in words: “Bite and Claw ×2; or Spit”. Empty if there is only one attack."""
    if len(attacks) <= 1:
        return ""
    options = [and_list(map(name_with_count, choice)) for choice in choices(attacks)]
    if not has_combos(attacks):
        return or_list(options)
    return reduce(lambda a, b: tr("{first}; or {second}", first=a, second=b), options)


def has_combos(attacks: Sequence[A]) -> bool:
    return len(choices(attacks)) < len(attacks)


def name_with_count(attack: Repeatable) -> str:
    """An attack's name, with how often it is made: “Claw ×2”."""
    return f"{attack.name} ×{attack.per_round}" if attack.per_round > 1 else attack.name
