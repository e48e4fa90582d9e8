"""[book] The spells that bear on a fight. [house] One that needs a touch reaches any friend."""

from typing import ClassVar, Final

from mypy_extensions import i64

from designer.games.sage import tables
from designer.model.dice import Dice
from designer.sim.abilities import OnFriends
from designer.sim.ai.weighing import rounds_left, worth_of_saving
from designer.sim.conditions import Afraid, Poisoned
from designer.sim.dice import Amount
from designer.sim.effects import Cure
from designer.sim.fight import Fight
from designer.sim.figure import Figure, Modifiers, Status
from designer.sim.hooks import ANYWHERE, Action, ActionKind, Condition
from designer.sim.powers import AgainstFoes, Healing
from designer.sim.profile import AttackProfile, AttackRoll
from designer.sim.sage import rules, stats
from designer.sim.sage.riders import SleepPoison

LASTING: Final = 3  # rounds
TWO_DICE: Final = Amount(Dice(2))
_BOLT_RANGE: Final = tables.BOLT_RANGE
_FIST_NEEDS: Final = tables.FIST_TARGET
_FOG_RANGE: Final = 6
_ROUNDS_OF_GAIN: Final = 2.0  # that a boon is reckoned to pay for
_SHARE_OF_A_DIE: Final = 0.3  # about what one die more or less does to a round's damage


class DamageSpell(AgainstFoes):
    """2D to a living target."""

    def __init__(self, name: str, roll: AttackRoll, reach: i64, needs: i64) -> None:
        attack = AttackProfile(name, roll, TWO_DICE)
        attack.reach = attack.short_range = reach
        attack.target_number = needs
        attack.magical, attack.hurts_undead = True, False
        super().__init__(name, ActionKind.SPELL, reach)
        self.attack = attack
        self.attacks = [attack]

    def work_on(self, fight: Fight, user: Figure, foe: Figure) -> None:
        rules.shoot(fight, user, self.attack, foe)

    def harm(self, fight: Fight, user: Figure, foe: Figure) -> float:
        return fight.combat.mean_damage(fight, user, self.attack, foe)


class MagicBolt(DamageSpell):
    def __init__(self, name: str, mind: i64) -> None:
        super().__init__(name, AttackRoll.SURE, _BOLT_RANGE + mind, 0)


class ForceFist(DamageSpell):
    def __init__(self, name: str, mind: i64) -> None:
        super().__init__(name, AttackRoll.SHOT, max(1, mind), _FIST_NEEDS)


class Heal(Healing):
    """Restores its caster's Spirit in Health."""

    def __init__(self, name: str, spirit: i64) -> None:
        super().__init__(name, ActionKind.SPELL, Amount(Dice(flat=spirit)))


class Remedy(OnFriends):
    """Ends one condition on one friend."""

    def __init__(self, name: str, label: str) -> None:
        super().__init__(name, ANYWHERE, 1, [Cure(label)])
        self.source, self.mends, self.label = ActionKind.SPELL, True, label

    def bears_on(self, fight: Fight, user: Figure) -> bool:
        return any(self.label in foe.profile.inflicts for foe in user.side.foes.figures)


class RemoveFear(Remedy):
    def __init__(self, name: str) -> None:
        super().__init__(name, Afraid.label)


class CurePoison(Remedy):
    """It also wakes one whom a poison has put to sleep, and sees to those first."""

    def __init__(self, name: str) -> None:
        super().__init__(name, Poisoned.label)

    def use(self, fight: Fight, user: Figure, target: Figure) -> None:
        if target.is_up:
            super().use(fight, user, target)
        else:
            fight.bring_in(target)

    def bears_on(self, fight: Fight, user: Figure) -> bool:
        attacks = [attack for foe in user.side.foes.figures for attack in foe.profile.attacks]
        sleep = any(isinstance(rider, SleepPoison) for each in attacks for rider in each.riders)
        return sleep or super().bears_on(fight, user)

    def target(self, fight: Fight, user: Figure, stride: i64) -> Figure | None:
        best: Figure | None = None
        for friend in user.side.figures:
            if friend.status is Status.ASLEEP and (best is None or friend.danger > best.danger):
                best = friend
        return best or super().target(fight, user, stride)

    def worth(self, fight: Fight, user: Figure, target: Figure) -> float:
        if target.is_up:
            return super().worth(fight, user, target)
        return target.danger * _ROUNDS_OF_GAIN + worth_of_saving(user.side, float(target.hp))


class Boon(Action):
    """Goes to the friend who would gain most by it."""

    def gain(self, fight: Fight, friend: Figure, foe: Figure) -> float:
        """In a round, against its nearest foe."""
        raise NotImplementedError

    def target(self, fight: Fight, user: Figure, stride: i64) -> Figure | None:
        best: Figure | None = None
        most = 0.0
        for friend in user.side.standing:
            worth = self.worth(fight, user, friend)
            if worth > most:
                best, most = friend, worth
        return best

    def worth(self, fight: Fight, user: Figure, target: Figure) -> float:
        if not target.side.foes.standing:
            return 0.0
        nearest = target.side.foes.standing[0]
        if fight.is_spread:
            for foe in target.side.foes.standing:
                if target.gap_to(foe) < target.gap_to(nearest):
                    nearest = foe
        return self.gain(fight, target, nearest) * rounds_left(user.side, _ROUNDS_OF_GAIN)


class Strengthened(Condition):
    label: ClassVar[str] = "strengthened"

    def __init__(self, by: i64) -> None:
        super().__init__(LASTING)
        self.by = by

    def modify(self, modifiers: Modifiers) -> None:
        modifiers.strength += self.by

    def on_round_end(self, fight: Fight, figure: Figure) -> None:
        self.count_down(fight, figure)


class Strength(Boon):
    """Adds its dice to a friend's Strength for three rounds."""

    def __init__(self, name: str, source: ActionKind, amount: Amount) -> None:
        super().__init__(name, source)
        self.amount = amount

    def use(self, fight: Fight, user: Figure, target: Figure) -> None:
        fight.give_condition(target, Strengthened(fight.roll(self.amount)))

    def gain(self, fight: Fight, friend: Figure, foe: Figure) -> float:
        """A share of the blows that now miss."""
        matchup = friend.matchups[foe.kind]
        if friend.modifiers.strength or friend.gap_to(foe) > 0 or matchup.shuns_melee:
            return 0.0
        missed = matchup.sure_melee_round - matchup.up_close.round_worth
        return missed * float(self.amount.count) * _SHARE_OF_A_DIE


class KeenEdge(Condition):
    label: ClassVar[str] = "keen-edged"

    def modify(self, modifiers: Modifiers) -> None:
        modifiers.edge_damage_dice += 1


class KeenBlade(Boon):
    """+1D to the damage of a friend's edged weapons. [house] For the rest of the fight."""

    def __init__(self, name: str) -> None:
        super().__init__(name, ActionKind.SPELL)

    def use(self, fight: Fight, user: Figure, target: Figure) -> None:
        fight.give_condition(target, KeenEdge())

    def bears_on(self, fight: Fight, user: Figure) -> bool:
        return any(_has_edge(friend) for friend in user.side.figures)

    def gain(self, fight: Fight, friend: Figure, foe: Figure) -> float:
        if friend.modifiers.edge_damage_dice or not _has_edge(friend):
            return 0.0
        return friend.matchups[foe.kind].best_round * 2 * _SHARE_OF_A_DIE


class Unseen(Condition):
    label: ClassVar[str] = "invisible"

    def modify(self, modifiers: Modifiers) -> None:
        modifiers.edge += 1
        modifiers.exposure -= 1

    def on_round_end(self, fight: Fight, figure: Figure) -> None:
        self.count_down(fight, figure)


class Invisibility(Boon):
    """[house] For three rounds, +1D to a friend's attacks and −1D to those against it."""

    def __init__(self, name: str) -> None:
        super().__init__(name, ActionKind.SPELL)

    def use(self, fight: Fight, user: Figure, target: Figure) -> None:
        fight.give_condition(target, Unseen(LASTING))

    def gain(self, fight: Fight, friend: Figure, foe: Figure) -> float:
        matchup = friend.matchups[foe.kind]
        if friend.modifiers.exposure < 0 or friend.gap_to(foe) > matchup.longest_reach:
            return 0.0
        return (matchup.best_round + foe.matchups[friend.kind].best_round) * _SHARE_OF_A_DIE


class Hastened(Condition):
    label: ClassVar[str] = "hastened"

    def __init__(self, by: i64) -> None:
        super().__init__()
        self.by = by

    def modify(self, modifiers: Modifiers) -> None:
        modifiers.speed += self.by


class Speed(Boon):
    """+2D to a friend's Quickness, for moving alone. [house] For the rest of the fight."""

    def __init__(self, name: str) -> None:
        super().__init__(name, ActionKind.SPELL)

    def use(self, fight: Fight, user: Figure, target: Figure) -> None:
        fight.give_condition(target, Hastened(fight.roll(TWO_DICE)))

    def bears_on(self, fight: Fight, user: Figure) -> bool:
        return fight.is_spread

    def gain(self, fight: Fight, friend: Figure, foe: Figure) -> float:
        matchup = friend.matchups[foe.kind]
        short_by = friend.gap_to(foe) - matchup.stand_off - rules.MOVES_A_RUN * stats.speed(friend)
        if friend.modifiers.speed or short_by <= 0:
            return 0.0
        return matchup.best_round * _SHARE_OF_A_DIE


class Fogged(Condition):
    """[house] Until it moves."""

    label: ClassVar[str] = "in fog"

    def modify(self, modifiers: Modifiers) -> None:
        modifiers.fogged = True

    def on_move(self, fight: Fight, figure: Figure) -> None:
        fight.end_condition(figure, self)


class FogCloud(AgainstFoes):
    """As wide as its caster's Mind, and over friend and foe alike. It is cast on shooters."""

    def __init__(self, name: str) -> None:
        super().__init__(name, ActionKind.SPELL, _FOG_RANGE)

    def work_on(self, fight: Fight, user: Figure, foe: Figure) -> None:
        for figure in fight.figures:
            if figure.is_up and _is_covered(figure, foe, user):
                fight.give_condition(figure, Fogged())

    def bears_on(self, fight: Fight, user: Figure) -> bool:
        attacks = [attack for foe in user.side.foes.figures for attack in foe.profile.attacks]
        return fight.is_spread and any(attack.reach > 0 for attack in attacks)

    def worth_against(self, fight: Fight, user: Figure, foe: Figure) -> float:
        shoots = foe.matchups[user.kind].stand_off > 0
        if foe.modifiers.fogged or not shoots or _is_covered(user, foe, user):
            return 0.0
        return foe.danger * _SHARE_OF_A_DIE * _ROUNDS_OF_GAIN

    def worth(self, fight: Fight, user: Figure, target: Figure) -> float:
        spared = 0.0
        for foe in user.side.foes.standing:
            if _is_covered(foe, target, user):
                spared += self.worth_against(fight, user, foe)
        return worth_of_saving(user.side, spared)


def _is_covered(figure: Figure, centre: Figure, caster: Figure) -> bool:
    return 2 * figure.gap_to(centre) <= caster.profile.mind


def _has_edge(figure: Figure) -> bool:
    return any(attack.edged for attack in figure.profile.attacks)
