"""d20 abilities. The monster's tests are +1, and the knights' Def MAG 13."""

import pytest

from designer.sim import events
from designer.sim.d20.events import Attacked
from designer.sim.plan import Topic, Usage
from tests.makers import knight, monster
from tests.sim.table import Table

MISS, HIT = 2, 15
ALWAYS = [(Topic.ACTION, "Monster", Usage.ALWAYS)]


def having(limits=None, name="Monster", **effect):
    return monster(name, base_hp=30, abilities=[{"name": "It", "effect": effect} | (limits or {})])


def test_an_area_rolls_against_each_of_its_targets_once():
    heroes = [knight(name) for name in "ABC"]
    table = Table(heroes, [having(targets=2, amount="2d4")]).turn("Monster", HIT, 3, 4, MISS)
    assert (len({e.target for e in table.events(Attacked)}), sorted(table.hp(*"ABC"))) == (
        2,
        [15, 22, 22],
    )
    table = Table(heroes, [having(targets=5, amount="2d4")]).turn("Monster", MISS, MISS, MISS)
    assert len({event.target for event in table.events(Attacked)}) == 3


def test_an_area_leaves_out_those_beyond_its_reach():
    table = Table([knight("Near"), knight("Far")], [having(targets=3, amount="9", range=4)], 10)
    table.set("Near", position=10).set("Far", position=5).turn("Monster", HIT)
    assert table.hp("Near", "Far") == (13, 22)


def test_it_moves_just_far_enough_to_use_an_ability():
    table = Table([knight()], [having({"uses": 1}, amount="9", range=4)], 14).turn("Monster", HIT)
    assert (table["Monster"].position, table.hp("Knight")) == (4, 13)


@pytest.mark.parametrize(
    ("limits", "rounds"),
    [({"cooldown": 2}, [1, 4, 7]), ({"uses": 2}, [1, 2]), ({}, [1, 2, 3, 4, 5, 6, 7])],
)
def test_a_cooldown_is_the_rounds_between_two_uses(limits, rounds):
    table, used = Table([knight()], [having(limits, amount="9")]), []
    for number in range(1, 8):
        used += [number] * len(table.turn("Monster", MISS).used())
        table.end_round()
    assert used == rounds


def test_a_stun_costs_so_many_turns_and_then_ends():
    table = Table([knight()], [having({"uses": 1}, kind="stun", turns=2)], plan=ALWAYS)
    table.turn("Monster", HIT)
    assert (table.conditions("Knight"), table.hp("Knight")) == (["stunned"], 22)
    for _ in range(2):
        assert table.turn("Knight").events(events.LostTurn) == [events.LostTurn(0)]
    assert (table.conditions("Knight"), table.turn("Knight", HIT, 4).hp("Monster")) == ([], 26)


def test_a_stun_that_misses_does_nothing():
    table = Table([knight()], [having(kind="stun")], plan=ALWAYS).turn("Monster", 11)
    assert table.conditions("Knight") == []


def test_a_stun_goes_to_the_most_dangerous_who_is_not_stunned_yet():
    deadly = knight("Deadly", attacks=[{"name": "Axe", "test": 9, "damage": "3d8"}])
    table = Table([knight(), deadly], [having(kind="stun")], plan=ALWAYS)
    assert [table.end_round().turn("Monster", HIT).used() for _ in range(2)] == [
        [("It", "Deadly")],
        [("It", "Knight")],
    ]


def test_healing_needs_no_roll_and_goes_to_the_neediest_up_to_full():
    foes = [having(kind="heal", amount="2d6", targets=2), *(monster(n, base_hp=20) for n in "ABC")]
    table = Table([knight()], foes, plan=ALWAYS).set("A", hp=15).set("B", hp=3).set("C", hp=19)
    assert table.turn("Monster", 2, 3, 6, 6).hp(*"ABC") == (20, 8, 19)


def test_regeneration_rolls_its_amount_or_gives_the_level():
    table = Table([knight()], [having(kind="regenerate", amount="1d6")]).set("Monster", hp=5)
    assert table.end_round(4).hp("Monster") == 9
    troll = monster(level=3, abilities=[{"name": "It", "effect": {"kind": "regenerate"}}])
    assert Table([knight()], [troll]).set("Monster", hp=5).end_round().hp("Monster") == 8


def test_an_amount_below_nothing_heals_nothing():
    table = Table([knight()], [having(kind="regenerate", amount="1d4-3")]).set("Monster", hp=5)
    assert table.end_round(1).hp("Monster") == 5


def test_a_heal_with_no_limit_reaches_scratches_and_passes_over_the_whole():
    foes = [having(kind="heal", amount="1d6", targets=3), *(monster(n, base_hp=20) for n in "ABC")]
    table = Table([knight()], foes, plan=ALWAYS).set("A", hp=19).set("B", hp=19)
    assert table.turn("Monster", 3, 3).hp(*"ABC") == (20, 20, 20)
