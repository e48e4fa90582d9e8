"""SAGE, as the rest of the app sees it."""

from typing import Any

from designer.games.game import Game
from designer.games.sage import gear
from designer.games.sage import stat_block as block
from designer.games.sage.effects import SageOwner
from designer.games.sage.models import HEALTH, Attack, Combatant, Creature, Party
from designer.games.sage.table_rules import TABLE_RULES
from designer.games.sage.templates import TEMPLATES
from designer.games.terms import HURTING, ConditionName
from designer.model.base import with_values
from designer.model.dice import Dice
from designer.model.record import System
from designer.model.stat_block import StatBlock

_CONDITIONS = {
    **dict.fromkeys(HURTING, "takes the damage, past armour, at the start of each of its turns"),
    ConditionName.BLINDED: "−1D to its attacks, and +1D to those against it",
    ConditionName.AFRAID: "−1D to its attacks, and it will not approach",
    ConditionName.WEAKENED: "deals half damage, rounded up, before armour",
    ConditionName.SLOWED: "half moves",
    ConditionName.HELD: "spends its strikes on escaping, and only fends off",
    ConditionName.PRONE: "+1D to melee against it, until it spends a strike to stand",
    ConditionName.ASLEEP: "no turns until it is hurt, and only fends off",
    ConditionName.CHARMED: "will not attack the charmer, or strike back at it",
}


class Sage(Game[Combatant]):
    system = System.SAGE
    creature_model = Creature
    party_model = Party
    has_levels = False
    hp_name = "Health"
    distance_unit = "square"
    most_hp = HEALTH.high
    someone_down = "Someone dies"
    hero_down = "Dies"
    tracker_heading = "Initiative (roll each round) and Health"
    hits_heading = "Chance to hit, at short range or in melee with a hero who strikes back"
    reference_party_name = "The SAGE reference party"
    setting_keys = ("monster_actions", "luck_per_fight", "luck_on_rolls")
    hero_state_keys = ("wounds", "luck", "absent")
    levers = (
        *(("stats", name) for name in ("strength", "quickness", "health")),
        ("armour", "points"),
    )
    never_played = ("To-hit modifiers, terrain and cover",)
    conditions = _CONDITIONS
    table_rules = TABLE_RULES
    templates = TEMPLATES
    damage_key = "damage"
    grades = {tier.title(): grade for tier, grade in block.GRADES.items()}  # noqa: RUF012

    def write_dice(self, dice: Dice) -> str:
        return dice.sage()

    def stat_block(self, combatant: Combatant) -> StatBlock:
        return block.stat_block(combatant)

    def owner(self, combatant: Combatant) -> SageOwner:
        return SageOwner(combatant)

    def weapons(self, creature: Combatant) -> dict[str, Attack]:
        own = {attack.name: attack for attack in creature.attacks}
        others = (name for name in gear.WEAPONS if name not in own)
        return own | {name: gear.weapon(name, creature.stats.strength) for name in others}

    def refitted(self, creature: Combatant, hp: int | None, **values: Any) -> Combatant:
        stats = with_values(creature.stats, health=hp or creature.stats.health)
        assert isinstance(creature, Creature)
        return self.templated(with_values(creature, stats=stats, **values))

    def as_json(self, creature: Combatant) -> dict[str, Any]:
        assert isinstance(creature, Creature)
        return block.as_json(creature)

    def full_hp(self, combatant: Combatant) -> int:
        return combatant.stats.health

    def initiative(self, combatant: Combatant) -> tuple[int, str]:
        return combatant.stats.quickness, f"2D+{combatant.stats.quickness}"

    def rank(self, creature: Creature) -> str:
        return creature.tier.title()
