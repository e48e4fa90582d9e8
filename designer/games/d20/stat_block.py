"""The stat block of a d20 creature or hero, and its numbers as JSON."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from designer.games import wording
from designer.games.d20 import rules, tables
from designer.games.d20.effects import D20AbilityContext, D20Combatant
from designer.games.d20.models import (
    CHARACTERISTIC,
    Characteristics,
    D20Attack,
    D20Creature,
    D20Hero,
    D20HeroAttack,
)
from designer.games.d20.rules import LevelledCreature, PowerIndicator
from designer.games.d20.tables import AttackKind
from designer.games.terms import Size
from designer.i18n import mark, tr, tr_name
from designer.model import combos
from designer.model.base import field_specs
from designer.model.dice import signed
from designer.model.fields import damage_words
from designer.model.labels import capitalised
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
    PowerIndicator.STANDARD: Grade.COMMON,
    PowerIndicator.MINI_BOSS_HP: Grade.STRONG,
    PowerIndicator.MINI_BOSS_DAMAGE: Grade.STRONG,
    PowerIndicator.BOSS: Grade.BOSS,
}
_TILES = {
    "hp": mark("HP"),
    "init": mark("Init"),
    "def_phy": mark("Def PHY"),
    "def_mag": mark("Def MAG"),
}


def stat_block(combatant: LevelledCreature) -> StatBlock:
    creature, hp = combatant.creature, combatant.hit_points()
    power, size = rules.power(creature), Size(creature.size).label
    subtitle = tr(
        "Level {level} {size} {family}",
        level=combatant.level,
        size=size,
        family=tr_name(creature.family),
    )
    tiles = hp, combatant.initiative(), combatant.physical_defence(), combatant.magical_defence()
    tests = [
        Stat.of(f"{kind}_attack", kind.label, combatant.modifier(kind), signed)
        for kind in AttackKind
    ]
    adversity = Stat.of("adversity", tr("AR"), rules.adversity(creature), rules.ratio_text)
    return StatBlock(
        system=System.D20,
        roll_heading=tr("Test"),
        name=creature.name,
        rank=Stat.of("power", tr("Power"), power, lambda indicator: indicator.label),
        grade=GRADES[power.value],
        subtitle=capitalised(subtitle.strip()),
        hp=hp.value,
        tiles=tuple(map(Stat.of, _TILES, map(tr, _TILES.values()), tiles)),
        stats=_characteristics(creature.characteristics.by_name()),
        details=(
            *tests,
            *_criticals_and_speed(creature.characteristics.cha, creature.speed),
            replace(adversity, pinned=creature.adversity is not None),
        ),
        attacks=tuple(_attack_line(combatant, attack) for attack in creature.attacks),
        passages=(
            *_passages(creature, combatant),
            *wording.role_passages(creature.role),
            *passages([(tr("Treasure"), creature.treasure)]),
        ),
        family=creature.family,
        description=creature.description,
        emblem=creature.emblem,
    )


def hero_block(hero: D20Hero) -> StatBlock:
    known = hero.characteristics()
    return StatBlock(
        system=System.D20,
        roll_heading=tr("Test"),
        name=hero.name,
        rank=Stat("power", tr("Power"), tr("Hero")),
        grade=Grade.HERO,
        subtitle=tr("Level {level}", level=hero.level),
        hp=hero.hp,
        tiles=tuple(Stat(key, tr(label), str(getattr(hero, key))) for key, label in _TILES.items()),
        stats=_characteristics(known) if sum(v is not None for v in known.values()) > 1 else (),
        details=_criticals_and_speed(hero.cha, hero.speed),
        attacks=tuple(map(_hero_attack_line, hero.attacks)),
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


def _characteristics(values: Mapping[str, int | None]) -> tuple[Stat, ...]:
    specs = field_specs(Characteristics)
    return tuple(
        Stat(key, specs[key].label, "–" if value is None else CHARACTERISTIC.shown(value))
        for key, value in values.items()
    )


def _criticals_and_speed(cha: int, speed: int) -> tuple[Stat, ...]:
    success, failure = rules.critical_success(cha), rules.critical_failure(cha)
    return (
        Stat.of("crit_success", tr("Critical"), success, lambda n: f"{n}+" if n < 20 else "20"),
        Stat.of("crit_failure", tr("Fumble"), failure, lambda n: f"1–{n}" if n > 1 else "1"),
        Stat("speed", tr("Move"), tr("{distance} m", distance=speed)),
    )


def _attack_line(combatant: LevelledCreature, attack: D20Attack) -> AttackLine:
    test = Stat.of("test", tr("{attack} test", attack=attack.name), combatant.test(attack), signed)
    damage = Stat.of("damage", tr("{attack} damage", attack=attack.name), combatant.damage(attack))
    return AttackLine(
        combos.name_with_count(attack), _attack_note(attack), test, damage, attack.text
    )


def _hero_attack_line(attack: D20HeroAttack) -> AttackLine:
    test = Stat("test", tr("{attack} test", attack=attack.name), signed(attack.test))
    damage = Stat("damage", tr("{attack} damage", attack=attack.name), str(attack.damage))
    return AttackLine(combos.name_with_count(attack), _attack_note(attack), test, damage)


def _attack_note(attack: D20Attack | D20HeroAttack) -> str:
    reach = rules.reach(attack.kind, attack.range)
    kind = AttackKind(attack.kind).word
    if reach:
        kind = tr("{kind} {distance} m", kind=kind, distance=reach)
    return joined(kind, damage_words([attack.damage_type]))


def _passages(record: D20Creature | D20Hero, combatant: D20Combatant) -> tuple[Passage, ...]:
    attacks: tuple[D20Attack | D20HeroAttack, ...] = record.attacks
    facts = [
        (tr("Resists"), damage_words(record.resistances)),
        (tr("Weak to"), damage_words(record.weaknesses)),
    ]
    abilities = (
        wording.passage(ability, D20AbilityContext(combatant)) for ability in record.abilities
    )
    routine = Passage(
        tr("Each round"),
        combos.describe_round(attacks),
        is_fact=True,
        is_printed=combos.has_combos(attacks),
    )
    return (*([routine] if routine.text else []), *passages(facts, facts=True), *abilities)
