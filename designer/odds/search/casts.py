"""Encounters that a referee would really run: one or two kinds of creature that belong together."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Protocol

from designer.core.statblock import Grade
from designer.encounter.models import Row
from designer.encounter.scene import Scene
from designer.games.catalogue import GRADES
from designer.games.d20.abilities import LEVEL
from designer.odds.rating import Rating

SHAPES = {
    "any": "Any",
    "solo": "Solo boss",
    "minions": "Boss and minions",
    "pair": "Pair",
    "horde": "Horde",
}
_COMMON = [rank for rank, grade in GRADES.items() if grade is Grade.COMMON]
_LEVEL_WEIGHT = 1.3  # about what one more level multiplies a creature's danger by
_MOST_KIN_SOUGHT = 300


class Listing(Protocol):
    """What a library's index knows of a creature, without reading its file."""

    @property
    def reference(self) -> str: ...
    @property
    def system(self) -> str: ...
    @property
    def family(self) -> str: ...
    @property
    def tags(self) -> Sequence[str]: ...
    @property
    def level(self) -> int: ...
    @property
    def rank(self) -> str: ...


@dataclass(frozen=True)
class Request:
    target: Rating
    shape: str = "any"
    family: str = ""
    tags: tuple[str, ...] = ()
    levels: range = range(LEVEL.low, LEVEL.high + 1)

    def admits(self, listing: Listing) -> bool:
        tags = {tag.casefold() for tag in listing.tags}
        return (
            self.family.casefold() in ("", listing.family.casefold())
            and all(tag.casefold() in tags for tag in self.tags)
            and (not listing.level or listing.level in self.levels)
        )


@dataclass(frozen=True)
class Cast:
    members: tuple[Listing, ...]
    counts: Sequence[tuple[int, ...]]
    spread: int  # levels either side of the party's

    def ladder(
        self, party_level: int, levelled: bool, request: Request
    ) -> dict[tuple[Row, ...], float]:
        """Its forms, each with a rough weight of danger."""
        centre = max(request.levels[0], min(request.levels[-1], party_level))
        levels = [
            n for n in range(centre - self.spread, centre + self.spread + 1) if n in request.levels
        ]
        return {
            self._rows(counts, level, request): sum(counts) * _LEVEL_WEIGHT**level
            for counts in self.counts
            for level in (levels if levelled else [0])
        }

    def _rows(self, counts: tuple[int, ...], level: int, request: Request) -> tuple[Row, ...]:
        """A retinue is a level below its boss."""
        return tuple(
            Row(
                creature=member.reference,
                count=count,
                level=max(request.levels[0], level - self._is_retinue(member)) if level else None,
            )
            for member, count in zip(self.members, counts, strict=True)
        )

    def _is_retinue(self, member: Listing) -> bool:
        return member.rank in _COMMON and self.members[0].rank not in _COMMON


def casts(
    scene: Scene, pool: Sequence[Listing], request: Request, rng: random.Random
) -> Iterator[Cast]:
    """The likeliest first: of the same game, near the party's level, kin to those pinned."""
    by_reference = {listing.reference: listing for listing in pool}
    kept = [
        by_reference[r.creature]
        for r in scene.encounter.creatures
        if r.pinned and r.creature in by_reference
    ]

    def strangeness(listing: Listing) -> float:
        levels_off = (
            abs(listing.level - scene.level)
            if scene.system == listing.system and scene.game.has_levels
            else 0
        )
        unrelated = bool(kept) and not any(_kinship(listing, other) for other in kept)
        foreign = listing.system != scene.system
        return max(0, levels_off - 1) + 4 * foreign + 6 * unrelated + 2.5 * rng.random()

    ordered = sorted(filter(request.admits, pool), key=strangeness)[:_MOST_KIN_SOUGHT]
    shapes = (
        [request.shape]
        if request.shape != "any"
        else ["band", "minions", "mixed", "solo", "pair", "horde"]
    )
    streams = [_shaped(shape, ordered, len(scene.heroes), rng) for shape in shapes]
    for wave in zip_longest(*streams):
        yield from (cast for cast in wave if cast)


def _shaped(shape: str, ordered: list[Listing], heroes: int, rng: random.Random) -> Iterator[Cast]:
    band, horde = range(1, 2 * heroes + 1), range(max(5, heroes + 2), 3 * heroes + 7)
    # Each shape shuffles a little, or all would lead with the same few creatures.
    leads = sorted(enumerate(ordered), key=lambda pair: pair[0] + 12 * rng.random())
    for _, lead in leads:
        boss = lead.rank not in _COMMON
        kin = sorted(
            (c for c in ordered if c is not lead and _kinship(lead, c)),
            key=lambda c: -_kinship(lead, c),
        )
        kin = [other for other in kin if other.system == lead.system]
        common = [other for other in kin if other.rank in _COMMON]
        common = [
            other for other in common if not boss or other.level < lead.level or not lead.level
        ][:2]
        match shape:
            case "band":
                yield Cast((lead,), [(n,) for n in (band[: heroes + 1] if boss else band)], 1)
            case "solo" if boss:
                yield Cast((lead,), [(1,)], 3)
            case "pair":
                yield (
                    Cast((lead, rng.choice(kin[:3])), [(1, 1)], 2)
                    if kin
                    else Cast((lead,), [(2,)], 2)
                )
            case "minions" if boss and common:
                yield Cast((lead, rng.choice(common)), [(1, n + 1) for n in band], 1)
            case "mixed" if not boss and common:
                yield Cast(
                    (lead, rng.choice(common)), [(n // 2 + 1, (n + 1) // 2) for n in band], 1
                )
            case "horde" if not boss:
                yield Cast((lead,), [(n,) for n in horde], 2)


def _kinship(one: Listing, other: Listing) -> int:
    family = bool(one.family) and one.family.casefold() == other.family.casefold()
    return 2 * family + len(
        {tag.casefold() for tag in one.tags} & {tag.casefold() for tag in other.tags}
    )
