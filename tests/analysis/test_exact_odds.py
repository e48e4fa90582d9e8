"""The simulator against exact odds, and against a plain loop."""

import random
from statistics import fmean

import pytest

from designer.analysis.hits import hit_chances
from tests.analysis import sizes
from tests.analysis.playing import play
from tests.makers import beast, bow, knight, monster, warrior, weapon
from tests.sim import by_hand
from tests.sim.by_hand import D20, Sage
from tests.sim.table import make_spec

FIGHTS = 4 * sizes.FIGHTS
ERROR = sizes.error_of(FIGHTS)
LOOP_ERROR = 0.025  # the plain loop is a sample too


def agrees(tally, expected, error=ERROR):
    return (tally.win.value, tally.toll.value) == pytest.approx(expected, abs=error)


@pytest.mark.parametrize("progressive", [False, True])
def test_a_d20_duel_with_a_weakness_and_a_wide_critical(progressive):
    hero = knight(
        cha=2, attacks=[{"name": "Torch", "test": 6, "damage": "1d8", "damage_type": "fire"}]
    )
    claws = {"name": "Claws", "test_bonus": -1, "damage_bonus": 2}
    foe = monster(
        level=3, base_hp=7, stats={"str": 3, "dex": 1, "con": 2}, weaknesses="fire", attacks=[claws]
    )
    expected = by_hand.d20_duel(
        D20(22, 11, 16, 9, (1, 8, 0), 19), D20(23, 11, 17, 5, (1, 6, 4)), progressive
    )
    assert progressive or expected == pytest.approx((0.481, 0.7761), abs=1e-4)
    assert agrees(play([hero], [foe], FIGHTS, progressive_damage=progressive), expected)


def test_a_d20_duel_where_only_criticals_land_and_the_foe_fumbles_and_strikes_first_twice():
    nips = {"name": "Nip", "damage": "1d4-3", "per_round": 2, "test_bonus": 5}
    foe = monster(
        base_hp=2, stats={"str": 6, "dex": 2, "con": 4, "cha": -4}, def_phy_bonus=10, attacks=[nips]
    )
    expected = by_hand.d20_duel(
        D20(22, 11, 16, 6, (1, 8, 0), 17), D20(6, 12, 29, 12, (1, 4, -3), 20, 3, 2)
    )
    assert agrees(play([knight(cha=6)], [foe], FIGHTS), expected)


def test_a_sage_duel_with_a_troll():
    expected = by_hand.sage_duel(Sage(9, 8, 6, 2, 2, 2), Sage(12, 8, 4, 3, 2, 1, regeneration=1))
    assert expected == pytest.approx((0.4892, 0.6812), abs=1e-4)
    assert agrees(
        play([warrior()], [beast("Troll", 8, 4, 12, 3, regeneration=1)], FIGHTS), expected
    )


def test_a_sage_duel_of_a_weapon_master_and_an_elite():
    expected = by_hand.sage_duel(Sage(9, 8, 6, 2, 3, 2, bonus=1), Sage(14, 10, 10, 1, 2, 4))
    hero = warrior(skills=["Weapon Master", "Mighty Blow"])
    assert agrees(play([hero], [beast("Lord", 10, 10, 14, 1, tier="elite")], FIGHTS), expected)


def looped(heroes, foes):
    rng = random.Random(3)
    return tuple(
        map(fmean, zip(*(by_hand.melee(heroes, foes, rng) for _ in range(4000)), strict=True))
    )


def test_a_d20_group_fight_matches_a_plain_loop():
    heroes = [knight(), knight(hp=30, init=14), knight(hp=15, def_phy=13)]
    foes = [monster(level=2, base_hp=5, stats={"str": 2})] * 3 + [
        monster(level=3, stats={"dex": 3})
    ]
    party = [
        D20(22, 11, 16, 6, (1, 8, 0)),
        D20(30, 14, 16, 6, (1, 8, 0)),
        D20(15, 11, 13, 6, (1, 8, 0)),
    ]
    mob = [D20(10, 10, 12, 4, (1, 6, 0))] * 3 + [D20(24, 13, 13, 3, (1, 6, 2))]
    assert agrees(play(heroes, foes, FIGHTS), looped(party, mob), LOOP_ERROR)


def test_a_sage_group_fight_with_luck_matches_a_plain_loop():
    heroes = [
        warrior(inner={"luck": 5}),
        warrior(strength=6, quickness=8, health=7, inner={"luck": 1}),
    ]
    foes = [beast(armour=2)] * 3 + [beast(strength=8, health=10, attacks=[weapon(per_round=2)])]
    party = [Sage(9, 8, 6, 2, 2, 2, luck=2), Sage(7, 6, 8, 2, 2, 3, luck=1)]
    mob = [Sage(8, 7, 6, 2, 2, 1)] * 3 + [Sage(10, 8, 6, 0, 2, 2)]
    assert agrees(play(heroes, foes, FIGHTS), looped(party, mob), LOOP_ERROR)


def test_chances_to_hit():
    (claw,) = hit_chances(
        make_spec([knight(), knight(def_phy=40)], [monster(level=3, stats={"str": 2})])
    )
    assert claw.chances == [0.5, 0.05]
    (shot,) = hit_chances(make_spec([warrior()], [beast(quickness=4, attacks=[bow()])]))
    assert shot.chances == pytest.approx([21 / 36])
