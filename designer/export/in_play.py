"""The conditions, spells and items that some figures bring to the table."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from designer.games.catalogue import Combatant, game_of
from designer.games.sage import lists
from designer.games.sage.models import SageCombatant
from designer.games.sage.summaries import summaries_for


class Kind(StrEnum):
    CONDITION = "Condition (house rule)"
    SPELL = "Spell"
    ITEM = "Magic item"


@dataclass(frozen=True)
class InPlay:
    kind: Kind
    name: str
    game: str
    texts: dict[str, list[str]]  # what it does, and for whom it does that


def in_play(combatants: Iterable[Combatant]) -> list[InPlay]:
    found: dict[tuple[Kind, str, str], dict[str, list[str]]] = {}
    for one in combatants:
        for kind, name, text in _brought_by(one):
            texts = found.setdefault((kind, name, game_of(one).name), {})
            owners = texts.setdefault(f"{text[0].upper()}{text[1:]}.", [])
            if one.name not in owners:
                owners.append(one.name)
    order = sorted(found, key=lambda key: ([*Kind].index(key[0]), key[1]))
    return [InPlay(*key, found[key]) for key in order]


def _brought_by(one: Combatant) -> Iterator[tuple[Kind, str, str]]:
    for condition in game_of(one).conditions_given(one):
        yield Kind.CONDITION, condition.title(), game_of(one).conditions[condition]
    if isinstance(one, SageCombatant):
        worked = summaries_for(one)
        for kind, known, held in (
            (Kind.SPELL, lists.SPELLS, one.spells),
            (Kind.ITEM, lists.ITEMS, one.items),
        ):
            for name in filter(known.__contains__, lists.names(held)):
                yield kind, name, worked[name] or f"+{lists.ITEM_ARMOUR[name]} armour"
