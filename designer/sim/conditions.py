"""The kinds of condition that an ability can give, built from the table in `games.conditions`."""

from typing import Final

from designer.games.conditions import rule_of
from designer.games.terms import EffectKind
from designer.sim import events
from designer.sim.dice import Amount
from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.hooks import ConditionKind
from designer.sim.state import Condition


class Regenerating(ConditionKind):
    def on_round_end(self, fight: Fight, figure: Figure, condition: Condition) -> None:
        regenerate(fight, figure, condition.spec.ability, condition.spec.amount)


def regenerate(fight: Fight, figure: Figure, power: str, amount: Amount) -> None:
    if figure.wounds > 0:
        if fight.recording:
            fight.emit(events.Used(figure.number, power, figure.number))
        fight.heal(figure, fight.roll(amount))


def kind_of(name: str) -> ConditionKind:
    """The kind for a condition in the table, or for a referee's own."""
    rule = rule_of(name)
    modifiers: dict[str, object] = {
        "attack_steps": rule.attack_steps,
        "exposure_steps": rule.exposure_steps,
        "melee_exposure_steps": rule.melee_exposure_steps,
        "weakened": rule.halves_damage,
        "slowed": rule.halves_speed,
        "held": rule.stops_moving,
        "afraid": rule.stops_approaching,
        "loses_turn": rule.puts_to_sleep,
        "helpless": rule.puts_to_sleep,
        "asleep": rule.puts_to_sleep,
    }
    kind = ConditionKind(name, modifiers)
    kind.is_ailment, kind.hindrance = True, rule.hindrance
    kind.hurts_each_turn, kind.ends_when_hurt = rule.hurts_each_turn, rule.puts_to_sleep
    kind.only_hinders_moving = rule.only_hinders_moving
    kind.lasts_until_standing = rule.lasts_until_standing
    kind.stops_attacking_its_source = rule.stops_attacking_its_source
    return kind


STUNNED: Final = ConditionKind("stunned", {"loses_turn": True, "helpless": True})
STUNNED.is_ailment, STUNNED.hindrance = True, 1.0

REGENERATING: Final = Regenerating("regenerating", {})
REGENERATING.counts_rounds = True

BOOSTED: Final = ConditionKind("boosted", {})
BOOSTED.counts_as = ""  # each ability's boost is a condition of its own

GUARDING: Final = ConditionKind("guarding", {})

NOTED: Final = ConditionKind("noted", {})  # a referee's word for something that no rule plays
NOTED.counts_as = ""

BY_EFFECT: Final = {
    EffectKind.STUN: STUNNED,
    EffectKind.REGENERATE: REGENERATING,
    EffectKind.BOOST: BOOSTED,
    EffectKind.GUARD: GUARDING,
}
