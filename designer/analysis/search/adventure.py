"""Brings an adventure to a rating by changing its fights and hazards, and by adding rests.

Whole runs are slow to play. So each version of each fight is first played alone, and the results
give the search its guesses.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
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
)
from designer.analysis.search.goal import Goal
from designer.analysis.search.limits import DEFAULT_LIMITS, Limits
from designer.analysis.search.options import UNCHANGED, Option, combine, thin_out
from designer.analysis.search.rebalance import Proposal
from designer.analysis.search.search import Search, Space, Trial
from designer.analysis.search.ways import Way, prices_of
from designer.analysis.tally import Tally
from designer.encounter.adventures import MAX_STEPS, Adventure
from designer.encounter.changes import Change, ChangeKind, StepEdit, with_changes, with_edits
from designer.encounter.resolved_adventure import ResolvedAdventure
from designer.model.dice import MAX_DICE, Dice
from designer.model.limits import DEFAULT_SEED
from designer.model.progress import Progress, no_progress, sub_progress
from designer.sim.adventure import AdventureSpec
from designer.sim.adventure_totals import AdventureTotals
from designer.sim.plan import Plan

_GUESS_FIGHTS, _ORDER_FIGHTS = 120, 800  # to guess a fight's burden, and to compare two fights
_MAX_PRICE, _MAX_TOTAL_PRICE = 90, 400  # in one fight, and in all
_VERSION_BAND = 0.18  # of log burden. One version of a fight is kept in each band
_REST_PRICES = {50: 10, 100: 14}  # by the percentage of HP that the rest gives back
# The price of each factor that a hazard's damage may be multiplied by
_SOFTER_HAZARDS = {0.75: 5, 0.5: 8, 0.25: 14}
_HARDER_HAZARDS = {1.25: 5, 1.5: 8, 2.0: 14, 3.0: 26, 4.0: 40}
_MAX_TRIALS = 24
ADVENTURE_WAYS = (Way.NUMBERS, Way.STRENGTH, Way.MIXED)


def balance_adventure(
    adventure: ResolvedAdventure,
    target: Rating | None,
    limits: Limits = DEFAULT_LIMITS,
    seed: int = DEFAULT_SEED,
    progress: Progress = no_progress,
    ways: Sequence[Way] = ADVENTURE_WAYS,
) -> list[Proposal[ResolvedAdventure]]:
    """The answers that give the target rating, the least surprising first, or the nearest miss.

    Without a target, this only keeps to the limit on the chance that someone goes down.
    """
    space, goal = _AdventureSpace(adventure, limits, seed), Goal.of(target, limits.down)
    first = Search(space, goal, sub_progress(progress, 0, 0.4))
    start, plans = first.measure(UNCHANGED), space.plans

    def proposal(trial: Trial, way: Way | None = None) -> Proposal[ResolvedAdventure]:
        edits, (tally,), (before,) = trial.option.changes, trial.tallies, start.tallies
        changes = tuple(_listed_changes(adventure, edits))
        return Proposal(with_edits(adventure, edits), tally, before, target, limits, changes, way)

    def record_after(trial: Trial) -> Adventure:
        return with_edits(adventure, trial.option.changes).record

    if goal.is_safely_met(start.difficulty) and space.allows(UNCHANGED):
        return [proposal(start)]
    is_too_hard = start.difficulty.value > (goal.low + min(1, goal.high)) / 2
    found, best = dict[Way, Trial](), start
    for number, way in enumerate(ways):
        if way is Way.MIXED and found:
            break
        space.plans = plans
        stage = sub_progress(progress, 0.1 + 0.3 * number, 0.4 + 0.3 * number)
        search = Search(space, goal, stage, start)
        options = space.options(start.tallies[0], is_too_hard, way, search.stage(0.2))
        best = search.run(options, _MAX_TRIALS) or start
        if search.is_met(best) and search.is_met(best := search.measure(best.option)):
            best = search.pruned(best)
            if record_after(best) not in map(record_after, found.values()):
                found[way] = best
    if not found:
        return [proposal(best if best.is_measured else first.measure(best.option))]
    return [proposal(found[way], way) for way in sorted(found, key=lambda w: found[w].option.price)]


class _AdventureSpace(Space):
    def __init__(self, adventure: ResolvedAdventure, limits: Limits, seed: int) -> None:
        super().__init__(seed)
        self._adventure, self._fights = adventure, adventure.encounters
        self._limits = {i: limits.for_rebalancing(fight) for i, fight in self._fights.items()}
        self.plans: dict[int, Plan] = {}
        self._tallies: dict[tuple[StepEdit, int], Tally] = {}
        # The least that must change to keep to the limits. It is allowed whatever the order.
        self._fallback = UNCHANGED

    def specs(self, option: Option) -> list[AdventureSpec]:
        return [with_edits(self._adventure, option.changes).spec(list(self.plans.values()))]

    def measure(self, option: Option, progress: Progress) -> list[Tally]:
        edited = with_edits(self._adventure, option.changes)
        tally, plans = measure_adventure(edited, self.seed, progress)
        self.plans = dict(zip(self._fights, plans, strict=True))
        return [tally]

    def allows(self, option: Option) -> bool:
        """The last fight must stay the hardest or, if it was not, fall no further behind."""
        changed = {edit.index for edit in option.changes if edit.changes}
        if any(self._required[index].changes for index in self._fights.keys() - changed):
            return False
        if not option.changes or not self._fights:
            return True
        rests = sum(bool(edit.rest) for edit in option.changes)
        if len(self._adventure.record.steps) + rests > MAX_STEPS:
            return False
        keeps_order = self._lead(option.changes) >= min(0, self._lead(()))
        return keeps_order or option.changes == self._fallback.changes

    def options(
        self, tally: Tally, is_too_hard: bool, way: Way, progress: Progress
    ) -> list[Option]:
        hazards = list(self._hazards(tally, is_too_hard))
        if not (count := len(self._fights)):
            return [o for o in combine([[UNCHANGED], *hazards], _MAX_TOTAL_PRICE) if o.changes]
        *earlier, last = menus = [
            self._versions(
                index, is_too_hard, way, sub_progress(progress, n / count, (n + 1) / count)
            )
            for n, index in enumerate(self._fights)
        ]
        options, slack = list[Option](), 0.05 - min(0, self._lead(()))
        for final, final_difficulty in last.items():
            easier = [[o for o in menu if menu[o] <= final_difficulty + slack] for menu in earlier]
            options += combine([[final], *easier], _MAX_TOTAL_PRICE, add, per_band=2)
        rests = self._rests(tally) if is_too_hard else ()
        (cheapest,) = combine([[next(iter(menu))] for menu in menus], 0, add)
        options = [*combine([options, *rests, *hazards], _MAX_TOTAL_PRICE, per_band=6), cheapest]
        self._fallback = cheapest
        # The search expects a strength, whose square the burden is.
        unchanged = sum(_burden(self._alone(StepEdit(i), _GUESS_FIGHTS)) for i in self._fights)
        return [o._replace(strength=sqrt(o.strength / unchanged)) for o in options if o.changes]

    def _versions(
        self, index: int, is_too_hard: bool, way: Way, progress: Progress
    ) -> dict[Option, float]:
        """Versions of one fight, cheapest first, with the difficulty of each when fought fresh.

        The strength of each is its burden, since burdens add up over an adventure.
        """
        fight, limits = self._fights[index], self._limits[index]
        required = self._required[index]
        start = _burden(self._alone(StepEdit(index, required.changes), _GUESS_FIGHTS))

        def edit_with(option: Option) -> StepEdit:
            replaced = {(change.row, change.kind) for change in option.changes}
            kept = (each for each in required.changes if (each.row, each.kind) not in replaced)
            return StepEdit(index, (*kept, *option.changes))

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

        menus = [
            [UNCHANGED, *helpful(menu)] for menu in single_changes(fight, limits, prices_of(way))
        ]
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
        tally = self._alone(StepEdit(index), _GUESS_FIGHTS)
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
                    Option((StepEdit(index, rest=rest),), price, 1 - 0.5 * min(wear, rest / 100))
                    for rest, price in _REST_PRICES.items()
                )
                yield [UNCHANGED, *rests]

    def _hazards(self, tally: Tally, is_too_hard: bool) -> Iterator[list[Option]]:
        """A menu of other damage for each hazard. A hazard that costs much HP counts for much."""
        totals = tally.totals
        assert isinstance(totals, AdventureTotals)
        left = [1.0, *(levels.total / tally.fights / totals.party_hp for levels in totals.hp)]
        for index, step in enumerate(self._adventure.record.steps):
            if step.hazard:
                cost, menu = min(0.8, max(0.01, left[index] - left[index + 1])), [UNCHANGED]
                for factor, price in (_SOFTER_HAZARDS if is_too_hard else _HARDER_HAZARDS).items():
                    if (damage := _scaled(step.hazard.damage, factor)) != step.hazard.damage:
                        edit = StepEdit(index, damage=damage)
                        menu.append(Option((edit,), price, 1 + cost * (factor - 1)))
                yield menu

    def _lead(self, edits: Sequence[StepEdit]) -> float:
        """How much harder the last fight is than the hardest of the others."""
        by_index = {edit.index: edit for edit in edits if edit.changes}
        tallies = (self._alone(by_index.get(i, StepEdit(i)), _ORDER_FIGHTS) for i in self._fights)
        *earlier, last = (difficulty(tally).value for tally in tallies)
        return last - max(earlier, default=0)

    def _alone(self, edit: StepEdit, fights: int) -> Tally:
        """The results of one fight against the party as it sets out."""
        if (edit, fights) not in self._tallies:
            spec = with_changes(self._fights[edit.index], edit.changes).spec()
            played = simulate.play([spec], [self.plans[edit.index]], fights, self.seed)
            self._tallies[edit, fights] = played[0]
        return self._tallies[edit, fights]


def _burden(tally: Tally) -> float:
    """A guess at what a fight adds to an adventure's danger. A death weighs on all that follows."""
    weight = 2 if tally.totals.is_deadly else 0.3
    down, lost = (min(0.99, share.value) for share in (tally.any_down, tally.not_won))
    return 0.3 * tally.toll.value + 0.1 * tally.loss_ratio - weight * log(1 - down) - log(1 - lost)


def _scaled(dice: Dice, factor: float) -> Dice:
    """Dice whose mean is about so many times as high."""
    count = min(MAX_DICE, round(dice.count * factor))
    scaled = Dice(count, dice.sides)
    return scaled + (max(1, round(dice.mean * factor)) - round(scaled.mean))


def _listed_changes(adventure: ResolvedAdventure, edits: Sequence[StepEdit]) -> Iterator[Change]:
    for edit in sorted(edits, key=lambda edit: (edit.index, not edit.rest)):
        if hazard := adventure.record.steps[edit.index].hazard:
            yield Change(ChangeKind.HAZARD, hazard.name, hazard.damage, edit.damage)
            continue
        changes = edit.changes or [Change(ChangeKind.REST, "", None, edit.rest)]
        fight = list(adventure.encounters).index(edit.index)
        yield from (replace(change, fight=fight) for change in changes)
