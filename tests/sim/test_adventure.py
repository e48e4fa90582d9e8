"""What is carried from step to step, with every die given."""

import pytest

from designer.sim.adventure import AdventureRun
from designer.sim.dice import ScriptedDice
from designer.sim.state import Outcome
from tests.encounter.staging import make_adventure
from tests.makers import monster, warrior
from tests.sim.either_game import CLAW, D20, Sage, damage, in_both_games

FAILS, PASSES = (4, 4), (4, 5)  # 2D + 3 against 12


class Walk:
    def __init__(self, heroes, *steps, **values):
        self.dice = ScriptedDice([], [])
        self.adventure = AdventureRun(make_adventure(heroes, *steps, **values).spec(), self.dice)
        self.adventure.reset()
        self.heroes, self.at = self.adventure.heroes, 0

    def step(self, *faces, picks=()):
        self.dice.faces, self.dice.picks = list(faces), list(picks)
        self.outcome = self.adventure.take_step(self.at, 0)
        self.at += 1
        assert self.dice.faces == [], "these dice were never rolled"
        return [hero.hp for hero in self.heroes]


def trap(amount=7, who="all", hurried=False, **values):
    return {"hazard": {"who": who, "damage": str(amount), "test": 1} | values, "hurried": hurried}


def rat(hp=4):
    return monster("Rat", base_hp=hp, attacks=[CLAW], stats={"dex": 5})


def test_wounds_are_carried_into_the_next_fight():
    walk = Walk([D20().hero()], rat(), rat())
    assert walk.step(10, 10) == [16]
    assert walk.step(10, 9, 10, 10) == [8]
    assert walk.outcome is Outcome.WIN


@pytest.mark.parametrize(("rest", "hp"), [(0, 13), (9, 14), (24, 17), (25, 18), (100, 20)])
@in_both_games
def test_a_rest_gives_back_a_share_of_full_hp_rounded_down(game, rest, hp):
    walk = Walk([game.hero()], trap(), {"rest": rest})
    assert walk.step(*(FAILS if game.name == "sage" else game.hit)) == [13]
    assert walk.step() == [hp]


def test_a_d20_hero_who_dropped_stands_with_1_hp():
    walk = Walk([D20().hero("A"), D20().hero("B")], trap(30), trap(30))
    assert walk.step(10, 9) == [0, 20]
    assert walk.step(9, 9) == [1, 20]
    assert [hero.has_been_down for hero in walk.heroes] == [True, False]


def test_the_dead_stay_dead_and_roll_no_more_and_with_nobody_left_it_is_lost():
    walk = Walk([Sage().hero("A"), Sage().hero("B")], trap(30), {"rest": 100}, trap(30))
    assert walk.step(*FAILS, *PASSES) == walk.step() == [0, 20]
    assert walk.step(*FAILS) == [0, 0]
    assert walk.outcome is Outcome.LOSS


def test_luck_that_is_spent_does_not_come_back_with_a_rest():
    walk = Walk([Sage().hero(inner={"luck": 2})], trap(20), {"rest": 100}, trap(20))
    assert (walk.step(*FAILS, 3), walk.heroes[0].luck) == ([3], 1)
    assert (walk.step(), walk.heroes[0].luck) == ([20], 1)
    assert (walk.step(*FAILS, 5), walk.heroes[0].luck) == ([5], 0)


@pytest.mark.parametrize(
    ("race", "underground", "luck"), [("elf", True, 3), ("elf", False, 7), ("dwarf", True, 7)]
)
def test_elves_halve_their_luck_underground(race, underground, luck):
    hero = Sage().hero(race=race, inner={"luck": 7})
    assert Walk([hero], trap(), underground=underground).heroes[0].luck == luck


@pytest.mark.parametrize(("hurried", "hp"), [(False, 20), (True, 13)])
def test_a_living_healer_mends_everyone_unless_the_step_is_hurried(hurried, hp):
    heroes = [Sage().hero(), Sage().hero("Cleric", skills=["Faith"], spells=["Heal"])]
    walk = Walk(heroes, trap(), trap(hurried=hurried))
    assert walk.step(*FAILS, *PASSES) == [13, 20]
    assert walk.step(*PASSES, *PASSES) == [hp, 20]


@pytest.mark.parametrize(
    ("ranks", "faces", "hp"), [(1, (3, 4, 2), 15), (1, (3, 3), 13), (2, (3, 4, 2, 3), 18)]
)
def test_the_healer_skill_is_one_mind_roll_of_12_for_1d_a_rank(ranks, faces, hp):
    walk = Walk([Sage().hero(skills=["Healer"] * ranks)], trap(), {"rest": 0}, {"rest": 0})
    assert (walk.step(*FAILS), walk.step(*faces)) == ([13], [hp])
    assert walk.step() == [hp]  # those wounds have had their try


def test_each_living_healer_tries_each_wounded_hero_when_there_is_time():
    heroes = [Sage().hero(name, skills=["Healer"]) for name in "AB"] + [Sage().hero("C")]
    walk = Walk(heroes, trap(), trap(30, hurried=True), {"rest": 0})
    assert walk.step(*FAILS, *PASSES, *FAILS) == [13, 20, 13]
    assert walk.step(*PASSES, *FAILS, *PASSES) == [13, 0, 13]
    assert walk.step(3, 4, 1, 3, 4, 6) == [14, 0, 19]


def test_heal_restores_nothing_without_spirit_and_regeneration_mends_its_owner():
    cleric = Sage().hero("Cleric", skills=["Faith"], spells=["Heal"], inner={"spirit": 0})
    walk = Walk([cleric, Sage().hero(regeneration=1)], trap(), {"rest": 0})
    assert (walk.step(*FAILS, *FAILS), walk.step()) == ([13, 13], [13, 20])


def test_a_test_of_luck_uses_the_luck_that_is_left():
    walk = Walk(
        [Sage().hero(inner={"luck": 3})], trap(1, stat="luck"), trap(20), trap(1, stat="luck")
    )
    assert (walk.step(4, 5), walk.step(*FAILS, 5), walk.heroes[0].luck) == ([20], [5], 2)
    assert walk.step(4, 5) == [4]


def test_a_dead_healer_mends_nobody():
    cleric = warrior("Cleric", 7, 3, 5, 0, skills=["Faith"], spells=["Heal"])
    walk = Walk([Sage().hero(), cleric], trap(), trap())
    assert walk.step(*FAILS, *FAILS) == walk.step(*PASSES) == [13, 0]


@pytest.mark.parametrize(
    ("uses_per", "used"), [("fight", (1, 1, 1)), ("rest", (1, 0, 1)), ("adventure", (1, 0, 0))]
)
def test_uses_come_back_when_they_say(uses_per, used):
    """One blast fells the rat. Without it, the hero must hit twice."""
    blast = {"name": "Blast", "effect": damage(9), "uses": 1, "uses_per": uses_per}
    walk = Walk([D20().hero(abilities=[blast])], rat(8), rat(8), {"rest": 0}, rat(8))
    first, second, third = ((15,) if has_it else (15, 9, 15) for has_it in used)
    steps = [walk.step(9, *first), walk.step(9, *second), walk.step(), walk.step(9, *third)]
    assert steps == [[20]] * 4


def test_a_potion_that_was_drunk_is_gone():
    hero = Sage().hero(items=["Potion of Healing"])
    walk = Walk([hero], trap(), {"rest": 100}, trap())
    walk.heroes[0].used[0] = 1
    walk.step(*PASSES), walk.step(), walk.step(*PASSES)
    assert [slot.used for slot in walk.adventure.fights[2].figures[0].slots] == [1]


def test_one_hero_is_drawn_by_lot_and_the_best_is_the_likeliest_to_pass():
    heroes = [Sage().hero("A"), Sage().hero("B", skills=["Lithe"]), Sage().hero("C")]
    walk = Walk(
        heroes, trap(who="one"), trap(who="best", skill="Lithe"), trap(5, "best", skill="Lithe")
    )
    assert walk.step(*FAILS, picks=[2]) == [20, 20, 13]
    assert walk.step(*FAILS, 1) == [20, 20, 13]
    assert walk.step(3, 4, 1) == [20, 15, 13]


@pytest.mark.parametrize(("word", "needs"), [("simple", 9), ("Difficult", 15), ("extreme", 18)])
def test_a_sage_hazard_is_2d_and_a_stat_against_the_books_numbers(word, needs):
    hero = Sage().hero(inner={"mind": needs - 7})
    walk = Walk([hero], *[trap(stat="mind", target=word)] * 2)
    assert (walk.step(3, 4), walk.step(2, 4)) == ([20], [13])


def test_armour_counts_only_where_the_hazard_says_and_a_halfling_climbs_badly():
    hero = warrior("Hob", 7, 3, 20, 2, race="halfling")
    walk = Walk([hero], trap(), trap(past_armour=False), trap(1, climb=True))
    assert (walk.step(*FAILS), walk.step(*FAILS), walk.step(*PASSES, 1)) == ([13], [8], [7])


def test_a_d20_hazard_is_an_attack_roll_against_the_defence_that_it_names():
    hero = D20().hero(resistances=["fire"]).model_copy(update={"def_mag": 15})
    walk = Walk([hero], *[trap(8, against="def_mag", damage_type="fire")] * 2)
    assert (walk.step(16), walk.step(17)) == ([20], [12])  # 15, and 3 for its resistance


def test_cheat_death_is_once_an_adventure():
    walk = Walk([Sage().hero(skills=["Cheat Death"])], trap(30), {"rest": 100}, trap(30))
    assert [walk.step(*FAILS), walk.step(), walk.step(*FAILS)] == [[1], [20], [0]]
