"""[book] The skills that need a rule of their own: Berserker, Healer and Faith.

Those that only add to a number are listed in `power_list.py`. Those that change a weapon's dice
are in `games.sage.rules.weapons`, since cards print them too.
"""

from typing import Final

from mypy_extensions import i64

from designer.games.sage import tables
from designer.model.dice import Dice
from designer.sim.dice import Amount, DiceSource
from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.hooks import ActionKind, Trait
from designer.sim.modifiers import Modifiers
from designer.sim.powers import AgainstFoes, Healing
from designer.sim.sage import chances, events, stats
from designer.sim.sage.conditions import AT_BAY, BERSERK, lasting
from designer.sim.sage.rolls import action_total
from designer.sim.state import Status

_HEALER_TARGET: Final = tables.HEALER_TARGET


class Berserker(Trait):
    """A double in melee starts a fury, which lasts the berserker's Strength in rounds."""

    def __init__(self, name: str) -> None:
        super().__init__(name, Modifiers(), optional=True)

    def on_double(self, fight: Fight, owner: Figure) -> None:
        is_calm = not owner.modifiers.weary and owner.find_condition(BERSERK.name) is None
        if is_calm and owner.profile.strength > 0:
            fight.give_condition(owner, lasting(BERSERK, owner.profile.strength), owner)


class Healer(Healing):
    """Heals 1D for each rank of the skill, on a Mind roll of 12."""

    def __init__(self, name: str, ranks: i64, mind: i64) -> None:
        super().__init__(name, ActionKind.SKILL, Amount(Dice(ranks)))
        self.mind = mind
        self.chance = chances.chance_to_reach(mind, 0, _HEALER_TARGET)

    def use(self, fight: Fight, user: Figure, target: Figure) -> None:
        total = stats.roll(fight, user, self.mind, 0)
        if fight.recording:
            purpose = events.RollPurpose.FIRST_AID
            fight.emit(events.RolledFor(purpose, user.number, total, _HEALER_TARGET, target.number))
        if total.value >= _HEALER_TARGET:
            super().use(fight, user, target)

    def first_aid(self, dice: DiceSource) -> i64:
        succeeds = action_total(dice, self.mind, 0).value >= _HEALER_TARGET
        return dice.roll(self.amount) if succeeds else 0

    def worth(self, fight: Fight, user: Figure, target: Figure) -> float:
        return self.chance * super().worth(fight, user, target)


class TurnUndead(AgainstFoes):
    """Faith rolls Spirit against Spirit, on as many undead as half the priest's Spirit.

    [house] It reaches his Spirit in squares. On a tie, the undead loses its next turn.
    """

    def __init__(self, name: str, ranks: i64, spirit: i64) -> None:
        super().__init__(name, ActionKind.PRAYER, spirit, spirit // 2)
        self.bonus_dice = ranks - 1

    def use_on(self, fight: Fight, user: Figure, foe: Figure) -> None:
        if not foe.profile.undead:
            return
        faith = stats.roll(fight, user, user.profile.spirit, self.bonus_dice)
        will = stats.roll(fight, foe, foe.profile.spirit, 0)
        if fight.recording:
            purpose = events.RollPurpose.TURNING
            fight.emit(events.RolledFor(purpose, user.number, faith, will, foe.number))
        if will.double == 1 or faith.double == 6:
            fight.destroy(foe, user)
        elif faith.value > will.value:
            fight.take_out(foe, Status.FLED)
        elif faith.value == will.value:
            fight.give_condition(foe, lasting(AT_BAY, 1), user)

    def harm(self, fight: Fight, user: Figure, foe: Figure) -> float:
        if not foe.profile.undead or not self.targets:
            return 0.0
        chance = chances.chance_to_beat(user.profile.spirit, self.bonus_dice, foe.profile.spirit, 0)
        return float(foe.profile.hp) * chance
