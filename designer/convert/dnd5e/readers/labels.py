"""The names that books, tools and spreadsheets give to the parts of a 5e stat block."""

import re
from collections.abc import Iterable

from designer.convert.dnd5e.monster import (
    CHALLENGE,
    CREDIT,
    HIT_DICE,
    KIND,
    LONG_SCORES,
    LORE,
    SCORES,
    SPEED,
    Section,
)
from designer.model.stat_block import joined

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
# Further ways that people type a label. They count only at the start of a line, or as a key.
_DAMAGE = r"(?:(?:damage|dmg\.?) ?)?"
TYPED = {
    "Armor Class": r"armou?r ?class(?: \(ac\))?",
    "Hit Points": r"hit ?points(?: \(hp\))?|max hp|hp max",
    HIT_DICE: "hit dice|hit points roll",
    SPEED: "speeds|movement(?: speed)?",
    "Saving Throws": "saving throw",
    "Skills": "skill ?saves|skill bonuses",
    "Damage Vulnerabilities": rf"{_DAMAGE}(?:vuln\w*\.?|weak(?:ness(?:es)?)?)(?: to)?",
    "Damage Resistances": rf"{_DAMAGE}resist(?:s|[ae]n\w+)?(?: to)?",
    "Condition Immunities": r"cond\w*\.? imm?un\w*",
    "Damage Immunities": rf"{_DAMAGE}imm?un(?:e|it\w+)(?: to)?",
    "Senses": "sense",
    "Languages": "language",
    "Proficiency Bonus": "proficiency|pb",
    "XP": "xp",
    "Size": "size",
    KIND: "(?:creature )?type",
    "Alignment": "alignment",
}
TYPES = (
    "aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|"
    "monstrosity|ooze|plant|undead|swarm"
)
SPELLS = "Spells"
MODIFIER, SAVE = "mod(?:ifier)?|bonus", "save|saving throw"  # after a score, in a key
SECTIONS = {
    Section.TRAITS: "(?:special )?(?:traits|abilities)|features",
    Section.ACTIONS: "actions?|attacks",
    Section.BONUS_ACTIONS: "bonus actions?",
    Section.REACTIONS: "reactions?",
    Section.LEGENDARY: "(?:legendary|mythic|villain) actions?",
    Section.LAIR: "lair actions?|regional effects",
}
# The spellings of each label as a key or a column's heading.
_KEYED = {
    **{label: joined(PRINTED.get(label), TYPED.get(label), by="|") for label in PRINTED | TYPED},
    **SECTIONS,
    **{score: f"{score}|{long}" for score, long in zip(SCORES, LONG_SCORES, strict=True)},
    "Name": "(?:monster |creature )?name|monster|creature",
    SPELLS: "spells|spellcasting",
    KIND: "type|meta|creature type",
    "Subtype": "subtype",
    "Alignment": "alignment|align",
    LORE: "desc|description",
    CREDIT: "source|document title|document",
}
_KEY = re.compile("|".join(f"({words})" for words in _KEYED.values()), re.IGNORECASE)


def label_of(key: str) -> str | None:
    """The standard label for a key such as “armor_class”, “AC” or “DamageImmunities”, or None."""
    match = _KEY.fullmatch(_spaced(key))
    return [*_KEYED][match.lastindex - 1] if match and match.lastindex else None


def score_in(key: str, suffix: str) -> str | None:
    """The score of a key like “STR mod” or “constitution_save”, if the rest is `suffix`."""
    match = re.fullmatch(rf"(?i)([a-z]+?) ?(?:{suffix})", _spaced(key))
    label = match and label_of(match[1])
    return label if label in SCORES else None


def _spaced(key: str) -> str:
    """A key as words. The + of Fantasy Statblocks' “actions+” is dropped."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[\s_.-]+(?=.)", " ", key[:60]).strip(" +:*.")


def are_monster_keys(keys: Iterable[object]) -> bool:
    labels = {label_of(str(key)) for key in keys}
    return CHALLENGE in labels or {"Hit Points", "Armor Class"} <= labels


def is_known(key: str) -> bool:
    return bool(label_of(key) or score_in(key, f"{MODIFIER}|{SAVE}"))
