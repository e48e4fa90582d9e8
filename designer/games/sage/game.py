"""SAGE, as the rest of the app sees it."""

from typing import Any

from designer.core.dice import Dice
from designer.core.record import System
from designer.core.statblock import StatBlock
from designer.games.game import Game
from designer.games.sage import block
from designer.games.sage.models import Combatant, Creature, Party


class Sage(Game[Combatant]):
    system = System.SAGE
    creature_model = Creature
    party_model = Party
    has_levels = False
    hp_name = "Health"
    someone_down = "Someone dies"
    tracker_heading = "Initiative (roll each round) and Health"
    hits_heading = "Chance to hit, at short range or in melee with a hero who strikes back"
    reference_party_name = "The SAGE reference party"
    setting_keys = ("monster_actions", "luck_per_fight", "luck_on_rolls")
    hero_state_keys = ("wounds", "luck", "absent")
    levers = (
        *(("stats", name) for name in ("strength", "quickness", "health")),
        ("armour", "points"),
    )
    never_played = ("To-hit modifiers, terrain, surprise and morale",)
    grades = {tier.title(): grade for tier, grade in block.GRADES.items()}  # noqa: RUF012

    def write_dice(self, dice: Dice) -> str:
        return dice.sage()

    def stat_block(self, combatant: Combatant) -> StatBlock:
        return block.stat_block(combatant)

    def as_json(self, creature: Combatant) -> dict[str, Any]:
        assert isinstance(creature, Creature)
        return block.as_json(creature)

    def full_hp(self, combatant: Combatant) -> int:
        return combatant.stats.health

    def initiative(self, combatant: Combatant) -> tuple[int, str]:
        return combatant.stats.quickness, f"2D+{combatant.stats.quickness}"

    def rank(self, creature: Creature) -> str:
        return creature.tier.title()
