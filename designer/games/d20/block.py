"""The stat block of a d20 creature or hero, and its numbers as JSON."""

from dataclasses import replace
from typing import Any

from designer.core import combos
from designer.core.dice import signed
from designer.core.statblock import (
    AttackLine,
    Grade,
    Passage,
    Stat,
    StatBlock,
    joined,
    passages,
)
from designer.games.d20 import effects, rules, tables
from designer.games.d20.abilities import Ability
from designer.games.d20.models import Attack, Creature, Hero, HeroAttack
from designer.games.d20.rules import Levelled

GRADES: dict[str, Grade] = {"Standard": "common", "Boss": "boss"}


def grade_of(power: str) -> Grade:
    return GRADES.get(power, "strong")


def stat_block(combatant: Levelled) -> StatBlock:
    creature = combatant.creature
    power = rules.power(creature)
    adversity = Stat.of("AR", rules.adversity(creature), rules.ratio_text)
    return StatBlock(
        system="d20",
        name=creature.name,
        rank=Stat.of("Power", power),
        grade=grade_of(power.value),
        subtitle=joined(f"Level {combatant.level}", creature.size.title(), creature.family, by=" "),
        hp=combatant.hit_points().value,
        tiles=(
            Stat.of("HP", combatant.hit_points()),
            Stat.of("Init", combatant.initiative()),
            Stat.of("Def PHY", combatant.physical_defence()),
            Stat.of("Def MAG", combatant.magical_defence()),
        ),
        stats=tuple(
            Stat(name.upper(), signed(value) if value else "0")
            for name, value in creature.characteristics.by_name().items()
        ),
        details=(
            *(Stat.of(kind.title(), combatant.modifier(kind), signed) for kind in tables.DIE),
            *_luck_and_speed(creature.characteristics.cha, creature.speed),
            replace(adversity, pinned=creature.adversity is not None),
        ),
        attacks=tuple(
            AttackLine(
                combos.times(attack),
                _attack_note(attack),
                Stat.of(f"{attack.name} test", combatant.test(attack), signed),
                Stat.of(f"{attack.name} damage", combatant.damage(attack)),
                attack.text,
            )
            for attack in creature.attacks
        ),
        passages=_passages(creature, combatant) + passages([("Treasure", creature.treasure)]),
        family=creature.family,
        description=creature.description,
    )


def hero_block(hero: Hero) -> StatBlock:
    tiles = {"HP": hero.hp, "Init": hero.init, "Def PHY": hero.def_phy, "Def MAG": hero.def_mag}
    return StatBlock(
        system="d20",
        name=hero.name,
        rank=Stat("Power", "Hero"),
        grade="hero",
        subtitle=f"Level {hero.level}",
        hp=hero.hp,
        tiles=tuple(Stat(label, str(value)) for label, value in tiles.items()),
        stats=(),
        details=_luck_and_speed(hero.cha, hero.speed),
        attacks=tuple(
            AttackLine(
                combos.times(attack),
                _attack_note(attack),
                Stat(f"{attack.name} test", signed(attack.test)),
                Stat(f"{attack.name} damage", str(attack.damage)),
            )
            for attack in hero.attacks
        ),
        passages=_passages(hero, hero),
        family="hero",
    )


def as_json(combatant: Levelled) -> dict[str, Any]:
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
        "power": rules.power(creature).value,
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
        Stat.of("Critical", rules.critical_success(cha), lambda n: f"{n}+" if n < 20 else "20"),
        Stat.of("Fumble", rules.critical_failure(cha), lambda n: f"1–{n}" if n > 1 else "1"),
        Stat("Move", f"{speed} m"),
    )


def _attack_note(attack: Attack | HeroAttack) -> str:
    reach = rules.reach(attack.kind, attack.range)
    return joined(f"{attack.kind} {reach} m" if reach else attack.kind, attack.damage_type)


def _passages(record: Creature | Hero, owner: Levelled | Hero) -> tuple[Passage, ...]:
    attacks: tuple[Attack | HeroAttack, ...] = record.attacks
    facts = [
        ("Each round", combos.routine(attacks)),
        ("Resists", ", ".join(record.resistances)),
        ("Weak to", ", ".join(record.weaknesses)),
    ]
    return passages(facts, facts=True) + tuple(ability_passage(a, owner) for a in record.abilities)


def ability_passage(ability: Ability, owner: Levelled | Hero) -> Passage:
    effect = str(effects.work_out(ability.effect, owner)) if ability.effect else ""
    note = ability.limits or "action" * ability.is_active
    return Passage(ability.name, joined(ability.text, effect, by=" "), note)
