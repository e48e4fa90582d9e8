"""The d20 game, as the rest of the app sees it."""

from typing import Any

from designer.core.record import System
from designer.core.statblock import StatBlock
from designer.games.d20 import block, rules
from designer.games.d20.models import Creature, Hero, Party
from designer.games.d20.rules import Levelled
from designer.games.game import Game


class D20(Game[Levelled | Hero]):
    system = System.D20
    creature_model = Creature
    party_model = Party
    has_levels = True
    hp_name = "HP"
    someone_down = "Someone drops"
    tracker_heading = "Initiative and HP"
    hits_heading = "Chance to hit"
    reference_party_name = "The d20 reference party, at its level"
    setting_keys = ("progressive_damage", "resistances")
    hero_state_keys = ("wounds", "absent")
    levers = (
        *(("characteristics", name) for name in ("str", "dex", "con", "int", "wis", "cha")),
        *(("base_hp",), ("def_phy_bonus",), ("def_mag_bonus",)),
    )
    never_played = ("Dodge, parry and defend actions", "Terrain, cover, surprise and morale")
    grades = {str(power): grade for power, grade in block.GRADES.items()}  # noqa: RUF012

    def stat_block(self, combatant: Levelled | Hero) -> StatBlock:
        if isinstance(combatant, Hero):
            return block.hero_block(combatant)
        return block.stat_block(combatant)

    def as_json(self, creature: Levelled | Hero) -> dict[str, Any]:
        assert isinstance(creature, Levelled)
        return block.as_json(creature)

    def full_hp(self, combatant: Levelled | Hero) -> int:
        return combatant.hp if isinstance(combatant, Hero) else combatant.hit_points().value

    def initiative(self, combatant: Levelled | Hero) -> tuple[int, str]:
        score = combatant.init if isinstance(combatant, Hero) else combatant.initiative().value
        return score, str(score)

    def rank(self, creature: Creature) -> str:
        return str(rules.power(creature).value)
