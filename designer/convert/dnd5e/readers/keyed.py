"""Reads 5e monsters from keys and values: 5e-bits, Open5e, Improved Initiative, Obsidian, sheets.

These differ in the spelling of their keys and the nesting of their values, and in little else.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from designer.convert.dnd5e.monster import (
    CHALLENGE,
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
from designer.convert.dnd5e.readers import keyed_features, scores
from designer.convert.dnd5e.readers.labels import (
    MODIFIER,
    SAVE,
    SPELLS,
    are_monster_keys,
    label_of,
    score_in,
)
from designer.convert.dnd5e.readers.markup import value_text
from designer.i18n import tr
from designer.model.errors import InputError, Problem
from designer.model.stat_block import joined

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
    return isinstance(data, Mapping) and are_monster_keys(data)


def name_of(data: Any) -> str:
    """The monster's name.

    A `name` key wins over `monster` or `creature`, which may name its base.
    """
    keys = (
        [key for key in data if label_of(str(key)) == "Name"] if isinstance(data, Mapping) else []
    )
    keys.sort(key=lambda key: "name" not in str(key).lower())
    return next(filter(None, (value_text(data[key]) for key in keys)), "")


def monster(data: Any, warnings: Iterable[tuple[str, str]] = ()) -> Monster:
    """Reads a monster. Each key becomes a fact or features, or is left unread."""
    if not isinstance(data, Mapping):
        raise InputError(tr("this is not a monster; write its keys, like name and hit_points"))
    if not (name := name_of(data)):
        raise InputError(Problem(tr("this is required"), ("name",)))
    facts, modifiers = dict[str, str](), dict[str, str]()
    features, unread = list[Feature](), list[Unread]()
    for key, value in _flat(data):
        label, text = label_of(key), value_text(value)
        if isinstance(label, Section):
            parsed, unparsed = keyed_features.read(label, value)
            features, unread = features + parsed, unread + unparsed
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
            unread.append(Unread(value_text(value, whole=True), key, is_aside=_is_prose(key)))
    facts |= as_modifiers({score: facts.get(score, "") for score in SCORES})
    for score, modifier in modifiers.items():
        facts[score] = f"{facts[score]} ({modifier})" if score in facts else modifier
    warnings = [*warnings]
    for item in unread:
        if item.key.lower() in _GROUPS:
            warnings.append(
                (item.key, tr("“{text}” is not six ability scores", text=item.text[:60]))
            )
    subtype = facts.pop("Subtype", "")
    kind = joined(facts.pop("Size", ""), facts.get(KIND), subtype and f"({subtype})", by=" ")
    facts[KIND] = joined(kind, facts.pop("Alignment", ""))
    return Monster.of(name, facts, features, unread, warnings)


def _flat(data: Mapping[Any, Any]) -> Iterator[tuple[str, Any]]:
    """The keys and values, with each tool's own nesting undone."""
    for key, value in ((str(key), value) for key, value in data.items()):
        is_group = key.lower() in _GROUPS
        if is_group and isinstance(value, Mapping):
            yield from _flat(value)
        elif is_group and (by_score := _scores(value)):
            yield from by_score.items()
        elif key == "modifiers" and isinstance(value, Mapping):
            yield from ((f"{score} modifier", item) for score, item in value.items())
        elif key == "proficiencies" and isinstance(value, list):
            yield "saves", _bonuses(value, "Saving Throw: ")
            yield "skills", _bonuses(value, "Skill: ")
        elif key == "armor_class" and isinstance(value, list):
            # 5e-bits lists its hide before its shield. A book prints the class with what it wears.
            worn = [e for e in value if isinstance(e, Mapping) and e.get("type") == "armor"]
            yield key, worn or value
        elif re.fullmatch(r"(?!normal)\w+(sight|vision|sense)_range", key):
            yield "senses", value and f"{key.removesuffix('_range')} {value_text(value)} ft."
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
    """The six scores from a list of six, a list of pairs, or the text of a row."""
    if isinstance(value, list) and not any(isinstance(item, Mapping) for item in value):
        return dict(zip(SCORES, map(value_text, value), strict=True)) if len(value) == 6 else None
    return scores.read(text)[0] if scores.is_part(text := value_text(value)) else None


def _bonuses(trained: list[Any], prefix: str) -> list[str]:
    entries = (item for item in trained if isinstance(item, Mapping))
    named = (
        (value_text(item.get("proficiency")), value_text(item.get("value"))) for item in entries
    )
    return [f"{n.removeprefix(prefix)} {_signed(b)}" for n, b in named if n.startswith(prefix)]


def _signed(number: str) -> str:
    return f"+{number}" if number[:1].isdigit() else number


def _is_prose(key: str) -> bool:
    """Checks whether a key holds only the introduction to a section."""
    return bool(re.fullmatch(r"(legendary|mythic|lair)_desc(ription)?", key))


def monster_in_row(cells: Mapping[str, str], errors: Mapping[str, str]) -> Monster:
    """Reads a spreadsheet's row. `cells` and their `errors` are keyed by column heading."""
    for heading, error in errors.items():
        if label_of(heading):
            raise InputError(Problem(error, (heading,)))
    rating = next((text for key, text in cells.items() if label_of(key) == CHALLENGE), "")
    if re.fullmatch(r"\d{4}-\d\d-\d\d", rating):
        message = tr("the sheet has made a date of it; type it as 0.25 or '1/4")
        raise InputError(Problem(message, (CHALLENGE,)))
    return monster(cells)
