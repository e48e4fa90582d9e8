"""Encounters that a referee would really run: a shape, and creatures that belong together."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import product, zip_longest
from typing import Protocol

from designer.analysis.rating import Rating
from designer.analysis.search.levers import TEMPLATE_FACTORS, strength_at
from designer.analysis.search.limits import Limits
from designer.encounter.models import Row
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.games.catalogue import GRADES, Creature
from designer.games.d20.abilities import LEVEL
from designer.model.record import TemplateName
from designer.model.stat_block import Grade


class Shape(StrEnum):
    LEADER = "leader"
    RANKS = "ranks"
    SOLO = "solo"
    PACK = "pack"
    MIXED = "mixed"
    PAIR = "pair"


SHAPE_NAMES = {
    Shape.LEADER: "A leader and troops",
    Shape.RANKS: "A front line and shooters",
    Shape.SOLO: "A lone terror",
    Shape.PACK: "A pack",
    Shape.MIXED: "A mixed band",
    Shape.PAIR: "A pair",
}
_SHOOTERS_BEHIND = 6
_BOSS_WEIGHTS = {Grade.COMMON: 1.0, Grade.STRONG: 1.6, Grade.BOSS: 2.8}
_MAX_KIN_SOUGHT = 300
_BOWMEN = ("goblinoid", "human", "humanoid", "fey")  # families
_TEMPLATES = (TemplateName.ELDER, TemplateName.BRUTE, TemplateName.ARMOURED)


class CreatureSummary(Protocol):
    """What a library's index knows of a creature, without reading its file."""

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
    target: Rating
    shape: Shape | None = None
    family: str = ""
    tags: tuple[str, ...] = ()  # of which a creature needs one
    levels: range = range(LEVEL.low, LEVEL.high + 1)
    limits: Limits = Limits()  # noqa: RUF009
    either_game: bool = False

    def admits(self, listing: CreatureSummary, system: str) -> bool:
        tags, owned = {tag.casefold() for tag in listing.tags}, self.limits.miniatures
        return (
            (self.either_game or listing.system == system)
            and self.family.casefold() in ("", listing.family.casefold())
            and (not self.tags or any(tag.casefold() in tags for tag in self.tags))
            and (not listing.level or listing.level in self.levels)
            and (not owned or owned.for_one(listing.name, listing.family) > 0)
        )


@dataclass(frozen=True)
class Form:
    """One size of a cast."""

    counts: tuple[int, ...]
    level: int
    template: str  # of its first member
    weight: float  # a guess at its strength


@dataclass(frozen=True)
class Cast:
    shape: Shape
    members: tuple[CreatureSummary, ...]
    counts: Sequence[tuple[int, ...]]
    spread: int  # levels either side of the party's

    def forms(self, encounter: ResolvedEncounter, request: Request) -> list[Form]:
        """Where there are no levels, templates fill the gaps between one count and the next."""
        levels, templates = [0], ["", *_TEMPLATES]
        if encounter.game.has_levels:
            centre = max(request.levels[0], min(request.levels[-1], encounter.level))
            near = range(centre - self.spread, centre + self.spread + 1)
            levels = [level for level in near if level in request.levels]
            templates = templates[:2] if len(self.counts) == 1 else [""]
        forms = product(self.counts, levels, templates)
        return [Form(*form, self._weight(*form)) for form in forms]

    def rows(self, form: Form, request: Request) -> tuple[Row, ...]:
        """Troops are a level below their leader."""
        rows = []
        for at, (member, count) in enumerate(zip(self.members, form.counts, strict=True)):
            is_led = self.shape is Shape.LEADER
            level = max(request.levels[0], form.level - (is_led and at > 0)) if form.level else None
            templates = [form.template] if form.template and not at else []
            if is_led and not at and GRADES[member.rank] is Grade.COMMON:
                templates.append(TemplateName.LEADER)
            behind = _SHOOTERS_BEHIND if self.shape is Shape.RANKS and at else 0
            if behind and not member.shoots:
                templates.append(TemplateName.ARCHER)
            values = {"templates": templates, "behind": behind, "leader": is_led and not at}
            rows.append(Row(creature=member.reference, count=count, level=level, **values))
        return tuple(rows)

    def _weight(self, counts: tuple[int, ...], level: int, template: str) -> float:
        pairs = zip(self.members, counts, strict=True)
        first, *rest = (_BOSS_WEIGHTS[GRADES[member.rank]] * count for member, count in pairs)
        first *= TEMPLATE_FACTORS[TemplateName(template)] if template else 1
        return (first + sum(rest)) * strength_at(max(1, level))


def casts(
    encounter: ResolvedEncounter,
    pool: Sequence[CreatureSummary],
    request: Request,
    rng: random.Random,
) -> Iterator[Cast]:
    """The likeliest first: of the same game, near the party's level, kin to those pinned."""
    by_reference = {listing.reference: listing for listing in pool}
    stay = [row for row in encounter.record.creatures if row.pinned or row.is_ally]
    kept = [by_reference[row.creature] for row in stay if row.creature in by_reference]
    taken = {encounter.creatures[row.creature].name for row in stay}

    def strangeness(listing: CreatureSummary) -> float:
        is_levelled = encounter.system == listing.system and encounter.game.has_levels
        levels_off = abs(listing.level - encounter.level) if is_levelled else 0
        unrelated = bool(kept) and not any(kinship(listing, other) for other in kept)
        return max(0, levels_off - 1) + 6 * unrelated + 2.5 * rng.random()

    admitted = (each for each in pool if request.admits(each, encounter.system))
    free = (each for each in admitted if not (each.unique and each.name in taken))
    ordered = sorted(free, key=strangeness)[:_MAX_KIN_SOUGHT]
    room = request.limits.most_figures(encounter) - sum(
        row.count for row in stay if not row.is_ally
    )
    shapes = [request.shape] if request.shape else list(Shape)
    for wave in zip_longest(*(_shaped(shape, ordered, room, rng) for shape in shapes)):
        yield from (cast for cast in wave if cast and cast.counts)


def kinship(one: CreatureSummary | Creature, other: CreatureSummary) -> int:
    family = bool(one.family) and one.family.casefold() == other.family.casefold()
    tags = {tag.casefold() for tag in one.tags} & {tag.casefold() for tag in other.tags}
    return 2 * family + len(tags)


def comes_in_numbers(listing: CreatureSummary) -> bool:
    return not listing.unique and GRADES[listing.rank] is not Grade.BOSS


def _shaped(
    shape: Shape, ordered: list[CreatureSummary], room: int, rng: random.Random
) -> Iterator[Cast]:
    # Each shape shuffles a little, or all would lead with the same few creatures.
    leads = sorted(enumerate(ordered), key=lambda pair: pair[0] + 12 * rng.random())
    halves = [(n // 2 + n % 2, n // 2) for n in range(3, room + 1)]
    for _, lead in leads:
        kin = [each for each in ordered if each is not lead and each.system == lead.system]
        kin = sorted((each for each in kin if kinship(lead, each)), key=lambda c: -kinship(lead, c))
        many = [each for each in kin if comes_in_numbers(each)]
        is_common, is_many = GRADES[lead.rank] is Grade.COMMON, comes_in_numbers(lead)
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
    """A common creature leads its own kind."""
    if GRADES[lead.rank] is Grade.COMMON and not lead.unique:
        return [lead]
    lesser = (
        each
        for each in kin
        if _BOSS_WEIGHTS[GRADES[each.rank]] < _BOSS_WEIGHTS[GRADES[lead.rank]] or lead.unique
    )
    return [each for each in lesser if each.level <= lead.level][:3]


def _shooters(kin: list[CreatureSummary], lead: CreatureSummary) -> list[CreatureSummary]:
    """Those who shoot already, or else the lead's own kind, if that could draw a bow."""
    own = [lead] if lead.family.casefold() in _BOWMEN else []
    return [each for each in kin if each.shoots][:2] or own
