"""The powers that both games have, and the base of every power that is used against foes."""

from mypy_extensions import i64

from designer.sim.conditions import regenerate
from designer.sim.dice import Amount
from designer.sim.estimates import need_of_healing, worth_of_saving
from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.hooks import NO_TARGET, Action, ActionKind, Trait
from designer.sim.modifiers import Modifiers
from designer.sim.targeting import pick_in_reach, pick_several


class Regeneration(Trait):
    """[house] Regeneration comes at the end of each round."""

    def __init__(self, name: str, amount: Amount) -> None:
        super().__init__(name, Modifiers())
        self.amount = amount

    def on_round_end(self, fight: Fight, owner: Figure) -> None:
        regenerate(fight, owner, self.name, self.amount)

    def heals_between_fights(self) -> bool:
        return self.amount.highest > 0


class Healing(Action):
    """Restores HP to one friend."""

    def __init__(self, name: str, source: ActionKind, amount: Amount) -> None:
        super().__init__(name, source)
        self.amount = amount

    def use(self, fight: Fight, user: Figure, target: Figure) -> None:
        fight.heal(target, fight.roll(self.amount))

    def heals_between_fights(self) -> bool:
        return self.source is ActionKind.SPELL and self.amount.highest > 0

    def target(self, fight: Fight, user: Figure, stride: i64) -> Figure | None:
        neediest: Figure | None = None
        greatest = 0.0
        for friend in user.side.standing:
            if friend.wounds > 0 and self.allows_friend(user, friend):
                need = need_of_healing(friend, self.amount, self.uses > 0)
                if need > greatest:
                    neediest, greatest = friend, need
        return neediest

    def worth(self, fight: Fight, user: Figure, target: Figure) -> float:
        return worth_of_saving(user.side, min(self.amount.mean, float(target.wounds)))


class AgainstFoes(Action):
    """A power that works on up to so many foes in its reach."""

    def __init__(self, name: str, source: ActionKind, reach: i64, targets: i64 = 1) -> None:
        super().__init__(name, source, reach)
        self.targets = targets
        self.is_for_foes = True

    def use_on(self, fight: Fight, user: Figure, foe: Figure) -> None:
        raise NotImplementedError

    def worth_against(self, fight: Fight, user: Figure, foe: Figure) -> float:
        return user.matchups[foe.kind].actions[self.index]

    def is_relevant(self, fight: Fight, user: Figure) -> bool:
        return any(self.harm(fight, user, foe) > 0 for foe in user.side.foes.figures)

    def use(self, fight: Fight, user: Figure, target: Figure) -> None:
        user.side.struck_in_round = fight.round
        chosen = user.chosen_on(user.side.foes) if user.chosen_targets else None
        for foe in chosen or pick_several(fight, user, self, target, self.targets):
            if user.is_up and foe.is_up:
                self.use_on(fight, user, foe)

    def shortfall(self, fight: Fight, figure: Figure, foe: Figure) -> i64:
        if self.worth_against(fight, figure, foe) <= 0:
            return NO_TARGET
        if self.reach == 0 and fight.is_crowded(figure, foe):
            return NO_TARGET
        return figure.gap_to(foe, self.reach)

    def target(self, fight: Fight, user: Figure, stride: i64) -> Figure | None:
        return pick_in_reach(fight, user, self, stride)

    def worth(self, fight: Fight, user: Figure, target: Figure) -> float:
        """Counts only the foes in reach of where the user will stand."""
        worth, board = self.worth_against(fight, user, target), fight.board
        if self.targets == 1:
            return worth
        position = board.position_in_reach(user.position, target.position, self.reach)
        others, their_worth = 0, 0.0
        for foe in user.side.foes.standing:
            one = self.worth_against(fight, user, foe)
            if (
                foe is not target
                and one > 0
                and board.distance(position, foe.position) <= self.reach
            ):
                others += 1
                their_worth += one
        return worth + their_worth * min(others, int(self.targets) - 1) / max(others, 1)
