"""[house] The numbers of a designed d20 creature, and the ways to adjust any d20 creature's."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import log
from typing import Any

from designer.analysis.search.changes import strength_at
from designer.analysis.search.options import Option
from designer.design.abilities import blow_and_round
from designer.design.catalogue import Weapon
from designer.design.concept import Concept
from designer.design.numbers import Numbers, menu, shared_values
from designer.design.ranks import Rank
from designer.games.d20 import rules, tables
from designer.games.d20.abilities import BONUS, LEVEL
from designer.games.d20.models import (
    BASE_HP,
    DEFENCE_BONUS,
    Characteristics,
    D20Attack,
    D20Creature,
)
from designer.games.d20.rules import PowerIndicator
from designer.games.roles import Role
from designer.games.terms import Size
from designer.model.base import as_data, build, field_specs, with_values
from designer.model.dice import MAX_DICE, MAX_FLAT, Dice


@dataclass(frozen=True)
class _RoleNumbers:
    characteristics: tuple[int, int, int, int, int, int]
    toughness: float  # where its base HP lies in its size's band, from 0 to 1
    damage: float  # times the curve's
    speed: int = tables.MOVE
    is_large: bool = False


_ROLES = {
    Role.AMBUSHER: _RoleNumbers((3, 4, -1, 0, 1, 2), 0.2, 1.25, speed=12),
    Role.ARTILLERY: _RoleNumbers((-1, 2, -1, 0, 1, 0), 0.0, 1.2),
    Role.BRUISER: _RoleNumbers((4, -1, 0, -1, -1, 0), 0.2, 1.3, is_large=True),
    Role.CONTROLLER: _RoleNumbers((0, 1, 0, 1, 2, 1), 0.5, 0.9),
    Role.DEFENDER: _RoleNumbers((3, -1, 2, 0, 1, 0), 1.0, 0.95, speed=8),
    Role.LEADER: _RoleNumbers((3, 1, 1, 2, 1, 3), 0.7, 1.0),
    Role.SKIRMISHER: _RoleNumbers((3, 3, 0, 0, 0, 1), 0.4, 1.05, speed=16),
    Role.SUPPORT: _RoleNumbers((0, 1, 0, 1, 3, 1), 0.5, 0.9),
}
_MAIN_CHARACTERISTIC, _ABILITY_CHARACTERISTIC = 3, 2  # the least for what it rolls with
_UNTHINKING, _UNTHINKING_INT = ("beast", "thing"), -2
_DAMAGE = 1.25  # times the curve. A creature on the curve itself makes for a long fight
_BOSS_HP = (15, 5)  # the least base HP of a boss, and what toughness adds to it
_BOSS_ATTACKS = 2
_RANGES = {Role.ARTILLERY: 20}
_MAX_DAMAGE_RATIO, _MAX_HP_RATIO = 2.2, 1.7


class D20Numbers(Numbers[D20Creature]):
    def creature(self, concept: Concept, level: int) -> D20Creature:
        role, rank, body = _ROLES[concept.role], concept.rank, concept.body
        size = Size.SMALL if rank is Rank.MINION else Size.LARGE if role.is_large else Size.MEDIUM
        low, high = tables.BASE_HP_BANDS[size]
        base_hp = low + round(role.toughness * (high - low))
        if rank is Rank.BOSS:
            base_hp = _BOSS_HP[0] + round(_BOSS_HP[1] * max(role.toughness, role.is_large))
        curve = "boss" if rank is Rank.BOSS else "standard"
        damage = role.damage * (1 if rank is Rank.BOSS else _DAMAGE)
        main = body.shot if body.shot and concept.shoots else body.melee
        attacks = [_attack(concept, main, level, curve, damage)]
        values = {"level": level, "size": size, "base_hp": base_hp, "damage_curve": curve}
        values |= {"speed": role.speed, "characteristics": _characteristics(concept, main)}
        return build(D20Creature, shared_values(concept) | values | {"attacks": attacks})

    def rank_of(self, creature: D20Creature) -> Rank:
        if rules.power(creature).value is PowerIndicator.BOSS:
            return Rank.BOSS
        return Rank.MINION if creature.base_hp <= tables.BOOK_BANDS["small"][1] else Rank.STANDARD

    def menus(self, creature: D20Creature, may_change_level: bool) -> list[list[Option]]:
        level, hp = creature.level, creature.base_hp
        levels = range(LEVEL.low, LEVEL.high + 1) if may_change_level else ()
        steps = range(-3, 4)
        return [
            menu("level", level, levels, lambda v: 6 * abs(v - level), strength_at),
            menu(
                "base_hp",
                hp,
                _base_hps(creature),
                lambda v: _price(v / hp, 20, 60),
                lambda v: v**0.5,
            ),
            _damage_menu(creature),
            menu("test", 0, steps, lambda v: 3 * v * v + 2, lambda v: 1.04**v),
            menu(
                "defence",
                0,
                steps[:-1],
                lambda v: (6 if v > 0 else 3) * v * v + 2,
                lambda v: 1.035**v,
            ),
        ]

    def adjusted(self, creature: D20Creature, values: Mapping[str, Any]) -> D20Creature:
        level, defence = values.get("level", creature.level), values.get("defence", 0)
        growth = level / creature.level
        attacks = [
            with_values(
                attack,
                damage=attack.damage and scaled_dice(attack.damage, growth),
                damage_bonus=BONUS.clamp(
                    round((attack.damage_bonus + values.get("damage", 0)) * growth)
                ),
                test_bonus=BONUS.clamp(attack.test_bonus + values.get("test", 0)),
            )
            for attack in creature.attacks
        ]
        return with_values(
            creature,
            level=level,
            base_hp=values.get("base_hp", creature.base_hp),
            def_phy_bonus=DEFENCE_BONUS.clamp(creature.def_phy_bonus + defence),
            def_mag_bonus=DEFENCE_BONUS.clamp(creature.def_mag_bonus + defence),
            attacks=attacks,
        )


def scaled_dice(dice: Dice, factor: float) -> Dice:
    """Dice of the same sides, whose mean is about so many times as great."""
    if factor == 1 or dice.highest <= 0:
        return dice
    mean, die = max(1.0, dice.mean * factor), Dice(1, dice.sides).mean
    count = min(MAX_DICE, max(1, int(mean / die))) if dice.count and mean >= die - 1 else 0
    return Dice(count, dice.sides if count else 6, min(MAX_FLAT, round(mean - count * die - 0.01)))


def _attack(
    concept: Concept, weapon: Weapon, level: int, curve: str, damage: float
) -> dict[str, Any]:
    usual = rules.curve(weapon.kind, level, curve).value.mean
    return as_data(weapon) | {
        "range": None if weapon.kind == "melee" else _RANGES.get(concept.role),
        "damage_bonus": BONUS.clamp(round(usual * (damage - 1))),
        "per_round": _BOSS_ATTACKS if concept.rank is Rank.BOSS else 1,
    }


def _characteristics(concept: Concept, main: Weapon) -> dict[str, int]:
    """The role's characteristics, raised for whatever the creature rolls with."""
    usual = _ROLES[concept.role].characteristics
    scores = dict(zip(field_specs(Characteristics), usual, strict=True))
    if concept.body.nature in _UNTHINKING:
        scores["int"] = _UNTHINKING_INT
    least = {kind: _ABILITY_CHARACTERISTIC for each in concept.abilities for kind in each.rolls}
    for kind, score in (least | {main.kind: _MAIN_CHARACTERISTIC}).items():
        scores[tables.ATTACK_STAT[kind]] = max(score, scores[tables.ATTACK_STAT[kind]])
    return scores


def _base_hps(creature: D20Creature) -> range:
    """The base HP that leave the creature on the same side of its size's band."""
    hp, (low, high) = creature.base_hp, tables.BASE_HP_BANDS[creature.size]
    if hp > high:
        return range(
            max(high + 1, round(hp / _MAX_HP_RATIO)), BASE_HP.clamp(round(hp * _MAX_HP_RATIO)) + 1
        )
    return range(min(hp, low), high + 1)


def _damage_menu(creature: D20Creature) -> list[Option]:
    blow = blow_and_round(creature)[0]
    main: D20Attack | None = next(iter(creature.attacks), None)
    bonuses = range(BONUS.low, BONUS.high + 1) if main else ()
    changes = (bonus - (main.damage_bonus if main else 0) for bonus in bonuses)
    allowed = [v for v in changes if 0.5 <= (blow + v) / blow <= _MAX_DAMAGE_RATIO]
    return menu(
        "damage",
        0,
        allowed,
        lambda v: _price((blow + v) / blow, 70, 20),
        lambda v: (blow + v) ** 0.5,
    )


def _price(ratio: float, if_lowered: int, if_raised: int) -> float:
    """More HP and less damage are dear, since they make a fight drag."""
    return abs(log(ratio)) * (if_raised if ratio > 1 else if_lowered)
