"""[house] An ability: whom each of its parts falls on, and what it is worth."""

from mypy_extensions import i64

from designer.games.terms import Target
from designer.sim.ai.targets import pick_several
from designer.sim.bounds import at_least
from designer.sim.effects import EffectRule, GiveCondition
from designer.sim.fight import Fight
from designer.sim.figure import Figure, Side
from designer.sim.guarding import Guard
from designer.sim.hooks import ANYWHERE, Action, ActionKind
from designer.sim.matchup import Odds
from designer.sim.powers import AgainstFoes
from designer.sim.profile import AttackProfile


class OnFoes(AgainstFoes):
    """One roll on each foe. Its attack holds the roll and the first damage; its effects follow."""

    is_chosen = True  # it is an action, rather than set off
    is_bound = False  # to the foe that set it off

    def __init__(self, attack: AttackProfile, targets: i64, effects: list[EffectRule]) -> None:
        super().__init__(attack.name, ActionKind.ABILITY, attack.reach, targets)
        self.attack = attack
        self.attacks = [attack]
        self.effects = effects

    def use(self, fight: Fight, user: Figure, target: Figure) -> None:
        was_up, first = user.is_up, self.answer(fight, user, target)
        if first is not None:
            user.side.struck_in_round = fight.round
            most = self.targets - (1 if self.is_bound and not target.is_up else 0)
            for foe in pick_several(fight, user, self, first, most):
                if foe.is_up and user.is_up == was_up:
                    self.work_on(fight, user, foe)

    def work_on(self, fight: Fight, user: Figure, foe: Figure) -> None:
        if fight.combat.try_effect(fight, user, self.attack, foe):
            for effect in self.effects:
                if foe.is_up:
                    effect.land(fight, user, foe)

    def answer(self, fight: Fight, user: Figure, cause: Figure) -> Figure | None:
        if self.is_bound:
            if cause.is_up:
                return cause
            return self.target(fight, user, 0) if self.targets > 1 else None
        is_foe = cause.side is not user.side and cause.is_up
        if is_foe and user.gap_to(cause) <= self.reach and cause.number != user.modifiers.charmer:
            return cause
        return self.target(fight, user, 0)

    def shortfall(self, fight: Fight, figure: Figure, foe: Figure) -> i64:
        if self.is_chosen:
            return super().shortfall(fight, figure, foe)
        return at_least(0, figure.gap_to(foe) - self.reach)

    def seeks_danger(self) -> bool:
        return not self.attack.deals_damage

    def odds(self, fight: Fight, user: Figure, foe: Figure) -> list[Odds]:
        chance = fight.combat.chance_to_hit(fight, user, self.attack, foe)
        return [Odds(chance, fight.combat.mean_damage(fight, user, self.attack, foe))]

    def harm(self, fight: Fight, user: Figure, foe: Figure) -> float:
        odds = user.matchups[foe.kind].odds[self.index]
        later = sum([effect.mean_damage(fight, user, foe) for effect in self.effects], 0.0)
        return odds.damage + odds.chance * later

    def worth_against(self, fight: Fight, user: Figure, foe: Figure) -> float:
        odds = user.matchups[foe.kind].odds[self.index]
        worth = odds.damage
        for effect in self.effects:
            worth -= odds.chance * effect.gain(fight, user, foe)
        return worth


class OnFriends(Action):
    """It needs no roll, and goes to those in reach who most need it."""

    mends = False  # then its user counts among the friends
    is_chosen = True

    def __init__(self, name: str, within: i64, targets: i64, effects: list[EffectRule]) -> None:
        super().__init__(name, ActionKind.ABILITY)
        self.within = within
        self.targets = targets
        self.effects = effects

    def use(self, fight: Fight, user: Figure, target: Figure) -> None:
        for friend in self._recipients(fight, user):
            for effect in self.effects:
                if effect.bears_on(fight, friend):
                    effect.land(fight, user, friend)

    def target(self, fight: Fight, user: Figure, stride: i64) -> Figure | None:
        friends = self._recipients(fight, user)
        if not friends or (self.is_chosen and self._need(fight, user, friends[0]) == 0):
            return None
        return friends[0]

    def worth(self, fight: Fight, user: Figure, target: Figure) -> float:
        worth = 0.0
        for friend in self._recipients(fight, user):
            for effect in self.effects:
                worth += effect.gain(fight, user, friend)
        return worth

    def candidates(self, user: Figure) -> list[Figure]:
        return _in_reach(user, user.side, self.within, self.mends)

    def _recipients(self, fight: Fight, user: Figure) -> list[Figure]:
        friends = [each for each in self.candidates(user) if self._bears_on(fight, each)]
        if len(friends) < 2:
            return friends
        needs = sorted([(-self._need(fight, user, each), at) for at, each in enumerate(friends)])
        return [friends[at] for _, at in needs[: self.targets]]

    def _bears_on(self, fight: Fight, friend: Figure) -> bool:
        return any(effect.bears_on(fight, friend) for effect in self.effects)

    def _need(self, fight: Fight, user: Figure, friend: Figure) -> float:
        return sum([effect.need(fight, user, friend) for effect in self.effects], 0.0)


class OnSelf(OnFriends):
    def __init__(self, name: str, effects: list[EffectRule]) -> None:
        super().__init__(name, ANYWHERE, 1, effects)

    def candidates(self, user: Figure) -> list[Figure]:
        return [user]


class Aura(Action):
    """What is always on, for those in reach."""

    def __init__(
        self, name: str, on: Target, reach: i64, targets: i64, gives: list[GiveCondition]
    ) -> None:
        super().__init__(name, ActionKind.ABILITY, reach)
        self.on = on
        self.targets = targets
        self.gives = gives

    def uphold(self, fight: Fight, user: Figure) -> None:
        side = user.side.foes if self.on is Target.FOE else user.side
        reached = [user] if self.on is Target.SELF else _in_reach(user, side, self.reach, False)
        for target in reached[: self.targets]:
            for give in self.gives:
                give.uphold(fight, user, target)


class AbilityAction(Action):
    """Its parts happen in order. Tactics aim it at a foe, if any part is for foes."""

    def __init__(
        self, name: str, parts: list[Action], auras: list[Aura], guards: list[Guard]
    ) -> None:
        aimed = [part for part in parts if isinstance(part, OnFoes)]
        super().__init__(
            name, ActionKind.ABILITY, max([part.reach for part in aimed] or [ANYWHERE])
        )
        self.parts = parts
        self.auras = auras
        self.standing_guards = guards
        self.aimed = aimed
        self.happens, self.always_guards = bool(parts), bool(guards)
        self.attacks = [part.attack for part in aimed]
        self.weapon = ""  # in lower case. Empty: any of its attacks

    def use(self, fight: Fight, user: Figure, target: Figure) -> None:
        for part in self.parts:
            part.use(fight, user, target)

    def uphold(self, fight: Fight, user: Figure) -> None:
        for aura in self.auras:
            aura.uphold(fight, user)

    def taker(self, owner: Figure, victim: Figure) -> Figure | None:
        for guard in self.standing_guards:
            taker = guard.taker(owner, victim)
            if taker is not None:
                return taker
        return None

    def goes_with(self, attack: AttackProfile) -> bool:
        return not self.weapon or self.weapon == attack.name.casefold()

    def answer(self, fight: Fight, user: Figure, cause: Figure) -> Figure | None:
        for aimed in self.aimed:
            foe = aimed.answer(fight, user, cause)
            if foe is not None:
                return cause if aimed.is_bound else foe
        friend = self._friend_to_help(fight, user)
        return cause if friend is not None and self.aimed and self.aimed[0].is_bound else friend

    def target(self, fight: Fight, user: Figure, stride: i64) -> Figure | None:
        for part in self.aimed:
            foe = part.target(fight, user, stride if part.reach == self.reach else 0)
            if foe is not None:
                return foe
        return None if self.aimed else self._friend_to_help(fight, user)

    def odds(self, fight: Fight, user: Figure, foe: Figure) -> list[Odds]:
        return [each for part in self.aimed for each in part.odds(fight, user, foe)]

    def harm(self, fight: Fight, user: Figure, foe: Figure) -> float:
        return sum([part.harm(fight, user, foe) for part in self.aimed], 0.0)

    def worth(self, fight: Fight, user: Figure, target: Figure) -> float:
        """It goes only as near as its longest part needs."""
        worth, gap = 0.0, min(user.gap_to(target), self.reach)
        for part in self.parts:
            if part.reach >= gap:
                worth += part.worth(fight, user, target)
        return worth

    def _friend_to_help(self, fight: Fight, user: Figure) -> Figure | None:
        for part in self.parts:
            friend = part.target(fight, user, 0) if isinstance(part, OnFriends) else None
            if friend is not None:
                return friend
        return None


def _in_reach(user: Figure, side: Side, reach: i64, with_user: bool) -> list[Figure]:
    return [
        each
        for each in side.standing
        if user.gap_to(each) <= reach and (with_user or each is not user)
    ]
