"""Designs a creature: picks a concept, gives it numbers, and fits them to a fight."""

import itertools
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from math import log

from designer.analysis.rating import aim_of, difficulty
from designer.analysis.rating_names import Rating
from designer.design import fitting
from designer.design.abilities import ability_for
from designer.design.card_room import fits_on_a_card
from designer.design.catalogue import Catalogue, Theme
from designer.design.concept import TEAM_ROLES, Concept, Idea, bare_concept, concept_for, theme_of
from designer.design.fitting import NUMBERS, Fitted, against, rough_tally
from designer.design.ranks import RANKS, USUAL_COUNTS, Rank
from designer.encounter.models import ITSELF, Encounter, ReferenceParty, Row
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.games.registry import GAMES, Creature
from designer.games.terms import Trigger
from designer.i18n import mark, tr, tr_name
from designer.model.base import build, with_values
from designer.model.errors import InputError
from designer.model.links import Link
from designer.model.progress import Progress, no_progress, sub_progress
from designer.model.record import GAME_NAMES

DEFAULT_LEVEL = 3
_MAX_ATTEMPTS = 4  # at a set of abilities that all get used
_MAX_REROLLS = 12
_MIN_USES = 0.05  # in a fight. An ability that is used less is not worth its room on the card
_HELPERS_SHARE = 0.25  # the most of the target's difficulty that the helpers may have by themselves


@dataclass(frozen=True)
class Workshop:
    """What designing needs from the user's library."""

    catalogue: Catalogue
    creature: Callable[[str], Creature]  # by its reference
    # Looks up an encounter's party and every row but the first, which names `ITSELF`.
    resolve: Callable[[Encounter], ResolvedEncounter]

    def fight(
        self,
        system: str,
        party: str | ReferenceParty,
        count: int,
        helper: str = "",
        helpers: int = 0,
    ) -> ResolvedEncounter:
        """The fight that a creature is to be fitted to, with nothing else set."""
        rows = [Row(creature=ITSELF, count=count)]
        rows += [Row(creature=helper, count=helpers)] if helpers else []
        values = {"name": tr("New encounter"), "system": system, "party": party, "creatures": rows}
        return self.resolve(build(Encounter, values))

    def follower(self, theme: Theme, system: str, level: int) -> Link:
        """The strongest of a theme's followers that is below a level, or else the weakest."""
        links = []
        for reference in (*theme.followers, *self.catalogue.general.followers):
            with suppress(InputError):  # a referee's theme may name a creature that has gone
                links.append(Link(reference, self.creature(reference)))
        own = [link for link in links if link.creature.system == system]
        own = [link for link in own if link.reference in theme.followers] or own

        def level_of(link: Link) -> int:
            return int(getattr(link.creature, "level", 0))

        below = [link for link in own if level_of(link) < level]
        return max(below, key=level_of) if below else min(own, key=level_of)


@dataclass(frozen=True)
class Design:
    concept: Concept
    fitted: Fitted


def design(
    idea: Idea,
    workshop: Workshop,
    fight: ResolvedEncounter,
    target: Rating,
    progress: Progress = no_progress,
) -> Design:
    """A creature that gives a fight the target rating, or else the one that comes nearest."""
    _check(idea)
    fight, designs = _with_helpers_levelled(fight, target), []
    ranks = [idea.rank] if idea.rank else _likeliest_ranks(idea, workshop, fight, target)
    for number, rank in enumerate(ranks):
        stage = sub_progress(progress, 1 - 0.4**number, 1 - 0.4 ** (number + 1))
        designs.append(_at_rank(idea, rank, workshop, fight, target, stage))
        if designs[-1].fitted.is_reached:
            break
    best = fitting.nearest([each.fitted for each in designs])
    concept = next(each.concept for each in designs if each.fitted.creature is best.creature)
    return Design(concept, best)


def design_for_any_party(
    idea: Idea, workshop: Workshop, progress: Progress = no_progress
) -> Design:
    """A creature that is as dangerous as is usual for its rank and level."""
    _check(idea)
    rank = idea.rank or RANKS[idea.system][1]
    idea = replace(idea, rank=rank, level=idea.level or DEFAULT_LEVEL)
    return _at_rank(idea, rank, workshop, usual_fight(idea, workshop), Rating.CHALLENGING, progress)


def rerolled(idea: Idea, workshop: Workshop, before: Design) -> Idea:
    """The idea with the next seed that gives something new, unless all of it is locked."""
    old, fight = before.concept, before.fitted.encounter
    for seed in range(idea.seed + 1, idea.seed + 1 + _MAX_REROLLS):
        builder = Builder.of(replace(idea, seed=seed), workshop, idea.level or fight.level)
        new = builder.concept(idea.rank or old.rank, _has_friends(fight))
        if (new.body, new.abilities) != (old.body, old.abilities):
            break
    return builder.idea


def usual_fight(idea: Idea, workshop: Workshop) -> ResolvedEncounter:
    """The usual number of a rank against the reference party. A boss of a team has two helpers."""
    assert idea.rank and idea.level
    party, count = ReferenceParty(level=idea.level), USUAL_COUNTS[idea.rank]
    concept = bare_concept(idea, workshop.catalogue, idea.rank)
    if count > 1 or concept.role not in TEAM_ROLES:
        return workshop.fight(idea.system, party, count)
    helper = workshop.follower(concept.theme, idea.system, idea.level).reference
    fight = workshop.fight(idea.system, party, count, helper, 2)
    return _with_helpers_levelled(fight, Rating.CHALLENGING)


@dataclass(frozen=True)
class Builder:
    """Makes the concepts of one idea, and the creatures that they stand for."""

    idea: Idea
    catalogue: Catalogue
    level: int
    follower: Link

    @classmethod
    def of(cls, idea: Idea, workshop: Workshop, level: int) -> "Builder":
        follower = workshop.follower(theme_of(idea, workshop.catalogue), idea.system, level)
        return cls(idea, workshop.catalogue, level, follower)

    def concept(self, rank: Rank, has_friends: bool, rejected: Collection[str] = ()) -> Concept:
        def fits(concept: Concept) -> bool:
            return fits_on_a_card(self.usual_creature(concept))

        return concept_for(self.idea, self.catalogue, rank, has_friends, fits, rejected)

    def usual_creature(self, concept: Concept) -> Creature:
        return self.with_abilities(concept, NUMBERS[self.idea.system].creature(concept, self.level))

    def with_abilities(self, concept: Concept, creature: Creature) -> Creature:
        """A creature with a concept's abilities, at the numbers that suit its attacks."""
        abilities = [ability_for(creature, each, self.follower) for each in concept.abilities]
        if not concept.has_ability_texts:
            abilities = [with_values(ability, text="") for ability in abilities]
        return with_values(creature, abilities=abilities)


def _check(idea: Idea) -> None:
    if idea.rank and idea.rank not in RANKS[idea.system]:
        message = mark("{game} has no rank “{rank}”; use one of: {ranks}")
        ranks = ", ".join(RANKS[idea.system])
        raise InputError(tr(message, game=GAME_NAMES[idea.system], rank=idea.rank, ranks=ranks))


def _has_friends(fight: ResolvedEncounter) -> bool:
    return sum(row.count for row in fight.record.creatures) > 1


def _at_rank(
    idea: Idea,
    rank: Rank,
    workshop: Workshop,
    fight: ResolvedEncounter,
    target: Rating,
    progress: Progress,
) -> Design:
    """Fits a concept to the fight. An ability that goes unused gives way to another."""
    builder, rejected = Builder.of(idea, workshop, idea.level or fight.level), set[str]()
    locked = {ability.name for ability in idea.locked_abilities}
    concept = builder.concept(rank, _has_friends(fight))
    for attempt in itertools.count():
        stage = sub_progress(progress, 1 - 0.4**attempt, 1 - 0.4 ** (attempt + 1))
        start, finish = builder.usual_creature(concept), partial(builder.with_abilities, concept)
        fitted = fitting.search_numbers(start, fight, target, finish, not idea.level, stage)
        if not (unused := set(_seldom_used(fitted)) - locked):
            break
        rejected |= unused
        if attempt + 1 < _MAX_ATTEMPTS:
            concept = builder.concept(rank, _has_friends(fight), rejected)
        else:
            concept = replace(
                concept, abilities=tuple(a for a in concept.abilities if a.name not in unused)
            )
    return Design(
        concept, fitted.with_texts(lambda text: text if text == idea.name else tr_name(text))
    )


def _seldom_used(fitted: Fitted) -> Iterator[str]:
    """The abilities that hardly came into the fights. One that changes a boss need only happen."""
    spec, heroes = fitted.encounter.spec(), len(fitted.encounter.heroes)
    figures = fitted.tally.totals.figures[
        heroes : heroes + fitted.encounter.record.creatures[0].count
    ]
    for action in spec.figure_specs[heroes].profile.actions:
        uses = sum(figure.uses[action.index] for figure in figures) / fitted.tally.fights
        least = _MIN_USES if action.trigger is Trigger.ACTION else _MIN_USES / 10
        if (action.happens or action.always_guards) and uses < least:
            yield action.name


def _likeliest_ranks(
    idea: Idea, workshop: Workshop, fight: ResolvedEncounter, target: Rating
) -> list[Rank]:
    """The game's ranks, starting with the one whose usual numbers come nearest to the target."""
    builder = Builder.of(idea, workshop, idea.level or fight.level)

    def miss(rank: Rank) -> float:
        creature = builder.usual_creature(builder.concept(rank, _has_friends(fight)))
        tally = rough_tally(against(fight, creature))
        reached = (difficulty(tally).value + 0.01) * max(1.0, tally.loss_ratio)
        return abs(log(reached / aim_of(target)))

    return sorted(RANKS[idea.system], key=miss)


def _with_helpers_levelled(fight: ResolvedEncounter, target: Rating) -> ResolvedEncounter:
    """Gives the helpers the highest level, below the party's, that leaves room for their master."""
    first, *helpers = fight.record.creatures
    if not (helpers and GAMES[fight.system].has_levels):
        return fight
    for level in range(max(1, fight.level - 1), 0, -1):
        rows = [with_values(row, level=level) for row in helpers]
        alone = rough_tally(fight.with_values(creatures=rows))
        if difficulty(alone).value <= _HELPERS_SHARE * aim_of(target):
            break
    return fight.with_values(creatures=[first, *rows])
