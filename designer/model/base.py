"""`Model`, the base of every record, and the functions that build, read and edit one.

Models are frozen. Every edit makes a copy and validates it.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from types import UnionType
from typing import Annotated, Any, Self, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, ConfigDict, Field, ValidationError, create_model, model_validator
from pydantic_core import ErrorDetails

from designer.i18n import tr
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
# These keys are written even when they hold their default: a file is hard to read without them.
ALWAYS_WRITTEN = (
    *("format", "type", "system", "tier", "level", "size", "kind", "count"),
    *("strength", "effect", "damage", "escape"),
)
# A field that has two forms tags each one. The tags are left out of the field's path.
AS_TEXT, AS_KEYS = UNION_TAGS = ("<text>", "<keys>")


def _label_schema(schema: dict[str, Any], model: Any) -> None:
    """Fills in the placeholders of the labels and hints in a model's JSON Schema."""
    for key, spec in field_specs(model).items():
        schema["properties"][key]["title"] = spec.label
        if spec.hint:
            schema["properties"][key]["description"] = spec.hint


class Model(BaseModel):
    """Give each field `title=mark(...)` as its label, and `description=mark(...)` as its hint."""

    __slots__ = ("_original",)  # not a field: see `original`
    # Deferred, so that the window builds only the validators its first creature needs.
    model_config = ConfigDict(
        frozen=True, extra="forbid", defer_build=True, json_schema_extra=_label_schema
    )

    @model_validator(mode="before")
    @classmethod
    def _normalize_keys(cls, written: Any) -> Any:
        """Accepts keys in any letter case, and treats a blank value as one that is not given."""
        if not isinstance(written, Mapping):
            return written
        specs = field_specs(cls)
        values = {}
        for key, value in written.items():
            spec = specs.get(key) or specs.get(normalize_key(key))
            if not spec:
                values[key] = value
            elif value is not None and (value != "" or isinstance(spec.kind, TextField)):
                values[spec.key] = value
        return values

    def after_edit(self, before: Self) -> Self:
        """Runs after a user's edit. Override it to keep one field in step with another."""
        return self


@dataclass(frozen=True)
class FieldSpec:
    """A field of a model. It holds a plain value (`kind`), a model (`part`), or `many` models.

    A label or a hint may hold `{hp}` and `{units}`, which stand for a game's words for hit points
    and for its unit of distance. `Game.field_spec` fills them in. Other braces must be doubled.
    """

    key: str
    attribute: str
    label_message: str
    hint_message: str
    kind: FieldType | None
    part: type[Model] | None
    many: bool
    default: Any
    hp_name: str = ""
    units_name: str = ""

    @property
    def label(self) -> str:
        return self._translated(self.label_message)

    @property
    def hint(self) -> str:
        return self._translated(self.hint_message)

    @property
    def optional(self) -> bool:
        return self.default is None

    def _translated(self, message: str) -> str:
        return tr(message, hp=self.hp_name or tr("HP"), units=self.units_name or tr("squares"))


@cache
def field_specs(model: type[Model]) -> dict[str, FieldSpec]:
    """A model's fields, by the keys that files use."""
    specs = {}
    for attribute, field in model.model_fields.items():
        key = field.alias or attribute
        types = [*field.metadata, *_flattened(field.annotation)]
        kind = next((item for item in types if isinstance(item, FieldType)), None)
        specs[key] = FieldSpec(
            key,
            attribute,
            label_message=field.title or key_as_words(key).capitalize(),
            hint_message=field.description or "",
            kind=kind,
            part=next((t for t in types if isinstance(t, type) and issubclass(t, Model)), None),
            many=Ellipsis in types and kind is None,
            default=field.default,
        )
    return specs


def _flattened(annotation: Any) -> list[Any]:
    """Every type and marker inside an annotation."""
    if get_origin(annotation) in (Annotated, Union, UnionType, tuple):
        return [item for argument in get_args(annotation) for item in _flattened(argument)]
    return [annotation]


def optional_field(model: type[Model], attribute: str) -> tuple[Any, Any]:
    """A model's field with None as its default, in the form that `create_model` takes."""
    field = model.model_fields[attribute]
    optional = Field(None, alias=field.alias, title=field.title, description=field.description)
    return field.rebuild_annotation() | None, optional


def all_optional(model: type[Model]) -> type[Model]:
    """A model with the same fields as another, each of which may be left out."""
    fields: dict[str, Any] = {name: optional_field(model, name) for name in model.model_fields}
    return create_model(f"Optional{model.__name__}", __base__=Model, **fields)


def spec_at(model: type[Model], path: FieldPath) -> FieldSpec:
    """The field that a path leads to."""
    key, *rest = (step for step in path if isinstance(step, str))
    spec = field_specs(model)[key]
    return spec_at(spec.part, tuple(rest)) if rest and spec.part else spec


def build(model: type[M], values: Any) -> M:
    """Validates plain data and returns the model, or raises an InputError that names the fields."""
    try:
        return model.model_validate(values)
    except ValidationError as error:
        errors = error.errors(include_url=False)[:MAX_PROBLEMS]
        raise InputError(*(_problem(model, details) for details in errors)) from None


def _problem(model: type[Model], details: ErrorDetails) -> Problem:
    """A pydantic error, in words that say what is allowed."""
    field = tuple(step for step in details["loc"] if step not in UNION_TAGS)
    context, message = details.get("ctx", {}), details["msg"]
    match details["type"]:
        case "extra_forbidden":
            keys = _keys_at(model, field[:-1])
            inner = (k for k in keys if field[-1] in _keys_inside(model, (*field[:-1], k)))
            if owner := next(inner, None):
                message = tr("unknown key here; it belongs under {key}", key=owner)
            elif close := closest_match(str(field[-1]), keys):
                message = tr("unknown key; did you mean {key}?", key=close)
            else:
                message = tr("unknown key; use one of: {keys}", keys=", ".join(keys))
        case "missing":
            message = tr("this is required")
        case "value_error":
            error = context["error"]
            message = str(error)
            field += error.field if isinstance(error, FieldError) else ()
        case "tuple_type":
            message = tr("write a list, each item starting with “- ”")
        case "too_long":
            message = tr("list at most {limit}", limit=context["max_length"])
        case "model_type":
            message = tr(
                "{value} is not allowed; use the keys {keys}",
                value=quoted(details["input"]),
                keys=", ".join(_keys_at(model, field)),
            )
    return Problem(message, field)


def _keys_at(model: type[Model], path: FieldPath) -> list[str]:
    return list(field_specs((path and spec_at(model, path).part) or model))


def _keys_inside(model: type[Model], path: FieldPath) -> list[str]:
    part = spec_at(model, path).part
    return list(field_specs(part)) if part else []


def as_data(model: Model) -> dict[str, Any]:
    """A model as plain data, without the fields that hold their default."""
    return {
        key: field_as_data(spec, value)
        for key, spec in field_specs(type(model)).items()
        if (value := getattr(model, spec.attribute)) != spec.default or key in ALWAYS_WRITTEN
        if value is not None and (key, value) != ("system", "")  # a map is for both games
    }


def field_as_data(spec: FieldSpec, value: Any) -> Any:
    """A field's value as plain data."""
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
    """A copy with one value changed, as a user's edit: it runs `after_edit`.

    None restores the field's default. A value that is not allowed raises InputError.
    """
    edited = build(type(model), _data_with(model, path, value))
    for depth in range(len(path)):
        _keep_original(value_at(edited, path[:depth]), value_at(model, path[:depth]))
    return edited.after_edit(model)


def with_values(model: M, **values: Any) -> M:
    """A validated copy with some fields changed. It does not run `after_edit`."""
    edited = build(type(model), _fields(model) | values)
    _keep_original(edited, model)
    return edited


def original(model: Model) -> Model:
    """The model that this one was first edited from. It identifies an item after a rename."""
    first: Model = getattr(model, "_original", model)
    return first


def _keep_original(edited: object, source: object) -> None:
    if isinstance(edited, Model) and isinstance(source, Model):
        object.__setattr__(edited, "_original", original(source))


def _fields(model: Model) -> dict[str, Any]:
    return {key: getattr(model, spec.attribute) for key, spec in field_specs(type(model)).items()}


def _data_with(holder: Any, path: FieldPath, value: Any) -> Any:
    """The data of a model or a list, with a value put at a path."""
    if not path:
        return value
    step, rest = path[0], path[1:]
    if isinstance(step, int):
        return [*holder[:step], _data_with(holder[step], rest, value), *holder[step + 1 :]]
    fields = _fields(holder) if isinstance(holder, Model) else {}
    return fields | {step: _data_with(fields.get(step), rest, value)}
