"""The smallest pins that make a SAGE block as dangerous as its d20 original."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from designer.convert.to_sage import to_sage
from designer.core.fields import Whole
from designer.core.model import slim, value_at, with_value, with_values
from designer.core.problems import FieldPath
from designer.core.progress import Progress, part, unwatched
from designer.d20 import models as d20
from designer.d20.rules import at_level
from designer.encounter.lattice import Goal, Point, smallest_change
from designer.encounter.parties import d20_reference
from designer.encounter.threat import against, threat
from designer.encounter.verdict import percent
from designer.fight import simulate
from designer.fight.lineup import Lineup
from designer.fight.settings import USUAL_SEED
from designer.sage import models as sage

MOST_POINTS = 3
CLOSE, MATCHED = 0.04, 0.10  # of toll: what the search settles for, and what counts as a match
_LABELS = ("Strength", "Quickness", "Health", "Armour")
_FIELDS: dict[FieldPath, Whole] = {
    ("stats", "strength"): sage.STAT,
    ("stats", "quickness"): sage.STAT,
    ("stats", "health"): sage.HEALTH,
    ("armour", "points"): sage.ARMOUR,
}


@dataclass(frozen=True)
class Match:
    creature: d20.Creature
    count: int
    d20_toll: float
    table_toll: float
    matched_toll: float
    changes: list[str]

    def __str__(self) -> str:
        missed = abs(self.matched_toll - self.d20_toll) > MATCHED
        return "\n".join(
            [
                f"{self.count} × {self.creature.name}: toll {percent(self.d20_toll)} in d20, "
                f"{percent(self.table_toll)} in SAGE by the table, "
                f"{percent(self.matched_toll)} now.",
                f"Pinned: {', '.join(self.changes)}." if self.changes else "No pins were needed.",
                *["A match cannot be reached with small pins; this is the nearest."] * missed,
            ]
        )


def match_threat(
    creature: d20.Creature,
    sage_party: Sequence[sage.Hero],
    seed: int = USUAL_SEED,
    progress: Progress = unwatched,
) -> Match:
    """Starts from the table, so earlier pins on the fields that it moves are replaced."""
    original = threat(
        at_level(creature), d20_reference(creature.level), seed, part(progress, 0, 0.2)
    )
    bare = _unpinned(creature)
    table, aim = to_sage(at_level(bare)).creature, original.tally.toll.value

    def lineup_at(point: Point) -> Lineup:
        return against(
            sage_party, to_sage(at_level(_pinned(bare, table, point))).creature, original.count
        )

    axes = []
    for path, kind in _FIELDS.items():
        value = value_at(table, path)
        room = value // 2 if kind is sage.HEALTH else MOST_POINTS
        axes.append(range(kind.clamp(value - room) - value, kind.clamp(value + room) - value + 1))
    axes.append(range(-MOST_POINTS, MOST_POINTS + 1))  # the damage of every attack
    (before,) = simulate.compare(
        [lineup_at((0,) * len(axes))], 2000, seed, part(progress, 0.2, 0.3)
    )
    goal = Goal(aim, CLOSE, lambda tally: CLOSE - abs(tally.toll.value - aim))
    point = smallest_change(axes, lineup_at, before, goal, seed, part(progress, 0.3, 0.9))
    (after,) = simulate.compare([lineup_at(point)], 2000, seed + 1, part(progress, 0.9, 1))

    changes = [
        f"{label} {value_at(table, path)} → {value_at(table, path) + steps}"
        for label, path, steps in zip(_LABELS, _FIELDS, point, strict=False)
        if steps
    ]
    if point[-1]:
        changes += [
            f"{a.name} {a.damage.sage()} → {a.damage.plus(flat=point[-1]).sage()}"
            for a in table.attacks
        ]
    pinned = _pinned(bare, table, point)
    return Match(pinned, original.count, aim, before.toll.value, after.toll.value, changes)


def _unpinned(creature: d20.Creature) -> d20.Creature:
    for path in _FIELDS:
        creature = with_value(creature, ("sage", *path), None)
    pins = (with_values(pin, damage=None) for pin in creature.sage.attacks)
    return with_value(creature, ("sage", "attacks"), [pin for pin in pins if len(slim(pin)) > 1])


def _pinned(creature: d20.Creature, table: sage.Creature, point: Point) -> d20.Creature:
    for path, steps in zip(_FIELDS, point, strict=False):
        if steps:
            creature = with_value(creature, ("sage", *path), value_at(table, path) + steps)
    if not point[-1]:
        return creature
    pins: dict[str, dict[str, Any]] = {
        pin.name.casefold(): slim(pin) for pin in creature.sage.attacks
    }
    for attack in table.attacks:
        pin = pins.setdefault(attack.name.casefold(), {"name": attack.name})
        pin.setdefault("damage", attack.damage.plus(flat=point[-1]))
    return with_value(creature, ("sage", "attacks"), list(pins.values()))
