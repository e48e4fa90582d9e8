"""[house] The changes that each template makes to a d20 creature."""

from designer.games.templates import Template
from designer.i18n import mark
from designer.model.record import TemplateName

_COMMAND = {"kind": "boost", "target": "friend", "range": 10, "boost": {"test": 1}}
_VENOM = {"kind": "condition", "condition": "poisoned", "turns": 2, "attack": "melee"}
_FRENZY = {"kind": "boost", "boost": {"per_round": 1, "def_phy": -2}}
_BOW = {"name": "Bow", "kind": "ranged", "damage_type": "piercing", "range": 30}

TEMPLATES: dict[str, Template] = {
    TemplateName.UNDEAD: Template(
        mark("+1 CON, −1 DEX; resists darkness, weak to holy"),
        plus={"characteristics.con": 1, "characteristics.dex": -1},
        gains={"resistances": ["darkness"], "weaknesses": ["holy"]},
    ),
    TemplateName.ELDER: Template(
        mark("Half as many HP again; +1 STR, INT and WIS"),
        plus={f"characteristics.{name}": 1 for name in ("str", "int", "wis")},
        times={"base_hp": 1.5},
    ),
    TemplateName.YOUNG: Template(
        mark("Three quarters of its base HP; −1 Def PHY and damage"),
        plus={"def_phy_bonus": -1},
        times={"base_hp": 0.75},
        damage=-1,
    ),
    TemplateName.LEADER: Template(
        mark("+2 base HP and CHA; its friends within 10 m have +1 to attack"),
        plus={"base_hp": 2, "characteristics.cha": 2},
        gains={"abilities": [{"name": "Command", "trigger": "always", "effect": _COMMAND}]},
    ),
    TemplateName.ARCHER: Template(
        mark("+1 DEX, and a bow that reaches 30 m"),
        plus={"characteristics.dex": 1},
        gains={"attacks": [_BOW]},
    ),
    TemplateName.MINION: Template(
        mark("Half its base HP; −1 damage"), times={"base_hp": 0.5}, damage=-1
    ),
    TemplateName.BRUTE: Template(
        mark("+2 STR, base HP and damage; −1 DEX"),
        plus={"characteristics.str": 2, "characteristics.dex": -1, "base_hp": 2},
        damage=2,
    ),
    TemplateName.ARMOURED: Template(
        mark("+3 Def PHY; 2 m slower"), {"def_phy_bonus": 3, "speed": -2}
    ),
    TemplateName.SWIFT: Template(
        mark("+2 DEX; 4 m faster"), {"characteristics.dex": 2, "speed": 4}
    ),
    TemplateName.VENOMOUS: Template(
        mark("Its hits may poison for 2 turns"),
        gains={"abilities": [{"name": "Venom", "trigger": "hit", "effect": _VENOM}]},
    ),
    TemplateName.FRENZIED: Template(
        mark("At half HP: one more attack a round, and −2 Def PHY"),
        gains={"abilities": [{"name": "Frenzy", "trigger": "half", "effect": _FRENZY}]},
    ),
}
