"""Variants: creatures that are `based_on` another, and hold only their differences from it.

The keys of a group, such as `stats`, are inherited one by one. A list is taken or replaced whole.
A blank field is inherited, so `remove` names the fields that the variant does without.
"""

from collections.abc import Iterator
from functools import cache
from typing import Annotated, Any, TypeVar

from pydantic import Field, create_model
from pydantic_core import PydanticUndefined

from designer.games.registry import GAMES
from designer.i18n import mark
from designer.model.base import (
    FieldSpec,
    Model,
    field_specs,
    optional_field,
    spec_at,
    value_at,
    with_value,
    with_values,
)
from designer.model.errors import FieldPath
from designer.model.fields import EnumField, ListField
from designer.model.links import CreatureLink
from designer.model.record import CreatureRecord, Record
from designer.model.translating import as_spelt_in

C = TypeVar("C", bound=CreatureRecord)


class Variant(Record):
    """A variant's file. `variant_model` adds a game's creature fields; None means inherited."""

    type: Annotated[str, EnumField(("creature",))] = Field("creature", title=mark("Type"))
    based_on: CreatureLink = Field(
        title=mark("Based on"), description=mark("The creature that it inherits from.")
    )
    remove: tuple[str, ...] = Field((), title=mark("Remove"))

    def own_paths(self) -> list[FieldPath]:
        """The fields that the variant sets or removes, instead of inheriting them."""
        removed, paths = self._removed_paths(), _inheritable(self.system)
        return [path for path in paths if path in removed or value_at(self, path) is not None]

    def inheriting(self, path: FieldPath) -> "Variant":
        """A copy of the variant that inherits one field again."""
        variant = with_value(self, path, None)
        if path not in (removed := self._removed_paths()):
            return variant
        return with_values(variant, remove=[_dotted(kept) for kept in removed if kept != path])

    def merged_with(self, base: C) -> C:
        """The whole creature: the base with the variant's differences applied."""
        for path in self._removed_paths():
            base = with_value(base, path, None)
        return _with_attacks_found(with_values(base, name=self.name, **_overrides(self, base)))

    def following_edit(self, base: C, edited: C) -> "Variant":
        """The variant after an edit of the merged creature. Values equal to the base's reset."""
        before, variant = self.merged_with(base), with_values(self, name=edited.name)
        for path in _inheritable(self.system):
            if (value := value_at(edited, path)) != value_at(before, path):
                variant = variant.inheriting(path)
                if value == value_at(base, path):
                    continue
                if value is None:
                    variant = with_values(variant, remove=[*variant.remove, _dotted(path)])
                else:
                    variant = with_value(variant, path, value)
        return variant

    def _removed_paths(self) -> list[FieldPath]:
        """The fields that `remove` names. A group, such as `sage`, stands for all of its fields."""
        names = tuple(f"{name}." for name in self.remove)
        return [path for path in _removable(self.system) if f"{_dotted(path)}.".startswith(names)]


@cache
def variant_model(system: str) -> type[Variant]:
    """The model of a variant in one game."""
    fields = _optional_fields(GAMES[system].creature_model)
    fields["system"] = (Annotated[str, EnumField((system,))], system)
    names = (_dotted(path[:n]) for path in _removable(system) for n in range(1, len(path) + 1))
    words = tuple(dict.fromkeys(names))
    fields["remove"] = (
        Annotated[tuple[str, ...], ListField(EnumField(words), len(words))],
        Field(
            (),
            title=mark("Remove"),
            description=mark("Fields of its base that it does without, such as adversity."),
        ),
    )
    return create_model("Variant", __base__=Variant, **fields)


def _is_group(spec: FieldSpec) -> bool:
    return spec.part is not None and not spec.many


def _inherited_specs(model: type[Model]) -> list[FieldSpec]:
    own = field_specs(Record) if issubclass(model, Record) else {}
    return [spec for key, spec in field_specs(model).items() if key not in own]


def _optional_fields(model: type[Model]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for spec in _inherited_specs(model):
        if spec.part and _is_group(spec):
            name = f"{spec.part.__name__}Differences"
            group = create_model(name, __base__=Model, **_optional_fields(spec.part))
            fields[spec.attribute] = group, Field(group.model_construct(), title=spec.label_message)
        else:
            fields[spec.attribute] = optional_field(model, spec.attribute)
    return fields


def _paths(model: type[Model]) -> Iterator[FieldPath]:
    for spec in _inherited_specs(model):
        if spec.part and _is_group(spec):
            yield from ((spec.key, *path) for path in _paths(spec.part))
        else:
            yield (spec.key,)


@cache
def _inheritable(system: str) -> list[FieldPath]:
    return list(_paths(GAMES[system].creature_model))


@cache
def _removable(system: str) -> list[FieldPath]:
    """The fields that `remove` may name: those that have a default to go back to."""
    model, paths = GAMES[system].creature_model, _inheritable(system)
    return [path for path in paths if spec_at(model, path).default is not PydanticUndefined]


def _dotted(path: FieldPath) -> str:
    return ".".join(map(str, path))


def _overrides(differences: Model, base: Model) -> dict[str, Any]:
    values = {}
    for spec in _inherited_specs(type(base)):
        own, inherited = getattr(differences, spec.attribute), getattr(base, spec.attribute)
        if _is_group(spec):
            values[spec.key] = with_values(inherited, **_overrides(own, inherited))
        elif own is not None:
            values[spec.key] = own
    return values


def _with_attacks_found(creature: C) -> C:
    """Respells `with` and pins as the attacks are spelt. A base may be in another language."""
    attacks = [attack.name for attack in value_at(creature, ("attacks",))]
    paths: list[FieldPath] = [
        *(("abilities", n, "with") for n in range(len(value_at(creature, ("abilities",))))),
        *(
            ("sage", "attacks", n, "name")
            for n in range(len(creature.sage.attacks if hasattr(creature, "sage") else ()))
        ),
    ]
    for path in paths:
        name = value_at(creature, path)
        if name and (found := as_spelt_in(attacks, name)).casefold() != name.casefold():
            creature = with_value(creature, path, found)
    return creature
