"""The powers that both games have, and what their other powers are built on."""

from mypy_extensions import i64

from designer.sim import events
from designer.sim.ai.targets import pick_in_reach, pick_several
from designer.sim.ai.weighing import worth_of_saving
from designer.sim.bounds import at_least
from designer.sim.dice import Amount
from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.hooks import NO_TARGET, Action, ActionKind, Trait


class Regeneration(Trait):
    """[house] At the end of each round."""

    def __init__(self, name: str, amount: Amount) -> None:
        super().__init__(name)
        self.amount = amount

    def on_round_end(self, fight: Fight, owner: Figure) -> None:
        regenerate(fight, owner, self.name, self.amount)


def regenerate(fight: Fight, figure: Figure, power: str, amount: Amount) -> None:
    if figure.wounds > 0:
        if fight.watched:
            fight.tell(events.Used(figure.number, power, figure.number))
        fight.heal(figure, fight.roll(amount))


class Healing(Action):
    """Restores HP to the friend who most needs it."""

    def __init__(self, name: str, source: ActionKind, amount: Amount) -> None:
        super().__init__(name, source)
        self.amount = amount

    def use(self, fight: Fight, user: Figure, target: Figure) -> None:
        fight.heal(target, fight.roll(self.amount))

    def target(self, fight: Fight, user: Figure, stride: i64) -> Figure | None:
        neediest: Figure | None = None
        most = 0.0
        for friend in user.side.standing:
            if friend.wounds > 0 and self.need(friend) > most:
                neediest, most = friend, self.need(friend)
        return neediest

    def worth(self, fight: Fight, user: Figure, target: Figure) -> float:
        return worth_of_saving(user.side, min(self.amount.mean, float(target.wounds)))

    def need(self, friend: Figure) -> float:
        return need_of_healing(friend, self.amount, self.uses > 0)


def need_of_healing(friend: Figure, amount: Amount, is_scarce: bool) -> float:
    """What it would restore, counting double near 0 HP. Few uses are not spent on a scratch."""
    wounds = float(friend.wounds)
    if is_scarce and wounds < amount.mean and friend.wounds < friend.hp:
        return 0.0
    return min(amount.mean, wounds) * (1 + wounds / float(friend.profile.hp))


class AgainstFoes(Action):
    """Works on each of up to so many foes in its reach."""

    def __init__(self, name: str, source: ActionKind, reach: i64, targets: i64 = 1) -> None:
        super().__init__(name, source, reach)
        self.targets = targets

    def work_on(self, fight: Fight, user: Figure, foe: Figure) -> None:
        raise NotImplementedError

    def worth_against(self, fight: Fight, user: Figure, foe: Figure) -> float:
        return user.matchups[foe.kind].actions[self.index]

    def bears_on(self, fight: Fight, user: Figure) -> bool:
        return any(self.harm(fight, user, foe) > 0 for foe in user.side.foes.figures)

    def use(self, fight: Fight, user: Figure, target: Figure) -> None:
        user.side.struck_in_round = fight.round
        for foe in pick_several(fight, user, self, target, self.targets):
            if user.is_up and foe.is_up:
                self.work_on(fight, user, foe)

    def shortfall(self, fight: Fight, figure: Figure, foe: Figure) -> i64:
        if self.worth_against(fight, figure, foe) <= 0:
            return NO_TARGET
        if self.reach == 0 and fight.is_crowded(figure, foe):
            return NO_TARGET
        return at_least(0, figure.gap_to(foe) - self.reach)

    def target(self, fight: Fight, user: Figure, stride: i64) -> Figure | None:
        return pick_in_reach(fight, user, self, stride)

    def worth(self, fight: Fight, user: Figure, target: Figure) -> float:
        """Counts only the foes in reach of where it will stand."""
        worth = self.worth_against(fight, user, target)
        if self.targets == 1:
            return worth
        squares = at_least(0, user.gap_to(target) - self.reach)
        place = user.place + (squares if target.place > user.place else -squares)
        others, their_worth = 0, 0.0
        for foe in user.side.foes.standing:
            each = self.worth_against(fight, user, foe)
            if foe is not target and each > 0 and abs(foe.place - place) <= self.reach:
                others += 1
                their_worth += each
        return worth + their_worth * min(others, int(self.targets) - 1) / max(others, 1)
