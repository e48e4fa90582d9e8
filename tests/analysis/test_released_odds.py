"""Plain fights in melee leave tactics no other choice, so with 1.0's targets they have its odds."""

import json

import pytest

from designer.analysis.verdict import verdict
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.model.base import with_values
from designer.storage.lookup import sage_templates
from designer.text.reports import verdict_json
from tests.analysis.sizes import FIGHTS, MAX_ERROR, error_of
from tests.encounter.staging import make_encounter, row
from tests.makers import FIXTURES
from tests.sim.table import FIXED_TARGETS

CASES = json.loads((FIXTURES / "engaged-odds-1.0.json").read_bytes())


def hero_of_1_0(hero):
    """A reference hero as it was before the party was fitted to typical play."""
    gained, (attack,) = hero.level - 1, hero.attacks
    extra_damage = min(5, 2 * hero.level // 3) - min(5, 2 * gained // 3)
    attack = with_values(attack, damage=attack.damage + -extra_damage)
    hp = hero.hp - (0 if hero.name.startswith("Fighter") else gained)
    return with_values(hero, hp=hp, attacks=[attack])


@pytest.mark.parametrize("case", CASES, ids=lambda case: " ".join(case["rows"]))
def test_the_odds_are_as_released(case):
    rows = (row(*pair) for pair in case["rows"].items())
    party = {key: case[key] for key in ("level", "size") if key in case}
    resolved = make_encounter(case["system"], *rows, rules=FIXED_TARGETS | case["rules"], **party)
    plain = {key: with_values(each, abilities=()) for key, each in resolved.creatures.items()}
    resolved = ResolvedEncounter(resolved.record, resolved.party, plain)
    if case["system"] == "d20":
        heroes = tuple(hero_of_1_0(hero) for hero in resolved.party)
        resolved = ResolvedEncounter(resolved.record, heroes, plain)
    if "heroes" in case:
        heroes = tuple(hero for hero in sage_templates() if hero.name in case["heroes"])
        resolved = ResolvedEncounter(resolved.record, heroes, resolved.creatures)
    found, released = verdict_json(verdict(resolved, FIGHTS)), dict(case["odds"])
    assert found["rounds"] == pytest.approx(released.pop("rounds"), rel=2 * error_of(FIGHTS))
    # Ties now go to the more dangerous foe and then by lot, which is worth up to a point.
    assert {key: found[key] for key in released} == pytest.approx(released, abs=MAX_ERROR)
