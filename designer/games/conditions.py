"""[house] The conditions that an ability can give, in both games.

To add one, give it a name in `ConditionName` and a rule in `CONDITIONS`. Files, the form, cards,
logs, conversions and the simulator all read this table. The simulator imports it, so it loads
nothing heavy.
"""

from dataclasses import dataclass
from enum import StrEnum

from designer.i18n import mark, tr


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
        sage_text=mark("spends its strikes on escaping, and only fends off"),
        stops_moving=True,
        hindrance=1.0,
        turn_lost=0.1,
    ),
    ConditionName.PRONE: ConditionRule(
        label=mark("prone"),
        icon="ra:falling",
        d20_text=mark("+3 to melee against it, until it spends a move to stand"),
        sage_text=mark("+1D to melee against it, until it spends a strike to stand"),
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
HURTING = tuple(name for name, rule in CONDITIONS.items() if rule.hurts_each_turn)


def condition_label(name: ConditionName) -> str:
    return tr(CONDITIONS[name].label)
