"""Writes plain data as YAML that is pleasant to read and to edit by hand."""

import re
from io import StringIO
from typing import Any

from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import (
    DoubleQuotedScalarString,
    FoldedScalarString,
    LiteralScalarString,
)

from designer.games.ground import Ground
from designer.storage.yaml.ruamel_yaml import YAML

LINE = 96
_UNWRAPPED = 1_000_000
# Other tools read these as true or false.
_SWITCH_WORDS = ("yes", "no", "on", "off", "y", "n")


def block(value: Any) -> str:
    return _dump(_styled(value, room=0), LINE + 30)


def inline(value: Any) -> str:
    return _dump(_flowing({"x": value}), _UNWRAPPED).strip().removeprefix("{x:")[:-1].strip()


def _dump(value: Any, width: int) -> str:
    yaml, stream = YAML(), StringIO()
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.width = width
    yaml.dump(value, stream)
    return stream.getvalue()


def _styled(value: Any, room: int) -> Any:
    """Gives a value its YAML style. Short lists and mappings go on one line."""
    if isinstance(value, str) and "\n" in value:
        return LiteralScalarString(value)
    if isinstance(value, str) and len(value) > LINE - 16:
        return _folded(value)
    if isinstance(value, list) and value and all(map(_is_cell, value)):
        return _flowing(value)
    if isinstance(value, list) and len(value) > 1 and all(map(_is_map_row, value)):
        return list(map(DoubleQuotedScalarString, value))  # so that the rows line up
    members = list(value.values()) if isinstance(value, dict) else value
    if not isinstance(members, list):
        return _flowing(value)
    plain = not any(isinstance(m, dict | list) or "\n" in str(m) for m in members)
    if plain and len(str(value).replace("'", "")) <= room:
        return _flowing(value)
    if isinstance(value, list):
        return [_styled(item, LINE - 4) for item in value]
    return CommentedMap({k: _styled(item, LINE - len(k)) for k, item in value.items()})


def _is_cell(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(number, int) for number in value)


def _is_map_row(value: Any) -> bool:
    return isinstance(value, str) and bool(value) and set(value) <= set(Ground)


def _folded(text: str) -> Any:
    folded, breaks, start = FoldedScalarString(text), [], 0
    while len(text) - start > LINE - 8:
        start = text.rfind(" ", start + 1, start + LINE - 8)
        if start < 0:
            break
        if not (text[start - 1].isspace() or text[start + 1].isspace()):
            breaks.append(start)
    folded.fold_pos = breaks
    return folded


def _flowing(value: Any) -> Any:
    # Within brackets ruamel would leave ? and a leading : bare, which its own parser rejects.
    if isinstance(value, str) and (re.search(r"[\n?]|^:", value) or value.lower() in _SWITCH_WORDS):
        return DoubleQuotedScalarString(value)
    if not isinstance(value, dict | list):
        return value
    flowing: CommentedMap | CommentedSeq
    if isinstance(value, dict):
        flowing = CommentedMap({key: _flowing(item) for key, item in value.items()})
    else:
        flowing = CommentedSeq(map(_flowing, value))
    flowing.fa.set_flow_style()
    return flowing
