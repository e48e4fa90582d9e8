"""Expected values are worked out by hand from the tables in docs/rules.md."""

from fractions import Fraction

import pytest

from designer.games.d20 import effects, rules, stat_block, tables
from designer.games.d20.rules import at_level
from designer.games.wording import rules_text
from tests.makers import monster


def test_hp_initiative_defences_and_attack_tests_follow_the_book():
    stats = {"str": 3, "dex": -1, "con": 2, "int": -2, "wis": 1}
    creature = monster(level=3, base_hp=7, stats=stats, def_phy_bonus=1, def_mag_bonus=-2)
    shown = stat_block.as_json(at_level(creature, 5))
    assert [shown[key] for key in ("hp", "init", "def_phy", "def_mag")] == [37, 9, 20, 15]
    assert [shown[f"{kind}_attack"] for kind in ("melee", "ranged", "magic")] == [8, 4, 3]


def test_hp_is_at_least_one_and_says_whose_rule_that_is():
    hp = at_level(monster(base_hp=1, stats={"con": -4})).hit_points()
    assert (hp.value, hp.source) == (1, "house")
    assert hp.working == "1 (base HP 1 × level 1) − 4 (CON), raised to 1"


@pytest.mark.parametrize(
    ("value", "word", "failure", "success"),
    [
        (-4, "very weak", 3, 20),
        (-3, "weak", 2, 20),
        (-2, "weak", 2, 20),
        (-1, "average", 1, 20),
        (0, "average", 1, 20),
        (1, "average", 1, 20),
        (2, "good", 1, 19),
        (3, "good", 1, 19),
        (4, "very good", 1, 18),
        (5, "exceptional", 1, 18),
        (6, "superhuman", 1, 17),
    ],
)
def test_words_and_criticals(value, word, failure, success):
    assert tables.CHARACTERISTIC_WORDS[value] == word
    assert rules.critical_failure(value).value == failure
    assert rules.critical_success(value).value == success


@pytest.mark.parametrize(
    ("kind", "level", "curve", "dice", "source"),
    [
        ("melee", 1, "standard", "1d6-2", "book"),
        ("ranged", 1, "standard", "1d8-3", "book"),
        ("magic", 1, "standard", "1d4-1", "book"),
        ("melee", 4, "standard", "2d6+1", "book"),
        ("ranged", 4, "standard", "1d8+3", "book"),
        ("magic", 4, "standard", "2d4+3", "book"),
        ("melee", 8, "standard", "4d6+2", "house"),
        ("ranged", 5, "standard", "2d8+1", "house"),
        ("magic", 7, "boss", "7d4+3", "house"),
    ],
)
def test_damage_curve(kind, level, curve, dice, source):
    derived = rules.curve(kind, level, curve)
    assert (str(derived.value), derived.source) == (dice, source)


@pytest.mark.parametrize(("level", "dice"), [(4, "1d6+1"), (6, "1d6+2"), (2, "1d6-1")])
def test_own_dice_keep_in_proportion_to_the_level(level, dice):
    creature = monster(level=4, attacks=[{"name": "Claw", "damage": "1d6", "damage_bonus": 1}])
    assert str(at_level(creature, level).damage(creature.attacks[0]).value) == dice


@pytest.mark.parametrize(
    ("size", "low", "high", "ratio"),
    [
        ("tiny", 1, 2, "1/3"),
        ("small", 3, 5, "1/2"),
        ("medium", 6, 9, "1"),
        ("large", 10, 14, "2"),
        ("titanic", 15, 20, "4"),
    ],
)
def test_size_bands(size, low, high, ratio):
    assert rules.power(monster(size=size, base_hp=high)).value == "Standard"
    assert rules.power(monster(size=size, base_hp=high + 1)).value == "Mini-Boss (HP)"
    assert rules.adversity(monster(size=size, base_hp=low)).value == Fraction(ratio)
    assert not monster(size=size, base_hp=low).warnings()
    assert low == 1 or monster(size=size, base_hp=low - 1).warnings()


@pytest.mark.parametrize(
    ("values", "power", "ratio"),
    [
        ({"damage_curve": "boss"}, "Mini-Boss (DM)", "3/2"),
        ({"attacks": [{"name": "Claw", "per_round": 2}]}, "Mini-Boss (DM)", "3/2"),
        ({"attacks": [{"name": "Claw", "per_round": 2, "damage": "1d6"}]}, "Standard", "1"),
        ({"attacks": [{"name": "Claw", "damage_bonus": 5}]}, "Standard", "1"),
        ({"damage_curve": "boss", "base_hp": 16}, "Boss", "2"),
        ({"stats": {"str": -1}}, "Standard", "1/2"),
        ({"stats": {"str": 6, "dex": 4}}, "Standard", "2"),
        ({"stats": {"str": -1}, "size": "tiny", "base_hp": 2}, "Standard", "1/3"),
        ({"size": "small"}, "Mini-Boss (HP)", "3/4"),
        ({"adversity": "2.5"}, "Standard", "5/2"),
    ],
)
def test_power_and_adversity(values, power, ratio):
    creature = monster(level=4, **values)
    assert rules.power(creature).value == power
    assert rules.adversity(creature).value == Fraction(ratio)


def test_a_fifth_ability_is_a_warning():
    abilities = [{"name": name} for name in "ABCDE"]
    assert not monster(abilities=abilities[:4]).warnings()
    assert "at most 4" in monster(abilities=abilities).warnings()[0].message


def test_an_effect_steps_up_with_the_level():
    effect = {"amount": "1d4", "steps": [{"level": 5, "amount": "3d4", "targets": 2}]}
    creature = monster(abilities=[{"name": "Spark", "effect": effect}])
    texts = [
        rules_text(creature.abilities[0], effects.D20AbilityContext(at_level(creature, n)))
        for n in (4, 5)
    ]
    assert texts == [
        "A foe within 10 m takes 1d4 damage (Magic +4).",
        "Up to 2 foes within 10 m take 3d4 damage (Magic +5).",
    ]
