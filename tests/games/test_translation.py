"""Stat blocks and warnings in a made-up language: all is translated, and no number changes."""

import re

import pytest

from designer.games.registry import GAMES
from designer.games.sage.hero_budget import broken_rules, budget_of
from designer.games.sage.starters import blank_hero
from designer.games.terms import EffectKind
from designer.model.base import with_values
from tests.makers import beast, monster
from tests.pseudo_language import pseudo_language

REQUIRED = {"condition": "poisoned", "boost": {"damage": 1, "per_round": 1}, "creature": "1"}
ABILITIES = [{"name": "2", "uses": 2, "effect": {"kind": kind} | REQUIRED} for kind in EffectKind]
COMMON = {"name": "3", "abilities": ABILITIES, "resistances": ["fire"]}
ATTACK = {"name": "4", "damage": "1d6", "kind": "ranged", "damage_type": "ice"}
CREATURES = [
    monster(attacks=[ATTACK], **COMMON),
    beast(
        attacks=[ATTACK | {"poison": {}, "hold": {}}],
        skills=["Faith", "Lithe"],
        spells=["Heal"],
        traits=["undead"],
        **COMMON,
    ),
]


def english_in(texts):
    return [text for text in texts if re.search("[a-z]{3}", text)]


@pytest.mark.parametrize("creature", CREATURES, ids=lambda creature: creature.system)
def test_a_stat_block_is_translated_and_keeps_its_numbers(creature):
    game = GAMES[creature.system]
    combatant = game.combatant(creature)
    numbers = game.as_json(combatant)
    with pseudo_language():
        block = game.stat_block(combatant)
        texts = [block.subtitle, *(line.note for line in block.attacks)]
        texts += [f"{stat.label} {stat.value} {stat.working}" for stat in block.workings()]
        texts += [f"{passage.heading} {passage.text}" for passage in block.prose]
        texts += [warning.message for warning in creature.warnings()]
        assert game.as_json(combatant) == numbers
    assert english_in(texts) == []


def test_a_heros_budget_is_the_same_in_another_language():
    armour = {"name": "Full Plate and shield"}
    hero = with_values(blank_hero("1"), gold=3, armour=armour, spells=["Heal"], gear=["Rope"])
    budget, fields = budget_of(hero), [problem.field for problem in broken_rules(hero)]
    with pseudo_language():
        problems = broken_rules(hero)
        assert (budget_of(hero), [problem.field for problem in problems]) == (budget, fields)
        assert english_in([str(budget), *(problem.message for problem in problems)]) == []
    assert fields == [("spells",), ("gold",)]
