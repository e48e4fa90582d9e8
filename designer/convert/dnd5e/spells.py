"""The 5e spells that can be played, and the choice of a few of them for a caster."""

import re
from collections.abc import Container
from dataclasses import dataclass

from designer.convert.dnd5e.sentences import Damage, Harm, ParsedFeature
from designer.games.sage.lists import Spell as SageSpell
from designer.i18n import tr_name

# name: level, mean damage, its type, condition, feet, whether it is an area
_SPELLS: dict[str, tuple[int, float, str, str, int, bool]] = {
    "fire bolt": (0, 11, "fire", "", 120, False),
    "ray of frost": (0, 9, "cold", "", 60, False),
    "sacred flame": (0, 7, "radiant", "", 60, False),
    "eldritch blast": (0, 11, "force", "", 120, False),
    "chill touch": (0, 9, "necrotic", "", 120, False),
    "produce flame": (0, 6, "fire", "", 30, False),
    "shocking grasp": (0, 9, "lightning", "", 5, False),
    "acid splash": (0, 7, "acid", "", 60, False),
    "poison spray": (0, 9, "poison", "", 10, False),
    "burning hands": (1, 10.5, "fire", "", 15, True),
    "guiding bolt": (1, 14, "radiant", "", 120, False),
    "inflict wounds": (1, 16.5, "necrotic", "", 5, False),
    "ice knife": (1, 12.5, "cold", "", 60, False),
    "thunderwave": (1, 9, "thunder", "", 15, True),
    "acid arrow": (2, 15, "acid", "", 90, False),
    "scorching ray": (2, 21, "fire", "", 120, False),
    "shatter": (2, 13.5, "thunder", "", 60, True),
    "mind spike": (2, 13.5, "psychic", "", 120, False),
    "moonbeam": (2, 11, "radiant", "", 120, True),
    "spiritual weapon": (2, 8, "force", "", 60, False),
    "call lightning": (3, 16.5, "lightning", "", 120, True),
    "fireball": (3, 28, "fire", "", 150, True),
    "lightning bolt": (3, 28, "lightning", "", 100, True),
    "spirit guardians": (3, 13.5, "radiant", "", 15, True),
    "blight": (4, 36, "necrotic", "", 30, False),
    "ice storm": (4, 23, "cold", "", 300, True),
    "wall of fire": (4, 22.5, "fire", "", 120, True),
    "cloudkill": (5, 22.5, "poison", "", 120, True),
    "cone of cold": (5, 36, "cold", "", 60, True),
    "flame strike": (5, 28, "fire", "", 60, True),
    "insect plague": (5, 22, "piercing", "", 300, True),
    "chain lightning": (6, 45, "lightning", "", 150, True),
    "disintegrate": (6, 75, "force", "", 60, False),
    "harm": (6, 49, "necrotic", "", 60, False),
    "finger of death": (7, 61.5, "necrotic", "", 60, False),
    "charm person": (1, 0, "", "charmed", 30, False),
    "command": (1, 0, "", "prone", 60, False),
    "entangle": (1, 0, "", "restrained", 90, True),
    "hideous laughter": (1, 0, "", "incapacitated", 30, False),
    "sleep": (1, 0, "", "unconscious", 90, False),
    "blindness/deafness": (2, 0, "", "blinded", 30, False),
    "hold person": (2, 0, "", "paralyzed", 60, False),
    "suggestion": (2, 0, "", "charmed", 30, False),
    "web": (2, 0, "", "restrained", 60, True),
    "fear": (3, 0, "", "frightened", 30, True),
    "slow": (3, 0, "", "slowed", 120, True),
    "confusion": (4, 0, "", "incapacitated", 90, False),
    "dominate person": (5, 0, "", "charmed", 60, False),
    "hold monster": (5, 0, "", "paralyzed", 90, False),
    "power word stun": (8, 0, "", "stunned", 60, False),
}
# SAGE has spells of its own for these.
_SAGE_EQUIVALENTS = {
    SageSpell.HEAL: "cure wounds|healing word|heal",
    SageSpell.INVISIBILITY: "invisibility",
    SageSpell.MAGIC_BOLT: "magic missile",
}
_MAX_SPELLS = 3
SPELL_NAMES = tuple(name.capitalize() for name in _SPELLS)


@dataclass(frozen=True)
class Dnd5eSpell:
    name: str
    level: int
    harm: Harm
    feet: int
    is_area: bool


@dataclass(frozen=True)
class ChosenSpells:
    cantrip: Dnd5eSpell | None
    spells: list[Dnd5eSpell]
    sage_spells: list[SageSpell]

    @property
    def names(self) -> list[str]:
        own = [spell.name for spell in (self.cantrip, *self.spells) if spell]
        return [*own, *self.sage_spells]


def is_spellcasting(parsed: ParsedFeature) -> bool:
    return "spellcasting" in parsed.name.lower() or bool(
        re.match(r"[\w -]{1,40} (casts|uses spellcasting) ", parsed.text)
    )


def choose_spells(text: str, spelt_out: Container[str]) -> ChosenSpells:
    """Chooses a caster's cantrip, strongest harmful spell and strongest hindering spell.

    `spelt_out` names the spells to skip, because the block has them as actions of their own.
    """
    text = " ".join(text.split())
    named = (name for name in _SPELLS if name in text and name not in spelt_out)
    known = [_spell(name) for name in named if _lists(text, name)]
    known.sort(key=lambda spell: (-spell.level, -spell.harm.mean))
    harmful = [spell for spell in known if spell.level and spell.harm.damage]
    spells = harmful[:1] + [spell for spell in known if spell.harm.conditions][:1]
    sage_spells = [
        spell
        for spell, names in _SAGE_EQUIVALENTS.items()
        if text and _lists(text, names) and not (harmful and spell is SageSpell.MAGIC_BOLT)
    ]
    cantrip = next((spell for spell in known if not spell.level), None)
    return ChosenSpells(cantrip, spells, sage_spells[: _MAX_SPELLS - len(spells)])


def _lists(text: str, names: str) -> bool:
    before = r"(?:[:,*] ?|\b(?:casts?|the|or|mass|greater) )"
    return bool(re.search(rf"{before}(?:{names})(?:[,.*]| \(| \d| or\b| spell| in |$)", text))


def _spell(name: str) -> Dnd5eSpell:
    level, mean, kind, condition, feet, is_area = _SPELLS[name]
    harm = Harm(Damage(mean, kind) if mean else None, None, [condition] if condition else [])
    return Dnd5eSpell(tr_name(name.capitalize()), level, harm, feet, is_area)
