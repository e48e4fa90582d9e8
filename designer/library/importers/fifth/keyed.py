"""5e monsters as keys and values: 5e-bits, Open5e, Improved Initiative, Obsidian, a sheet's row.

They differ in the spelling of their keys and the nesting of their values, and in little else.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from designer.convert.fifth.monster import (
    CREDIT,
    KIND,
    SCORES,
    Feature,
    Monster,
    Section,
)
from designer.core.fields import spoken
from designer.core.problems import Problem, Refusal
from designer.core.statblock import joined
from designer.library.importers import markup
from designer.library.importers.fifth import paragraphs
from designer.library.importers.fifth.labels import are_a_monsters, label_of

_GROUPS = ("Abilities", "ability_scores", "resistances_and_immunities")
_STANDS_FOR_IT = ("value", "Value", "as_string", "name", "Name")
_SECTIONS = {  # Open5e's second version lists all actions together
    "BONUS_ACTION": Section.BONUS_ACTIONS,
    "REACTION": Section.REACTIONS,
    "LEGENDARY_ACTION": Section.LEGENDARY,
}
_RESTS = "Recharges after a rest"


def is_monster(data: Any) -> bool:
    return isinstance(data, Mapping) and are_a_monsters(data)


def name_of(data: Any) -> str:
    values = data.items() if isinstance(data, Mapping) else ()
    return next((_words(value) for key, value in values if label_of(str(key)) == "Name"), "")


def monster(data: Any) -> Monster:
    if not isinstance(data, Mapping):
        raise Refusal("this is not a monster; write its keys, like name and hit_points")
    facts: dict[str, str] = {}
    features: list[Feature] = []
    for key, value in _flat(data):
        label = label_of(key)
        if isinstance(label, Section):
            features += _features(label, value)
        elif label == "Senses":
            facts[label] = joined(facts.get(label), _words(value))
        elif label and not facts.get(label):
            facts[label] = _words(value)
    if not (name := facts.pop("Name", "")):
        raise Refusal(Problem("this is required", ("name",)))
    subtype = facts.pop("Subtype", "")
    kind = joined(facts.pop("Size", ""), facts.get(KIND), subtype and f"({subtype})", by=" ")
    facts[KIND] = joined(kind, facts.pop("Alignment", ""))
    facts[CREDIT] = joined(facts.get(CREDIT), _words(data.get("document__license_url")))
    return Monster.of(name, facts, features)


def _flat(data: Mapping[Any, Any]) -> Iterator[tuple[str, Any]]:
    for key, value in data.items():
        if key in _GROUPS and isinstance(value, Mapping):
            yield from ((str(inner), each) for inner, each in value.items())
        elif key == "stats" and isinstance(value, list):
            yield from zip(SCORES, value, strict=False)
        elif key == "proficiencies" and isinstance(value, list):
            yield "saves", _bonuses(value, "Saving Throw: ")
            yield "skills", _bonuses(value, "Skill: ")
        elif key == "armor_class" and isinstance(value, list):
            # 5e-bits lists its hide before its shield. A book prints the class with what it wears.
            yield key, [each for each in value if _as_keys(each).get("type") == "armor"] or value
        elif str(key).endswith("sight_range") or key == "darkvision_range":
            yield "senses", value and key != "normal_sight_range" and f"{key[:-6]} {value} ft."
        else:
            yield str(key), value


def _bonuses(trained: list[Any], prefix: str) -> list[str]:
    named = ((_words(e.get("proficiency")), _words(e.get("value"))) for e in map(_as_keys, trained))
    return [f"{name.removeprefix(prefix)} +{n}" for name, n in named if name.startswith(prefix)]


def _words(value: Any, depth: int = 0) -> str:
    """Any value as a stat block would print it."""
    if value is None or value is False or depth > 4:
        return ""
    if isinstance(value, list):
        return joined(*(_words(each, depth + 1) for each in value))
    if not isinstance(value, Mapping):
        return markup.plain(value) if isinstance(value, str) else str(value)
    if key := next((key for key in _STANDS_FOR_IT if key in value), None):
        rest = (_words(value.get(extra), depth + 1) for extra in ("Notes", "Modifier"))
        return joined(_words(value[key], depth + 1), *rest, by=" ")
    pairs = ((key, _words(each, depth + 1)) for key, each in value.items() if key != "unit")
    return joined(
        *(f"{spoken(str(key))} {words}" for key, words in pairs if words not in ("", "0"))
    )


def _features(section: Section, value: Any) -> list[Feature]:
    if isinstance(value, str):
        lines = paragraphs.as_a_book_prints_them(markup.plain(value).splitlines())
        return paragraphs.features_in([*lines], section)
    listed = [_as_keys(each) for each in value] if isinstance(value, list) else []
    listed.sort(key=lambda each: _number(each.get("order_in_statblock")) or 0)
    return [_feature(section, each) for each in listed if name_of(each)]


def _as_keys(entry: Any) -> Mapping[str, Any]:
    """Obsidian also takes a name and a text as a pair."""
    if isinstance(entry, list):
        return dict(zip(("name", "desc"), entry, strict=False))
    return entry if isinstance(entry, Mapping) else {}


def _feature(section: Section, data: Mapping[str, Any]) -> Feature:
    name, usage = name_of(data).rstrip("."), _usage(data)
    told = _words(data.get("desc") or data.get("Content") or data.get("description"))
    if (damage := _damage(data)) and "hit:" not in told.lower() and "attack_bonus" in data:
        opening = "" if "attack" in told.lower() else "Melee Weapon Attack: "
        told = f"{opening}{told} Hit: {damage}."
    section = _SECTIONS.get(str(data.get("action_type")), section)
    heading = f"{name} ({usage})" if usage and "(" not in name else name
    return Feature(section, heading, told, _number(data.get("attack_bonus")) or None)


def _usage(data: Mapping[str, Any]) -> str:
    usage = data.get("usage") or data.get("usage_limits") or data.get("Usage")
    if not isinstance(usage, Mapping):
        return _words(usage)
    kind = str(usage.get("type")).lower()
    number = _number(usage.get("min_value") or usage.get("times") or usage.get("param"))
    if "rest" in kind or not number:
        return _RESTS
    return f"{number}/Day" if "day" in kind else f"Recharge {number}"


def _damage(data: Mapping[str, Any]) -> str:
    """For an attack whose text does not give it."""
    listed = data.get("damage") if isinstance(data.get("damage"), list) else [data]
    parts = []
    for each in listed or ():
        if isinstance(each, Mapping) and each.get("damage_dice"):
            bonus = f"{flat:+}" if (flat := _number(each.get("damage_bonus"))) else ""
            dice = _words(each["damage_dice"]) + bonus
            parts.append(joined(dice, _words(each.get("damage_type")), "damage", by=" "))
    return " plus ".join(parts)


def _number(value: Any) -> int | None:
    return value if isinstance(value, int) and abs(value) < 100 else None
