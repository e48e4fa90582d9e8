"""One SAGE strike: the exchange, the shot, and all that follows a hit."""

from typing import Any

import numpy as np

from designer.core.dice import Dice
from designer.fight import sage_rolls
from designer.fight.arrays import Array, only
from designer.fight.fights import Fights
from designer.fight.rolls import DiceRack, Roller
from designer.fight.sage_fighter import CONTEST, MELEE, SURE
from designer.fight.sage_rolls import Roll
from designer.fight.sage_state import SageState
from designer.fight.sage_table import HELD, Table
from designer.games.sage.tables import LONG_TARGET

ONE_DIE = Dice(1)
FEW_DICE = DiceRack([Dice(count) for count in range(3)])


class Strikes(Fights):
    def __init__(self, table: Table, each: int, roller: Roller, log: list[str] | None) -> None:
        self.table, self.state = table, SageState(table, each)
        super().__init__(table.roster, self.state, roller, log)

    def choice_of(self, cells: Array, target: Array, situation: Any) -> Array:
        """[house] A creature keeps to one choice for the round; a hero picks each time."""
        table, state = self.table, self.state
        if table.any_holds:
            situation = situation + HELD * (state.held[target] > 0)
        pair = state.kind[cells] * table.kinds + state.kind[target]
        best = table.best[pair + situation * table.kinds**2]
        made = state.choice[cells]
        return np.where(made < table.choices, made, best)

    def next_strike(self, cells: Array, choice: Array) -> Array:
        """0 for a figure with none left."""
        planned = self.table.plan[choice * self.table.width + self.state.struck[cells]]
        strike: Array = planned * self.can_act(cells, choice)
        return strike

    def can_act(self, cells: Array, choice: Array | None = None) -> Array:
        state = self.state
        count = self.table.allowance[state.choice[cells] if choice is None else choice]
        able: Array = state.used[cells] < (
            count + state.extra[cells] if len(state.extra) else count
        )
        return able

    def spend(self, cells: Array, choice: Array) -> None:
        self.state.used[cells] += 1
        self.state.struck[cells] += 1
        self.state.choice[cells] = self.table.commitment[choice]

    def engaged(self, cells: Array) -> Array:
        near, state = np.ones(len(cells), bool), self.state
        for side, part in self.by_side(cells) if self.distance else ():
            up = self.beside(state.hp, 1 - side, cells[part]) > 0
            closed = self.beside(state.advance, 1 - side, cells[part]) + state.advance[cells[part]]
            near[part] = (up & (closed >= self.distance)).any(axis=0)
        return near

    def roll(self, cells: Array, stat: Array, bonus: Any = 0, facing: Array | None = None) -> Roll:
        """Fog hinders those in it, and those who wade in after them."""
        if len(fogged := self.state.fogged):
            bonus = bonus - (fogged[cells] if facing is None else fogged[cells] | fogged[facing])
        return Roll(self.roller, stat, bonus)

    def strike(self, cells: Array, target: Array, strike: Array) -> None:
        modes = self.table.mode[strike]
        for mode in self.table.modes:
            made = only(modes == mode, cells, target, strike)
            if len(made[0]):
                {MELEE: self._exchange, CONTEST: self._contest}.get(mode, self.shoot)(*made)

    def _exchange(self, cells: Array, target: Array, strike: Array) -> None:
        """[book] The winner wounds, but a defender with no strike can only fend off."""
        table, state = self.table, self.state
        target_kind = state.kind[target]
        choice = self.choice_of(target, cells, table.defending)
        counter = self.next_strike(target, choice)
        pair = counter * table.kinds + state.kind[cells]
        armed = table.counters[pair]
        if table.any_holds:
            armed &= state.held[target] == 0
        self.spend(*only(armed, target, choice))

        bonus = table.bonus[strike * table.kinds + target_kind]
        attack = self.roll(cells, state.strength[cells], bonus, target)
        guard = np.where(armed, table.bonus[pair], table.guard[target_kind])
        defence = self.roll(target, state.strength[target], guard, cells)
        won, lost = attack.total > defence.total, (defence.total > attack.total) & armed
        if self.log is not None:
            how = f"strikes back with {self._name(counter)}" if armed[0] else "fends off"
            self._tell_roll(
                cells, target, strike, attack, "{whom} {how}: {b}", how=how, b=str(defence)
            )
        if len(state.fury):
            self._enrage(cells, attack.double)
            self._enrage(target, defence.double * armed)
        winner, loser = np.where(won, cells, target), np.where(won, target, cells)
        self.land(*only(won | lost, winner, loser, np.where(won, strike, counter)))

    def _contest(self, cells: Array, target: Array, strike: Array) -> None:
        table, state, kind = self.table, self.state, self.state.kind[target]
        attack = self.roll(cells, state.quickness[cells], table.bonus[strike * table.kinds + kind])
        dodge = self.roll(target, state.quickness[target], table.ranks("Lithe", kind))
        if self.log is not None:
            self._tell_roll(cells, target, strike, attack, "{whom} dodges: {b}", b=str(dodge))
        self.land(*only(attack.total > dodge.total, cells, target, strike))

    def shoot(self, cells: Array, target: Array, strike: Array) -> None:
        table, state = self.table, self.state
        bonus = table.bonus[strike * table.kinds + state.kind[target]]
        shot = self.roll(cells, state.quickness[cells], bonus)
        near = self.gap(cells, target) <= table.short[strike]
        needed = np.where(near, table.target_number[strike], LONG_TARGET)
        if self.log is not None:
            if needed[0] == SURE:
                self.tell("{who} casts {name} at {whom}.", cells, target, name=self._name(strike))
            else:
                self._tell_roll(cells, target, strike, shot, "It needs {n}", n=needed)
        self.land(*only(shot.total >= needed, cells, target, strike))

    def land(self, cells: Array, target: Array, strike: Array) -> None:
        if not len(cells):
            return
        table, state = self.table, self.state
        matchup = table.matchup[strike * table.kinds + state.kind[target]]
        rolled, more = table.dice.roll(matchup, self.roller), self._more_dice(cells, strike)
        if more.any():
            rolled = rolled + FEW_DICE.roll(more, self.roller)
        wound = sage_rolls.wound(
            rolled, table.least[strike], table.halved[matchup], table.soak[matchup]
        )
        if self.log is not None:
            facts = table.matchups[matchup[0]]
            dice = facts.damage.plus(dice=int(more.sum())).sage()
            line = (
                "  {who} hits: {dice} = {n}" + ", halved" * facts.halved + ", less armour {a}: {w}."
            )
            shown = np.maximum(rolled, table.least[strike])
            self.tell(line, cells, dice=dice, n=shown, a=facts.armour, w=wound)
        self.wound(cells, target, wound)
        if table.any_poison:
            self._poison(
                *only(table.poisons[strike] & (state.hp[target] > 0), cells, target, strike)
            )
        if table.any_holds:
            caught = table.holds[strike] & (state.hp[target] > 0) & (state.held[target] == 0)
            cells, target, strike = only(caught, cells, target, strike)
            state.held[target], state.holder[target] = strike, cells // self.count
            self.tell("  {who} is held.", target)

    def wound(self, cells: Array, target: Array, wound: Array) -> None:
        """[house] Luck is kept for a wound that would drop it."""
        state = self.state
        (lucky,) = ((wound >= state.hp[target]) & (state.luck[target] > 0)).nonzero()
        if len(lucky):
            state.luck[target[lucky]] -= 1
            eased = self.roller.roll(ONE_DIE, len(lucky))
            wound[lucky] = np.maximum(wound[lucky] - eased, 0)
            self.tell("  {who} spends Luck: 1D = {n} off.", target, n=eased)
        self.hurt(cells, target, wound)

    def raging(self, cells: Array) -> Array:
        raging: Array = self.state.fury[cells] > self.table.strength[self.state.kind[cells]]
        return raging

    def _more_dice(self, cells: Array, strike: Array) -> Array:
        table, state, more = self.table, self.state, np.zeros_like(cells)
        if len(state.fury):
            more += self.raging(cells) & (table.mode[strike] == MELEE)
        if len(state.keen):
            more += state.keen[cells] & table.edged[strike]
        return more

    def _enrage(self, cells: Array, double: Array) -> None:
        """[book] A fury lasts Strength turns, and the weariness after it as long."""
        table, state = self.table, self.state
        prone = table.has["Berserker"][state.kind[cells]] > 0
        (cells,) = only(prone & (double > 1) & (state.fury[cells] == 0), cells)
        state.fury[cells] = 2 * table.strength[state.kind[cells]]
        state.extra[cells] = self.raging(cells)
        self.tell("  {who} goes berserk.", cells)

    def _poison(self, cells: Array, target: Array, strike: Array) -> None:
        if not len(cells):
            return
        table, state = self.table, self.state
        venom = Roll(self.roller, table.poison_strength[strike])
        health = Roll(self.roller, self.roster.full_hp[state.kind[target]])
        self.tell("  Poison: {a}. {who}'s Health: {b}.", target, a=venom, b=health)
        cells, target, strike = only(venom.total > health.total, cells, target, strike)
        if len(state.asleep):
            sleeps = table.sleeps[strike]
            sleeper = target[sleeps]
            state.asleep[sleeper], state.hp[sleeper] = state.hp[sleeper], 0
            self.tell("  {who} falls asleep.", sleeper)
            cells, target, strike = only(~sleeps, cells, target, strike)
        damage = np.maximum(table.poison_dice.roll(strike, self.roller), 0)
        self.tell("  The poison does {n}.", target, n=damage)
        self.wound(cells, target, damage)

    def _name(self, strike: Array) -> str:
        return self.table.strikes[int(strike[0])].attack.name

    def _tell_roll(
        self, cells: Array, target: Array, strike: Array, roll: Roll, rest: str, **values: Any
    ) -> None:
        line = "{who}, {name} at {whom}: {a}. " + rest + "."
        self.tell(line, cells, target, name=self._name(strike), a=roll, **values)
