"""Builds the spec that the simulator plays an adventure from."""

from collections.abc import Mapping, Sequence

from designer.encounter.adventures import Hazard, Step
from designer.encounter.groups import Group, Placing, fight_spec
from designer.games.catalogue import Hero
from designer.games.d20 import rules as d20_rules
from designer.games.sage.models import SageHero
from designer.games.sage.rules import hazard_roll
from designer.sim.adventure import AdventureSpec, Stage
from designer.sim.dice import Amount
from designer.sim.hazards import D20Hazard, HazardRule, SageHazard
from designer.sim.plan import Plan
from designer.sim.profile import AttackProfile, AttackRoll, Profile
from designer.sim.profiles import filled, type_bits
from designer.sim.spec import FightSpec, FigureSpec, Role


def adventure_spec(
    steps: Sequence[Step],
    heroes: Sequence[Hero],
    fights: Mapping[int, FightSpec],
    plans: Sequence[Plan],
) -> AdventureSpec:
    stages, each_plan = [], iter(plans)
    for at, step in enumerate(steps):
        if step.hazard:
            stage = Stage(
                _against(heroes, step.hazard), _sprung(heroes, step.hazard), 0, step.hurried
            )
        elif at in fights:
            stage = Stage(fights[at], None, 0, step.hurried)
            stage.plan = next(each_plan, Plan())
        else:
            stage = Stage(None, None, step.rest or 0, step.hurried or step.rest is None)
            stage.is_rest = step.rest is not None
        stages.append(stage)
    return AdventureSpec(_party_alone(heroes), stages)


def _party_alone(heroes: Sequence[Hero]) -> FightSpec:
    return fight_spec(
        [Group(hero, Role.HERO, placing=Placing(stance=hero.stance)) for hero in heroes]
    )


def _against(heroes: Sequence[Hero], hazard: Hazard) -> FightSpec:
    spec = _party_alone(heroes)
    luck = {
        "critical": d20_rules.critical_success(0).value,
        "fumble": d20_rules.critical_failure(0).value,
    }
    profile = filled(Profile(hazard.name, "hazard"), hp=1, **luck)
    spec.figure_specs.append(FigureSpec(hazard.name, profile, Role.FOE, 1, 0))
    return spec


def _sprung(heroes: Sequence[Hero], hazard: Hazard) -> HazardRule:
    sage_heroes, damage = (
        [hero for hero in heroes if isinstance(hero, SageHero)],
        Amount(hazard.damage),
    )
    if sage_heroes:
        rolls = [hazard_roll(h, hazard.stat, hazard.skill, hazard.climb) for h in sage_heroes]
        return SageHazard(hazard.who, rolls, hazard.target, damage, hazard.past_armour)
    roll = AttackRoll.MAGICAL if hazard.against == "def_mag" else AttackRoll.PHYSICAL
    numbers = {"bonus": hazard.test, "reach": 1, "damage_type": type_bits(hazard.damage_type)}
    return D20Hazard(hazard.who, filled(AttackProfile(hazard.name, roll, damage), **numbers))
