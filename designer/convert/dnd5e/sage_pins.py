"""[house] Pins that give an imported monster's poison and grapples SAGE's own keys."""

from math import sqrt

from designer.convert.dnd5e.effects import Values, as_venom
from designer.convert.dnd5e.sentences import Meaning
from designer.games.sage.models import STAT
from designer.model.dice import Dice

_MAX_DAMAGE = 14


def attack(name: str, weapon: Meaning) -> Values:
    assert weapon.strike
    pins: Values = {"name": name}
    if weapon.save and (venom := as_venom(weapon.save.harm)).conditions == ["poisoned"]:
        strength = STAT.clamp(weapon.save.difficulty // 2)
        damage = dice(weapon.save.harm.mean / 2) if venom.each_turn else Dice(flat=1)
        pins["poison"] = {"strength": strength, "damage": damage}
    given = weapon.strike.harm
    if "grappled" in given.conditions and {*given.conditions} <= {"grappled", "restrained"}:
        pins["hold"] = {"damage": dice(given.each_turn.mean / 2)} if given.each_turn else {}
    return pins


def dice(mean: float) -> Dice:
    wanted = min(_MAX_DAMAGE, 2.2 * sqrt(mean))
    count = max(1, int((wanted + 0.5) / Dice(1).mean))
    return Dice(count, 6, round(wanted - Dice(count).mean))
