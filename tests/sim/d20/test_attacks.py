"""A d20 round and attack. The knight has +6 for 1d8, and the monster Def PHY and MAG of 11."""

import pytest

from designer.sim.d20.events import Attacked, Damaged, HitResult
from tests.makers import knight, monster
from tests.sim.table import Table

MISS = 2


def sword(**values):
    return [{"name": "Sword", "test": 6, "damage": "1d8"} | values]


def blow(*faces, hero=None, foe=None, **settings):
    table = Table([knight(**hero or {})], [monster(base_hp=100, **foe or {})], **settings)
    table.turn("Knight", *faces)
    return table.events(Attacked)[0].result, table["Monster"].wounds


def test_highest_init_goes_first_each_round_and_heroes_win_ties():
    heroes = [knight("Slow", init=9), knight("Even", init=12)]
    table = Table(heroes, [monster("Quick", {"dex": 3}), monster("Tied", {"dex": 2})])
    order = table.steps(8, *[MISS] * 8, picks=[0, 0, 8191, 8191])
    assert order == ["Quick", "Even", "Tied", "Slow"] * 2


def test_ties_within_a_side_fall_by_lot():
    orders = {
        tuple(Table([knight("A"), knight("B")], [monster()]).steps(2, MISS, MISS, picks=picks))
        for picks in ([1, 2], [2, 1])
    }
    assert orders == {("A", "B"), ("B", "A")}


def test_a_roll_hits_on_or_above_the_defence():
    assert blow(4) == (HitResult.MISS, 0)
    assert blow(5, 3) == (HitResult.HIT, 3)


@pytest.mark.parametrize(("kind", "needs"), [("melee", 7), ("ranged", 7), ("magic", 11)])
def test_magic_goes_against_def_mag_and_the_rest_against_def_phy(kind, needs):
    both = {"hero": {"attacks": sword(kind=kind)}, "foe": {"def_phy_bonus": 2, "def_mag_bonus": 6}}
    assert (blow(needs - 1, **both)[1], blow(needs, 4, **both)[1]) == (0, 4)


@pytest.mark.parametrize(
    ("foe", "on", "needs"),
    [
        ({"resistances": "fire"}, True, 8),
        ({"weaknesses": "fire"}, True, 2),
        ({"resistances": "ice", "weaknesses": "holy"}, True, 5),
        ({"resistances": "fire"}, False, 5),
    ],
)
def test_a_resistance_is_minus_three_and_a_weakness_plus_three(foe, on, needs):
    both = {"hero": {"attacks": sword(damage_type="fire")}, "foe": foe, "resistances": on}
    assert (blow(needs - 1, **both)[1], blow(needs, 4, **both)[1]) == (0, 4)


def test_a_critical_failure_misses_whatever_the_total():
    clumsy = {"cha": -4, "attacks": sword(test=30)}
    assert blow(3, hero=clumsy) == (HitResult.FUMBLE, 0)
    assert blow(4, 2, hero=clumsy) == (HitResult.HIT, 2)


def test_a_critical_deals_the_maximum_and_half_the_gap():
    lucky = {"cha": 2, "attacks": sword(damage="2d6+1")}
    assert blow(18, 1, 1, hero=lucky) == (HitResult.HIT, 3)
    assert blow(19, hero=lucky) == (HitResult.CRITICAL, 13 + 7)
    assert blow(20, hero=lucky) == (HitResult.CRITICAL, 13 + 7)


def test_a_critical_that_falls_short_deals_normal_damage():
    weak = {"attacks": sword(test=-10)}
    assert blow(20, 3, hero=weak, progressive_damage=True) == (HitResult.SHORT_CRITICAL, 3)
    assert blow(20, hero={"attacks": sword(test=-9)}) == (HitResult.CRITICAL, 8)


def test_progressive_damage_gives_every_hit_half_the_gap_with_its_type_counted():
    assert blow(12, 3) == (HitResult.HIT, 3)
    assert blow(12, 3, progressive_damage=True) == (HitResult.HIT, 3 + 3)
    torch = {"hero": {"attacks": sword(damage_type="fire")}, "foe": {"weaknesses": "fire"}}
    assert blow(12, 3, progressive_damage=True, **torch) == (HitResult.HIT, 3 + 5)


def test_a_hit_deals_at_least_one():
    table = Table([knight(attacks=sword(damage="1d4-3"))], [monster()]).turn("Knight", 10, 1)
    assert (table.hp("Monster"), table.events(Damaged)[0].rolled) == (7, -2)


def test_a_turn_is_a_move_and_an_attack_or_two_moves():
    assert Table([knight()], [monster()], 10).turn("Knight", 10, 3).hp("Monster") == 5
    assert Table([knight()], [monster()], 25).turn("Knight")["Knight"].position == 15
    table = Table([knight()], [monster(speed=8)], 50).turn("Knight").turn("Monster")
    assert (table["Knight"].position, table["Monster"].position) == (20, 34)


def test_a_shot_reaches_its_range_and_may_be_made_while_engaged():
    archer = knight(speed=0, attacks=sword(kind="ranged", range=15))
    for distance, faces, left in ((0, (10, 3), 5), (15, (10, 3), 5), (16, (), 8)):
        assert Table([archer], [monster()], distance).turn("Knight", *faces).hp("Monster") == left


def test_a_shot_needs_no_room_in_a_crowd():
    archer = knight("Archer", attacks=sword(kind="ranged"))
    table = Table([knight(), archer], [monster()], melee_limit=1)
    assert table.turn("Archer", MISS).turn("Knight", MISS).turn("Archer", 10, 3).hp("Monster") == 5


def test_a_combo_is_made_together_and_goes_on_to_another_foe():
    attacks = [
        {"name": "Beak", "combo": "a", "damage": "1d4"},
        {"name": "Claw", "per_round": 2, "combo": "a", "damage": "1d4"},
        {"name": "Spit", "kind": "ranged", "range": 30, "damage": "2d4"},
    ]
    heroes = [knight("Weak", hp=3), knight()]
    table = Table(heroes, [monster(attacks=attacks)], creature_targeting="weakest")
    table.turn("Monster", MISS, 19, 3, 19, 2)
    made = [(event.attack, table.name(event.target)) for event in table.events(Attacked)]
    assert made == [("Beak", "Weak"), ("Claw", "Weak"), ("Claw", "Knight")]
    far = Table(heroes, [monster(speed=0, attacks=attacks)], 30).turn("Monster", MISS)
    assert [event.attack for event in far.events(Attacked)] == ["Spit"]


def test_the_melee_part_of_a_combo_is_left_out_from_afar():
    attacks = [{"name": "Claw", "combo": "a"}, {"name": "Spit", "kind": "ranged", "combo": "a"}]
    table = Table([knight()], [monster(speed=0, attacks=attacks)], 5).turn("Monster", MISS)
    assert [event.attack for event in table.events(Attacked)] == ["Spit"]
