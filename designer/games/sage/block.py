"""The stat block of a SAGE creature or hero, and its numbers as JSON."""

from collections import Counter
from collections.abc import Mapping, Set
from dataclasses import replace
from typing import Any

from designer.core import combos
from designer.core.dice import Dice
from designer.core.problems import FieldPath
from designer.core.statblock import AttackLine, Grade, Stat, StatBlock, joined, passages
from designer.games.sage import lists, rules
from designer.games.sage.models import INNER_STATS, Attack, Combatant, Creature

GRADES: dict[str, Grade] = {"basic": "common", "special": "strong", "elite": "boss"}


def stat_block(combatant: Combatant, pinned: Set[FieldPath] = frozenset()) -> StatBlock:
    def stat(name: str) -> Stat:
        value = getattr(combatant.stats, name)
        shown = "–" if value is None else str(value)
        return Stat(name.title(), shown, pinned=("stats", name) in pinned)

    creature = combatant if isinstance(combatant, Creature) else None
    armour = replace(
        Stat.of("Armour", rules.armour(combatant)), pinned=("armour", "points") in pinned
    )
    return StatBlock(
        system="sage",
        name=combatant.name,
        rank=Stat(
            "Tier", creature.tier.title() if creature else "Hero", pinned=("tier",) in pinned
        ),
        grade=GRADES[creature.tier] if creature else "hero",
        subtitle=creature.family[:1].upper() + creature.family[1:] if creature else "",
        hp=combatant.stats.health,
        tiles=(stat("health"), stat("strength"), stat("quickness"), armour),
        stats=tuple(map(stat, INNER_STATS)) if rules.uses_actions(combatant) else (),
        details=(
            Stat.of("Strikes", rules.strikes(combatant)),
            Stat.of("Actions", rules.actions(combatant)),
            Stat.of("Move", rules.moves(combatant), lambda moves: "/".join(map(str, moves))),
        ),
        attacks=tuple(
            _attack_line(combatant, attack, any(pin[:2] == ("attacks", index) for pin in pinned))
            for index, attack in enumerate(combatant.attacks)
        ),
        passages=passages(
            [("Each round", _routine(combatant)), ("Armour", combatant.armour.name)], True
        )
        + passages(
            [
                ("Skills", _explained(combatant.skills, lists.SKILLS)),
                ("Spells", _explained(combatant.spells, lists.SPELLS)),
                ("Items", _explained(combatant.items, lists.ITEMS)),
                ("Comments", _comments(combatant)),
                ("Treasure", creature.treasure if creature else ""),
            ]
        ),
        family=creature.family if creature else "hero",
        description=creature.description if creature else "",
    )


def as_json(creature: Creature) -> dict[str, Any]:
    stats = creature.stats.model_dump()
    return {
        "name": creature.name,
        "tier": creature.tier,
        **stats,
        **dict.fromkeys(set(INNER_STATS) - set(creature.stats_shown())),
        "armour": rules.armour(creature).value,
        "actions": rules.actions(creature).value,
        "attacks": [{"name": a.name, "damage": a.damage.sage()} for a in creature.attacks],
    }


def _attack_line(combatant: Combatant, attack: Attack, pinned: bool) -> AttackLine:
    wielded = rules.wield(combatant, attack)
    roll = Dice(2 + wielded.bonus_dice, 6, getattr(combatant.stats, wielded.stat))
    against = f"the target's {wielded.stat.title()} roll"
    reach = ""
    if attack.kind == "ranged":
        short = str(attack.range or rules.DEFAULT_RANGE)
        reach = "range " + joined(short, str(attack.long_range or ""), by="/")
        if not attack.contest:
            against = f"{rules.SHORT_TARGET} at short range, {rules.LONG_TARGET} at long"
    helped = "".join(f"; with {name}" for name in wielded.helped_by)
    return AttackLine(
        combos.times(attack),
        note=joined(reach, attack.damage_type, "magical" * wielded.magical),
        test=Stat(
            f"{attack.name} roll",
            roll.sage(),
            f"2D + {wielded.stat.title()}{helped}, against {against}",
            "book",
        ),
        damage=Stat(
            f"{attack.name} damage",
            wielded.damage.sage(),
            f"{attack.damage.sage()}{helped}, less the target's armour",
            "book",
            pinned,
        ),
        text=riders(attack),
    )


def riders(attack: Attack) -> str:
    """What an attack does besides its damage, in words."""
    parts = ["Quickness against Quickness to avoid." if attack.contest else ""]
    if poison := attack.poison:
        harm = "sleep" if poison.effect == "sleep" else f"take {poison.damage.sage()} more"
        parts.append(f"Poison: Health against {poison.strength}, or {harm}.")
    if hold := attack.hold:
        escape = hold.escape.title()
        test = f"a {escape} roll of {hold.target}" if hold.target else f"{escape} against {escape}"
        squeeze = f" for {hold.damage.sage()} a round" if hold.damage else ""
        parts.append(f"Holds{squeeze}; {test} to escape.")
    return joined(*parts, attack.text, by=" ")


def _routine(combatant: Combatant) -> str:
    if not isinstance(combatant, Creature):
        return ""
    routine = combos.routine(combatant.attacks)
    spare = any(
        rules.strikes_with(combatant, choice) > len(combos.strikes(choice))
        for choice in rules.choices(combatant)
    )
    return routine + "; spare strikes in melee" if routine and spare else routine


def _explained(entries: tuple[str, ...], summaries: Mapping[str, str]) -> str:
    return "; ".join(
        joined(entry + f" ×{count}" * (count > 1), summaries.get(lists.split(entry)[0]), by=": ")
        for entry, count in Counter(entries).items()
    )


def _comments(combatant: Combatant) -> str:
    facts = [lists.TRAITS[trait] for trait in combatant.traits]
    if "undead" in combatant.traits and not rules.uses_actions(combatant):
        facts.append(f"Spirit {rules.inner_stat(combatant, 'spirit')} against Turn Undead")
    if combatant.regeneration:
        facts.append(f"Regenerates {combatant.regeneration} Health a round")
    if combatant.resistances:
        facts.append(f"−1D to attack it with {', '.join(combatant.resistances)}")
    if combatant.weaknesses:
        facts.append(f"+1D to attack it with {', '.join(combatant.weaknesses)}")
    return joined(*(f"{fact}." for fact in facts), combatant.comments, by=" ")
