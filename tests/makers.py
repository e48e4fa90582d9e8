"""Small records for tests, with every number in sight of the test that uses them."""

from pathlib import Path

from designer.games.d20.models import D20Creature, D20Hero
from designer.games.sage.models import SageCreature, SageHero
from designer.model.base import build

FIXTURES = Path(__file__).parent / "fixtures"


def monster(name="Monster", stats=None, **values):
    plain = {"base_hp": 8, "attacks": [{"name": "Claw"}], "characteristics": stats or {}}
    return build(D20Creature, {"name": name} | plain | values)


def knight(name="Knight", **values):
    sword = {"name": "Sword", "test": 6, "damage": "1d8"}
    plain = {"level": 3, "hp": 22, "init": 11, "def_phy": 16, "def_mag": 13, "attacks": [sword]}
    return build(D20Hero, {"name": name} | plain | values)


def beast(name="Beast", strength=7, quickness=6, health=8, armour=0, inner=None, **values):
    stats = {"strength": strength, "quickness": quickness, "health": health} | (inner or {})
    plain = {"stats": stats, "armour": {"points": armour}, "attacks": [weapon()]}
    return build(SageCreature, {"name": name} | plain | values)


def warrior(name="Warrior", strength=8, quickness=6, health=9, armour=2, inner=None, **values):
    stats = {"strength": strength, "quickness": quickness, "health": health}
    stats |= {"mind": 5, "spirit": 5, "luck": 0} | (inner or {})
    plain = {"stats": stats, "armour": {"points": armour}, "attacks": [weapon()]}
    return build(SageHero, {"name": name} | plain | values)


def weapon(name="Sword", damage="2D", **values):
    return {"name": name, "damage": damage} | values


def bow(**values):
    return weapon("Bow", "1D+3", kind="ranged", range=12, long_range=24, **values)
