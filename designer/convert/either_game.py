"""Any creature in either game, converted if it must be."""

from functools import lru_cache

from designer.convert.to_d20 import to_d20
from designer.convert.to_sage import to_sage
from designer.core.record import Record
from designer.core.statblock import StatBlock
from designer.fight.lineup import Figure
from designer.games.d20 import block as d20_block
from designer.games.d20 import models as d20
from designer.games.d20 import rules as d20_rules
from designer.games.d20.rules import Levelled, at_level
from designer.games.sage import block as sage_block
from designer.games.sage import models as sage

Creature = d20.Creature | sage.Creature
Party = d20.Party | sage.Party
GRADES = {
    **{power: d20_block.grade_of(power) for power in d20_rules.POWERS},
    **{tier.title(): grade for tier, grade in sage_block.GRADES.items()},
}


@lru_cache(maxsize=512)
def combatant_in(
    system: str, creature: Creature, level: int | None = None
) -> Levelled | sage.Creature:
    """Cached, so that copies of a creature are one object."""
    if isinstance(creature, sage.Creature):
        return creature if system == "sage" else at_level(to_d20(creature)[0], level)
    combatant = at_level(creature, level)
    return combatant if system == "d20" else to_sage(combatant).creature


def block_of(combatant: Figure) -> StatBlock:
    if isinstance(combatant, Levelled):
        return d20_block.stat_block(combatant)
    return (
        d20_block.hero_block(combatant)
        if isinstance(combatant, d20.Hero)
        else sage_block.stat_block(combatant)
    )


def block_in(system: str, creature: Creature, level: int | None = None) -> StatBlock:
    if system == "sage" and isinstance(creature, d20.Creature):
        converted = to_sage(at_level(creature, level))
        return sage_block.stat_block(converted.creature, converted.pinned)
    return block_of(combatant_in(system, creature, level))


def rank_of(record: Record) -> str:
    """Its power indicator or its tier."""
    if isinstance(record, d20.Creature):
        return d20_rules.power(record).value
    return record.tier.title() if isinstance(record, sage.Creature) else record.type.title()
