"""The d20 game, as the rest of the app sees it."""

from functools import cache
from typing import Any

from designer.games.conditions import ConditionRule
from designer.games.d20 import rules
from designer.games.d20 import stat_block as block
from designer.games.d20.effects import D20AbilityContext
from designer.games.d20.models import D20Attack, D20Creature, D20Hero, D20Party
from designer.games.d20.rules import LevelledCreature
from designer.games.d20.table_rules import TABLE_RULES
from designer.games.d20.templates import TEMPLATES
from designer.games.game import Game
from designer.games.sage import gear
from designer.games.sage.models import AVERAGE
from designer.i18n import tr
from designer.model.base import with_values
from designer.model.record import System
from designer.model.stat_block import StatBlock


class D20(Game[LevelledCreature | D20Hero]):
    system = System.D20
    creature_model = D20Creature
    party_model = D20Party
    has_levels = True
    hp_name = "HP"
    distance_unit = "metre"
    most_hp = 9999
    someone_down_label = "Someone drops"
    hero_down = "Drops"
    tracker_heading = "Initiative and HP"
    hits_heading = "Chance to hit"
    reference_party_name = "The d20 reference party, at its level"
    setting_keys = ("progressive_damage", "resistances")
    hero_state_keys = ("wounds", "absent")
    levers = (
        *(("characteristics", name) for name in ("str", "dex", "con", "int", "wis", "cha")),
        *(("base_hp",), ("def_phy_bonus",), ("def_mag_bonus",)),
    )
    never_played = ("Dodge, parry and defend actions", "Terrain and cover")
    table_rules = TABLE_RULES
    templates = TEMPLATES
    damage_key = "damage_bonus"
    grades = {str(power): grade for power, grade in block.GRADES.items()}  # noqa: RUF012

    def condition_text(self, rule: ConditionRule) -> str:
        return tr(rule.d20_text)

    def stat_block(self, combatant: LevelledCreature | D20Hero) -> StatBlock:
        if isinstance(combatant, D20Hero):
            return block.hero_block(combatant)
        return block.stat_block(combatant)

    def owner(self, combatant: LevelledCreature | D20Hero) -> D20AbilityContext:
        return D20AbilityContext(combatant)

    def weapons(self, creature: LevelledCreature | D20Hero) -> dict[str, D20Attack]:
        """[house] We have no list of this game's, so SAGE's stand in, with damage on the curve."""
        assert isinstance(creature, LevelledCreature)
        own = {attack.name: attack for attack in creature.creature.attacks}
        return own | {name: each for name, each in _plain_weapons().items() if name not in own}

    def refitted(
        self, creature: LevelledCreature | D20Hero, hp: int | None, **values: Any
    ) -> LevelledCreature:
        assert isinstance(creature, LevelledCreature)
        return LevelledCreature(
            self.templated(with_values(creature.creature, **values)), creature.level, hp
        )

    def as_json(self, creature: LevelledCreature | D20Hero) -> dict[str, Any]:
        assert isinstance(creature, LevelledCreature)
        return block.as_json(creature)

    def full_hp(self, combatant: LevelledCreature | D20Hero) -> int:
        return combatant.hp if isinstance(combatant, D20Hero) else combatant.hit_points().value

    def initiative(self, combatant: LevelledCreature | D20Hero) -> tuple[int, str]:
        score = combatant.init if isinstance(combatant, D20Hero) else combatant.initiative().value
        return score, str(score)

    def rank(self, creature: D20Creature) -> str:
        return str(rules.power(creature).value)


@cache
def _plain_weapons() -> dict[str, D20Attack]:
    weapons = (gear.weapon(name, AVERAGE) for name in gear.WEAPONS)
    keys = {"name", "kind", "damage_type", "range"}
    return {each.name: D20Attack(**each.model_dump(include=keys)) for each in weapons}
