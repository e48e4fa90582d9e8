"""[house] Estimates a creature's threat: how many of it make a Challenging fight.

A conversion runs on every keystroke, so it cannot play fights. An estimate works out the damage
that a creature deals and how long it lasts, with weights that were fitted to the simulator. `python
-m tests.bench.conversions fit` finds the weights again.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import exp, log
from statistics import fmean
from typing import NamedTuple

from designer.convert.ability_threat import ROUNDS_ALIVE, AbilityThreat, PartyModel
from designer.games.d20 import rules as d20_rules
from designer.games.d20 import tables as d20_tables
from designer.games.d20.callings import d20_reference
from designer.games.d20.effects import D20AbilityContext
from designer.games.d20.rules import LevelledCreature
from designer.games.effects import EffectGroup
from designer.games.sage import rules as sage_rules
from designer.games.sage import tables as sage_tables
from designer.games.sage.effects import SageAbilityContext
from designer.games.sage.lists import SageTrait
from designer.games.sage.models import SageCreature
from designer.model import combos
from designer.model.dice import Dice

# The weights of `ThreatEstimate.features`, in the same order.
D20_WEIGHTS = (-0.12, -0.6, -0.62, -0.09, -0.49, 0.4, 0.01, -0.2, -0.02)
SAGE_WEIGHTS = (
    *(0.06, -0.85, -0.36, -0.2, -0.32, 0.23, 0.19),
    *(-0.56, -0.27, -0.23, -0.14, 0.13, 0.49, 0.23),
)


class _ReferenceHero(NamedTuple):
    strength: float  # with the mean of its bonus dice
    armour: int
    strikes: int  # the melee strikes left after casting a spell
    damage_type: str


# SAGE's reference party, as far as it matters here.
_SAGE_PARTY = (
    _ReferenceHero(13.5, 3, 2, "slashing"),
    _ReferenceHero(8, 2, 3, "slashing"),
    _ReferenceHero(5, 3, 2, "blunt"),
    _ReferenceHero(5, 1, 1, "blunt"),
)
_SAGE_PARTY_HEALTH, _SAGE_HERO_STAT, _SAGE_CLERIC_SPIRIT = 30, 7, 10


class _ExpectedHit(NamedTuple):
    chance: float
    wound: float  # as a share of the party's HP


@dataclass(frozen=True)
class ThreatEstimate:
    offence: float  # the share of the party's HP that the creature takes in a round
    lasts: float  # the rounds that the whole party needs to bring it down
    extras: tuple[float, ...]  # the game's other features
    weights: Sequence[float]

    @property
    def features(self) -> tuple[float, ...]:
        return 1.0, log(self.offence + 0.02), log(min(self.lasts, 30) + 0.2), *self.extras

    @property
    def log_count(self) -> float:
        """The logarithm of the threat. The threat may be less than one creature."""
        return sum(w * x for w, x in zip(self.weights, self.features, strict=True))


@dataclass(frozen=True)
class SageChange:
    """Amounts to add to a SAGE creature's numbers.

    Strikes go to the first attack of each choice.
    """

    strength: int = 0
    health: int = 0
    armour: int = 0
    damage: int = 0
    strikes: int = 0


def in_d20(combatant: LevelledCreature) -> ThreatEstimate:
    creature, heroes = combatant.creature, d20_reference(combatant.level)
    party_hp = sum(hero.hp for hero in heroes)

    def chance(kind: str, test: int) -> float:
        return fmean(_d20_hit(test, h.def_mag if kind == "magic" else h.def_phy) for h in heroes)

    def wound(dice: Dice) -> float:
        return fmean(min(max(1.0, dice.mean), 0.9 * hero.hp) for hero in heroes) / party_hp

    party = PartyModel(lambda group: chance(group.roll.kind, group.roll.test), wound, wound)
    abilities = AbilityThreat(D20AbilityContext(combatant), party)
    best = _best_round(
        [
            _ExpectedHit(chance(a.kind, combatant.test(a).value), wound(combatant.damage(a).value))
            for a in combos.strikes(choice)
        ]
        for choice in combos.choices(creature.attacks)
    )
    taken = 0.0
    for attack in (hero.attacks[0] for hero in heroes):
        is_magic = attack.kind == "magic"
        defence = combatant.magical_defence() if is_magic else combatant.physical_defence()
        test = attack.test + d20_tables.TYPE_MODIFIER * creature.susceptibility(attack.damage_type)
        taken += max(0.08, _d20_hit(test, defence.value)) * attack.damage.mean
    goes_first = fmean(combatant.initiative().value > hero.init for hero in heroes)
    criticals = 21 - d20_rules.critical_success(creature.characteristics.cha).value
    return ThreatEstimate(
        _offence(best, abilities),
        _lasts(combatant.hit_points().value, abilities.healing, taken),
        (*abilities.features, _by_abilities(best, abilities), goes_first, criticals),
        D20_WEIGHTS,
    )


class SageEstimator:
    """Estimates one SAGE creature with many different changes to its numbers."""

    def __init__(self, creature: SageCreature) -> None:
        self._creature, self._armour = creature, sage_rules.armour(creature).value
        self._choices = [
            [sage_rules.wield(creature, attack) for attack in combos.strikes(choice)]
            for choice in sage_rules.choices(creature) or [(sage_rules.unarmed(),)]
        ]
        has_actions = sage_rules.uses_actions(creature)
        self._actions = sage_rules.actions(creature).value if has_actions else 0
        party = PartyModel(_sage_chance, _sage_wound, lambda dice: dice.mean / _SAGE_PARTY_HEALTH)
        self._abilities = AbilityThreat(SageAbilityContext(creature), party)

    def estimate(self, change: SageChange) -> ThreatEstimate:
        creature, abilities = self._creature, self._abilities
        strength = creature.stats.strength + change.strength
        rounds = [self._round(choice, strength, change) for choice in self._choices]
        best = _best_round(rounds)
        in_melee = fmean(
            wielded.stat == "strength" for wielded in self._choices[rounds.index(best)]
        )
        health = creature.stats.health + change.health + 3 * min(2, sage_rules.luck(creature))
        taken = self._taken(strength, self._armour + change.armour)
        lasts = _lasts(health, abilities.healing + creature.regeneration, taken)
        turned = 0.0
        if SageTrait.UNDEAD in creature.all_traits:
            turned = _beats(_SAGE_CLERIC_SPIRIT, sage_rules.stat_value(creature, "spirit"))
        return ThreatEstimate(
            _offence(best, abilities),
            1 / (1 / lasts + 2 * turned),
            (
                *abilities.features,
                _by_abilities(best, abilities),
                creature.stats.quickness / 10,
                (4 * max(strike.wound for strike in best)) ** 2,  # it is big wounds that kill
                in_melee,
                in_melee * log(len(best)),  # each exchange also lets a hero strike back
                sum(creature.susceptibility(hero.damage_type) for hero in _SAGE_PARTY) / 4,
                turned,
                in_melee
                * (SageTrait.EVIL in creature.all_traits),  # a Protective Circle keeps it out
            ),
            SAGE_WEIGHTS,
        )

    def _round(
        self, choice: list[sage_rules.Wielded], strength: int, change: SageChange
    ) -> list[_ExpectedHit]:
        """The strikes of one round, when the sides are engaged."""
        attacks = [choice[0]] * max(change.strikes, 0) + choice[max(-change.strikes, 0) :]
        attacks += [choice[0]] * (self._actions - len(attacks))
        quickness, strikes = self._creature.stats.quickness, []
        for wielded in attacks or choice[:1]:
            if wielded.stat == "strength":
                own = strength + Dice(wielded.bonus_dice).mean
                chance = fmean(_beats(own, hero.strength) for hero in _SAGE_PARTY)
            elif wielded.attack.contest:
                chance = _beats(quickness, _SAGE_HERO_STAT)
            else:
                chance = _reaches(quickness, sage_tables.SHORT_TARGET) * wielded.magical
            wound = _sage_wound(wielded.damage.plus(flat=change.damage))
            if poison := wielded.attack.poison:
                wound += poison.damage.mean / 3 / _SAGE_PARTY_HEALTH
            strikes.append(_ExpectedHit(chance, wound))
        return strikes

    def _taken(self, strength: int, armour: int) -> float:
        """The Health that the creature loses in a round to the party's blows and Magic Bolt."""
        traits = self._creature.all_traits
        hits = 0.0
        for hero in _SAGE_PARTY:
            dice = Dice(1).mean * self._creature.susceptibility(hero.damage_type)
            hits += hero.strikes * _beats(hero.strength + dice, strength)
        hits *= 0.0 if SageTrait.IMMUNE_TO_PLAIN in traits else 1
        hits *= 0.5 if SageTrait.HALF_FROM_EDGES in traits else 1
        return (hits + (SageTrait.UNDEAD not in traits)) * _mean_wound(Dice(2), armour) + 0.3


def _best_round(rounds: Iterable[list[_ExpectedHit]]) -> list[_ExpectedHit]:
    return max(rounds, key=_damage, default=[])


def _damage(strikes: list[_ExpectedHit]) -> float:
    return sum(strike.chance * strike.wound for strike in strikes)


def _offence(strikes: list[_ExpectedHit], abilities: AbilityThreat) -> float:
    more = max(0.2, 1 + abilities.extra_attacks / max(1, len(strikes)))
    return abilities.offence(_damage(strikes) * more, sum(s.chance for s in strikes) * more)


def _by_abilities(strikes: list[_ExpectedHit], abilities: AbilityThreat) -> float:
    """The share of a creature's offence that its abilities give."""
    return 1 - (_damage(strikes) + 0.01) / (_offence(strikes, abilities) + 0.01)


def _lasts(hp: float, healing: float, taken: float) -> float:
    """The rounds that a creature survives. Healing counts only while it is alive."""
    return (hp + healing * min(hp / taken, ROUNDS_ALIVE)) / taken


def _d20_hit(test: int, defence: int) -> float:
    return min(0.95, max(0.05, (21 + test - defence) / 20))


def _sage_chance(group: EffectGroup) -> float:
    if group.roll.contest:
        return _beats(group.roll.stat, _SAGE_HERO_STAT)
    return _reaches(group.roll.stat, sage_tables.SHORT_TARGET)


def _beats(own: float, other: float) -> float:
    """The approximate chance that 2D + one stat beats 2D + another."""
    return 0.02 + 0.96 / (1 + exp((other - own + 0.5) / 2.1))


def _reaches(stat: int, target: int) -> float:
    """The approximate chance that 2D + a stat reaches a target number."""
    return 0.97 / (1 + exp((target - 7.5 - stat) / 1.45))


def _sage_wound(dice: Dice) -> float:
    """The share of the party's Health that a hit takes, capped at one hero's Health."""
    return fmean(min(_mean_wound(dice, h.armour), 9) for h in _SAGE_PARTY) / _SAGE_PARTY_HEALTH


@lru_cache(maxsize=1024)
def _mean_wound(dice: Dice, armour: int) -> float:
    totals = enumerate(dice.odds(), dice.lowest)
    return sum(max(0, total - armour) * chance for total, chance in totals)
