"""Frozen models, and the one validated way to build or change them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from types import UnionType
from typing import Annotated, Any, Self, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic_core import ErrorDetails

from designer.model.errors import FieldError, FieldPath, InputError, Problem
from designer.model.fields import (
    FieldType,
    TextField,
    closest_match,
    key_as_words,
    normalize_key,
    quoted,
)

M = TypeVar("M", bound="Model")
MAX_PROBLEMS = 20
# Default or not, since a file would be hard to read without them.
ALWAYS_WRITTEN = (
    *("format", "type", "system", "tier", "level", "size", "kind", "count"),
    *("strength", "effect", "damage", "escape"),
)
# A field with two forms tags them; the tags are no part of a field's path.
AS_TEXT, AS_KEYS = UNION_TAGS = ("<text>", "<keys>")


class Model(BaseModel):
    # No part of its value: see `original`.
    __slots__ = ("_original",)
    # Deferred, so that the window builds only the validators its first creature needs.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _spell_keys(cls, written: Any) -> Any:
        if not isinstance(written, Mapping):
            return written
        known = field_specs(cls)
        values = {}
        for key, value in written.items():
            spec = known.get(key) or known.get(normalize_key(key))
            if not spec:
                values[key] = value
            elif value is not None and (value != "" or isinstance(spec.kind, TextField)):
                values[spec.key] = value
        return values

    def after_edit(self, before: Self) -> Self:
        """A chance to keep one field in step with another."""
        return self


@dataclass(frozen=True)
class FieldSpec:
    """One field of a model: a plain value (kind), a model (part), or a list of models."""

    key: str
    attribute: str
    label: str
    hint: str
    kind: FieldType | None
    part: type[Model] | None
    many: bool
    default: Any

    @property
    def optional(self) -> bool:
        return self.default is None


@cache
def field_specs(model: type[Model]) -> dict[str, FieldSpec]:
    found = {}
    for attribute, field in model.model_fields.items():
        key = field.alias or attribute
        pieces = [*field.metadata, *_pieces(field.annotation)]
        found[key] = FieldSpec(
            key,
            attribute,
            label=field.title or key_as_words(key).capitalize(),
            hint=field.description or "",
            kind=next((p for p in pieces if isinstance(p, FieldType)), None),
            part=next((p for p in pieces if isinstance(p, type) and issubclass(p, Model)), None),
            many=Ellipsis in pieces and not any(isinstance(p, FieldType) for p in pieces),
            default=field.default,
        )
    return found


def _pieces(annotation: Any) -> list[Any]:
    if get_origin(annotation) in (Annotated, Union, UnionType, tuple):
        return [piece for argument in get_args(annotation) for piece in _pieces(argument)]
    return [annotation]


def spec_at(model: type[Model], path: FieldPath) -> FieldSpec:
    key, *rest = (step for step in path if isinstance(step, str))
    spec = field_specs(model)[key]
    return spec_at(spec.part, tuple(rest)) if rest and spec.part else spec


def build(model: type[M], values: Any) -> M:
    try:
        return model.model_validate(values)
    except ValidationError as error:
        found = error.errors(include_url=False)[:MAX_PROBLEMS]
        raise InputError(*(_problem(model, details) for details in found)) from None


def _problem(model: type[Model], details: ErrorDetails) -> Problem:
    field = tuple(step for step in details["loc"] if step not in UNION_TAGS)
    context = details.get("ctx", {})
    match details["type"]:
        case "extra_forbidden":
            known = list(field_specs((field[:-1] and spec_at(model, field[:-1]).part) or model))
            close = closest_match(str(field[-1]), known)
            advice = f"did you mean {close}?" if close else f"use one of: {', '.join(known)}"
            return Problem(f"unknown key; {advice}", field)
        case "missing":
            return Problem("this is required", field)
        case "value_error":
            error = context["error"]
            return Problem(
                str(error), field + (error.field if isinstance(error, FieldError) else ())
            )
        case "tuple_type":
            return Problem("write a list, each item starting with “- ”", field)
        case "too_long":
            return Problem(f"list at most {context['max_length']}", field)
        case "model_type":
            keys = ", ".join(field_specs((field and spec_at(model, field).part) or model))
            return Problem(f"{quoted(details['input'])} is not allowed; use the keys {keys}", field)
    return Problem(details["msg"], field)


def as_data(model: Model) -> dict[str, Any]:
    """A model as plain data, without the fields that hold their default."""
    return {
        key: plain(spec, value)
        for key, spec in field_specs(type(model)).items()
        if (value := getattr(model, spec.attribute)) != spec.default or key in ALWAYS_WRITTEN
        if value is not None
    }


def plain(spec: FieldSpec, value: Any) -> Any:
    """One field's value as plain data."""
    if isinstance(value, Model):
        return as_data(value)
    if spec.many and value is not None:
        return [as_data(item) for item in value]
    return spec.kind.write(value) if spec.kind and value is not None else value


def value_at(model: Any, path: FieldPath) -> Any:
    """The value at a path, or None where the path leads nowhere."""
    for step in path:
        if isinstance(step, int):
            model = model[step] if model and step < len(model) else None
        elif isinstance(model, Model):
            model = getattr(model, field_specs(type(model))[step].attribute)
        else:
            return None
    return model


def with_value(model: M, path: FieldPath, value: Any) -> M:
    """A copy with one value changed, or a Refusal. None restores the default."""
    edited = build(type(model), _placed(model, path, value))
    for depth in range(len(path)):
        _descend(value_at(edited, path[:depth]), value_at(model, path[:depth]))
    return edited.after_edit(model)


def with_values(model: M, **values: Any) -> M:
    edited = build(type(model), _fields(model) | values)
    _descend(edited, model)
    return edited


def original(model: Model) -> Model:
    """What it was before any edit. This is how an item is known again after a rename."""
    first: Model = getattr(model, "_original", model)
    return first


def _descend(edited: object, source: object) -> None:
    if isinstance(edited, Model) and isinstance(source, Model):
        object.__setattr__(edited, "_original", original(source))


def _fields(model: Model) -> dict[str, Any]:
    return {key: getattr(model, spec.attribute) for key, spec in field_specs(type(model)).items()}


def _placed(holder: Any, path: FieldPath, value: Any) -> Any:
    if not path:
        return value
    step, rest = path[0], path[1:]
    if isinstance(step, int):
        return [*holder[:step], _placed(holder[step], rest, value), *holder[step + 1 :]]
    fields = _fields(holder) if isinstance(holder, Model) else {}
    return fields | {step: _placed(fields.get(step), rest, value)}
