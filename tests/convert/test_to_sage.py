import pytest

from designer.convert.to_sage import HOW_MANY, by_table, to_sage
from designer.games.d20.rules import at_level
from designer.games.sage.stat_block import stat_block
from designer.model import shipped
from designer.model.base import with_value
from tests.bench.conversions import invented, steps_harder
from tests.encounter.staging import LIBRARY
from tests.makers import monster


def converted(level=None, **values):
    return by_table(at_level(monster(**values), level))


def test_stats_follow_the_table():
    stats = {"str": 3, "dex": 2, "con": 3, "int": -1, "wis": 1, "cha": 4}
    boss = converted(7, stats=stats, base_hp=18, damage_curve="boss", def_phy_bonus=3).creature
    assert boss.tier == "elite"
    assert list(boss.stats.model_dump().values()) == [11, 8, 16, 5, 7, 10]
    assert boss.armour.points == 5


@pytest.mark.parametrize(
    ("size", "curve", "attack", "damage"),
    [
        ("tiny", "standard", {}, "1D-2"),
        ("small", "standard", {"damage": "1"}, "1D"),
        ("medium", "standard", {"damage_bonus": 3}, "2D+1"),
        ("medium", "standard", {"damage_bonus": -3}, "2D-1"),
        ("medium", "standard", {"damage": "1"}, "1D"),
        ("large", "standard", {"damage": "3"}, "3D"),
        ("large", "boss", {}, "3D"),
        ("titanic", "standard", {}, "3D"),
        ("titanic", "boss", {}, "3D+3"),
    ],
)
def test_damage_follows_the_table(size, curve, attack, damage):
    result = converted(size=size, damage_curve=curve, attacks=[{"name": "Bite"} | attack])
    assert result.creature.attacks[0].damage.sage() == damage


def test_magic_becomes_a_magical_shot_of_at_most_24_squares():
    (ray,) = converted(attacks=[{"name": "Ray", "kind": "magic", "range": 60}]).creature.attacks
    assert (ray.kind, ray.magical, ray.range) == ("ranged", True, 24)


def test_nothing_is_dropped_silently():
    stun = {"name": "Howl", "text": "Awful.", "active": True, "cooldown": 2}
    result = converted(
        def_mag_bonus=2, speed=20, attacks=[{"name": "Bite", "test_bonus": 1}], abilities=[stun]
    )
    dropped = {line.label for line in result.report.lines if line.status == "dropped"}
    assert dropped >= {"Def MAG bonus", "Speed", "Bite test bonus", "INT", "CHA"}
    assert result.creature.comments == "Howl (action, cooldown 2): Awful."


def test_abilities_find_their_trait_or_skill():
    abilities = [{"name": "Berserker"}, {"name": "Knit", "effect": {"kind": "regenerate"}}]
    creature = converted(family="Undead", abilities=abilities).creature
    assert (creature.traits, creature.skills) == (("undead",), ("Berserker",))
    assert (creature.regeneration, creature.stats.spirit) == (1, 6)


def test_pins_hold_at_every_level_and_follow_a_renamed_attack():
    pins = {
        "tier": "elite",
        "stats": {"strength": 4},
        "attacks": [{"name": "claw", "damage": "5D"}],
    }
    renamed = with_value(monster(sage=pins), ("attacks", 0, "name"), "Talon")
    result = to_sage(at_level(renamed, 20))
    assert (result.creature.tier, result.creature.stats.strength) == ("elite", 4)
    assert result.creature.attacks[0].damage.sage() == "5D"
    assert result.pinned == {("tier",), ("stats", "strength"), ("attacks", 0, "damage")}


@pytest.mark.parametrize("which", ["shipped", "invented"])
def test_nine_creatures_in_ten_stay_within_one_rating_and_are_no_easier(which):
    paths = sorted(shipped.BESTIARY.glob("d20/*.yaml"))
    creatures = [LIBRARY.creature(f"d20/{path.stem}") for path in paths]
    if which == "invented":
        creatures = [invented(seed) for seed in range(50)]
    steps = [steps_harder(creature, 600) for creature in creatures]
    assert sum(abs(step) <= 1 for step in steps) >= 0.9 * len(steps)
    assert sum(steps) >= 0


def test_the_other_numbers_make_up_for_a_pin_and_the_report_says_so():
    free, held = (
        to_sage(at_level(monster(level=4, stats={"str": 4}, sage=pins)))
        for pins in ({}, {"stats": {"strength": 5}})
    )
    assert (free.creature.stats.strength, held.creature.stats.strength) == (11, 5)
    assert held.creature.attacks[0].per_round > free.creature.attacks[0].per_round
    assert "to keep its danger" in str(held.report)


def test_one_that_only_shoots_can_still_fight_in_melee():
    archer = monster(attacks=[{"name": "Bow", "kind": "ranged"}])
    bow, blow = to_sage(at_level(archer)).creature.attacks
    assert (blow.name, blow.kind, blow.damage) == ("Close combat", "melee", bow.damage)


def test_the_card_says_how_many_to_use_where_its_tier_cannot_hold_the_danger():
    def advice(tier):
        claw = {"name": "Claw", "damage": "30", "test_bonus": 5}
        ogre = monster(level=3, base_hp=18, def_mag_bonus=10, attacks=[claw], sage={"tier": tier})
        block = stat_block(to_sage(at_level(ogre)).creature)
        return [each.text for each in block.passages if each.name == HOW_MANY]

    assert advice("basic") == ["Use 3 in place of every 2 in d20."]
    assert advice(None) == []
