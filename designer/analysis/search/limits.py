"""Limits on a search: the number of foes, the risk to the heroes, and the miniatures owned."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field

from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.games.terms import MAX_FIGURES
from designer.i18n import mark
from designer.model.base import Model
from designer.model.fields import IntField, Name
from designer.model.translating import name_key

_FIGURES_PER_HERO = 2


class Miniature(Model):
    of: Name = Field(title=mark("Creature or family"))
    count: Annotated[int, IntField(1, MAX_FIGURES)] = 1


class Miniatures(Model):
    """The miniatures that a referee owns. A family's can stand in for any creature of it."""

    owned: tuple[Miniature, ...] = Field((), max_length=2000)

    def for_one(self, name: str, family: str) -> int:
        words = {name_key(name), name_key(family)}
        return sum(each.count for each in self.owned if name_key(each.of) in words)

    def suffice_for(self, wanted: Iterable[tuple[str, str, int]]) -> bool:
        """True if there are enough for each (creature's name, family, count) that is wanted."""
        left = Counter[str]()
        for each in self.owned:
            left[name_key(each.of)] += each.count
        stand_ins = Counter[str]()
        for name, family, count in wanted:
            own = min(count, left[name_key(name)])
            left[name_key(name)] -= own
            stand_ins[name_key(family)] += count - own
        return all(count <= left[family] for family, count in stand_ins.items())


@dataclass(frozen=True)
class Limits:
    """The limits that Rebalance and Suggest keep to."""

    figures: int | None = None  # the most foes. None means twice the heroes
    down: float = 1.0  # the highest chance that someone goes down
    miniatures: Miniatures | None = None
    may_surprise: bool = False  # Rebalance may change who is surprised

    def max_figures(self, encounter: ResolvedEncounter) -> int:
        return self.figures or _FIGURES_PER_HERO * len(encounter.heroes)

    def for_rebalancing(self, encounter: ResolvedEncounter) -> "Limits":
        """These limits, but a fight that is larger than the default limit may stay as large."""
        foes = sum(row.count for row in encounter.record.creatures if not row.is_ally)
        figures = self.figures or max(self.max_figures(encounter), foes)
        return replace(self, figures=min(figures, MAX_FIGURES))

    def allow(self, encounter: ResolvedEncounter) -> bool:
        """True if the encounter's foes keep to the number of figures and to the miniatures."""
        rows = (row for row in encounter.record.creatures if not row.is_ally)
        foes = [(encounter.creatures[row.creature], row.count) for row in rows]
        if sum(count for _, count in foes) > self.max_figures(encounter):
            return False
        wanted = ((creature.name, creature.family, count) for creature, count in foes)
        return not self.miniatures or self.miniatures.suffice_for(wanted)


DEFAULT_LIMITS = Limits()
