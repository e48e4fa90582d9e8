"""The three ranks that a creature can be designed at, by their names in each game."""

from designer.i18n import mark
from designer.model.labels import LabelledEnum
from designer.model.record import System


class Rank(LabelledEnum):
    MINION = "minion", mark("Minion"), mark("minion")
    STANDARD = "standard", mark("Standard"), mark("standard")
    BOSS = "boss", mark("Boss"), mark("boss")
    BASIC = "basic", mark("Basic"), mark("Basic")
    SPECIAL = "special", mark("Special"), mark("Special")
    ELITE = "elite", mark("Elite"), mark("Elite")

    @property
    def is_highest(self) -> bool:
        return self in (Rank.BOSS, Rank.ELITE)


RANKS: dict[str, tuple[Rank, ...]] = {
    System.D20: (Rank.MINION, Rank.STANDARD, Rank.BOSS),
    System.SAGE: (Rank.BASIC, Rank.SPECIAL, Rank.ELITE),
}
# With no party to fit it to, this many of a creature are made Challenging for the reference party.
USUAL_COUNTS = {
    Rank.MINION: 6,
    Rank.STANDARD: 3,
    Rank.BOSS: 1,
    Rank.BASIC: 4,
    Rank.SPECIAL: 2,
    Rank.ELITE: 1,
}
