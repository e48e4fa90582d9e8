"""The icon that stands for a creature: the one that it names, or else a guess."""

import re
from functools import cache

from designer.export import icons
from designer.model.errors import FieldPath, Problem
from designer.model.fields import closest_match
from designer.model.record import Record
from designer.model.stat_block import StatBlock
from designer.storage import portraits

_UNKNOWN = "ra:monster-skull"
_SUITS = {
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
_BY_WORD = {word: icon for icon, words in _SUITS.items() for word in words.split()}
# As qtawesome and the sets' own sites write them.
_PREFIXES = {r"mdi6?[.:]|mdi-": "mdi:", r"fa[56]?s?[.:]|fa-": "fa:", r"ra[.:-]": "ra:"}


def emblem_of(block: StatBlock) -> str:
    return emblem_for(block.emblem, block.name, block.family)


def emblem_for(emblem: str, name: str, family: str) -> str:
    """The last words of a name say most: a Candle Rat is a rat."""
    if icon := named(emblem):
        return icon
    head = re.split(r",| in | \(", name.casefold().replace("swarm of", ""))[0].split(" of ")[0]
    own, kin = (re.findall(r"[a-z]+", text)[::-1] for text in (head, family.casefold()))
    for words, known in ((own, _BY_WORD), (own[:1], _fantasy()), (kin, _BY_WORD)):
        for word in words:
            if icon := known.get(word) or known.get(word.removesuffix("s")):
                return icon
    return _UNKNOWN


def named(emblem: str) -> str | None:
    written = re.sub(r"[\s_]+", "-", emblem.strip().casefold())
    for prefix, ours in _PREFIXES.items():
        written = re.sub(f"^(?:{prefix})", ours, written)
    wanted, _, name = written.rpartition(":")
    sets = (each for each in icons.SETS if name and wanted in ("", each))
    return next((f"{each}:{name}" for each in sets if name in icons.names_in(each)), None)


def search(text: str, most: int) -> list[str]:
    """With no words, the fantasy set. Those that we would guess come first."""
    words = text.casefold().split()
    if not words:
        return list(dict.fromkeys([*_SUITS, *_fantasy().values()]))
    suited = [icon for icon, names in _SUITS.items() if all(word in names for word in words)]
    return list(dict.fromkeys(suited + [i for i in _all() if all(w in i for w in words)]))[:most]


def warnings(record: Record) -> list[Problem]:
    pictured = portraits.pictured_in(record).items()
    return [
        _unknown(at, each.emblem) for at, each in pictured if each.emblem and not named(each.emblem)
    ]


def _unknown(at: FieldPath, emblem: str) -> Problem:
    close = closest_match(emblem, icons.names_in("ra"), 0.75)
    advice = f"did you mean {close}?" if close else "one is guessed instead"
    return Problem(f"no icon is called “{emblem}”; {advice}", (*at, "emblem"))


@cache
def _fantasy() -> dict[str, str]:
    return {name: f"ra:{name}" for name in icons.names_in("ra")}


@cache
def _all() -> list[str]:
    return [f"{each}:{name}" for each in icons.SETS for name in icons.names_in(each)]
