"""5e monsters as keys and values: 5e-bits, Open5e, Improved Initiative, Obsidian, a sheet's row.

They differ in the spelling of their keys and the nesting of their values, and in little else.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from designer.convert.dnd5e.monster import (
    CREDIT,
    KIND,
    SCORES,
    SPEED,
    Feature,
    Monster,
    Section,
    Unread,
    as_modifiers,
)
from designer.model.errors import InputError, Problem
from designer.model.stat_block import joined
from designer.storage.importers.dnd5e import keyed_features, scores
from designer.storage.importers.dnd5e.labels import (
    MODIFIER,
    SAVE,
    SPELLS,
    are_a_monsters,
    label_of,
    score_in,
)
from designer.storage.importers.dnd5e.values import words

_GROUPS = ("abilities", "ability_scores", "scores", "stats", "resistances_and_immunities")
_LISTS = (
    "Senses",
    "Saving Throws",
    "Skills",
    SPEED,
    "Damage Vulnerabilities",
    "Damage Resistances",
    "Damage Immunities",
)


def is_monster(data: Any) -> bool:
    return isinstance(data, Mapping) and are_a_monsters(data)


def name_of(data: Any) -> str:
    """Beside a `name`, a `monster` or a `creature` is its base or its species."""
    keys = (
        [key for key in data if label_of(str(key)) == "Name"] if isinstance(data, Mapping) else []
    )
    keys.sort(key=lambda key: "name" not in str(key).lower())
    return next(filter(None, (words(data[key]) for key in keys)), "")


def monster(data: Any, warnings: Iterable[tuple[str, str]] = ()) -> Monster:
    """Each key becomes a fact or features, or is unread."""
    if not isinstance(data, Mapping):
        raise InputError("this is not a monster; write its keys, like name and hit_points")
    if not (name := name_of(data)):
        raise InputError(Problem("this is required", ("name",)))
    facts, modifiers = dict[str, str](), dict[str, str]()
    features, unread = list[Feature](), list[Unread]()
    for key, value in _flat(data):
        label, text = label_of(key), words(value)
        if isinstance(label, Section):
            found, left = keyed_features.read(label, value)
            features, unread = features + found, unread + left
        elif not text or text == facts.get(label or "") or (label == "Name" and text == name):
            continue
        elif label == SPELLS:
            features.append(keyed_features.spells(value))
        elif score := score_in(key, MODIFIER):
            modifiers[score] = _signed(text)
        elif score := score_in(key, SAVE):
            facts["Saving Throws"] = joined(facts.get("Saving Throws"), f"{score} {_signed(text)}")
        elif label in _LISTS or (label and label != "Name" and label not in facts):
            facts[label] = joined(facts.get(label), text)
        else:
            unread.append(Unread(words(value, whole=True), key, is_aside=_is_prose(key)))
    facts |= as_modifiers({score: facts.get(score, "") for score in SCORES})
    for score, modifier in modifiers.items():
        facts[score] = f"{facts[score]} ({modifier})" if score in facts else modifier
    warnings = [*warnings]
    for each in unread:
        if each.key.lower() in _GROUPS:
            warnings.append((each.key, f"“{each.text[:60]}” is not six ability scores"))
    subtype = facts.pop("Subtype", "")
    kind = joined(facts.pop("Size", ""), facts.get(KIND), subtype and f"({subtype})", by=" ")
    facts[KIND] = joined(kind, facts.pop("Alignment", ""))
    return Monster.of(name, facts, features, unread, warnings)


def _flat(data: Mapping[Any, Any]) -> Iterator[tuple[str, Any]]:
    """Its keys, with each tool's own nesting undone."""
    for key, value in ((str(key), value) for key, value in data.items()):
        is_group = key.lower() in _GROUPS
        if is_group and isinstance(value, Mapping):
            yield from _flat(value)
        elif is_group and (found := _scores(value)):
            yield from found.items()
        elif key == "modifiers" and isinstance(value, Mapping):
            yield from ((f"{score} modifier", each) for score, each in value.items())
        elif key == "proficiencies" and isinstance(value, list):
            yield "saves", _bonuses(value, "Saving Throw: ")
            yield "skills", _bonuses(value, "Skill: ")
        elif key == "armor_class" and isinstance(value, list):
            # 5e-bits lists its hide before its shield. A book prints the class with what it wears.
            worn = [e for e in value if isinstance(e, Mapping) and e.get("type") == "armor"]
            yield key, worn or value
        elif re.fullmatch(r"(?!normal)\w+(sight|vision|sense)_range", key):
            yield "senses", value and f"{key.removesuffix('_range')} {words(value)} ft."
        elif key == "document__license_url":
            continue
        elif label_of(key) == CREDIT:
            yield key, [value, data.get("document__license_url")]
        elif key.endswith("_display") and label_of(key.removesuffix("_display")):
            # Only this form of Open5e's immunities says “from nonmagical attacks”.
            yield key.removesuffix("_display"), value
        elif not (data.get(f"{key}_display") or (key == "hit_dice" and "hit_points_roll" in data)):
            yield key, value


def _scores(value: Any) -> dict[str, str] | None:
    """From a list of six, a list of pairs, or the text of a row."""
    if isinstance(value, list) and not any(isinstance(each, Mapping) for each in value):
        return dict(zip(SCORES, map(words, value), strict=True)) if len(value) == 6 else None
    return scores.read(text)[0] if scores.is_part(text := words(value)) else None


def _bonuses(trained: list[Any], prefix: str) -> list[str]:
    entries = (each for each in trained if isinstance(each, Mapping))
    named = ((words(each.get("proficiency")), words(each.get("value"))) for each in entries)
    return [f"{n.removeprefix(prefix)} {_signed(b)}" for n, b in named if n.startswith(prefix)]


def _signed(number: str) -> str:
    return f"+{number}" if number[:1].isdigit() else number


def _is_prose(key: str) -> bool:
    """Whether a key is known to hold only what introduces a section."""
    return bool(re.fullmatch(r"(legendary|mythic|lair)_desc(ription)?", key))
