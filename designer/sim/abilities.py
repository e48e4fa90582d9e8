"""[house] An ability in a fight: whom each of its parts falls on, and what it is worth."""

from mypy_extensions import i64

from designer.games.terms import Target
from designer.sim.effects import EffectRule, GiveCondition
from designer.sim.fight import Fight
from designer.sim.figure import Figure, Side
from designer.sim.guarding import substitute_for
from designer.sim.hooks import ANYWHERE, Action, ActionKind, ConditionSpec
from designer.sim.matchup import Odds
from designer.sim.powers import AgainstFoes
from designer.sim.profile import AttackProfile
from designer.sim.targeting import pick_several


class OnFoes(AgainstFoes):
    """A part with one roll on each foe. Its attack holds the roll and the first damage."""

    is_chosen = True  # its ability is an action, rather than triggered
    is_bound = False  # to the foe that triggered it
    area: i64 = 0  # on a map it hits all within this of its target, in place of so many targets

    def __init__(self, attack: AttackProfile, targets: i64, effects: list[EffectRule]) -> None:
        super().__init__(attack.name, ActionKind.ABILITY, attack.reach, targets)
        self.attack = attack
        self.attacks = [attack]
        self.effects = effects

    def use(self, fight: Fight, user: Figure, target: Figure) -> None:
        was_up = user.is_up
        for foe in self._victims(fight, user, target):
            user.side.struck_in_round = fight.round
            if foe.is_up and user.is_up == was_up:
                self.use_on(fight, user, foe)

    def _victims(self, fight: Fight, user: Figure, target: Figure) -> list[Figure]:
        if self.area and fight.on_map and len(user.chosen_targets) < 2:
            centre = target if user.chosen_targets else self.triggered_target(fight, user, target)
            return [] if centre is None else self._in_area(fight, user, centre)
        if user.chosen_targets and self.is_chosen:
            chosen = user.chosen_on(user.side.foes)
            if chosen:
                return chosen[:1] if self.targets == 1 else chosen
        first = self.triggered_target(fight, user, target)
        count = self.targets - (1 if self.is_bound and not target.is_up else 0)
        return [] if first is None else pick_several(fight, user, self, first, count)

    def use_on(self, fight: Fight, user: Figure, foe: Figure) -> None:
        if fight.combat.roll_effect(fight, user, self.attack, foe):
            for effect in self.effects:
                if foe.is_up:
                    effect.apply(fight, user, foe)

    def triggered_target(self, fight: Fight, user: Figure, cause: Figure) -> Figure | None:
        if self.is_bound:
            if cause.is_up:
                return cause
            return self.target(fight, user, 0) if self.targets > 1 else None
        is_foe = cause.side is not user.side and cause.is_up
        in_reach = user.distance_to(cause) <= self.reach
        if is_foe and in_reach and cause.number != user.modifiers.charmer:
            return cause
        return self.target(fight, user, 0)

    def shortfall(self, fight: Fight, figure: Figure, foe: Figure) -> i64:
        if self.is_chosen:
            return super().shortfall(fight, figure, foe)
        return figure.gap_to(foe, self.reach)

    def worth(self, fight: Fight, user: Figure, target: Figure) -> float:
        """An area is worth what it does to the foes in it, less twice what it does to friends."""
        if not (self.area and fight.on_map):
            return super().worth(fight, user, target)
        worth, on_target = 0.0, self.worth_against(fight, user, target)
        for figure in self._in_area(fight, user, target):
            is_foe = figure.side is not user.side
            worth += self.worth_against(fight, user, figure) if is_foe else -2 * on_target
        return worth

    def _in_area(self, fight: Fight, user: Figure, centre: Figure) -> list[Figure]:
        """[house] An area hits friends as well as foes, but never its user."""
        return [
            figure
            for figure in user.side.foes.standing + user.side.standing
            if figure is not user and centre.distance_to(figure) <= self.area
        ]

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
    """A part that needs no roll, and goes to the friends in reach who need it most."""

    includes_user = False
    is_chosen = True
    starts_with_target = False  # the friend that the command names comes first, whatever its need

    def __init__(
        self,
        name: str,
        within: i64,
        targets: i64,
        effects: list[EffectRule],
        source: ActionKind = ActionKind.ABILITY,
    ) -> None:
        super().__init__(name, source)
        self.within = within
        self.targets = targets
        self.effects = effects

    def use(self, fight: Fight, user: Figure, target: Figure) -> None:
        friends = self._recipients(fight, user)
        if self.starts_with_target and target not in friends and self.allows_friend(user, target):
            friends = [target, *friends[: self.targets - 1]]
        if user.chosen_targets and self.starts_with_target and not isinstance(self, OnSelf):
            friends = user.chosen_on(user.side) or friends
        for friend in friends:
            for effect in self.effects:
                if effect.affects(fight, friend):
                    effect.apply(fight, user, friend)

    def allows_friend(self, user: Figure, friend: Figure) -> bool:
        return friend in self.candidates(user)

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
        return _in_reach(user, user.side, self.within, self.includes_user)

    def _recipients(self, fight: Fight, user: Figure) -> list[Figure]:
        friends = [friend for friend in self.candidates(user) if self._affects(fight, friend)]
        if len(friends) < 2:
            return friends
        needs = sorted([(-self._need(fight, user, one), i) for i, one in enumerate(friends)])
        return [friends[index] for _, index in needs[: self.targets]]

    def _affects(self, fight: Fight, friend: Figure) -> bool:
        return any(effect.affects(fight, friend) for effect in self.effects)

    def _need(self, fight: Fight, user: Figure, friend: Figure) -> float:
        return sum([effect.need(fight, user, friend) for effect in self.effects], 0.0)


class OnSelf(OnFriends):
    def __init__(self, name: str, effects: list[EffectRule]) -> None:
        super().__init__(name, ANYWHERE, 1, effects)

    def candidates(self, user: Figure) -> list[Figure]:
        return [user]


class Aura(Action):
    """A part that is always on, for the figures in its reach."""

    def __init__(
        self, name: str, on: Target, reach: i64, targets: i64, effects: list[GiveCondition]
    ) -> None:
        super().__init__(name, ActionKind.ABILITY, reach)
        self.on = on
        self.targets = targets
        self.effects = effects

    def apply_auras(self, fight: Fight, user: Figure) -> None:
        side = user.side.foes if self.on is Target.FOE else user.side
        reached = [user] if self.on is Target.SELF else _in_reach(user, side, self.reach, False)
        for target in reached[: self.targets]:
            for effect in self.effects:
                effect.apply_as_aura(fight, user, target)


class AbilityAction(Action):
    """A whole ability. Its parts happen in order, and it is aimed at a foe if any part is."""

    def __init__(
        self, name: str, parts: list[Action], auras: list[Aura], guards: list[ConditionSpec]
    ) -> None:
        on_foes = [part for part in parts if isinstance(part, OnFoes)]
        reach = max([part.reach for part in on_foes] or [ANYWHERE])
        super().__init__(name, ActionKind.ABILITY, reach)
        self.parts = parts
        self.auras = auras
        self.guards = guards
        self.on_foes = on_foes
        self.is_for_foes = bool(on_foes)
        self.happens, self.always_guards = bool(parts), bool(guards)
        self.attacks = [part.attack for part in on_foes]
        self.weapon = ""  # the attack that triggers it, in lower case. Empty for any

    def use(self, fight: Fight, user: Figure, target: Figure) -> None:
        for part in self.parts:
            part.use(fight, user, target)

    def allows_friend(self, user: Figure, friend: Figure) -> bool:
        return any(part.allows_friend(user, friend) for part in self.parts)

    def apply_auras(self, fight: Fight, user: Figure) -> None:
        for aura in self.auras:
            aura.apply_auras(fight, user)

    def guard_for(self, owner: Figure, victim: Figure) -> Figure | None:
        for guard in self.guards:
            substitute = substitute_for(guard, owner, victim)
            if substitute is not None:
                return substitute
        return None

    def is_triggered_by(self, attack: AttackProfile) -> bool:
        return not self.weapon or self.weapon == attack.name.casefold()

    def triggered_target(self, fight: Fight, user: Figure, cause: Figure) -> Figure | None:
        for part in self.on_foes:
            foe = part.triggered_target(fight, user, cause)
            if foe is not None:
                return cause if part.is_bound else foe
        friend = self._friend_to_help(fight, user)
        return cause if friend is not None and self.on_foes and self.on_foes[0].is_bound else friend

    def target(self, fight: Fight, user: Figure, stride: i64) -> Figure | None:
        for part in self.on_foes:
            foe = part.target(fight, user, stride if part.reach == self.reach else 0)
            if foe is not None:
                return foe
        return None if self.on_foes else self._friend_to_help(fight, user)

    def odds(self, fight: Fight, user: Figure, foe: Figure) -> list[Odds]:
        return [odds for part in self.on_foes for odds in part.odds(fight, user, foe)]

    def harm(self, fight: Fight, user: Figure, foe: Figure) -> float:
        return sum([part.harm(fight, user, foe) for part in self.on_foes], 0.0)

    def worth(self, fight: Fight, user: Figure, target: Figure) -> float:
        """The user goes only as near as the longest part needs, so shorter parts may not count."""
        worth, gap = 0.0, min(user.distance_to(target), self.reach)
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
        figure
        for figure in side.standing
        if user.distance_to(figure) <= reach and (with_user or figure is not user)
    ]
