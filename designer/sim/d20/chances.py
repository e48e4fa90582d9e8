"""The exact odds of one d20 attack, worked out with the rules' own functions."""

from designer.sim.d20 import rules
from designer.sim.profile import AttackProfile, Profile
from designer.sim.spec import RuleOptions


def chance_to_hit(
    attacker: Profile, attack: AttackProfile, target: Profile, options: RuleOptions
) -> float:
    hitting = 0
    for face in range(1, rules.FACES + 1):
        hitting += rules.hits(face, rules.gap_of(face, attack, target, options), attacker)
    return hitting / rules.FACES


def mean_damage(
    attacker: Profile, attack: AttackProfile, target: Profile, options: RuleOptions
) -> float:
    """Of an attempt, hit or miss."""
    odds, lowest = attack.damage.dice.odds(), attack.damage.dice.lowest
    total = 0.0
    for face in range(1, rules.FACES + 1):
        gap = rules.gap_of(face, attack, target, options)
        if not rules.hits(face, gap, attacker):
            continue
        critical = rules.is_full_critical(face, gap, attacker)
        bonus = rules.gap_bonus(gap, critical, options)
        if critical:
            total += int(rules.damage_of(attack.damage.highest, bonus))
        else:
            for above_lowest, chance in enumerate(odds):
                total += chance * int(rules.damage_of(lowest + above_lowest, bonus))
    return total / rules.FACES
