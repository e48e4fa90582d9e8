"""The rules of moving, seeing and shooting on a map, and the tactics that use them."""

import pytest

from designer.sim import events, turns
from designer.sim.commands import Attack, UsePower
from designer.sim.grid import places
from designer.sim.hooks import Refusal
from designer.sim.plan import Approach
from designer.sim.sage.events import Shot
from designer.sim.state import Outcome
from tests.makers import beast, bow, knight, monster, warrior
from tests.sim.grid.on_the_map import MapTable

ARCHER = knight(
    "Archer", attacks=[{"name": "Bow", "kind": "ranged", "test": 5, "damage": "4", "range": 30}]
)


def sage(picture, hero=None, foe=None, **keys):
    return MapTable(picture, [hero or warrior()], [foe or beast()], **keys)


def test_a_cell_is_one_point_in_sage_and_a_diagonal_costs_one():
    assert sage("1... .... .... 2...").cost("Warrior", (3, 3)) == 3


def test_a_cell_is_a_metre_and_a_half_in_d20():
    table = MapTable("1.......2", [knight()], [monster()]).start_turn("Knight")
    assert [table.cost("Knight", (x, 0)) for x in (2, 6)] == [3, 9]
    assert table["Knight"].distance_to(table["Monster"]) == 12


def test_a_hex_has_six_neighbours():
    table = sage("..... .1... ....2", grid="hex")
    near = {(x, y) for x in range(4) for y in range(3) if table.cost("Warrior", (x, y)) == 1}
    assert near == {(1, 0), (2, 0), (0, 1), (2, 1), (1, 2), (2, 2)}


@pytest.mark.parametrize(
    ("ground", "cost"), [(".", 2), ("+", 2), ("~", 3), ("o", 3), ("_", None), ("#", None)]
)
def test_what_it_costs_to_cross_each_ground(ground, cost):
    assert sage(f"1{ground}..2").cost("Warrior", (2, 0)) == cost


@pytest.mark.parametrize(("ground", "cost"), [("~", 2), ("_", 2), ("#", None)])
def test_a_flyer_passes_over_all_but_walls(ground, cost):
    assert sage(f"2{ground}..1", foe=beast(flies=True)).cost("Beast", (2, 0)) == cost


@pytest.mark.parametrize(
    ("key", "cost", "is_seen"),
    [("walls", None, False), ("windows", None, True), ("doors", 2, False), ("open_doors", 2, True)],
)
def test_what_stands_between_two_cells(key, cost, is_seen):
    table = sage("1...2", **{key: [[1, 0, 2, 0]]})
    assert (table.cost("Warrior", (2, 0)), table.sees("Warrior", "Beast")) == (cost, is_seen)


def test_nobody_cuts_the_corner_of_a_wall_or_fights_across_it():
    assert sage("1#2 ...").cost("Warrior", (1, 1)) == 2
    table = sage("1# .2")
    assert not table["Warrior"].touches(table["Beast"])


def test_a_figure_walks_through_a_friend_but_not_through_a_foe():
    table = MapTable("12.3.", [warrior(), warrior("Friend")], [beast()]).start_turn("Warrior")
    assert [table.cost("Warrior", (x, 0)) for x in range(1, 5)] == [None, 2, None, None]
    assert table.move("Warrior", (4, 0)) is Refusal.NO_PATH


def test_a_large_creature_takes_four_cells_and_cannot_use_a_narrow_door():
    table = sage("2..#... ...+... ...#..1", foe=beast(size="large"))
    assert places.cells_under(table.board, table["Beast"].position) == [
        (0, 0),
        (1, 0),
        (0, 1),
        (1, 1),
    ]
    assert (table.cost("Beast", (1, 1)), table.cost("Beast", (4, 0))) == (1, None)


def test_a_shot_needs_sight_and_going_through_a_door_opens_it():
    table = MapTable(".1+..2", [ARCHER], [monster()]).start_turn("Archer")
    assert table.command(Attack(0, 0, 1)) is Refusal.OUT_OF_SIGHT
    assert table.move("Archer", (3, 0)) is None
    table.set("Archer", position=table.position("Archer", (0, 0)))
    assert table.sees("Archer", "Monster") and table.sees("Monster", "Archer")


@pytest.mark.parametrize(("picture", "least"), [("1....2", 6), ("1o...2", 6), ("1...o2", 9)])
def test_cover_beside_the_target_takes_three_off_a_d20_shot(picture, least):
    for face, hp in ((least - 1, 8), (least, 4)):
        table = MapTable(picture, [ARCHER], [monster()]).start_turn("Archer")
        table.command(Attack(0, 0, 1), face)
        assert table.hp("Monster") == hp


def test_cover_takes_a_die_off_a_sage_shot():
    table = sage("1...o2", warrior(attacks=[bow()])).start_turn("Warrior")
    table.command(Attack(0, 0, 1), 3, 3, 6)
    assert (table.events(Shot)[0].total.value, table.hp("Beast")) == (6, 8)


def test_an_area_hits_all_who_stand_in_it_and_no_more():
    blast = {
        "name": "Blast",
        "effect": {"kind": "damage", "amount": "3", "targets": 2, "area": 2, "range": 20},
    }
    heroes = [knight(name) for name in "ABCD"]
    table = MapTable("5....2.. .....1.4 .....3..", heroes, [monster(abilities=[blast])])
    table.start_turn("Monster").command(UsePower(4, 0, 0), 19, 19, 19)
    assert table.hp(*"ABCD") == (19, 19, 19, 22)


def test_damaging_ground_hurts_on_entering_and_again_each_round():
    table = MapTable("1!....2", [knight()], [monster()], damage="1d6").start_turn("Knight")
    table.move("Knight", (1, 0), 4)
    assert table.hp("Knight") == 18
    assert table.begin_round(2).hp("Knight") == 16


def test_the_tactics_walk_round_fire():
    table = MapTable("1.!.2 ..!.. .....", [knight()], [monster()]).turn("Knight", 1)
    assert table.hp("Knight") == 22 and table["Knight"].touches(table["Monster"])


def test_the_tactics_step_out_of_fire():
    table = MapTable("!.....2", [ARCHER], [monster()], at={1: (0, 0)}).turn("Archer", 1)
    assert table.cell("Archer") == (1, 0)


def test_the_tactics_open_a_door_to_get_at_a_foe():
    table = MapTable("1.+.2", [knight()], [monster()]).turn("Knight", 1)
    assert (table.cell("Knight"), table.board.open_doors) == ((3, 0), [2])


def test_an_archer_steps_out_only_as_far_as_it_needs_for_a_shot():
    table = MapTable("1######### .........2", [ARCHER], [monster()]).turn("Archer", 15)
    assert (table.cell("Archer"), table.hp("Monster")) == ((0, 1), 4)


@pytest.mark.parametrize(("foes", "cell"), [(1, (9, 1)), (3, (3, 1))])
def test_a_side_holds_a_doorway_only_when_it_is_outnumbered(foes, cell):
    picture = "...#......3 .1.+......2 ...#......4"
    picture = picture if foes > 1 else picture.replace("3", ".").replace("4", ".")
    table = MapTable(picture, [knight()], [monster(f"Foe {n}") for n in range(foes)])
    table.fight.party.approach = Approach.CHARGE if foes == 1 else table.fight.party.approach
    assert table.turn("Knight").cell("Knight") == cell


def test_a_fight_ends_at_once_when_those_left_cannot_meet():
    table = MapTable("1.___.2", [knight()], [monster()])
    turns.play(table.fight)
    assert (table.fight.outcome, table.fight.round) == (Outcome.DRAW, 3)
    assert table.events(events.CutOff)
