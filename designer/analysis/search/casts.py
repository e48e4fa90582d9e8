"""Picks casts for Suggest. A cast is a shape of encounter, and creatures that belong together."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import product, zip_longest
from typing import Protocol

from designer.analysis.rating import Rating
from designer.analysis.search.changes import TEMPLATE_FACTORS, strength_at
from designer.analysis.search.limits import DEFAULT_LIMITS, Limits
from designer.encounter.models import Row
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.games.d20.abilities import LEVEL
from designer.games.registry import GRADES, Creature
from designer.model.record import TemplateName
from designer.model.stat_block import Grade


class Shape(StrEnum):
    LEADER = "leader"
    RANKS = "ranks"
    SOLO = "solo"
    PACK = "pack"
    MIXED = "mixed"
    PAIR = "pair"


_SHOOTERS_BEHIND = 6
_GRADE_STRENGTHS = {Grade.COMMON: 1.0, Grade.STRONG: 1.6, Grade.BOSS: 2.8}
_MAX_KIN_SOUGHT, _MAX_HELPERS = 300, 2
_ARCHER_FAMILIES = ("goblinoid", "human", "humanoid", "fey")
_TEMPLATES = (TemplateName.ELDER, TemplateName.BRUTE, TemplateName.ARMOURED)


class CreatureSummary(Protocol):
    """The facts about a creature that the library's index has without reading its file."""

    @property
    def reference(self) -> str: ...
    @property
    def name(self) -> str: ...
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
    @property
    def unique(self) -> bool: ...
    @property
    def shoots(self) -> bool: ...


@dataclass(frozen=True)
class Request:
    """The rating, filters and limits that Suggest was given."""

    target: Rating
    shape: Shape | None = None
    family: str = ""
    tags: tuple[str, ...] = ()  # a creature needs at least one of these
    levels: range = range(LEVEL.low, LEVEL.high + 1)
    limits: Limits = DEFAULT_LIMITS
    either_game: bool = False

    def admits(self, creature: CreatureSummary, system: str) -> bool:
        tags, owned = {tag.casefold() for tag in creature.tags}, self.limits.miniatures
        return (
            (self.either_game or creature.system == system)
            and self.family.casefold() in ("", creature.family.casefold())
            and (not self.tags or any(tag.casefold() in tags for tag in self.tags))
            and (not creature.level or creature.level in self.levels)
            and (not owned or owned.for_one(creature.name, creature.family) > 0)
        )


@dataclass(frozen=True)
class CastSize:
    """One way to field a cast: how many of each member, and at which level."""

    counts: tuple[int, ...]
    level: int
    template: str  # of its first member
    strength: float  # a guess


@dataclass(frozen=True)
class Cast:
    shape: Shape
    members: tuple[CreatureSummary, ...]
    counts: Sequence[tuple[int, ...]]
    level_range: int  # how far its level may be from the party's

    @property
    def references(self) -> frozenset[str]:
        return frozenset(member.reference for member in self.members)

    def sizes(self, encounter: ResolvedEncounter, request: Request) -> list[CastSize]:
        """Every size of the cast. Without levels, templates fill the gaps between counts."""
        levels, templates = [0], ["", *_TEMPLATES]
        if encounter.game.has_levels:
            centre = max(request.levels[0], min(request.levels[-1], encounter.level))
            near = range(centre - self.level_range, centre + self.level_range + 1)
            levels = [level for level in near if level in request.levels]
            templates = templates[:2] if len(self.counts) == 1 else [""]
        sizes = product(self.counts, levels, templates)
        return [CastSize(*size, self._strength(*size)) for size in sizes]

    def rows(self, size: CastSize, request: Request) -> tuple[Row, ...]:
        """The encounter's rows for one size. Troops are a level below their leader."""
        rows = []
        for index, (member, count) in enumerate(zip(self.members, size.counts, strict=True)):
            is_led = self.shape is Shape.LEADER
            level = (
                max(request.levels[0], size.level - (is_led and index > 0)) if size.level else None
            )
            templates = [size.template] if size.template and not index else []
            if is_led and not index and GRADES[member.rank] is Grade.COMMON:
                templates.append(TemplateName.LEADER)
            behind = _SHOOTERS_BEHIND if self.shape is Shape.RANKS and index else 0
            if behind and not member.shoots:
                templates.append(TemplateName.ARCHER)
            values = {"templates": templates, "behind": behind, "leader": is_led and not index}
            rows.append(Row(creature=member.reference, count=count, level=level, **values))
        return tuple(rows)

    def _strength(self, counts: tuple[int, ...], level: int, template: str) -> float:
        pairs = zip(self.members, counts, strict=True)
        first, *rest = (_GRADE_STRENGTHS[GRADES[member.rank]] * count for member, count in pairs)
        first *= TEMPLATE_FACTORS[TemplateName(template)] if template else 1
        return (first + sum(rest)) * strength_at(max(1, level))


def casts(
    encounter: ResolvedEncounter,
    pool: Sequence[CreatureSummary],
    request: Request,
    rng: random.Random,
) -> Iterator[Cast]:
    """Casts that fit a request. Kin of the pinned rows, near the party's level, come first."""
    by_reference = {creature.reference: creature for creature in pool}
    kept_rows = [row for row in encounter.record.creatures if row.pinned or row.is_ally]
    kept = [by_reference[row.creature] for row in kept_rows if row.creature in by_reference]
    taken = {encounter.creatures[row.creature].name for row in kept_rows}

    def strangeness(creature: CreatureSummary) -> float:
        is_levelled = encounter.system == creature.system and encounter.game.has_levels
        levels_off = abs(creature.level - encounter.level) if is_levelled else 0
        unrelated = bool(kept) and not any(kinship(creature, other) for other in kept)
        return max(0, levels_off - 1) + 6 * unrelated + 2.5 * rng.random()

    admitted = (each for each in pool if request.admits(each, encounter.system))
    free = (each for each in admitted if not (each.unique and each.name in taken))
    ordered = sorted(free, key=strangeness)[:_MAX_KIN_SOUGHT]
    room = request.limits.max_figures(encounter) - sum(
        row.count for row in kept_rows if not row.is_ally
    )
    shapes = [request.shape] if request.shape else list(Shape)
    for wave in zip_longest(*(_casts_of_shape(shape, ordered, room, rng) for shape in shapes)):
        yield from (cast for cast in wave if cast and cast.counts)


def kinship(one: CreatureSummary | Creature, other: CreatureSummary) -> int:
    """How well two creatures go together: 2 for a shared family, and 1 for each shared tag."""
    family = bool(one.family) and one.family.casefold() == other.family.casefold()
    tags = {tag.casefold() for tag in one.tags} & {tag.casefold() for tag in other.tags}
    return 2 * family + len(tags)


def _comes_in_numbers(creature: CreatureSummary) -> bool:
    return not creature.unique and GRADES[creature.rank] is not Grade.BOSS


def _casts_of_shape(
    shape: Shape, ordered: list[CreatureSummary], room: int, rng: random.Random
) -> Iterator[Cast]:
    # Each shape shuffles a little, or all would lead with the same few creatures.
    leads = sorted(enumerate(ordered), key=lambda pair: pair[0] + 12 * rng.random())
    halves = [(n // 2 + n % 2, n // 2) for n in range(3, room + 1)]
    for _, lead in leads:
        kin = [each for each in ordered if each is not lead and each.system == lead.system]
        kin = sorted((each for each in kin if kinship(lead, each)), key=lambda c: -kinship(lead, c))
        many = [each for each in kin if _comes_in_numbers(each)]
        is_common, is_many = GRADES[lead.rank] is Grade.COMMON, _comes_in_numbers(lead)
        match shape:
            case Shape.SOLO if room and not (is_common and is_many):
                yield Cast(shape, (lead,), [(1,)], 3)
            case Shape.PACK if is_many:
                yield Cast(shape, (lead,), [(n,) for n in range(3, room + 1)], 1)
            case Shape.PAIR if room > 1 and (kin or is_many):
                members = (lead, rng.choice(kin[:3])) if kin else (lead,)
                yield Cast(shape, members, [(1, 1)] if kin else [(2,)], 2)
            case Shape.MIXED if is_many and many:
                yield Cast(shape, (lead, rng.choice(many[:2])), halves, 1)
            case Shape.LEADER if troops := _troops(lead, many):
                yield Cast(shape, (lead, rng.choice(troops)), [(1, n) for n in range(2, room)], 1)
            case Shape.RANKS if is_many and (shooters := _shooters(many, lead)):
                counts = [(n - max(1, n // 3), max(1, n // 3)) for n in range(3, room + 1)]
                yield Cast(shape, (lead, rng.choice(shooters)), counts, 1)


def _troops(lead: CreatureSummary, kin: list[CreatureSummary]) -> list[CreatureSummary]:
    """The creatures that a leader could command. A common creature leads its own kind."""
    if GRADES[lead.rank] is Grade.COMMON and not lead.unique:
        return [lead]
    lesser = (
        each
        for each in kin
        if _GRADE_STRENGTHS[GRADES[each.rank]] < _GRADE_STRENGTHS[GRADES[lead.rank]] or lead.unique
    )
    return [each for each in lesser if each.level <= lead.level][:3]


def _shooters(kin: list[CreatureSummary], lead: CreatureSummary) -> list[CreatureSummary]:
    """The lead's kin who shoot, or else its own kind if that could draw a bow."""
    own = [lead] if lead.family.casefold() in _ARCHER_FAMILIES else []
    return [each for each in kin if each.shoots][:2] or own


def helpers_for(
    encounter: ResolvedEncounter, pool: Sequence[CreatureSummary], limits: Limits
) -> list[CreatureSummary]:
    """The ordinary creatures that go best with an encounter's foes, for Rebalance to add."""
    rows = encounter.record.creatures
    foes = [encounter.creatures[row.creature] for row in rows if not row.is_ally]
    taken, request = {foe.name for foe in foes}, Request(Rating.EASY, limits=limits)

    def fit(creature: CreatureSummary) -> tuple[int, int]:
        levels_off = abs(creature.level - encounter.level) if encounter.game.has_levels else 0
        return -max((kinship(foe, creature) for foe in foes), default=0), levels_off

    ordinary = (c for c in pool if GRADES[c.rank] is Grade.COMMON and not c.unique)
    usable = (c for c in ordinary if c.name not in taken and request.admits(c, encounter.system))
    return [creature for creature in sorted(usable, key=fit) if fit(creature)[0]][:_MAX_HELPERS]
