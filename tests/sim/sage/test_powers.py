"""SAGE's skills, spells and items. All have Strength 7, Quickness 3, Health 20 and 2D."""

import pytest

from designer.sim import events
from designer.sim.plan import Topic, Usage
from designer.sim.sage import stats
from designer.sim.sage.events import Exchanged, Shot
from designer.sim.state import Status
from tests.makers import bow, weapon
from tests.sim.sage.figures import LOSE, TIE, WIN, foe, hero
from tests.sim.table import Table

EAGER = [(Topic.ACTION, "Hero", Usage.ALWAYS)]
SWORD = weapon(edged=True, weapon_class="sword")
MAUL = weapon("Maul", "4D")


def duel(ours=None, theirs=None, distance=0, **more):
    return Table([hero(**ours or {})], [foe(**theirs or {})], distance, **more)


def caster(spell, friends=(), foes=None, distance=0, **values):
    heroes = [hero(spells=spell, **values), *friends]
    return Table(heroes, foes or [foe()], distance, plan=EAGER)


@pytest.mark.parametrize(
    ("values", "roll_dice", "damage_dice"),
    [
        ({"skills": "Weapon Master (swords)"}, 3, 2),
        ({"skills": "Weapon Master (axe)"}, 2, 2),
        ({"skills": "Mighty Blow, Mighty Blow"}, 2, 4),
        ({"items": "Sure Weapon"}, 3, 2),
        ({"items": "Wounding Weapon"}, 2, 3),
        ({"items": "Special Weapon"}, 3, 3),
        ({"items": "Bane Blade (trolls)"}, 3, 3),
        ({"items": "Bane Blade (undead)"}, 2, 2),
        ({"skills": "Brawler", "attacks": []}, 2, 1),
    ],
)
def test_what_adds_dice_to_a_blow(values, roll_dice, damage_dice):
    table = duel({"attacks": [SWORD]} | values, {"family": "Troll"})
    table.turn("Hero", *[5] * roll_dice, 1, 2, *[3] * damage_dice)
    assert table.hp("Foe") == 20 - 3 * damage_dice


def test_a_magic_weapon_is_the_first_melee_attack_and_gets_past_immunity():
    ours = {"items": "Wounding Weapon", "attacks": [weapon("Dagger", "1D"), weapon("Axe", "3D")]}
    table = duel(ours, {"traits": "immune_to_plain"}).turn("Hero", *WIN, 2, 2)
    assert (table.events(Exchanged)[0].attack, table.hp("Foe")) == ("Dagger", 16)


def test_magic_armour_adds_to_armour():
    ours = {"armour": 1, "items": "Magic Armour +2, Ring of Protection"}
    assert duel(ours).turn("Foe", *WIN, 3, 3).hp("Hero") == 18


def test_a_sharpshooter_has_a_die_more():
    ours = {"skills": "Sharpshooter (bow)", "attacks": [bow()]}
    assert duel(ours, distance=5).turn("Hero", 3, 3, 2, 1).hp("Foe") == 16


def test_a_wand_of_fire_throws_one_die_three_squares():
    ours = {"items": "Wand of Fire", "strength": 0}
    assert duel(ours, distance=3).turn("Hero", 4, 4, 5).hp("Foe") == 15
    assert duel(ours, distance=4).turn("Hero")["Hero"].position == 1


def test_lithe_counts_when_dodging_or_fending_off_but_not_when_striking_back():
    table = duel({"skills": "Lithe"}, {"attacks": [weapon(per_round=2)]})
    assert table.turn("Foe", *TIE, 4, 4, 3, 4, 1).hp("Hero") == 20
    bite = {"attacks": [weapon(contest="quickness")]}
    assert duel({"skills": "Lithe"}, bite).turn("Foe", 4, 4, 3, 4, 1).hp("Hero") == 20


def test_a_weapon_master_keeps_his_die_when_he_only_fends_off():
    table = duel({"skills": "Weapon Master"}, {"attacks": [weapon(per_round=2)]})
    assert table.turn("Foe", 4, 4, 3, 4, 1, 4, 4, 3, 4, 1).hp("Hero", "Foe") == (20, 20)


def test_extra_attack_is_for_melee_alone():
    ours = {"skills": "Extra Attack, Extra Attack", "attacks": [weapon(damage="1"), bow()]}
    assert len(duel(ours).turn("Hero", *TIE * 3).events(Exchanged)) == 3
    archer = {"skills": "Extra Attack", "attacks": [bow()]}
    assert len(duel(archer, distance=5).turn("Hero", 1, 2).events(Shot)) == 1


def test_striking_back_with_an_extra_attack_leaves_the_action_for_a_spell():
    table = caster("Magic Bolt", skills="Extra Attack").turn("Foe", *TIE)
    assert table.turn("Hero", 1, 1).hp("Foe") == 18


def test_fleet_footed_adds_dice_to_a_run_that_needs_them():
    assert duel({"skills": "Fleet-footed"}, distance=6).turn("Hero")["Hero"].position == 6
    table = duel({"skills": "Fleet-footed, Fleet-footed"}, distance=30)
    table["Hero"].side.pace = 99
    assert table.turn("Hero", 2, 3)["Hero"].position == 11


def test_a_fury_gives_a_strike_and_a_die_and_is_followed_by_weariness():
    table = duel({"skills": "Berserker", "strength": 3, "quickness": 5}, {"strength": 3})
    table.turn("Hero", 2, 2, 1, 2, 1, 1, 1, *TIE, 2, 2, 2, 2)
    assert (table.hp("Foe"), len(table.events(Exchanged))) == (17, 3)
    states = []
    for _ in range(6):
        berserker = table.end_round()["Hero"]
        states.append(
            (table.conditions("Hero"), stats.strength(berserker), stats.quickness(berserker))
        )
    assert states == [(["berserk"], 3, 5)] * 2 + [(["weary"], 1, 2)] * 3 + [([], 3, 5)]


def test_the_weary_have_fewer_actions_and_cannot_rage():
    table = duel({"skills": "Berserker", "strength": 1, "quickness": 5}, {"strength": 1})
    table.turn("Hero", 2, 2, 1, 3, *TIE, *TIE).end_round()
    assert table.turn("Hero", 2, 2, 1, 2).conditions("Hero") == ["weary"]


def test_a_fury_starts_on_a_double_when_striking_back_but_never_on_ones_or_when_fending():
    berserker = {"skills": "Berserker"}
    assert duel(berserker).turn("Foe", 3, 5, 4, 4).conditions("Hero") == ["berserk"]
    assert duel(berserker).turn("Hero", 1, 1, 1, 1).conditions("Hero") == []
    twice = {"attacks": [weapon(per_round=2)]}
    assert duel(berserker, twice).turn("Foe", *TIE, 3, 5, 4, 4).conditions("Hero") == []
    calm = [(Topic.TRAIT, "Hero", Usage.NEVER)]
    assert duel(berserker, plan=calm).turn("Hero", 4, 4, 3, 5).conditions("Hero") == []


@pytest.mark.parametrize(
    ("skills", "faces", "hp"),
    [("Healer", (3, 3), 5), ("Healer", (3, 4, 2), 7), ("Healer, Healer", (3, 4, 2, 6), 13)],
)
def test_a_healer_needs_twelve_on_mind(skills, faces, hp):
    table = duel({"skills": skills}, plan=EAGER).set("Hero", hp=5)
    assert table.turn("Hero", *faces).hp("Hero") == hp


def cleric(spirit=2, undead=1, distance=0, skills="Faith"):
    foes = [foe(f"Bones {n}", traits="undead", inner={"spirit": spirit}) for n in range(undead)]
    heroes = [hero(skills=skills, inner={"spirit": spirit})]
    return Table(heroes, [*foes, foe()], distance, plan=EAGER)


@pytest.mark.parametrize(
    ("faces", "status", "conditions"),
    [
        (WIN, Status.FLED, []),
        (LOSE, Status.UP, []),
        (TIE, Status.UP, ["held at bay"]),
        ((6, 6, 1, 6, 6, 6), Status.DEAD, []),
        ((1, 2, 1, 1), Status.DEAD, []),
        ((1, 1, 1, 2), Status.UP, []),
        ((1, 2, 6, 6, 1), Status.UP, []),
    ],
)
def test_turn_undead(faces, status, conditions):
    table = cleric().turn("Hero", *faces)
    assert (table["Bones 0"].status, table.conditions("Bones 0")) == (status, conditions)
    assert table.hp("Bones 0") == (0 if status is Status.DEAD else 20)


def test_what_is_held_at_bay_loses_one_turn():
    table = cleric().turn("Hero", *TIE).turn("Bones 0").end_round()
    assert table.turn("Bones 0", *TIE).conditions("Bones 0") == []


def test_turn_undead_works_on_half_the_clerics_spirit_and_has_a_die_more_if_taken_twice():
    table = cleric(spirit=5, undead=3).turn("Hero", *WIN, *WIN)
    assert len(table.fight.foes.standing) == 2
    assert (
        cleric(skills="Faith, Faith").turn("Hero", 3, 4, 1, 3, 4)["Bones 0"].status is Status.FLED
    )


def test_turn_undead_reaches_spirit_squares():
    assert cleric(spirit=8, distance=8).turn("Hero", *WIN)["Bones 0"].status is Status.FLED
    assert cleric(spirit=8, distance=9).turn("Hero").used() == []


def test_magic_bolt_needs_no_roll_reaches_ten_and_mind_and_is_stopped_by_armour():
    assert (
        caster("Magic Bolt", foes=[foe(armour=2)], distance=15).turn("Hero", 3, 4).hp("Foe") == 15
    )
    table = caster("Magic Bolt", distance=16).turn("Hero")
    assert (table.used(), table["Hero"].position) == ([], 1)


def test_force_fist_needs_ten_and_reaches_mind():
    assert caster("Force Fist", distance=5).turn("Hero", 3, 3).hp("Foe") == 20
    assert caster("Force Fist", distance=5).turn("Hero", 3, 4, 2, 2).hp("Foe") == 16
    assert caster("Force Fist", distance=6).turn("Hero").used() == []


def test_damage_spells_hurt_only_the_living_and_get_past_immunity():
    assert caster("Magic Bolt", foes=[foe(traits="undead")]).turn("Hero", *TIE).used() == []
    ghost = [foe(traits="immune_to_plain")]
    assert caster("Magic Bolt", foes=ghost).turn("Hero", 1, 2).hp("Foe") == 17


def test_one_spell_a_turn_but_a_potion_besides():
    table = caster("Magic Bolt, Force Fist", items="Potion of Healing", quickness=12, distance=5)
    table["Hero"].side.pace = 0
    table.set("Hero", hp=2).turn("Hero", 1, 1, 3)
    assert [power for power, _ in table.used()] == ["Magic Bolt", "Potion of Healing"]


def test_heal_restores_the_casters_spirit_to_a_friend_anywhere():
    table = caster("Heal", [hero("Friend")], distance=30).set("Friend", hp=4, position=30)
    assert table.turn("Hero").hp("Friend") == 9


def test_cure_poison_wakes_a_sleeper():
    sting = weapon(poison={"effect": "sleep"})
    table = caster("Cure Poison", [hero("Friend")], [foe(attacks=[sting])])
    table.fight.take_out(table["Friend"], Status.ASLEEP)
    assert (table.turn("Hero")["Friend"].status, table.fight.heroes_up) == (Status.UP, 2)
    assert table["Friend"] in table.fight.party.standing


def test_strength_adds_two_dice_for_three_rounds():
    table = caster("Strength").turn("Hero", 2, 3)
    assert table.turn("Foe", 6, 5, 3, 3).hp("Hero") == 20
    assert [stats.strength(table.end_round()["Hero"]) for _ in range(3)] == [12, 12, 7]


def test_keen_blade_adds_a_die_to_an_edge_and_to_nothing_else():
    table = caster("Keen Blade", [hero("Friend", attacks=[SWORD])]).turn("Hero").end_round()
    assert table.turn("Friend", *WIN, 1, 1, 1).hp("Foe") == 17
    assert table.turn("Hero", *WIN, 1, 1).hp("Foe") == 15
    both = caster("Keen Blade", attacks=[weapon("Maul", "4D"), SWORD]).turn("Hero").end_round()
    assert both.turn("Hero", *WIN, 1, 1, 1, 1).hp("Foe") == 16


def test_speed_adds_two_dice_to_quickness_for_moving_alone():
    table = caster("Speed", distance=40).turn("Hero", 2, 3).end_round()
    table["Hero"].side.pace = 99
    assert (table.turn("Hero")["Hero"].position, stats.quickness(table["Hero"])) == (16, 3)


def fogged(distance=6):
    archers = [foe(name, attacks=[bow()]) for name in ("Foe", "Near", "Far")]
    table = caster("Fog Cloud", foes=archers, distance=distance, attacks=[bow()], inner={"mind": 4})
    return table.set("Near", position=distance + 2).set("Far", position=distance + 3)


def test_fog_is_as_wide_as_mind_and_takes_a_die_from_all_in_it_until_they_move():
    table = fogged().turn("Hero")
    assert [table.conditions(n) for n in ("Foe", "Near", "Far", "Hero")] == [["in fog"]] * 2 + [
        []
    ] * 2
    assert table.turn("Foe", 4, 4, 1).hp("Hero") == 20
    table.nudge("Near", "Hero")
    assert table.conditions("Near") == []
    assert fogged(7).turn("Hero", 1, 2).used() == []


def test_fog_hinders_both_sides_of_an_exchange():
    table = fogged().turn("Hero").end_round().set("Hero", position=6)
    (exchange,) = table.turn("Foe", 4, 4, 2, 4, 4, 2).events(Exchanged)
    assert (exchange.total.value, exchange.defence.value) == (13, 13)


def circled(traits="evil"):
    plan = [*EAGER, (Topic.CIRCLE, "Foe", Usage.ALWAYS)]
    heroes = [hero(spells="Protective Circle", inner={"spirit": 6})]
    demon = foe(traits=traits, armour=1, attacks=[weapon(per_round=2)])
    return Table(heroes, [demon, foe("Wolf")], plan=plan).turn("Hero")


@pytest.mark.parametrize("traits", ["evil", "undead"])
def test_the_unholy_must_win_on_spirit_to_cross_a_circle_and_take_two_dice_if_they_lose(traits):
    assert circled(traits).turn("Foe", *LOSE, 3, 4).hp("Hero", "Foe") == (20, 14)
    assert circled(traits).turn("Foe", *TIE).hp("Hero", "Foe") == (20, 20)
    table = circled(traits).turn("Foe", *WIN, *TIE, *WIN, 1, 2)
    assert (table.hp("Hero"), table.conditions("Foe")) == (17, ["through the circle"])


def test_a_circle_does_not_stop_others():
    assert circled().turn("Wolf", *WIN, 1, 2).hp("Hero") == 17


def test_a_circle_is_as_wide_as_spirit_and_guards_only_those_who_stay_in_it():
    friends = [hero("Near"), hero("Far")]
    table = caster("Protective Circle", friends, [foe(traits="evil")], 6, inner={"spirit": 6})
    table.set("Near", position=3).set("Far", position=4).turn("Hero")
    assert [table.conditions(n) for n in ("Near", "Far")] == [["in the circle"], []]
    table.nudge("Near", "Foe")
    ended = table.fight.events[-1]
    assert (type(ended), ended.who, ended.condition.kind.name) == (
        events.ConditionEnded,
        1,
        "in_circle",
    )


def test_a_potion_of_healing_restores_one_die_once():
    table = duel({"items": "Potion of Healing"}, plan=EAGER).set("Hero", hp=3)
    assert table.turn("Hero", 4).hp("Hero") == 7
    assert table.end_round().turn("Hero", *TIE).used() == []


def test_a_potion_of_strength_adds_one_die_to_its_drinker_for_three_rounds():
    heroes = [hero(items="Potion of Strength, Potion of Strength"), hero("Friend", strength=4)]
    table = Table(heroes, [foe()], plan=EAGER).turn("Hero", 4)
    assert [stats.strength(table.end_round()["Hero"]) for _ in range(3)] == [11, 11, 7]
    assert table.turn("Hero", 2).used() == [("Potion of Strength", "Hero")]
    for _ in range(3):
        table.end_round()
    assert table.turn("Hero", *TIE).used() == []


@pytest.mark.parametrize(("hp", "spell"), [(20, "Strength"), (1, "Magic Bolt")])
def test_a_foe_about_to_fall_is_finished_and_no_spell_is_spent_on_later_rounds(hp, spell):
    heroes = [hero(spells="Strength, Magic Bolt", attacks=[]), hero("Friend", attacks=[MAUL])]
    table = Table(heroes, [foe(strength=9)]).set("Foe", hp=hp).turn("Hero", 3, 3)
    assert [power for power, _ in table.used()] == [spell]


def test_cure_poison_wakes_the_most_dangerous_sleeper():
    friends = [hero("Mild"), hero("Fierce", strength=12), hero("Meek", strength=3)]
    table = caster("Cure Poison", friends, [foe(attacks=[weapon(poison={"effect": "sleep"})])])
    for friend in friends:
        table.fight.take_out(table[friend.name], Status.ASLEEP)
    assert table.turn("Hero").used() == [("Cure Poison", "Fierce")]
