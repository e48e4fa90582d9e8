"""Finds a creature's emblem: the icon that its file names, or else a guess from its name."""

import re
from functools import cache

from designer.export import icons
from designer.i18n import in_english, tr
from designer.model.errors import Problem
from designer.model.fields import closest_match
from designer.model.record import PictureFields, Record
from designer.model.stat_block import StatBlock
from designer.storage import portraits

_DEFAULT_EMBLEM = "ra:monster-skull"
# The words in a name or a family that each icon is guessed for.
_WORDS_FOR_ICON = {
    "mdi:rodent": "rat mouse wererat weasel",
    "mdi:duck": "goose duck swan",
    "mdi:pig-variant": "boar pig hog wereboar",
    "mdi:owl": "owl owlbear",
    "mdi:bat": "bat vampire stirge",
    "mdi:bee": "bee wasp hornet",
    "mdi:turtle": "turtle tortoise",
    "mdi:unicorn": "unicorn",
    "mdi:elephant": "elephant mammoth",
    "mdi:ghost": "ghost specter spectre wraith shadow spirit banshee wisp",
    "mdi:skull": "undead skeleton",
    "mdi:emoticon-devil": "fiend devil imp quasit succubus",
    "mdi:liquid-spot": "ooze slime jelly pudding cube",
    "mdi:tree": "plant tree treant dryad",
    "mdi:mushroom": "fungus mushroom shrieker",
    "mdi:weather-tornado": "elemental djinni stalker",
    "mdi:wizard-hat": "wizard mage archmage sorcerer witch hag",
    "mdi:paw": "beast animal bear ape baboon",
    "mdi:shield-sword": "hero fighter warrior",
    "mdi:pirate": "pirate",
    "fa:spider": "spider ettercap drider vermin",
    "fa:dragon": "dragon drake wyrm wyrmling",
    "fa:frog": "frog toad",
    "fa:horse": "horse warhorse pony mule centaur nightmare pegasus",
    "fa:dog": "dog hound mastiff jackal hyena gnoll",
    "fa:worm": "worm remorhaz grick",
    "fa:bugs": "swarm insect centipede",
    "fa:cat": "cat",
    "ra:wolf-head": "wolf worg",
    "ra:wolf-howl": "werewolf",
    "ra:snake": "snake serpent naga medusa",
    "ra:gecko": "reptile lizard lizardfolk lizardman kobold basilisk crocodile salamander",
    "ra:lion": "lion tiger panther manticore chimera sphinx weretiger",
    "ra:raven": "raven crow bird hawk eagle vulture roc",
    "ra:bird-claw": "harpy griffon hippogriff cockatrice",
    "ra:octopus": "octopus kraken aboleth",
    "ra:crab-claw": "crab scorpion chuul",
    "ra:insect-jaws": "ankheg ant",
    "ra:trident": "merfolk merrow sahuagin",
    "ra:horns": "minotaur goat bull demon satyr",
    "ra:bone-knife": "goblin",
    "ra:battered-axe": "orc goblinoid hobgoblin bugbear",
    "ra:muscle-fat": "giant ogre ettin",
    "ra:muscle-up": "troll",
    "ra:broken-skull": "zombie ghoul ghast",
    "ra:death-skull": "lich wight",
    "fa:ankh": "mummy",
    "fa:hands-praying": "priest cleric acolyte",
    "ra:fairy": "fey fairy sprite pixie",
    "ra:cog": "construct",
    "ra:gear-heart": "golem guardian",
    "ra:angel-wings": "celestial angel deva planetar solar",
    "ra:eye-monster": "aberration",
    "ra:monster-skull": "monster monstrosity",
    "ra:knight-helmet": "knight paladin armor armour veteran guard captain",
    "ra:hood": "human humanoid bandit cultist",
    "ra:cloak-and-dagger": "rogue thief assassin spy",
    "ra:archer": "archer ranger scout",
    "ra:leaf": "druid elf",
    "ra:crossed-axes": "dwarf duergar berserker",
}
_ICON_FOR_WORD = {word: icon for icon, words in _WORDS_FOR_ICON.items() for word in words.split()}
# The prefixes that qtawesome and the icon sets' own sites use, and ours for each.
_PREFIXES = {r"mdi6?[.:]|mdi-": "mdi:", r"fa[56]?s?[.:]|fa-": "fa:", r"ra[.:-]": "ra:"}


def emblem_of(block: StatBlock) -> str:
    return emblem_for(block.emblem, block.name, block.family)


def emblem_for(emblem: str, name: str, family: str) -> str:
    """The icon that `emblem` names, or a guess. Last words count first: a Candle Rat is a rat."""
    if icon := named(emblem):
        return icon
    name = in_english(name)
    head = re.split(r",| in | \(", name.casefold().replace("swarm of", ""))[0].split(" of ")[0]
    name_words, family_words = (re.findall("[a-z]+", t)[::-1] for t in (head, family.casefold()))
    for words, known in (
        (name_words, _ICON_FOR_WORD),
        (name_words[:1], _fantasy_icons()),
        (family_words, _ICON_FOR_WORD),
    ):
        for word in words:
            if icon := known.get(word) or known.get(word.removesuffix("s")):
                return icon
    return _DEFAULT_EMBLEM


def named(emblem: str) -> str | None:
    """The icon that an emblem names, with its set's prefix, or None if there is no such icon."""
    written = re.sub(r"[\s_]+", "-", emblem.strip().casefold())
    for prefix, ours in _PREFIXES.items():
        written = re.sub(f"^(?:{prefix})", ours, written)
    wanted, _, name = written.rpartition(":")
    sets = (each for each in icons.SETS if name and wanted in ("", each))
    return next((f"{each}:{name}" for each in sets if name in icons.names_in(each)), None)


def search(text: str, limit: int) -> list[str]:
    """The icons that match every word, likeliest first. An empty search gives the fantasy set."""
    words = text.casefold().split()
    if not words:
        return list(dict.fromkeys([*_WORDS_FOR_ICON, *_fantasy_icons().values()]))
    every_icon = (f"{each}:{name}" for each in icons.SETS for name in icons.names_in(each))
    searched = [*_WORDS_FOR_ICON.items(), *((icon, icon) for icon in every_icon)]
    matches = (icon for icon, names in searched if all(word in names for word in words))
    return list(dict.fromkeys(matches))[:limit]


def warnings(record: Record) -> list[Problem]:
    """A warning for each emblem of a creature or a party that names no icon."""
    return [
        Problem(_no_such_icon(part.emblem), (*field, "emblem"))
        for field, part in portraits.pictured_in(record).items()
        if isinstance(part, PictureFields) and part.emblem and not named(part.emblem)
    ]


def _no_such_icon(emblem: str) -> str:
    if close := closest_match(emblem, icons.names_in("ra"), 0.75):
        return tr("no icon is called “{name}”; did you mean {close}?", name=emblem, close=close)
    return tr("no icon is called “{name}”; one is guessed instead", name=emblem)


@cache
def _fantasy_icons() -> dict[str, str]:
    return {name: f"ra:{name}" for name in icons.names_in("ra")}
