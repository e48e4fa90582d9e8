"""SAGE's rolls, strikes and wounds. Both have Strength 7, Quickness 3, Health 20 and 2D."""

import pytest

from designer.sim import events
from designer.sim.dice import ScriptedDice
from designer.sim.sage.events import Contested, Exchanged, InitiativeRolled, Shot
from designer.sim.sage.rolls import FAILED, action_total
from designer.sim.state import Status
from tests.makers import bow, weapon
from tests.sim.sage.figures import LOSE, TIE, WIN, foe, hero
from tests.sim.table import Table


def duel(ours=None, theirs=None, distance=0, **settings):
    return Table([hero(**ours or {})], [foe(**theirs or {})], distance, **settings)


def test_initiative_is_two_dice_and_quickness_rolled_each_round():
    table = duel(
        {"quickness": 2, "attacks": [weapon(damage="0")]}, {"attacks": [weapon(damage="0")]}
    )
    assert table.steps(2, *table.initiative(Hero=(4, 4), Foe=(3, 3))) == ["Hero", "Foe"]
    assert table.events(InitiativeRolled)[0].scores == ((0, 10), (1, 9))
    assert table.steps(2, *table.initiative(Hero=(3, 3), Foe=(3, 3))) == ["Foe", "Hero"]


@pytest.mark.parametrize(
    ("faces", "stat", "bonus", "total"),
    [
        ([3, 4], 5, 0, 12),
        ([3, 4, 2, 6], 5, 2, 20),
        ([3, 4, 2], 5, -1, 10),
        ([1, 2, 6], 0, -1, 0),
        ([1, 1], 12, 2, FAILED),
        ([1, 1], 12, -1, FAILED),
        ([6, 6, 6], 5, 0, 23),
        ([6, 6, 1, 2], 5, 1, 20),
        ([6, 6, 4, 1], 5, -1, 20),
    ],
)
def test_an_action_total(faces, stat, bonus, total):
    dice = ScriptedDice(faces, [])
    assert (action_total(dice, stat, bonus).value, dice.faces) == (total, [])


def test_bonus_and_penalty_dice_cancel_one_for_one():
    master = {"skills": "Weapon Master", "attacks": [weapon(damage_type="fire")]}
    duel(master, {"resistances": "fire"}).turn("Hero", *TIE)
    assert duel(master, {"weaknesses": "fire"}).turn("Hero", 1, 2, 3, 4, 4, 5, 1, 1).hp("Foe") == 18


def test_melee_is_opposed_strength_and_the_winner_wounds():
    assert duel().turn("Hero", *WIN, 3, 4).hp("Hero", "Foe") == (20, 13)
    assert duel().turn("Hero", *LOSE, 3, 2).hp("Hero", "Foe") == (15, 20)
    assert duel().turn("Hero", *TIE).hp("Hero", "Foe") == (20, 20)
    assert duel({"strength": 8}).turn("Hero", *TIE, 1, 1).hp("Foe") == 18


def test_a_failure_loses_to_any_total_and_two_failures_hurt_nobody():
    assert duel({"strength": 12}, {"strength": 0}).turn("Hero", 1, 1, 1, 2, 2, 2).hp("Hero") == 16
    assert duel({"strength": 12}).turn("Hero", 1, 1, 1, 1).hp("Hero", "Foe") == (20, 20)


def test_a_defender_spends_a_strike_and_with_none_can_only_fend_off():
    table = duel({"quickness": 6}).turn("Hero", *TIE, *LOSE)
    assert ([e.counter for e in table.events(Exchanged)], table.hp("Hero")) == (["Sword", None], 20)
    table.turn("Foe")


TAIL = [weapon("Claw", per_round=2, combo="all"), weapon("Tail", "1D", combo="all")]


@pytest.mark.parametrize(
    ("values", "settings", "made"),
    [
        ({}, {}, ["Sword"]),
        ({"tier": "special", "attacks": TAIL}, {}, ["Claw", "Claw", "Tail"]),
        ({"tier": "elite", "attacks": TAIL}, {}, ["Claw", "Claw", "Tail", "Claw"]),
        ({"tier": "elite", "attacks": TAIL, "quickness": 4}, {}, ["Claw", "Claw", "Tail"]),
        ({}, {"monster_actions": "quickness"}, ["Sword"] * 4),
        ({"skills": "Extra Attack"}, {}, ["Sword"] * 2),
    ],
)
def test_the_strikes_of_a_creature(values, settings, made):
    table = duel(theirs={"quickness": 10} | values, **settings).turn("Foe", *TIE * len(made))
    assert [event.attack for event in table.events(Exchanged)] == made


@pytest.mark.parametrize(
    ("quickness", "strikes"), [(0, 0), (2, 1), (4, 2), (7, 3), (10, 4), (12, 5)]
)
def test_a_hero_has_a_strike_for_each_action(quickness, strikes):
    table = duel({"quickness": quickness}).turn("Hero", *TIE * strikes)
    assert len(table.events(Exchanged)) == strikes


def test_a_creature_keeps_to_one_choice_for_the_round():
    attacks = [weapon("Claw", per_round=2), weapon("Bite", "3D")]
    table = duel({"quickness": 7}, {"attacks": attacks}).turn("Hero", *TIE * 3)
    assert [event.counter for event in table.events(Exchanged)] == ["Claw", "Claw", None]


def test_an_elite_spends_its_extra_strikes_on_shots_as_a_hero_would():
    elf = {"quickness": 10, "attacks": [weapon(), bow()]}
    table = duel(elf, elf | {"tier": "elite"}, 12)
    for name in ("Hero", "Foe"):
        assert len(table.turn(name, *(1, 1) * 4).events(Shot)) == 4


@pytest.mark.parametrize(("distance", "needs"), [(1, 11), (12, 11), (13, 17), (24, 17)])
def test_a_shot_needs_eleven_or_seventeen_at_long_range(distance, needs):
    def shot(*faces):
        table = duel(theirs={"quickness": 7, "attacks": [bow()]}, distance=distance)
        table["Foe"].side.pace = 0
        return table.turn("Foe", *faces).hp("Hero")

    pair = needs - 7
    assert shot(pair // 2, pair // 2 - 1) == 20
    assert shot(pair // 2, pair // 2, 2) == 15


def test_nothing_is_shot_beyond_long_range_and_a_single_range_is_short():
    duel(theirs={"quickness": 0, "attacks": [bow()]}, distance=25).turn("Foe")
    spikes = {"quickness": 0, "attacks": [weapon(kind="ranged", range=6)]}
    assert duel(theirs=spikes, distance=6).turn("Foe", 1, 2).events(Shot)[0].needs == 11
    duel(theirs=spikes, distance=7).turn("Foe")


def test_no_shot_while_engaged_so_an_archer_fights_unarmed():
    table = duel({"attacks": [bow()]}).turn("Hero", *WIN, 1)
    assert (table.events(Exchanged)[0].attack, table.hp("Foe")) == ("Unarmed", 19)


def test_magic_and_webs_work_while_engaged():
    breath = weapon("Breath", "3D", kind="ranged", magical=True)
    table = duel({"armour": 2}, {"attacks": [breath]}).turn("Foe", 4, 4, 2, 2, 2)
    assert table.hp("Hero") == 16
    web = weapon("Web", "3D", kind="ranged", contest="quickness")
    assert duel(theirs={"attacks": [web]}).turn("Foe", *TIE).events(Contested)


def test_a_contest_is_quickness_against_quickness_and_costs_the_target_nothing():
    bite = {"quickness": 4, "strength": 0, "attacks": [weapon(contest="quickness")]}
    table = duel(theirs=bite).turn("Foe", *TIE, 2, 2)
    assert (table.hp("Hero"), table["Hero"].strikes_spent) == (16, 0)
    assert duel(theirs=bite).turn("Foe", 3, 3, 3, 4).hp("Hero", "Foe") == (20, 20)


def test_a_run_is_twice_quickness_and_costs_a_strike_only_with_actions():
    table = duel({"quickness": 6}, {"quickness": 5}, 50).turn("Hero").turn("Foe")
    assert (table["Hero"].position, table["Foe"].position) == (12, 40)
    assert len(duel({"quickness": 6}, distance=12).turn("Hero", *TIE).events(Exchanged)) == 1
    assert len(duel(distance=6).turn("Foe", *TIE).events(Exchanged)) == 1
    assert duel(theirs={"tier": "elite"}, distance=6).turn("Foe")["Foe"].position == 0


def test_damage_is_dice_less_armour_and_unarmed_is_at_least_one_before_it():
    assert duel(theirs={"armour": 3}).turn("Hero", *WIN, 4, 4).hp("Foe") == 15
    assert duel(theirs={"armour": 3}).turn("Hero", *WIN, 1, 1).hp("Foe") == 20
    assert duel({"attacks": []}).turn("Hero", *WIN, 1).hp("Foe") == 19
    assert duel({"attacks": []}, {"armour": 1}).turn("Hero", *WIN, 1).hp("Foe") == 20
    assert duel({"attacks": [weapon(damage="1D-3")]}).turn("Hero", *WIN, 1).hp("Foe") == 20


def test_half_damage_from_an_edge_rounds_up_before_armour():
    skeleton, sword = {"traits": "half_from_edges", "armour": 1}, {"attacks": [weapon(edged=True)]}
    assert duel(sword, skeleton).turn("Hero", *WIN, 3, 4).hp("Foe") == 17
    assert duel(sword, skeleton).turn("Hero", *WIN, 4, 4).hp("Foe") == 17
    assert duel({}, skeleton).turn("Hero", *WIN, 3, 4).hp("Foe") == 14


def test_only_magic_hurts_one_immune_to_plain_weapons():
    ghost = {"traits": "immune_to_plain"}
    table = duel({}, ghost).turn("Hero").turn("Foe", *LOSE)
    assert (table.events(Exchanged)[0].counter, table.hp("Foe")) == (None, 20)
    assert duel({"attacks": [weapon(magical=True)]}, ghost).turn("Hero", *WIN, 1, 2).hp("Foe") == 17


def test_luck_takes_a_die_off_only_a_wound_that_would_kill():
    def lucky(**settings):
        return duel({"health": 6, "inner": {"luck": 5}}, **settings)

    table = lucky().turn("Foe", *WIN, 2, 3)
    assert (table.hp("Hero"), table["Hero"].luck) == (1, 5)
    table = lucky().turn("Foe", *WIN, 3, 3, 2)
    assert (table.hp("Hero"), table["Hero"].luck) == (2, 4)
    assert table.end_round().turn("Foe", *WIN, 1, 1, 6).hp("Hero") == 2
    assert table.end_round().turn("Foe", *WIN, 1, 1)["Hero"].status is Status.DEAD
    assert lucky(luck_per_fight=0).turn("Foe", *WIN, 3, 3).hp("Hero") == 0
    assert lucky().set("Hero", luck=0).turn("Foe", *WIN, 3, 3).hp("Hero") == 0
    assert lucky().set("Hero", luck=1).turn("Foe", *WIN, 6, 6, 1).hp("Hero") == 0


def test_only_an_elite_creature_has_luck():
    frail = {"health": 2, "inner": {"luck": 5}}
    assert duel(theirs=frail).turn("Hero", *WIN, 1, 1).hp("Foe") == 0
    assert duel(theirs=frail | {"tier": "elite"}).turn("Hero", *WIN, 1, 1, 1).hp("Foe") == 1


def test_luck_on_attacks_spends_what_is_not_kept_for_wounds():
    table = duel({"inner": {"luck": 3}}, luck_on_rolls=True).turn("Hero", 3, 4, 1, 3, 4, 1, 1)
    assert (table.hp("Foe"), table["Hero"].luck) == (18, 2)
    assert table.end_round().turn("Hero", *TIE)["Hero"].luck == 2
    archer = {"inner": {"luck": 3}, "attacks": [bow()]}
    assert duel(archer, distance=5, luck_on_rolls=True).turn("Hero", 3, 4, 1, 1).hp("Foe") == 16


def test_poison_is_rolled_against_full_health_on_any_hit_and_goes_past_armour():
    def bitten(*faces):
        bite = weapon(poison={"strength": 9, "damage": "1D"})
        table = duel({"armour": 12, "health": 9}, {"attacks": [bite]}).set("Hero", hp=8)
        return table.turn("Foe", *WIN, 1, 1, *faces).hp("Hero")

    assert (bitten(*TIE), bitten(4, 4, 3, 4, 5)) == (8, 3)


def test_a_sleeper_is_out_but_is_not_down_and_keeps_its_health():
    sting = weapon(damage="0", poison={"strength": 12, "effect": "sleep"})
    table = duel({"health": 9}, {"attacks": [sting]}).turn("Foe", *WIN, *TIE)
    sleeper = table["Hero"]
    assert (sleeper.status, sleeper.hp, sleeper.is_down) == (Status.ASLEEP, 9, False)
    assert table.fight.outcome.name == "LOSS"


def held(hold, ours=None):
    grab = weapon(damage="0", hold=hold)
    table = Table([hero(**{"quickness": 6} | (ours or {}))], [foe(attacks=[grab]), foe("Other")])
    table.turn("Foe", *WIN).end_round(*[1] * ("damage" in hold))
    assert table.conditions("Hero") == ["held"]
    return table


def test_a_held_figure_spends_its_strikes_on_escaping_and_only_fends_off():
    table = held({"target": 14})
    assert table.turn("Other", *LOSE).events(Exchanged)[0].counter is None
    assert table.turn("Hero", 3, 3, 2, 4).conditions("Hero") == ["held"]
    table.end_round().turn("Hero", 3, 4, *TIE)
    assert (table.conditions("Hero"), len(table.events(Exchanged))) == ([], 1)


@pytest.mark.parametrize(("escape", "holder"), [("strength", (3, 4)), ("quickness", (5, 5))])
def test_a_grab_is_escaped_by_beating_its_holder(escape, holder):
    table = held({"escape": escape})
    assert table.turn("Hero", 3, 4, *holder, 4, 4, *holder).conditions("Hero") == []


def test_constriction_hurts_past_armour_at_the_end_of_each_round():
    table = held({"damage": "1D"}, {"armour": 6})
    assert (table.end_round(4).hp("Hero"), table["Foe"].dealt) == (15, 5)


@pytest.mark.parametrize(("hold", "left"), [({}, []), ({"target": 14}, ["held"])])
def test_a_grab_ends_with_its_holder_but_a_web_outlasts_it(hold, left):
    table = held(hold)
    table.fight.wound(table["Foe"], 99, table["Hero"])
    assert table.conditions("Hero") == left


def test_a_grab_does_not_end_with_someone_else_and_is_not_taken_twice():
    table = held({"damage": "1D"})
    table.fight.wound(table["Other"], 99, table["Hero"])
    assert table.turn("Foe", *WIN).events(events.ConditionBegan) == []
    assert table.conditions("Hero") == ["held"]


@pytest.mark.parametrize(
    ("skill", "escape", "faces"),
    [("Brawny", "strength", (3, 3, 1)), ("Brawny, Brawny", "strength", (2, 3, 1, 1))],
)
def test_brawny_helps_to_break_a_hold(skill, escape, faces):
    table = held({"escape": escape, "target": 14}, {"skills": skill, "quickness": 3})
    assert table.turn("Hero", *faces).conditions("Hero") == []


def test_lithe_helps_to_slip_a_hold():
    table = held({"escape": "quickness", "target": 10}, {"skills": "Lithe", "quickness": 3})
    assert table.turn("Hero", 3, 3, 1).conditions("Hero") == []


def test_a_grab_on_a_sleeper_also_ends_with_its_holder():
    table = held({})
    table.fight.take_out(table["Hero"], Status.ASLEEP)
    table.fight.wound(table["Foe"], 99, table["Hero"])
    assert table.conditions("Hero") == []


@pytest.mark.parametrize("attack", [weapon(), weapon(contest="quickness")])
def test_only_so_many_reach_one_figure_in_a_round(attack):
    foes = [foe(name, attacks=[attack]) for name in "AB"]
    table = Table([hero(attacks=[])], foes, melee_limit=1).turn("A", *TIE).turn("B")
    assert table["Hero"].crowd == 1


def test_luck_adds_its_die_to_a_contest():
    lucky = {"inner": {"luck": 3}, "attacks": [weapon(contest="quickness")]}
    assert duel(lucky, luck_on_rolls=True).turn("Hero", 3, 4, 1, 3, 4, 1, 1).hp("Foe") == 18


def test_a_bane_blade_s_die_is_added_to_the_roll_and_not_taken_off():
    armed = {"items": "Bane Blade (undead)", "attacks": [weapon(edged=True, weapon_class="sword")]}
    table = duel(armed, {"family": "undead"})
    assert table.turn("Hero", 3, 4, 1, 3, 4, 1, 1, 1).hp("Foe") == 17


def test_luck_spent_on_a_wound_leaves_one_point_fewer_to_keep_for_wounds():
    table = duel({"inner": {"luck": 2}}, luck_on_rolls=True).set("Hero", luck_on_wounds=1)
    assert table.turn("Hero", 3, 3, 1, 3, 4)["Hero"].luck == 1
    assert table.end_round().turn("Hero", *TIE)["Hero"].luck == 1
