"""The smallest pins that make a SAGE block as dangerous as its d20 original."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from designer.convert.to_sage import to_sage, with_pin
from designer.core import combos
from designer.core.dice import Dice
from designer.core.fields import PER_ROUND, Whole
from designer.core.limits import USUAL_SEED
from designer.core.model import value_at
from designer.core.problems import FieldPath
from designer.core.progress import Progress, part, unwatched
from designer.encounter.lineups import lineup_of
from designer.encounter.parties import d20_reference, sage_reference
from designer.engine.lineup import Lineup
from designer.games.d20 import models as d20
from designer.games.d20.rules import at_level
from designer.games.sage import models as sage
from designer.odds import simulate
from designer.odds.search.smallest_change import Goal, Point, smallest_change
from designer.odds.search.threat import against, threat
from designer.odds.verdict import percent

MOST_POINTS = 3
CLOSE, MATCHED = 0.04, 0.10  # of toll: what the search settles for, and what counts as a match
_NUMBERS: dict[str, tuple[FieldPath, Whole]] = {
    "Strength": (("stats", "strength"), sage.STAT),
    "Quickness": (("stats", "quickness"), sage.STAT),
    "Health": (("stats", "health"), sage.HEALTH),
    "Spirit": (("stats", "spirit"), sage.STAT),  # of the undead, against turning
    "Armour": (("armour", "points"), sage.ARMOUR),
}
_STRIKE_PRICE = 3  # one more strike counts as much as three points, so stats move first


@dataclass(frozen=True)
class _Field:
    """One axis of the search: a field of the block, or the same field of several attacks."""

    label: str
    paths: tuple[FieldPath, ...]
    steps: range
    price: int = 1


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
                *(
                    ["A match cannot be reached with small pins; this is the nearest."]
                    if missed
                    else []
                ),
            ]
        )


def match_threat(
    creature: d20.Creature,
    templates: Sequence[sage.Hero],
    seed: int = USUAL_SEED,
    progress: Progress = unwatched,
) -> Match:
    """Starts from the table, so earlier pins on the fields that it moves are replaced."""
    original = threat(
        at_level(creature), d20_reference(creature.level), seed, part(progress, 0, 0.2)
    )
    bare = _unpinned(creature)
    table, aim = to_sage(at_level(bare)).creature, original.tally.toll.value

    fields, party = _fields(table), sage_reference(templates)

    def pins_at(point: Point) -> dict[FieldPath, Any]:
        moved = ((path, steps) for f, steps in zip(fields, point, strict=True) for path in f.paths)
        return {path: _moved(value_at(table, path), steps) for path, steps in moved if steps}

    def lineup_at(point: Point) -> Lineup:
        converted = to_sage(at_level(_pinned(bare, pins_at(point)))).creature
        return lineup_of(against(party, converted, original.count))

    origin, watch = (0,) * len(fields), part(progress, 0.3, 0.9)
    (before,) = simulate.compare([lineup_at(origin)], 2000, seed, part(progress, 0.2, 0.3))
    goal = Goal(aim, CLOSE, lambda tally: CLOSE - abs(tally.toll.value - aim))
    axes, prices = [field.steps for field in fields], [field.price for field in fields]
    point = smallest_change(
        axes, lineup_at, before, goal, seed, watch, lambda points: abs(points) @ prices
    )
    (after,) = simulate.compare([lineup_at(point)], 2000, seed + 1, part(progress, 0.9, 1))

    pins = pins_at(point)
    changes = [
        (f"{value_at(table, (*path[:2], 'name'))} " if path[0] == "attacks" else "")
        + f"{field.label} {_shown(value_at(table, path))} → {_shown(pins[path])}"
        for field in fields
        for path in field.paths
        if path in pins
    ]
    return Match(
        _pinned(bare, pins), original.count, aim, before.toll.value, after.toll.value, changes
    )


def _fields(table: sage.Creature) -> list[_Field]:
    def steps(kind: Whole, paths: Sequence[FieldPath]) -> range:
        values = [value_at(table, path) for path in paths]
        room = values[0] // 2 if kind is sage.HEALTH else MOST_POINTS
        return range(max(-room, kind.low - min(values)), min(room, kind.high - max(values)) + 1)

    fields = [
        _Field(label, (path,), steps(kind, [path]))
        for label, (path, kind) in _NUMBERS.items()
        if label != "Spirit" or "undead" in table.traits
    ]
    # Pins go by name, so of namesakes only the first is counted.
    places = {a.name.casefold(): at for at, a in reversed(list(enumerate(table.attacks)))}
    if places:
        damage = tuple(("attacks", at, "damage") for at in sorted(places.values()))
        leads = sorted(
            {places[choice[0].name.casefold()] for choice in combos.choices(table.attacks)}
        )
        strikes = tuple(("attacks", at, "per_round") for at in leads)
        fields.append(_Field("damage", damage, range(-MOST_POINTS, MOST_POINTS + 1)))
        fields.append(_Field("per round", strikes, steps(PER_ROUND, strikes), _STRIKE_PRICE))
    return fields


def _moved(value: Dice | int, steps: int) -> Dice | int:
    return value.plus(flat=steps) if isinstance(value, Dice) else value + steps


def _shown(value: Dice | int) -> str:
    return value.sage() if isinstance(value, Dice) else str(value)


def _pinned(creature: d20.Creature, pins: Mapping[FieldPath, Any]) -> d20.Creature:
    for path, value in pins.items():
        creature = with_pin(creature, path, value)
    return creature


def _unpinned(creature: d20.Creature) -> d20.Creature:
    attacks = (
        ("attacks", at, key)
        for at in range(len(creature.attacks))
        for key in ("damage", "per_round")
    )
    return _pinned(creature, dict.fromkeys([*(path for path, _ in _NUMBERS.values()), *attacks]))
