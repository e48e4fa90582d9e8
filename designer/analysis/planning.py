"""[house] Finds each side's best plan, by trying each choice for a few hundred fights.

No rule of thumb knows whether this heal, that stun or a charge is worth it. Since a side may always
do without a power, having one never leaves it worse off than these trials can tell.
"""

import pickle
from collections.abc import Sequence
from enum import Enum
from itertools import product
from math import hypot

from designer.analysis.tally import Tally
from designer.analysis.worker import Batch
from designer.analysis.workers import WORKERS
from designer.model.progress import Progress, sub_progress
from designer.sim.dice import SeededDice
from designer.sim.fight import Fight
from designer.sim.plan import Approach, Plan, Question, Topic, answers
from designer.sim.spec import FightSpec

_MAX_QUESTIONS = 24
_MAX_PASSES = 3
_MIN_BATCH = 30  # fights
_WORTH_CHANGING = 0.008  # the least gain in `plan_score` for which a side changes its plan
_COST_OF_NOT_WINNING = 0.3  # as a toll, so that no side prefers a stalemate or a painless defeat
_SEED = 1  # always the same, so that a user's seed changes the dice but never the plan
_FIRST_TRIAL = 1 << 30  # trials use other fights than the odds do, so as not to bias those

PlanChange = tuple[Question, Enum]


def best_plan(
    spec: FightSpec,
    fights: int,
    progress: Progress,
    like: Plan | None = None,
    passes: int = _MAX_PASSES,
) -> Plan:
    """A plan that answers every question. No one plan is tried for more than `fights` fights.

    `like` is the plan of a similar fight. Its answers are kept, except how the sides approach.
    """
    questions = spec.tactics.questions(Fight(spec, SeededDice(_SEED), {}))[:_MAX_QUESTIONS]
    trials = _Trials(spec, fights)
    approaches = [question for question in questions if question.topic is Topic.APPROACH]
    plan = {q: like[q] for q in questions if like and q in like}
    asked = (question for question in questions if question not in [*approaches, *plan])
    every_change = changes = [(q, answer) for q in asked for answer in answers(q)[1:]]
    if approaches:
        plan |= trials.safest_approaches(plan, approaches, sub_progress(progress, 0, 0.3))
    for number in range(passes):
        part = sub_progress(progress, 0.3 + 0.2 * number, 0.5 + 0.2 * number)
        gains = trials.gains(plan, changes, part)
        taken = dict(_best_for_each_side(gains))
        if not taken:
            break
        plan |= taken
        # A figure whose plan has changed may now gain by a choice that did nothing before.
        again = {(question.of_party, question.who) for question in taken}
        changes = [
            (question, answer)
            for question, answer in every_change
            if (question, answer) in gains or (question.of_party, question.who) in again
            if question not in plan
        ]
        if approaches:
            plan |= trials.safest_approaches(plan, approaches, part)
    return {question: answers(question)[0] for question in questions} | plan


def plan_score(tally: Tally) -> float:
    """How badly fights went for the party. It plans to lower this, and its foes to raise it."""
    return tally.toll.value + _COST_OF_NOT_WINNING * (1 - tally.win.value)


def _best_for_each_side(gains: dict[PlanChange, float]) -> list[PlanChange]:
    worthwhile = sorted((c for c in gains if gains[c] > _WORTH_CHANGING), key=gains.__getitem__)
    return list({change[0].of_party: change for change in worthwhile}.values())


class _Trials:
    """Tries plans on more and more fights, all with the same dice, and keeps the results."""

    def __init__(self, spec: FightSpec, fights: int) -> None:
        self._spec = pickle.dumps(spec)
        self._stage_ends = [n for n in (fights // 9, fights // 3) if n >= _MIN_BATCH] + [fights]
        self._tallies: dict[tuple[frozenset[PlanChange], int], Tally] = {}

    def gains(
        self, plan: Plan, changes: list[PlanChange], progress: Progress
    ) -> dict[PlanChange, float]:
        """What each change gains for the side that makes it. Useless ones drop out early."""
        gains: dict[PlanChange, float] = {}
        for stage in range(len(self._stage_ends) if changes else 0):
            plans = [plan, *(plan | dict([change]) for change in changes)]
            unchanged, *changed = self._play(plans, stage, progress)
            gains = {}
            for change, tally in zip(changes, changed, strict=True):
                gain = (plan_score(tally) - plan_score(unchanged)) * (
                    -1 if change[0].of_party else 1
                )
                if gain and gain + _error(tally, unchanged) > _WORTH_CHANGING:
                    gains[change] = gain
            if not (changes := list(gains)):
                break
        return gains

    def safest_approaches(self, plan: Plan, questions: list[Question], progress: Progress) -> Plan:
        """The party's best approach against its foes' best reply, and that reply."""
        ours, theirs = (Question(Topic.APPROACH, of_party, "", 0) for of_party in (True, False))
        open_to = {q: answers(q) if q in questions else answers(q)[:1] for q in (ours, theirs)}
        pairs = list(product(open_to[ours], open_to[theirs]))
        for stage in range(len(self._stage_ends)):
            plans = [plan | {ours: one, theirs: other} for one, other in pairs]
            tallies = dict(zip(pairs, self._play(plans, stage, progress), strict=True))
            replies = {
                one: max(
                    (pair for pair in pairs if pair[0] is one),
                    key=lambda pair: plan_score(tallies[pair]) - _reluctance(pair[1]),
                )
                for one, _ in pairs
            }
            best = min(
                replies.values(), key=lambda pair: plan_score(tallies[pair]) + _reluctance(pair[0])
            )
            pairs = [
                pair
                for pair in pairs
                if _may_be_harder(tallies[pair], tallies[replies[pair[0]]])
                and _may_be_harder(tallies[best], tallies[replies[pair[0]]])
            ]
            if len(pairs) == 1:
                break
        return {q: answer for q, answer in zip((ours, theirs), best, strict=True) if q in questions}

    def _play(self, plans: Sequence[Plan], stage: int, progress: Progress) -> list[Tally]:
        keys = [
            frozenset((q, a) for q, a in plan.items() if a is not answers(q)[0]) for plan in plans
        ]
        wanted = [
            (key, n) for key in keys for n in range(stage + 1) if (key, n) not in self._tallies
        ]
        numbers = range(_FIRST_TRIAL, _FIRST_TRIAL + self._stage_ends[-1])
        starts = [0, *self._stage_ends]
        batches = [
            Batch(self._spec, dict(key), _SEED, numbers[starts[n] : starts[n + 1]])
            for key, n in wanted
        ]
        part = sub_progress(
            progress, stage / len(self._stage_ends), (stage + 1) / len(self._stage_ends)
        )
        for (key, n), totals in zip(wanted, WORKERS.play(batches, part), strict=True):
            if n:
                totals.add(self._tallies[key, n - 1].totals)
            self._tallies[key, n] = Tally(totals)
        return [self._tallies[key, stage] for key in keys]


def _reluctance(approach: Enum) -> float:
    """A side keeps together unless another way is clearly better."""
    return 0 if approach is Approach.TOGETHER else _WORTH_CHANGING


def _error(one: Tally, other: Tally) -> float:
    """The sampling error of the difference between two tolls."""
    return hypot(one.toll.high - one.toll.value, other.toll.value - other.toll.low)


def _may_be_harder(one: Tally, other: Tally) -> bool:
    """Whether the first tally could be the harder for the party, allowing for sampling error."""
    return plan_score(one) + _error(one, other) >= plan_score(other)
