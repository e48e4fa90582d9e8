"""[book] SAGE's four races: their starting stats, points, advantages and disadvantages."""

from collections.abc import Mapping
from dataclasses import dataclass

from designer.games.sage.lists import Skill
from designer.games.sage.tables import StatName
from designer.i18n import mark
from designer.model.dice import Dice
from designer.model.labels import LabelledEnum

STATS = tuple(stat.value for stat in StatName)


class Race(LabelledEnum):
    HUMAN = "human", mark("Human"), mark("human")
    ELF = "elf", mark("Elf"), mark("elf")
    DWARF = "dwarf", mark("Dwarf"), mark("dwarf")
    HALFLING = "halfling", mark("Halfling"), mark("halfling")


@dataclass(frozen=True)
class RaceRule:
    """The stats, points and skills that a hero of one race starts with."""

    starting_stats: tuple[int, ...]
    points: int  # to add to the stats
    roll: Dice  # may be rolled in place of `points`
    advantages: tuple[Skill, ...] = ()  # a race with none chooses one skill
    disadvantage: str = ""

    @property
    def bases(self) -> Mapping[str, int]:
        return dict(zip(STATS, self.starting_stats, strict=True))


_NON_HUMAN_POINTS = (7, Dice(1, 6, 3))
RACES = {
    Race.HUMAN: RaceRule((5, 5, 5, 5, 5, 5), 10, Dice(2, 6, 2)),
    Race.ELF: RaceRule(
        (5, 6, 5, 5, 4, 5),
        *_NON_HUMAN_POINTS,
        (Skill.SHARP_SENSES, Skill.LITHE),
        mark("Luck is halved underground"),
    ),
    Race.DWARF: RaceRule(
        (6, 4, 6, 5, 4, 5),
        *_NON_HUMAN_POINTS,
        (Skill.BRAWNY, Skill.NIGHT_VISION),
        mark("Casts no spells"),
    ),
    Race.HALFLING: RaceRule(
        (4, 6, 6, 5, 4, 5),
        *_NON_HUMAN_POINTS,
        (Skill.STEALTHY, Skill.SHARPSHOOTER),
        mark("−1D to climb"),
    ),
}
