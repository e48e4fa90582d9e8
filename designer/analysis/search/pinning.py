"""The pins that Match threat may set. None goes beyond SAGE's own creatures of the same tier."""

from collections.abc import Iterator, Mapping
from typing import Any

from designer.analysis.search.options import UNCHANGED, Option, combine
from designer.convert.to_sage import with_pin
from designer.encounter.changes import Change, ChangeKind
from designer.games.d20.models import D20Creature
from designer.games.sage.models import SageCreature
from designer.games.sage.tables import TIER_RANGES
from designer.model import combos
from designer.model.base import value_at, with_values
from designer.model.errors import FieldPath
from designer.model.fields import PER_ROUND

# Each stat's path, and a guess at what one point multiplies the creature's strength by.
_STATS: dict[str, tuple[FieldPath, float]] = {
    "strength": (("stats", "strength"), 1.17),
    "quickness": (("stats", "quickness"), 1.03),
    "health": (("stats", "health"), 1.05),
    "spirit": (("stats", "spirit"), 1.1),  # only the undead need it, against turning
    "armour": (("armour", "points"), 1.07),
}
_DAMAGE_FACTOR = 1.09
_POINT_PRICE, _STRIKE_PRICE, _MAX_PRICE = 10, 30, 400  # strikes are dear, so that stats move first


def pin_options(converted: SageCreature, own_attacks: int) -> list[Option]:
    """Combinations of pins. An attack that the conversion added after `own_attacks` gets none."""
    creature = with_values(converted, attacks=converted.attacks[:own_attacks])
    ranges = TIER_RANGES[creature.tier]
    keys = [key for key in _STATS if key != "spirit" or "undead" in creature.all_traits]
    menus = [_stats(creature, key, *ranges[key]) for key in keys]
    menus += [_damage(creature, *ranges["damage"]), _strikes(creature, ranges["strikes"][1])]
    return combine([[UNCHANGED, *menu] for menu in menus], _MAX_PRICE, per_band=8)


def with_pins(creature: D20Creature, pins: Mapping[FieldPath, Any]) -> D20Creature:
    for path, value in pins.items():
        creature = with_pin(creature, path, value)
    return creature


def without_matched_pins(creature: D20Creature) -> D20Creature:
    """The creature without its pins on the fields that Match threat sets."""
    indexes = range(len(creature.attacks))
    attacks = (("attacks", index, key) for index in indexes for key in ("damage", "per_round"))
    return with_pins(creature, dict.fromkeys([*(path for path, _ in _STATS.values()), *attacks]))


def _stats(creature: SageCreature, key: str, low: float, high: float) -> Iterator[Option]:
    path, factor = _STATS[key]
    current = value_at(creature, path)
    for value in range(int(low), int(high) + 1):
        if step := value - current:
            change = Change(ChangeKind.STAT, key, current, value, values={path: value})
            yield Option((change,), _POINT_PRICE * abs(step), factor**step)


def _damage(creature: SageCreature, low: float, high: float) -> Iterator[Option]:
    """Adds the same number to the damage of every attack."""
    attacks = {index: creature.attacks[index] for index in sorted(_indexes(creature).values())}
    best = max((attack.damage.mean for attack in attacks.values()), default=0)
    for step in range(-8, 9) if attacks else ():
        if step and low <= best + step <= high:
            changes = (
                _attack_change(creature, index, "damage", attack.damage.plus(flat=step))
                for index, attack in attacks.items()
            )
            yield Option(tuple(changes), _POINT_PRICE * abs(step), _DAMAGE_FACTOR**step)


def _strikes(creature: SageCreature, high: float) -> Iterator[Option]:
    """Changes the strikes per round of the first attack in each combo."""
    choices, indexes = combos.choices(creature.attacks), _indexes(creature)
    firsts = sorted({indexes[choice[0].name.casefold()] for choice in choices})
    current = max((len(combos.strikes(choice)) for choice in choices), default=0)
    for step in range(-5, int(high) - current + 1) if firsts else ():
        strikes = {index: creature.attacks[index].per_round + step for index in firsts}
        if step and all(PER_ROUND.clamp(count) == count for count in strikes.values()):
            changes = (_attack_change(creature, i, "per_round", n) for i, n in strikes.items())
            factor = ((current + step) / current) ** 0.6
            yield Option(tuple(changes), _STRIKE_PRICE * abs(step), factor)


def _attack_change(creature: SageCreature, index: int, key: str, value: Any) -> Change:
    attack = creature.attacks[index]
    kind = ChangeKind.DAMAGE if key == "damage" else ChangeKind.PER_ROUND
    pins = {("attacks", index, key): value}
    return Change(kind, attack.name, getattr(attack, key), value, values=pins)


def _indexes(creature: SageCreature) -> dict[str, int]:
    """The index of the first attack of each name, since pins go by name."""
    return {a.name.casefold(): index for index, a in reversed(list(enumerate(creature.attacks)))}
