"""SAGE's answers to what shared code asks of a `Game`."""

from collections.abc import Callable, Sequence
from typing import Any

from designer.games.conditions import ConditionName
from designer.games.game import Game, H
from designer.games.sage import gear, starters, tables
from designer.games.sage import stat_block as block
from designer.games.sage.effects import SageAbilityContext, SageVocabulary
from designer.games.sage.hero_budget import budget_of
from designer.games.sage.models import (
    HEALTH,
    SageAttack,
    SageCombatant,
    SageCreature,
    SageHero,
    SageParty,
    Tier,
)
from designer.games.sage.races import Race
from designer.games.sage.rules import stat_value
from designer.games.sage.templates import TEMPLATES
from designer.games.terms import CreatureTactics, tactics_for
from designer.i18n import mark, tr
from designer.model.base import with_values
from designer.model.labels import Translated
from designer.model.record import System
from designer.model.stat_block import StatBlock

_MIN_LARGE, _MIN_TITANIC = 18, 28  # a SAGE creature's Strength plus its Health


class Sage(SageVocabulary, Game[SageCombatant]):
    system = System.SAGE
    creature_model = SageCreature
    party_model = SageParty

    has_levels = False
    has_adversity_ratio = False
    has_weapon_table = True
    hazards_attack = False
    heals_between_fights = True
    has_underground_rule = True

    units_in_two_cells = 2  # [book] A point is a square or a hex
    max_hp = HEALTH.high
    setting_keys = ("monster_actions", "luck_per_fight", "luck_on_rolls")
    hero_state_keys = ("wounds", "luck", "absent")
    hazard_keys = ("stat", "skill", "target", "climb", "past_armour")
    levers = (
        *(("stats", name) for name in ("strength", "quickness", "health")),
        ("armour", "points"),
    )
    damage_key = "damage"
    templates = TEMPLATES
    grades = block.GRADES
    sample_creature = "sage/orc"
    sample_adventure = "sage/adventures/the-abbots-cellar"

    someone_down_label = Translated(mark("Someone dies"))
    someone_down_phrase = Translated(mark("someone dies"))
    hero_down = Translated(mark("Dies"))
    tracker_heading = Translated(mark("Initiative (roll each round) and Health"))
    hits_heading = Translated(
        mark("Chance to hit, at short range or in melee with a hero who strikes back")
    )
    reference_party_name = Translated(mark("The SAGE reference party"))
    distance_label = Translated(mark("squares"))
    live_number_example = "{health}"

    units_name = Translated(mark("squares"))
    never_played_on_the_line = (mark("To-hit modifiers, terrain and cover"),)
    never_played_on_a_map = (
        mark("To-hit modifiers other than cover"),
        mark("Facing, light, height and the slow move"),
    )

    @property
    def table_rules(self) -> dict[str, str]:
        return {
            tr("Rolls (book)"): tr(
                "2D + a stat. Bonus and penalty dice cancel. Double 1 fails; double 6 adds 1D."
            ),
            tr("Order (book)"): tr(
                "Each rolls 2D + Quickness, and the highest goes first. We roll it each round."
            ),
            tr("Attacks a round (house)"): tr(
                "A hero or an Elite has one for each Action. Others have those on their card."
            ),
            tr("Melee (book)"): tr(
                "Strength against Strength, and the winner wounds. It costs both an attack; "
                "one with none left only fends off."
            ),
            tr("Shots (book)"): tr(
                "2D + Quickness needs {short} at short range, {long} at long.",
                short=tables.SHORT_TARGET,
                long=tables.LONG_TARGET,
            ),
            tr("Damage (book)"): tr("The dice, less armour. At 0 Health a figure is dead."),
            tr("Luck (book)"): tr(
                "A point takes 1D off a wound, or adds 1D to a roll. It returns after the game."
            ),
            tr("Moves (book)"): tr(
                "Slow, normal and run are half, once and twice Quickness, in squares."
            ),
            tr("Spells (house)"): tr(
                "One a turn, in place of an attack. So are a potion and Turn Undead."
            ),
            tr("Between rooms (book)"): tr(
                "One who can cast Heal mends everyone, unless there is no time."
            ),
        }

    def distance_in_words(self, distance: int) -> str:
        return self.write_distance(distance)

    def blank_creature(self) -> SageCreature:
        return starters.blank_creature()

    def callings(
        self, level: int, shipped_heroes: Callable[[], Sequence[Any]]
    ) -> tuple[SageHero, ...]:
        heroes = shipped_heroes()
        return tuple(dict.fromkeys([*starters.sage_reference(heroes), *heroes]))

    def reference_party(
        self, level: int, size: int, shipped_heroes: Callable[[], Sequence[Any]]
    ) -> tuple[SageHero, ...]:
        return starters.sage_reference(shipped_heroes(), size)

    def combatant(self, creature: SageCreature, level: int | None = None) -> SageCreature:
        return creature

    def tactics(self, combatant: SageCombatant) -> CreatureTactics | None:
        if not isinstance(combatant, SageCreature):
            return None
        return combatant.tactics or tactics_for(stat_value(combatant, "mind") - 6)

    def luck(self, combatant: SageCombatant) -> int | None:
        return combatant.stats.luck

    def size(self, creature_or_hero: SageCombatant) -> str:
        """[house] SAGE has no sizes. Unless a creature is given one, Strength and Health decide."""
        if not isinstance(creature := creature_or_hero, SageCreature):
            return "medium"
        if creature.size:
            return str(creature.size)
        bulk = creature.stats.strength + creature.stats.health
        if bulk < _MIN_LARGE or creature.family.casefold() in ("human", "humanoid", "undead"):
            return "medium"
        return "large" if bulk < _MIN_TITANIC else "titanic"

    def purse(self, hero: SageHero) -> dict[str, int | None]:
        left = budget_of(hero) if hero.race else hero
        return {tr("Gold"): left.gold, tr("Improvement Points"): left.improvement_points}

    def conditions_given(self, combatant: SageCombatant) -> list[str]:
        holds = any(attack.hold for attack in combatant.attacks)
        return super().conditions_given(combatant) + ([ConditionName.HELD] if holds else [])

    def underground(self, hero: H) -> H:
        """[book] Elves halve their Luck."""
        if not (isinstance(hero, SageHero) and hero.race is Race.ELF):
            return hero
        return with_values(hero, stats=with_values(hero.stats, luck=(hero.stats.luck or 0) // 2))

    def stat_block(self, combatant: SageCombatant) -> StatBlock:
        return block.stat_block(combatant)

    def ability_context(self, combatant: SageCombatant) -> SageAbilityContext:
        return SageAbilityContext(combatant)

    def weapons(self, creature: SageCombatant) -> dict[str, SageAttack]:
        own = {attack.name: attack for attack in creature.attacks}
        book = (gear.weapon(name, creature.stats.strength) for name in gear.WEAPONS)
        return own | {weapon.name: weapon for weapon in book if weapon.name not in own}

    def with_changes(self, creature: SageCombatant, hp: int | None, **values: Any) -> SageCombatant:
        stats = with_values(creature.stats, health=hp or creature.stats.health)
        assert isinstance(creature, SageCreature)
        return self.with_templates(with_values(creature, stats=stats, **values))

    def as_json(self, creature: SageCombatant) -> dict[str, Any]:
        assert isinstance(creature, SageCreature)
        return block.as_json(creature)

    def full_hp(self, combatant: SageCombatant) -> int:
        return combatant.stats.health

    def initiative(self, combatant: SageCombatant) -> tuple[int, str]:
        return combatant.stats.quickness, f"2D+{combatant.stats.quickness}"

    def rank(self, creature: SageCreature) -> Tier:
        return creature.tier
