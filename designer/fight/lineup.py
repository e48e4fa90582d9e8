"""Who fights whom, from how far, under which settings."""

from collections import Counter
from dataclasses import dataclass

from designer.fight.settings import Settings
from designer.games.d20 import models as d20
from designer.games.d20.rules import Levelled
from designer.games.sage import models as sage

Figure = Levelled | d20.Hero | sage.Combatant


def full_hp(figure: Figure) -> int:
    if isinstance(figure, Levelled):
        return figure.hit_points().value
    return figure.hp if isinstance(figure, d20.Hero) else figure.stats.health


@dataclass(frozen=True)
class Seat:
    """A hero as he comes to this fight."""

    figure: d20.Hero | sage.Hero
    wounds: int = 0
    luck: int | None = None


@dataclass(frozen=True)
class Lineup:
    system: str
    heroes: tuple[Seat, ...]
    foes: tuple[Figure, ...]
    allies: tuple[Figure, ...] = ()
    distance: int = 0
    settings: Settings = Settings.model_construct()  # noqa: RUF009 (frozen)

    @property
    def party(self) -> tuple[Figure, ...]:
        return (*(seat.figure for seat in self.heroes), *self.allies)

    @property
    def figures(self) -> tuple[Figure, ...]:
        return self.party + self.foes

    def names(self) -> list[str]:
        """One for each figure, numbered where several share a name."""
        alike, seen = Counter(figure.name for figure in self.figures), Counter[str]()
        names = []
        for figure in self.figures:
            seen[figure.name] += 1
            names.append(figure.name + f" {seen[figure.name]}" * (alike[figure.name] > 1))
        return names


def distinct(figures: tuple[Figure, ...] | list[Figure]) -> list[Figure]:
    """Copies of one creature are one object, which is far quicker to tell than equality."""
    return list({id(figure): figure for figure in figures}.values())
