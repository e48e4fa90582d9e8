"""[book] The skills that act during a fight.

Those that only change a weapon's dice are in `games.sage.rules.wield`, since cards print them too.
"""

from typing import ClassVar, Final

from mypy_extensions import i64

from designer.games.sage import tables
from designer.model.dice import Dice
from designer.sim.dice import Amount, DiceSource
from designer.sim.fight import Fight
from designer.sim.figure import Figure, Modifiers, Status
from designer.sim.hooks import ActionKind, Condition, Trait
from designer.sim.powers import AgainstFoes, Healing
from designer.sim.sage import chances, events, stats
from designer.sim.sage.rolls import action_total

_HEALER_NEEDS: Final = tables.HEALER_TARGET


class Ranked(Trait):
    """A skill that counts once for each time that it was taken."""

    def __init__(self, name: str, ranks: i64) -> None:
        super().__init__(name)
        self.ranks = ranks


class Lithe(Ranked):
    def modify(self, modifiers: Modifiers) -> None:
        modifiers.dodge_dice += self.ranks


class Brawny(Ranked):
    def modify(self, modifiers: Modifiers) -> None:
        modifiers.might_dice += self.ranks


class FleetFooted(Ranked):
    def modify(self, modifiers: Modifiers) -> None:
        modifiers.run_dice += self.ranks


class ExtraAttack(Ranked):
    def modify(self, modifiers: Modifiers) -> None:
        modifiers.melee_strikes += self.ranks


class CheatDeath(Ranked):
    def modify(self, modifiers: Modifiers) -> None:
        modifiers.lives += self.ranks


class Berserker(Trait):
    """A double in melee starts a fury, unless it is still in one or weary from the last."""

    def __init__(self, name: str) -> None:
        super().__init__(name, optional=True)

    def on_double(self, fight: Fight, owner: Figure) -> None:
        for condition in owner.conditions:
            if isinstance(condition, (Fury, Weary)):
                return
        if owner.profile.strength > 0:
            fight.give_condition(owner, Fury(owner.profile.strength))


class Fury(Condition):
    """For its Strength in rounds: one more strike, and +1D damage. Then it is weary as long."""

    label: ClassVar[str] = "berserk"

    def modify(self, modifiers: Modifiers) -> None:
        modifiers.melee_strikes += 1
        modifiers.melee_damage_dice += 1

    def on_round_end(self, fight: Fight, figure: Figure) -> None:
        self.count_down(fight, figure)
        if self.left == 0:
            fight.give_condition(figure, Weary(figure.profile.strength))


class Weary(Condition):
    """Strength and Quickness are halved."""

    label: ClassVar[str] = "weary"

    def modify(self, modifiers: Modifiers) -> None:
        modifiers.weary = True

    def on_round_end(self, fight: Fight, figure: Figure) -> None:
        self.count_down(fight, figure)


class Healer(Healing):
    """1D for each rank, on a Mind roll of 12."""

    def __init__(self, name: str, ranks: i64, mind: i64) -> None:
        super().__init__(name, ActionKind.SKILL, Amount(Dice(ranks)))
        self.mind = mind
        self.chance = chances.chance_to_reach(mind, 0, _HEALER_NEEDS)

    def first_aid(self, dice: DiceSource) -> i64:
        """The Health that one try restores outside a fight."""
        succeeds = action_total(dice, self.mind, 0).value >= _HEALER_NEEDS
        return dice.roll(self.amount) if succeeds else 0

    def use(self, fight: Fight, user: Figure, target: Figure) -> None:
        care = stats.roll(fight, user, user.profile.mind, 0)
        if fight.watched:
            matter = events.Matter.TENDING
            fight.tell(events.Tested(matter, user.number, care, _HEALER_NEEDS, target.number))
        if care.value >= _HEALER_NEEDS:
            super().use(fight, user, target)

    def worth(self, fight: Fight, user: Figure, target: Figure) -> float:
        return self.chance * super().worth(fight, user, target)


class TurnUndead(AgainstFoes):
    """Faith: Spirit against Spirit, on half its Spirit in undead. [house] Within Spirit squares."""

    def __init__(self, ranks: i64, spirit: i64) -> None:
        super().__init__("Turn Undead", ActionKind.PRAYER, spirit, spirit // 2)
        self.bonus_dice = ranks - 1

    def work_on(self, fight: Fight, user: Figure, foe: Figure) -> None:
        faith = stats.roll(fight, user, user.profile.spirit, self.bonus_dice)
        will = stats.roll(fight, foe, foe.profile.spirit, 0)
        if fight.watched:
            fight.tell(events.Tested(events.Matter.TURNING, user.number, faith, will, foe.number))
        if will.double == 1 or faith.double == 6:
            fight.destroy(foe, user)
        elif faith.value > will.value:
            fight.take_out(foe, Status.FLED)
        elif faith.value == will.value:
            fight.give_condition(foe, AtBay())

    def harm(self, fight: Fight, user: Figure, foe: Figure) -> float:
        if not foe.profile.undead or not self.targets:
            return 0.0
        spirit = user.profile.spirit
        return float(foe.profile.hp) * chances.chance_to_beat(
            spirit, self.bonus_dice, foe.profile.spirit, 0
        )


class AtBay(Condition):
    """[house] It loses its next turn."""

    label: ClassVar[str] = "held at bay"

    def __init__(self) -> None:
        super().__init__()
        self.turns = 1

    def modify(self, modifiers: Modifiers) -> None:
        modifiers.loses_turn = True
