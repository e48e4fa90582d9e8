"""Abilities for made-up creatures. Between them they use every trigger and every kind of effect."""

from designer.games.conditions import ConditionName


def _condition(name, turns=None, **more):
    return {"kind": "condition", "condition": name, "turns": turns} | more


def _boost(numbers, **more):
    return {"kind": "boost", "boost": numbers} | more


_ACTIONS = {
    "Beguile": {"cooldown": 3, "effect": _condition("charmed", 3)},
    "Bull rush": {"cooldown": 3, "effects": [{"attack": "melee"}, _condition("prone")]},
    "Call for help": {
        "uses": 1,
        "effect": {"kind": "summon", "creature": "d20/goblin", "count": 2},
    },
    "Chain lightning": {"cooldown": 3, "effect": {"targets": 3, "damage_type": "lightning"}},
    "Cleanse": {"uses": 2, "effect": {"kind": "cure", "targets": 3}},
    "Cleave": {"cooldown": 2, "effect": {"attack": "melee", "targets": 2}},
    "Dread gaze": {"cooldown": 2, "effect": _condition("afraid", 3, targets=2)},
    "Earthshock": {
        "cooldown": 3,
        "effect": {"attack": "melee", "targets": 3, "damage_type": "earth"},
    },
    "Entangling net": {"uses": 1, "effect": _condition("held", 2, attack="ranged")},
    "Fire breath": {
        "cooldown": 3,
        "effects": [{"targets": 3, "damage_type": "fire"}, _condition("burning", 1)],
    },
    "Frost nova": {
        "uses": 1,
        "effects": [{"targets": 4, "damage_type": "ice", "range": 5}, _condition("slowed", 2)],
    },
    "Healing chant": {"uses": 1, "effect": {"kind": "heal", "targets": 3}},
    "Mend": {"uses": 2, "effect": {"kind": "heal"}},
    "Sand in the eyes": {"cooldown": 2, "effect": _condition("blinded", 2, attack="ranged")},
    "Sleep": {"uses": 1, "effect": _condition("asleep", 3, targets=2)},
    "Thunderclap": {"uses": 1, "effect": {"kind": "stun", "targets": 3, "range": 5}},
    "Volley": {"cooldown": 2, "effect": {"attack": "ranged", "targets": 2, "range": 20}},
}
_TRIGGERED = {
    "Ambusher": ("start", _boost({"test": 3, "damage": 2}, turns=1)),
    "Cowardly": ("half", {"kind": "flee"}),
    "Death burst": ("drop", {"targets": 4, "range": 2, "attack": "ranged", "damage_type": "fire"}),
    "Deep wound": ("critical", _condition("bleeding", 3)),
    "Flier": ("always", _boost({"speed": 10})),
    "Grave chill": ("hit", _condition("weakened", 1, attack="magic")),
    "Poison": ("hit", _condition("poisoned", 3, amount="1d4")),
    "Rage": ("half", _boost({"per_round": 1, "damage": 2})),
    "Regeneration": ("always", {"kind": "regenerate"}),
    "Shake it off": ("turn", {"kind": "cure", "target": "self"}),
    "Spines": ("struck", {"amount": "1d4", "damage_type": "piercing"}),
    "War banner": ("always", _boost({"test": 2}, target="friend", range=10)),
}
_GUARDS = {"Bodyguard": "friend", "Living shield": "self"}
_FLAVOUR = dict.fromkeys("ABCDEFGHI", "It has no bearing on a fight.")

# A condition that none of those gives gets a plain ability of its own name.
_EFFECTS = [e for keys in _ACTIONS.values() for e in keys.get("effects") or [keys["effect"]]]
_GIVEN = {e.get("condition") for e in [*_EFFECTS, *(effect for _, effect in _TRIGGERED.values())]}
_ACTIONS |= {
    name.capitalize(): {"cooldown": 2, "effect": _condition(name, 2)}
    for name in ConditionName
    if name not in _GIVEN
}

ABILITIES = {
    name: {"name": name} | keys
    for name, keys in (
        _ACTIONS
        | {name: {"trigger": on, "effect": effect} for name, (on, effect) in _TRIGGERED.items()}
        | {
            name: {"cooldown": 0, "effect": {"kind": "guard", "target": guarded, "range": 2}}
            for name, guarded in _GUARDS.items()
        }
        | {name: {"text": text, "flavour": True} for name, text in _FLAVOUR.items()}
    ).items()
}
