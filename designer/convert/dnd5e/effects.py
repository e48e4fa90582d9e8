"""[house] Converts the harm of a 5e hit or failed save into effects, and reads limits on uses."""

import re
from typing import Any

from designer.convert.dnd5e.scale import ChallengeScale, metres
from designer.convert.dnd5e.sentences import DAMAGE_TYPES, Damage, Harm, ParsedAttack, Save
from designer.games.conditions import ConditionName
from designer.games.d20.tables import AttackKind
from designer.games.terms import EffectKind, UsesPer
from designer.i18n import tr_name
from designer.model.dice import Dice, plain_signs

Values = dict[str, Any]

TYPES = {
    "acid": "acid",
    "poison": "poison",
    "bludgeoning": "blunt",
    "slashing": "slashing",
    "piercing": "piercing",
    "fire": "fire",
    "cold": "ice",
    "lightning": "lightning",
    "thunder": "wind",
    "radiant": "holy",
    "necrotic": "darkness",
}
# For each 5e condition, its equivalent and a name for an ability that causes it. Worst first.
_CONDITIONS: dict[str, tuple[str, str]] = {
    "paralyzed": (EffectKind.STUN, "Paralysis"),
    "petrified": (EffectKind.STUN, "Petrify"),
    "stunned": (EffectKind.STUN, "Stun"),
    "unconscious": (ConditionName.ASLEEP, "Sleep"),
    "swallowed": (ConditionName.HELD, "Swallow"),
    "engulfed": (ConditionName.HELD, "Engulf"),
    "grappled": (ConditionName.HELD, "Grab"),
    "restrained": (ConditionName.HELD, "Snare"),
    "charmed": (ConditionName.CHARMED, "Charm"),
    "frightened": (ConditionName.AFRAID, "Fear"),
    "incapacitated": (EffectKind.STUN, "Daze"),
    "blinded": (ConditionName.BLINDED, "Blind"),
    "poisoned": (ConditionName.POISONED, "Poison"),
    "burning": (ConditionName.BURNING, "Ignite"),
    "prone": (ConditionName.PRONE, "Knockdown"),
    "slowed": (ConditionName.SLOWED, "Slow"),
    "weakened": (ConditionName.WEAKENED, "Sap"),
}
RIDER_NAMES = (*(name for _, name in _CONDITIONS.values()), *DAMAGE_TYPES.title().split(), "Wound")
_EACH_TURN = {"poison": ConditionName.POISONED, "fire": ConditionName.BURNING}
_MAX_CONDITIONS, _LASTING_TURNS = 2, 2
_AREA_TARGETS, _AREA_SHARE = 3, 0.65
_MAX_AT_ONCE, _MAX_EACH_TURN = 3, 0.75  # for each level
_MELEE_FEET, _MAX_METRES = 5, 24
_DIE_FACES = {ord(face): f"{number} " for number, face in enumerate("⚀⚁⚂⚃⚄⚅", 1)}
_TIMES = {"once": 1, "twice": 2, "thrice": 3, "one": 1, "two": 2, "three": 3}
_RECHARGE = re.compile(r"\b(?:recharg\w*|rech\b\.?)[a-z :]{0,16}([1-6])(?![\dd])|\(([2-5]) ?- ?6\)")
_USES = re.compile(
    rf"\b([1-9]\d?|{'|'.join(_TIMES)}) ?(?:x|times?|uses?)? ?(?:/|per|a|each) ?"
    r"(day|(?:short or long|short|long)? ?rest|[sl]r\b|encounter|fight|combat|battle)"
)


def name_for(harm: Harm) -> str:
    if named := [name for word, (_, name) in _CONDITIONS.items() if word in harm.conditions]:
        return tr_name(named[0])
    damage = harm.damage or harm.each_turn
    return tr_name(((damage and damage.type) or "wound").title())


def effects_of(harm: Harm, scale: ChallengeScale, is_area: bool = False) -> list[Values]:
    effects: list[Values] = []
    if harm.damage:
        # Area damage is reduced, because it has several victims.
        mean = harm.damage.mean * (_AREA_SHARE if is_area else 1)
        amount = scale.dice(AttackKind.MAGIC, mean, _MAX_AT_ONCE)
        effects.append({"amount": amount, "damage_type": TYPES.get(harm.damage.type or "")})
    given = [
        name_in_d20 for word, (name_in_d20, _) in _CONDITIONS.items() if word in harm.conditions
    ]
    hurting = _EACH_TURN.get((harm.each_turn and harm.each_turn.type) or "", ConditionName.BLEEDING)
    given = list(dict.fromkeys(given[:1] + [hurting] * bool(harm.each_turn) + given[1:]))
    for name_in_d20 in given[: 1 if EffectKind.STUN in given[:1] else _MAX_CONDITIONS]:
        damage = harm.each_turn if name_in_d20 is hurting else None
        effects.append(_condition(name_in_d20, damage, harm.is_brief, scale))
    return effects


def as_venom(harm: Harm) -> Harm:
    """Spreads poison damage that comes with a hit over the following turns."""
    if not harm.damage or harm.damage.type != "poison":
        return harm
    damage = Damage(harm.damage.mean / _LASTING_TURNS, "poison")
    return Harm(None, damage, list(dict.fromkeys([*harm.conditions, "poisoned"])))


def roll_for(save: Save, feet: int | None) -> str:
    """The roll that replaces a save: against Def PHY for the body, and Def MAG for the mind."""
    if not save.is_of_the_body:
        return AttackKind.MAGIC
    return AttackKind.RANGED if (feet or 0) > _MELEE_FEET else AttackKind.MELEE


def roll_with_a_hit(save: Save, strike: ParsedAttack) -> str:
    """The roll that replaces a save after a hit. For the body, it is of the attack's kind."""
    if not save.is_of_the_body:
        return AttackKind.MAGIC
    return AttackKind.MELEE if strike.is_melee else AttackKind.RANGED


def with_aim(
    effects: list[Values], roll: str | None, feet: int | None, is_area: bool
) -> list[Values]:
    """Gives the first effect a roll, a range and targets, which the other effects share."""
    is_near = roll == AttackKind.MELEE or not feet
    aim = {
        "attack": roll,
        "range": min(metres(feet), _MAX_METRES) if feet and not is_near else None,
        "targets": _AREA_TARGETS if is_area else None,
    }
    return [effects[0] | aim, *effects[1:]]


def _condition(
    name_in_d20: str, damage: Damage | None, is_brief: bool, scale: ChallengeScale
) -> Values:
    if name_in_d20 == EffectKind.STUN:
        return {"kind": name_in_d20}
    values: Values = {"condition": name_in_d20}
    if not is_brief and name_in_d20 != ConditionName.PRONE:
        values["turns"] = _LASTING_TURNS
    if damage:
        values["amount"] = scale.dice(AttackKind.MAGIC, damage.mean, _MAX_EACH_TURN)
    elif name_in_d20 in _EACH_TURN.values():  # in 5e it only hinders, so the damage is small
        values["amount"] = Dice(flat=max(1, scale.level // 3))
    return values


def limits_in(brackets: str) -> dict[str, Any]:
    """The `cooldown` or `uses` that the brackets after an action's name give, if any."""
    text = plain_signs(brackets.lower()).translate(_DIE_FACES)
    if recharge := _RECHARGE.search(text):
        lowest = int(recharge[1] or recharge[2])
        return {"cooldown": max(1, round(6 / (7 - lowest)) - 1)}
    if uses := _USES.search(text):
        per = UsesPer.REST if uses[2].endswith(("rest", "sr", "lr")) else UsesPer.FIGHT
        per = UsesPer.ADVENTURE if uses[2] == "day" else per
        return {"uses": _TIMES.get(uses[1]) or int(uses[1]), "uses_per": per}
    if re.search(r"\b(1|once) ?(/|per|a) ?(turn|round)", text):
        return {"cooldown": 0}
    if re.search(r"\brest\b", text):
        return {"uses": 1, "uses_per": UsesPer.REST}
    return {"uses": 1, "uses_per": UsesPer.ADVENTURE} if re.search("daily|dawn", text) else {}
