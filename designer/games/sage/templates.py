"""[house] The changes that each template makes to a SAGE creature."""

from designer.games.sage import gear
from designer.games.sage.lists import SageTrait
from designer.games.sage.models import AVERAGE
from designer.games.templates import Template
from designer.i18n import mark
from designer.model.record import TemplateName

_COMMAND = {"kind": "boost", "target": "friend", "range": 6, "boost": {"damage": 1}}
_VENOM = {"kind": "condition", "condition": "poisoned", "turns": 2, "contest": "strength, health"}
_FRENZY = {"kind": "boost", "boost": {"per_round": 1, "armour": -1}}

TEMPLATES: dict[str, Template] = {
    TemplateName.UNDEAD: Template(
        mark("Undead; +1 Health, −1 Quickness"),
        plus={"stats.health": 1, "stats.quickness": -1},
        gains={"traits": [SageTrait.UNDEAD]},
        if_blank={"stats.spirit": AVERAGE},
    ),
    TemplateName.ELDER: Template(
        mark("Half as much Health again; +1 Strength"), {"stats.strength": 1}, {"stats.health": 1.5}
    ),
    TemplateName.YOUNG: Template(
        mark("Two thirds of its Strength and Health, half its armour; −2 damage"),
        times={"stats.strength": 0.66, "stats.health": 0.66, "armour.points": 0.5},
        damage=-2,
    ),
    TemplateName.LEADER: Template(
        mark("+2 Health, +1 Strength; its friends within 6 squares deal +1 damage"),
        plus={"stats.health": 2, "stats.strength": 1},
        gains={"abilities": [{"name": "Command", "trigger": "always", "effect": _COMMAND}]},
    ),
    TemplateName.ARCHER: Template(
        mark("+1 Quickness, and a bow"),
        plus={"stats.quickness": 1},
        gains={"attacks": [gear.weapon_values("Bow", AVERAGE)]},
    ),
    TemplateName.MINION: Template(
        mark("Half its Health; −1 Strength"), {"stats.strength": -1}, {"stats.health": 0.5}
    ),
    TemplateName.BRUTE: Template(
        mark("+2 Strength and Health, +1 damage; −1 Quickness"),
        plus={"stats.strength": 2, "stats.health": 2, "stats.quickness": -1},
        damage=1,
    ),
    TemplateName.ARMOURED: Template(
        mark("+2 armour; −1 Quickness"), {"armour.points": 2, "stats.quickness": -1}
    ),
    TemplateName.SWIFT: Template(mark("+2 Quickness"), {"stats.quickness": 2}),
    TemplateName.VENOMOUS: Template(
        mark("Its hits may poison for 2 turns"),
        gains={"abilities": [{"name": "Venom", "trigger": "hit", "effect": _VENOM}]},
    ),
    TemplateName.FRENZIED: Template(
        mark("At half Health: one more attack a round, and −1 armour"),
        gains={"abilities": [{"name": "Frenzy", "trigger": "half", "effect": _FRENZY}]},
    ),
}
