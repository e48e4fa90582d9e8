"""[book] SAGE's four races."""

from collections.abc import Mapping
from dataclasses import dataclass

from designer.games.sage.lists import Skill
from designer.i18n import mark
from designer.model.dice import Dice
from designer.model.labels import LabelledEnum

STATS = ("strength", "quickness", "health", "mind", "spirit", "luck")


class Race(LabelledEnum):
    HUMAN = "human", mark("Human"), mark("human")
    ELF = "elf", mark("Elf"), mark("elf")
    DWARF = "dwarf", mark("Dwarf"), mark("dwarf")
    HALFLING = "halfling", mark("Halfling"), mark("halfling")


@dataclass(frozen=True)
class Heritage:
    numbers: tuple[int, ...]
    points: int
    roll: Dice  # for its points instead
    advantages: tuple[Skill, ...] = ()  # with none, it chooses one skill
    disadvantage: str = ""

    @property
    def bases(self) -> Mapping[str, int]:
        return dict(zip(STATS, self.numbers, strict=True))


_OTHERS = (7, Dice(1, 6, 3))
RACES = {
    Race.HUMAN: Heritage((5, 5, 5, 5, 5, 5), 10, Dice(2, 6, 2)),
    Race.ELF: Heritage(
        (5, 6, 5, 5, 4, 5),
        *_OTHERS,
        (Skill.SHARP_SENSES, Skill.LITHE),
        "Luck is halved underground",
    ),
    Race.DWARF: Heritage(
        (6, 4, 6, 5, 4, 5), *_OTHERS, (Skill.BRAWNY, Skill.NIGHT_VISION), "Casts no spells"
    ),
    Race.HALFLING: Heritage(
        (4, 6, 6, 5, 4, 5), *_OTHERS, (Skill.STEALTHY, Skill.SHARPSHOOTER), "−1D to climb"
    ),
}
