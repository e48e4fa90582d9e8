"""The d20 game, as the rest of the app sees it."""

from functools import cache
from typing import Any

from designer.games.d20 import rules, tables
from designer.games.d20 import stat_block as block
from designer.games.d20.effects import D20Owner
from designer.games.d20.models import Attack, Creature, Hero, Party
from designer.games.d20.rules import Levelled
from designer.games.d20.table_rules import TABLE_RULES
from designer.games.d20.templates import TEMPLATES
from designer.games.game import Game
from designer.games.sage import gear
from designer.games.sage.models import AVERAGE
from designer.games.terms import HURTING, ConditionName
from designer.model.base import with_values
from designer.model.record import System
from designer.model.stat_block import StatBlock

_BY = tables.CONDITION_MODIFIER
_CONDITIONS = {
    **dict.fromkeys(HURTING, "takes the damage at the start of each of its turns"),
    ConditionName.BLINDED: f"−{_BY} to its attack rolls, and +{_BY} to those against it",
    ConditionName.AFRAID: f"−{_BY} to its attack rolls, and it will not approach",
    ConditionName.WEAKENED: "deals half damage, rounded up",
    ConditionName.SLOWED: "half moves",
    ConditionName.HELD: "no moves",
    ConditionName.PRONE: f"+{_BY} to melee against it, until it spends a move to stand",
    ConditionName.ASLEEP: "no turns until it is hurt",
    ConditionName.CHARMED: "will not attack the charmer",
}


class D20(Game[Levelled | Hero]):
    system = System.D20
    creature_model = Creature
    party_model = Party
    has_levels = True
    hp_name = "HP"
    distance_unit = "metre"
    most_hp = 9999
    someone_down = "Someone drops"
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
    conditions = _CONDITIONS
    table_rules = TABLE_RULES
    templates = TEMPLATES
    damage_key = "damage_bonus"
    grades = {str(power): grade for power, grade in block.GRADES.items()}  # noqa: RUF012

    def stat_block(self, combatant: Levelled | Hero) -> StatBlock:
        if isinstance(combatant, Hero):
            return block.hero_block(combatant)
        return block.stat_block(combatant)

    def owner(self, combatant: Levelled | Hero) -> D20Owner:
        return D20Owner(combatant)

    def weapons(self, creature: Levelled | Hero) -> dict[str, Attack]:
        """[house] We have no list of this game's, so SAGE's stand in, with damage on the curve."""
        assert isinstance(creature, Levelled)
        own = {attack.name: attack for attack in creature.creature.attacks}
        return own | {name: each for name, each in _plain_weapons().items() if name not in own}

    def refitted(self, creature: Levelled | Hero, hp: int | None, **values: Any) -> Levelled:
        assert isinstance(creature, Levelled)
        return Levelled(
            self.templated(with_values(creature.creature, **values)), creature.level, hp
        )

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


@cache
def _plain_weapons() -> dict[str, Attack]:
    weapons = (gear.weapon(name, AVERAGE) for name in gear.WEAPONS)
    keys = {"name", "kind", "damage_type", "range"}
    return {each.name: Attack(**each.model_dump(include=keys)) for each in weapons}
