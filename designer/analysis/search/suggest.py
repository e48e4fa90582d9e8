"""Suggest: finds five different encounters of the rating that was asked for."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice
from statistics import median
from typing import NamedTuple

from designer.analysis.search.casts import Cast, CreatureSummary, Request, casts
from designer.analysis.search.goal import Goal
from designer.analysis.search.options import Option
from designer.analysis.search.rebalance import Proposal
from designer.analysis.search.search import Search, Space, Trial
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.games.registry import Creature
from designer.i18n import tr
from designer.model.base import with_values
from designer.model.errors import InputError
from designer.model.progress import Progress, no_progress
from designer.sim.spec import FightSpec

SUGGESTIONS = 5
_MAX_CASTS, _TRIALS_PER_CAST = 72, 4
_MIN_DIFFICULTY = 0.04  # below this, even an Easy fight is not worth the table's time


class _CastSpace(Space):
    """The sizes of one cast. Each option's only change is a `CastSize`."""

    def __init__(self, base: ResolvedEncounter, cast: Cast, request: Request, seed: int) -> None:
        super().__init__(seed)
        self.base, self.cast, self._request = base, cast, request

    def options(self) -> list[Option]:
        """A template or a crowd has a price, so that plain and small encounters come first."""
        sizes = self.cast.sizes(self.base, self._request)
        middle = median([size.strength for size in sizes] or [1])
        options = []
        for size in sizes:
            crowd = max(0, sum(size.counts) - len(self.base.heroes) - 1)
            options.append(Option((size,), 3 * bool(size.template) + crowd, size.strength / middle))
        return options

    def encounter(self, option: Option) -> ResolvedEncounter:
        kept = (row for row in self.base.record.creatures if row.pinned or row.is_ally)
        rows = [*kept, *self.cast.rows(option.changes[0], self._request)]
        return replace(self.base, record=with_values(self.base.record, creatures=rows))

    def specs(self, option: Option) -> list[FightSpec]:
        return [self.encounter(option).spec()]

    def allows(self, option: Option) -> bool:
        try:
            encounter = self.encounter(option)
        except InputError:  # too many figures for one fight
            return False
        fits = self._request.limits.allow(encounter)
        return fits and encounter.playable(encounter.record.creatures)


class _Result(NamedTuple):
    space: _CastSpace
    search: Search
    trial: Trial


def suggest(
    encounter: ResolvedEncounter,
    pool: Sequence[CreatureSummary],
    fetch: Callable[[str], Creature],
    request: Request,
    seed: int,
    progress: Progress = no_progress,
) -> list[Proposal[ResolvedEncounter]]:
    """Searches one cast after another. If none reaches the target, the nearest are returned."""
    goal = Goal.of(request.target, request.limits.down)
    goal = replace(goal, low=max(goal.low, _MIN_DIFFICULTY))
    waiting = list(islice(casts(encounter, pool, request, random.Random(seed)), _MAX_CASTS))
    hits, misses = list[_Result](), dict[frozenset[str], _Result]()

    def report(_: float) -> None:
        progress(max(len(hits) / SUGGESTIONS, len(misses) / _MAX_CASTS))

    while waiting and len(hits) < SUGGESTIONS:
        waiting.remove(cast := min(waiting, key=lambda cast: _likeness(cast, hits)))
        try:
            members = {member.reference: fetch(member.reference) for member in cast.members}
        except InputError:  # its file has broken since it was listed, and other casts will do
            continue
        base = replace(encounter, creatures={**encounter.creatures, **members})
        space = _CastSpace(base, cast, request, seed)
        for hit in hits:
            space.plan |= hit.space.plan
        search = Search(space, goal, report)
        trial = search.run(space.options(), _TRIALS_PER_CAST)
        if trial and trial.is_measured and goal.is_safely_met(trial.difficulty):
            hits.append(_Result(space, search, trial))
            waiting = [other for other in waiting if other.references != cast.references]
        elif trial:
            misses.setdefault(cast.references, _Result(space, search, trial))
    nearest = sorted(misses.values(), key=lambda result: goal.miss(result.trial.difficulty.value))
    if not (results := hits or nearest[:SUGGESTIONS]):
        raise InputError(tr("no creatures fit those filters, limits and shape; loosen one of them"))
    proposals = []
    for space, search, trial in results:
        after, (tally,) = space.encounter(trial.option), search.measure(trial.option).tallies
        target, limits, shape = request.target, request.limits, space.cast.shape
        proposals.append(Proposal(after, tally, tally, target, limits, shape=shape))
    return proposals


def _likeness(cast: Cast, results: Sequence[_Result]) -> int:
    """How much a cast repeats the creatures and shapes of the suggestions found so far."""
    others = [result.space.cast for result in results]
    creatures = sum(len(cast.references & other.references) for other in others)
    return 5 * creatures + 3 * sum(cast.shape is other.shape for other in others)
