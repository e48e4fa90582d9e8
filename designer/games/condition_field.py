"""The type of a field that names a condition: one of ours, or a referee's own."""

import re
from typing import Any

from designer.games.conditions import ConditionEffect, ConditionName, own_condition
from designer.i18n import mark, tr
from designer.model.fields import EnumField, FieldType, TextField, normalize_key, not_allowed

_OWN_NAME, _EFFECT = TextField(40, required=True), EnumField.of(ConditionEffect)
_EXAMPLE = own_condition("cursed", [ConditionEffect.ATTACKS_WORSE, ConditionEffect.HALF_DAMAGE])


class ConditionField(FieldType):
    def read(self, value: Any) -> str:
        if normalize_key(value) in tuple(ConditionName):
            return ConditionName(normalize_key(value))
        own = re.fullmatch(r"([^()]+)\(([^()]*)\)", str(value).strip())
        if not own:
            message = mark(
                "{value} is not allowed; use one of: {words}; or make your own, like {example}"
            )
            raise not_allowed(message, value, words=", ".join(ConditionName), example=_EXAMPLE)
        name = _OWN_NAME.read(own[1])
        if normalize_key(name) in tuple(ConditionName):
            raise ValueError(tr("“{name}” already has a rule; use another name", name=name))
        return own_condition(name, map(_EFFECT.read, re.split(r"[+,;]|\band\b", own[2])))

    def write(self, value: str) -> str:
        return str(value)

    def schema(self) -> dict[str, Any]:
        own = {"type": "string", "pattern": r"\)$", "examples": [_EXAMPLE]}
        return {"anyOf": [{"enum": list(ConditionName)}, own]}
