"""[house] An imported monster's SAGE numbers.

The table from d20 keeps a creature's shape and all but loses its level. These pins keep 5e's order.
"""

from math import sqrt

from designer.convert.fifth.effects import Values, as_venom
from designer.convert.fifth.scale import Scale
from designer.convert.fifth.sentences import Meaning
from designer.core.dice import Dice
from designer.games.sage.models import HEALTH, STAT, Tier

LEAST_SPECIAL, LEAST_ELITE = 2, 10  # challenge ratings
_MOST_ARMOUR, _MOST_LUCK, _MOST_DAMAGE = 5, 7, 14


def numbers(scale: Scale, stats: dict[str, int], armour_class: int) -> Values:
    tier = [*Tier][(scale.challenge >= LEAST_SPECIAL) + (scale.challenge >= LEAST_ELITE)]
    arm = (stats["str"] + max(stats["str"], stats["dex"])) / 2
    pinned = {
        "strength": STAT.clamp(round(4.3 + 0.4 * scale.worth + 0.45 * arm)),
        "health": HEALTH.clamp(round(2.6 * scale.hp**0.36)),
    }
    if tier is Tier.ELITE:
        pinned["luck"] = STAT.clamp(min(_MOST_LUCK, 3 + stats["cha"]))
    points = max(0, min(_MOST_ARMOUR, (armour_class - 11) // 2))
    return {"tier": tier, "stats": pinned, "armour": {"points": points}}


def attack(name: str, weapon: Meaning) -> Values:
    """With SAGE's own keys for poison and for a hold."""
    assert weapon.strike
    pins: Values = {"name": name, "damage": dice(weapon.strike.harm.mean)}
    if weapon.save and (venom := as_venom(weapon.save.harm)).conditions == ["poisoned"]:
        strength = STAT.clamp(weapon.save.difficulty // 2)
        damage = dice(weapon.save.harm.mean / 2) if venom.each_turn else Dice(flat=1)
        pins["poison"] = {"strength": strength, "damage": damage}
    given = weapon.strike.harm
    if "grappled" in given.conditions and {*given.conditions} <= {"grappled", "restrained"}:
        pins["hold"] = {"damage": dice(given.each_turn.mean / 2)} if given.each_turn else {}
    return pins


def dice(mean: float) -> Dice:
    wanted = min(_MOST_DAMAGE, 2.2 * sqrt(mean))
    count = max(1, int((wanted + 0.5) / Dice(1).mean))
    return Dice(count, 6, round(wanted - Dice(count).mean))
