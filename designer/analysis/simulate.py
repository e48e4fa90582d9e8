"""Plays specs many times, and returns their tallies."""

import pickle
from collections.abc import Sequence
from dataclasses import replace

from designer.analysis.planning import best_plan
from designer.analysis.rating import borderline_with
from designer.analysis.tally import Tally
from designer.analysis.worker import Batch
from designer.analysis.workers import WORKERS
from designer.encounter.resolved_adventure import ResolvedAdventure
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.model.limits import DEFAULT_FIGHTS, DEFAULT_SEED
from designer.model.progress import Progress, no_progress, sub_progress
from designer.sim.adventure import AdventureSpec
from designer.sim.plan import Plan
from designer.sim.spec import Allegiance, FightSpec
from designer.sim.totals import Totals

Played = ResolvedEncounter | ResolvedAdventure

_RATING_STAGES = (1200, 5000)  # fights, after which a rating may be clear
# Each way of playing is tried for a share of the fights that the odds are to come from.
_TRIAL_DIVISOR, _MIN_TRIAL, _MAX_TRIAL = 16, 40, 720
_LARGE_PARTY = 6  # beyond it the toll varies less from fight to fight, and fewer trials do
_MAX_PLANS_KEPT = 256
# Balancing an adventure measures it many times, and most of its fights stay the same.
_known_plans: dict[tuple[bytes, int], Plan] = {}


def plan_for(spec: FightSpec, fights: int, progress: Progress = no_progress) -> Plan:
    """Finds the plan for a number of fights. More fights get a more careful plan."""
    spec = replace(spec, start="") if spec.start else spec  # a side keeps its first plan
    heroes = sum(figure.allegiance is Allegiance.HERO for figure in spec.figure_specs)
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


def plans_for(played: Played, fights: int, progress: Progress = no_progress) -> list[Plan]:
    """A plan for each fight. In an adventure each is planned alone, so no step changes another."""
    encounters = played.encounters.values() if isinstance(played, ResolvedAdventure) else [played]
    return [
        plan_for(
            fight.spec(),
            fights,
            sub_progress(progress, n / len(encounters), (n + 1) / len(encounters)),
        )
        for n, fight in enumerate(encounters)
    ]


def batch_of(played: Played, plans: Sequence[Plan], seed: int, numbers: range) -> Batch:
    if isinstance(played, ResolvedAdventure):
        return Batch(pickle.dumps(played.spec(plans)), Plan(), seed, numbers)
    return Batch(pickle.dumps(played.spec()), plans[0], seed, numbers)


def rate(versions: Sequence[Played], fights: int, seed: int, progress: Progress) -> list[Tally]:
    """Plays each version only until it has the rating that all the `fights` would give it.

    Only the ratings are shown, so it plays no more than the usual number of fights.
    """
    count, batches, fights = len(versions), [], min(fights, DEFAULT_FIGHTS)
    for number, played in enumerate(versions):
        stage = sub_progress(progress, 0.6 * number / count, 0.6 * (number + 1) / count)
        batches.append(batch_of(played, plans_for(played, fights, stage), seed, range(0)))
    return play_until_rated(batches, fights, sub_progress(progress, 0.6, 1))


def play_until_rated(batches: Sequence[Batch], fights: int, progress: Progress) -> list[Tally]:
    """Plays more and more of each batch's fights, for as long as its rating is borderline."""
    count = len(batches)
    totals, done = dict[int, Totals](), 0
    for number, stop in enumerate(sorted({min(fights, n) for n in (*_RATING_STAGES, fights)})):
        unsure = [i for i in range(count) if i not in totals or borderline_with(Tally(totals[i]))]
        more = [batches[index]._replace(numbers=range(done, stop)) for index in unsure]
        stage = sub_progress(progress, number / 3, (number + 1) / 3)
        for index, new in zip(unsure, WORKERS.play(more, stage), strict=True):
            if totals.setdefault(index, new) is not new:
                totals[index].add(new)
        done = stop
    return [Tally(totals[index]) for index in range(count)]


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
