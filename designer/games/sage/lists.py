"""SAGE's skills, spells and magic items. The summaries, and most of the labels, are ours."""

import re
from dataclasses import dataclass

from designer.core.fields import NAME, FieldType, key_of

SKILLS = {
    "Weapon Master": "+1D in melee with one class of weapon",
    "Mighty Blow": "+1D melee damage",
    "Sharpshooter": "+1D to shoot with one class of weapon",
    "Mechanic": "+1D with traps and devices",
    "Spellcraft": "three arcane spells",
    "Faith": "Turn Undead and two divine spells",
    "Linguist": "+1D with languages",
    "Lithe": "+1D to dodge",
    "Extra Attack": "one more melee strike",
    "Berserker": "a double in melee starts a fury: +1 strike, +1D damage",
    "Sharp Senses": "+1D to notice",
    "Night Vision": "sees Mind + Quickness squares in the dark",
    "Brawny": "+1D to feats of strength",
    "Stealthy": "+1D to sneak",
    "Healer": "heals 1D on a Mind roll of 12",
    "Learned": "+1D to mental tasks",
    "Brawler": "no penalty unarmed",
    "Larceny": "+1D to locks and pockets",
    "Cheat Death": "escapes death once an adventure",
    "Fleet-footed": "+1D to moves",
}
ONCE_ONLY = ("Berserker", "Brawler")

SPELLS = {
    "Magic Bolt": "2D to a living target, no roll, range 10 + Mind",
    "Invisibility": "unseen for 3 turns",
    "Strength": "+2D Strength for 3 turns",
    "Light": "torchlight for 3 turns",
    "Speed": "+2D Quickness for moving",
    "Fog Cloud": "−1D to all inside, range 6",
    "Keen Blade": "+1D damage to an edged weapon",
    "Dark Sight": "Night Vision for 3 turns",
    "Unlock": "opens one lock",
    "Force Fist": "2D to the living on a shot of 10, range Mind",
    "Heal": "restores Spirit in Health",
    "Cure Poison": "ends one poisoning",
    "Protective Circle": "undead and evil must win on Spirit to enter, or take 2D",
    "Remove Fear": "ends one victim's fear",
}

ITEMS = {
    "Sure Weapon": "+1D to hit in melee",
    "Wounding Weapon": "+1D melee damage",
    "Bane Blade": "+1D to hit and wound one sort of creature",
    "Special Weapon": "+1D to hit and wound in melee",
    "Magic Armour +1": "",
    "Magic Armour +2": "",
    "Magic Armour +3": "",
    "Ring of Protection": "+1 armour",
    "Wand of Fire": "1D flame, range 3 or in melee",
    "Cloak of Shadows": "+1D to hide",
    "Potion of Strength": "+1D Strength for 3 turns",
    "Potion of Healing": "restores 1D Health",
    "Potion of Fortune": "restores Luck",
    "Potion of Skill": "one skill for 3 turns",
}
ITEM_ARMOUR = {
    "Magic Armour +1": 1,
    "Magic Armour +2": 2,
    "Magic Armour +3": 3,
    "Ring of Protection": 1,
}

SUMMARIES = SKILLS | SPELLS | ITEMS

TRAITS = {
    "undead": "Undead",
    "evil": "Evil",
    "half_from_edges": "Half damage from edged weapons",
    "immune_to_plain": "Immune to non-magical weapons",
}


def split(entry: str) -> tuple[str, str]:
    """“Weapon Master (swords)” is a name and what it applies to."""
    match = re.fullmatch(r"(.+?) ?\(([^()]*)\)", entry)
    return (match[1], match[2].strip()) if match else (entry, "")


def names(entries: tuple[str, ...]) -> list[str]:
    return [split(entry)[0] for entry in entries]


def same_sort(one: str, other: str) -> bool:
    """Whether two words name one class of weapon or creature, singular or plural."""
    return key_of(one).removesuffix("s") == key_of(other).removesuffix("s")


@dataclass(frozen=True)
class Listed(FieldType):
    """An entry of one of these lists in any letter case, or one of the referee's own."""

    names: tuple[str, ...]

    def read(self, value: object) -> str:
        entry = NAME.read(value)
        name, detail = split(entry)
        for known in self.names:
            if key_of(known) == key_of(name):
                return f"{known} ({detail})" if detail else known
        return entry

    def schema(self) -> dict[str, object]:
        return {"type": "string", "examples": list(self.names)}
