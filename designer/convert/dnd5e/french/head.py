"""Puts the lines above a French block's traits into English, one line for each."""

import re

from designer.convert.dnd5e.french import phrases
from designer.convert.dnd5e.french.phrases import as_words
from designer.convert.dnd5e.rewording import replaced

_AGAINST = r"(?:aux?|à|contre)(?: les?| l')? ?"
_LABELS = {
    r"classe d'armure|ca(?= ?:? \d)": "Armor Class",
    r"points de vie|pv(?= ?:? \d)": "Hit Points",
    "vitesse": "Speed",
    r"jets? de sauvegarde|js(?= \w{3} [+-])": "Saving Throws",
    "compétences?": "Skills",
    rf"vulnérabilités?(?: {_AGAINST}dégâts)?": "Damage Vulnerabilities",
    rf"résistances?(?: {_AGAINST}dégâts)?": "Damage Resistances",
    rf"immunités? {_AGAINST}(?:états?|conditions?)": "Condition Immunities",
    rf"immunités?(?: {_AGAINST}dégâts)?": "Damage Immunities",
    "équipement": "Gear",
    "sens": "Senses",
    "langues?": "Languages",
    r"(?:facteur de )?puissance|dangerosité|fp(?= ?:? \d)|indice de dangerosité": "Challenge",
    "bonus de maîtrise": "Proficiency Bonus",
}
_SIZES = {
    "tp|très petite?|minuscule": "Tiny",
    "p|petite?": "Small",
    "m|moyen(?:ne)?": "Medium",
    "tg|très grande?": "Huge",
    "g|grande?": "Large",
    "gig|gigantesque": "Gargantuan",
}
_TYPES = {
    "nuée": "swarm",
    "aberration": "aberration",
    "bête": "beast",
    "céleste": "celestial",
    "(?:créature )?artificiel(?:le)?": "construct",
    "dragon": "dragon",
    "élémentaire": "elemental",
    "fée": "fey",
    "fiélon": "fiend",
    "géant": "giant",
    "humanoïde": "humanoid",
    "créature monstrueuse|monstruosité": "monstrosity",
    "vase": "ooze",
    "plante": "plant",
    "morte?-vivante?": "undead",
}
_OTHER_TYPE = r"[\w-]+(?=[^.]* de taille \w+(?: \(.*\))?,)"  # known by the alignment that follows
_KIND = re.compile(
    rf"(?i)({'|'.join(_TYPES)}|{_OTHER_TYPE})\b[^.]{{0,60}}? de taille ({'|'.join(_SIZES)})\b[^.]*"
)
_VALUES = as_words(
    {
        "vol": "fly",
        "nage": "swim",
        "escalade": "climb",
        "creusement|fouissement": "burrow",
        "vision dans le noir": "darkvision",
        "vision aveugle": "blindsight",
        "perception des vibrations": "tremorsense",
        "vision (?:parfaite|véritable|lucide)": "truesight",
        "non[ -]magiques?": "nonmagical",
        "sauf": "except",
        "et": "and",
        "px": "XP",
        "d'(?=acide)|de": "",
        "d'acide": "acid",
    }
    | phrases.TERMS
)
_SCORES = as_words({"for": "STR", "sag": "WIS", "js": "SAVE"} | phrases.SCORES)
_TABLE = re.compile(
    rf"(?i)(?:\b(?:{phrases.SCORE}|for|dex|con|int|sag|cha|mod|js)\b|[\d\s()|:,+−–-])+"
)


def in_english(line: str) -> str | None:
    """The English for a line of facts, or None if the line is anything else."""
    if kind := _KIND.fullmatch(line):
        size, family = replaced(kind[2], as_words(_SIZES)), replaced(kind[1], as_words(_TYPES))
        inside = re.search(r" \((?!n'importe|toute)[^()]*\)", line.split(",")[0])
        alignment = "evil" if re.search("(?i)(?<!que )(?<!non[ -])mauvais", line) else "neutral"
        return f"{size} {family}{inside[0] if inside else ''}, {alignment}"
    if _TABLE.fullmatch(line[:300]):
        return replaced(line, _SCORES)
    for french, label in _LABELS.items():
        fact = re.match(rf"(?i)(?:{french})(?!\w) ?:? ?(.*)", line)
        if fact and not re.match(
            r"[^\d.]*\. \w|\w* ?\(\d/|(?:à )?la magie|légendaire|[^\d.,]*renvoi", fact[1]
        ):  # a trait begins like that
            return f"{label} {replaced(phrases.in_feet(fact[1]), _VALUES)}"
    return line if re.match(r"Initiative [+−-]", line) else None
