"""The catalogue's abilities as they would be for one creature, the most fitting first."""

from dataclasses import dataclass

from designer.design.abilities import ability_for
from designer.design.catalogue import CatalogueAbility, Theme
from designer.design.designing import DEFAULT_LEVEL, Workshop
from designer.games.abilities import Ability
from designer.games.registry import Creature
from designer.model.translating import name_key, translated


@dataclass(frozen=True)
class Offer:
    ability: Ability  # with the creature's own numbers
    source: CatalogueAbility
    theme: Theme


def offers(creature: Creature, workshop: Workshop) -> list[Offer]:
    """Those of its theme come first, then those of its role. It is offered none that it has."""
    catalogue, level = workshop.catalogue, getattr(creature, "level", DEFAULT_LEVEL)
    own = catalogue.theme_of(creature)
    follower = workshop.follower(own, creature.system, level)
    had = {name_key(ability.name) for ability in creature.abilities}
    found = [
        Offer(translated(ability_for(creature, source, follower)), source, theme)
        for source, theme in catalogue.abilities()
        if name_key(source.name) not in had
    ]

    def place(offer: Offer) -> tuple[bool, bool, bool, str]:
        is_general, suits_role = (
            offer.theme is catalogue.general,
            creature.role in offer.source.roles,
        )
        return offer.theme is not own, not is_general, not suits_role, offer.ability.name

    return sorted(found, key=place)
