"""[house] The numbers of a designed SAGE creature, and the ways to adjust any SAGE creature's."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import log
from typing import Any

from designer.analysis.search.options import Option
from designer.design.catalogue import Weapon
from designer.design.concept import Concept
from designer.design.numbers import Numbers, menu, shared_values
from designer.design.ranks import Rank
from designer.games.roles import Role
from designer.games.sage import rules, tables
from designer.games.sage.lists import SageTrait, Skill
from designer.games.sage.models import SageCreature, Tier
from designer.model.base import build, with_value, with_values
from designer.model.dice import Dice


@dataclass(frozen=True)
class _RoleNumbers:
    """Where each number lies in its tier's range, from 0 to 1."""

    strength: float
    quickness: float
    health: float
    armour: float
    damage: float


_ROLES = {
    Role.AMBUSHER: _RoleNumbers(0.6, 0.9, 0.2, 0.2, 0.8),
    Role.ARTILLERY: _RoleNumbers(0.1, 0.4, 0.1, 0.1, 0.6),
    Role.BRUISER: _RoleNumbers(0.9, 0.1, 0.8, 0.3, 1.0),
    Role.CONTROLLER: _RoleNumbers(0.3, 0.4, 0.5, 0.3, 0.2),
    Role.DEFENDER: _RoleNumbers(0.7, 0.0, 0.7, 0.8, 0.4),
    Role.LEADER: _RoleNumbers(0.6, 0.4, 0.6, 0.6, 0.6),
    Role.SKIRMISHER: _RoleNumbers(0.6, 1.0, 0.3, 0.2, 0.5),
    Role.SUPPORT: _RoleNumbers(0.2, 0.3, 0.5, 0.3, 0.1),
}
_ARMOUR_OVER_A_PARTY = 1.5  # the mean, with heroes who wear none
_DAMAGES = [
    Dice.parse(d)
    for d in ["1D-2", "1D-1", "1D", "1D+1", "1D+2", "1D+3", "2D", "2D+1", "2D+2", "3D"]
]
# A shot seldom misses and risks nothing, so it deals less than a blow of the same tier.
_USUAL_SHOTS = {Tier.BASIC: (2, 4), Tier.SPECIAL: (3, 6), Tier.ELITE: (3, 6)}  # in `_DAMAGES`
_USUAL_BLOWS = {Tier.BASIC: (3, 6), Tier.SPECIAL: (6, 8), Tier.ELITE: (6, 9)}
_SHORT_RANGES, _USUAL_RANGE = {Role.ARTILLERY: 12}, 8
_MINDS = {"beast": 4, "thing": 4, "person": 7, "spirit": 8}
_CASTERS_MIND, _ELITES_LUCK, _MAX_ATTACKS = 8, 4, 3
_WEAPON_TYPES = ("slashing", "piercing", "blunt")


class SageNumbers(Numbers[SageCreature]):
    def creature(self, concept: Concept, level: int) -> SageCreature:
        role, tier, body = _ROLES[concept.role], Tier(concept.rank.value), concept.body
        ranges = tables.TIER_RANGES[tier]
        stats = {
            key: _between(ranges[key], getattr(role, key))
            for key in ("strength", "quickness", "health")
        }
        if tier is Tier.ELITE:
            stats |= {"mind": _CASTERS_MIND if body.casts else _MINDS[body.nature]}
            health = _between(ranges["health"], (1 + role.health) / 2)  # or it dies in one round
            stats |= {"luck": _ELITES_LUCK, "health": health}
        if tier is Tier.ELITE or SageTrait.UNDEAD in concept.theme.traits:
            stats |= {"spirit": _between(ranges["spirit"], 0.5)}
        blow = _between(_USUAL_BLOWS[tier], 0 if concept.shoots else role.damage)
        attacks = [_attack(concept, body.melee, _DAMAGES[blow])]
        if body.shot and concept.shoots:
            shot = _DAMAGES[_between(_USUAL_SHOTS[tier], role.damage)]
            attacks.insert(0, _attack(concept, body.shot, shot))
        points = _between(ranges["armour"], role.armour)
        armour = {"name": body.armour if points else "", "points": points}
        values = {"tier": tier, "stats": stats, "armour": armour, "attacks": attacks}
        return build(
            SageCreature, shared_values(concept) | values | {"traits": concept.theme.traits}
        )

    def rank_of(self, creature: SageCreature) -> Rank:
        return Rank(creature.tier.value)

    def menus(self, creature: SageCreature, may_change_level: bool) -> list[list[Option]]:
        stats, shoots = creature.stats, any(not a.is_melee for a in creature.attacks[:1])

        def within_tier(key: str, current: int, price: float, strength: Any) -> list[Option]:
            low, high = tables.TIER_RANGES[creature.tier][key]
            values = range(min(current, int(low)), max(current, int(high)) + 1)
            return menu(key, current, values, lambda v: price * abs(v - current) ** 1.4, strength)

        def by_quickness(quickness: int) -> float:
            actions = max(1, tables.ACTIONS[quickness]) if rules.uses_actions(creature) else 1
            return float((1.06 if shoots else 1.02) ** quickness * actions**0.45)

        return [
            within_tier("strength", stats.strength, 6, lambda v: (1.06 if shoots else 1.13) ** v),
            within_tier("health", stats.health, 40 / stats.health, lambda v: (v + 2) ** 0.5),
            within_tier("armour", creature.armour.points, 7, lambda v: 1.09**v),
            within_tier("quickness", stats.quickness, 9, by_quickness),
            *(_attack_menus(creature) if creature.attacks else ()),
        ]

    def adjusted(self, creature: SageCreature, values: Mapping[str, Any]) -> SageCreature:
        stats = {key: values[key] for key in ("strength", "quickness", "health") if key in values}
        attacks = list(creature.attacks)
        if main := {key: values[key] for key in ("damage", "per_round") if key in values}:
            attacks[0] = with_values(attacks[0], **main)
        return with_values(
            creature,
            stats=with_values(creature.stats, **stats),
            armour=with_values(
                creature.armour, points=values.get("armour", creature.armour.points)
            ),
            attacks=attacks,
        )

    def at_other_ranks(self, creature: SageCreature) -> list[SageCreature]:
        """The creature at each other tier, nearest first, with numbers in that tier's ranges."""
        tiers = list(Tier)
        others = sorted(tiers, key=lambda t: abs(tiers.index(t) - tiers.index(creature.tier)))[1:]
        return [
            _at_tier(creature, tier)
            for tier in others
            if not (tier is Tier.BASIC and creature.skills)
        ]


def _between(ends: tuple[float, float], place: float) -> int:
    return round(ends[0] + place * (ends[1] - ends[0]))


def _attack(concept: Concept, weapon: Weapon, damage: Dice) -> dict[str, Any]:
    values = {"name": weapon.name, "damage": damage, "damage_type": weapon.damage_type}
    if weapon.kind == "melee":
        return values
    short = _SHORT_RANGES.get(concept.role, _USUAL_RANGE)
    # What is not a weapon needs no room, and so can be used in melee.
    is_magical = weapon.kind == "magic" or weapon.damage_type not in _WEAPON_TYPES
    return values | {"kind": "ranged", "range": short, "magical": is_magical}


def _attack_menus(creature: SageCreature) -> list[list[Option]]:
    """The menus for the damage of the creature's first attack, and for how often it is made."""
    main, ranges = creature.attacks[0], tables.TIER_RANGES[creature.tier]
    low, high = ranges["damage"]
    if any(attack.damage.mean >= low for attack in creature.attacks[1:]):
        low = 0  # the tier's range is for the best attack
    mean = main.damage.mean
    damages = [dice for dice in _DAMAGES if min(low, mean) <= dice.mean <= max(high, mean)]
    strikes = rules.strikes(creature).value
    spare = int(min(ranges["strikes"][1], _MAX_ATTACKS)) - strikes
    times = () if rules.uses_actions(creature) else range(1, main.per_round + spare + 1)

    def wound(dice: Dice) -> float:
        return max(0.5, dice.mean - _ARMOUR_OVER_A_PARTY)

    return [
        menu(
            "damage",
            main.damage,
            damages if main.damage.count else (),
            lambda dice: 30 * abs(log(wound(dice) / wound(main.damage))),
            lambda dice: wound(dice) ** 0.55,
        ),
        menu(
            "per_round",
            main.per_round,
            times,
            lambda v: 16 * abs(v - main.per_round),
            lambda v: max(1, strikes + v - main.per_round) ** 0.45,
        ),
    ]


def _at_tier(creature: SageCreature, tier: Tier) -> SageCreature:
    changed, ranges = with_value(creature, ("tier",), tier), tables.TIER_RANGES[tier]

    def clamped(key: str, value: int) -> int:
        return int(max(ranges[key][0], min(ranges[key][1], value)))

    values = {
        k: clamped(k, getattr(creature.stats, k)) for k in ("strength", "quickness", "health")
    }
    changed = SageNumbers().adjusted(
        changed, values | {"armour": clamped("armour", creature.armour.points)}
    )
    if any(warning.field == ("skills",) for warning in changed.warnings()) and tier is Tier.ELITE:
        changed = with_values(changed, skills=[*changed.skills, Skill.CHEAT_DEATH])
    return changed
