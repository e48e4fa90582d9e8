"""The smallest pins that make a SAGE block as dangerous as its d20 original."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil

from designer.analysis.rating import Rating, rating
from designer.analysis.search.forecast import Point
from designer.analysis.search.pinning import Pinning, axes_of, pinned, unpinned
from designer.analysis.search.racing import HEATS, Candidate, Goal, confirm, play_on
from designer.analysis.search.smallest_change import Space, smallest_change
from designer.analysis.search.threat import against, threat
from designer.convert.to_sage import to_sage, with_numbers_pinned
from designer.encounter.groups import fight_spec
from designer.games.catalogue import Combatant, Hero
from designer.games.d20.models import D20Creature
from designer.games.d20.reference_party import d20_reference
from designer.games.d20.rules import at_level
from designer.games.sage import models as sage
from designer.games.sage.models import SageHero
from designer.games.sage.starters import sage_reference
from designer.model.limits import DEFAULT_SEED
from designer.model.progress import Progress, no_progress, sub_progress
from designer.sim.plan import Plan
from designer.sim.spec import FightSpec

CLOSE, MATCHED = 0.06, 0.10  # of mean severity: what is sought, and what counts as a match
DISTANCES = (0, 12)
_MAX_OF_IT = 60
_ANYTHING = Goal(-1, 2)
_RATIOS = {
    Fraction(1, 2): "one for every two",
    Fraction(2, 3): "two for every three",
    Fraction(4, 3): "four for every three",
    Fraction(3, 2): "three for every two",
    Fraction(2): "two for each",
    Fraction(5, 2): "five for every two",
    Fraction(3): "three for each",
    Fraction(4): "four for each",
    Fraction(6): "six for each",
}
_NEXT_TIERS = {sage.Tier.BASIC: sage.Tier.SPECIAL, sage.Tier.SPECIAL: sage.Tier.ELITE}

Case = tuple[int, int]  # how many, and from how far


@dataclass(frozen=True)
class ThreatMatch:
    creature: D20Creature
    tier: sage.Tier
    changes: list[str]
    ratings: dict[Case, tuple[Rating, Rating]]  # in d20, and now in SAGE
    gap: float  # SAGE's mean severity, less d20's
    next_tier: "ThreatMatch | None" = None  # if that matches, where this does not
    ratio: str = ""

    @property
    def is_matched(self) -> bool:
        return abs(self.gap) <= MATCHED

    def __str__(self) -> str:
        same = sum(there is here for there, here in self.ratings.values())
        counts = sorted({count for count, _ in self.ratings})
        lines = [
            f"Changed and pinned: {', '.join(self.changes)}."
            if self.changes
            else "It needs no pins.",
            f"It has the same rating as in d20 in {same} of {len(self.ratings)} fights: "
            f"{counts[0]} to {counts[-1]} of it, engaged and from {DISTANCES[-1]} squares.",
        ]
        if not self.is_matched:
            how = "weaker" if self.gap < 0 else "stronger"
            lines.append(
                f"It is still {how}, at the limit of SAGE's own {self.tier.title()} creatures."
            )
            if self.ratio:
                lines.append(f"Use {self.ratio}.")
            if self.next_tier:
                opening = "Or make" if self.ratio else "Make"
                lines.append(f"{opening} it {self.next_tier.tier.title()}, where it matches.")
        return "\n".join(lines)


def match_threat(
    creature: D20Creature,
    templates: Sequence[SageHero],
    seed: int = DEFAULT_SEED,
    progress: Progress = no_progress,
) -> ThreatMatch:
    """Starts from the default conversion. Earlier pins on the fields that it moves are lost."""
    heroes, levelled = d20_reference(creature.level), at_level(creature)
    usual = threat(levelled, heroes, seed, sub_progress(progress, 0, 0.15)).count
    counts = (ceil(usual / 2), usual, usual + ceil(usual / 4))
    cases = [(count, distance) for count in dict.fromkeys(counts) for distance in DISTANCES]
    original = Candidate(_specs(heroes, levelled, cases), _ANYTHING, Plan())
    confirm([original], seed, sub_progress(progress, 0.15, 0.25))
    matcher = _Matcher(sage_reference(templates), cases, original, seed)

    found = matcher.within_tier(unpinned(creature), sub_progress(progress, 0.25, 0.6))
    if found.is_matched:
        return found
    if not creature.unique:
        found = replace(found, ratio=matcher.ratio(found, sub_progress(progress, 0.6, 0.7)))
    if found.gap < 0 and (tier := _NEXT_TIERS.get(found.tier)):
        raised = pinned(unpinned(creature), {("tier",): tier})
        higher = matcher.within_tier(raised, sub_progress(progress, 0.7, 1))
        return replace(found, next_tier=higher if higher.is_matched else None)
    return found


def _specs(heroes: Sequence[Hero], one: Combatant, cases: Sequence[Case]) -> list[FightSpec]:
    return [fight_spec(against(heroes, one, count), distance) for count, distance in cases]


class _Matcher:
    def __init__(
        self, party: Sequence[Hero], cases: list[Case], original: Candidate, seed: int
    ) -> None:
        self.party, self.cases, self.original, self.seed = party, cases, original, seed
        self.aim, self.plan = original.place.value, Plan()
        self.goal = Goal(self.aim - CLOSE, self.aim + CLOSE)

    def within_tier(self, bare: D20Creature, progress: Progress) -> ThreatMatch:
        table = to_sage(at_level(bare)).creature
        axes = axes_of(table, len(bare.attacks))
        # Otherwise the conversion would answer each pin by moving the other numbers.
        fixed = with_numbers_pinned(bare, table)

        def steps_at(point: Point) -> list[Pinning]:
            steps = (axis.steps[at - 1] for axis, at in zip(axes, point, strict=True) if at)
            return [step for step in steps if isinstance(step, Pinning)]

        def creature_at(point: Point) -> D20Creature:
            pins = {k: v for step in steps_at(point) for k, v in step.pins.items()}
            return pinned(fixed, pins) if pins else bare

        def specs_at(point: Point) -> list[FightSpec]:
            return _specs(self.party, to_sage(at_level(creature_at(point))).creature, self.cases)

        start = Candidate(_specs(self.party, table, self.cases), self.goal, Plan())
        confirm([start], self.seed, sub_progress(progress, 0, 0.2))
        space = Space(axes, [1.0], specs_at, dearest=400)
        point, entry = smallest_change(space, start, self.seed, sub_progress(progress, 0.2, 1))
        self.plan = entry.plan
        pairs = zip(map(rating, self.original.tallies), map(rating, entry.tallies), strict=True)
        changes = [step.words for step in steps_at(point)]
        ratings = dict(zip(self.cases, pairs, strict=True))
        return ThreatMatch(
            creature_at(point), table.tier, changes, ratings, entry.place.value - self.aim
        )

    def ratio(self, found: ThreatMatch, progress: Progress) -> str:
        """How many to use in SAGE for so many in d20, if any number comes near."""
        converted, entries = to_sage(at_level(found.creature)).creature, {}
        for ratio, words in _RATIOS.items():
            cases = [(max(1, round(count * ratio)), distance) for count, distance in self.cases]
            if (ratio > 1) == (found.gap < 0) and cases[-1][0] <= _MAX_OF_IT:
                entries[words] = Candidate(
                    _specs(self.party, converted, cases), self.goal, self.plan
                )
        play_on(list(entries.values()), HEATS[1], self.seed, progress)
        gaps = {words: abs(entry.place.value - self.aim) for words, entry in entries.items()}
        best = min(gaps, key=gaps.__getitem__, default="")
        return best if best and gaps[best] < abs(found.gap) else ""
