"""The edits that a search can propose, or a cause can apply, to an encounter or an adventure."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any

from designer.encounter.adventures import Step
from designer.encounter.models import Row
from designer.encounter.resolved_adventure import ResolvedAdventure
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.encounter.rows import split_row
from designer.encounter.starting_cells import with_other_map
from designer.model.base import with_values
from designer.model.dice import Dice

SECOND_WAVE_ROUND = 3
_KEYS_OF_A_STEP = ("creatures", "distance", "surprised")  # that it can set in place of its file's


class ChangeKind(Enum):
    COUNT = auto()
    ADD_ROW = auto()
    REMOVE_ROW = auto()
    LEVEL = auto()
    TEMPLATE = auto()
    NO_TEMPLATES = auto()
    WEAPON = auto()
    FEWER_ATTACKS = auto()
    HP = auto()
    WITHOUT = auto()  # an ability
    TACTICS = auto()
    ARRIVAL = auto()
    SECOND_WAVE = auto()
    SURPRISE = auto()
    DISTANCE = auto()
    NO_MAP = auto()
    MORALE = auto()
    WOUNDS = auto()
    REST = auto()
    HAZARD = auto()
    STAT = auto()
    DAMAGE = auto()
    PER_ROUND = auto()


@dataclass(frozen=True, eq=False)
class Change:
    """One edit. `designer.text.searches` puts it into words."""

    kind: ChangeKind
    subject: str  # the name of the creature, attack or hazard, or the key of the stat
    old: Any
    new: Any
    row: int | None = None  # None if the change is not to one row of an encounter
    values: dict[Any, Any] = field(default_factory=dict)  # the fields that it sets
    fight: int | None = None  # in an adventure, the index of the fight among its fights


@dataclass(frozen=True)
class StepEdit:
    """The changes to one step's fight, a rest to put before it, or new damage for its hazard."""

    index: int
    changes: tuple[Change, ...] = ()
    rest: int = 0
    damage: Dice | None = None


def with_changes(encounter: ResolvedEncounter, changes: Sequence[Change]) -> ResolvedEncounter:
    rows: list[Row] = []
    for index, row in enumerate(encounter.record.creatures):
        rows += _changed_rows(row, [change for change in changes if change.row == index])
    values: dict[str, Any] = {}
    for change in changes:
        if change.kind is ChangeKind.ADD_ROW:
            rows.append(Row(**change.values))
        elif change.row is None:
            values |= change.values
    changed = encounter.with_values(**{"creatures": rows} | values)
    if any(change.kind is ChangeKind.NO_MAP for change in changes):
        return replace(changed, record=with_other_map(changed.record, None), map=None)
    return changed


def with_edits(adventure: ResolvedAdventure, edits: Sequence[StepEdit]) -> ResolvedAdventure:
    """The edits are written into the steps, so that no encounter's file is touched."""
    steps: list[Step] = []
    for index, step in enumerate(adventure.record.steps):
        for edit in (edit for edit in edits if edit.index == index):
            if edit.rest:
                steps.append(Step(rest=edit.rest, optional=step.optional))
            elif step.hazard:
                step = with_values(step, hazard=with_values(step.hazard, damage=edit.damage))
            else:
                fight = adventure.encounters[index]
                old, new = fight.record, with_changes(fight, edit.changes).record
                keys = (key for key in _KEYS_OF_A_STEP if getattr(old, key) != getattr(new, key))
                step = with_values(step, **{key: getattr(new, key) for key in keys})
        steps.append(step)
    return adventure.with_steps(steps)


def _changed_rows(row: Row, changes: list[Change]) -> list[Row]:
    """A row after its changes. It may be gone, or split into two waves."""
    if not changes:
        return [row]
    if any(change.kind is ChangeKind.REMOVE_ROW for change in changes):
        return []
    values = {key: value for change in changes for key, value in change.values.items()}
    for kind, key in ((ChangeKind.TEMPLATE, "templates"), (ChangeKind.WITHOUT, "without")):
        added = [change.new for change in changes if change.kind is kind]
        values[key] = [*values.get(key, getattr(row, key)), *added]
    row = with_values(row, **values)
    if row.count == 1 or all(change.kind is not ChangeKind.SECOND_WAVE for change in changes):
        return [row]
    first, later = split_row(row, row.count // 2)
    return [first, with_values(later, arrives=SECOND_WAVE_ROUND)]
