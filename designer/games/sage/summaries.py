"""What a skill or a spell comes to for whoever has it, in numbers."""

from designer.games.sage import lists, rules, tables
from designer.games.sage.lists import Skill, Spell
from designer.games.sage.models import SageCombatant
from designer.model.dice import Dice


def summaries_for(combatant: SageCombatant) -> dict[str, str]:
    mind, spirit, quickness = (
        rules.inner_stat(combatant, stat) for stat in ("mind", "spirit", "quickness")
    )

    def roll(stat: int, bonus_dice: int = 0) -> str:
        return Dice(2 + bonus_dice, 6, stat).sage()

    turning = roll(spirit, max(0, combatant.ranks(Skill.FAITH) - 1))
    healing = Dice(max(1, combatant.ranks(Skill.HEALER))).sage()
    return lists.SUMMARIES | {
        Skill.FAITH: f"Turn Undead on {spirit // 2}, range {spirit} ({turning} against Spirit)",
        Skill.HEALER: f"heals {healing} ({roll(mind)}, needs {tables.HEALER_TARGET})",
        Skill.NIGHT_VISION: f"sees {mind + quickness} squares in the dark",
        Skill.SPELLCRAFT: "",
        Spell.MAGIC_BOLT: f"2D to the living, no roll, range {tables.BOLT_RANGE + mind}",
        Spell.FORCE_FIST: (
            f"2D to the living, range {mind} ({roll(quickness)}, needs {tables.FIST_TARGET})"
        ),
        Spell.FOG_CLOUD: f"−1D to all in a cloud {mind} wide, range 6",
        Spell.HEAL: f"heals {spirit}",
        Spell.PROTECTIVE_CIRCLE: (
            f"{spirit} wide; undead and evil must beat {roll(spirit)} to enter, or take 2D"
        ),
    }
