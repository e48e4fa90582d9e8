"""Summaries of SAGE's skills, spells and items, with one combatant's numbers filled in."""

from designer.games.sage import lists, rules, tables
from designer.games.sage.lists import Skill, Spell
from designer.games.sage.models import SageCombatant
from designer.i18n import tr
from designer.model.dice import Dice


def summaries_for(combatant: SageCombatant) -> dict[str, str]:
    mind, spirit, quickness = (
        rules.stat_value(combatant, stat) for stat in ("mind", "spirit", "quickness")
    )

    def roll(stat: int, bonus_dice: int = 0) -> str:
        return Dice(2 + bonus_dice, 6, stat).sage()

    turning = roll(spirit, max(0, combatant.ranks(Skill.FAITH) - 1))
    healing = Dice(max(1, combatant.ranks(Skill.HEALER))).sage()
    return {name: tr(summary) for name, summary in lists.SUMMARIES.items()} | {
        Skill.FAITH: tr(
            "Turn Undead on {targets}, range {range} ({roll} against Spirit)",
            targets=spirit // 2,
            range=spirit,
            roll=turning,
        ),
        Skill.HEALER: tr(
            "heals {amount} ({roll}, needs {target})",
            amount=healing,
            roll=roll(mind),
            target=tables.HEALER_TARGET,
        ),
        Skill.NIGHT_VISION: tr("sees {range} squares in the dark", range=mind + quickness),
        Skill.SPELLCRAFT: "",
        Spell.MAGIC_BOLT: tr(
            "2D to the living, no roll, range {range}", range=tables.BOLT_RANGE + mind
        ),
        Spell.FORCE_FIST: tr(
            "2D to the living, range {range} ({roll}, needs {target})",
            range=mind,
            roll=roll(quickness),
            target=tables.FIST_TARGET,
        ),
        Spell.FOG_CLOUD: tr("−1D to all in a cloud {width} wide, range 6", width=mind),
        Spell.HEAL: tr("heals {amount}", amount=spirit),
        Spell.PROTECTIVE_CIRCLE: tr(
            "{width} wide; undead and evil must beat {roll} to enter, or take 2D",
            width=spirit,
            roll=roll(spirit),
        ),
    }
