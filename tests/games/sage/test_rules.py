import pytest

from designer.games.sage import gear, rules, stat_block
from designer.games.sage.starters import blank_creature
from designer.model.base import with_value
from tests.makers import beast, warrior, weapon


@pytest.mark.parametrize(("quickness", "actions"), list(enumerate("0111222333445")))
def test_actions(quickness, actions):
    assert rules.actions(beast(quickness=quickness)).value == int(actions)


def test_moves():
    assert rules.moves(beast(quickness=7)).value == (4, 7, 14)


@pytest.mark.parametrize(
    ("names", "damage", "ranges"),
    [
        ("Unarmed", "1D-2", (None, None)),
        ("Dagger, Club", "1D", (None, None)),
        ("Sword, Axe, Mace, Staff, Spear", "2D", (None, None)),
        ("Great Sword, Great Axe, Heavy Mace", "3D", (None, None)),
        ("Halberd, Pole Axe, Pike", "3D+3", (None, None)),
        ("Bow", "1D+3", (12, 24)),
        ("Crossbow", "2D", (8, 16)),
        ("Throwing Axe", "1D+1", (6, 12)),
        ("Thrown Dagger", "1D", (3, 6)),
        ("Javelin", "1D+1", (4, 8)),
        ("Slingshot", "1D", (5, 10)),
        ("Rock", "1D", (4, 8)),
    ],
)
def test_weapon_tables(names, damage, ranges):
    for name in names.split(", "):
        attack = gear.weapon(name, strength=8)
        assert (attack.damage.sage(), (attack.range, attack.long_range)) == (damage, ranges)


@pytest.mark.parametrize(
    ("name", "points"),
    [
        ("", 0),
        ("Shield", 1),
        ("Leather Jerkin", 1),
        ("Full Leather", 2),
        ("Chainmail Shirt", 2),
        ("Full Chainmail", 4),
        ("Scale Mail", 4),
        ("Full Plate", 6),
        ("Full Leather and shield", 3),
    ],
)
def test_armour_table(name, points):
    assert {armour.name: armour.points for armour in gear.armours()}[name] == points


@pytest.mark.parametrize(
    ("combatant", "strikes"),
    [
        (beast(quickness=9), 1),
        (beast(quickness=9, tier="elite"), 3),
        (beast(quickness=4, tier="elite", attacks=[weapon(per_round=3)]), 3),
        (warrior(quickness=10), 4),
        (warrior(quickness=6, skills=["extra attack"] * 3), 4),
    ],
)
def test_strikes(combatant, strikes):
    assert rules.strikes(combatant).value == strikes


def test_skills_show_in_the_attack_they_help():
    attacks = [weapon(weapon_class="sword"), weapon("Axe")]
    hero = warrior(attacks=attacks, skills=["Weapon Master (swords)", "Mighty Blow"])
    lines = [(line.test.value, line.damage.value) for line in stat_block.stat_block(hero).attacks]
    assert lines == [("3D+8", "3D"), ("2D+8", "3D")]


def test_each_tier_shows_only_what_it_has():
    skeleton = beast(traits=["undead"], inner={"spirit": 5, "mind": 3})
    shown = stat_block.as_json(skeleton)
    assert (shown["mind"], shown["spirit"], shown["luck"]) == (None, 5, None)
    assert not stat_block.stat_block(skeleton).stats
    assert "Spirit 5" in stat_block.stat_block(skeleton).passages[-1].text
    elite = with_value(skeleton, ("tier",), "Elite")
    assert [entry.value for entry in stat_block.stat_block(elite).stats] == ["3", "5", "6"]


def test_an_elite_with_no_power_and_a_misspelt_skill_are_warnings():
    assert "skill or a special power" in beast(tier="elite").warnings()[-1].message
    assert "is it Lithe?" in beast(tier="special", skills=["Lith"]).warnings()[0].message


def test_the_family_undead_makes_a_creature_undead():
    assert beast(family="Lesser Undead").all_traits == ("undead",)
    assert beast(family="goblinoid").all_traits == ()


@pytest.mark.parametrize(
    ("name", "kept"),
    [("Claws", ("", False)), ("Rusty sword", ("sword", True)), ("Mace", ("mace", False))],
)
def test_a_renamed_sword_is_what_its_new_name_says(name, kept):
    (attack,) = with_value(blank_creature(), ("attacks", 0, "name"), name).attacks
    assert (attack.weapon_class, attack.edged) == kept
