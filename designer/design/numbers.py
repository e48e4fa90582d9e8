"""`Numbers`: how one game gives a concept its numbers, and how it adjusts those of any creature."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from designer.analysis.search.options import UNCHANGED, Option
from designer.design.concept import Concept
from designer.design.ranks import Rank
from designer.model.record import CreatureRecord

C = TypeVar("C", bound=CreatureRecord)


class Adjustment(NamedTuple):
    """A new value for one of a creature's numbers. Each game has its own keys."""

    key: str
    value: Any


class Numbers(ABC, Generic[C]):
    @abstractmethod
    def creature(self, concept: Concept, level: int) -> C:
        """A creature with the usual numbers of its role and rank, and as yet no abilities."""

    @abstractmethod
    def rank_of(self, creature: C) -> Rank:
        """The rank that a creature's numbers are nearest to."""

    @abstractmethod
    def menus(self, creature: C, may_change_level: bool) -> list[list[Option]]:
        """For each number, the values that it may take without leaving the book's ranges."""

    @abstractmethod
    def adjusted(self, creature: C, values: Mapping[str, Any]) -> C:
        """The creature with some of the values from its menus. Its abilities are left alone."""

    def at_other_ranks(self, creature: C) -> list[C]:
        """Versions of a creature to try when its own rank cannot give a rating."""
        return []


def menu(
    key: str,
    current: Any,
    values: Iterable[Any],
    price: Callable[[Any], float],
    strength: Callable[[Any], float],
) -> list[Option]:
    """The options for one number. `strength` guesses how strong each value makes the creature."""
    others = (value for value in dict.fromkeys(values) if value != current)
    return [UNCHANGED] + [
        Option((Adjustment(key, v),), 2 + round(price(v)), strength(v) / strength(current))
        for v in others
    ]


def shared_values(concept: Concept) -> dict[str, Any]:
    """The fields of a new creature that are the same in both games."""
    body, theme = concept.body, concept.theme
    return {
        "name": concept.name,
        "role": concept.role,
        "theme": theme.name,
        "family": body.family,
        "tags": theme.habitats,
        "emblem": body.emblem,
        "description": body.description if concept.has_description else "",
        "resistances": theme.resistances if concept.has_resistances else (),
        "weaknesses": theme.weaknesses if concept.has_resistances else (),
    }
