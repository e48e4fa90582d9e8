"""The Material Design icons that stand for families and tiers."""

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from designer.core.fields import key_of

GRADES = {"common": "sword", "strong": "sword-cross", "boss": "crown", "hero": "shield-sword"}
_FAMILIES = {
    "axe-battle": "goblinoid goblin orc",
    "paw": "beast animal wolf",
    "skull": "undead ghost",
    "spider": "vermin insect spider swarm",
    "fire": "dragon drake wyrm",
    "butterfly": "fey fairy",
    "cog": "construct golem",
    "weather-windy": "elemental",
    "tree": "plant fungus",
    "image-filter-hdr": "giant troll ogre",
    "emoticon-devil": "fiend demon devil",
    "incognito": "human humanoid bandit",
    "liquid-spot": "ooze slime",
    "snake": "reptile serpent lizard",
    "eye": "monster monstrosity aberration",
    "white-balance-sunny": "celestial angel",
    "shield-sword": "hero",
}
_EMBLEMS = {word: icon for icon, words in _FAMILIES.items() for word in words.split()}


def emblem(family: str) -> str:
    words = (word.removesuffix("s") for word in key_of(family).split("_"))
    return next((_EMBLEMS[word] for word in words if word in _EMBLEMS), "dice-d20-outline")


def package_folder(name: str) -> Path:
    """Found without importing it: importing qtawesome would load Qt."""
    spec = find_spec(name)
    assert spec and spec.origin, f"{name} is a dependency"
    return Path(spec.origin).parent


def font_file(suffix: str = ".ttf") -> Path:
    return max(
        (package_folder("qtawesome") / "fonts").glob(f"materialdesignicons6-webfont*{suffix}")
    )


@cache
def _charmap() -> dict[str, str]:
    return dict(json.loads(font_file(".json").read_bytes()))


def code_point(name: str) -> int:
    return int(_charmap()[name], 16)
