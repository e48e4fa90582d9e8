"""Five different encounters of the rating asked for."""

import random
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from math import exp, log

from designer.analysis.search.casts import SHAPE_NAMES, Cast, CreatureSummary, Form, Request, casts
from designer.analysis.search.racing import HEATS, Candidate, Goal, measure, play_on
from designer.analysis.search.rebalance import Proposal
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.games.catalogue import Creature
from designer.model.base import with_values
from designer.model.errors import InputError
from designer.model.progress import Progress, no_progress, sub_progress
from designer.sim.plan import Plan

OFFERED = 5
_WAVES, _CASTS_A_WAVE = 4, 24
_CLIMBS, _CLIMB_FIGHTS = 3, 30
_RACED, _MAX_CONFIRMED = 9, 9
_HOPELESS = 0.25  # how far, in log weight, its nearest form may be from the one wanted
_PLAINER = 0.05  # of log weight, that a form with no template may be further off
_MIN_SEVERITY = 0.04  # below this, even an Easy fight is not worth the table's time


@dataclass(eq=False)
class _Offer:
    cast: Cast
    form: Form
    encounter: ResolvedEncounter
    entry: Candidate

    @property
    def kinds(self) -> set[str]:
        return {member.reference for member in self.cast.members}


def suggest(
    encounter: ResolvedEncounter,
    pool: Sequence[CreatureSummary],
    fetch: Callable[[str], Creature],
    request: Request,
    seed: int,
    progress: Progress = no_progress,
) -> list[Proposal]:
    """The best first."""
    search = _Search(encounter, fetch, request, seed)
    stream = casts(encounter, pool, request, random.Random(seed))
    for wave in range(_WAVES):
        stage = sub_progress(progress, 0.9 - 0.9 / 2**wave, 0.9 - 0.45 / 2**wave)
        search.climb(list(islice(stream, _CASTS_A_WAVE)), sub_progress(stage, 0, 0.4))
        search.race(sub_progress(stage, 0.4, 1))
        if len(search.sure()) >= OFFERED:
            break
    picks = search.sure() or _varied(search.offers, OFFERED)
    if not picks:
        raise InputError("no creatures fit those filters, limits and shape; loosen one of them")
    measure(
        [p.entry for p in picks if not p.entry.is_confirmed], seed, sub_progress(progress, 0.9, 1)
    )
    told = ((pick, (SHAPE_NAMES[pick.cast.shape],)) for pick in picks)
    return [
        Proposal(pick.encounter, pick.entry.tallies[0], request.target, request.limits, shape)
        for pick, shape in told
    ]


class _Search:
    def __init__(
        self,
        encounter: ResolvedEncounter,
        fetch: Callable[[str], Creature],
        request: Request,
        seed: int,
    ) -> None:
        self.creatures = dict(encounter.creatures)
        self.encounter = replace(encounter, creatures=self.creatures)
        self.fetch, self.request, self.seed = fetch, request, seed
        goal = Goal.of(request.target, request.limits.down)
        self.goal = replace(goal, low=max(goal.low, _MIN_SEVERITY))
        self.kept = tuple(row for row in encounter.record.creatures if row.pinned or row.is_ally)
        self.offers: list[_Offer] = []
        self.plan = Plan()  # all that has been settled so far

    def sure(self) -> list[_Offer]:
        held = [each for each in self.offers if each.entry.is_confirmed and each.entry.miss <= 0]
        return _varied(held, OFFERED)

    def climb(self, wave: list[Cast], progress: Progress) -> None:
        """Each cast starts at a middling size, and goes toward the goal."""
        ladders = [(cast, forms) for cast in wave if (forms := self._forms(cast))]
        going = [(cast, forms, forms[len(forms) // 2].weight) for cast, forms in ladders]
        tried: list[_Offer] = []
        for number in range(_CLIMBS):
            steps = [
                (offer, forms)
                for cast, forms, weight in going
                if (offer := self._nearest(cast, forms, weight, tried))
            ]
            tried += [offer for offer, _ in steps]
            stage = sub_progress(progress, number / _CLIMBS, (number + 1) / _CLIMBS)
            play_on([offer.entry for offer, _ in steps], _CLIMB_FIGHTS, self.seed, stage)
            going = [(offer.cast, forms, self._weight_wanted(offer)) for offer, forms in steps]
        self.offers += tried

    def race(self, progress: Progress) -> None:
        sure = self.sure()
        hopeful = [
            each
            for each in self.offers
            if not each.entry.is_confirmed and self.goal.may_be_met(each.entry.place)
        ]
        hopeful = _varied(hopeful, 2 * _RACED, sure, alike=True)
        play_on(
            [each.entry for each in hopeful], HEATS[1], self.seed, sub_progress(progress, 0, 0.3)
        )
        for _ in range(2):
            left = _MAX_CONFIRMED - sum(each.entry.is_confirmed for each in self.offers)
            fit = [each for each in hopeful if not each.entry.is_confirmed and each.entry.miss <= 0]
            picks = _varied(fit, min(left, OFFERED - len(self.sure())), self.sure())
            for pick in picks:
                measure([pick.entry], self.seed, sub_progress(progress, 0.3, 1))
                self.plan = self.plan | pick.entry.plan

    def _forms(self, cast: Cast) -> list[Form]:
        # A file may have broken since it was listed; the other casts will do.
        with suppress(InputError):
            for member in cast.members:
                if member.reference not in self.creatures:
                    self.creatures[member.reference] = self.fetch(member.reference)
            return sorted(cast.forms(self.encounter, self.request), key=lambda form: form.weight)
        return []

    def _nearest(
        self, cast: Cast, forms: list[Form], weight: float, tried: list[_Offer]
    ) -> _Offer | None:
        def error(form: Form) -> float:
            return abs(log(form.weight / weight)) + _PLAINER * bool(form.template)

        done = [offer.form for offer in tried if offer.cast is cast]
        for form in sorted(forms, key=error):
            if form in done or (done and error(form) > _HOPELESS):
                return None
            rows = self.kept + cast.rows(form, self.request)
            if self.encounter.playable(rows) and self.request.limits.allow(self.encounter, rows):
                record = with_values(self.encounter.record, creatures=rows)
                encounter = replace(self.encounter, record=record)
                return _Offer(
                    cast, form, encounter, Candidate([encounter.spec()], self.goal, self.plan)
                )
        return None

    def _weight_wanted(self, offer: _Offer) -> float:
        """The pressure goes as the square of the weight, and the severity's odds faster still."""
        place, aim = min(0.97, max(0.02, offer.entry.place.value)), self.goal.middle
        short_by = log(aim / (1 - aim) * (1 - place) / place) / 1.6
        if place > 0.85:  # the severity no longer tells how much too hard it is
            short_by = min(short_by, log(aim) - offer.entry.log_loss_ratio)
        return offer.form.weight * exp(short_by / 2)


def _varied(
    offers: Sequence[_Offer], most: int, beside: Sequence[_Offer] = (), alike: bool = False
) -> list[_Offer]:
    """Those that fit, with as few shapes and creatures in common as may be; then the nearest."""
    left, picks = list(offers), list(beside)
    misses = {offer: offer.entry.miss for offer in offers}

    def merit(offer: _Offer) -> tuple[float, float]:
        creatures = sum(len(offer.kinds & pick.kinds) for pick in picks)
        shapes = sum(offer.cast.shape is pick.cast.shape for pick in picks)
        repeats = 0.05 * creatures + 0.03 * shapes + 0.01 * bool(offer.form.template)
        crowd = 0.006 * max(0, sum(offer.form.counts) - len(offer.encounter.heroes) - 1)
        return max(misses[offer], -0.04) + repeats + crowd, misses[offer]

    while len(picks) < most + len(beside):
        if not alike:
            left = [each for each in left if all(each.kinds != pick.kinds for pick in picks)]
        if not left:
            break
        picks.append(best := min(left, key=merit))
        left.remove(best)
    return picks[len(beside) :]
