"""Works out a row's combatant: its creature in the fight's game, with the row's own changes."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Any

from designer.convert.either_game import combatant_in
from designer.encounter.models import Row
from designer.games.registry import GAMES, GRADES, Combatant, Creature, rank_of
from designer.i18n import Language, language, tr
from designer.model.base import with_values
from designer.model.errors import InputError, Problem
from designer.model.fields import closest_match
from designer.model.record import TemplateName
from designer.model.stat_block import Grade
from designer.model.translating import as_spelt_in

_MAX_NAME_LENGTH = 200


def with_one_more(rows: Sequence[Row], reference: str) -> list[Row]:
    """Adds one of a creature: to its plain row if it has one, and otherwise as a new row."""
    for index, row in enumerate(rows):
        is_plain = not (row.is_ally or row.arrives > 1 or row.changes_its_creature)
        if row.creature == reference and is_plain:
            return [*rows[:index], with_values(row, count=row.count + 1), *rows[index + 1 :]]
    return [*rows, Row(creature=reference)]


def split_row(row: Row, count: int) -> tuple[Row, Row]:
    """A row without its last `count` figures, and a row of those. Each keeps its cell on a map."""
    kept = max(1, row.count - count)
    return (
        with_values(row, count=kept, at=row.at[:kept]),
        with_values(row, count=count, at=row.at[kept:]),
    )


def is_boss(row: Row, creature: Creature) -> bool:
    """Whether a fight is about this row, so that it is not to be dropped or doubled lightly."""
    return row.leader or creature.unique or GRADES[rank_of(creature)] != Grade.COMMON


def combatant_of(system: str, creature: Creature, row: Row) -> Combatant:
    """An unknown weapon or ability raises an InputError, whose field is relative to the row."""
    combatant = combatant_in(system, creature, row.level)
    if not row.changes_its_creature:
        return combatant
    return _changed(
        system, combatant, row.name, row.hp, row.weapons, row.templates, row.without, language()
    )


@lru_cache(maxsize=512)
def _changed(
    system: str,
    combatant: Combatant,
    name: str,
    hp: int | None,
    weapons: tuple[str, ...],
    templates: tuple[str, ...],
    without: tuple[str, ...],
    _: Language,
) -> Combatant:
    game, plain_name = GAMES[system], combatant.name
    if weapons:
        attacks = [_weapon(wanted, game.weapons(combatant)) for wanted in weapons]
        plain_name += f" ({', '.join(attack.name for attack in attacks)})"
        combatant = game.with_changes(combatant, None, attacks=attacks)
    if templates:
        for template in map(TemplateName, reversed(templates)):
            plain_name = tr("{template} {creature}", template=template.label, creature=plain_name)
        combatant = game.with_changes(combatant, None, templates=templates)
    if without:
        abilities = {ability.name: ability for ability in game.abilities(combatant)}
        dropped = [_ability(name, abilities) for name in without]
        kept = [ability for ability in game.abilities(combatant) if ability.name not in dropped]
        combatant = game.with_changes(combatant, None, abilities=kept)
    changed: Combatant = game.with_changes(
        combatant, hp, name=name or plain_name[:_MAX_NAME_LENGTH]
    )
    return changed


def _ability(wanted: str, known: Collection[str]) -> str:
    if (name := as_spelt_in(known, wanted)) in known:
        return name
    if known:
        message = tr(
            "it has no ability “{name}”; use one of: {names}", name=wanted, names=", ".join(known)
        )
    else:
        message = tr("it has no ability “{name}”, or any other", name=wanted)
    raise InputError(Problem(message, ("without",)))


def _weapon(wanted: str, known: dict[str, Any]) -> Any:
    if (name := as_spelt_in(known, wanted)) in known:
        return known[name]
    if close := closest_match(wanted, known):
        message = tr(
            "“{name}” is none of its attacks, and no weapon of the book's; did you mean {close}?",
            name=wanted,
            close=close,
        )
    else:
        message = tr(
            "“{name}” is none of its attacks, and no weapon of the book's; use one of: {names}",
            name=wanted,
            names=", ".join(known),
        )
    raise InputError(Problem(message, ("weapons",)))
