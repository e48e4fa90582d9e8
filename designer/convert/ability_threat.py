"""[house] Estimates what a creature's abilities add to its threat, in either game."""

from collections.abc import Callable
from dataclasses import dataclass

from designer.games.abilities import Ability
from designer.games.conditions import rule_of
from designer.games.effects import AbilityContext, EffectGroup, ResolvedEffect, effect_groups
from designer.games.game import DEFAULT_PARTY_SIZE
from designer.games.terms import EffectKind, Target, Trigger
from designer.model.dice import Dice

ROUNDS_ALIVE = 3.0  # the rounds in which a creature is taken to act
_LOST_TURN = 0.05  # a hero's lost turn counts as this share of the party's HP
_ONCE = (Trigger.START, Trigger.HALF, Trigger.DROP)


@dataclass(frozen=True)
class PartyModel:
    """The effect of one game's rolls and dice on its reference party."""

    chance: Callable[[EffectGroup], float]  # that a rolled effect group hits
    wound: Callable[[Dice], float]  # as a share of the party's HP
    wound_past_armour: Callable[[Dice], float]


@dataclass
class AbilityUse:
    """The expected result of one use of an ability."""

    ability: Ability
    harm: float = 0.0  # as a share of the party's HP
    healing: float = 0.0  # in HP
    to_hit: float = 0.0  # steps of +3 in d20, or +1D in SAGE
    attacks: float = 0.0
    summoned: int = 0
    flees: bool = False

    def per_round(self, hits: float = 1.0) -> float:
        """The ability's uses in a round, for a creature that lands `hits` hits a round."""
        ability = self.ability
        rates = {Trigger.HIT: hits, Trigger.CRITICAL: 0.1 * hits, Trigger.STRUCK: 0.6}
        rate = 1 / ROUNDS_ALIVE if ability.fires_on in _ONCE else rates.get(ability.fires_on, 1.0)
        if ability.cooldown is not None:
            rate = min(
                rate, (1 + (ROUNDS_ALIVE - 1) / (ability.cooldown + 1) ** 1.3) / ROUNDS_ALIVE
            )
        return min(rate, ability.max_uses / ROUNDS_ALIVE) if ability.max_uses else rate


class AbilityThreat:
    def __init__(self, owner: AbilityContext, party: PartyModel) -> None:
        uses = [_use_of(ability, owner, party) for ability in owner.abilities]
        self._uses = sorted(uses, key=lambda use: -use.harm)
        self.healing = sum(use.per_round() * use.healing for use in uses)  # HP a round
        self.extra_attacks = sum(use.per_round() * use.attacks for use in uses)
        self.features = (
            min(2.0, max(-2.0, sum(use.per_round() * use.to_hit for use in uses))),
            min(3.0, sum(use.per_round() * use.summoned for use in uses)) ** 0.5,
            float(any(use.flees for use in uses)),
        )

    def offence(self, weapons: float, hits: float) -> float:
        """The harm done in a round.

        An action counts only for what it adds to the attacks that it replaces.
        """
        offence, free_turns = weapons, 1.0
        for use in self._uses:
            rate = use.per_round(hits)
            if not use.ability.is_action:
                offence += rate * use.harm
            elif use.harm > weapons:
                offence += min(rate, free_turns) * (use.harm - weapons)
                free_turns -= min(rate, free_turns)
        return offence


def _use_of(ability: Ability, owner: AbilityContext, party: PartyModel) -> AbilityUse:
    use = AbilityUse(ability)
    for group in effect_groups(ability, owner):
        for effect in group.effects:
            if group.target is Target.FOE:
                hits = min(group.targets or DEFAULT_PARTY_SIZE, DEFAULT_PARTY_SIZE)
                use.harm += hits * (party.chance(group) if group.roll else 1) * _harm(effect, party)
            else:
                _add_help(use, effect)
    return use


def _harm(effect: ResolvedEffect, party: PartyModel) -> float:
    turns = 1.6 if (effect.turns or 1) > 1 else 1.0  # few victims see out a long condition
    if effect.kind is EffectKind.DAMAGE:
        return party.wound(effect.amount)
    if effect.kind is EffectKind.STUN:
        return turns * _LOST_TURN
    if effect.kind is not EffectKind.CONDITION or not effect.condition:
        return 0.0
    rule = rule_of(effect.condition)
    hurt = party.wound_past_armour(effect.amount) if rule.hurts_each_turn else 0.0
    return turns * (hurt + _LOST_TURN * rule.turn_lost)


def _add_help(use: AbilityUse, effect: ResolvedEffect) -> None:
    trigger = use.ability.fires_on
    if effect.kind in (EffectKind.HEAL, EffectKind.REGENERATE):
        use.healing += effect.amount.mean * (0.4 if use.ability.is_action else 1)
    elif effect.kind is EffectKind.BOOST and not use.ability.is_action:
        rounds = min(effect.turns or ROUNDS_ALIVE, ROUNDS_ALIVE) if trigger is Trigger.START else 1
        use.to_hit += rounds * (effect.boost.get("test", 0) / 3 + effect.boost.get("dice", 0))
        use.attacks += rounds * effect.boost.get("per_round", 0)
    elif effect.kind is EffectKind.SUMMON:
        use.summoned += effect.count
    elif effect.kind is EffectKind.FLEE:
        use.flees = trigger is not Trigger.DROP
