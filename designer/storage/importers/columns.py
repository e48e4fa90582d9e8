"""Maps a creature's fields to the columns of a spreadsheet, for both import and export."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

from designer.games.d20.models import D20Creature
from designer.games.sage.models import SageCreature
from designer.i18n import mark, tr
from designer.model.base import Model, as_data, field_specs
from designer.model.errors import FieldPath, InputError
from designer.model.fields import key_as_words, normalize_key
from designer.storage.yaml import parsing, writing

T = TypeVar("T")

MODELS: dict[str, type[Model]] = {"d20": D20Creature, "sage": SageCreature}
_LISTS = {"attacks": "attack", "abilities": "ability"}
_BARE_GROUPS = ("characteristics", "stats")
_NO_COLUMN = {  # each field that has no column, and what is lost without it
    "format": "",
    "type": "",
    "image": mark("its portrait"),
    "sage": mark("its SAGE pins"),
    "steps": mark("an ability's steps"),
}
_IN_ONE_CELL = "effects"  # a list within a list, written as YAML
_LONG_NAMES = {
    "d20": {
        "strength": "str",
        "dexterity": "dex",
        "constitution": "con",
        "intelligence": "int",
        "wisdom": "wis",
        "charisma": "cha",
        "lvl": "level",
        "curve": "damage_curve",
    },
    "sage": {
        "str": "strength",
        "s": "strength",
        "q": "quickness",
        "qui": "quickness",
        "quick": "quickness",
        "h": "health",
        "hea": "health",
        "min": "mind",
        "spi": "spirit",
        "luc": "luck",
        "armour": "armour_points",
        "weapon": "attack",
        "weapons": "attack",
    },
}
_COMMON_NAMES = {
    "game": "system",
    "creature": "name",
    "tag": "tags",
    "attacks": "attack",
    "abilities": "ability",
    "resistance": "resistances",
    "weakness": "weaknesses",
}
_SIGN = "[=+@＝＋－＠-]"
# A spreadsheet may split a line at another separator than ours, so a cell may start after any.
_CELL_START = rf"""(?:^|[,;|\t\r\n]) *+(?=['" ]*+{_SIGN})"""
# Few split at a space or a colon, and prose is full of both, so “+2” and “1d6 - 1” are left alone.
_WORD_START = rf"""[ :](?=['"]*+{_SIGN}(?![\dd]*+[.,;:)]*+(?:\s|$)))"""
_FORMULA = re.compile(f"{_CELL_START}|{_WORD_START}")
_ESCAPE = re.compile(f"({_FORMULA.pattern})'")


def heading(path: FieldPath) -> str:
    """A field's column heading: ("attacks", 1, "damage_type") gives “Attack 2 damage type”."""
    words = [_LISTS.get(str(step), str(step)) for step in path if step not in _BARE_GROUPS]
    if len(path) > 1 and isinstance(path[1], int):
        words[1] = str(path[1] + 1) if path[1] else ""
        words = words[:2] if path[2:] == ("name",) else words
    text = key_as_words(" ".join(filter(None, words)))
    return text.upper() if path[0] == "characteristics" else text.capitalize()


def _leaves(model: type[Model], path: FieldPath = ()) -> Iterator[FieldPath]:
    for key, spec in field_specs(model).items():
        if key in _NO_COLUMN:
            continue
        if spec.part and key != _IN_ONE_CELL:
            yield from _leaves(spec.part, (*path, key, 0) if spec.many else (*path, key))
        else:
            yield (*path, key)


@cache
def _paths(system: str) -> dict[str, FieldPath]:
    paths = {normalize_key(heading(path)): path for path in _leaves(MODELS[system])}
    # The first attack's columns may leave out the word “attack”.
    short = {
        key.removeprefix("attack_"): path for key, path in paths.items() if key != "attack_text"
    }
    named = {f"{word}_name": paths[word] for word in _LISTS.values() if word in paths}
    return short | named | paths


def path_of(header: str, system: str) -> FieldPath | None:
    key = normalize_key(header.strip(" :*"))
    number = re.search(r"_?(\d{1,2})(?=_|$)", key)
    key = key[: number.start()] + key[number.end() :] if number else key
    path = _paths(system).get((_COMMON_NAMES | _LONG_NAMES[system]).get(key, key))
    if not (path and number):
        return path
    index = int(number[1]) - 1
    return (path[0], index, *path[2:]) if path[0] in _LISTS and index >= 0 else None


def known_headings(system: str) -> list[str]:
    return [key_as_words(key) for key in _paths(system)]


def to_row(creature: Model) -> tuple[dict[FieldPath, str], list[str]]:
    """A creature's cells by field, and the names of its parts that a row cannot hold."""
    cells, lost = {}, []

    def walk(value: Any, path: FieldPath) -> None:
        if path and path[-1] in _NO_COLUMN:
            lost.append(tr(_NO_COLUMN[str(path[-1])]))
        elif path and path[-1] == _IN_ONE_CELL:
            cells[path] = escape_formulas(writing.inline(value))
        elif isinstance(value, dict):
            for key, inner in value.items():
                walk(inner, (*path, key))
        elif isinstance(value, list) and value and isinstance(value[0], dict):
            for index, inner in enumerate(value):
                walk(inner, (*path, index))
        elif isinstance(value, list):
            if any(re.search("[,;]", item) for item in value):
                lost.append(tr("a comma within one of its {key}", key=path[-1]))
            cells[path] = escape_formulas(", ".join(value))
        else:
            cells[path] = escape_formulas(value) if isinstance(value, str) else str(value).lower()

    walk(as_data(creature), ())
    return cells, list(dict.fromkeys(filter(None, lost)))


def renumbered(cells: Mapping[FieldPath, T]) -> dict[FieldPath, T]:
    """Renumbers attacks and abilities without gaps, since a row may fill only attack 3."""
    used = {key: sorted({path[1] for path in cells if path[0] == key}) for key in _LISTS}
    return {
        (path[0], used[str(path[0])].index(path[1]), *path[2:]) if path[0] in used else path: cell
        for path, cell in cells.items()
    }


def from_row(cells: Mapping[FieldPath, str]) -> dict[str, Any]:
    data: dict[Any, Any] = {}
    for path, text in cells.items():
        holder = data
        for step in path[:-1]:
            holder = holder.setdefault(step, {})
        holder[path[-1]] = text = _ESCAPE.sub(r"\1", text)
        if path[-1] == _IN_ONE_CELL:
            with suppress(InputError):  # the model then says that it wants a list
                holder[path[-1]] = parsing.parse(text).value
    return data | {
        key: [item for _, item in sorted(data[key].items())] for key in _LISTS if key in data
    }


def escape_formulas(text: str) -> str:
    """The text with an apostrophe wherever a spreadsheet could start a formula in it."""
    return _FORMULA.sub(r"\g<0>'", text)


def in_order(paths: set[FieldPath]) -> list[FieldPath]:
    """Fields in the order of an export's columns: plain fields, then attacks, then abilities."""
    fields = [("name",), ("system",), *_leaves(D20Creature), *_leaves(SageCreature)]

    def place(path: FieldPath) -> tuple[int, int, int]:
        if path[0] not in _LISTS:
            return 0, 0, fields.index(path)
        field = fields.index((path[0], 0, *path[2:]))
        return 1 + list(_LISTS).index(str(path[0])), int(path[1]), field

    return sorted(paths, key=place)
