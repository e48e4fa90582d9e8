"""A SAGE round: initiative, each figure's turn, and what wears off or wears on at its end."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from designer.core.dice import Dice
from designer.fight import sage_powers
from designer.fight.arrays import Array, only
from designer.fight.fights import NOBODY
from designer.fight.sage_strikes import FEW_DICE, Strikes
from designer.fight.sage_table import CROWDED, ENGAGED

_INITIATIVE = Dice(2)


class SageFights(Strikes):
    def order(self) -> Iterator[Array]:
        """[book] 2D + Quickness, each round. [house] Ties fall at random."""
        state, cells = self.state, len(self.state.hp)
        state.used[:] = state.struck[:] = 0
        state.choice = self.table.choices + state.kind
        rolled = (self.roller.roll(_INITIATIVE, cells) + state.quickness) * (state.hp > 0)
        keys = self.grid((rolled << 16 | self.roller.draws(cells)) << 8)
        keys |= np.arange(len(keys), dtype=np.int32)[:, None]
        up = int((self.grid(state.hp) > 0).sum(axis=0).max())
        order: Array = (np.sort(keys.T).T[::-1][:up] & 255).astype(np.intp, order="C")
        if self.log is not None:
            told = ", ".join(f"{self.names[row]} {rolled[row]}" for row in order[:, 0])
            self.tell("Initiative: {order}.", order=told)
        return iter(order)

    def turn(self, cells: Array) -> None:
        state = self.state
        if len(state.at_bay):
            halted, state.at_bay[cells] = state.at_bay[cells], 0
            (cells,) = only(halted == 0, cells)
        if self.table.any_holds:
            cells = self._struggle(cells)
        for side, part in self.by_side(cells):
            if self.distance:
                self._close(side, cells[part])
            sage_powers.use_powers(self, side, cells[part])
        (cells,) = only(self.can_act(cells), cells)
        if len(cells):
            self._attack(cells, self.aim_again(cells, np.full(len(cells), NOBODY)))

    def end_round(self) -> None:
        if self.table.squeezes.any():
            self._squeeze()
        for cells in self.regenerating(self.table.regeneration > 0):
            amount = self.table.regeneration[self.state.kind[cells]]
            self.tell("{who} regenerates {n}.", cells, n=amount)
            self.heal(cells, amount)
        if len(self.state.fury) or len(self.state.might):
            self._wear_off()

    def passed_over(self, side: int, cells: Array) -> Array | None:
        if not self.table.passes_over[side]:
            return None
        kind = self.state.kind
        barred: Array = ~self.table.wounds[kind[cells], self.beside(kind, 1 - side, cells)]
        return barred

    def _attack(self, cells: Array, target: Array) -> None:
        table, state = self.table, self.state
        while True:
            cells, target = only(target != NOBODY, cells, target)
            gap, crowded = self.gap(cells, target), self.crowded(cells, target)
            engaged: Any = np.True_
            if self.distance:
                engaged = gap == 0
                engaged[gap > 0] = self.engaged(cells[gap > 0])
            situation = table.band[gap] + ENGAGED * engaged + CROWDED * crowded
            choice = self.choice_of(cells, target, situation)
            strike = self.next_strike(cells, choice)
            useful = table.usable(strike, gap, engaged, crowded)
            cells, target, choice, strike, useful = only(
                strike > 0, cells, target, choice, strike, useful
            )
            if not len(cells):
                return
            self.spend(cells, choice)
            useful &= table.can_affect[strike * table.kinds + state.kind[target]]
            if len(state.ward):
                (at,) = (useful & (table.long[strike] == 0)).nonzero()
                useful[at] = through = sage_powers.cross_circle(self, cells[at], target[at])
                state.used[cells[at[~through]]] = table.width - 1
            self.join_melee(cells, target, useful & (table.long[strike] == 0))
            self.strike(*only(useful, cells, target, strike))
            going = (state.hp[cells] > 0) & self.can_act(cells)
            if table.any_holds:
                going &= state.held[cells] == 0
            cells, target = only(going, cells, target)
            if not len(cells):
                return
            target = self.aim_again(cells, target)

    def _close(self, side: int, cells: Array) -> None:
        """[house] One run toward where it fights best. It costs a hero or an Elite an Action."""
        table, state = self.table, self.state
        (cells,) = only(self.can_act(cells), cells)
        if not len(cells):
            return
        kind = state.kind[cells]
        harmless = ~table.harms[kind, self.beside(state.kind, 1 - side, cells)]
        target = self.aim(side, cells, 2 * state.quickness[cells] * ~self.engaged(cells), harmless)
        cells, target, kind = only(target != NOBODY, cells, target, kind)
        wanted = self.gap(cells, target) - table.stand_off[kind, state.kind[target]]
        cells, target, kind, wanted = only(wanted > 0, cells, target, kind, wanted)
        if not len(cells):
            return
        run = 2 * (state.quickness[cells] + (state.haste[cells] if len(state.haste) else 0))
        if "Fleet-footed" in table.has:
            run += FEW_DICE.roll(table.has["Fleet-footed"][kind], self.roller)
        self.move(cells, np.minimum(wanted, run), target)
        state.used[cells] += table.by_actions[kind] & (run > 0)
        if len(state.fogged):
            state.fogged[cells] = 0

    def _holder(self, cells: Array) -> Array:
        holder: Array = self.state.holder[cells] * self.count + self.column[cells]
        return holder

    def _let_go(self, cells: Array) -> Array:
        """Those still held. A web outlasts the spider; a grab ends with its holder."""
        state = self.state
        (cells,) = only(state.held[cells] > 0, cells)
        lasts = (self.table.hold_target[state.held[cells]] > 0) | (
            state.hp[self._holder(cells)] > 0
        )
        state.held[cells] *= lasts
        return only(lasts, cells)[0]

    def _struggle(self, cells: Array) -> Array:
        """[house] A held figure spends its strikes on escaping. Returns those who are free."""
        table, state, held = self.table, self.state, self._let_go(cells)
        while len(held := only(self.can_act(held), held)[0]):
            hold, holder = state.held[held], self._holder(held)
            slippery, needed = table.slippery[hold], table.hold_target[hold]
            ours, theirs = (
                np.where(slippery, state.quickness[c], state.strength[c]) for c in (held, holder)
            )
            skill = np.where(
                slippery, *(table.ranks(s, state.kind[held]) for s in ("Lithe", "Brawny"))
            )
            effort, grip = self.roll(held, ours, skill), self.roll(holder, theirs)
            free = np.where(needed, effort.total >= needed, effort.total > grip.total)
            if self.log is not None:
                line = "{who} struggles: {a}, against {b}" + (": free." if free[0] else ".")
                self.tell(line, held, a=effort, b=needed[0] or grip)
            state.used[held] += 1
            state.held[held] *= ~free
            (held,) = only(~free, held)
        return only(state.held[cells] == 0, cells)[0]

    def _squeeze(self) -> None:
        table, state = self.table, self.state
        for row in self.grid(np.arange(len(state.hp))):
            held = self._let_go(only(table.squeezes[state.held[row]] & (state.hp[row] > 0), row)[0])
            damage = np.maximum(table.hold_dice.roll(state.held[held], self.roller), 0)
            self.tell("{who} is squeezed for {n}.", held, n=damage)
            self.wound(self._holder(held), held, damage)

    def _wear_off(self) -> None:
        """[book] After a fury, Strength and Quickness are halved."""
        table, state = self.table, self.state
        state.strength = table.strength[state.kind]
        if len(state.fury):
            state.fury -= state.fury > 0
            raging, quickness = self.raging(np.arange(len(state.hp))), table.quickness[state.kind]
            weary = (state.fury > 0) & ~raging
            state.strength, state.quickness = state.strength >> weary, quickness >> weary
            slowed = table.actions_at[quickness] - table.actions_at[state.quickness]
            state.extra = raging - slowed * table.by_actions[state.kind]
        if len(state.might):
            state.might_rounds -= state.might_rounds > 0
            state.might *= state.might_rounds > 0
            state.strength += state.might
