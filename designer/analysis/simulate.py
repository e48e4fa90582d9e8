"""Plays specs many times, and returns their tallies."""

import pickle
from collections.abc import Sequence

from designer.analysis.planning import best_plan
from designer.analysis.tally import Tally
from designer.analysis.worker import Batch
from designer.analysis.workers import WORKERS
from designer.model.limits import DEFAULT_FIGHTS, DEFAULT_SEED
from designer.model.progress import Progress, no_progress, sub_progress
from designer.sim.adventure import AdventureSpec
from designer.sim.plan import Plan
from designer.sim.spec import FightSpec, Role

# Each way of playing is tried for a share of the fights that the odds are to come from.
_TRIAL_DIVISOR, _MIN_TRIAL, _MAX_TRIAL = 16, 40, 1200
_LARGE_PARTY = 6  # beyond it the toll varies less from fight to fight, and fewer trials do
_MAX_PLANS_KEPT = 256
# Balancing an adventure measures it many times, and most of its fights stay the same.
_known_plans: dict[tuple[bytes, int], Plan] = {}


def plan_for(spec: FightSpec, fights: int, progress: Progress = no_progress) -> Plan:
    """Finds the plan for a number of fights. More fights get a more careful plan."""
    heroes = sum(figure.role is Role.HERO for figure in spec.figure_specs)
    limit = _MAX_TRIAL * _LARGE_PARTY // max(heroes, _LARGE_PARTY)
    trial = max(_MIN_TRIAL, min(limit, fights // _TRIAL_DIVISOR))
    key = pickle.dumps(spec), trial
    if (plan := _known_plans.get(key)) is None:
        if len(_known_plans) >= _MAX_PLANS_KEPT:
            _known_plans.clear()
        plan = _known_plans[key] = best_plan(spec, trial, progress)
    return dict(plan)


def measure(
    spec: FightSpec, seed: int = DEFAULT_SEED, progress: Progress = no_progress
) -> tuple[Tally, Plan]:
    """The odds that `simulate` gives for a fight, and its plan. Searches report only these."""
    plan = plan_for(spec, DEFAULT_FIGHTS, sub_progress(progress, 0, 0.4))
    return play([spec], [plan], DEFAULT_FIGHTS, seed, sub_progress(progress, 0.4, 1))[0], plan


def play(
    specs: Sequence[FightSpec | AdventureSpec],
    plans: Sequence[Plan],
    fights: int,
    seed: int,
    progress: Progress = no_progress,
) -> list[Tally]:
    """Plays each spec by its plan. All get the same dice, so that they can be compared."""
    batches = [
        Batch(pickle.dumps(spec), plan, seed, range(fights))
        for spec, plan in zip(specs, plans, strict=True)
    ]
    return [Tally(totals) for totals in WORKERS.play(batches, progress)]


def compare(
    specs: Sequence[FightSpec],
    fights: int,
    seed: int,
    progress: Progress = no_progress,
    rough: bool = False,
) -> list[Tally]:
    """Plans and plays each spec. A rough comparison skips the planning, to steer a search."""
    planning = 0 if rough else 0.5
    plans = []
    for number, spec in enumerate(specs):
        stage = sub_progress(
            progress, planning * number / len(specs), planning * (number + 1) / len(specs)
        )
        plans.append(Plan() if rough else plan_for(spec, fights, stage))
    return play(specs, plans, fights, seed, sub_progress(progress, planning, 1))
