"""[house] Templates, such as elder or undead. They change a creature but not its file."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import ceil
from typing import Any, TypeVar

from designer.i18n import tr
from designer.model.base import spec_at, value_at, with_value, with_values
from designer.model.fields import IntField
from designer.model.record import CreatureRecord

C = TypeVar("C", bound=CreatureRecord)
_AT_LEAST_ONE = ("quickness", "speed")  # at 0, the creature could not act or move
_OPPOSITES = {"resistances": "weaknesses", "weaknesses": "resistances"}


@dataclass(frozen=True)
class Template:
    """Changes to a creature, by paths such as “stats.health”. Numbers stay in their ranges."""

    summary_message: str
    plus: Mapping[str, int] = field(default_factory=dict)
    times: Mapping[str, float] = field(default_factory=dict)  # rounded up
    gains: Mapping[str, list[Any]] = field(default_factory=dict)  # unless it has one of that name
    damage: int = 0  # added to each attack
    if_blank: Mapping[str, Any] = field(default_factory=dict)

    @property
    def summary(self) -> str:
        return tr(self.summary_message)

    def applied_to(self, creature: C, damage_key: str) -> C:
        for key in (*self.plus, *self.times):
            path = tuple(key.split("."))
            value = ceil(value_at(creature, path) * self.times.get(key, 1)) + self.plus.get(key, 0)
            if value <= 0 < value_at(creature, path) and path[-1] in _AT_LEAST_ONE:
                value = 1
            creature = with_value(creature, path, _clamped(creature, path, value))
        for key, value in self.if_blank.items():
            if value_at(creature, path := tuple(key.split("."))) is None:
                creature = with_value(creature, path, value)
        for key, items in self.gains.items():
            creature = _with_items(creature, key, items)
        for index in range(len(value_at(creature, ("attacks",))) if self.damage else 0):
            damage = value_at(creature, at := ("attacks", index, damage_key))
            if isinstance(damage, int):
                creature = with_value(creature, at, _clamped(creature, at, damage + self.damage))
            elif damage.count:  # an attack without dice, such as a web, gets no extra damage
                creature = with_value(creature, at, damage + self.damage)
        return creature


def _clamped(creature: CreatureRecord, path: tuple[str | int, ...], value: int) -> int:
    kind = spec_at(type(creature), path).kind
    assert isinstance(kind, IntField)
    return kind.clamp(value)


def _with_items(creature: C, key: str, items: list[Any]) -> C:
    """Adds items to a list field. A new resistance replaces that weakness, and the reverse."""
    existing = value_at(creature, (key,))
    names = {getattr(item, "name", item).casefold() for item in existing}
    new = [item for item in items if _name_of(item).casefold() not in names]
    values = {key: [*existing, *new]}
    if opposite := _OPPOSITES.get(key):
        values[opposite] = [kind for kind in value_at(creature, (opposite,)) if kind not in items]
    return with_values(creature, **values)


def _name_of(item: Any) -> str:
    return str(item["name"] if isinstance(item, dict) else item)
