"""Playing lineups many times over."""

import pickle
from collections.abc import Sequence

from designer.analysis.planning import best_plan
from designer.analysis.tally import Tally
from designer.analysis.worker import Batch
from designer.analysis.workers import WORKERS
from designer.model.limits import USUAL_FIGHTS, USUAL_SEED
from designer.model.progress import Progress, part, unwatched
from designer.sim.adventure import Itinerary
from designer.sim.plan import Plan
from designer.sim.spec import Lineup, Role

# Each way of playing is tried for a share of the fights that the odds are to come from.
_TRIAL_SHARE, _LEAST_TRIAL, _MOST_TRIAL = 16, 40, 1200
_LARGE_PARTY = 6  # beyond it the toll varies less from fight to fight, and fewer trials do
_MAX_PLANS_KEPT = 256
# Balancing an adventure measures it many times, and most of its fights stay the same.
_known_plans: dict[tuple[bytes, int, int], Plan] = {}


def plan_for(lineup: Lineup, fights: int, seed: int, progress: Progress = unwatched) -> Plan:
    heroes = sum(entrant.role is Role.HERO for entrant in lineup.entrants)
    most = _MOST_TRIAL * _LARGE_PARTY // max(heroes, _LARGE_PARTY)
    trial = max(_LEAST_TRIAL, min(most, fights // _TRIAL_SHARE))
    key = pickle.dumps(lineup), trial, seed
    if (plan := _known_plans.get(key)) is None:
        if len(_known_plans) >= _MAX_PLANS_KEPT:
            _known_plans.clear()
        plan = _known_plans[key] = best_plan(lineup, trial, seed, progress)
    return dict(plan)


def measure(
    lineup: Lineup, seed: int = USUAL_SEED, progress: Progress = unwatched
) -> tuple[Tally, Plan]:
    """The odds that `simulate` gives for a fight, and its plan. Searches report only these."""
    plan = plan_for(lineup, USUAL_FIGHTS, seed, part(progress, 0, 0.4))
    return play([lineup], [plan], USUAL_FIGHTS, seed, part(progress, 0.4, 1))[0], plan


def play(
    lineups: Sequence[Lineup | Itinerary],
    plans: Sequence[Plan],
    fights: int,
    seed: int,
    progress: Progress = unwatched,
) -> list[Tally]:
    batches = [
        Batch(pickle.dumps(lineup), plan, seed, range(fights))
        for lineup, plan in zip(lineups, plans, strict=True)
    ]
    return [Tally(totals) for totals in WORKERS.play(batches, progress)]


def compare(
    lineups: Sequence[Lineup],
    fights: int,
    seed: int,
    progress: Progress = unwatched,
    rough: bool = False,
) -> list[Tally]:
    """A rough run, good enough to steer a search, goes by the rules of thumb and tries no plans."""
    planning = 0 if rough else 0.5
    plans = []
    for number, lineup in enumerate(lineups):
        stage = part(
            progress, planning * number / len(lineups), planning * (number + 1) / len(lineups)
        )
        plans.append(Plan() if rough else plan_for(lineup, fights, seed, stage))
    return play(lineups, plans, fights, seed, part(progress, planning, 1))
