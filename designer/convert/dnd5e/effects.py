"""[house] What a hit or a failed save does in 5e, as effects that are played."""

from typing import Any

from designer.convert.dnd5e.scale import ChallengeScale, metres
from designer.convert.dnd5e.sentences import Damage, Harm, Save, Strike
from designer.games.conditions import ConditionName
from designer.games.d20.tables import AttackKind
from designer.games.terms import EffectKind
from designer.model.dice import Dice

Values = dict[str, Any]

TYPES = {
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
# 5e's word: ours, and a name for an ability that gives it. The gravest come first.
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
_EACH_TURN = {"poison": ConditionName.POISONED, "fire": ConditionName.BURNING}
_MAX_CONDITIONS, _LASTING_TURNS = 2, 2
_AREA_TARGETS, _AREA_SHARE = 3, 0.65
_MAX_AT_ONCE, _MAX_EACH_TURN = 3, 0.75  # for each level
_MELEE_FEET, _MAX_METRES = 5, 24


def name_for(harm: Harm) -> str:
    if named := [name for word, (_, name) in _CONDITIONS.items() if word in harm.conditions]:
        return named[0]
    damage = harm.damage or harm.each_turn
    return ((damage and damage.type) or "wound").title()


def effects_of(harm: Harm, scale: ChallengeScale, is_area: bool = False) -> list[Values]:
    effects: list[Values] = []
    if harm.damage:
        # An area's is cut, since it has several victims.
        mean = harm.damage.mean * (_AREA_SHARE if is_area else 1)
        amount = scale.dice(AttackKind.MAGIC, mean, _MAX_AT_ONCE)
        effects.append({"amount": amount, "damage_type": TYPES.get(harm.damage.type or "")})
    given = [ours for word, (ours, _) in _CONDITIONS.items() if word in harm.conditions]
    hurting = _EACH_TURN.get((harm.each_turn and harm.each_turn.type) or "", ConditionName.BLEEDING)
    given = list(dict.fromkeys(given[:1] + [hurting] * bool(harm.each_turn) + given[1:]))
    for ours in given[: 1 if EffectKind.STUN in given[:1] else _MAX_CONDITIONS]:
        dose = harm.each_turn if ours is hurting else None
        effects.append(_condition(ours, dose, harm.is_brief, scale))
    return effects


def as_venom(harm: Harm) -> Harm:
    """Poison that comes with a hit is spread over the turns that follow."""
    if not harm.damage or harm.damage.type != "poison":
        return harm
    dose = Damage(harm.damage.mean / _LASTING_TURNS, "poison")
    return Harm(None, dose, list(dict.fromkeys([*harm.conditions, "poisoned"])))


def roll_for(save: Save, feet: int | None) -> str:
    """A save of the body becomes a roll against Def PHY, and one of the mind against Def MAG."""
    if not save.is_of_the_body:
        return AttackKind.MAGIC
    return AttackKind.RANGED if (feet or 0) > _MELEE_FEET else AttackKind.MELEE


def roll_with_a_hit(save: Save, strike: Strike) -> str:
    """A save of the body is rolled as the attack that brings it is."""
    if not save.is_of_the_body:
        return AttackKind.MAGIC
    return AttackKind.MELEE if strike.is_melee else AttackKind.RANGED


def aimed(effects: list[Values], roll: str | None, feet: int | None, is_area: bool) -> list[Values]:
    """The others share the targets and the roll of the first."""
    is_near = roll == AttackKind.MELEE or not feet
    aim = {
        "attack": roll,
        "range": min(metres(feet), _MAX_METRES) if feet and not is_near else None,
        "targets": _AREA_TARGETS if is_area else None,
    }
    return [effects[0] | aim, *effects[1:]]


def _condition(ours: str, dose: Damage | None, is_brief: bool, scale: ChallengeScale) -> Values:
    if ours == EffectKind.STUN:
        return {"kind": ours}
    values: Values = {"condition": ours}
    if not is_brief and ours != ConditionName.PRONE:
        values["turns"] = _LASTING_TURNS
    if dose:
        values["amount"] = scale.dice(AttackKind.MAGIC, dose.mean, _MAX_EACH_TURN)
    elif ours in _EACH_TURN.values():  # 5e's only hinders, so ours hurts but little
        values["amount"] = Dice(flat=max(1, scale.level // 3))
    return values
