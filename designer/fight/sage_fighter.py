"""A SAGE figure as the simulator sees it: its strikes, and what they do to another."""

from dataclasses import dataclass, replace

from designer.core import combos
from designer.core.dice import Dice
from designer.fight import sage_rolls
from designer.games.sage import lists, rules, tables
from designer.games.sage.models import Attack, Combatant, Creature
from designer.games.sage.rules import Wielded

MELEE, CONTEST, SHOT = range(3)
SURE = sage_rolls.FAILED  # a target number that every roll meets
IMMUNE = 1_000_000
SPELL_DAMAGE = Dice(2)
HOLD_WORTH = 1  # [house] in points of damage, when a figure picks its attack
_BOLT_RANGE, _FIST_TARGET, _WAND_RANGE = 10, 10, 3


@dataclass(frozen=True)
class Strike:
    wielded: Wielded
    spell: bool = False
    target_number: int = tables.SHORT_TARGET

    @property
    def attack(self) -> Attack:
        return self.wielded.attack

    @property
    def mode(self) -> int:
        return CONTEST if self.attack.contest else MELEE if self.attack.kind == "melee" else SHOT

    @property
    def short(self) -> int:
        return 0 if self.attack.kind == "melee" else self.attack.range or tables.DEFAULT_RANGE

    @property
    def long(self) -> int:
        return self.short and max(self.short, self.attack.long_range or 0)

    @property
    def point_blank(self) -> bool:
        """[house] Magic, breath and webs need no room to draw, as a bow does."""
        return self.attack.magical or self.mode != SHOT

    @property
    def least(self) -> int:
        return int(rules.is_unarmed(self.attack))


@dataclass(frozen=True)
class Matchup:
    """One strike against one kind of target."""

    bonus: int = 0
    damage: Dice = Dice()  # noqa: RUF009 (frozen)
    halved: int = 0
    armour: int = IMMUNE
    near: float = 0  # mean damage of an attempt in melee or at short range
    far: float = 0
    holding: float = 0  # the worth of the hold that it may take
    chance: float = 0  # to hit, in melee or at short range


class Fighter:
    def __init__(self, figure: Combatant, by_actions: bool) -> None:
        self.figure, self.stats = figure, figure.stats
        self.armour = rules.armour(figure).value
        self.mind, self.spirit = (rules.inner_stat(figure, stat) for stat in ("mind", "spirit"))
        self.by_actions = by_actions or rules.uses_actions(figure)
        self.sorts = [*figure.traits, figure.name]
        if isinstance(figure, Creature):
            self.sorts += [figure.family, *figure.tags]

        choices = rules.choices(figure)
        if self.has("Wand of Fire"):
            choices.append((_magic("Wand of Fire", Dice(1), _WAND_RANGE, "fire"),))
        if not any(attack.kind == "melee" for attack in figure.attacks):
            choices.append((rules.unarmed(),))
        strike_of = {id(a): Strike(rules.wield(figure, a)) for choice in choices for a in choice}
        self.weapons = list(strike_of.values())
        melee = [strike for strike in self.weapons if strike.mode == MELEE]
        self.guard = max((s.wielded.bonus_dice for s in melee), default=0) + figure.ranks("Lithe")
        self.counts = [rules.strikes_with(figure, choice, by_actions) for choice in choices]
        # What it can defend with comes first; the last strike is the one that it repeats.
        self.plans = []
        for choice in choices:
            strikes = sorted(
                (strike_of[id(a)] for a in combos.strikes(choice)), key=lambda s: s.mode
            )
            spare = (melee if isinstance(figure, Creature) else []) or strikes
            best = max(spare, key=lambda strike: strike.wielded.damage.mean)
            self.plans.append([*strikes, best] if isinstance(figure, Creature) else [best])
        self.spells = {
            name: self._spell(name) for name in ("Magic Bolt", "Force Fist") if self.has(name)
        }

    def _spell(self, name: str) -> Strike:
        bolt = name == "Magic Bolt"
        attack = _magic(name, SPELL_DAMAGE, max(1, self.mind + _BOLT_RANGE * bolt))
        wielded = replace(rules.wield(self.figure, attack), bonus_dice=0)
        return Strike(wielded, spell=True, target_number=SURE if bolt else _FIST_TARGET)

    def has(self, name: str) -> int:
        """How many of a skill, spell or item."""
        if name in lists.SKILLS:
            return self.figure.ranks(name)
        return lists.names(self.figure.spells if name in lists.SPELLS else self.figure.items).count(
            name
        )

    def against(self, strike: Strike, foe: "Fighter") -> Matchup:
        wielded, attack, traits = strike.wielded, strike.attack, foe.figure.traits
        if ("immune_to_plain" in traits and not wielded.magical) or (
            "undead" in traits and strike.spell
        ):
            return Matchup()
        bane = bool(wielded.bane) and any(
            lists.sort_of(wielded.bane) == lists.sort_of(sort) for sort in foe.sorts
        )
        bonus = wielded.bonus_dice + bane + foe.figure.susceptibility(attack.damage_type)
        damage = wielded.damage.plus(dice=bane)
        halved = int(attack.edged and "half_from_edges" in traits)

        harm = sage_rolls.mean_wound(damage, strike.least, halved, foe.armour)
        if poison := attack.poison:
            worth = foe.stats.health if poison.effect == "sleep" else max(0.0, poison.damage.mean)
            harm += worth * sage_rolls.chance_to_beat(poison.strength, 0, foe.stats.health, 0)
        holding = 0.0
        if hold := attack.hold:
            holding = HOLD_WORTH + (max(0.0, hold.damage.mean) if hold.damage else 0)
        near, far = self._chances(strike, bonus, foe)
        return Matchup(
            bonus, damage, halved, foe.armour, near * harm, far * harm, near * holding, near
        )

    def _chances(self, strike: Strike, bonus: int, foe: "Fighter") -> tuple[float, float]:
        """To hit in melee or at short range, and at long range."""
        stat = getattr(self.stats, strike.wielded.stat)
        if strike.mode == SHOT:
            near = sage_rolls.chance_to_reach(stat, bonus, strike.target_number)
            return near, sage_rolls.chance_to_reach(stat, bonus, tables.LONG_TARGET)
        dice = foe.figure.ranks("Lithe") if strike.mode == CONTEST else foe.guard
        chance = sage_rolls.chance_to_beat(
            stat, bonus, getattr(foe.stats, strike.wielded.stat), dice
        )
        return chance, chance


def _magic(name: str, damage: Dice, reach: int, damage_type: str | None = None) -> Attack:
    return Attack(
        name=name, kind="ranged", damage=damage, range=reach, magical=True, damage_type=damage_type
    )
