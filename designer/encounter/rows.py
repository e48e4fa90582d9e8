"""A row's creature as it takes the field: in the fight's game, with the row's own changes."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from designer.convert.either_game import combatant_in
from designer.encounter.models import Row
from designer.games.catalogue import GAMES, Combatant, Creature
from designer.model.base import with_values
from designer.model.errors import InputError, Problem
from designer.model.fields import closest_match, normalize_key

_LONGEST_NAME = 200


def with_one_more(rows: Sequence[Row], reference: str) -> list[Row]:
    """A plain row of that creature grows. Otherwise it gets a row."""
    for at, row in enumerate(rows):
        is_plain = not (row.is_ally or row.arrives > 1 or row.changes_its_creature)
        if row.creature == reference and is_plain:
            return [*rows[:at], with_values(row, count=row.count + 1), *rows[at + 1 :]]
    return [*rows, Row(creature=reference)]


def combatant_of(system: str, creature: Creature, row: Row) -> Combatant:
    """A Refusal names the row's own field."""
    combatant = combatant_in(system, creature, row.level)
    if not row.changes_its_creature:
        return combatant
    return _refitted(system, combatant, row.name, row.hp, row.weapons, row.templates)


@lru_cache(maxsize=512)
def _refitted(
    system: str,
    combatant: Combatant,
    name: str,
    hp: int | None,
    weapons: tuple[str, ...],
    templates: tuple[str, ...],
) -> Combatant:
    game, plain_name = GAMES[system], combatant.name
    if weapons:
        attacks = [_weapon(wanted, game.weapons(combatant)) for wanted in weapons]
        plain_name += f" ({', '.join(attack.name for attack in attacks)})"
        combatant = game.with_changes(combatant, None, attacks=attacks)
    if templates:
        plain_name = f"{' '.join(templates).title()} {plain_name}"
        combatant = game.with_changes(combatant, None, templates=templates)
    refitted: Combatant = game.with_changes(combatant, hp, name=name or plain_name[:_LONGEST_NAME])
    return refitted


def _weapon(wanted: str, known: dict[str, Any]) -> Any:
    for name, attack in known.items():
        if normalize_key(name) == normalize_key(wanted):
            return attack
    close = closest_match(wanted, known)
    advice = f"did you mean {close}?" if close else f"use one of: {', '.join(known)}"
    message = f"“{wanted}” is none of its attacks, and no weapon of the book's; {advice}"
    raise InputError(Problem(message, ("weapons",)))
