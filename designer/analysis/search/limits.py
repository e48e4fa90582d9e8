"""What a referee will put on the table."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from designer.encounter.models import Row
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.games.terms import MAX_FIGURES
from designer.model.base import Model
from designer.model.fields import IntField, Name

FIGURES_A_HERO = 2


class Miniature(Model):
    of: Name = Field(title="Creature or family")
    count: Annotated[int, IntField(1, MAX_FIGURES)] = 1


class Miniatures(Model):
    """Those of a family stand in for any creature of it."""

    owned: tuple[Miniature, ...] = Field((), max_length=2000)

    def for_one(self, name: str, family: str) -> int:
        words = {name.casefold(), family.casefold()}
        return sum(each.count for each in self.owned if each.of.casefold() in words)

    def suffice_for(self, wanted: Iterable[tuple[str, str, int]]) -> bool:
        """Each is a creature's name, its family, and how many."""
        left = Counter[str]()
        for each in self.owned:
            left[each.of.casefold()] += each.count
        stand_ins = Counter[str]()
        for name, family, count in wanted:
            own = min(count, left[name.casefold()])
            left[name.casefold()] -= own
            stand_ins[family.casefold()] += count - own
        return all(count <= left[family] for family, count in stand_ins.items())


@dataclass(frozen=True)
class Limits:
    figures: int | None = None  # of foes. None: twice the heroes
    down: float = 1.0  # the chance that someone goes down
    miniatures: Miniatures | None = None

    def most_figures(self, encounter: ResolvedEncounter) -> int:
        return self.figures or FIGURES_A_HERO * len(encounter.heroes)

    def allow(self, encounter: ResolvedEncounter, rows: Iterable[Row]) -> bool:
        foes = [(encounter.creatures[row.creature], row.count) for row in rows if not row.is_ally]
        if sum(count for _, count in foes) > self.most_figures(encounter):
            return False
        wanted = ((creature.name, creature.family, count) for creature, count in foes)
        return not self.miniatures or self.miniatures.suffice_for(wanted)
