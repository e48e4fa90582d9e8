"""The stat block of a SAGE creature or hero, and its numbers as JSON."""

from collections import Counter
from collections.abc import Mapping, Set
from dataclasses import replace
from typing import Any

from designer.games import wording
from designer.games.sage import lists, rules, tables
from designer.games.sage.effects import SageAbilityContext
from designer.games.sage.models import (
    INNER_STATS,
    PoisonEffect,
    SageAttack,
    SageCombatant,
    SageCreature,
    SageHero,
    Tier,
)
from designer.games.sage.races import RACES
from designer.games.sage.summaries import summaries_for
from designer.model import combos
from designer.model.dice import Dice
from designer.model.errors import FieldPath
from designer.model.record import System
from designer.model.stat_block import AttackLine, Grade, Passage, Stat, StatBlock, joined

_SHORT_ARMOUR = 24  # letters of its name that fit among the details
GRADES = {Tier.BASIC: Grade.COMMON, Tier.SPECIAL: Grade.STRONG, Tier.ELITE: Grade.BOSS}


def stat_block(combatant: SageCombatant, pinned: Set[FieldPath] = frozenset()) -> StatBlock:
    def stat(name: str) -> Stat:
        value = getattr(combatant.stats, name)
        shown = "–" if value is None else str(value)
        return Stat(name, name.title(), shown, pinned=("stats", name) in pinned)

    creature = combatant if isinstance(combatant, SageCreature) else None
    armour = replace(
        Stat.of("armour", "Armour", rules.armour(combatant)), pinned=("armour", "points") in pinned
    )
    details = (
        Stat.of("strikes", "Strikes", rules.strikes(combatant)),
        Stat.of("actions", "Actions", rules.actions(combatant)),
        Stat.of("moves", "Move", rules.moves(combatant), lambda moves: "/".join(map(str, moves))),
    )
    return StatBlock(
        system=System.SAGE,
        roll_heading="Roll",
        name=combatant.name,
        rank=Stat(
            "tier",
            "Tier",
            creature.tier.title() if creature else "Hero",
            pinned=("tier",) in pinned,
        ),
        grade=GRADES[creature.tier] if creature else Grade.HERO,
        subtitle=creature.family[:1].upper() + creature.family[1:]
        if creature
        else _race(combatant),
        hp=combatant.stats.health,
        tiles=(stat("health"), stat("strength"), stat("quickness"), armour),
        stats=tuple(map(stat, INNER_STATS)) if rules.uses_actions(combatant) else (),
        details=details,
        attacks=tuple(
            _attack_line(combatant, attack, any(pin[:2] == ("attacks", index) for pin in pinned))
            for index, attack in enumerate(combatant.attacks)
        ),
        passages=_passages(combatant),
        family=creature.family if creature else "hero",
        description=creature.description if creature else "",
        emblem=getattr(combatant, "emblem", ""),
        luck=rules.luck(combatant),
        printed_details=_printed_details(combatant, *details),
    )


def _printed_details(
    combatant: SageCombatant, strikes: Stat, actions: Stat, moves: Stat
) -> tuple[Stat, ...]:
    """Actions do nothing for a Basic or Special creature, and a hero's strikes are its Actions."""
    attacks = replace(strikes, label="Attacks a round")
    if not rules.uses_actions(combatant):
        shown = [attacks]
    else:
        shown = [actions] if actions.value == strikes.value else [actions, attacks]
    worn = [Stat("worn", "Armour", combatant.armour.name)] * _has_a_short_armour(combatant)
    return (*shown, moves, *worn)


def _has_a_short_armour(combatant: SageCombatant) -> bool:
    return 0 < len(combatant.armour.name) <= _SHORT_ARMOUR


def _race(combatant: SageCombatant) -> str:
    return combatant.race.title() if isinstance(combatant, SageHero) and combatant.race else ""


def _passages(combatant: SageCombatant) -> tuple[Passage, ...]:
    worked = summaries_for(combatant)
    found = (
        Passage(
            "Each round",
            _routine(combatant),
            is_fact=True,
            is_printed=combos.has_combos(combatant.attacks),
        ),
        Passage(
            "Armour",
            combatant.armour.name,
            is_fact=True,
            key="armour",
            is_printed=not _has_a_short_armour(combatant),
        ),
        _listed("Skills", "skills", combatant.skills, worked),
        _listed("Spells", "spells", combatant.spells, worked),
        _listed("Items", "items", combatant.items, worked),
    )
    rest = (
        _listed("Equipment", "gear", getattr(combatant, "gear", ()), {}),
        Passage("Comments", _comments(combatant), key="comments"),
        Passage("Treasure", combatant.treasure if isinstance(combatant, SageCreature) else ""),
    )
    return (
        *(passage for passage in found if passage.text),
        *(
            wording.passage(ability, SageAbilityContext(combatant))
            for ability in combatant.abilities
        ),
        *(passage for passage in rest if passage.text),
    )


def as_json(creature: SageCreature) -> dict[str, Any]:
    stats = creature.stats.model_dump()
    return {
        "name": creature.name,
        "tier": str(creature.tier),
        **stats,
        **dict.fromkeys(set(INNER_STATS) - set(creature.stats_shown())),
        "armour": rules.armour(creature).value,
        "actions": rules.actions(creature).value,
        "attacks": [{"name": a.name, "damage": a.damage.sage()} for a in creature.attacks],
    }


def _attack_line(combatant: SageCombatant, attack: SageAttack, pinned: bool) -> AttackLine:
    wielded = rules.wield(combatant, attack)
    roll = Dice(2 + wielded.bonus_dice, 6, getattr(combatant.stats, wielded.stat))
    against = f"the target's {wielded.stat.title()} roll"
    reach = ""
    if not attack.is_melee:
        short = str(attack.range or tables.DEFAULT_RANGE)
        reach = "range " + joined(short, str(attack.long_range or ""), by="/")
        if not attack.contest:
            needs = (tables.SHORT_TARGET, tables.LONG_TARGET)[: 1 + bool(attack.long_range)]
            reach += f", needs {'/'.join(map(str, needs))}"
            against = f"{tables.SHORT_TARGET} at short range, {tables.LONG_TARGET} at long"
    helped = "".join(f"; with {name}" for name in wielded.helped_by)
    return AttackLine(
        combos.times(attack),
        note=joined(reach, attack.damage_type, "magical" if wielded.magical else ""),
        test=Stat(
            "test",
            f"{attack.name} roll",
            roll.sage(),
            f"2D + {wielded.stat.title()}{helped}, against {against}",
            "book",
        ),
        damage=Stat(
            "damage",
            f"{attack.name} damage",
            wielded.damage.sage(),
            f"{attack.damage.sage()}{helped}, less the target's armour",
            "book",
            pinned,
        ),
        text=riders(attack),
    )


def riders(attack: SageAttack) -> str:
    """What an attack does besides its damage, in words."""
    parts = ["Quickness against Quickness to avoid." if attack.contest else ""]
    if poison := attack.poison:
        harm = (
            "sleep" if poison.effect is PoisonEffect.SLEEP else f"take {poison.damage.sage()} more"
        )
        parts.append(f"Poison: Health against {poison.strength}, or {harm}.")
    if hold := attack.hold:
        escape = hold.escape.title()
        test = f"a {escape} roll of {hold.target}" if hold.target else f"{escape} against {escape}"
        squeeze = f" for {hold.damage.sage()} a round" if hold.damage else ""
        parts.append(f"Holds{squeeze}; {test} to escape.")
    return joined(*parts, attack.text, by=" ")


def _routine(combatant: SageCombatant) -> str:
    if not isinstance(combatant, SageCreature):
        return ""
    routine = combos.routine(combatant.attacks)
    spare = any(
        rules.strikes_with(combatant, choice) > len(combos.strikes(choice))
        for choice in rules.choices(combatant)
    )
    return f"{routine}; spare Actions as it likes" if routine and spare else routine


def _listed(name: str, key: str, held: tuple[str, ...], summaries: Mapping[str, str]) -> Passage:
    entries = tuple(
        (entry + (f" ×{count}" if count > 1 else ""), summaries.get(lists.split(entry)[0], ""))
        for entry, count in Counter(held).items()
    )
    text = "; ".join(joined(*entry, by=": ") for entry in entries)
    return Passage(name, text, key=key, entries=entries)


def _comments(combatant: SageCombatant) -> str:
    facts = [lists.TRAITS[trait] for trait in combatant.traits]
    if lists.Nature.UNDEAD in combatant.traits and not rules.uses_actions(combatant):
        facts.append(f"Spirit {rules.inner_stat(combatant, 'spirit')} against Turn Undead")
    if isinstance(combatant, SageHero) and combatant.race:
        facts += filter(None, [RACES[combatant.race].disadvantage])
    if combatant.regeneration:
        facts.append(f"Regenerates {combatant.regeneration} Health a round")
    if combatant.resistances:
        facts.append(f"−1D to attack it with {', '.join(combatant.resistances)}")
    if combatant.weaknesses:
        facts.append(f"+1D to attack it with {', '.join(combatant.weaknesses)}")
    return joined(*(f"{fact}." for fact in facts), combatant.comments, by=" ")
