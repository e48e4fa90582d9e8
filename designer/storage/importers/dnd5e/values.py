"""Any value of a JSON or YAML file, as a stat block would print it."""

from collections.abc import Mapping
from typing import Any

from designer.model.fields import key_as_words
from designer.model.stat_block import joined
from designer.storage.importers import markup

_STANDS_FOR_IT = ("value", "Value", "average", "as_string", "name", "Name")
_MAX_DEPTH = 6


def words(value: Any, whole: bool = False, depth: int = 0) -> str:
    """`whole`: a set of keys is given in full, and not only by its name or its value."""
    if value is None or value is False or depth > _MAX_DEPTH:
        return ""
    if isinstance(value, list):
        return joined(*(words(each, whole, depth + 1) for each in value))
    if not isinstance(value, Mapping):
        return markup.plain(value) if isinstance(value, str) else str(value)
    if not whole and (key := next((key for key in _STANDS_FOR_IT if key in value), None)):
        rest = (words(value.get(extra), whole, depth + 1) for extra in ("Notes", "Modifier"))
        return joined(words(value[key], whole, depth + 1), *rest, by=" ")
    unit = " m" if str(value.get("unit")).startswith("m") else ""
    pairs = ((key, words(each, whole, depth + 1)) for key, each in value.items() if key != "unit")
    told = ((key_as_words(str(key)), text) for key, text in pairs if text not in ("", "0"))
    return joined(*(f"{key} {text}{unit}" for key, text in told))
