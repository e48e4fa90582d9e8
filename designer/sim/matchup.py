"""What the tactics work out before a fight, so that a turn need not. Worths are mean damage."""

from mypy_extensions import i64

from designer.sim.profile import AttackProfile


class AttackOptions:
    """What a figure's attacks are worth against one foe in one situation, and which are best."""

    def __init__(self, worths: list[float]) -> None:
        self.worths = worths  # of each attack
        self.combo: list[AttackProfile] | None = None
        self.round_worth = 0.0
        # SAGE only, where attacks are picked strike by strike
        self.attack: AttackProfile | None = None
        self.attack_worth = 0.0
        self.melee_attack: AttackProfile | None = None

    def worth_of(self, combo: list[AttackProfile]) -> float:
        return sum([self.worths[attack.index] for attack in combo], 0.0)


class Odds:
    """The odds of one part of an ability against one foe."""

    def __init__(self, chance: float, damage: float) -> None:
        self.chance = chance
        self.damage = damage  # the mean of a try, counting misses


class Matchup:
    """What one kind of figure can expect against one kind of foe."""

    def __init__(self) -> None:
        self.near: list[float] = []  # the worth of each attack, in melee or at short range
        self.actions: list[float] = []  # the worth of each power
        self.odds: list[Odds] = []
        self.can_hurt = False
        self.longest_reach: i64 = 0  # of what can hurt the foe, round after round
        self.best_round = 0.0
        self.best_distance: i64 = 0  # how far from the foe the figure would rather be
        self.in_melee = AttackOptions([])
        self._options: list[AttackOptions | None] = []  # in other situations, as they come up
        # SAGE only
        self.far: list[float] = []  # the worth of each attack at long range
        self.hindrance: list[float] = []  # the worth of each attack besides its damage
        self.sure_melee_round = 0.0  # if every blow landed
        self.avoids_melee = False
        self.best_distance_if_engaged: i64 = 0
        self.striking_back = AttackOptions([])

    def options_in(self, situation: i64) -> AttackOptions | None:
        return self._options[situation] if situation < len(self._options) else None

    def remember(self, situation: i64, options: AttackOptions) -> AttackOptions:
        while situation >= len(self._options):
            self._options.append(None)
        self._options[situation] = options
        return options

    def rule_out(self, attack: AttackProfile) -> None:
        for worths in (self.near, self.far, self.hindrance):
            if worths:
                worths[attack.index] = 0.0
