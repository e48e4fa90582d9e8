"""What tactics know before a fight, so that a turn need not work it out. All in mean damage."""

from mypy_extensions import i64

from designer.sim.profile import AttackProfile


class Prospect:
    """What a figure's attacks are worth against one foe in one situation, and which are best."""

    def __init__(self, worths: list[float]) -> None:
        self.worths = worths  # of each attack
        self.combo: list[AttackProfile] | None = None
        self.round_worth = 0.0

        # SAGE only, where attacks are picked strike by strike
        self.attack: AttackProfile | None = None
        self.attack_worth = 0.0
        self.melee_attack: AttackProfile | None = None

    def __getnewargs__(self) -> tuple[object, ...]:
        return (self.worths,)

    def worth_of(self, combo: list[AttackProfile]) -> float:
        return sum([self.worths[attack.index] for attack in combo], 0.0)


class Odds:
    """Of one part of an ability, against one foe."""

    def __init__(self, chance: float, damage: float) -> None:
        self.chance = chance
        self.damage = damage  # of an attempt, hit or miss

    def __getnewargs__(self) -> tuple[object, ...]:
        return self.chance, self.damage


class Matchup:
    """What one kind of figure expects against one kind of foe."""

    def __init__(self) -> None:
        self.near: list[float] = []  # of each attack, in melee or at short range
        self.actions: list[float] = []
        self.odds: list[Odds] = []
        self.can_hurt = False
        self.longest_reach: i64 = 0  # of what can hurt the foe, round after round
        self.best_round = 0.0
        self.stand_off: i64 = 0  # how far off it would rather be
        self.up_close = Prospect([])
        self._prospects: list[Prospect | None] = []  # in other situations, as they come up

        # SAGE only
        self.far: list[float] = []  # of each attack, at long range
        self.hindrance: list[float] = []  # of each attack, besides its damage
        self.sure_melee_round = 0.0  # if every blow landed
        self.shuns_melee = False
        self.engaged_stand_off: i64 = 0
        self.striking_back = Prospect([])

    def prospect_in(self, situation: i64) -> Prospect | None:
        return self._prospects[situation] if situation < len(self._prospects) else None

    def remember(self, situation: i64, prospect: Prospect) -> Prospect:
        while situation >= len(self._prospects):
            self._prospects.append(None)
        self._prospects[situation] = prospect
        return prospect

    def forgo(self, attack: AttackProfile) -> None:
        for worths in (self.near, self.far, self.hindrance):
            if worths:
                worths[attack.index] = 0.0
