"""The exact odds of one d20 attack, worked out with the rules' own functions."""

from designer.sim.d20 import attacks
from designer.sim.profile import AttackProfile, Profile
from designer.sim.spec import RuleOptions


def chance_to_hit(
    attacker: Profile, attack: AttackProfile, target: Profile, options: RuleOptions
) -> float:
    hitting = 0
    for face in range(1, attacks.FACES + 1):
        hitting += attacks.hits(face, attacks.margin_of(face, attack, target, options), attacker)
    return hitting / attacks.FACES


def mean_damage(
    attacker: Profile, attack: AttackProfile, target: Profile, options: RuleOptions
) -> float:
    """The mean damage of one attack, counting its misses."""
    odds, lowest = attack.damage.dice.odds(), attack.damage.dice.lowest
    total = 0.0
    for face in range(1, attacks.FACES + 1):
        margin = attacks.margin_of(face, attack, target, options)
        if not attacks.hits(face, margin, attacker):
            continue
        critical = attacks.is_full_critical(face, margin, attacker)
        bonus = attacks.margin_bonus(margin, critical, options)
        if critical:
            total += int(attacks.damage_of(attack.damage.highest, bonus))
        else:
            for above_lowest, chance in enumerate(odds):
                total += chance * int(attacks.damage_of(lowest + above_lowest, bonus))
    return total / attacks.FACES
