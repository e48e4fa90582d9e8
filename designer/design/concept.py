"""Picks what a new creature is and what it can do, before it has any numbers."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from random import Random
from typing import Any

from designer.design.catalogue import Body, Catalogue, CatalogueAbility, Theme, words_in
from designer.design.ranks import Rank
from designer.games.conditions import is_own
from designer.games.roles import Role
from designer.games.terms import EffectKind, Target, Trigger
from designer.i18n import language, tr_name
from designer.model.limits import DEFAULT_SEED

# The most that a referee can keep in mind for one creature.
MAX_RECHARGES, MAX_REACTIONS = 1, 2
_MAX_ACTIONS, _MAX_OWN_CONDITIONS = 2, 1
_THEME_WEIGHT = 2  # an ability of the theme is so many times likelier than a general one
_SHOOTERS = (Role.ARTILLERY, Role.CONTROLLER, Role.SUPPORT)
TEAM_ROLES = (Role.DEFENDER, Role.LEADER, Role.SUPPORT)

Test = Callable[[CatalogueAbility], bool]


@dataclass(frozen=True)
class Idea:
    """What the referee asks for. Whatever is left out is chosen."""

    system: str
    name: str = ""
    role: Role | None = None
    theme: str = ""
    rank: Rank | None = None
    level: int | None = None
    seed: int = DEFAULT_SEED
    locked_body: Body | None = None
    locked_abilities: tuple[CatalogueAbility, ...] = ()


@dataclass(frozen=True)
class Concept:
    """A creature without its numbers."""

    name: str
    role: Role
    theme: Theme
    rank: Rank
    body: Body
    abilities: tuple[CatalogueAbility, ...] = ()
    # These are added in turn, for as long as the card has room.
    has_resistances: bool = False
    has_description: bool = False
    has_ability_texts: bool = False

    @property
    def shoots(self) -> bool:
        """True if its shot is its main attack."""
        return self.role in _SHOOTERS and self.body.shot is not None


def concept_for(
    idea: Idea,
    catalogue: Catalogue,
    rank: Rank,
    has_friends: bool,
    fits_on_a_card: Callable[[Concept], bool],
    rejected: Collection[str] = (),
) -> Concept:
    """The same idea always gives the same concept. It has none of the `rejected` abilities."""
    concept = bare_concept(idea, catalogue, rank)
    pool = [
        ability
        for ability in (*concept.theme.abilities * _THEME_WEIGHT, *catalogue.general.abilities)
        if ability.name not in rejected and is_usable(ability, concept, has_friends)
    ]
    concept = _with_abilities(concept, idea, pool, has_friends, fits_on_a_card)
    for extra in ("has_resistances", "has_description", "has_ability_texts"):
        fuller = replace(concept, **dict[str, Any]({extra: True}))
        concept = fuller if fits_on_a_card(fuller) else concept
    return concept


def bare_concept(idea: Idea, catalogue: Catalogue, rank: Rank) -> Concept:
    """A concept with its theme, role and body, and with no abilities but the locked ones."""
    theme = theme_of(idea, catalogue)
    own = theme.bodies or catalogue.general.bodies
    others = [body for each in catalogue.themes_named_in(idea.name) for body in each.bodies]
    bodies = _named_bodies(idea, own) or _named_bodies(idea, others) or own
    role = idea.role or _random(idea, "role").choice(
        [role for role in Role if any(_suits(body, role) for body in bodies)] or list(Role)
    )
    suited = [body for body in bodies if _suits(body, role)]
    body = _random(idea, "body").choice(suited or bodies)
    if role is Role.ARTILLERY and not body.shot:
        body = _with_a_shot(body, [*theme.bodies, *catalogue.general.bodies])
    return Concept(idea.name or body.name_at(rank), role, theme, rank, body, idea.locked_abilities)


def theme_of(idea: Idea, catalogue: Catalogue) -> Theme:
    if idea.theme:
        return catalogue.theme(idea.theme)
    themes = list(catalogue.themes.values())
    return catalogue.theme_for(idea.name) or _random(idea, "theme").choice(themes)


def is_within_limits(abilities: Sequence[CatalogueAbility]) -> bool:
    """True if a referee can keep all of these abilities in mind."""
    conditions = [condition for ability in abilities for condition in ability.conditions_given]
    triggers = [ability.fires_on for ability in abilities if not ability.is_action]
    return (
        sum(ability.is_recharge for ability in abilities) <= MAX_RECHARGES
        and sum(ability.is_reaction for ability in abilities) <= MAX_REACTIONS
        and sum(ability.is_action for ability in abilities) <= _MAX_ACTIONS
        and sum(map(is_own, conditions)) <= _MAX_OWN_CONDITIONS
        and len(set(conditions)) == len(conditions)
        and len(set(triggers)) == len(triggers)
    )


def _random(idea: Idea, choice: str) -> Random:
    """Each choice has its own dice, so that locking one does not change another."""
    return Random(f"{idea.seed} {idea.role} {idea.theme.casefold()} {choice}")


def _suits(body: Body, role: Role) -> bool:
    return role in body.roles or not body.roles


def _named_bodies(idea: Idea, bodies: Sequence[Body]) -> Sequence[Body]:
    """The locked body, or else those that the name mentions. In “Bog hag”, “hag” decides."""
    if idea.locked_body:
        return [idea.locked_body]
    for word in words_in(idea.name)[::-1]:
        names = ((body, (body.minion, body.name, body.boss)) for body in bodies)
        if named := [body for body, own in names if [word] in (words_in(n)[-1:] for n in own)]:
            return named

    def shared_words(body: Body) -> int:
        translations = (tr_name(name) for name in (body.minion, body.name, body.boss))
        return len(
            set(words_in(idea.name)[:1])
            & {word for each in translations for word in words_in(each)[:2]}
        )

    # In French the noun comes first: “Guenaude des marais”.
    return [body for body in bodies if language().bestiary and shared_words(body)]


def _with_a_shot(body: Body, others: Sequence[Body]) -> Body:
    shots = [other.shot for other in others if other.shot]
    physical = [shot for shot in shots if shot.kind != "magic"]
    return body.model_copy(update={"shot": (physical or shots)[0]})


def is_usable(ability: CatalogueAbility, concept: Concept, has_friends: bool) -> bool:
    """True if an ability suits a concept, and would have something to do in its fight."""
    body = concept.body
    # Whether a cure or a flight is ever wanted depends on the party and on the story.
    is_situational = ability.kinds <= {EffectKind.CURE, EffectKind.FLEE}
    is_for_hordes = not (ability.is_recharge or ability.uses or EffectKind.SUMMON in ability.kinds)
    calls_at_once = EffectKind.SUMMON in ability.kinds and ability.fires_on is not Trigger.HALF
    return (
        (concept.role in ability.roles or not ability.roles)
        and (body.nature in ability.natures or not ability.natures)
        and not is_situational
        and (has_friends or not ability.needs_friends)
        and (body.casts or "magic" not in ability.rolls)
        and not (concept.shoots and "melee" in ability.rolls)
        and (concept.rank.is_highest or ability.fires_on is not Trigger.HALF)
        and (concept.rank is not Rank.MINION or is_for_hordes)
        and not (has_friends and calls_at_once)
    )


def _with_abilities(
    concept: Concept,
    idea: Idea,
    pool: list[CatalogueAbility],
    has_friends: bool,
    fits_on_a_card: Callable[[Concept], bool],
) -> Concept:
    """Fills each of the rank's slots with an ability, unless a locked one fills it already."""
    chosen, unplaced = list(concept.abilities), list(concept.abilities)
    slots = _slots(concept, has_friends)
    for slot, tests in slots.items():
        if locked := next(filter(tests[0], unplaced), None):
            unplaced.remove(locked)
        elif len(chosen) < len(slots):
            allowed = [a for a in pool if a not in chosen and is_within_limits([*chosen, a])]
            _random(idea, slot).shuffle(allowed)
            best_first = dict.fromkeys(a for test in tests for a in allowed if test(a))
            fitting = (
                a for a in best_first if fits_on_a_card(replace(concept, abilities=(*chosen, a)))
            )
            chosen += islice(fitting, 1)
    in_order = sorted(chosen, key=lambda each: (each.fires_on is Trigger.HALF, not each.is_action))
    return replace(concept, abilities=tuple(in_order))


def _slots(concept: Concept, has_friends: bool) -> dict[str, list[Test]]:
    """The abilities that a rank has. Each slot lists what would fill it, the best sort first."""
    role, theme = concept.role, concept.theme

    def is_usual(ability: CatalogueAbility) -> bool:
        return ability.fires_on is not Trigger.HALF

    def is_for_role(ability: CatalogueAbility) -> bool:
        return is_usual(ability) and role in ability.roles

    def defines_role(ability: CatalogueAbility) -> bool:
        if role is Role.CONTROLLER:
            return is_for_role(ability) and bool(ability.conditions_given)
        if role is Role.DEFENDER and has_friends:
            return is_for_role(ability) and EffectKind.GUARD in ability.kinds
        if role in TEAM_ROLES:
            helps = any(effect.aimed_at is Target.FRIEND for effect in ability.all_effects)
            return is_for_role(ability) and (helps or EffectKind.SUMMON in ability.kinds)
        return is_for_role(ability) and (len(ability.roles) == 1 or ability not in theme.abilities)

    def is_of_theme(ability: CatalogueAbility) -> bool:
        return is_usual(ability) and ability in theme.abilities

    slots: dict[str, list[Test]] = {"role": [defines_role, is_for_role, is_usual]}
    if concept.rank.is_highest:
        slots["half"] = [
            lambda ability: not is_usual(ability) and ability in theme.abilities,
            lambda ability: not is_usual(ability),
        ]
    if concept.rank is not Rank.MINION:
        slots["theme"] = [is_of_theme, is_usual]
    return slots
