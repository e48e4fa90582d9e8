"""SAGE's skills, spells and magic items. The summaries, and most of the labels, are ours."""

import re
from dataclasses import dataclass

from designer.i18n import mark
from designer.model.fields import NAME, FieldType, normalize_key
from designer.model.labels import LabelledEnum


class Skill(LabelledEnum):
    WEAPON_MASTER = "Weapon Master", mark("Weapon Master")
    MIGHTY_BLOW = "Mighty Blow", mark("Mighty Blow")
    SHARPSHOOTER = "Sharpshooter", mark("Sharpshooter")
    MECHANIC = "Mechanic", mark("Mechanic")
    SPELLCRAFT = "Spellcraft", mark("Spellcraft")
    FAITH = "Faith", mark("Faith")
    LINGUIST = "Linguist", mark("Linguist")
    LITHE = "Lithe", mark("Lithe")
    EXTRA_ATTACK = "Extra Attack", mark("Extra Attack")
    BERSERKER = "Berserker", mark("Berserker")
    SHARP_SENSES = "Sharp Senses", mark("Sharp Senses")
    NIGHT_VISION = "Night Vision", mark("Night Vision")
    BRAWNY = "Brawny", mark("Brawny")
    STEALTHY = "Stealthy", mark("Stealthy")
    HEALER = "Healer", mark("Healer")
    LEARNED = "Learned", mark("Learned")
    BRAWLER = "Brawler", mark("Brawler")
    LARCENY = "Larceny", mark("Larceny")
    CHEAT_DEATH = "Cheat Death", mark("Cheat Death")
    FLEET_FOOTED = "Fleet-footed", mark("Fleet-footed")


class Spell(LabelledEnum):
    MAGIC_BOLT = "Magic Bolt", mark("Magic Bolt")
    INVISIBILITY = "Invisibility", mark("Invisibility")
    STRENGTH = "Strength", mark("Strength")
    LIGHT = "Light", mark("Light")
    SPEED = "Speed", mark("Speed")
    FOG_CLOUD = "Fog Cloud", mark("Fog Cloud")
    KEEN_BLADE = "Keen Blade", mark("Keen Blade")
    DARK_SIGHT = "Dark Sight", mark("Dark Sight")
    UNLOCK = "Unlock", mark("Unlock")
    FORCE_FIST = "Force Fist", mark("Force Fist")
    HEAL = "Heal", mark("Heal")
    CURE_POISON = "Cure Poison", mark("Cure Poison")
    PROTECTIVE_CIRCLE = "Protective Circle", mark("Protective Circle")
    REMOVE_FEAR = "Remove Fear", mark("Remove Fear")


class Item(LabelledEnum):
    SURE_WEAPON = "Sure Weapon", mark("Sure Weapon")
    WOUNDING_WEAPON = "Wounding Weapon", mark("Wounding Weapon")
    BANE_BLADE = "Bane Blade", mark("Bane Blade")
    SPECIAL_WEAPON = "Special Weapon", mark("Special Weapon")
    MAGIC_ARMOUR_1 = "Magic Armour +1", mark("Magic Armour +1")
    MAGIC_ARMOUR_2 = "Magic Armour +2", mark("Magic Armour +2")
    MAGIC_ARMOUR_3 = "Magic Armour +3", mark("Magic Armour +3")
    RING_OF_PROTECTION = "Ring of Protection", mark("Ring of Protection")
    WAND_OF_FIRE = "Wand of Fire", mark("Wand of Fire")
    CLOAK_OF_SHADOWS = "Cloak of Shadows", mark("Cloak of Shadows")
    POTION_OF_STRENGTH = "Potion of Strength", mark("Potion of Strength")
    POTION_OF_HEALING = "Potion of Healing", mark("Potion of Healing")
    POTION_OF_FORTUNE = "Potion of Fortune", mark("Potion of Fortune")
    POTION_OF_SKILL = "Potion of Skill", mark("Potion of Skill")


class Nature(LabelledEnum):
    UNDEAD = "undead", mark("Undead")
    EVIL = "evil", mark("Evil")
    HALF_FROM_EDGES = "half_from_edges", mark("Half damage from edged weapons")
    IMMUNE_TO_PLAIN = "immune_to_plain", mark("Immune to non-magical weapons")


SKILLS: dict[str, str] = {
    Skill.WEAPON_MASTER: "+1D in melee with one class of weapon",
    Skill.MIGHTY_BLOW: "+1D melee damage",
    Skill.SHARPSHOOTER: "+1D to shoot with one class of weapon",
    Skill.MECHANIC: "+1D with traps and devices",
    Skill.SPELLCRAFT: "three arcane spells",
    Skill.FAITH: "Turn Undead and two divine spells",
    Skill.LINGUIST: "+1D with languages",
    Skill.LITHE: "+1D to dodge",
    Skill.EXTRA_ATTACK: "one more melee strike",
    Skill.BERSERKER: "a double in melee starts a fury: +1 strike, +1D damage",
    Skill.SHARP_SENSES: "+1D to notice",
    Skill.NIGHT_VISION: "sees Mind + Quickness squares in the dark",
    Skill.BRAWNY: "+1D to feats of strength",
    Skill.STEALTHY: "+1D to sneak",
    Skill.HEALER: "heals 1D on a Mind roll of 12",
    Skill.LEARNED: "+1D to mental tasks",
    Skill.BRAWLER: "no penalty unarmed",
    Skill.LARCENY: "+1D to locks and pockets",
    Skill.CHEAT_DEATH: "a wound that would kill leaves it 1 Health, once an adventure",
    Skill.FLEET_FOOTED: "+1D to moves",
}
WITH_A_CLASS = (Skill.WEAPON_MASTER, Skill.SHARPSHOOTER)  # of weapon
ONCE_ONLY = (Skill.BERSERKER, Skill.BRAWLER)

SPELLS: dict[str, str] = {
    Spell.MAGIC_BOLT: "2D to a living target, no roll, range 10 + Mind",
    Spell.INVISIBILITY: "unseen for 3 turns: +1D to attack, −1D to be attacked",
    Spell.STRENGTH: "+2D Strength for 3 turns",
    Spell.LIGHT: "torchlight for 3 turns",
    Spell.SPEED: "+2D Quickness for moving",
    Spell.FOG_CLOUD: "−1D to all inside, range 6",
    Spell.KEEN_BLADE: "+1D damage to an edged weapon",
    Spell.DARK_SIGHT: "Night Vision for 3 turns",
    Spell.UNLOCK: "opens one lock",
    Spell.FORCE_FIST: "2D to the living on a shot of 10, range Mind",
    Spell.HEAL: "restores Spirit in Health",
    Spell.CURE_POISON: "ends one poisoning",
    Spell.PROTECTIVE_CIRCLE: "undead and evil must win on Spirit to enter, or take 2D",
    Spell.REMOVE_FEAR: "ends one victim's fear",
}

DIVINE = (Spell.HEAL, Spell.CURE_POISON, Spell.PROTECTIVE_CIRCLE, Spell.REMOVE_FEAR)
ARCANE = tuple(spell for spell in Spell if spell not in DIVINE)

ITEMS: dict[str, str] = {
    Item.SURE_WEAPON: "+1D to hit in melee",
    Item.WOUNDING_WEAPON: "+1D melee damage",
    Item.BANE_BLADE: "+1D to hit and wound one sort of creature",
    Item.SPECIAL_WEAPON: "+1D to hit and wound in melee",
    Item.MAGIC_ARMOUR_1: "",
    Item.MAGIC_ARMOUR_2: "",
    Item.MAGIC_ARMOUR_3: "",
    Item.RING_OF_PROTECTION: "+1 armour",
    Item.WAND_OF_FIRE: "1D flame, range 3 or in melee",
    Item.CLOAK_OF_SHADOWS: "+1D to hide",
    Item.POTION_OF_STRENGTH: "+1D Strength for 3 turns",
    Item.POTION_OF_HEALING: "restores 1D Health",
    Item.POTION_OF_FORTUNE: "restores Luck, and adds 1D to the next point spent",
    Item.POTION_OF_SKILL: "one skill for 3 turns",
}
ITEM_ARMOUR: dict[str, int] = {
    Item.MAGIC_ARMOUR_1: 1,
    Item.MAGIC_ARMOUR_2: 2,
    Item.MAGIC_ARMOUR_3: 3,
    Item.RING_OF_PROTECTION: 1,
}

# A fight gives these nothing to do, so a verdict leaves nothing out by not playing them.
OUTSIDE_FIGHTS = (
    *(Skill.MECHANIC, Skill.LINGUIST, Skill.SHARP_SENSES, Skill.NIGHT_VISION, Skill.STEALTHY),
    *(Skill.LEARNED, Skill.LARCENY, Spell.LIGHT, Spell.DARK_SIGHT, Spell.UNLOCK),
    Item.CLOAK_OF_SHADOWS,
)
SUMMARIES = SKILLS | SPELLS | ITEMS

TRAITS: dict[str, str] = {
    Nature.UNDEAD: "Undead",
    Nature.EVIL: "Evil",
    Nature.HALF_FROM_EDGES: "Half damage from edged weapons",
    Nature.IMMUNE_TO_PLAIN: "Immune to non-magical weapons",
}


def split(entry: str) -> tuple[str, str]:
    """“Weapon Master (swords)” is a name and what it applies to."""
    match = re.fullmatch(r"(.+?) ?\(([^()]*)\)", entry)
    return (match[1], match[2].strip()) if match else (entry, "")


def names(entries: tuple[str, ...]) -> list[str]:
    return [split(entry)[0] for entry in entries]


def sort_of(word: str) -> str:
    """A class of weapon or creature, the same in the singular and the plural."""
    return normalize_key(word).removesuffix("s")


@dataclass(frozen=True)
class Listed(FieldType):
    """An entry of one of these lists in any letter case, or one of the referee's own."""

    names: tuple[str, ...]

    def read(self, value: object) -> str:
        entry = NAME.read(value)
        name, detail = split(entry)
        for known in self.names:
            if normalize_key(known) == normalize_key(name):
                return f"{known} ({detail})" if detail else str(known)
        return entry

    def schema(self) -> dict[str, object]:
        return {"type": "string", "examples": list(self.names)}
