"""Match threat: finds the smallest pins that make a SAGE block as dangerous as its d20 original."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil

from designer.analysis import simulate
from designer.analysis.rating import Rating, rating
from designer.analysis.search.goal import Goal
from designer.analysis.search.options import UNCHANGED, Option
from designer.analysis.search.pinning import pin_options, with_pins, without_matched_pins
from designer.analysis.search.search import Search, Space, Trial
from designer.analysis.search.threat import against, threat
from designer.convert.to_sage import to_sage, with_numbers_pinned
from designer.encounter.changes import Change
from designer.encounter.groups import fight_spec
from designer.games.d20.callings import d20_reference
from designer.games.d20.models import D20Creature
from designer.games.d20.rules import at_level
from designer.games.registry import Combatant, Hero
from designer.games.sage.models import SageHero, Tier
from designer.games.sage.starters import sage_reference
from designer.model.limits import DEFAULT_SEED
from designer.model.progress import Progress, no_progress, sub_progress
from designer.sim.spec import FightSpec

DISTANCES = (0, 12)
RATIOS = tuple(map(Fraction, ("1/2", "2/3", "4/3", "3/2", "2", "5/2", "3", "4", "6")))
_AIM, _MATCHED = 0.06, 0.10  # gaps in mean difficulty: the one sought, and the widest that will do
_MAX_COUNT, _RATIO_FIGHTS = 60, 60
_NEXT_TIERS = {Tier.BASIC: Tier.SPECIAL, Tier.SPECIAL: Tier.ELITE}

Case = tuple[int, int]  # the number of creatures, and the distance that they start at


@dataclass(frozen=True)
class ThreatMatch:
    creature: D20Creature  # with the pins
    tier: Tier
    changes: tuple[Change, ...]
    ratings: dict[Case, tuple[Rating, Rating]]  # in d20, and now in SAGE
    gap: float  # the mean difficulty in SAGE, less that in d20
    next_tier: "ThreatMatch | None" = None  # a match one tier up, if this one failed
    ratio: Fraction | None = None  # how many to use in SAGE for each one in d20, if it failed

    @property
    def is_matched(self) -> bool:
        return abs(self.gap) <= _MATCHED


class _CreatureSpace(Space):
    """The fights of one creature against a party, one for each case."""

    def __init__(
        self, creature: Combatant, party: Sequence[Hero], cases: Sequence[Case], seed: int
    ) -> None:
        super().__init__(seed, is_rough=True)
        self.creature, self.party, self.cases = creature, party, cases

    def specs(self, option: Option) -> list[FightSpec]:
        return _specs(self.party, self.creature, self.cases)


class _PinSpace(_CreatureSpace):
    """The fights of a d20 creature's SAGE block, as each option would pin it."""

    def __init__(
        self, source: D20Creature, party: Sequence[Hero], cases: Sequence[Case], seed: int
    ) -> None:
        self.source, self.converted = source, to_sage(at_level(source)).creature
        super().__init__(self.converted, party, cases, seed)
        # Without these pins, the conversion would answer each new pin by moving the other numbers.
        self._fixed = with_numbers_pinned(source, self.converted)

    def pinned(self, option: Option) -> D20Creature:
        pins = {path: value for change in option.changes for path, value in change.values.items()}
        return with_pins(self._fixed, pins) if pins else self.source

    def specs(self, option: Option) -> list[FightSpec]:
        return _specs(self.party, to_sage(at_level(self.pinned(option))).creature, self.cases)


def match_threat(
    creature: D20Creature,
    templates: Sequence[SageHero],
    seed: int = DEFAULT_SEED,
    progress: Progress = no_progress,
) -> ThreatMatch:
    """Finds the pins that make a creature as dangerous in SAGE as it is in d20.

    It starts from the default conversion, so earlier pins on the fields that it sets are lost.
    """
    heroes, levelled = d20_reference(creature.level), at_level(creature)
    usual = threat(levelled, heroes, seed, sub_progress(progress, 0, 0.15)).count
    counts = dict.fromkeys((ceil(usual / 2), usual, usual + ceil(usual / 4)))
    cases = [(count, distance) for count in counts for distance in DISTANCES]
    in_d20 = _CreatureSpace(levelled, heroes, cases, seed)
    original = Search(in_d20, Goal(-1, 2), sub_progress(progress, 0.15, 0.25)).measure(UNCHANGED)

    party, bare = sage_reference(templates), without_matched_pins(creature)
    space = _PinSpace(bare, party, cases, seed)
    match = _match_within_tier(space, original, sub_progress(progress, 0.25, 0.6))
    if not (match.is_matched or creature.unique):
        ratio = _best_ratio(space, match, original, sub_progress(progress, 0.6, 0.7))
        match = replace(match, ratio=ratio)
    if not match.is_matched and match.gap < 0 and (tier := _NEXT_TIERS.get(match.tier)):
        space = _PinSpace(with_pins(bare, {("tier",): tier}), party, cases, seed)
        higher = _match_within_tier(space, original, sub_progress(progress, 0.7, 1))
        match = replace(match, next_tier=higher if higher.is_matched else None)
    return match


def _match_within_tier(space: _PinSpace, original: Trial, progress: Progress) -> ThreatMatch:
    aim = original.difficulty.value
    search = Search(space, Goal(aim - _AIM, aim + _AIM), progress)
    best = search.measure(UNCHANGED)
    if not search.is_met(best):
        options = pin_options(space.converted, len(space.source.attacks))
        best = search.measure((search.run(options, max_trials=20) or best).option)
    ratings = zip(map(rating, original.tallies), map(rating, best.tallies), strict=True)
    return ThreatMatch(
        space.pinned(best.option),
        space.converted.tier,
        best.option.changes,
        dict(zip(space.cases, ratings, strict=True)),
        best.difficulty.value - aim,
    )


def _best_ratio(
    space: _PinSpace, match: ThreatMatch, original: Trial, progress: Progress
) -> Fraction | None:
    """How many to use in SAGE for each one in d20, if another number narrows the gap."""
    converted = to_sage(at_level(match.creature)).creature
    gaps: dict[Fraction | None, float] = {None: abs(match.gap)}
    for number, ratio in enumerate(RATIOS):
        cases = [(max(1, round(count * ratio)), distance) for count, distance in space.cases]
        if (ratio > 1) == (match.gap < 0) and cases[-1][0] <= _MAX_COUNT:
            specs, plans = _specs(space.party, converted, cases), [space.plan] * len(cases)
            stage = sub_progress(progress, number / len(RATIOS), (number + 1) / len(RATIOS))
            tallies = simulate.play(specs, plans, _RATIO_FIGHTS, space.seed, stage)
            gaps[ratio] = abs(Goal(-1, 2).difficulty_of(tallies).value - original.difficulty.value)
    return min(gaps, key=gaps.__getitem__)


def _specs(party: Sequence[Hero], creature: Combatant, cases: Sequence[Case]) -> list[FightSpec]:
    return [fight_spec(against(party, creature, count), distance) for count, distance in cases]
