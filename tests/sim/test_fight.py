"""The rules that both games share."""

import random
from collections import Counter

import pytest

from designer.model.dice import Dice
from designer.sim import events, turns
from designer.sim.dice import Amount, ScriptedDice, SeededDice
from designer.sim.fight import Fight
from designer.sim.sage.conditions import KEEN_EDGED, STRENGTHENED, lasting
from designer.sim.state import Outcome, Status
from designer.sim.totals import Totals, play_fights
from tests.encounter.staging import make_encounter, row
from tests.makers import beast, knight, monster, warrior, weapon
from tests.sim.table import Table, busy_spec, make_spec

MISS = 2


def test_the_party_wins_as_the_last_foe_drops_and_nobody_plays_on():
    table = Table([knight()], [monster(base_hp=3)])
    assert table.steps(1, 10, 5) == ["Knight"]
    assert (table.fight.outcome, table["Monster"].status) == (Outcome.WIN, Status.DROPPED)
    assert (table.hp("Monster"), table["Knight"].dealt) == (0, 3)
    assert table.fight.events[-2:] == [
        events.Wounded(1, 3, 0),
        events.StatusChanged(1, Status.DROPPED),
    ]


def test_allies_fight_for_the_party_but_not_after_its_last_hero():
    table = Table([knight(hp=1)], [monster("Foe")], allies=[monster("Ally")])
    table.turn("Ally", 15, 6)
    assert (table.hp("Foe"), table.fight.outcome) == (4, Outcome.GOING)
    table.turn("Foe", 19, 6)
    assert (table.hp("Knight", "Ally"), table.fight.outcome) == ((0, 8), Outcome.LOSS)


def test_a_fallen_ally_neither_loses_the_fight_nor_counts_in_the_toll():
    table = Table([knight()], [monster("Foe")], allies=[monster("Ally", base_hp=2)])
    table.turn("Foe", 19, 6, picks=[1])
    totals = Totals(table.spec)
    totals.count(table.fight)
    assert (table.hp("Ally"), table.fight.outcome) == (0, Outcome.GOING)
    assert (totals.party_hp, totals.wounds, totals.by_heroes_down) == (22, 0, [1, 0])


def test_if_the_last_of_both_sides_drop_together_the_party_has_lost():
    table = Table([knight()], [monster()])
    table.fight.wound(table["Monster"], 99, table["Knight"])
    table.fight.wound(table["Knight"], 99, table["Monster"])
    assert table.end_round().fight.outcome is Outcome.LOSS


def test_after_a_hundred_rounds_it_is_a_draw():
    table = Table([knight(attacks=[])], [monster(attacks=[])])
    table.steps(199)
    assert (table.fight.round, table.fight.outcome) == (100, Outcome.GOING)
    table.steps(1)
    assert (table.fight.round, table.fight.outcome) == (100, Outcome.DRAW)


def test_one_who_is_out_takes_no_turn():
    table = Table([knight()], [monster("A", {"dex": -1}, base_hp=1), monster("B", {"dex": -2})])
    assert table.steps(4, 15, 1, MISS, MISS, MISS) == ["Knight", "B", "Knight", "B"]


def test_only_so_many_reach_one_figure_in_a_round():
    table = Table([knight()], [monster(name) for name in "ABC"], melee_limit=2)
    table.turn("A", MISS).turn("B", MISS).turn("C")
    table.end_round().turn("C", MISS)


def test_a_figure_that_has_reached_its_target_counts_once_however_often_it_strikes():
    twice = monster("A", attacks=[{"name": "Claw", "per_round": 2}])
    table = Table([knight()], [twice, monster("B")], melee_limit=2)
    table.turn("A", MISS, MISS).turn("B", MISS)
    assert table["Knight"].crowd == 2


def test_regeneration_comes_at_the_end_of_the_round_up_to_full_and_never_from_nothing():
    table = Table([warrior()], [beast("Troll", regeneration=3), beast()])
    assert table.set("Troll", hp=4).end_round().hp("Troll") == 7
    assert table.end_round().events(events.Healed) == [events.Healed(1, 1, 8)]
    assert table.end_round().used() == []
    table.fight.wound(table["Troll"], 8, table["Warrior"])
    table.fight.heal(table["Troll"], 5)
    assert table.end_round().hp("Troll") == 0


def test_a_fight_can_start_wounded_and_short_of_luck():
    heroes = [{"name": "Warrior", "wounds": 4, "luck": 1}]
    fight = Fight(make_encounter("sage", row("sage/orc"), heroes=heroes).spec(), SeededDice(1), {})
    start = {f.spec.name: (f.hp, f.luck) for f in fight.figures}
    assert (start["Warrior"], start["Ranger"]) == ((5, 1), (7, 6))


@pytest.mark.parametrize("system", ["d20", "sage"])
def test_a_fight_is_the_same_whatever_was_played_before_and_whether_or_not_it_is_recorded(system):
    spec = busy_spec(system)
    together, apart = Totals(spec), Totals(spec)
    play_fights(Fight(spec, SeededDice(0), {}), 5, 0, 40, together)
    for number in range(40):
        fight = Fight(spec, SeededDice(5, number), {}, recording=True)
        turns.play(fight)
        apart.count(fight)
    sums = [(t.wounds, t.rounds, [(f.dealt, f.uses) for f in t.figures]) for t in (together, apart)]
    assert sums[0] == sums[1]


def test_totals_count_each_fight_and_add_up():
    table = Table([warrior("A"), warrior("B")], [beast(health=5, attacks=[weapon()])])
    table.fight.wound(table["A"], 9, table["Beast"])
    table.fight.wound(table["B"], 2, table["Beast"])
    table.fight.wound(table["Beast"], 1, table["B"])
    table.fight.round = 3
    one, both = Totals(table.spec), Totals(table.spec)
    one.count(table.fight)
    for _ in range(2):
        both.add(one)
    assert (both.fights, both.rounds, both.wounds, both.squared_wounds) == (2, 6, 22, 242)
    assert (both.party_hp, both.foes_hp, both.foes_hp_left) == (18, 5, 8)
    assert (both.wins, both.losses, both.by_heroes_down) == (0, 0, [0, 2, 0])
    assert [(f.downs, f.dealt) for f in both.figures] == [(2, 0), (0, 2), (0, 22)]


def test_seeded_dice_are_fair_from_the_first_roll_of_each_fight():
    firsts = Counter()
    for number in range(7200):
        dice = SeededDice(1, number)
        firsts[dice.die(6), dice.die(6)] += 1
    assert len(firsts) == 36
    assert sum((count - 200) ** 2 / 200 for count in firsts.values()) < 66  # chi-square, 99.9%


def test_a_seed_gives_the_same_dice_compiled_or_plain():
    dice = SeededDice(10**18, 123_456)
    assert [dice.die(20) for _ in range(8)] == [18, 20, 11, 18, 17, 3, 8, 9]


def test_scripted_dice_refuse_what_cannot_be_rolled():
    assert ScriptedDice([3, 4], []).roll(Amount(Dice(2, 4, -1))) == 6
    for faces, message in (([], "no face left"), ([7], "no face 7"), ([0], "no face 0")):
        with pytest.raises(ValueError, match=message):
            ScriptedDice(faces, []).die(6)


def test_the_order_of_rows_never_matters():
    foes = [beast("Rat", 4), beast("Wolf", 7, 7), beast("Ogre", 8, 4, 10)] * 2
    heroes, sums = [warrior("A"), warrior("B", 6, 8)], set()
    for seed in range(4):
        rng = random.Random(seed)
        spec = make_spec(rng.sample(heroes, 2), rng.sample(foes, 6), 15)
        play_fights(
            Fight(spec, SeededDice(0), {}),
            1,
            0,
            30,
            totals := Totals(spec),
        )
        sums.add((totals.wounds, totals.rounds))
    assert len(sums) == 1


def test_weariness_in_one_fight_does_not_sway_the_choices_of_the_next():
    attacks = [
        weapon("Claw", "2D", per_round=2),
        weapon("Bite", "2D+2"),
        weapon("Web", "1", hold={}),
    ]
    bear = beast(
        strength=2, quickness=7, health=40, tier="elite", skills="Berserker", attacks=attacks
    )
    spec = make_spec([warrior(health=30, strength=2)] * 2, [bear] * 2, 20)
    together, apart = Totals(spec), Totals(spec)
    play_fights(Fight(spec, SeededDice(0), {}), 5, 0, 60, together)
    for number in range(60):
        play_fights(Fight(spec, SeededDice(0), {}), 5, number, 1, apart)
    assert (together.wounds, together.rounds) == (apart.wounds, apart.rounds)


def test_a_fight_is_played_to_its_end():
    table = Table([knight()], [monster(base_hp=3)])
    table.dice.faces = [MISS, MISS, 10, 5]
    turns.play(table.fight)
    assert (table.fight.outcome, table.fight.round, table.dice.faces) == (Outcome.WIN, 2, [])


def test_a_new_round_makes_room_in_the_crowd_and_passes_over_a_first_who_is_out():
    foes = [monster("A", {"dex": 5}), monster("B", {"dex": 4}), monster("C", {"dex": 3})]
    table = Table([knight(attacks=[])], foes, melee_limit=1)
    assert table.steps(4, MISS) == ["A", "B", "C", "Knight"]
    table.fight.wound(table["A"], 99, table["Knight"])
    assert table.steps(3, MISS) == ["B", "C", "Knight"]


def test_creatures_one_point_quicker_go_before_the_party():
    table = Table([knight()], [monster("Foe")])
    hero, foe = (table[name].profile for name in ("Knight", "Foe"))
    foe.initiative = hero.initiative + 1
    assert table.steps(1, MISS) == ["Foe"]


def test_the_same_condition_again_takes_the_place_of_the_first_and_another_stands_beside_it():
    table = Table([warrior()], [beast()])
    for kind, size in ((STRENGTHENED, 2), (KEEN_EDGED, 1), (STRENGTHENED, 5)):
        table.fight.give_condition(table["Warrior"], lasting(kind), table["Warrior"], size)
    assert table.conditions("Warrior") == ["keen-edged", "strengthened"]
    assert table["Warrior"].modifiers.strength == 5


def test_an_attack_rolls_twenty_sides():
    with pytest.raises(ValueError, match="a d20 has no face 21"):
        Table([knight()], [monster()]).turn("Knight", 21)


def test_a_gap_of_one_square_is_a_gap():
    table = Table([knight()], [monster()], distance=1)
    assert not table.fight.is_engaged(table["Knight"])
    assert table.turn("Knight", MISS).fight.is_engaged(table["Knight"])
