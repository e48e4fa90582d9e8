"""The d20 attack rule, and every figure's numbers laid out for looking up."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

from designer.core import combos
from designer.core.dice import Dice
from designer.fight.arrays import Array, flags, indexes, numbers, padded
from designer.fight.rolls import DiceRack, outcomes
from designer.fight.roster import Roster
from designer.games.d20 import effects, rules, tables
from designer.games.d20.abilities import Ability
from designer.games.d20.models import Hero
from designer.games.d20.rules import Levelled

D20 = Dice(1, 20)


def wound(
    face: Any, need: Any, fumble: Any, critical: Any, rolled: Any, highest: Any, progressive: bool
) -> Array:
    """The damage of one attack; 0 is a miss. `need` is the face that meets the defence."""
    gap = face - need
    reached, is_critical = gap >= 0, face >= critical
    hit = (reached | is_critical) & (face > fumble)
    full = is_critical & reached
    damage = np.where(full, highest, rolled) + (gap >> 1) * (reached if progressive else full)
    result: Array = np.maximum(damage, 1) * hit
    return result


@lru_cache(maxsize=1 << 14)
def odds(
    need: int, fumble: int, critical: int, dice: Dice, progressive: bool
) -> tuple[float, float]:
    """The chance to hit, and the mean damage of an attempt."""
    faces, (totals, chances) = outcomes(D20)[0][:, None], outcomes(dice)
    wounds = wound(faces, need, fumble, critical, totals, dice.highest, progressive)
    return float((wounds[:, 0] > 0).mean()), float((wounds * chances).sum() / len(faces))


@dataclass(frozen=True)
class Strike:
    name: str = ""
    kind: str = "melee"
    test: int = 0
    damage: Dice = Dice()  # noqa: RUF009 (frozen)
    damage_type: str | None = None
    reach: int = 0
    stuns: int = 0


@dataclass(frozen=True)
class Action:
    """One thing to do with a turn: an attack, a combo or an ability."""

    strikes: tuple[Strike, ...] = ()
    ability: Ability | None = None
    heals: bool = False


class Fighter:
    """A creature or a hero, as the simulator sees either."""

    def __init__(self, figure: Levelled | Hero) -> None:
        self.record = figure.creature if isinstance(figure, Levelled) else figure
        if isinstance(figure, Levelled):
            creature, cha = figure.creature, figure.creature.characteristics.cha
            self.init = figure.initiative().value
            self.def_phy, self.def_mag = (
                figure.physical_defence().value,
                figure.magical_defence().value,
            )
            rolls = {
                id(a): (figure.test(a).value, figure.damage(a).value) for a in creature.attacks
            }
        else:
            self.init, self.def_phy, self.def_mag, cha = (
                figure.init,
                figure.def_phy,
                figure.def_mag,
                figure.cha,
            )
            rolls = {id(attack): (attack.test, attack.damage) for attack in figure.attacks}
        self.fumble, self.critical = (
            rules.critical_failure(cha).value,
            rules.critical_success(cha).value,
        )
        self.regeneration: list[Dice] = []
        # Abilities come first, since only they need a cooldown kept.
        self.actions = [a for a in (self._ability(a, figure) for a in self.record.abilities) if a]
        self.abilities = len(self.actions)
        attacks: tuple[Any, ...] = self.record.attacks
        for choice in combos.choices(attacks):
            strikes = tuple(
                Strike(a.name, a.kind, *rolls[id(a)], a.damage_type, rules.reach(a.kind, a.range))
                for a in combos.strikes(choice)
            )
            shots = tuple(strike for strike in strikes if strike.reach)
            self.actions += [Action(made) for made in dict.fromkeys((strikes, shots)) if made]

    def _ability(self, ability: Ability, figure: Levelled | Hero) -> Action | None:
        if not ability.effect:
            return None
        worked = effects.work_out(ability.effect, figure)
        if worked.kind == "regenerate":
            self.regeneration.append(worked.amount)
            return None
        stuns = worked.turns if worked.kind == "stun" else 0
        strike = Strike(
            ability.name,
            worked.attack,
            worked.test,
            worked.amount,
            worked.damage_type,
            worked.reach,
            stuns,
        )
        return Action((strike,) * worked.targets, ability, heals=worked.kind == "heal")

    def defence(self, strike: Strike) -> int:
        return self.def_mag if strike.kind == "magic" else self.def_phy

    def type_modifier(self, strike: Strike, resistances: bool) -> int:
        return tables.TYPE_MODIFIER * self.record.susceptibility(strike.damage_type) * resistances


class Table:
    """Action 0 and strike 0 are nothing at all. Pairs are stored at `row * kinds + target`."""

    def __init__(self, roster: Roster) -> None:
        self.roster, self.kinds = roster, len(roster.kinds)
        fighters = [Fighter(f) for f in roster.kinds if isinstance(f, Levelled | Hero)]
        self.fighters = fighters
        self.init = numbers(fighter.init for fighter in fighters)
        self.speed = numbers(fighter.record.speed for fighter in fighters)
        self.abilities = max(fighter.abilities for fighter in fighters)
        self.layers = [
            max(len(fighters[kind].actions) for kind in side) for side in roster.kinds_of
        ]
        self.regenerates = flags(fighter.regeneration for fighter in fighters)
        self.regeneration = [
            DiceRack([(f.regeneration[n:] or [Dice()])[0] for f in fighters])
            for n in range(max(len(fighter.regeneration) for fighter in fighters))
        ]

        self.actions, self.strikes, owners = [Action()], [Strike()], [0]
        repertoires, plans = [], [[0]]
        for kind, fighter in enumerate(fighters):
            repertoires.append([len(self.actions) + n for n in range(len(fighter.actions))])
            self.actions += fighter.actions
            own = list(dict.fromkeys(s for action in fighter.actions for s in action.strikes))
            plans += [
                [len(self.strikes) + own.index(s) for s in a.strikes] for a in fighter.actions
            ]
            self.strikes += own
            owners += [kind] * len(own)
        self.repertoire = padded(repertoires).T.copy()
        self.plan = padded(plans).T.copy()
        self._lay_out_strikes(owners)
        self._lay_out_actions()
        self._weigh(owners, plans)

    def _lay_out_strikes(self, owners: list[int]) -> None:
        self.dice = DiceRack([strike.damage for strike in self.strikes])
        self.highest = numbers(strike.damage.highest for strike in self.strikes)
        self.reach = numbers(strike.reach for strike in self.strikes)
        self.stuns = numbers(strike.stuns for strike in self.strikes)
        self.any_stuns = bool(self.stuns.any())
        self.fumble = numbers(self.fighters[kind].fumble for kind in owners)
        self.critical = numbers(self.fighters[kind].critical for kind in owners)

    def _lay_out_actions(self) -> None:
        actions = self.actions
        self.heals = flags(action.heals for action in actions)
        self.is_ability = flags(action.ability for action in actions)
        self.targets = numbers(len(action.strikes) if action.ability else 1 for action in actions)
        self.cooldown = numbers((a.ability and a.ability.cooldown) or 0 for a in actions)
        self.uses = numbers((a.ability and a.ability.uses) or 0 for a in actions)
        self.layer = np.zeros(len(actions), np.intp)
        for layer, row in enumerate(self.repertoire):
            self.layer[row] = layer
        self.action_reach = numbers(min((s.reach for s in a.strikes), default=0) for a in actions)
        self.longest = np.where(self.heals, 0, self.action_reach)[self.repertoire].max(axis=0)

    def _weigh(self, owners: list[int], plans: list[list[int]]) -> None:
        settings, shape = self.roster.settings, (len(self.strikes), self.kinds)
        need, self.chance, mean = np.zeros(shape, np.int32), np.zeros(shape), np.zeros(shape)
        for row, strike in enumerate(self.strikes[1:], 1):
            owner = self.fighters[owners[row]]
            for kind, _ in self.roster.opponents(owners[row]):
                target = self.fighters[kind]
                test = strike.test + target.type_modifier(strike, settings.resistances)
                need[row, kind] = face = target.defence(strike) - test
                self.chance[row, kind], mean[row, kind] = odds(
                    face, owner.fumble, owner.critical, strike.damage, settings.progressive_damage
                )
        self.need = need.ravel()

        def worth(strikes: Array) -> Array:
            """An ability is weighed for one of its targets; healing is not weighed."""
            sums = np.array([strikes[plan].sum(axis=0) for plan in plans])
            result: Array = sums / self.targets[:, None] * ~self.heals[:, None]
            return result

        mean[self.stuns > 0] = 0
        threat = worth(mean)[self.repertoire].max(axis=0)
        self.harms = threat > 0
        # [house] A lost turn is worth the damage that it would have done.
        spared = self.chance * self.stuns[:, None] * threat.T[indexes(owners)]
        self.worth = worth(mean + spared).astype(np.float32).ravel()
