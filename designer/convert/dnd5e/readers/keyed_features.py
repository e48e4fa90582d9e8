"""Reads a 5e monster's traits, actions and spells from the value of one key."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from designer.convert.dnd5e.amounts import clean_text, has_dice
from designer.convert.dnd5e.monster import Feature, Section, Unread
from designer.convert.dnd5e.readers import markup, paragraphs
from designer.convert.dnd5e.readers.markup import value_text
from designer.model.fields import normalize_key
from designer.model.stat_block import joined

_SECTIONS = {  # Open5e's second version lists all actions together
    "BONUS_ACTION": Section.BONUS_ACTIONS,
    "REACTION": Section.REACTIONS,
    "LEGENDARY_ACTION": Section.LEGENDARY,
    "LAIR_ACTION": Section.LAIR,
}
_NAMES, _TEXTS = ("name", "title"), ("desc", "content", "description", "text", "entries")
_USAGE = ("usage", "usage_limits", "recharge", "uses")
_READ = (
    *(*_NAMES, *_TEXTS, *_USAGE, "traits", "action_type", "order_in_statblock", "attack_bonus"),
    *("legendary_action_cost", "limited_to_form", "damage", "damage_dice", "damage_bonus"),
    "damage_type",
)
# These say again what the text says, and are more often wrong.
_REPEATED = (
    "dc",
    "attacks",
    "options",
    "actions",
    "action_options",
    "multiattack_type",
    "spellcasting",
)
_RESTS = "Recharges after a rest"


def read(section: Section, value: Any) -> tuple[list[Feature], list[Unread]]:
    features, unread = list[Feature](), list[Unread]()
    for entry in sorted(_entries(value), key=_order):
        if isinstance(entry, str):
            lines = list(paragraphs.split_run_ins(markup.lines(entry)))
            parsed, unparsed = paragraphs.read(lines, section)
            features += parsed
            unread += unparsed
        else:
            features.append(feature := _feature(section, entry))
            unread += (
                Unread(text, f"{feature.name} {inner}")
                for inner, item in entry.items()
                if inner not in _READ
                and not (inner in _REPEATED and feature.text)
                and (text := value_text(item, whole=True))
            )
    return features, unread


def spells(value: Any) -> Feature:
    """A Spellcasting trait from Fantasy Statblocks' list: a sentence, then a key for each level."""
    lines = [*map(_as_written, value)] if isinstance(value, list) else [_as_written(value)]
    text = joined(*lines, by="\n")
    return Feature(Section.TRAITS, "Spellcasting", text if ":" in text else f"Spells: {text}")


def _entries(value: Any, depth: int = 0) -> Iterator[str | dict[str, Any]]:
    """Each feature in a value, as a mapping with a name or as text that starts with its name."""
    for item in value if isinstance(value, list) else [value]:
        if isinstance(item, list) and item:
            # YAML cuts Obsidian's “[name, text]” at every comma of the text.
            yield {"name": item[0], "desc": joined(*map(_as_written, item[1:]))}
        elif not isinstance(item, Mapping):
            yield value_text(item)
        elif not (keys := {normalize_key(k): v for k, v in item.items()}).keys() & {
            *_NAMES,
            *_TEXTS,
        }:
            yield from ({"name": name, "desc": text} for name, text in item.items())
        else:
            yield keys if value_text(_first(keys, _NAMES)) else value_text(_first(keys, _TEXTS))
            yield from _entries(keys.get("traits") or [], depth + 1) if depth < 3 else ()


def _as_written(value: Any) -> str:
    """A value as text. YAML reads text with a colon as a key and a value, which this undoes."""
    if not isinstance(value, Mapping):
        return value_text(value)
    return joined(
        *(f"{value_text(key)}: {value_text(item)}" for key, item in value.items()), by="\n"
    )


def _first(data: Mapping[str, Any], keys: tuple[str, ...]) -> Any:
    return next(filter(None, map(data.get, keys)), None)


def _order(entry: str | dict[str, Any]) -> int:
    return 0 if isinstance(entry, str) else _number(entry.get("order_in_statblock")) or 0


def _feature(section: Section, data: Mapping[str, Any]) -> Feature:
    name, text = value_text(_first(data, _NAMES)).rstrip(".:"), _as_written(_first(data, _TEXTS))
    has_damage = "hit:" in text.lower() or has_dice(clean_text(text))
    if (damage := _damage(data)) and not has_damage and "attack_bonus" in data:
        opening = "" if "attack" in text.lower() else "Melee Weapon Attack: "
        text = f"{opening}{text} Hit: {damage}."
    section = _SECTIONS.get(str(data.get("action_type")), section)
    cost = _number(data.get("legendary_action_cost")) or 1
    costs = f"Costs {cost} Actions" if cost > 1 and section is Section.LEGENDARY else ""
    notes = (_usage(data), costs, value_text(data.get("limited_to_form")))
    heading = joined(name, *(f"({note})" for note in notes if note not in name), by=" ")
    feature = Feature(section, heading, text, _number(data.get("attack_bonus")) or None)
    return paragraphs.with_plain_heading(feature)


def _usage(data: Mapping[str, Any]) -> str:
    usage = _first(data, _USAGE)
    if not isinstance(usage, Mapping):
        is_bare = data.get("recharge") and value_text(usage)[:1].isdigit()
        return f"Recharge {value_text(usage)}" if is_bare else value_text(usage)
    kind = str(usage.get("type")).lower()
    number = _number(usage.get("min_value") or usage.get("times") or usage.get("param"))
    if "rest" in kind or not number:
        return _RESTS
    return f"{number}/Day" if "day" in kind else f"Recharge {number}"


def _damage(data: Mapping[str, Any]) -> str:
    """The damage that an attack's keys give, for use when its text gives none."""
    if isinstance(given := data.get("damage"), str):
        return value_text(given)
    parts = []
    for item in given if isinstance(given, list) else [data]:
        if isinstance(item, Mapping) and item.get("damage_dice"):
            bonus = f"{flat:+}" if (flat := _number(item.get("damage_bonus"))) else ""
            dice = value_text(item["damage_dice"]) + bonus
            parts.append(joined(dice, value_text(item.get("damage_type")), "damage", by=" "))
    return " plus ".join(parts)


def _number(value: Any) -> int | None:
    """A small whole number, or None. Numbers from YAML arrive as text."""
    return int(value) if re.fullmatch(r"[+-]?[0-9]{1,2}", str(value)) else None
