"""The d20 game's answers to what shared code asks of a `Game`."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from designer.games.d20 import rules, tables
from designer.games.d20 import stat_block as block
from designer.games.d20.callings import CALLINGS, d20_reference, hero_of
from designer.games.d20.effects import D20AbilityContext, D20Combatant, D20Vocabulary
from designer.games.d20.models import D20Attack, D20Creature, D20Hero, D20Party
from designer.games.d20.rules import LevelledCreature
from designer.games.d20.templates import TEMPLATES
from designer.games.game import Game
from designer.games.sage import gear
from designer.games.sage.models import AVERAGE
from designer.games.terms import CreatureTactics, tactics_for
from designer.i18n import Language, language, mark, tr, tr_plural
from designer.model.base import with_values
from designer.model.labels import Translated
from designer.model.record import System
from designer.model.stat_block import StatBlock


class D20(D20Vocabulary, Game[D20Combatant]):
    system = System.D20
    creature_model = D20Creature
    party_model = D20Party

    has_levels = True
    has_adversity_ratio = True
    has_weapon_table = False
    hazards_attack = True
    heals_between_fights = False
    has_underground_rule = False

    units_in_two_cells = 3  # [house]
    max_hp = 9999
    setting_keys = ("progressive_damage", "resistances")
    hero_state_keys = ("wounds", "absent")
    hazard_keys = ("test", "against", "damage_type")
    levers = (
        *(("characteristics", name) for name in ("str", "dex", "con", "int", "wis", "cha")),
        *(("base_hp",), ("def_phy_bonus",), ("def_mag_bonus",)),
    )
    damage_key = "damage_bonus"
    templates = TEMPLATES
    grades = block.GRADES
    sample_creature = "d20/bog-hag"
    sample_adventure = "d20/adventures/a-summons-from-the-queen"

    someone_down_label = Translated(mark("Someone drops"))
    someone_down_phrase = Translated(mark("someone drops"))
    hero_down = Translated(mark("Drops"))
    tracker_heading = Translated(mark("Initiative and HP"))
    hits_heading = Translated(mark("Chance to hit"))
    reference_party_name = Translated(mark("The d20 reference party, at its level"))
    distance_label = Translated(mark("m"))
    live_number_example = "{half_hp}"

    units_name = Translated(mark("metres"))
    never_played_on_the_line = (mark("Dodge, parry and defend actions"), mark("Terrain and cover"))
    never_played_on_a_map = (mark("Dodge, parry and defend actions"), mark("Light and height"))

    @property
    def table_rules(self) -> dict[str, str]:
        return {
            tr("Order"): tr(
                "The highest Init goes first, with no roll, as in the book's examples. We give "
                "ties to the party."
            ),
            tr("A turn (book)"): tr("Move once and act, or move twice."),
            tr("Attacks (book)"): tr(
                "d20 + the test hits on or above Def PHY, or Def MAG for magic."
            ),
            tr("Criticals (book)"): tr(
                "A critical deals the dice's maximum, plus half of what it beat the defence by. "
                "A fumble misses."
            ),
            tr("Resists, weak to (book)"): tr(
                "−{modifier} or +{modifier} to the attack roll, with that type.",
                modifier=tables.TYPE_MODIFIER,
            ),
            tr("Each round (house)"): tr(
                "A creature makes one of its attacks, unless its card lists a combo."
            ),
            tr("Cooldowns (house)"): tr("The rounds to wait between two uses."),
            tr("At 0 HP (house)"): tr(
                "A figure drops. After a won fight, a dropped hero stands with 1 HP."
            ),
        }

    def distance_in_words(self, distance: int) -> str:
        return tr_plural("{count} metre", "{count} metres", distance)

    def blank_creature(self) -> D20Creature:
        return D20Creature(name=tr("New creature"), base_hp=8, attacks=(D20Attack(name="Strike"),))

    def callings(
        self, level: int, shipped_heroes: Callable[[], Sequence[Any]]
    ) -> tuple[D20Hero, ...]:
        return tuple(hero_of(calling, level) for calling in CALLINGS)

    def reference_party(
        self, level: int, size: int, shipped_heroes: Callable[[], Sequence[Any]]
    ) -> tuple[D20Hero, ...]:
        return d20_reference(level, size)

    def combatant(self, creature: D20Creature, level: int | None = None) -> LevelledCreature:
        return rules.at_level(creature, level)

    def tactics(self, combatant: D20Combatant) -> CreatureTactics | None:
        if not isinstance(combatant, LevelledCreature):
            return None
        return combatant.creature.tactics or tactics_for(combatant.creature.characteristics.int_)

    def level(self, combatant: D20Combatant) -> int:
        return combatant.level

    def summoned(self, summoner: D20Combatant, creature: D20Combatant) -> D20Combatant:
        if isinstance(summoner, LevelledCreature) and isinstance(creature, LevelledCreature):
            return summoner.summoned(creature.creature)
        return creature

    def record_of(self, combatant: D20Combatant) -> D20Creature | D20Hero:
        return combatant if isinstance(combatant, D20Hero) else combatant.creature

    def stat_block(self, combatant: D20Combatant) -> StatBlock:
        if isinstance(combatant, D20Hero):
            return block.hero_block(combatant)
        return block.stat_block(combatant)

    def ability_context(self, combatant: D20Combatant) -> D20AbilityContext:
        return D20AbilityContext(combatant)

    def weapons(self, creature: D20Combatant) -> dict[str, D20Attack]:
        """[house] The d20 book lists no weapons, so SAGE's are used, with damage on the curve."""
        assert isinstance(creature, LevelledCreature)
        own = {attack.name: attack for attack in creature.creature.attacks}
        return own | {
            name: weapon for name, weapon in _plain_weapons(language()).items() if name not in own
        }

    def with_changes(
        self, creature: D20Combatant, hp: int | None, **values: Any
    ) -> LevelledCreature:
        assert isinstance(creature, LevelledCreature)
        return LevelledCreature(
            self.with_templates(with_values(creature.creature, **values)), creature.level, hp
        )

    def as_json(self, creature: D20Combatant) -> dict[str, Any]:
        assert isinstance(creature, LevelledCreature)
        return block.as_json(creature)

    def full_hp(self, combatant: D20Combatant) -> int:
        return combatant.hp if isinstance(combatant, D20Hero) else combatant.hit_points().value

    def initiative(self, combatant: D20Combatant) -> tuple[int, str]:
        score = combatant.init if isinstance(combatant, D20Hero) else combatant.initiative().value
        return score, str(score)

    def rank(self, creature: D20Creature) -> rules.PowerIndicator:
        return rules.power(creature).value


@cache
def _plain_weapons(_: Language) -> dict[str, D20Attack]:
    weapons = (gear.weapon(name, AVERAGE) for name in gear.WEAPONS)
    keys = {"name", "kind", "damage_type", "range"}
    return {weapon.name: D20Attack(**weapon.model_dump(include=keys)) for weapon in weapons}
