"""[house] A template changes a creature as it is used. Its file keeps its own numbers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import ceil
from typing import Any, TypeVar

from designer.model.base import spec_at, value_at, with_value, with_values
from designer.model.fields import IntField
from designer.model.record import CreatureRecord

C = TypeVar("C", bound=CreatureRecord)
_NEVER_TO_NOTHING = ("quickness", "speed")  # it could then do nothing
_OPPOSITES = {"resistances": "weaknesses", "weaknesses": "resistances"}


@dataclass(frozen=True)
class Template:
    """Fields are named by their paths, such as “stats.health”. A number keeps to its range."""

    summary: str
    plus: Mapping[str, int] = field(default_factory=dict)
    times: Mapping[str, float] = field(default_factory=dict)  # rounded up
    gains: Mapping[str, list[Any]] = field(default_factory=dict)  # but no second of one name
    damage: int = 0  # on each attack
    if_blank: Mapping[str, Any] = field(default_factory=dict)

    def applied_to(self, creature: C, damage_key: str) -> C:
        for key in (*self.plus, *self.times):
            path = tuple(key.split("."))
            number = ceil(value_at(creature, path) * self.times.get(key, 1)) + self.plus.get(key, 0)
            if number <= 0 < value_at(creature, path) and path[-1] in _NEVER_TO_NOTHING:
                number = 1
            creature = with_value(creature, path, _clamped(creature, path, number))
        for key, value in self.if_blank.items():
            if value_at(creature, path := tuple(key.split("."))) is None:
                creature = with_value(creature, path, value)
        for key, items in self.gains.items():
            creature = _gaining(creature, key, items)
        for at in range(len(value_at(creature, ("attacks",))) if self.damage else 0):
            creature = self._harder(creature, ("attacks", at, damage_key))
        return creature

    def _harder(self, creature: C, path: tuple[str, int, str]) -> C:
        now = value_at(creature, path)
        if isinstance(now, int):
            return with_value(creature, path, _clamped(creature, path, now + self.damage))
        # A web has no damage to add to.
        return with_value(creature, path, now.plus(flat=self.damage)) if now.count else creature


def _clamped(creature: CreatureRecord, path: tuple[str | int, ...], number: int) -> int:
    kind = spec_at(type(creature), path).kind
    assert isinstance(kind, IntField)
    return kind.clamp(number)


def _gaining(creature: C, key: str, items: list[Any]) -> C:
    held = value_at(creature, (key,))
    names = {getattr(item, "name", item).casefold() for item in held}
    new = [item for item in items if _name_of(item).casefold() not in names]
    values = {key: [*held, *new]}
    if opposite := _OPPOSITES.get(key):
        values[opposite] = [kind for kind in value_at(creature, (opposite,)) if kind not in items]
    return with_values(creature, **values)


def _name_of(item: Any) -> str:
    return str(item["name"] if isinstance(item, dict) else item)
