"""The powers that the book names, and that we have given rules."""

from designer.sim.plan import Topic, Usage
from designer.sim.state import Status
from designer.storage.lookup import Library
from tests.makers import beast, warrior
from tests.sim.either_game import CLAW, Sage, ability, condition, damage
from tests.sim.table import Table

GAME = Sage()
HIT, MISS = GAME.hit, GAME.miss
EAGER = [(Topic.ACTION, "Hero", Usage.ALWAYS)]


def shipped(name, home):
    return Library(home).creature(f"sage/{name}")


def test_invisibility_is_a_die_each_way_for_three_rounds():
    table = Table([GAME.hero(spells="Invisibility")], [GAME.foe()], plan=EAGER).turn("Hero")
    assert table.turn("Foe", 4, 4, 1, 3, 4).hp("Hero") == 20
    table.end_round().set("Foe", strikes_spent=9)
    assert table.turn("Hero", 3, 4, 1, 3, 4).hp("Foe") == 16
    assert [table.end_round().conditions("Hero") for _ in range(2)] == [["invisible"], []]


def test_cheat_death_leaves_one_health_once_for_each_rank_and_after_luck():
    hero = GAME.hero(skills="Cheat Death, Cheat Death", inner={"luck": 1})
    table = Table([hero], [GAME.foe()]).set("Hero", hp=3)
    assert table.turn("Foe", *HIT, 1).hp("Hero") == 1
    assert [table.end_round().turn("Foe", *HIT).hp("Hero") for _ in range(2)] == [1, 0]


def test_a_potion_of_fortune_restores_luck_and_doubles_the_next_point():
    hero = GAME.hero(items="Potion of Fortune", inner={"luck": 3})
    table = Table([hero], [GAME.foe()], plan=EAGER).set("Hero", hp=3, luck=1, luck_on_wounds=2)
    assert table.turn("Hero")["Hero"].luck == 3
    assert table.turn("Foe", *HIT, 1, 2).hp("Hero") == 2
    assert table.end_round().turn("Foe", *HIT, 3).hp("Hero") == 1


def test_remove_fear_and_cure_poison_each_end_their_own():
    ills = ability("start", condition("afraid", 9), condition("poisoned", 9, amount=1))
    for spell, left in (("Remove Fear", ["poisoned"]), ("Cure Poison", ["afraid"])):
        table = Table([GAME.hero(spells=spell)], [GAME.foe(abilities=ills)], plan=EAGER)
        assert table.begin_round().turn("Hero").conditions("Hero") == left


def test_fear_is_spirit_against_the_better_of_spirit_and_mind(home):
    heroes = [warrior(name, inner={"mind": 8, "spirit": 2}) for name in "AB"]
    table = Table(heroes, [shipped("greater-demon", home)], 9).set(
        "Greater Demon", holds_ground=True
    )
    table.turn("Greater Demon", *HIT, *MISS)
    assert sorted(table.conditions(name) for name in "AB") == [[], ["afraid"]]


def test_the_vampire_charms_turns_to_mist_and_gets_away(home):
    hero = GAME.hero(attacks=[CLAW | {"damage": "9"}], inner={"mind": 8})
    table = Table([hero], [shipped("vampire", home)], 5).set("Vampire", holds_ground=True, luck=0)
    assert table.turn("Vampire", *HIT).conditions("Hero") == ["charmed"]
    table = Table([hero], [shipped("vampire", home)]).set("Vampire", luck=0)
    blow = (6, 5, 1, 2)
    assert table.turn("Hero", *blow).hp("Vampire") == 6
    assert table.set("Hero", strikes_spent=0).turn("Hero", *blow).hp("Vampire") == 6
    table.fight.destroy(table["Vampire"], table["Hero"])
    assert table["Vampire"].status is Status.FLED


def test_the_dragon_flies(home):
    table = Table([GAME.hero()], [shipped("dragon", home)], 90).set("Dragon", advances=True)
    assert table.begin_round().turn("Dragon")["Dragon"].position == 90 - 2 * (8 + 8)


def test_armour_stops_an_effects_damage_but_not_a_conditions():
    both = ability("start", damage(5), condition("burning", 1, amount=2))
    table = Table([warrior(armour=4, quickness=0)], [beast(abilities=both)]).begin_round()
    assert (table.hp("Warrior"), table.turn("Warrior").hp("Warrior")) == (8, 6)


def test_an_action_with_a_range_is_a_shot_and_needs_no_strike_left():
    table = Table([GAME.hero()], [GAME.foe(abilities=ability("action", damage(9, range=5)))])
    assert table.set("Foe", strikes_spent=1).turn("Foe", *GAME.shot).hp("Hero") == 11
    assert table.end_round().turn("Foe", *GAME.missed_shot).hp("Hero") == 11
