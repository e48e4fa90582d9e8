"""Brings an adventure to a rating by the cheapest changes to its fights, and by adding rests.

Whole runs are slow to play. So each version of each fight is first played alone, and the results
give the search its guesses.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import log, sqrt
from operator import add

from designer.analysis import simulate
from designer.analysis.adventure_verdict import measure_adventure
from designer.analysis.rating import Rating, difficulty
from designer.analysis.search.changes import (
    DEFAULT_PRICES,
    encounter_options,
    is_allowed,
    single_changes,
    with_changes,
)
from designer.analysis.search.goal import Goal
from designer.analysis.search.limits import DEFAULT_LIMITS, Limits
from designer.analysis.search.options import (
    UNCHANGED,
    Change,
    ChangeKind,
    Option,
    combine,
    thin_out,
)
from designer.analysis.search.rebalance import Proposal
from designer.analysis.search.search import Search, Space
from designer.analysis.tally import Tally
from designer.encounter.adventures import MAX_STEPS, Step
from designer.encounter.resolved_adventure import ResolvedAdventure
from designer.model.base import with_values
from designer.model.limits import DEFAULT_SEED
from designer.model.progress import Progress, no_progress, sub_progress
from designer.sim.adventure import AdventureSpec
from designer.sim.adventure_totals import AdventureTotals
from designer.sim.plan import Plan

_GUESS_FIGHTS, _ORDER_FIGHTS = 120, 800  # to guess a fight's burden, and to compare two fights
_MAX_PRICE, _MAX_TOTAL_PRICE = 90, 400  # in one fight, and in all
_VERSION_BAND = 0.18  # of log burden. One version of a fight is kept in each band
_REST_PRICES = {50: 10, 100: 14}  # by the percentage of HP that the rest gives back
_MAX_TRIALS = 24


@dataclass(frozen=True)
class _StepEdit:
    """The changes to the fight at one step, or a rest to put before it."""

    index: int
    changes: tuple[Change, ...] = ()
    rest: int = 0


def balance_adventure(
    adventure: ResolvedAdventure,
    target: Rating | None,
    limits: Limits = DEFAULT_LIMITS,
    seed: int = DEFAULT_SEED,
    progress: Progress = no_progress,
) -> Proposal[ResolvedAdventure]:
    """Without a target, this only keeps to the limit on the chance that someone goes down."""
    space = _AdventureSpace(adventure, limits, seed)
    search = Search(space, Goal.of(target, limits.down), progress)
    best = start = search.measure(UNCHANGED)
    is_done = search.goal.is_safely_met(start.difficulty) and space.allows(UNCHANGED)
    if adventure.encounters and not is_done:
        is_too_hard = start.difficulty.value > (search.goal.low + min(1, search.goal.high)) / 2
        options = space.options(start.tallies[0], is_too_hard, search.stage(0.2))
        best = search.measure((search.run(options, _MAX_TRIALS) or start).option)
        best = search.pruned(best) if search.is_met(best) else best
    edits = best.option.changes
    changes = tuple(_listed_changes(adventure, edits))
    after = _edited(adventure, edits)
    return Proposal(after, best.tallies[0], start.tallies[0], target, limits, changes)


class _AdventureSpace(Space):
    def __init__(self, adventure: ResolvedAdventure, limits: Limits, seed: int) -> None:
        super().__init__(seed)
        self._adventure, self._fights = adventure, adventure.encounters
        self._limits = {i: limits.for_rebalancing(fight) for i, fight in self._fights.items()}
        self._plans: dict[int, Plan] = {}
        self._tallies: dict[tuple[_StepEdit, int], Tally] = {}
        # The least that must change to keep to the limits. It is allowed whatever the order.
        self._fallback = UNCHANGED

    def specs(self, option: Option) -> list[AdventureSpec]:
        return [_edited(self._adventure, option.changes).spec(list(self._plans.values()))]

    def measure(self, option: Option, progress: Progress) -> list[Tally]:
        edited = _edited(self._adventure, option.changes)
        tally, plans = measure_adventure(edited, self.seed, progress)
        self._plans = dict(zip(self._fights, plans, strict=True))
        return [tally]

    def allows(self, option: Option) -> bool:
        """The last fight must stay the hardest or, if it was not, fall no further behind."""
        changed = {edit.index for edit in option.changes if edit.changes}
        if any(self._required[index].changes for index in self._fights.keys() - changed):
            return False
        if not option.changes:
            return True
        rests = sum(bool(edit.rest) for edit in option.changes)
        if len(self._adventure.record.steps) + rests > MAX_STEPS:
            return False
        keeps_order = self._lead(option.changes) >= min(0, self._lead(()))
        return keeps_order or option.changes == self._fallback.changes

    def options(self, tally: Tally, is_too_hard: bool, progress: Progress) -> list[Option]:
        count = len(self._fights)
        *earlier, last = menus = [
            self._versions(index, is_too_hard, sub_progress(progress, n / count, (n + 1) / count))
            for n, index in enumerate(self._fights)
        ]
        options, slack = list[Option](), 0.05 - min(0, self._lead(()))
        for final, final_difficulty in last.items():
            easier = [[o for o in menu if menu[o] <= final_difficulty + slack] for menu in earlier]
            options += combine([[final], *easier], _MAX_TOTAL_PRICE, add, per_band=2)
        rests = self._rests(tally) if is_too_hard else ()
        (cheapest,) = combine([[next(iter(menu))] for menu in menus], 0, add)
        options = [*combine([options, *rests], _MAX_TOTAL_PRICE, per_band=6), cheapest]
        self._fallback = cheapest
        # The search expects a strength, whose square the burden is.
        unchanged = sum(_burden(self._alone(_StepEdit(i), _GUESS_FIGHTS)) for i in self._fights)
        return [o._replace(strength=sqrt(o.strength / unchanged)) for o in options if o.changes]

    def _versions(self, index: int, is_too_hard: bool, progress: Progress) -> dict[Option, float]:
        """Versions of one fight, cheapest first, with the difficulty of each when fought fresh.

        The strength of each is its burden, since burdens add up over an adventure.
        """
        fight, limits = self._fights[index], self._limits[index]
        required = self._required[index]
        start = _burden(self._alone(_StepEdit(index, required.changes), _GUESS_FIGHTS))

        def edit_with(option: Option) -> _StepEdit:
            replaced = {(change.row, change.kind) for change in option.changes}
            kept = (each for each in required.changes if (each.row, each.kind) not in replaced)
            return _StepEdit(index, (*kept, *option.changes))

        def is_usable(option: Option) -> bool:
            return is_allowed(fight, edit_with(option).changes, limits)

        def helpful(menu: list[Option]) -> Iterator[Option]:
            """Plays each change alone, since a guess at its effect can be far out."""
            for option in menu:
                # A step can set surprise, but cannot take away that of its encounter's file.
                is_possible = option.changes[0].new is not None and option.price <= _MAX_PRICE
                if is_possible and (option.strength < 1) == is_too_hard and is_usable(option):
                    progress(0)
                    factor = _burden(self._alone(edit_with(option), _GUESS_FIGHTS)) / start
                    if (factor < 1) == is_too_hard:
                        yield option._replace(strength=factor)

        menus = [[UNCHANGED, *helpful(menu)] for menu in single_changes(fight, limits)]
        combined = filter(is_usable, combine(menus, _MAX_PRICE, per_band=2))
        varied = [option for option in thin_out(combined, 1, _VERSION_BAND) if option.changes]
        versions = {}
        for number, option in enumerate([UNCHANGED, *varied]):
            progress(number / (len(varied) + 1))
            tally = self._alone(edit := edit_with(option), _GUESS_FIGHTS)
            edits, price = (edit,) if edit.changes else (), required.price + option.price
            versions[Option(edits, price, _burden(tally))] = difficulty(tally).value
        return versions

    @cached_property
    def _required(self) -> dict[int, Option]:
        return {index: self._required_changes(index) for index in self._fights}

    def _required_changes(self, index: int) -> Option:
        """The cheapest changes that bring one fight within the limits."""
        fight, limits = self._fights[index], self._limits[index]
        if limits.allow(fight):
            return UNCHANGED
        tally = self._alone(_StepEdit(index), _GUESS_FIGHTS)
        options = encounter_options(fight, tally, limits, DEFAULT_PRICES)
        return next((o for o in options if is_allowed(fight, o.changes, limits)), UNCHANGED)

    def _rests(self, tally: Tally) -> Iterator[list[Option]]:
        """A menu of rests for each fight that has none before it. A worn party gains most."""
        totals = tally.totals
        assert isinstance(totals, AdventureTotals)
        for index in self._fights:
            if index and self._adventure.record.steps[index - 1].rest is None:
                wear = 1 - totals.hp[index - 1].total / tally.fights / totals.party_hp
                rests = (
                    Option((_StepEdit(index, rest=rest),), price, 1 - 0.5 * min(wear, rest / 100))
                    for rest, price in _REST_PRICES.items()
                )
                yield [UNCHANGED, *rests]

    def _lead(self, edits: Sequence[_StepEdit]) -> float:
        """How much harder the last fight is than the hardest of the others."""
        by_index = {edit.index: edit for edit in edits if edit.changes}
        tallies = (self._alone(by_index.get(i, _StepEdit(i)), _ORDER_FIGHTS) for i in self._fights)
        *earlier, last = (difficulty(tally).value for tally in tallies)
        return last - max(earlier, default=0)

    def _alone(self, edit: _StepEdit, fights: int) -> Tally:
        """The results of one fight against the party as it sets out."""
        if (edit, fights) not in self._tallies:
            spec = with_changes(self._fights[edit.index], edit.changes).spec()
            played = simulate.play([spec], [self._plans[edit.index]], fights, self.seed)
            self._tallies[edit, fights] = played[0]
        return self._tallies[edit, fights]


def _burden(tally: Tally) -> float:
    """A guess at what a fight adds to an adventure's danger. A death weighs on all that follows."""
    weight = 2 if tally.totals.is_deadly else 0.3
    down, lost = (min(0.99, share.value) for share in (tally.any_down, tally.not_won))
    return 0.3 * tally.toll.value + 0.1 * tally.loss_ratio - weight * log(1 - down) - log(1 - lost)


def _edited(adventure: ResolvedAdventure, edits: Sequence[_StepEdit]) -> ResolvedAdventure:
    """The changes are written into the steps, so that no encounter's file is touched."""
    steps: list[Step] = []
    for index, step in enumerate(adventure.record.steps):
        for edit in (edit for edit in edits if edit.index == index):
            if edit.rest:
                steps.append(Step(rest=edit.rest))
                continue
            fight = adventure.encounters[index]
            old, new = fight.record, with_changes(fight, edit.changes).record
            keys = (k for k in ("creatures", "surprised") if getattr(old, k) != getattr(new, k))
            step = with_values(step, **{key: getattr(new, key) for key in keys})
        steps.append(step)
    return adventure.with_steps(steps)


def _listed_changes(adventure: ResolvedAdventure, edits: Sequence[_StepEdit]) -> Iterator[Change]:
    for edit in sorted(edits, key=lambda edit: (edit.index, not edit.rest)):
        changes = edit.changes or [Change(ChangeKind.REST, "", None, edit.rest)]
        fight = list(adventure.encounters).index(edit.index)
        yield from (replace(change, fight=fight) for change in changes)
