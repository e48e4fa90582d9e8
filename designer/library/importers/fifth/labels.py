"""What books, tools and spreadsheets call the parts of a 5e stat block."""

import re
from collections.abc import Iterable

from designer.convert.fifth.monster import (
    CHALLENGE,
    CREDIT,
    KIND,
    LONG_SCORES,
    LORE,
    SCORES,
    SPEED,
    Section,
)

PRINTED = {
    "Armor Class": "Armou?r Class|AC",
    "Initiative": "Initiative",
    "Hit Points": "Hit Points|HP",
    SPEED: "Speed",
    "Saving Throws": "Saving Throws|Saves",
    "Skills": "Skills",
    "Damage Vulnerabilities": "(?:Damage )?Vulnerabilities",
    "Damage Resistances": "(?:Damage )?Resistances?",
    "Condition Immunities": "Condition Immunities",
    "Damage Immunities": "(?:Damage )?Immunities",
    "Gear": "Gear",
    "Senses": "Senses",
    "Languages": "Languages",
    CHALLENGE: "Challenge(?: Rating)?|CR",
    "Proficiency Bonus": "Proficiency Bonus",
}
SECTIONS = {
    Section.TRAITS: "(?:special )?traits|special abilities",
    Section.ACTIONS: "actions",
    Section.BONUS_ACTIONS: "bonus actions",
    Section.REACTIONS: "reactions",
    Section.LEGENDARY: "(?:legendary|mythic|villain) actions",
    Section.LAIR: "lair actions|regional effects",
}
# As a key or a column's heading.
_KEYED = {
    **PRINTED,
    **SECTIONS,
    **{score: f"{score}|{long}" for score, long in zip(SCORES, LONG_SCORES, strict=True)},
    "Name": "name|monster|creature",
    "Size": "size",
    KIND: "type|meta|creature type",
    "Subtype": "subtype",
    "Alignment": "alignment|align",
    LORE: "desc|description",
    CREDIT: "source|document title|document",
}
_KEY = re.compile("|".join(f"({words})" for words in _KEYED.values()), re.IGNORECASE)


def label_of(key: str) -> str | None:
    """“armor_class”, “AC” and “DamageImmunities” are all known."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[\s_.-]+", " ", key[:60]).strip()
    found = _KEY.fullmatch(words)
    return [*_KEYED][found.lastindex - 1] if found and found.lastindex else None


def are_a_monsters(keys: Iterable[object]) -> bool:
    labels = {label_of(str(key)) for key in keys}
    return CHALLENGE in labels or {"Hit Points", "Armor Class"} <= labels
