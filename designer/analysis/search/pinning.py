"""The pins that Match threat may set: none outside what SAGE's own creatures of the tier have."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from designer.analysis.search.forecast import Axis, AxisStep
from designer.convert.to_sage import with_pin
from designer.games.d20.models import D20Creature
from designer.games.sage.models import SageCreature
from designer.games.sage.tables import TIER_RANGES
from designer.model import combos
from designer.model.base import value_at, with_values
from designer.model.errors import FieldPath
from designer.model.fields import PER_ROUND

Pins = Mapping[FieldPath, Any]

# Each with a guess at what a point multiplies its strength by.
_NUMBERS: dict[str, tuple[FieldPath, float]] = {
    "strength": (("stats", "strength"), 1.17),
    "quickness": (("stats", "quickness"), 1.03),
    "health": (("stats", "health"), 1.05),
    "spirit": (("stats", "spirit"), 1.1),  # of the undead, against turning
    "armour": (("armour", "points"), 1.07),
}
_A_POINT, _A_STRIKE = 10, 30  # prices, so that stats move first
_A_POINT_OF_DAMAGE = 1.09


@dataclass(frozen=True)
class Pinning(AxisStep):
    pins: Pins = field(default_factory=dict)
    words: str = ""


def axes_of(table: SageCreature, own_attacks: int) -> list[Axis]:
    """Only the first `own_attacks` can be pinned. The conversion may have added another."""
    table = with_values(table, attacks=table.attacks[:own_attacks])
    ranges = TIER_RANGES[table.tier]
    keys = [key for key in _NUMBERS if key != "spirit" or "undead" in table.traits]
    found = [[*_numbers(table, key, *ranges[key])] for key in keys]
    found += [[*_damage(table, *ranges["damage"])], [*_strikes(table, ranges["strikes"][1])]]
    return [Axis(None, steps) for steps in found if steps]


def pinned(creature: D20Creature, pins: Pins) -> D20Creature:
    for path, value in pins.items():
        creature = with_pin(creature, path, value)
    return creature


def unpinned(creature: D20Creature) -> D20Creature:
    """In the fields that a match moves."""
    places = range(len(creature.attacks))
    attacks = (("attacks", at, key) for at in places for key in ("damage", "per_round"))
    return pinned(creature, dict.fromkeys([*(path for path, _ in _NUMBERS.values()), *attacks]))


def _numbers(table: SageCreature, key: str, least: float, most: float) -> Iterator[Pinning]:
    path, factor = _NUMBERS[key]
    now = value_at(table, path)
    for value in range(int(least), int(most) + 1):
        if value != now:
            words = f"{key.title()} {now} → {value}"
            yield Pinning(
                _A_POINT * abs(value - now), factor ** (value - now), 0, {path: value}, words
            )


def _places(table: SageCreature) -> dict[str, int]:
    """Pins go by name, so of namesakes only the first is counted."""
    return {a.name.casefold(): at for at, a in reversed(list(enumerate(table.attacks)))}


def _damage(table: SageCreature, least: float, most: float) -> Iterator[Pinning]:
    attacks = {at: table.attacks[at] for at in sorted(_places(table).values())}
    best = max((attack.damage.mean for attack in attacks.values()), default=0)
    for by in range(-8, 9) if attacks else ():
        if by and least <= best + by <= most:
            moved = {at: attack.damage.plus(flat=by) for at, attack in attacks.items()}
            pins: Pins = {("attacks", at, "damage"): dice for at, dice in moved.items()}
            words = ", ".join(
                f"{attacks[at].name} damage {attacks[at].damage.sage()} → {dice.sage()}"
                for at, dice in moved.items()
            )
            yield Pinning(_A_POINT * abs(by), _A_POINT_OF_DAMAGE**by, 0, pins, words)


def _strikes(table: SageCreature, most: float) -> Iterator[Pinning]:
    """On the first attack of each choice."""
    choices, places = combos.choices(table.attacks), _places(table)
    leads = {
        at: table.attacks[at] for at in sorted({places[c[0].name.casefold()] for c in choices})
    }
    now = max((len(combos.strikes(choice)) for choice in choices), default=0)
    for by in range(-5, int(most) - now + 1) if leads else ():
        moved = {at: attack.per_round + by for at, attack in leads.items()}
        if by and now + by <= most and all(PER_ROUND.clamp(n) == n for n in moved.values()):
            pins: Pins = {("attacks", at, "per_round"): n for at, n in moved.items()}
            words = ", ".join(
                f"{leads[at].name} per round {n - by} → {n}" for at, n in moved.items()
            )
            yield Pinning(_A_STRIKE * abs(by), ((now + by) / now) ** 0.6, 0, pins, words)
