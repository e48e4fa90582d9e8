"""The exact odds of SAGE's rolls, worked out with the rules' own functions."""

from functools import cache, lru_cache
from itertools import product

from designer.model.dice import Dice
from designer.sim.figure import Figure
from designer.sim.profile import AttackProfile, AttackRoll, Profile
from designer.sim.sage import attacks, rolls, stats


@cache
def chance_to_beat(stat: int, bonus_dice: int, other_stat: int, other_dice: int) -> float:
    pairs = product(_totals(stat, bonus_dice).items(), _totals(other_stat, other_dice).items())
    return sum([ours[1] * theirs[1] for ours, theirs in pairs if ours[0] > theirs[0]], 0.0)


@cache
def chance_to_reach(stat: int, bonus_dice: int, needs: int) -> float:
    totals = _totals(stat, bonus_dice)
    return sum([chance for total, chance in totals.items() if total >= needs], 0.0)


def chance_to_hit(
    attacker: Figure, attack: AttackProfile, target: Figure, distance: int = 0
) -> float:
    """The chance that an attack hits. A target in melee is expected to strike back if it can."""
    ours, theirs = attacker.profile, target.profile
    if not attacks.can_wound(attack, theirs):
        return 0.0
    dice = attacks.bonus_dice(attack, theirs)
    if attack.roll is AttackRoll.EXCHANGE:
        return chance_to_beat(ours.strength, dice, theirs.strength, _defending_dice(target, ours))
    if attack.roll is AttackRoll.CONTEST:
        return chance_to_beat(ours.quickness, dice, theirs.quickness, target.modifiers.dodge_dice)
    if attack.roll is AttackRoll.STATS:
        own, resisting = (
            stats.value_of(attacker, attack.stat),
            stats.best_of(target, attack.resisted_by),
        )
        return chance_to_beat(own, dice, resisting, 0)
    if attack.roll is AttackRoll.SHOT:
        return chance_to_reach(ours.quickness, dice, attacks.target_number(attack, distance))
    return 1.0


def harm_of_hit(attack: AttackProfile, target: Figure) -> float:
    """The mean damage of a hit, with that of its poison or its hold."""
    harm = _mean_wound_of(attack, target.profile)
    return harm + sum([rider.harm(target) for rider in attack.riders], 0.0)


@lru_cache(maxsize=4096)
def mean_wound(dice: Dice, minimum: int, halved: bool, armour: int) -> float:
    wounds = [
        int(rolls.wound_of(total, minimum, halved, armour)) * p for total, p in _outcomes(dice)
    ]
    return sum(wounds, 0.0)


def _mean_wound_of(attack: AttackProfile, target: Profile) -> float:
    if not attacks.can_wound(attack, target):
        return 0.0
    dice = attack.damage.dice.plus(dice=int(attacks.is_bane(attack, target)))
    return mean_wound(dice, attack.min_damage, attacks.is_halved(attack, target), target.armour)


def _defending_dice(defender: Figure, attacker: Profile) -> int:
    counters = [
        attacks.bonus_dice(attack, attacker)
        for attack in defender.profile.attacks
        if attack.roll is AttackRoll.EXCHANGE and _mean_wound_of(attack, attacker) > 0
    ]
    return max(counters) if counters else attacks.fending_dice(defender)


@cache
def _totals(stat: int, bonus_dice: int) -> dict[int, float]:
    chances: dict[int, float] = {}
    for pair, chance in _outcomes(Dice(2)):
        added, taken = rolls.extra_dice(pair, bonus_dice)
        for more, less in product(_outcomes(Dice(added)), _outcomes(Dice(taken))):
            total = rolls.total_of(pair, more[0] - less[0], stat)
            chances[total] = chances.get(total, 0.0) + chance * more[1] * less[1]
    return chances


def _outcomes(dice: Dice) -> list[tuple[int, float]]:
    return list(enumerate(dice.odds(), dice.lowest))
