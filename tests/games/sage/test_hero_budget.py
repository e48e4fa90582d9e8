from random import Random

import pytest

from designer.games.sage import gear
from designer.games.sage.hero_budget import broken_rules, budget_of, too_fast_rises
from designer.games.sage.races import Race
from designer.games.sage.starters import blank_hero, rolled_hero, with_race
from designer.model.base import with_values
from designer.storage.lookup import sage_templates

BASES = {  # strength, quickness, health, mind, spirit, luck; and points
    "human": (5, 5, 5, 5, 5, 5, 10),
    "elf": (5, 6, 5, 5, 4, 5, 7),
    "dwarf": (6, 4, 6, 5, 4, 5, 7),
    "halfling": (4, 6, 6, 5, 4, 5, 7),
}


def hero(race="human", stats=(), **values):
    built = with_race(blank_hero("Hob"), Race(race))
    return with_values(built, stats=with_values(built.stats, **dict(stats)), **values)


def problems(built):
    return [problem.message for problem in broken_rules(built)]


@pytest.mark.parametrize("race", BASES)
def test_each_race_starts_from_its_bases(race):
    built = hero(race)
    assert (*built.stats.model_dump().values(), budget_of(built).points) == BASES[race]
    assert (len(built.skills), budget_of(built).skills) == ((0, 1) if race == "human" else (2, 0))
    assert problems(built) == []


@pytest.mark.parametrize("template", sage_templates(), ids=lambda each: each.name)
def test_the_books_templates_spend_exactly_their_budget(template):
    left = budget_of(template)
    assert (left.points, left.skills, left.improvement_points, problems(template)) == (0, 0, 0, [])


def test_a_thousand_rolled_heroes_are_legal():
    heroes = [rolled_hero(Random(seed)) for seed in range(1000)]
    for built in heroes:
        *bases, _ = BASES[built.race]
        rises = [
            now - base for now, base in zip(built.stats.model_dump().values(), bases, strict=True)
        ]
        assert sum(rises) == built.points
        assert built.points in (range(4, 15) if built.race == "human" else range(4, 10))
        assert min(rises) >= 0 and max(rises) <= 5 and max(built.stats.model_dump().values()) <= 10
        assert 0 <= budget_of(built).gold <= built.gold <= 18
        assert problems(built) == []
    assert {built.race for built in heroes} == set(Race)


@pytest.mark.parametrize(
    ("built", "expected"),
    [
        (hero("dwarf", spells=["Light"]), "a dwarf may not be a spellcaster"),
        (hero(skills=["Faith"], spells=["Heal", "Cure Poison", "Remove Fear"]), "1 spell too many"),
        (
            hero(attacks=[gear.weapon("Pike", 5)], armour={"name": "Shield", "points": 1}),
            "a Pike is two-handed",
        ),
        (hero(skills=["Weapon Master"]), "is for one class of weapon"),
        (hero(skills=["Lithe", "Brawny"]), "it would need 10 more Improvement Points"),
        (hero(stats={"mind": 11}), "it would need 11 more Improvement Points"),
        (hero("halfling", {"strength": 10}), "it would need 10 more Improvement Points"),
        (hero(stats={"luck": 4}), "the human starts with Luck 5"),
        (hero("elf", points=10), "the elf has 7 points, or 1D+3"),
        (hero("elf", skills=["Lithe"]), "the elf starts with Sharp Senses"),
        (hero(gold=4, gear=["Rope"]), "its gear costs 5 gold, and it has 4"),
    ],
)
def test_a_broken_rule_is_named(built, expected):
    assert any(expected in message for message in problems(built))


def test_only_a_hero_with_a_race_is_held_to_the_budget():
    assert problems(with_values(hero(stats={"mind": 12}, gold=0, gear=["Rope"]), race=None)) == []


def test_one_basic_weapon_is_free_and_the_rest_is_paid_for():
    arms = [gear.weapon(name, 5) for name in ("Staff", "Axe", "Bow")]
    built = hero(
        gold=18, attacks=arms, armour={"name": "Leather Jerkin and shield"}, gear=["Torch"]
    )
    assert budget_of(built).gold == 18 - (1 + 8) - (2 + 3) - 1


def test_a_rise_costs_its_new_score_and_is_at_most_two_steps():
    built = hero(stats={"strength": 10, "mind": 9, "luck": 6}, improvement_points=40)
    better, too_fast = (
        with_values(built, stats=with_values(built.stats, mind=n)) for n in (11, 12)
    )
    assert budget_of(better).improvement_points == 40 - 11 - 6
    assert too_fast_rises(built, better) == []
    assert too_fast_rises(built, too_fast) == ["Mind may rise by only 2 at a time"]
