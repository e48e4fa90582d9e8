"""A d20 creature's HP, initiative, defences and attack tests at one level."""

from dataclasses import dataclass

from designer.games.d20 import tables
from designer.games.d20.abilities import LEVEL
from designer.games.d20.models import Characteristics, D20Attack, D20Creature
from designer.games.d20.rules.damage import curve, scaled
from designer.i18n import tr
from designer.model.base import field_specs
from designer.model.derived import Derived, clamped, total
from designer.model.dice import Dice, signed


@dataclass(frozen=True)
class LevelledCreature:
    """A d20 creature worked out at one level, which need not be the level in its file."""

    creature: D20Creature
    level: int
    own_hp: int | None = None  # set by an encounter's row

    @property
    def name(self) -> str:
        return self.creature.name

    def summoned(self, creature: D20Creature) -> "LevelledCreature":
        """[house] A summoned creature gains or loses as many levels as its summoner has."""
        level = creature.level + self.level - self.creature.level
        return LevelledCreature(creature, LEVEL.clamp(level))

    def hit_points(self) -> Derived[int]:
        """[book] Base HP × level + CON."""
        if self.own_hp:
            return Derived(self.own_hp, tr("set in the encounter"), "house")
        base = self.creature.base_hp
        product = tr("base HP {base} × level {level}", base=base, level=self.level)
        return clamped(total("book", (base * self.level, product), self._term("con")), 1)

    def initiative(self) -> Derived[int]:
        return total("book", (10, ""), self._term("dex"))

    def physical_defence(self) -> Derived[int]:
        return self._defence("con", self.creature.def_phy_bonus)

    def magical_defence(self) -> Derived[int]:
        return self._defence("wis", self.creature.def_mag_bonus)

    def modifier(self, kind: str, bonus: int = 0) -> Derived[int]:
        """The number added to the d20 for a melee, ranged or magic attack."""
        extra = [(bonus, tr("test bonus"))] if bonus else []
        characteristic = self._term(tables.ATTACK_STAT[kind])
        return total("book", characteristic, (self.level, tr("level")), *extra)

    def test(self, attack: D20Attack) -> Derived[int]:
        return self.modifier(attack.kind, attack.test_bonus)

    def base_damage(self, kind: str, own: Dice | None) -> Derived[Dice]:
        """Damage before an attack's bonus: its own dice if it has any, or else the curve's."""
        if own is None:
            return curve(kind, self.level, self.creature.damage_curve)
        return scaled(own, self.creature.level, self.level)

    def damage(self, attack: D20Attack) -> Derived[Dice]:
        base, bonus = self.base_damage(attack.kind, attack.damage), attack.damage_bonus
        if not bonus:
            return base
        working = tr("{working}, {bonus} damage bonus", working=base.working, bonus=signed(bonus))
        return Derived(base.value.plus(flat=bonus), working, base.source)

    def _defence(self, characteristic: str, bonus: int) -> Derived[int]:
        value, label = self._term(characteristic)
        extra = [(bonus, tr("bonus"))] if bonus else []
        return total(
            "book", (10, ""), (2 * value, f"2 × {label}"), (self.level, tr("level")), *extra
        )

    def _term(self, characteristic: str) -> tuple[int, str]:
        """A characteristic's value and label, as one term of a sum."""
        spec = field_specs(Characteristics)[characteristic]
        return getattr(self.creature.characteristics, spec.attribute), spec.label


def at_level(creature: D20Creature, level: int | None = None) -> LevelledCreature:
    return LevelledCreature(creature, level or creature.level)


def reach(kind: str, given: int | None) -> int:
    """An attack's range in metres. A melee attack's is 0."""
    return 0 if kind == tables.AttackKind.MELEE else given or tables.DEFAULT_RANGE
