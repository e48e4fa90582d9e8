"""The ready abilities of either game. SAGE's are the d20 ones, as the table converts them."""

from functools import cache

from designer.convert.abilities import ToSage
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
    written: list[Ability] = [build(d20.D20Ability, each) for each in ABILITIES.values()]
    if system == System.D20:
        return written
    owner = at_level(starters.archetype("Skirmisher"))
    carrier = ToSage(
        owner, _DEFAULT_HEALTH, lambda _: _DEFAULT_DAMAGE, lambda _: Link("sage/goblin")
    )
    return [build(sage.SageAbility, carrier.carried(each)) for each in written if not each.flavour]
