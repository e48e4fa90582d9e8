"""Builds the spec that the simulator plays an adventure from."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from designer.encounter.adventures import Hazard, Step
from designer.encounter.groups import fight_spec, hero_group
from designer.games.d20 import rules as d20_rules
from designer.games.registry import Hero, game_of
from designer.games.sage.models import SageHero
from designer.games.sage.rules import hazard_roll
from designer.model.record import System
from designer.sim.adventure import AdventureSpec, StepSpec
from designer.sim.d20.hazards import D20Hazard
from designer.sim.dice import Amount
from designer.sim.hazards import HazardRule
from designer.sim.plan import Plan
from designer.sim.profile import AttackProfile, AttackRoll, Profile
from designer.sim.profiles import type_bits, with_attributes
from designer.sim.sage.hazards import SageHazard
from designer.sim.spec import Allegiance, FightSpec, FigureSpec


def adventure_spec(
    steps: Sequence[Step],
    heroes: Sequence[Hero],
    fights: Mapping[int, FightSpec],
    plans: Sequence[Plan],
) -> AdventureSpec:
    """`fights` holds the spec of each fight by its step's index, and `plans` one plan for each."""
    specs, remaining_plans = [], iter(plans)
    for index, step in enumerate(steps):
        if step.hazard:
            spec = _hazard_step(heroes, step.hazard, step.hurried)
        elif index in fights:
            spec = StepSpec(fights[index], None, 0, step.hurried)
            spec.plan = next(remaining_plans, Plan())
        else:
            spec = StepSpec(None, None, step.rest or 0, step.hurried or step.rest is None)
            spec.is_rest = step.rest is not None
        specs.append(spec)
    return AdventureSpec(_party_alone(heroes), specs)


def _party_alone(heroes: Sequence[Hero]) -> FightSpec:
    return fight_spec([hero_group(hero) for hero in heroes])


def _hazard_step(heroes: Sequence[Hero], hazard: Hazard, hurried: bool) -> StepSpec:
    spec, profile = _party_alone(heroes), with_attributes(Profile(hazard.name, "hazard"), hp=1)
    spec.figure_specs.append(FigureSpec(hazard.name, profile, Allegiance.FOE, 1, 0))
    rule = _HAZARD_RULES[game_of(heroes[0]).system](heroes, hazard, profile)
    return StepSpec(spec, rule, 0, hurried)


def _d20_hazard(_: object, hazard: Hazard, profile: Profile) -> HazardRule:
    """[house] A d20 hazard has the criticals of a creature with no CHA."""
    profile.critical = d20_rules.critical_success(0).value
    profile.fumble = d20_rules.critical_failure(0).value
    roll = AttackRoll.MAGICAL if hazard.against == "def_mag" else AttackRoll.PHYSICAL
    attack = AttackProfile(hazard.name, roll, Amount(hazard.damage))
    attack.bonus, attack.reach, attack.damage_type = hazard.test, 1, type_bits(hazard.damage_type)
    return D20Hazard(hazard.who, attack)


def _sage_hazard(heroes: Sequence[SageHero], hazard: Hazard, _: Profile) -> HazardRule:
    rolls = [hazard_roll(hero, hazard.stat, hazard.skill, hazard.climb) for hero in heroes]
    return SageHazard(hazard.who, rolls, hazard.target, Amount(hazard.damage), hazard.past_armour)


_HAZARD_RULES: dict[System, Callable[[Any, Hazard, Profile], HazardRule]] = {
    System.D20: _d20_hazard,
    System.SAGE: _sage_hazard,
}
