"""SAGE's skills, spells, magic items and traits. The summaries, and most of the names, are ours.

A name's English spelling is its key, because files hold it. Use `label` to show one.
"""

import re
from dataclasses import dataclass

from designer.games.sage import prices
from designer.i18n import mark, tr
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


# What each one does. Pass a summary to `tr` to show it.
SKILLS: dict[str, str] = {
    Skill.WEAPON_MASTER: mark("+1D in melee with one class of weapon"),
    Skill.MIGHTY_BLOW: mark("+1D melee damage"),
    Skill.SHARPSHOOTER: mark("+1D to shoot with one class of weapon"),
    Skill.MECHANIC: mark("+1D with traps and devices"),
    Skill.SPELLCRAFT: mark("three arcane spells"),
    Skill.FAITH: mark("Turn Undead and two divine spells"),
    Skill.LINGUIST: mark("+1D with languages"),
    Skill.LITHE: mark("+1D to dodge"),
    Skill.EXTRA_ATTACK: mark("one more melee strike"),
    Skill.BERSERKER: mark("a double in melee starts a fury: +1 strike, +1D damage"),
    Skill.SHARP_SENSES: mark("+1D to notice"),
    Skill.NIGHT_VISION: mark("sees Mind + Quickness squares in the dark"),
    Skill.BRAWNY: mark("+1D to feats of strength"),
    Skill.STEALTHY: mark("+1D to sneak"),
    Skill.HEALER: mark("heals 1D on a Mind roll of 12"),
    Skill.LEARNED: mark("+1D to mental tasks"),
    Skill.BRAWLER: mark("no penalty unarmed"),
    Skill.LARCENY: mark("+1D to locks and pockets"),
    Skill.CHEAT_DEATH: mark("a wound that would kill leaves it 1 Health, once an adventure"),
    Skill.FLEET_FOOTED: mark("+1D to moves"),
}
FOR_A_WEAPON_CLASS = (Skill.WEAPON_MASTER, Skill.SHARPSHOOTER)
ONCE_ONLY = (Skill.BERSERKER, Skill.BRAWLER)

SPELLS: dict[str, str] = {
    Spell.MAGIC_BOLT: mark("2D to a living target, no roll, range 10 + Mind"),
    Spell.INVISIBILITY: mark("unseen for 3 turns: +1D to attack, −1D to be attacked"),
    Spell.STRENGTH: mark("+2D Strength for 3 turns"),
    Spell.LIGHT: mark("torchlight for 3 turns"),
    Spell.SPEED: mark("+2D Quickness for moving"),
    Spell.FOG_CLOUD: mark("−1D to all inside, range 6"),
    Spell.KEEN_BLADE: mark("+1D damage to an edged weapon"),
    Spell.DARK_SIGHT: mark("Night Vision for 3 turns"),
    Spell.UNLOCK: mark("opens one lock"),
    Spell.FORCE_FIST: mark("2D to the living on a shot of 10, range Mind"),
    Spell.HEAL: mark("restores Spirit in Health"),
    Spell.CURE_POISON: mark("ends one poisoning"),
    Spell.PROTECTIVE_CIRCLE: mark("undead and evil must win on Spirit to enter, or take 2D"),
    Spell.REMOVE_FEAR: mark("ends one victim's fear"),
}

DIVINE = (Spell.HEAL, Spell.CURE_POISON, Spell.PROTECTIVE_CIRCLE, Spell.REMOVE_FEAR)
ARCANE = tuple(spell for spell in Spell if spell not in DIVINE)

ITEMS: dict[str, str] = {
    Item.SURE_WEAPON: mark("+1D to hit in melee"),
    Item.WOUNDING_WEAPON: mark("+1D melee damage"),
    Item.BANE_BLADE: mark("+1D to hit and wound one sort of creature"),
    Item.SPECIAL_WEAPON: mark("+1D to hit and wound in melee"),
    Item.MAGIC_ARMOUR_1: "",
    Item.MAGIC_ARMOUR_2: "",
    Item.MAGIC_ARMOUR_3: "",
    Item.RING_OF_PROTECTION: mark("+1 armour"),
    Item.WAND_OF_FIRE: mark("1D flame, range 3 or in melee"),
    Item.CLOAK_OF_SHADOWS: mark("+1D to hide"),
    Item.POTION_OF_STRENGTH: mark("+1D Strength for 3 turns"),
    Item.POTION_OF_HEALING: mark("restores 1D Health"),
    Item.POTION_OF_FORTUNE: mark("restores Luck, and adds 1D to the next point spent"),
    Item.POTION_OF_SKILL: mark("one skill for 3 turns"),
}
ITEM_ARMOUR: dict[str, int] = {
    Item.MAGIC_ARMOUR_1: 1,
    Item.MAGIC_ARMOUR_2: 2,
    Item.MAGIC_ARMOUR_3: 3,
    Item.RING_OF_PROTECTION: 1,
}

# These do nothing in a fight, so a verdict need not list them as not simulated.
OUTSIDE_FIGHTS = (
    *(Skill.MECHANIC, Skill.LINGUIST, Skill.SHARP_SENSES, Skill.NIGHT_VISION, Skill.STEALTHY),
    *(Skill.LEARNED, Skill.LARCENY, Spell.LIGHT, Spell.DARK_SIGHT, Spell.UNLOCK),
    Item.CLOAK_OF_SHADOWS,
)
SUMMARIES = SKILLS | SPELLS | ITEMS

TRAITS: dict[str, str] = {trait: trait.english for trait in Nature}
_LABELS: dict[str, str] = {
    **{name: name.english for names in (Skill, Spell, Item) for name in names},
    **{name: name for name in prices.EQUIPMENT},
}


def label(entry: str) -> str:
    """An entry with its name translated. A name that is not in the book stays as it was typed."""
    name, detail = split(entry)
    if name not in _LABELS:
        return entry
    return f"{tr(_LABELS[name])} ({detail})" if detail else tr(_LABELS[name])


def split(entry: str) -> tuple[str, str]:
    """Splits an entry such as “Weapon Master (swords)” into its name and what it applies to."""
    match = re.fullmatch(r"(.+?) ?\(([^()]*)\)", entry)
    return (match[1], match[2].strip()) if match else (entry, "")


def names(entries: tuple[str, ...]) -> list[str]:
    """The names of some entries, without what they apply to."""
    return [split(entry)[0] for entry in entries]


def sort_of(word: str) -> str:
    """The key of a class of weapon or creature in a file, so that “Swords” matches “sword”."""
    return normalize_key(word).removesuffix("s")


@dataclass(frozen=True)
class BookNameField(FieldType):
    """A field for a name from one of the lists, in any letter case, or for any other text."""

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
