"""Figures that are alike in both games, so that one test scripts a rule in each.

Everyone has 20 HP, no armour, and one melee attack a round that deals 4 with no dice.
"""

from dataclasses import dataclass

import pytest

from designer.encounter.groups import Group, Placing
from designer.games.d20.rules import at_level
from designer.model.links import Link
from designer.sim.spec import Allegiance
from tests.makers import beast, knight, monster, warrior

CLAW = {"name": "Claw", "damage": "4"}
BOW = {"name": "Bow", "kind": "ranged", "damage": "4", "range": 12}


@dataclass(frozen=True)
class D20:
    """Each attack is +1 against 11."""

    name = "d20"
    hit, miss, critical = (10,), (9,), (20,)
    shot, missed_shot = hit, miss
    gap_bonus = 5  # of a critical
    run = 20
    roll = ("attack", "magic")
    a_step_up = ("test", 3)

    def hero(self, name="Hero", attacks=(CLAW,), **values):
        armed = [attack | {"test": 1} for attack in attacks]
        return knight(name, level=1, hp=20, def_phy=11, def_mag=11, attacks=armed, **values)

    def foe(self, name="Foe", attacks=(CLAW,), **values):
        return monster(name, base_hp=20, attacks=attacks, **values)

    def barely(self, steps):
        """The faces that just hit, and those that just miss, with so many steps for or against."""
        return (10 - 3 * steps,), (9 - 3 * steps,)

    def group(self, creature, count=1, **placing):
        return Group(at_level(creature), Allegiance.FOE, count, placing=Placing(**placing))


@dataclass(frozen=True)
class Sage:
    """Strength 7 on both sides, and Quickness 3, which gives a hero one Action."""

    name = "sage"
    hit, miss, critical = (4, 4, 3, 4), (3, 4, 3, 4), (6, 6, 1, 3, 4)
    shot, missed_shot = (4, 4), (4, 3)
    gap_bonus = 0
    run = 6
    roll = ("contest", "strength")
    a_step_up = ("dice", 1)

    def hero(self, name="Hero", attacks=(CLAW,), **values):
        return warrior(name, 7, 3, 20, 0, attacks=attacks, **values)

    def foe(self, name="Foe", attacks=(CLAW,), **values):
        return beast(name, 7, 3, 20, attacks=attacks, **values)

    def barely(self, steps):
        """Each die for or against shows 1. The target is taken to roll only its own two."""
        more = (1,) * abs(steps)
        return (4, 4 - steps, *more, 3, 4), (3, 4 - steps, *more, 3, 4)

    def group(self, creature, count=1, **placing):
        return Group(creature, Allegiance.FOE, count, placing=Placing(**placing))


in_both_games = pytest.mark.parametrize("game", [D20(), Sage()], ids=lambda game: game.name)


def ability(trigger, *effects, name="It", **limits):
    """A list of one, to give as `abilities`."""
    return [{"name": name, "trigger": trigger, "effects": effects} | limits]


def damage(amount=3, **more):
    return {"kind": "damage", "amount": amount} | more


def condition(name, turns=None, **more):
    return {"kind": "condition", "condition": name, "turns": turns} | more


def boost(numbers, **more):
    return {"kind": "boost", "boost": dict(numbers)} | more


def summons(creature, count=1):
    return {"kind": "summon", "creature": Link("it", creature), "count": count}
