"""The kinds of SAGE spell. `power_list.py` gives each spell its kind and its numbers.

[house] A spell that needs a touch reaches any friend.
"""

from typing import Final

from mypy_extensions import i64

from designer.model.dice import Dice
from designer.sim.abilities import OnFriends
from designer.sim.dice import Amount
from designer.sim.effects import Cure
from designer.sim.estimates import rounds_left, worth_of_saving
from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.hooks import ANYWHERE, Action, ActionKind, ConditionSpec
from designer.sim.powers import AgainstFoes
from designer.sim.profile import AttackProfile, AttackRoll
from designer.sim.sage import attacks, running
from designer.sim.sage.conditions import IN_FOG, lasting
from designer.sim.sage.poison import PoisonRider
from designer.sim.state import Status

TWO_DICE: Final = Amount(Dice(2))
_FOG_RANGE: Final = 6  # [book]
# For the tactics' estimates
_ROUNDS_OF_GAIN: Final = 2.0  # that a helpful spell is expected to pay for
_SHARE_OF_A_DIE: Final = 0.3  # about what one die more or less does to a round's damage


class DamageSpell(AgainstFoes):
    """[book] Deals 2D to a living target. With no target number it always hits."""

    def __init__(self, name: str, reach: i64, target_number: i64 = 0) -> None:
        attack = AttackProfile(
            name, AttackRoll.SHOT if target_number else AttackRoll.SURE, TWO_DICE
        )
        attack.reach = attack.short_range = reach
        attack.target_number = target_number
        attack.magical, attack.hurts_undead = True, False
        super().__init__(name, ActionKind.SPELL, reach)
        self.attack = attack
        self.attacks = [attack]

    def use_on(self, fight: Fight, user: Figure, foe: Figure) -> None:
        attacks.shoot(fight, user, self.attack, foe)

    def harm(self, fight: Fight, user: Figure, foe: Figure) -> float:
        return fight.combat.mean_damage(fight, user, self.attack, foe)


class CureSpell(OnFriends):
    """[book] Ends one condition on one friend."""

    def __init__(self, name: str, condition: str) -> None:
        super().__init__(name, ANYWHERE, 1, [Cure(condition)], ActionKind.SPELL)
        self.includes_user = self.starts_with_target = True
        self.condition = condition

    def is_relevant(self, fight: Fight, user: Figure) -> bool:
        return any(self.condition in foe.profile.inflicts for foe in user.side.foes.figures)


class CurePoison(CureSpell):
    """[book] Cure Poison also wakes a friend whom a poison has put to sleep."""

    def use(self, fight: Fight, user: Figure, target: Figure) -> None:
        if target.is_up:
            super().use(fight, user, target)
        else:
            fight.bring_in(target)

    def allows_friend(self, user: Figure, friend: Figure) -> bool:
        return friend.is_up or friend.status is Status.ASLEEP

    def is_relevant(self, fight: Fight, user: Figure) -> bool:
        riders = [r for f in user.side.foes.figures for a in f.profile.attacks for r in a.riders]
        has_sleep = any(isinstance(rider, PoisonRider) and rider.puts_to_sleep for rider in riders)
        return has_sleep or super().is_relevant(fight, user)

    def target(self, fight: Fight, user: Figure, stride: i64) -> Figure | None:
        """The sleeper who would deal the most damage, or else a friend who is poisoned."""
        best: Figure | None = None
        for friend in user.side.figures:
            is_better = best is None or friend.damage_per_round > best.damage_per_round
            if friend.status is Status.ASLEEP and is_better:
                best = friend
        return best or super().target(fight, user, stride)

    def worth(self, fight: Fight, user: Figure, target: Figure) -> float:
        if target.is_up:
            return super().worth(fight, user, target)
        dealt = target.damage_per_round * _ROUNDS_OF_GAIN
        return dealt + worth_of_saving(user.side, float(target.hp))


class HelpfulSpell(Action):
    """A spell or potion that gives a friend a condition. Its `dice`, if any, say how strong."""

    def __init__(self, name: str, source: ActionKind, spec: ConditionSpec, dice: i64 = 0) -> None:
        super().__init__(name, source)
        self.spec = spec
        self.size = Amount(Dice(dice) if dice else Dice(flat=1))

    def use(self, fight: Fight, user: Figure, target: Figure) -> None:
        fight.give_condition(target, self.spec, user, fight.roll(self.size))

    def is_relevant(self, fight: Fight, user: Figure) -> bool:
        if self.spec.modifiers.edge_damage_dice:
            return any(_has_edge(friend) for friend in user.side.figures)
        return fight.positions_matter or not self.spec.modifiers.speed

    def target(self, fight: Fight, user: Figure, stride: i64) -> Figure | None:
        best: Figure | None = None
        greatest = 0.0
        for friend in user.side.standing:
            gain = self._gain(friend) if self.allows_friend(user, friend) else 0.0
            if gain > greatest:
                best, greatest = friend, gain
        return best

    def worth(self, fight: Fight, user: Figure, target: Figure) -> float:
        gain = self._gain(target)
        return gain * rounds_left(user.side, _ROUNDS_OF_GAIN) if gain else 0.0

    def _gain(self, friend: Figure) -> float:
        if friend.conditions and friend.find_condition(self.spec.key) is not None:
            return 0.0
        foe = friend.nearest_foe()
        return 0.0 if foe is None else self._gain_per_round(friend, foe)

    def _gain_per_round(self, friend: Figure, foe: Figure) -> float:
        """What the condition's modifiers are worth to a friend against its nearest foe."""
        added, matchup = self.spec.modifiers, friend.matchups[foe.kind]
        distance, gain = friend.distance_to(foe), 0.0
        if added.strength and distance == 0 and not matchup.avoids_melee:
            missed = matchup.sure_melee_round - matchup.in_melee.round_worth
            gain += missed * float(self.size.count)
        if added.edge_damage_dice and _has_edge(friend):
            gain += matchup.best_round * 2
        if added.attack_steps and distance <= matchup.longest_reach:
            gain += matchup.best_round + foe.matchups[friend.kind].best_round
        is_slow = added.speed > 0 and not friend.modifiers.speed
        if is_slow and distance - matchup.best_distance > running.sure_run(friend):
            gain += matchup.best_round
        return gain * _SHARE_OF_A_DIE


class FogCloud(AgainstFoes):
    """[book] The fog is as wide as its caster's Mind, and covers friend and foe alike."""

    def __init__(self, name: str) -> None:
        super().__init__(name, ActionKind.SPELL, _FOG_RANGE)

    def use_on(self, fight: Fight, user: Figure, foe: Figure) -> None:
        for figure in fight.figures:
            if figure.is_up and _is_in_fog(figure, foe, user):
                fight.give_condition(figure, lasting(IN_FOG), user)

    def is_relevant(self, fight: Fight, user: Figure) -> bool:
        theirs = [attack for foe in user.side.foes.figures for attack in foe.profile.attacks]
        return fight.positions_matter and any(attack.reach > 0 for attack in theirs)

    def worth_against(self, fight: Fight, user: Figure, foe: Figure) -> float:
        """Fog is worth casting on a foe who shoots, if the caster stays outside it."""
        shoots = foe.matchups[user.kind].best_distance > 0
        if foe.modifiers.fogged or not shoots or _is_in_fog(user, foe, user):
            return 0.0
        return foe.damage_per_round * _SHARE_OF_A_DIE * _ROUNDS_OF_GAIN

    def worth(self, fight: Fight, user: Figure, target: Figure) -> float:
        prevented = 0.0
        for foe in user.side.foes.standing:
            if _is_in_fog(foe, target, user):
                prevented += self.worth_against(fight, user, foe)
        return worth_of_saving(user.side, prevented)


def _is_in_fog(figure: Figure, centre: Figure, caster: Figure) -> bool:
    return figure.board.in_area(figure.position, centre.position, caster.profile.mind)


def _has_edge(figure: Figure) -> bool:
    return any(attack.edged for attack in figure.profile.attacks)
