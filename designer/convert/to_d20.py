"""[house] Converts a SAGE creature to d20, by running the table of `to_sage` backwards."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from designer.convert import to_sage
from designer.convert.abilities import D20_EQUIVALENTS, AbilityToD20
from designer.convert.report import Report, Status
from designer.convert.to_sage import SHIFT
from designer.games.abilities import MAX_ABILITIES
from designer.games.d20 import rules, tables
from designer.games.d20.models import (
    BASE_HP,
    CHARACTERISTIC,
    DEFENCE_BONUS,
    D20Attack,
    D20Creature,
)
from designer.games.sage import lists, stat_block
from designer.games.sage import models as sage
from designer.games.sage import rules as sage_rules
from designer.games.sage.models import ARMOUR, SageAttack, SageCreature
from designer.games.terms import Size
from designer.i18n import decimal, tr, tr_name
from designer.model import combos
from designer.model.base import as_data, build, with_values
from designer.model.dice import Dice, signed
from designer.model.stat_block import joined

_POINTS_AT_LEVEL_0, _POINTS_PER_LEVEL, _POINTS_PER_SPELL = 10, 4, 2
_CLOSE_ENOUGH = 1  # mean damage
_TURNS_ASLEEP, _TURNS_HELD = 3, 2


def to_d20(source: SageCreature) -> tuple[D20Creature, Report]:
    report = Report()
    level = _level(source, report)
    values = {
        key: getattr(source, key) for key in (*to_sage.SHARED_KEYS, "resistances", "weaknesses")
    }
    values |= _body(source, level, report) | {"level": level}
    values["abilities"] = _abilities(source, level, values["base_hp"], report)
    sized = (
        _with_attacks(build(D20Creature, values | {"size": size}), source)
        for size in tables.BASE_HP_BANDS
    )
    creature = min(sized, key=lambda creature: _size_error(creature, source))
    report.add(
        "estimated",
        tr("Size"),
        Size(creature.size).label,
        tr("the best fit for its HP and damage"),
    )

    back = to_sage.by_table(rules.at_level(creature)).creature
    for original, attack, converted_back in zip(
        source.attacks, creature.attacks, back.attacks, strict=False
    ):
        dice = rules.at_level(creature).damage(attack).value
        working = tr(
            "{damage} in SAGE; the table gives {table_damage} for it",
            damage=original.damage.sage(),
            table_damage=converted_back.damage.sage(),
        )
        report.add("estimated", tr("{attack} damage", attack=attack.name), dice, working)
        if original.contest:
            report.drop(
                tr("{attack} contest", attack=attack.name),
                tr("it is rolled as any other attack is"),
            )
        if original.long_range:
            report.drop(tr("{attack} long range", attack=attack.name), tr("d20 has one range"))
        if original.magical and original.kind == "melee":
            report.drop(
                tr("{attack} magic", attack=attack.name),
                tr("a melee attack is not marked magical in d20"),
            )
    for stat, kept in zip(
        stat_block.stat_block(source).tiles, stat_block.stat_block(back).tiles, strict=True
    ):
        if stat.value != kept.value:
            report.drop(
                f"{stat.label} {stat.value}",
                tr("d20's ranges reach only {value}", value=kept.value),
            )
    report.add("pinned", tr("SAGE numbers"), "", tr("so that it converts back as it was"))
    worn = with_values(source, armour={"points": min(sage_rules.armour(source).value, ARMOUR.high)})
    return to_sage.with_numbers_pinned(creature, worn), report


def _level(source: SageCreature, report: Report) -> int:
    rounds = (sum(a.damage.mean for a in combos.strikes(c)) for c in combos.choices(source.attacks))
    stats = source.stats
    points = (
        stats.strength + stats.health + sage_rules.armour(source).value + max(rounds, default=0) / 2
    )
    points += _POINTS_PER_SPELL * len(source.spells)
    level = round((points - _POINTS_AT_LEVEL_0) / _POINTS_PER_LEVEL) + (source.tier == "elite")
    level = max(1, min(tables.MAX_HERO_LEVEL, level))
    while level > 1 and stats.strength - SHIFT - to_sage.step(level) < CHARACTERISTIC.low:
        level -= 1
    working = tr(
        "Strength, Health, armour, damage and spells come to {points}", points=decimal(points)
    )
    report.add("estimated", tr("Level"), level, working)
    return level


def _body(source: SageCreature, level: int, report: Report) -> dict[str, Any]:
    stats, step = source.stats, to_sage.step(level)
    armour = min(sage_rules.armour(source).value, to_sage.MAX_ARMOUR)
    # Armour is CON, as far as that leaves it some HP. The rest is a bonus to Def PHY.
    room = 2 * (stats.health - step) - SHIFT
    con = CHARACTERISTIC.clamp(min(armour, room - BASE_HP.low))
    bonus = DEFENCE_BONUS.clamp(2 * (armour - con) - 1) if con < armour else 0
    values = {"str": CHARACTERISTIC.clamp(stats.strength - SHIFT - step), "con": con}
    report.add(
        "exact",
        tr("STR"),
        signed(values["str"]),
        tr("Strength − {shift} − level step {step}", shift=SHIFT, step=step),
    )
    report.add("estimated", tr("CON"), signed(con), tr("from armour {armour}", armour=armour))
    for stat, name in to_sage.SHIFTED.items():
        label, stat_label = to_sage.stat_labels(stat)
        if (value := getattr(stats, stat)) is None:
            report.add("estimated", label, 0, tr("it has no {stat}, so average", stat=stat_label))
        else:
            values[name] = CHARACTERISTIC.clamp(value - SHIFT)
            status: Status = "exact" if values[name] == value - SHIFT else "estimated"
            report.add(status, label, signed(values[name]), f"{stat_label} − {SHIFT}")
    base_hp = BASE_HP.clamp(room - con)
    report.add(
        "estimated",
        tr("Base HP"),
        base_hp,
        tr("2 × (Health − level step) − CON − {shift}", shift=SHIFT),
    )
    if source.armour.name:
        report.drop(tr("Armour name"), tr("d20 does not name it ({name})", name=source.armour.name))
    return {"characteristics": values, "base_hp": base_hp, "def_phy_bonus": bonus}


def _with_attacks(creature: D20Creature, source: SageCreature) -> D20Creature:
    return with_values(creature, attacks=[_attack(creature, attack) for attack in source.attacks])


def _attack(creature: D20Creature, source: SageAttack) -> D20Attack:
    """The plainest d20 attack that converts back to about the same damage."""
    kind = "melee" if source.kind == "melee" else "magic" if source.magical else "ranged"
    shared = {
        k: v
        for k, v in as_data(source).items()
        if k in ("name", "range", "per_round", "combo", "damage_type")
    }
    plain = build(D20Attack, shared | {"kind": kind, "text": source.text})
    small = (
        rules.dice_near(kind, creature.level) if creature.level > 2 else Dice(flat=creature.level)
    )
    big = rules.dice_near(kind, rules.boss_mean(creature.level) + 1)
    options = (
        plain.model_copy(update={"damage": own, "damage_bonus": bonus})
        for bonus, own in product((0, 2, -2, 4, -4), (None, small, big))
    )
    return min(options, key=lambda attack: _damage_error(creature, attack, source))


def _damage_error(creature: D20Creature, attack: D20Attack, source: SageAttack) -> float:
    return max(_CLOSE_ENOUGH, abs(to_sage.damage(creature, attack).value.mean - source.damage.mean))


def _size_error(creature: D20Creature, source: SageCreature) -> tuple[float, float]:
    pairs = zip(creature.attacks, source.attacks, strict=True)
    error = max([2, *(_damage_error(creature, *pair) for pair in pairs)])
    low, high = tables.BASE_HP_BANDS[creature.size]
    # Special and Elite creatures are tough for their size, as bosses are.
    typical = creature.base_hp / {"basic": 1, "special": 1.3, "elite": 1.7}[source.tier]
    return error, max(low - typical, typical - high) + 100 * (creature.base_hp < low)


def _abilities(
    source: SageCreature, level: int, base_hp: int, report: Report
) -> list[dict[str, Any]]:
    converter = AbilityToD20(source, level, base_hp * level)
    abilities = [rider for attack in source.attacks for rider in _riders(attack, converter)]
    abilities += [converter.convert(ability) for ability in source.abilities]
    if source.regeneration:
        amount = max(1, round(source.regeneration * base_hp * level / source.stats.health))
        abilities.append(
            {"name": tr_name("Regeneration"), "effect": {"kind": "regenerate", "amount": amount}}
        )
    for entry in dict.fromkeys((*source.skills, *source.spells, *source.items)):
        name = lists.split(entry)[0]
        summary = lists.SUMMARIES.get(name)
        text = tr("In SAGE: {summary}.", summary=tr(summary)) if summary else ""
        plain = {"text": text, "flavour": name in lists.OUTSIDE_FIGHTS}
        abilities.append({"name": tr_name(entry)} | D20_EQUIVALENTS.get(entry, plain))
    abilities += [{"name": tr_name(lists.TRAITS[trait])} for trait in source.all_traits]
    if source.comments:
        abilities.append({"name": tr("Comments"), "text": source.comments})
    for index, ability in enumerate(abilities):
        is_kept = index < MAX_ABILITIES - 1 or len(abilities) == MAX_ABILITIES
        if is_kept and (ability.get("effect") or ability.get("effects")):
            report.add("estimated", ability["name"], "", tr("an ability with a like effect"))
        elif not ability.get("flavour"):
            report.drop(
                tr("{ability} effect", ability=ability["name"]),
                tr("only its text is kept, as an ability"),
            )
    if len(abilities) > MAX_ABILITIES:
        rest = (joined(a["name"], a.get("text"), by=": ") for a in abilities[MAX_ABILITIES - 1 :])
        abilities[MAX_ABILITIES - 1 :] = [{"name": tr_name("Also"), "text": "\n".join(rest)}]
    return abilities


def _riders(attack: SageAttack, converter: AbilityToD20) -> Iterator[dict[str, Any]]:
    """An attack's poison and hold, as abilities that a hit triggers. Poison keeps its own roll."""
    on_hit = {"trigger": "hit", "with": attack.name}
    if poison := attack.poison:
        effect = {"kind": "damage", "amount": converter.harm(poison.damage.mean)}
        if poison.effect is sage.PoisonEffect.SLEEP:
            effect = {"kind": "condition", "condition": "asleep", "turns": _TURNS_ASLEEP}
        yield on_hit | {"name": tr_name("Poison"), "effect": effect | {"attack": "melee"}}
    if hold := attack.hold:
        effects: list[dict[str, Any]] = [
            {"kind": "condition", "condition": "held", "turns": _TURNS_HELD}
        ]
        if hold.damage:
            effects.append({"kind": "damage", "amount": converter.harm(hold.damage.mean)})
        yield on_hit | {"name": tr_name("Hold"), "effects": effects}
