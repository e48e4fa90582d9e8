"""The ready-made abilities of either game. SAGE's are converted from the d20 ones."""

from functools import cache

from designer.convert.abilities import AbilityToSage
from designer.games.abilities import Ability
from designer.games.d20 import abilities as d20
from designer.games.d20 import starters
from designer.games.d20.ready_abilities import ABILITIES
from designer.games.d20.rules import at_level
from designer.games.sage import abilities as sage
from designer.model.base import build
from designer.model.dice import Dice
from designer.model.links import Link
from designer.model.record import System

_DEFAULT_HEALTH, _DEFAULT_DAMAGE = 8, Dice(2)


@cache
def ready_abilities(system: str) -> list[Ability]:
    d20_abilities: list[Ability] = [build(d20.D20Ability, values) for values in ABILITIES.values()]
    if system == System.D20:
        return d20_abilities
    owner = at_level(starters.archetype("Skirmisher"))
    converter = AbilityToSage(
        owner, _DEFAULT_HEALTH, lambda _: _DEFAULT_DAMAGE, lambda _: Link("sage/goblin")
    )
    return [
        build(sage.SageAbility, converter.convert(ability))
        for ability in d20_abilities
        if not ability.flavour
    ]
