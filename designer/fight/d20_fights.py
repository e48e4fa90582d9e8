"""A d20 fight: on its turn a figure moves and takes one action."""

from collections.abc import Iterator

import numpy as np

from designer.core.dice import signed
from designer.fight.arrays import Array, only
from designer.fight.d20_table import D20, Table, wound
from designer.fight.fights import NOBODY, Fights, State
from designer.fight.rolls import Roller
from designer.fight.settings import MOST_ROUNDS

_URGENT = np.float32(1e9)


class D20State(State):
    def __init__(self, table: Table, each: int) -> None:
        roster = table.roster
        super().__init__(roster, each)
        # Highest Init first. The party's rows come first, so it wins ties.
        init = np.where(roster.hp > 0, table.init[roster.kind], -1)
        self.order = np.argsort(-init, axis=0, kind="stable").repeat(each, axis=1).ravel()
        self.stunned = self.blank(table.any_stuns)
        self.ready = self.blank(layers=table.abilities)  # the round an ability is next ready in
        self.spent = self.blank(layers=table.abilities)


class D20Fights(Fights):
    def __init__(self, table: Table, each: int, roller: Roller, log: list[str] | None) -> None:
        self.table, self.state = table, D20State(table, each)
        super().__init__(table.roster, self.state, roller, log)

    def order(self) -> Iterator[Array]:
        return iter(self.grid(self.state.order))

    def turn(self, cells: Array) -> None:
        for side, part in self.by_side(cells):
            self._turn(side, cells[part])

    def _turn(self, side: int, cells: Array) -> None:
        table, state = self.table, self.state
        if table.any_stuns:
            cells = self._shake_off_stuns(cells)
        kind = state.kind[cells]
        reach = table.speed[kind] + table.longest[kind] if self.distance else 0
        target = self.aim(side, cells, reach)
        cells, target, kind = only(target != NOBODY, cells, target, kind)
        action = self._choose(side, cells, kind, target)
        if self.distance:
            self._close(cells, target, action)
        if table.abilities:
            is_ability = table.is_ability[action]
            self._use_abilities(side, *only(is_ability, cells, target, action))
            action = action * ~is_ability
        self._attack(cells, target, action)

    def end_round(self) -> None:
        for cells in self.regenerating(self.table.regenerates):
            kind = self.state.kind[cells]
            amount = sum(rack.roll(kind, self.roller) for rack in self.table.regeneration)
            self.tell("{who} regenerates {n}.", cells, n=amount)
            self.heal(cells, amount)

    def _shake_off_stuns(self, cells: Array) -> Array:
        stunned = self.state.stunned[cells] > 0
        self.state.stunned[cells] -= stunned
        self.tell("{who} loses a turn.", cells[stunned])
        return only(~stunned, cells)[0]

    def _choose(self, side: int, cells: Array, kind: Array, target: Array) -> Array:
        """[house] The best action by mean damage, of those it can take after one move."""
        table = self.table
        target_kind, crowded = self.state.kind[target], self.crowded(cells, target)
        best, most = np.zeros_like(cells), np.zeros(len(cells), np.float32)
        for layer in range(table.layers[side]):
            action = table.repertoire[layer][kind]
            worth = table.worth[action * table.kinds + target_kind]
            if self.distance:
                worth *= self.gap(cells, target) <= table.action_reach[action] + table.speed[kind]
            if crowded.any():
                worth *= ~crowded | (table.action_reach[action] > 0)
            if layer < table.abilities:
                (at,) = table.is_ability[action].nonzero()
                worth[at] = self._weigh_ability(side, cells[at], target[at], action[at], worth[at])
            best = np.where(worth > most, action, best)
            most = np.maximum(worth, most)
        return best

    def _weigh_ability(
        self, side: int, cells: Array, target: Array, action: Array, worth: Array
    ) -> Array:
        table, state = self.table, self.state
        if not len(cells):
            return worth
        foes = (self.beside(state.hp, 1 - side, cells) > 0).sum(axis=0)
        worth = worth * np.minimum(table.targets[action], foes)
        if table.any_stuns:
            worth *= (table.stuns[table.plan[0][action]] == 0) | (state.stunned[target] == 0)
        (healers,) = table.heals[action].nonzero()
        if len(healers):
            worth[healers] = _URGENT * (self.neediest(side, cells[healers]) != NOBODY)
        return worth * (state.ready[self._timer(cells, action)] <= self.round)  # type: ignore[no-any-return]

    def _timer(self, cells: Array, action: Array) -> Array:
        timer: Array = self.table.layer[action] * len(self.state.hp) + cells
        return timer

    def _close(self, cells: Array, target: Array, action: Array) -> None:
        """Into reach with one move; with nothing in reach, it spends its action on a second."""
        table, kind = self.table, self.state.kind[cells]
        speed = table.speed[kind] * np.where(action == 0, 2, 1)
        wanted = (self.gap(cells, target) - table.action_reach[action]) * ~table.heals[action]
        self.move(cells, np.minimum(wanted, speed), target)

    def _attack(self, cells: Array, target: Array, action: Array) -> None:
        for step, plan in enumerate(self.table.plan):
            cells, target, action = only(plan[action] > 0, cells, target, action)
            if step:
                target = self.aim_again(cells, target)
                cells, target, action = only(target != NOBODY, cells, target, action)
            if not len(cells):
                return
            self._strike(cells, target, plan[action])

    def _use_abilities(self, side: int, cells: Array, target: Array, action: Array) -> None:
        if not len(cells):
            return
        table, state, timer = self.table, self.state, self._timer(cells, action)
        state.spent[timer] += 1
        wait = np.where(
            state.spent[timer] == table.uses[action], MOST_ROUNDS, table.cooldown[action]
        )
        state.ready[timer] = self.round + 1 + wait
        heals = table.heals[action]
        self._heal_friends(side, *only(heals, cells, action))
        self._sweep(side, *only(~heals, cells, target, action))

    def _sweep(self, side: int, cells: Array, target: Array, action: Array) -> None:
        """An area strikes each of its targets once."""
        table, struck = self.table, np.zeros(len(self.state.hp), bool)
        while len(cells):
            self._strike(cells, target, table.plan[0][action])
            struck[target] = True
            barred = self.beside(struck, 1 - side, cells)
            target = self.aim(side, cells, table.action_reach[action], barred)
            more = (target != NOBODY) & (barred.sum(axis=0) < table.targets[action])
            cells, target, action = only(more, cells, target, action)

    def _heal_friends(self, side: int, cells: Array, action: Array) -> None:
        table, healed = self.table, np.zeros(len(self.state.hp), bool)
        while len(cells):
            barred = self.beside(healed, side, cells)
            friend = self.neediest(side, cells, barred)
            more = (friend != NOBODY) & (barred.sum(axis=0) < table.targets[action])
            cells, friend, action = only(more, cells, friend, action)
            amount = table.dice.roll(table.plan[0][action], self.roller)
            if self.log is not None and len(cells):
                used = table.actions[action[0]].strikes[0]
                line = "{who} heals {whom} with {name}: {dice} = {n}."
                self.tell(line, cells, friend, name=used.name, dice=str(used.damage), n=amount)
            self.heal(friend, amount)
            healed[friend] = True

    def _strike(self, cells: Array, target: Array, strike: Array) -> None:
        table, state = self.table, self.state
        crowded = self.crowded(cells, target)
        if self.distance or crowded.any():
            reach = table.reach[strike]
            able = (self.gap(cells, target) <= reach) & (~crowded | (reach > 0))
            cells, target, strike = only(able, cells, target, strike)
        self.join_melee(cells, target, table.reach[strike] == 0)
        face, rolled = self.roller.roll(D20, len(cells)), table.dice.roll(strike, self.roller)
        damage = wound(
            face,
            table.need[strike * table.kinds + state.kind[target]],
            table.fumble[strike],
            table.critical[strike],
            rolled,
            table.highest[strike],
            self.settings.progressive_damage,
        )
        if self.log is not None and len(cells):
            self._tell_strike(
                cells, target, int(strike[0]), int(face[0]), int(rolled[0]), int(damage[0])
            )
        if table.any_stuns:
            turns = table.stuns[strike]
            state.stunned[target] = np.maximum(state.stunned[target], turns * (damage > 0))
            damage = damage * (turns == 0)
        self.hurt(cells, target, damage)

    def _tell_strike(
        self, cells: Array, target: Array, row: int, face: int, rolled: int, damage: int
    ) -> None:
        table, strike = self.table, self.table.strikes[row]
        foe = table.fighters[self.state.kind[target[0]]]
        modifier = foe.type_modifier(strike, self.settings.resistances)
        total = face + strike.test + modifier
        typed = f" {signed(modifier)} ({strike.damage_type})" * bool(modifier)
        defence = f"Def {'MAG' if strike.kind == 'magic' else 'PHY'} {foe.defence(strike)}"
        critical, reached = face >= table.critical[row], total >= foe.defence(strike)
        base, how = (
            (strike.damage.highest, "at its maximum =") if critical and reached else (rolled, "=")
        )
        if not damage:
            result = "critical failure" if face <= table.fumble[row] else "miss"
        elif strike.stuns:
            result = f"hit; turns lost: {strike.stuns}"
        else:
            hit = (
                "hit"
                if not critical
                else "critical hit"
                if reached
                else "critical that falls short"
            )
            gap = reached and (critical or self.settings.progressive_damage)
            more = (
                f", plus half the gap of {total - foe.defence(strike)} = {damage}"
                if gap
                else ", raised to 1"
            )
            result = f"{hit}, {strike.damage} {how} {base}" + more * (damage != base)
        roll = f"d20 {face} {signed(strike.test)}{typed} = {total} against {defence}: {result}"
        self.tell("{who}, {name} at {whom}. {roll}.", cells, target, name=strike.name, roll=roll)
