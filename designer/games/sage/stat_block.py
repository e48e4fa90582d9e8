"""The stat block of a SAGE creature or hero, and its numbers as JSON."""

from collections import Counter
from collections.abc import Mapping, Set
from dataclasses import replace
from typing import Any

from designer.games import wording
from designer.games.sage import lists, rules, tables
from designer.games.sage.effects import SageAbilityContext
from designer.games.sage.models import (
    OPTIONAL_STATS,
    PoisonEffect,
    SageAttack,
    SageCombatant,
    SageCreature,
    SageHero,
    Tier,
)
from designer.games.sage.races import RACES
from designer.games.sage.summaries import summaries_for
from designer.games.sage.tables import StatName
from designer.i18n import mark, tr, tr_name
from designer.model import combos
from designer.model.dice import Dice
from designer.model.errors import FieldPath
from designer.model.fields import damage_words
from designer.model.labels import capitalised
from designer.model.record import System
from designer.model.stat_block import AttackLine, Grade, Passage, Stat, StatBlock, joined

_MAX_ARMOUR_NAME = 24  # the longest name of armour that fits among a card's details
GRADES = {Tier.BASIC: Grade.COMMON, Tier.SPECIAL: Grade.STRONG, Tier.ELITE: Grade.BOSS}


def stat_block(combatant: SageCombatant, pinned: Set[FieldPath] = frozenset()) -> StatBlock:
    def stat(name: str) -> Stat:
        value = getattr(combatant.stats, name)
        shown = "–" if value is None else str(value)
        return Stat(name, StatName(name).label, shown, pinned=("stats", name) in pinned)

    creature = combatant if isinstance(combatant, SageCreature) else None
    tier = creature.tier.label if creature else tr("Hero")
    armour = Stat.of("armour", tr("Armour"), rules.armour(combatant))
    armour = replace(armour, pinned=("armour", "points") in pinned)
    actions = Stat.of("actions", tr("Actions"), rules.actions(combatant))
    attacks = Stat.of("strikes", tr("Attacks a round"), rules.strikes(combatant))
    moves = Stat.of("moves", tr("Move"), rules.moves(combatant), lambda m: "/".join(map(str, m)))
    # Actions are shown only where they count, and then the attacks only if they differ.
    counts = [actions] if rules.uses_actions(combatant) else []
    counts += [attacks] if not counts or attacks.value != actions.value else []
    worn = [Stat("worn", tr("Armour"), combatant.armour.name)] * _armour_name_is_short(combatant)
    return StatBlock(
        system=System.SAGE,
        roll_heading=tr("Roll"),
        name=combatant.name,
        rank=Stat("tier", tr("Tier"), tier, pinned=("tier",) in pinned),
        grade=GRADES[creature.tier] if creature else Grade.HERO,
        subtitle=capitalised(tr_name(creature.family)) if creature else _race(combatant),
        hp=combatant.stats.health,
        tiles=(stat("health"), stat("strength"), stat("quickness"), armour),
        stats=tuple(map(stat, OPTIONAL_STATS)) if rules.uses_actions(combatant) else (),
        details=(*counts, moves),
        attacks=tuple(
            _attack_line(combatant, attack, any(pin[:2] == ("attacks", index) for pin in pinned))
            for index, attack in enumerate(combatant.attacks)
        ),
        passages=_passages(combatant),
        family=creature.family if creature else "hero",
        description=creature.description if creature else "",
        emblem=getattr(combatant, "emblem", ""),
        luck=rules.luck(combatant),
        printed_details=(*counts, moves, *worn),
    )


def _armour_name_is_short(combatant: SageCombatant) -> bool:
    return 0 < len(combatant.armour.name) <= _MAX_ARMOUR_NAME


def _race(combatant: SageCombatant) -> str:
    return combatant.race.label if isinstance(combatant, SageHero) and combatant.race else ""


def _passages(combatant: SageCombatant) -> tuple[Passage, ...]:
    summaries, context = summaries_for(combatant), SageAbilityContext(combatant)
    each_round = Passage(tr("Each round"), _each_round(combatant), is_fact=True)
    armour = Passage(tr("Armour"), combatant.armour.name, is_fact=True, key="armour")
    before_abilities = (
        replace(each_round, is_printed=combos.has_combos(combatant.attacks)),
        replace(armour, is_printed=not _armour_name_is_short(combatant)),
        _list_passage(tr("Skills"), "skills", combatant.skills, summaries),
        _list_passage(tr("Spells"), "spells", combatant.spells, summaries),
        _list_passage(tr("Items"), "items", combatant.items, summaries),
    )
    after_abilities = (
        _list_passage(tr("Equipment"), "gear", getattr(combatant, "gear", ()), {}),
        Passage(tr("Comments"), _comments(combatant), key="comments"),
        *wording.role_passages(getattr(combatant, "role", None)),
        Passage(tr("Treasure"), getattr(combatant, "treasure", "")),
    )
    return (
        *(passage for passage in before_abilities if passage.text),
        *(wording.passage(ability, context) for ability in combatant.abilities),
        *(passage for passage in after_abilities if passage.text),
    )


def as_json(creature: SageCreature) -> dict[str, Any]:
    stats = creature.stats.model_dump()
    return {
        "name": creature.name,
        "tier": str(creature.tier),
        **stats,
        **dict.fromkeys(set(OPTIONAL_STATS) - set(creature.optional_stats())),
        "armour": rules.armour(creature).value,
        "actions": rules.actions(creature).value,
        "attacks": [{"name": a.name, "damage": a.damage.sage()} for a in creature.attacks],
    }


def _attack_line(combatant: SageCombatant, attack: SageAttack, pinned: bool) -> AttackLine:
    wielded = rules.wield(combatant, attack)
    roll = Dice(2 + wielded.bonus_dice, 6, getattr(combatant.stats, wielded.stat))
    stat, dice = StatName(wielded.stat).label, attack.damage.sage()
    helpers = [tr("with {power}", power=lists.label(name)) for name in wielded.helped_by]
    formula = joined(f"2D + {stat}", *helpers, by=tr("; "))
    if attack.is_melee or attack.contest:
        working = tr("{roll}, against the target's {stat} roll", roll=formula, stat=stat)
    else:
        message = mark("{roll}, against {short} at short range, {long} at long")
        working = tr(message, roll=formula, short=tables.SHORT_TARGET, long=tables.LONG_TARGET)
    test = Stat("test", tr("{attack} roll", attack=attack.name), roll.sage(), working, "book")
    working = tr("{damage}, less the target's armour", damage=joined(dice, *helpers, by=tr("; ")))
    label = tr("{attack} damage", attack=attack.name)
    damage = Stat("damage", label, wielded.damage.sage(), working, "book", pinned)
    magical = tr("magical") if wielded.magical else ""
    note = joined(_range(attack), damage_words([attack.damage_type]), magical)
    return AttackLine(combos.name_with_count(attack), note, test, damage, _attack_rules(attack))


def _range(attack: SageAttack) -> str:
    """A shot's short and long range, and the totals that it needs: “range 12/24, needs 11/17”."""
    if attack.is_melee:
        return ""
    ranges, targets = str(attack.range or tables.DEFAULT_RANGE), str(tables.SHORT_TARGET)
    if attack.long_range:
        ranges, targets = f"{ranges}/{attack.long_range}", f"{targets}/{tables.LONG_TARGET}"
    if attack.contest:
        return tr("range {range}", range=ranges)
    return tr("range {range}, needs {target}", range=ranges, target=targets)


def _attack_rules(attack: SageAttack) -> str:
    """An attack's contest, poison, hold and note, in sentences."""
    sentences = [tr("Quickness against Quickness to avoid.") if attack.contest else ""]
    if poison := attack.poison:
        if poison.effect is PoisonEffect.SLEEP:
            message = mark("Poison: Health against {strength}, or sleep.")
        else:
            message = mark("Poison: Health against {strength}, or take {damage} more.")
        sentences.append(tr(message, strength=poison.strength, damage=poison.damage.sage()))
    if hold := attack.hold:
        message = {
            (True, True): mark("Holds for {damage} a round; a {stat} roll of {target} to escape."),
            (True, False): mark("Holds for {damage} a round; {stat} against {stat} to escape."),
            (False, True): mark("Holds; a {stat} roll of {target} to escape."),
            (False, False): mark("Holds; {stat} against {stat} to escape."),
        }[bool(hold.damage), bool(hold.target)]
        damage = hold.damage and hold.damage.sage()
        sentences.append(tr(message, damage=damage, stat=hold.escape.label, target=hold.target))
    return joined(*sentences, attack.text, by=" ")


def _each_round(combatant: SageCombatant) -> str:
    if not isinstance(combatant, SageCreature):
        return ""
    routine = combos.describe_round(combatant.attacks)
    spare = any(
        rules.strikes_with(combatant, choice) > len(combos.strikes(choice))
        for choice in rules.choices(combatant)
    )
    if routine and spare:
        return tr("{attacks}; spare Actions as it likes", attacks=routine)
    return routine


def _list_passage(
    name: str, key: str, names: tuple[str, ...], summaries: Mapping[str, str]
) -> Passage:
    entries = tuple(
        (
            lists.label(entry) + (f" ×{count}" if count > 1 else ""),
            summaries.get(lists.split(entry)[0], ""),
        )
        for entry, count in Counter(names).items()
    )
    text = tr("; ").join(joined(*entry, by=tr(": ")) for entry in entries)
    return Passage(name, text, key=key, entries=entries)


def _comments(combatant: SageCombatant) -> str:
    """The combatant's traits, regeneration and resistances in sentences, then its own comments."""
    facts = [f"{lists.SageTrait(trait).label}." for trait in combatant.all_traits]
    if lists.SageTrait.UNDEAD in combatant.all_traits and not rules.uses_actions(combatant):
        spirit = rules.stat_value(combatant, "spirit")
        facts.append(tr("Spirit {spirit} against Turn Undead.", spirit=spirit))
    race = combatant.race if isinstance(combatant, SageHero) else None
    if race and RACES[race].disadvantage:
        facts.append(f"{tr(RACES[race].disadvantage)}.")
    if combatant.regeneration:
        facts.append(tr("Regenerates {amount} Health a round.", amount=combatant.regeneration))
    if resisted := damage_words(combatant.resistances):
        facts.append(tr("−1D to attack it with {types}.", types=resisted))
    if weaknesses := damage_words(combatant.weaknesses):
        facts.append(tr("+1D to attack it with {types}.", types=weaknesses))
    return joined(*facts, combatant.comments, by=" ")
