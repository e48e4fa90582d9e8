"""[house] The conditions that an ability can give, in either game."""

from typing import ClassVar, Final

from mypy_extensions import i64, mypyc_attr

from designer.sim import events
from designer.sim.ai.weighing import rounds_left, worth_of_saving
from designer.sim.dice import Amount
from designer.sim.fight import Fight
from designer.sim.figure import Figure, Modifiers
from designer.sim.hooks import Condition
from designer.sim.powers import regenerate

# For tactics: the share of a figure's damage that one step on a roll is reckoned to be, and the
# turns for which what has no end is reckoned to last.
_A_STEP: Final = 0.25
_LONG: Final = 3.0


@mypyc_attr(serializable=True)
class ConditionSpec:
    """How much of a condition an ability gives."""

    def __init__(self, ability: str, told: str, turns: i64, amount: Amount) -> None:
        self.ability = ability
        self.told = told
        self.turns = turns  # 0: with no end of its own
        self.amount = amount
        self.boost = Modifiers()
        self.points_a_step: i64 = 1


class Given(Condition):
    is_ailment: ClassVar[bool] = True
    share: ClassVar[float] = 0.0  # of its victim's damage that it takes away, for tactics

    def __init__(self, dose: ConditionSpec) -> None:
        super().__init__()
        self.dose = dose
        self.turns = dose.turns
        self.giver: Figure | None = None

    def told(self) -> str:
        return self.dose.told

    def dose_a_turn(self) -> float:
        return self.dose.amount.mean

    def burden(self, figure: Figure) -> float:
        spared = figure.danger * self.share * self.turns_to_come(figure)
        return worth_of_saving(figure.side.foes, spared)

    def turns_to_come(self, figure: Figure) -> float:
        return float(self.turns) if self.turns else rounds_left(figure.side, _LONG)


class Stunned(Given):
    label: ClassVar[str] = "stunned"
    share: ClassVar[float] = 1.0

    def modify(self, modifiers: Modifiers) -> None:
        modifiers.loses_turn = modifiers.helpless = True


class Hurting(Given):
    """Hurts at the start of each of its victim's turns, past any armour."""

    def on_turn(self, fight: Fight, figure: Figure) -> None:
        if fight.watched:
            fight.tell(events.Suffered(figure.number, self.label))
        fight.wound(figure, fight.roll(self.dose.amount), self.giver or figure)

    def burden(self, figure: Figure) -> float:
        return min(self.dose.amount.mean * self.turns_to_come(figure), float(figure.hp))


class Poisoned(Hurting):
    label: ClassVar[str] = "poisoned"


class Burning(Hurting):
    label: ClassVar[str] = "burning"


class Bleeding(Hurting):
    label: ClassVar[str] = "bleeding"


class Blinded(Given):
    label: ClassVar[str] = "blinded"
    share: ClassVar[float] = 2 * _A_STEP

    def modify(self, modifiers: Modifiers) -> None:
        modifiers.edge -= 1
        modifiers.exposure += 1


class Afraid(Given):
    label: ClassVar[str] = "afraid"
    share: ClassVar[float] = _A_STEP

    def modify(self, modifiers: Modifiers) -> None:
        modifiers.edge -= 1
        modifiers.afraid = True


class Weakened(Given):
    label: ClassVar[str] = "weakened"
    share: ClassVar[float] = 0.5

    def modify(self, modifiers: Modifiers) -> None:
        modifiers.weakened = True


class Hampering(Given):
    """It is worth nothing against one who need not move."""

    def burden(self, figure: Figure) -> float:
        for foe in figure.side.foes.standing:
            if figure.gap_to(foe) <= figure.matchups[foe.kind].stand_off:
                return 0.0
        return super().burden(figure)


class Slowed(Hampering):
    label: ClassVar[str] = "slowed"
    share: ClassVar[float] = 0.5

    def modify(self, modifiers: Modifiers) -> None:
        modifiers.slowed = True


class Rooted(Hampering):
    """Held, as d20 has it."""

    label: ClassVar[str] = "held"
    share: ClassVar[float] = 1.0

    def modify(self, modifiers: Modifiers) -> None:
        modifiers.held = True


class Prone(Given):
    label: ClassVar[str] = "prone"
    share: ClassVar[float] = _A_STEP

    def modify(self, modifiers: Modifiers) -> None:
        modifiers.melee_exposure += 1

    def before_acting(self, fight: Fight, figure: Figure) -> None:
        if not figure.modifiers.held and fight.combat.pay_to_stand(figure):
            fight.end_condition(figure, self)

    def turns_to_come(self, figure: Figure) -> float:
        return 1.0


class Asleep(Given):
    label: ClassVar[str] = "asleep"
    share: ClassVar[float] = 0.8

    def modify(self, modifiers: Modifiers) -> None:
        modifiers.loses_turn = modifiers.helpless = modifiers.asleep = True

    def on_hurt(self, fight: Fight, figure: Figure) -> None:
        fight.end_condition(figure, self)


class Charmed(Given):
    label: ClassVar[str] = "charmed"
    share: ClassVar[float] = 1.0

    def modify(self, modifiers: Modifiers) -> None:
        if self.giver is not None:
            modifiers.charmer = self.giver.number

    def burden(self, figure: Figure) -> float:
        """The more foes it has, the less it misses one."""
        return super().burden(figure) / max(1, len(figure.side.foes.standing)) ** 2


class Regenerating(Given):
    label: ClassVar[str] = "regenerating"
    is_ailment: ClassVar[bool] = False

    def __init__(self, dose: ConditionSpec) -> None:
        super().__init__(dose)
        # It comes at the end of a round, so it counts those, to come as often as its card says.
        self.left, self.turns = dose.turns, 0

    def on_round_end(self, fight: Fight, figure: Figure) -> None:
        regenerate(fight, figure, self.dose.ability, self.dose.amount)
        if self.left > 0:
            self.count_down(fight, figure)

    def burden(self, figure: Figure) -> float:
        rounds = rounds_left(figure.side, float(self.left) if self.left else _LONG)
        restored = min(self.dose.amount.mean * rounds, float(figure.wounds))
        return -worth_of_saving(figure.side, restored)


class Boosted(Given):
    """The boosts of different abilities add up."""

    is_ailment: ClassVar[bool] = False

    def tag(self) -> str:
        return f"under {self.dose.ability}"

    def key(self) -> str:
        return self.dose.ability + self.dose.told

    def modify(self, modifiers: Modifiers) -> None:
        boost = self.dose.boost
        modifiers.test += boost.test
        modifiers.damage += boost.damage
        modifiers.attacks += boost.attacks
        modifiers.speed += boost.speed
        modifiers.def_phy += boost.def_phy
        modifiers.def_mag += boost.def_mag
        modifiers.armour += boost.armour

    def burden(self, figure: Figure) -> float:
        boost, profile = self.dose.boost, figure.profile
        a_point = _A_STEP / float(self.dose.points_a_step)
        blow = max([1.0] + [attack.damage.mean for attack in profile.attacks])
        more = float(boost.test) * a_point + float(boost.damage) / blow
        more += float(boost.attacks) / float(max(1, profile.longest_combo))
        more += float(boost.def_phy + boost.def_mag + boost.armour) * a_point / 2
        more += float(boost.speed) * a_point / 10
        return -figure.danger * more * self.turns_to_come(figure)


BY_NAME: Final[dict[str, type[Given]]] = {
    each.label: each
    for each in (
        *(Poisoned, Burning, Bleeding, Blinded, Afraid, Weakened),
        *(Slowed, Rooted, Prone, Asleep, Charmed),
    )
}
