"""What figures choose."""

import pytest

from designer.games.terms import Play
from designer.sim.d20.events import Attacked
from designer.sim.plan import Approach, RangeChoice, Topic, Usage
from designer.sim.sage.events import Exchanged, Shot
from tests.makers import bow, knight, monster, weapon
from tests.sim.sage.figures import TIE, foe, hero
from tests.sim.table import Table

MISS = 2
BOLT = [{"name": "Bolt", "kind": "magic", "test": 6, "damage": "1d8"}]


def target_of(table, name, picks=()):
    return table.name(table.turn(name, MISS, picks=picks).events(Attacked)[0].target)


def place_after(table, name, *faces):
    return table.turn(name, *faces)[name].position


@pytest.mark.parametrize(("setting", "target"), [("weakest", "Small"), ("strongest", "Big")])
def test_a_side_attacks_by_hp_left(setting, target):
    foes = [monster("Small", base_hp=30), monster("Middle", base_hp=9), monster("Big", base_hp=20)]
    table = Table([knight()], foes, hero_targeting=setting).set("Small", hp=5)
    assert target_of(table, "Knight") == target


def test_creatures_pick_at_random_unless_set():
    table = Table([knight("A", hp=5), knight("B"), knight("C")], [monster()])
    assert {target_of(table, "Monster", [lot]) for lot in range(3)} == {"A", "B", "C"}


def test_ties_go_to_the_more_dangerous_and_then_by_lot():
    foes = [monster("Mild"), monster("Fierce", {"str": 4}), monster("Twin", {"str": 4})]
    table = Table([knight()], foes)
    assert {target_of(table, "Knight", [lot] * 2) for lot in range(2)} == {"Fierce", "Twin"}


def test_it_prefers_a_foe_in_reach_and_otherwise_goes_for_the_nearest():
    def table(near, weak):
        foes = [monster("Near", base_hp=20), monster("Weak", base_hp=2)]
        return Table([knight()], foes, 40).set("Near", position=near).set("Weak", position=weak)

    assert target_of(table(3, 10), "Knight") == "Weak"
    assert target_of(table(3, 11), "Knight") == "Near"
    assert target_of(table(0, 1), "Knight") == "Near"
    assert place_after(table(15, 18), "Knight") == 5


def test_it_turns_from_a_foe_that_is_crowded():
    foes = [monster("Weak", base_hp=2), monster("Other")]
    table = Table([knight("A"), knight("B")], foes, melee_limit=1)
    assert (target_of(table, "A"), target_of(table, "B")) == ("Weak", "Other")


@pytest.mark.parametrize(
    ("distance", "faces", "place"), [(8, [MISS], 0), (20, [MISS], 10), (21, [], 1), (45, [], 20)]
)
def test_a_caster_stops_at_its_range(distance, faces, place):
    assert (
        place_after(Table([knight(attacks=BOLT)], [monster()], distance), "Knight", *faces) == place
    )


def test_in_a_charge_a_caster_runs_all_the_way_to_its_range():
    plan = [(Topic.APPROACH, "Knight", Approach.CHARGE)]
    assert place_after(Table([knight(attacks=BOLT)], [monster()], 21, plan=plan), "Knight") == 11


def test_it_runs_rather_than_make_a_feeble_shot_but_shoots_on_the_way_with_a_good_one():
    def table(damage, way=RangeChoice.AS_NEEDED):
        shot = {"name": "Shot", "kind": "ranged", "test": 6, "damage": damage, "range": 30}
        hero = knight(attacks=[*knight().attacks, shot])
        return Table([hero], [monster()], 30, plan=[(Topic.RANGE, "Knight", way)])

    assert place_after(table("1"), "Knight") == 20
    assert place_after(table("1d6"), "Knight", MISS) == 10
    assert place_after(table("1d6", RangeChoice.MELEE), "Knight") == 20
    assert place_after(table("1", RangeChoice.SHOOT), "Knight", MISS) == 0


def approaching(approach, distance=60):
    heroes = [knight("Quick", speed=14), knight("Slow", speed=8)]
    return Table(heroes, [monster()], distance, plan=[(Topic.APPROACH, "Quick", approach)])


def test_a_side_advances_together_or_charges_or_holds():
    places = [place_after(approaching(approach), "Quick") for approach in Approach]
    assert places == [16, 28, 0]


def test_once_the_sides_have_met_each_goes_at_its_own_speed():
    table = approaching(Approach.HOLD, 20).set("Slow", position=15).turn("Monster", MISS, picks=[0])
    assert place_after(table, "Quick") == 1


def test_a_side_that_holds_strikes_what_comes_in_reach_and_advances_if_nothing_does():
    assert place_after(approaching(Approach.HOLD, 8), "Quick", MISS) == 8
    table = approaching(Approach.HOLD).turn("Monster").end_round()
    assert place_after(table, "Quick") == 0
    assert place_after(table.end_round(), "Quick") == 16


def test_the_frail_stay_behind_the_sturdy():
    table = Table([knight("Frail", hp=5), knight("Sturdy", hp=40)], [monster()], 25)
    assert place_after(table, "Frail") == 0
    assert (place_after(table, "Sturdy"), place_after(table.end_round(), "Frail")) == (15, 15)
    table.fight.wound(table["Sturdy"], 99, table["Monster"])
    assert place_after(table, "Frail", MISS) == 25


def test_a_quick_cleric_does_not_charge_alone_even_when_the_rest_do():
    heroes = [hero("Cleric", strength=5, quickness=7, health=7, spells="Heal"), hero(strength=10)]
    table = Table(heroes, [foe()], 14, plan=[(Topic.APPROACH, "Hero", Approach.CHARGE)])
    assert place_after(table, "Cleric") == 0


def healer(amount, **more):
    swig = {"name": "Swig", "effect": {"kind": "heal", "amount": amount}} | more
    return monster(level=5, base_hp=10, stats={"str": 4}, abilities=[swig])


def test_it_heals_only_when_that_is_worth_more_than_its_attack():
    def used(amount, hp, *faces, **more):
        table = Table([knight()] * 2, [healer(amount, **more)]).set("Monster", hp=hp)
        return bool(table.turn("Monster", *faces).used())

    assert not used("2", 5, 1)
    assert used("30", 5)
    assert not used("30", 48, 1)
    assert not used("30", 30, 1, uses=1)


def test_a_plan_can_have_it_always_or_never_use_a_power():
    for amount, use, faces in (("2", Usage.ALWAYS, []), ("30", Usage.NEVER, [1])):
        table = Table([knight()], [healer(amount)], plan=[(Topic.ACTION, "Monster", use)])
        assert bool(table.set("Monster", hp=5).turn("Monster", *faces).used()) == (
            use is Usage.ALWAYS
        )


def test_an_area_is_weighed_by_the_targets_in_its_reach():
    blast = {"name": "Blast", "effect": {"targets": 3, "amount": "4", "attack": "melee"}}
    caster = monster(attacks=[{"name": "Claw", "damage": "7"}], abilities=[blast])
    table = Table([knight(name) for name in "ABC"], [caster], 30).set("A", position=30)
    assert table.turn("Monster", MISS).used() == []
    assert table.set("B", position=30).turn("Monster", MISS, MISS).used()


def test_a_stun_is_used_when_the_turn_that_it_costs_is_worth_more_than_a_blow():
    def used(friends, turns):
        stun = {"name": "Stun", "effect": {"kind": "stun", "turns": turns}}
        foes = [monster("Stunner", abilities=[stun]), *[monster()] * friends]
        return bool(Table([knight()] * 4, foes).turn("Stunner", MISS).used())

    assert (used(0, 1), used(6, 3)) == (False, True)


def test_a_cleric_near_death_heals_before_he_runs():
    cleric = hero(quickness=7, spells="Heal", inner={"spirit": 10})
    table = Table([cleric], [foe()], 40).set("Hero", hp=1).turn("Hero")
    assert [type(event).__name__ for event in table.fight.events] == ["Used", "Healed", "Moved"]


def test_a_caster_does_not_club_what_outmatches_it_but_a_plain_fighter_must():
    dragon = foe(strength=12, armour=5, attacks=[weapon(damage="3D")])
    wizard = {"strength": 5, "quickness": 6}
    table = Table([hero(spells="Magic Bolt", **wizard)], [dragon]).turn("Hero", 6, 6)
    assert (table.hp("Foe"), table.events(Exchanged)) == (13, [])
    assert table.turn("Foe", 1, 2, 5, 5).events(Exchanged)[0].counter == "Sword"
    assert Table([hero(strength=5)], [dragon]).turn("Hero", 5, 5, 1, 2).events(Exchanged)
    assert Table([hero(spells="Magic Bolt", **wizard)], [foe(strength=5)]).turn("Hero", 1, 1, *TIE)


def test_a_healer_may_be_planned_to_risk_an_exchange_but_a_wizard_never_is():
    dragon, bold = foe(strength=12, armour=5), [(Topic.CAUTION, "Hero", Usage.NEVER)]
    Table([hero(strength=5, spells="Heal")], [dragon]).turn("Hero")
    table = Table([hero(strength=5, spells="Heal")], [dragon], plan=bold).turn("Hero", 5, 5, 1, 2)
    assert len(table.events(Exchanged)) == 1
    wizard = hero(strength=5, quickness=6, spells="Magic Bolt")
    assert Table([wizard], [dragon], plan=bold).turn("Hero", 6, 6).events(Exchanged) == []


def test_the_unholy_do_not_walk_into_a_circle_and_cast_instead_if_they_can():
    cleric = hero(spells="Protective Circle", inner={"spirit": 10})
    foes = [foe(traits="evil", strength=12, spells="Magic Bolt"), foe("Bones", traits="undead")]
    table = Table([cleric], foes, plan=[(Topic.ACTION, "Hero", Usage.ALWAYS)]).turn("Hero")
    assert table.turn("Bones").turn("Foe", 2, 2).hp("Hero", "Foe", "Bones") == (16, 20, 20)


def test_it_wastes_no_blows_on_what_it_cannot_hurt():
    foes = [
        foe("Ghost", health=1, traits="immune_to_plain"),
        foe("Wall", health=2, armour=12),
        foe(),
    ]
    table = Table([hero()], foes).turn("Hero", *TIE)
    assert table.name(table.events(Exchanged)[0].target) == "Foe"


def test_an_archer_closes_to_short_range_and_draws_a_sword_when_engaged():
    ranger = hero(quickness=6, attacks=[weapon(), bow()])
    table = Table([ranger], [foe(), foe("Other")], 20).turn("Hero", 1, 2)
    assert (table["Hero"].position, table.events(Shot)[0].needs) == (8, 11)
    table.end_round().set("Foe", position=8).set("Other", hp=1).turn("Hero", *TIE, *TIE)
    assert [table.name(event.target) for event in table.events(Exchanged)] == ["Foe", "Foe"]


def test_the_questions_of_a_fight():
    berserker = hero(
        skills="Berserker, Lithe", spells="Heal, Cure Poison", attacks=[weapon(), bow()]
    )
    asked = [
        [question.topic for question in table.fight.tactics.questions(table.fight)]
        for table in (
            Table([berserker], [foe(tactics="cunning")], distance, play=Play.EXPERT)
            for distance in (0, 5)
        )
    ]
    powers = [Topic.ACTION, Topic.TRAIT]
    assert asked == [powers, [Topic.APPROACH, Topic.APPROACH, Topic.RANGE, *powers]]


def test_a_caster_planned_for_melee_closes_and_still_casts():
    def table(way):
        wizard = hero(quickness=7, spells="Magic Bolt")
        return Table([wizard], [foe(strength=9)], 10, plan=[(Topic.RANGE, "Hero", way)])

    assert place_after(table(RangeChoice.AS_NEEDED), "Hero", 1, 1) == 0
    closing = table(RangeChoice.MELEE).turn("Hero", 1, 1, 4, 5, 3, 4)
    assert (closing["Hero"].position, closing.used()) == (10, [("Magic Bolt", "Foe")])


def test_when_a_side_holds_its_casters_do_not_pass_its_fighters():
    heroes = [knight("Mage", attacks=BOLT), knight("Fighter")]
    table = Table(heroes, [monster()], 18, plan=[(Topic.APPROACH, "Mage", Approach.HOLD)])
    assert place_after(table, "Mage") == 0
