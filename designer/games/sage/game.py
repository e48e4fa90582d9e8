"""SAGE, as the rest of the app sees it."""

from typing import Any

from designer.games.conditions import ConditionRule
from designer.games.game import Game, H
from designer.games.sage import gear
from designer.games.sage import stat_block as block
from designer.games.sage.effects import SageAbilityContext
from designer.games.sage.models import (
    HEALTH,
    SageAttack,
    SageCombatant,
    SageCreature,
    SageHero,
    SageParty,
)
from designer.games.sage.races import Race
from designer.games.sage.table_rules import TABLE_RULES
from designer.games.sage.templates import TEMPLATES
from designer.i18n import tr
from designer.model.base import with_values
from designer.model.dice import Dice
from designer.model.record import System
from designer.model.stat_block import StatBlock


class Sage(Game[SageCombatant]):
    system = System.SAGE
    creature_model = SageCreature
    party_model = SageParty
    has_levels = False
    hp_name = "Health"
    distance_unit = "square"
    most_hp = HEALTH.high
    someone_down_label = "Someone dies"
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
    table_rules = TABLE_RULES
    templates = TEMPLATES
    damage_key = "damage"
    grades = {tier.title(): grade for tier, grade in block.GRADES.items()}  # noqa: RUF012

    def write_dice(self, dice: Dice) -> str:
        return dice.sage()

    def underground(self, hero: H) -> H:
        """[book] Elves halve their Luck."""
        if not (isinstance(hero, SageHero) and hero.race is Race.ELF):
            return hero
        return with_values(hero, stats=with_values(hero.stats, luck=(hero.stats.luck or 0) // 2))

    def condition_text(self, rule: ConditionRule) -> str:
        return tr(rule.sage_text)

    def stat_block(self, combatant: SageCombatant) -> StatBlock:
        return block.stat_block(combatant)

    def owner(self, combatant: SageCombatant) -> SageAbilityContext:
        return SageAbilityContext(combatant)

    def weapons(self, creature: SageCombatant) -> dict[str, SageAttack]:
        own = {attack.name: attack for attack in creature.attacks}
        others = (name for name in gear.WEAPONS if name not in own)
        return own | {name: gear.weapon(name, creature.stats.strength) for name in others}

    def refitted(self, creature: SageCombatant, hp: int | None, **values: Any) -> SageCombatant:
        stats = with_values(creature.stats, health=hp or creature.stats.health)
        assert isinstance(creature, SageCreature)
        return self.templated(with_values(creature, stats=stats, **values))

    def as_json(self, creature: SageCombatant) -> dict[str, Any]:
        assert isinstance(creature, SageCreature)
        return block.as_json(creature)

    def full_hp(self, combatant: SageCombatant) -> int:
        return combatant.stats.health

    def initiative(self, combatant: SageCombatant) -> tuple[int, str]:
        return combatant.stats.quickness, f"2D+{combatant.stats.quickness}"

    def rank(self, creature: SageCreature) -> str:
        return creature.tier.title()
