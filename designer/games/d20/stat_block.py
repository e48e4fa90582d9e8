"""The stat block of a d20 creature or hero, and its numbers as JSON."""

from dataclasses import replace
from typing import Any

from designer.games import wording
from designer.games.d20 import rules, tables
from designer.games.d20.effects import D20AbilityContext
from designer.games.d20.models import D20Attack, D20Creature, D20Hero, D20HeroAttack
from designer.games.d20.rules import LevelledCreature, Power
from designer.model import combos
from designer.model.dice import signed
from designer.model.record import System
from designer.model.stat_block import (
    AttackLine,
    Grade,
    Passage,
    Stat,
    StatBlock,
    joined,
    passages,
)

GRADES = {
    Power.STANDARD: Grade.COMMON,
    Power.MINI_BOSS_HP: Grade.STRONG,
    Power.MINI_BOSS_DAMAGE: Grade.STRONG,
    Power.BOSS: Grade.BOSS,
}
_TILES = {"hp": "HP", "init": "Init", "def_phy": "Def PHY", "def_mag": "Def MAG"}


def stat_block(combatant: LevelledCreature) -> StatBlock:
    creature = combatant.creature
    power = rules.power(creature)
    adversity = Stat.of("adversity", "AR", rules.adversity(creature), rules.ratio_text)
    tiles = (
        combatant.hit_points(),
        combatant.initiative(),
        combatant.physical_defence(),
        combatant.magical_defence(),
    )
    return StatBlock(
        system=System.D20,
        roll_heading="Test",
        name=creature.name,
        rank=Stat.of("power", "Power", power),
        grade=GRADES[power.value],
        subtitle=joined(f"Level {combatant.level}", creature.size.title(), creature.family, by=" "),
        hp=combatant.hit_points().value,
        tiles=tuple(
            Stat.of(*named, tile) for named, tile in zip(_TILES.items(), tiles, strict=True)
        ),
        stats=tuple(
            Stat(name, name.upper(), signed(value) if value else "0")
            for name, value in creature.characteristics.by_name().items()
        ),
        details=(
            *(
                Stat.of(f"{kind}_attack", kind.title(), combatant.modifier(kind), signed)
                for kind in tables.DIE
            ),
            *_luck_and_speed(creature.characteristics.cha, creature.speed),
            replace(adversity, pinned=creature.adversity is not None),
        ),
        attacks=tuple(
            AttackLine(
                combos.times(attack),
                _attack_note(attack),
                Stat.of("test", f"{attack.name} test", combatant.test(attack), signed),
                Stat.of("damage", f"{attack.name} damage", combatant.damage(attack)),
                attack.text,
            )
            for attack in creature.attacks
        ),
        passages=_passages(creature, combatant) + passages([("Treasure", creature.treasure)]),
        family=creature.family,
        description=creature.description,
        emblem=creature.emblem,
    )


def hero_block(hero: D20Hero) -> StatBlock:
    return StatBlock(
        system=System.D20,
        roll_heading="Test",
        name=hero.name,
        rank=Stat("power", "Power", "Hero"),
        grade=Grade.HERO,
        subtitle=f"Level {hero.level}",
        hp=hero.hp,
        tiles=tuple(Stat(key, label, str(getattr(hero, key))) for key, label in _TILES.items()),
        stats=(),
        details=_luck_and_speed(hero.cha, hero.speed),
        attacks=tuple(
            AttackLine(
                combos.times(attack),
                _attack_note(attack),
                Stat("test", f"{attack.name} test", signed(attack.test)),
                Stat("damage", f"{attack.name} damage", str(attack.damage)),
            )
            for attack in hero.attacks
        ),
        passages=_passages(hero, hero),
        family="hero",
        emblem=hero.emblem,
    )


def as_json(combatant: LevelledCreature) -> dict[str, Any]:
    creature = combatant.creature
    return {
        "name": creature.name,
        "level": combatant.level,
        "hp": combatant.hit_points().value,
        "init": combatant.initiative().value,
        "def_phy": combatant.physical_defence().value,
        "def_mag": combatant.magical_defence().value,
        **{f"{kind}_attack": combatant.modifier(kind).value for kind in tables.DIE},
        "crit_failure": rules.critical_failure(creature.characteristics.cha).value,
        "crit_success": rules.critical_success(creature.characteristics.cha).value,
        "power": str(rules.power(creature).value),
        "adversity": float(rules.adversity(creature).value),
        "attacks": [
            {
                "name": a.name,
                "test": combatant.test(a).value,
                "damage": str(combatant.damage(a).value),
            }
            for a in creature.attacks
        ],
    }


def _luck_and_speed(cha: int, speed: int) -> tuple[Stat, ...]:
    return (
        Stat.of(
            "crit_success",
            "Critical",
            rules.critical_success(cha),
            lambda n: f"{n}+" if n < 20 else "20",
        ),
        Stat.of(
            "crit_failure",
            "Fumble",
            rules.critical_failure(cha),
            lambda n: f"1–{n}" if n > 1 else "1",
        ),
        Stat("speed", "Move", f"{speed} m"),
    )


def _attack_note(attack: D20Attack | D20HeroAttack) -> str:
    reach = rules.reach(attack.kind, attack.range)
    return joined(f"{attack.kind} {reach} m" if reach else attack.kind, attack.damage_type)


def _passages(
    record: D20Creature | D20Hero, owner: LevelledCreature | D20Hero
) -> tuple[Passage, ...]:
    attacks: tuple[D20Attack | D20HeroAttack, ...] = record.attacks
    facts = [
        ("Resists", ", ".join(record.resistances)),
        ("Weak to", ", ".join(record.weaknesses)),
    ]
    abilities = (wording.passage(ability, D20AbilityContext(owner)) for ability in record.abilities)
    routine = passages([("Each round", combos.routine(attacks))], facts=True)
    routine = tuple(replace(each, is_printed=combos.has_combos(attacks)) for each in routine)
    return (*routine, *passages(facts, facts=True), *abilities)
