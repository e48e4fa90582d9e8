"""Makes the attacks and armour that a record holds from SAGE's `gear_tables`."""

from typing import Any

from designer.games.sage import gear_tables
from designer.games.sage.gear_tables import ARMOUR, SHIELD
from designer.games.sage.models import Armour, SageAttack
from designer.i18n import tr_name

WEAPONS = tuple(gear_tables.WEAPONS)


def weapon(name: str, strength: int) -> SageAttack:
    return SageAttack.model_validate(weapon_values(name, strength))


def weapon_values(name: str, strength: int) -> dict[str, Any]:
    """The fields of a weapon in the tables. A rock's range is its thrower's Strength."""
    row = gear_tables.WEAPONS[name]
    if name == "Rock":
        row = row._replace(range=max(1, (strength + 1) // 2), long_range=max(1, strength))
    fields = {k: value for k, value in row._asdict().items() if k != "price" and value is not None}
    return {"name": tr_name(name), "kind": "ranged" if row.range else "melee", **fields}


def armours() -> list[Armour]:
    """No armour, a shield alone, and then every suit with and without a shield."""
    shield_points, _ = ARMOUR[SHIELD]
    found = [Armour()]
    for name, (points, _) in ARMOUR.items():
        found.append(Armour(name=tr_name(name), points=points))
        if name != SHIELD:
            found.append(Armour(name=tr_name(f"{name} and shield"), points=points + shield_points))
    return found
