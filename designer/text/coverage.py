"""Sentences about what the simulator left out of a fight."""

from collections.abc import Iterable, Sequence
from textwrap import shorten

from designer.analysis.coverage import Invulnerable, Omission, OmissionKind, omissions
from designer.encounter.groups import Group
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.games.registry import game_of
from designer.i18n import or_list, shortened_list, tr
from designer.text.encounters import labelled

_MAX_NAMED, _MAX_COMMENT_LENGTH = 6, 80


def not_simulated(groups: Sequence[Group], fights: Iterable[ResolvedEncounter] = ()) -> list[str]:
    """A line for each combatant that has something unplayed, and then the game's own omissions."""
    if not groups:
        return []
    lines = (labelled(name, _omitted(omitted)) for name, omitted in omissions(groups))
    game, on_maps = game_of(groups[0].combatant), sorted(bool(fight.map) for fight in fights)
    own = (line for on_map in on_maps or [False] for line in game.never_played(on_map))
    return [*lines, *dict.fromkeys(own)]


def unplayed_warnings(creatures: Sequence[Group]) -> list[str]:
    """Warns that an ability which is only text can make the real fight quite different."""
    items = [f"{_omitted(omitted)} ({name})" for name, omitted in omissions(creatures)]
    names = shortened_list(items, _MAX_NAMED)
    return [tr("Not played, so the rating may be wrong: {names}.", names=names)] if items else []


def never_used(unused: Iterable[tuple[str, Sequence[str]]]) -> list[str]:
    return sorted(labelled(name, ", ".join(powers)) for name, powers in unused)


def cannot_hurt(names: Invulnerable) -> list[str]:
    warnings = []
    if names.foes:
        warnings.append(tr("The party cannot hurt {names}.", names=or_list(names.foes)))
    if names.party:
        warnings.append(tr("No foe can hurt {names}.", names=or_list(names.party)))
    return warnings


def _omitted(omitted: Iterable[Omission]) -> str:
    return ", ".join(dict.fromkeys(map(_omission, omitted)))


def _omission(omission: Omission) -> str:
    match omission.kind:
        case OmissionKind.SUMMONS:
            return tr("the summons of {creature}", creature=omission.name)
        case OmissionKind.ATTACK_NOTE:
            return tr("the note on {attack}", attack=omission.name)
        case OmissionKind.COMMENT:
            return shorten(omission.name, _MAX_COMMENT_LENGTH, placeholder="…")
    return omission.name
