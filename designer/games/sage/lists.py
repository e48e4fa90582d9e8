"""SAGE's skills, spells, magic items and traits. The summaries, and most of the names, are ours.

A name's English spelling is its key, because files hold it. Use `label` to show one.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from designer.games.sage import gear_tables
from designer.i18n import mark, tr, tr_name
from designer.model.fields import NAME, FieldType, normalize_key
from designer.model.labels import LabelledEnum
from designer.model.translating import name_key


class BookEntry(LabelledEnum):
    """A skill, spell or magic item, written as its name and then a summary of what it does."""

    summary_message: str

    def __new__(cls, name: str, summary: str = "") -> Self:
        member = str.__new__(cls, name)
        member._value_ = member.english = member._word = name
        member.summary_message = summary
        return member

    @property
    def summary(self) -> str:
        return tr(self.summary_message)


class Skill(BookEntry):
    WEAPON_MASTER = mark("Weapon Master"), mark("+1D in melee with one class of weapon")
    MIGHTY_BLOW = mark("Mighty Blow"), mark("+1D melee damage")
    SHARPSHOOTER = mark("Sharpshooter"), mark("+1D to shoot with one class of weapon")
    MECHANIC = mark("Mechanic"), mark("+1D with traps and devices")
    SPELLCRAFT = mark("Spellcraft"), mark("three arcane spells")
    FAITH = mark("Faith"), mark("Turn Undead and two divine spells")
    LINGUIST = mark("Linguist"), mark("+1D with languages")
    LITHE = mark("Lithe"), mark("+1D to dodge")
    EXTRA_ATTACK = mark("Extra Attack"), mark("one more melee attack")
    BERSERKER = mark("Berserker"), mark("a double in melee starts a fury: +1 attack, +1D damage")
    SHARP_SENSES = mark("Sharp Senses"), mark("+1D to notice")
    NIGHT_VISION = mark("Night Vision"), mark("sees Mind + Quickness squares in the dark")
    BRAWNY = mark("Brawny"), mark("+1D to feats of strength")
    STEALTHY = mark("Stealthy"), mark("+1D to sneak")
    HEALER = mark("Healer"), mark("heals 1D on a Mind roll of 12")
    LEARNED = mark("Learned"), mark("+1D to mental tasks")
    BRAWLER = mark("Brawler"), mark("no penalty unarmed")
    LARCENY = mark("Larceny"), mark("+1D to locks and pockets")
    CHEAT_DEATH = (
        mark("Cheat Death"),
        mark("a wound that would kill leaves it 1 Health, once an adventure"),
    )
    FLEET_FOOTED = mark("Fleet-footed"), mark("+1D to moves")


class Spell(BookEntry):
    MAGIC_BOLT = mark("Magic Bolt"), mark("2D to a living target, no roll, range 10 + Mind")
    INVISIBILITY = (
        mark("Invisibility"),
        mark("unseen for 3 turns: +1D to attack, −1D to be attacked"),
    )
    STRENGTH = mark("Strength"), mark("+2D Strength for 3 turns")
    LIGHT = mark("Light"), mark("torchlight for 3 turns")
    SPEED = mark("Speed"), mark("+2D Quickness for moving")
    FOG_CLOUD = mark("Fog Cloud"), mark("−1D to all inside, range 6")
    KEEN_BLADE = mark("Keen Blade"), mark("+1D damage to an edged weapon")
    DARK_SIGHT = mark("Dark Sight"), mark("Night Vision for 3 turns")
    UNLOCK = mark("Unlock"), mark("opens one lock")
    FORCE_FIST = mark("Force Fist"), mark("2D to the living on a shot of 10, range Mind")
    HEAL = mark("Heal"), mark("restores Spirit in Health")
    CURE_POISON = mark("Cure Poison"), mark("ends one poisoning")
    PROTECTIVE_CIRCLE = (
        mark("Protective Circle"),
        mark("undead and evil must win on Spirit to enter, or take 2D"),
    )
    REMOVE_FEAR = mark("Remove Fear"), mark("ends one victim's fear")


class Item(BookEntry):
    SURE_WEAPON = mark("Sure Weapon"), mark("+1D to hit in melee")
    WOUNDING_WEAPON = mark("Wounding Weapon"), mark("+1D melee damage")
    BANE_BLADE = mark("Bane Blade"), mark("+1D to hit and wound one sort of creature")
    SPECIAL_WEAPON = mark("Special Weapon"), mark("+1D to hit and wound in melee")
    MAGIC_ARMOUR_1 = mark("Magic Armour +1")
    MAGIC_ARMOUR_2 = mark("Magic Armour +2")
    MAGIC_ARMOUR_3 = mark("Magic Armour +3")
    RING_OF_PROTECTION = mark("Ring of Protection"), mark("+1 armour")
    WAND_OF_FIRE = mark("Wand of Fire"), mark("1D flame, range 3 or in melee")
    CLOAK_OF_SHADOWS = mark("Cloak of Shadows"), mark("+1D to hide")
    POTION_OF_STRENGTH = mark("Potion of Strength"), mark("+1D Strength for 3 turns")
    POTION_OF_HEALING = mark("Potion of Healing"), mark("restores 1D Health")
    POTION_OF_FORTUNE = (
        mark("Potion of Fortune"),
        mark("restores Luck, and adds 1D to the next point spent"),
    )
    POTION_OF_SKILL = mark("Potion of Skill"), mark("one skill for 3 turns")


class SageTrait(LabelledEnum):
    UNDEAD = "undead", mark("Undead")
    EVIL = "evil", mark("Evil")
    HALF_FROM_EDGES = "half_from_edges", mark("Half damage from edged weapons")
    IMMUNE_TO_PLAIN = "immune_to_plain", mark("Immune to non-magical weapons")


SKILLS, SPELLS, ITEMS = tuple(Skill), tuple(Spell), tuple(Item)
SUMMARIES: dict[str, str] = {entry: entry.summary_message for entry in (*SKILLS, *SPELLS, *ITEMS)}
TRAITS: dict[str, str] = {trait: trait.english for trait in SageTrait}

FOR_A_WEAPON_CLASS = (Skill.WEAPON_MASTER, Skill.SHARPSHOOTER)
ONCE_ONLY = (Skill.BERSERKER, Skill.BRAWLER)


DIVINE = (Spell.HEAL, Spell.CURE_POISON, Spell.PROTECTIVE_CIRCLE, Spell.REMOVE_FEAR)
ARCANE = tuple(spell for spell in Spell if spell not in DIVINE)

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


def label(entry: str) -> str:
    """An entry with its name translated. A name that is not in the book stays as it was typed."""
    name, detail = split(entry)
    if name not in SUMMARIES and name not in gear_tables.EQUIPMENT:
        return entry
    return f"{tr(name)} ({tr_name(detail)})" if detail else tr(name)


def split(entry: str) -> tuple[str, str]:
    """Splits an entry such as “Weapon Master (swords)” into its name and what it applies to."""
    match = re.fullmatch(r"(.+?) ?\(([^()]*)\)", entry)
    return (match[1], match[2].strip()) if match else (entry, "")


def names(entries: Iterable[str]) -> list[str]:
    """The names of some entries, without what they apply to."""
    return [split(entry)[0] for entry in entries]


def class_key(word: str) -> str:
    """The key of a class of weapon or creature in a file, so that “Swords” matches “sword”."""
    return name_key(word).removesuffix("s")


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
