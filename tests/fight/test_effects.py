"""Everything that is played moves the odds the right way."""

import pytest

from designer.fight import coverage
from designer.fight.simulate import sample_fight, table_for
from designer.games.sage import lists
from tests.fight.playing import lineup, play
from tests.makers import beast, bow, knight, monster, warrior, weapon

SWORD = weapon(edged=True, weapon_class="sword", damage_type="slashing")
ARCHER = beast(quickness=5, attacks=[bow()])
WEAK_WEB = weapon("Web", "1D", contest="quickness", hold={"target": 14})
SLEEP = weapon(poison={"strength": 12, "effect": "sleep"})

# gift: (the hero's other values, the foe, the distance)
GIFTS = {
    "Weapon Master (swords)": ({}, None, 0),
    "Mighty Blow": ({}, None, 0),
    "Extra Attack": ({}, None, 0),
    "Berserker": ({"health": 30}, beast(health=25), 0),
    "Lithe": ({}, beast(quickness=9, attacks=[weapon(contest="quickness")]), 0),
    "Brawler": ({"attacks": []}, beast(strength=4), 0),
    "Brawny": ({"strength": 6}, beast(quickness=9, attacks=[WEAK_WEB]), 0),
    "Sharpshooter (bow)": ({"attacks": [bow()], "quickness": 4}, ARCHER, 12),
    "Fleet-footed": (
        {"quickness": 4, "health": 30},
        beast(attacks=[weapon(kind="ranged", range=40)]),
        30,
    ),
    "Healer": (
        {"quickness": 12, "health": 12, "inner": {"mind": 12}},
        beast(health=20, strength=9),
        0,
    ),
    "Faith": ({"inner": {"spirit": 10}}, beast(traits="undead"), 0),
    "Magic Bolt": ({"strength": 4}, None, 0),
    "Force Fist": ({"strength": 4, "quickness": 9}, None, 0),
    "Strength": ({"quickness": 10}, beast(strength=10), 0),
    "Keen Blade": ({"quickness": 10}, beast(health=16, armour=4), 0),
    "Speed": ({"quickness": 4, "health": 30}, beast(attacks=[weapon(kind="ranged", range=40)]), 30),
    "Fog Cloud": (
        {"attacks": [bow()], "quickness": 9},
        beast(health=20, quickness=4, attacks=[bow()]),
        6,
    ),
    "Heal": ({"quickness": 10, "health": 14, "inner": {"spirit": 10}}, beast(health=16), 0),
    "Cure Poison": (
        {"quickness": 12, "health": 6},
        beast(health=16, attacks=[SLEEP | {"damage": "1"}]),
        0,
    ),
    "Protective Circle": (
        {"quickness": 12, "inner": {"spirit": 12}},
        beast(traits="evil", strength=10),
        0,
    ),
    **dict.fromkeys(
        ("Sure Weapon", "Wounding Weapon", "Special Weapon", *lists.ITEM_ARMOUR), ({}, None, 0)
    ),
    "Bane Blade (beasts)": ({}, None, 0),
    "Wand of Fire": ({"strength": 2, "quickness": 9}, None, 0),
    "Potion of Healing": ({"quickness": 12, "health": 12}, beast(health=20, strength=9), 0),
    "Potion of Strength": ({"quickness": 12}, beast(strength=10), 0),
}


def test_everything_that_is_played_is_tested():
    assert {lists.split(gift)[0] for gift in GIFTS} == coverage.PLAYED - {"Spellcraft"}


@pytest.mark.parametrize("gift", GIFTS)
def test_a_sage_skill_spell_or_item_helps(gift):
    values, foe, distance = GIFTS[gift]
    name = lists.split(gift)[0]
    key = "skills" if name in lists.SKILLS else "spells" if name in lists.SPELLS else "items"
    plain, has_powers = (
        play(
            [warrior(**{"attacks": [SWORD]} | values, **more)] * 2,
            [foe or beast(armour=2)] * 4,
            distance=distance,
        )
        for more in ({}, {key: [gift]})
    )
    assert has_powers.toll.high < plain.toll.low or has_powers.win.low > plain.win.high


@pytest.mark.parametrize(
    "trait",
    [
        {"regeneration": 3},
        {"traits": "half_from_edges"},
        {"traits": "immune_to_plain"},
        {"resistances": "slashing"},
        {"attacks": [weapon(poison={"strength": 10})]},
        {"attacks": [SLEEP]},
        {"attacks": [weapon(hold={"target": 18})]},
        {"attacks": [weapon(hold={"damage": "1D"})]},
        {"attacks": [weapon(per_round=2)]},
        {"tier": "elite"},
        {"tier": "special", "spells": "Magic Bolt"},
    ],
    ids=str,
)
def test_a_sage_trait_makes_a_creature_worse_to_meet(trait):
    plain, worse = (
        play([warrior(attacks=[SWORD])] * 2, [beast(health=12, **more)] * 3) for more in ({}, trait)
    )
    assert worse.win.high < plain.win.low


def test_sage_settings_luck_and_range():
    heroes, orcs = (
        [warrior(inner={"luck": 5}, attacks=[SWORD, bow()])] * 2,
        [beast(quickness=7)] * 5,
    )
    usual = play(heroes, orcs).win
    assert play(heroes, orcs, luck_per_fight=0).win.high < usual.low
    assert play(heroes, orcs, monster_actions="quickness").win.high < usual.low
    assert play(heroes, orcs, distance=30).win.low > usual.high
    assert play(heroes[:1], orcs, melee_limit=1).win.low > play(heroes[:1], orcs).win.high


def test_damage_spells_hurt_only_the_living_and_magic_gets_past_immunity():
    wizard, ghost = warrior(spells="Magic Bolt"), beast(traits="immune_to_plain")
    assert play([wizard], [ghost], 200).wins > 0
    assert play([warrior(items="Sure Weapon")], [ghost], 200).wins > 0
    assert play([wizard], [beast(traits="undead, immune_to_plain")], 200).wins == 0


def test_no_shooting_while_engaged():
    log = "\n".join(sample_fight(lineup([warrior(attacks=[bow()])], [beast()]), 1))
    assert "Unarmed" in log
    assert "Bow" not in log


@pytest.mark.parametrize(
    "ability",
    [
        {"cooldown": 2, "effect": {"targets": 3}},
        {"uses": 1, "effect": {"amount": "4d6"}},
        {"cooldown": 3, "effect": {"kind": "stun", "turns": 3, "targets": 3}},
        {"uses": 2, "effect": {"kind": "heal", "amount": "20"}},
        {"effect": {"kind": "regenerate"}},
    ],
    ids=str,
)
def test_a_d20_ability_makes_a_creature_worse_to_meet(ability):
    plain, worse = (
        play([knight()] * 3, [monster(level=3, abilities=more)] * 2)
        for more in ([], [{"name": "It"} | ability])
    )
    assert worse.toll.low > plain.toll.high


@pytest.mark.parametrize(
    ("limits", "rounds"), [({"cooldown": 2}, [1, 4, 7]), ({"uses": 2}, [1, 2])]
)
def test_cooldowns_and_uses_are_kept_and_an_area_strikes_each_once(limits, rounds):
    foe = monster(base_hp=200, abilities=[{"name": "Blast", "effect": {"targets": 5}} | limits])
    log = "\n".join(sample_fight(lineup([knight(hp=999)] * 2, [foe]), 1)).split("Round ")[1:9]
    assert [n for n, text in enumerate(log, 1) if "Blast" in text] == rounds
    assert (log[0].count("Blast at Knight 1"), log[0].count("Blast at Knight 2")) == (1, 1)


def test_d20_settings_and_distance():
    archer = knight(
        attacks=[
            {
                "name": "Bow",
                "kind": "ranged",
                "test": 6,
                "damage": "1d8",
                "range": 60,
                "damage_type": "fire",
            }
        ]
    )
    heroes, foes = [archer] * 3, [monster(level=3, resistances="fire")] * 3
    usual = play(heroes, foes).toll
    for easier in ({"resistances": False}, {"distance": 60}):
        assert play(heroes, foes, **easier).toll.high < usual.low
    assert play(heroes, foes, hero_targeting="strongest").toll.low > usual.high
    assert (
        play(heroes, foes, creature_targeting="weakest").any_down.low
        > play(heroes, foes).any_down.high
    )


@pytest.mark.parametrize(
    ("hero", "foe"),
    [
        (knight(attacks=[]), monster(attacks=[])),
        (warrior(armour=12), beast(traits="immune_to_plain")),
    ],
)
def test_sides_that_cannot_hurt_each_other_draw_and_are_warned_of(hero, foe):
    tally = play([hero], [foe], 50)
    assert (tally.draw.value, tally.toll.value, tally.length) == (1, 0, 100)
    warnings = coverage.cannot_hurt(table_for([lineup([hero], [foe])]))
    assert warnings == [f"The party cannot hurt {foe.name}.", f"No foe can hurt {hero.name}."]


def test_what_is_not_played_is_listed():
    foe = beast(
        tier="elite", skills="Lithe, Cheat Death", spells="Invisibility", comments="Fear: boo."
    )
    assert (
        coverage.not_simulated(lineup([warrior()], [foe]))[0]
        == "Beast: Cheat Death, Invisibility, Fear"
    )


def test_an_elite_that_has_moved_still_breathes_and_one_that_defends_strikes_back():
    breath = weapon("Breath", "4D", kind="ranged", range=10, magical=True)
    drake = beast(
        strength=12, quickness=8, health=60, tier="elite", attacks=[weapon("Claw"), breath]
    )
    far = "\n".join(sample_fight(lineup([warrior(quickness=0)], [drake], 26), 1))
    assert "Breath at" in far.split("Round 2")[0]
    near = "\n".join(sample_fight(lineup([warrior(quickness=12, health=60)], [drake]), 1))
    assert "Beast strikes back with Claw" in near
