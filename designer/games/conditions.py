"""[house] The conditions that an ability can give, in both games.

To add one, give it a name in `ConditionName` and a rule in `CONDITIONS`. Files, the form, cards,
logs, conversions and the simulator all read this table through `rule_of`. The simulator imports it,
so it loads nothing heavy.

A referee's own condition is a name and some `ConditionEffect`s, in one piece of text that says all
there is to know about it: “cursed (attacks_worse + half_damage)”.
"""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from functools import lru_cache
from math import prod

from designer.i18n import mark, tr, tr_name


class ConditionName(StrEnum):
    POISONED = "poisoned"
    BURNING = "burning"
    BLEEDING = "bleeding"
    BLINDED = "blinded"
    AFRAID = "afraid"
    WEAKENED = "weakened"
    SLOWED = "slowed"
    HELD = "held"
    PRONE = "prone"
    ASLEEP = "asleep"
    CHARMED = "charmed"


@dataclass(frozen=True, kw_only=True)
class ConditionRule:
    """What one condition is called and what it does. A step is 3 on a d20 roll, or 1D in SAGE."""

    label: str
    d20_text: str
    sage_text: str
    icon: str = "alert"  # on its card, named as an emblem is

    attack_steps: int = 0  # on the victim's own attacks
    exposure_steps: int = 0  # on attacks against the victim
    melee_exposure_steps: int = 0
    hurts_each_turn: bool = False
    halves_damage: bool = False
    halves_speed: bool = False
    stops_moving: bool = False
    stops_approaching: bool = False
    stops_attacking_its_source: bool = False
    puts_to_sleep: bool = False  # the victim loses its turns, until it is hurt
    lasts_until_standing: bool = False  # it has no turns: the victim pays to stand up

    # The share of the victim's damage that tactics expect it to prevent.
    hindrance: float = 0.0
    # The share of a hero's turn that a conversion expects it to cost, in a fight that is all melee.
    turn_lost: float = 0.0

    @property
    def only_hinders_moving(self) -> bool:
        return (self.halves_speed or self.stops_moving) and not (
            self.attack_steps
            or self.exposure_steps
            or self.melee_exposure_steps
            or self.halves_damage
            or self.stops_attacking_its_source
            or self.puts_to_sleep
        )


def _hurting(label: str, icon: str) -> ConditionRule:
    return ConditionRule(
        label=label,
        icon=icon,
        d20_text=mark("takes the damage at the start of each of its turns"),
        sage_text=mark("takes the damage, past armour, at the start of each of its turns"),
        hurts_each_turn=True,
    )


CONDITIONS = {
    ConditionName.POISONED: _hurting(mark("poisoned"), "ra:poison-cloud"),
    ConditionName.BURNING: _hurting(mark("burning"), "ra:fire"),
    ConditionName.BLEEDING: _hurting(mark("bleeding"), "ra:droplet"),
    ConditionName.BLINDED: ConditionRule(
        label=mark("blinded"),
        icon="eye-off",
        d20_text=mark("−3 to its attack rolls, and +3 to those against it"),
        sage_text=mark("−1D to its attacks, and +1D to those against it"),
        attack_steps=-1,
        exposure_steps=1,
        hindrance=0.5,
        turn_lost=0.4,
    ),
    ConditionName.AFRAID: ConditionRule(
        label=mark("afraid"),
        icon="ra:player-despair",
        d20_text=mark("−3 to its attack rolls, and it will not approach"),
        sage_text=mark("−1D to its attacks, and it will not approach"),
        attack_steps=-1,
        stops_approaching=True,
        hindrance=0.25,
        turn_lost=0.25,
    ),
    ConditionName.WEAKENED: ConditionRule(
        label=mark("weakened"),
        icon="ra:broken-bone",
        d20_text=mark("deals half damage, rounded up"),
        sage_text=mark("deals half damage, rounded up, before armour"),
        halves_damage=True,
        hindrance=0.5,
        turn_lost=0.5,
    ),
    ConditionName.SLOWED: ConditionRule(
        label=mark("slowed"),
        icon="ra:snail",
        d20_text=mark("half moves"),
        sage_text=mark("half moves"),
        halves_speed=True,
        hindrance=0.5,
    ),
    # In SAGE this is played as a grab, which the victim can escape: see sim/sage/holds.py.
    ConditionName.HELD: ConditionRule(
        label=mark("held"),
        icon="ra:chain",
        d20_text=mark("no moves"),
        sage_text=mark("spends its attacks on escaping, and only fends off"),
        stops_moving=True,
        hindrance=1.0,
        turn_lost=0.1,
    ),
    ConditionName.PRONE: ConditionRule(
        label=mark("prone"),
        icon="ra:falling",
        d20_text=mark("+3 to melee against it, until it spends a move to stand"),
        sage_text=mark("+1D to melee against it, until it spends an attack to stand"),
        melee_exposure_steps=1,
        lasts_until_standing=True,
        hindrance=0.25,
        turn_lost=0.2,
    ),
    ConditionName.ASLEEP: ConditionRule(
        label=mark("asleep"),
        icon="sleep",
        d20_text=mark("no turns until it is hurt"),
        sage_text=mark("no turns until it is hurt, and only fends off"),
        puts_to_sleep=True,
        hindrance=0.8,
        turn_lost=1.0,
    ),
    ConditionName.CHARMED: ConditionRule(
        label=mark("charmed"),
        icon="ra:two-hearts",
        d20_text=mark("will not attack the charmer"),
        sage_text=mark("will not attack the charmer, or strike back at it"),
        stops_attacking_its_source=True,
        hindrance=1.0,
        turn_lost=0.3,
    ),
}


class ConditionEffect(StrEnum):
    """One thing that a referee's own condition can do."""

    TAKES_DAMAGE = "takes_damage"
    ATTACKS_WORSE = "attacks_worse"
    EASIER_TO_HIT = "easier_to_hit"
    HALF_DAMAGE = "half_damage"
    HALF_SPEED = "half_speed"
    CANNOT_MOVE = "cannot_move"
    CANNOT_APPROACH = "cannot_approach"
    SPARES_SOURCE = "spares_source"
    SLEEPS = "sleeps"


EFFECT_RULES = {
    ConditionEffect.TAKES_DAMAGE: CONDITIONS[ConditionName.POISONED],
    ConditionEffect.ATTACKS_WORSE: ConditionRule(
        label="",
        d20_text=mark("−3 to its attack rolls"),
        sage_text=mark("−1D to its attacks"),
        attack_steps=-1,
        hindrance=0.25,
        turn_lost=0.2,
    ),
    ConditionEffect.EASIER_TO_HIT: ConditionRule(
        label="",
        d20_text=mark("+3 to attacks against it"),
        sage_text=mark("+1D to attacks against it"),
        exposure_steps=1,
        hindrance=0.25,
        turn_lost=0.2,
    ),
    ConditionEffect.HALF_DAMAGE: CONDITIONS[ConditionName.WEAKENED],
    ConditionEffect.HALF_SPEED: CONDITIONS[ConditionName.SLOWED],
    ConditionEffect.CANNOT_MOVE: replace(
        CONDITIONS[ConditionName.HELD], sage_text=mark("cannot move or attack, and only fends off")
    ),
    ConditionEffect.CANNOT_APPROACH: ConditionRule(
        label="",
        d20_text=mark("will not approach"),
        sage_text=mark("will not approach"),
        stops_approaching=True,
        hindrance=0.25,
    ),
    ConditionEffect.SPARES_SOURCE: CONDITIONS[ConditionName.CHARMED],
    ConditionEffect.SLEEPS: CONDITIONS[ConditionName.ASLEEP],
}


def own_condition(name: str, effects: Iterable[str]) -> str:
    """The text that stands for a referee's own condition in a file."""
    chosen = set(effects)
    return f"{name} ({' + '.join(effect for effect in ConditionEffect if effect in chosen)})"


def is_own(condition: str) -> bool:
    return condition.endswith(")")


def effects_of(own: str) -> list[ConditionEffect]:
    """The effects of a referee's own condition."""
    return [ConditionEffect(key) for key in own.rpartition(" (")[2][:-1].split(" + ")]


@lru_cache(maxsize=256)
def rule_of(condition: str) -> ConditionRule:
    """What a condition does, whether it is one of ours or a referee's own."""
    if not is_own(condition):
        return CONDITIONS[ConditionName(condition)]
    parts = [EFFECT_RULES[effect] for effect in effects_of(condition)]
    combined = {
        field.name: max((getattr(part, field.name) for part in parts), key=abs)
        for field in fields(ConditionRule)
        if field.type in (int, bool)
    }
    return ConditionRule(
        label=condition.rpartition(" (")[0],
        d20_text="",  # its text is that of its effects
        sage_text="",
        hindrance=1 - prod(1 - part.hindrance for part in parts),
        turn_lost=1 - prod(1 - part.turn_lost for part in parts),
        **combined,
    )


def hurts_each_turn(condition: str | None) -> bool:
    return condition is not None and rule_of(condition).hurts_each_turn


def condition_label(condition: str) -> str:
    label = rule_of(condition).label
    return tr_name(label) if is_own(condition) else tr(label)
