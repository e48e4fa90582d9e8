"""Gives any creature in either game, converting it when the game is not its own."""

from collections.abc import Iterable
from functools import lru_cache

from designer.convert.to_d20 import to_d20
from designer.convert.to_sage import to_sage
from designer.games.d20.models import D20Creature
from designer.games.d20.rules import LevelledCreature, at_level
from designer.games.registry import GAMES, Combatant, Creature, game_of
from designer.games.sage import stat_block as sage_block
from designer.games.sage.models import SageCreature
from designer.games.terms import EffectKind
from designer.i18n import Language, language
from designer.model.links import Link
from designer.model.stat_block import StatBlock


def combatant_in(
    system: str, creature: Creature, level: int | None = None
) -> LevelledCreature | SageCreature:
    return _combatant_in(system, creature, level, language())


@lru_cache(maxsize=512)
def _combatant_in(
    system: str, creature: Creature, level: int | None, _: Language
) -> LevelledCreature | SageCreature:
    own_game = system == creature.system
    if isinstance(creature, SageCreature):
        return creature if own_game else at_level(to_d20(creature)[0], level)
    levelled = at_level(creature, level)
    return levelled if own_game else to_sage(levelled).creature


def block_in(system: str, creature: Creature, level: int | None = None) -> StatBlock:
    if isinstance(creature, D20Creature) and system != creature.system:
        converted = to_sage(at_level(creature, level))
        return sage_block.stat_block(converted.creature, converted.pinned)
    return GAMES[system].stat_block(combatant_in(system, creature, level))


def summoned_by(summoner: Combatant, creature: Creature) -> LevelledCreature | SageCreature:
    summoned = combatant_in(game_of(summoner).system, creature)
    if isinstance(summoner, LevelledCreature) and isinstance(summoned, LevelledCreature):
        return summoner.summoned(summoned.creature)
    return summoned


def summons_of(combatant: Combatant) -> list[Link]:
    abilities = game_of(combatant).ability_context(combatant).abilities
    effects = (effect for ability in abilities for effect in ability.all_effects)
    return [e.creature for e in effects if e.creature and e.kind is EffectKind.SUMMON]


def with_their_summons(combatants: Iterable[Combatant]) -> list[Combatant]:
    """The combatants and everything that they can summon, directly or not, without repeats."""
    everyone = list(dict.fromkeys(combatants))
    for summoner in everyone:
        for link in summons_of(summoner):
            if link.creature and (summoned := summoned_by(summoner, link.creature)) not in everyone:
                everyone.append(summoned)
    return everyone
