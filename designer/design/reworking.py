"""Works a creature's numbers out again, after its level, tier or role has been changed."""

from dataclasses import replace

from designer.analysis.rating_names import Rating
from designer.design import fitting
from designer.design.abilities import ability_for
from designer.design.catalogue import Body, Theme, Weapon
from designer.design.concept import Concept, Idea, bare_concept, is_usable, theme_of
from designer.design.designing import DEFAULT_LEVEL, Builder, Workshop, usual_fight
from designer.design.fitting import NUMBERS, Fitted
from designer.games.registry import Creature
from designer.i18n import in_english, tr_name
from designer.model.base import value_at, with_values
from designer.model.links import Link
from designer.model.progress import Progress, no_progress
from designer.model.translating import with_texts

_NUMBERS = (
    *("size", "base_hp", "damage_curve", "speed", "characteristics"),
    *("def_phy_bonus", "def_mag_bonus", "stats"),
)
_ATTACK_NUMBERS = ("damage", "damage_bonus", "test_bonus", "per_round", "range")


def rework(creature: Creature, workshop: Workshop, progress: Progress = no_progress) -> Fitted:
    """The creature with the usual numbers of its role, rank and level.

    It keeps its words, the names of its attacks, and the referee's own abilities. One from the
    catalogue that does not suit the role gives way to another.
    """
    own_words: dict[str, str] = {}

    def to_english(text: str) -> str:
        own_words[english := in_english(text)] = text
        return english

    fitted = _reworked(with_texts(creature, to_english), workshop, progress)
    return fitted.with_texts(lambda text: own_words.get(text) or tr_name(text))


def _reworked(creature: Creature, workshop: Workshop, progress: Progress) -> Fitted:
    numbers, catalogue = NUMBERS[creature.system], workshop.catalogue
    rank, level = numbers.rank_of(creature), getattr(creature, "level", DEFAULT_LEVEL)
    known = creature.theme if creature.theme.casefold() in catalogue.themes else ""
    idea = Idea(creature.system, creature.name, creature.role, known, rank, level)
    theme = theme_of(idea, catalogue)
    idea = replace(idea, locked_body=_body_of(creature, theme))
    plain = bare_concept(idea, catalogue, rank)
    by_name = {each.name: each for each in (*catalogue.general.abilities, *theme.abilities)}
    had = [by_name[each.name] for each in creature.abilities if each.name in by_name]
    kept = tuple(each for each in had if is_usable(each, plain, has_friends=True))
    builder = Builder.of(replace(idea, locked_abilities=kept), workshop, level)
    concept = builder.concept(rank, has_friends=True)
    if len(kept) == len(had) and plain.role in {role for each in kept for role in each.roles}:
        concept = replace(concept, abilities=kept)
    own = [ability for ability in creature.abilities if ability.name not in by_name]

    def finish(version: Creature) -> Creature:
        return with_values(
            version, abilities=[*_abilities(version, concept, builder.follower), *own]
        )

    start = _with_numbers_of(creature, numbers.creature(concept, level))
    fight = usual_fight(idea, workshop)
    return fitting.search_numbers(start, fight, Rating.CHALLENGING, finish, False, progress)


def _body_of(creature: Creature, theme: Theme) -> Body:
    """A body with the creature's own attacks. The rest comes from the one that it was made from."""
    weapons = [
        Weapon(
            name=a.name,
            kind="magic" if getattr(a, "magical", False) else a.kind,
            damage_type=a.damage_type,
        )
        for a in creature.attacks
    ]
    melee = next((weapon for weapon in weapons if weapon.kind == "melee"), None)
    shot = next((weapon for weapon in weapons if weapon.kind != "melee"), None)
    names = {weapon.name for weapon in weapons}
    made_from = (b for b in theme.bodies if names & {b.melee.name, b.shot and b.shot.name})
    body = next(made_from, Body(name=creature.name, nature="person", melee=Weapon(name="Strike")))
    is_its_own = shot and not (body.shot and body.shot.name == shot.name)
    return with_values(body, melee=melee or body.melee, shot=shot if is_its_own else body.shot)


def _with_numbers_of(creature: Creature, usual: Creature) -> Creature:
    """The creature with another's numbers and attacks. It keeps any further attacks of its own."""
    values = {key: getattr(usual, key) for key in _NUMBERS if hasattr(usual, key)}
    if armour := getattr(creature, "armour", None):
        values["armour"] = with_values(armour, points=value_at(usual, ("armour", "points")))
    old = {attack.name: attack for attack in creature.attacks}
    attacks = []
    for attack in usual.attacks:
        numbers = {key: value for key, value in attack if key in _ATTACK_NUMBERS}
        attacks.append(with_values(old.pop(attack.name, attack), **numbers))
    return with_values(creature, attacks=[*attacks, *old.values()], **values)


def _abilities(creature: Creature, concept: Concept, follower: Link) -> list[object]:
    """The concept's abilities for a creature, each with any text that the referee has given it."""
    texts = {ability.name: ability.text for ability in creature.abilities}
    return [
        with_values(ability_for(creature, each, follower), text=texts.get(each.name, ""))
        for each in concept.abilities
    ]
