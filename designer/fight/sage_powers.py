"""Spells, skills and potions that a SAGE figure spends a strike on.

Each takes the cells that could use it, and returns those that did.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from designer.fight import sage_rolls
from designer.fight.arrays import Array, only
from designer.fight.fights import NOBODY, close_to_dropping
from designer.fight.sage_fighter import SPELL_DAMAGE
from designer.fight.sage_strikes import FEW_DICE, ONE_DIE, Strikes

Power = Callable[[Strikes, int, Array], Array]

# [book]
LASTING = 3
HEALER_TARGET = 12
FOG_RANGE = 6


def use_powers(fights: Strikes, side: int, cells: Array) -> None:
    """At most one from each group in a turn, and the first in its group that would help."""
    table, state = fights.table, fights.state
    known = table.known_to[side]
    for group in GROUPS:
        idle = np.ones(len(cells), bool)
        for name in (name for name in group if name in known):
            (at,) = (idle & (table.has[name][state.kind[cells]] > 0)).nonzero()
            if not len(at):
                continue
            foes_up = fights.beside(state.hp, 1 - side, cells[at]).any(axis=0)
            (at,) = only(foes_up & fights.can_act(cells[at]), at)
            if len(at) and len(users := group[name](fights, side, cells[at])):
                before = state.used[cells[at]]
                state.used[users] += 1
                idle[at] = state.used[cells[at]] == before


def _heal(fights: Strikes, side: int, cells: Array) -> Array:
    friend = fights.neediest(side, cells)
    cells, friend = only(friend != NOBODY, cells, friend)
    spirit = fights.table.spirit[fights.state.kind[cells]]
    fights.tell("{who} casts Heal on {whom} for {n}.", cells, friend, n=spirit)
    fights.heal(friend, spirit)
    return cells


def _cure_poison(fights: Strikes, side: int, cells: Array) -> Array:
    """Poison does its damage at once, so only sleep is left to cure."""
    state = fights.state
    asleep = fights.beside(state.asleep, side, cells)
    friend = fights.least(side, cells, asleep, asleep == 0)
    cells, friend = only(friend != NOBODY, cells, friend)
    state.hp[friend], state.asleep[friend] = state.asleep[friend], 0
    fights.tell("{who} casts Cure Poison, and {whom} wakes.", cells, friend)
    return cells


def _protective_circle(fights: Strikes, side: int, cells: Array) -> Array:
    table, state = fights.table, fights.state
    unholy = table.unholy[fights.beside(state.kind, 1 - side, cells)]
    threatened = (unholy & (fights.beside(state.hp, 1 - side, cells) > 0)).any(axis=0)
    (cells,) = only(threatened & (state.ward[cells] == 0), cells)
    columns = fights.column[cells]
    fights.grid(state.ward, side)[:, columns] = 1 + table.spirit[state.kind[cells]]
    fights.grid(state.warder, side)[:, columns] = cells // fights.count
    fights.tell("{who} casts Protective Circle.", cells)
    return cells


def cross_circle(fights: Strikes, cells: Array, target: Array) -> Array:
    """[book] Which of those about to strike in melee get through. The losers take 2D."""
    table, state, kind = fights.table, fights.state, fights.state.kind[cells]
    through: Array = ~table.unholy[kind] | (state.ward[target] == 0) | (state.inside[cells] > 0)
    if through.all():
        return through
    cells, target, kind = only(~through, cells, target, kind)
    push = fights.roll(cells, table.spirit[kind])
    ward = fights.roll(target, state.ward[target] - 1)
    fights.tell("{who} tries the circle: {a}, against {b}.", cells, a=push, b=ward)
    state.inside[cells] = through[~through] = push.total > ward.total
    cells, target, kind = only(push.total < ward.total, cells, target, kind)
    rolled = fights.roller.roll(SPELL_DAMAGE, len(cells))
    fights.tell("  It burns: 2D = {n}, less armour {a}.", cells, n=rolled, a=table.armour[kind])
    caster = state.warder[target] * fights.count + fights.column[cells]
    fights.wound(caster, cells, sage_rolls.wound(rolled, 0, 0, table.armour[kind]))
    return through


def _champion(fights: Strikes, side: int, cells: Array, able: Array | None = None) -> Array:
    """[house] A spell that helps in melee goes to the strongest friend it can help."""
    kind = fights.beside(fights.state.kind, side, cells)
    down = fights.beside(fights.state.hp, side, cells) <= 0
    weakness = fights.table.strength.max() - fights.table.strength[kind]
    return fights.least(side, cells, weakness, down if able is None else down | ~able[kind])


def _strengthen(fights: Strikes, cells: Array, amount: Array) -> None:
    fights.state.might[cells], fights.state.might_rounds[cells] = amount, LASTING
    fights.state.strength[cells] += amount


def _strength(fights: Strikes, side: int, cells: Array) -> Array:
    friend = _champion(fights, side, cells)
    cells, friend = only(fights.state.might[friend] == 0, cells, friend)
    cells, friend = only(fights.engaged(friend), cells, friend)
    amount = fights.roller.roll(ONE_DIE.plus(dice=1), len(cells))
    fights.tell("{who} casts Strength on {whom}: 2D = {n}.", cells, friend, n=amount)
    _strengthen(fights, friend, amount)
    return cells


def _keen_blade(fights: Strikes, side: int, cells: Array) -> Array:
    friend = _champion(fights, side, cells, fights.table.has_edge)
    cells, friend = only((friend != NOBODY) & (fights.state.keen[friend] == 0), cells, friend)
    fights.state.keen[friend] = 1
    fights.tell("{who} casts Keen Blade on {whom}.", cells, friend)
    return cells


def _speed(fights: Strikes, side: int, cells: Array) -> Array:
    friend = _champion(fights, side, cells, ~fights.table.has_shot)
    cells, friend = only(friend != NOBODY, cells, friend)
    wanted = (fights.state.haste[friend] == 0) & ~fights.engaged(friend)
    cells, friend = only(wanted, cells, friend)
    fights.state.haste[friend] = amount = fights.roller.roll(ONE_DIE.plus(dice=1), len(cells))
    fights.tell("{who} casts Speed on {whom}: 2D = {n}.", cells, friend, n=amount)
    return cells


def _fog_cloud(fights: Strikes, side: int, cells: Array) -> Array:
    """[house] Cast on shooters who keep their distance. It covers all that stand in range."""
    table, state = fights.table, fights.state
    (cells,) = only(~fights.engaged(cells), cells)
    if not len(cells):
        return cells
    reach = fights.beside(state.advance, 1 - side, cells) + state.advance[cells] + FOG_RANGE
    covered = (reach >= fights.distance) & (fights.beside(state.hp, 1 - side, cells) > 0)
    clear = fights.beside(state.fogged, 1 - side, cells) == 0
    shooters = table.has_shot[fights.beside(state.kind, 1 - side, cells)]
    wanted = (covered & clear & shooters).any(axis=0)
    fights.grid(state.fogged, 1 - side)[:, fights.column[cells]] |= covered & wanted
    fights.tell("{who} casts Fog Cloud.", cells[wanted])
    return only(wanted, cells)[0]


def _damage_spell(name: str, fights: Strikes, side: int, cells: Array) -> Array:
    """Cast when it does more than the strike that it costs."""
    table, state = fights.table, fights.state
    spell = table.spell[name][state.kind[cells]]
    harmless = table.near[spell, fights.beside(state.kind, 1 - side, cells)] == 0
    target = fights.aim(side, cells, table.short[spell], harmless)
    cells, target, spell = only(target != NOBODY, cells, target, spell)
    gap, kind = fights.gap(cells, target), state.kind[target]
    better = table.near[spell, kind] > table.strike_worth[state.kind[cells], kind] * (gap == 0)
    cells, target, spell = only(better & (gap <= table.short[spell]), cells, target, spell)
    if len(cells):
        fights.shoot(cells, target, spell)
    return cells


def _turn_undead(fights: Strikes, side: int, cells: Array) -> Array:
    """[book] Spirit against Spirit, on up to half the cleric's Spirit in undead."""
    table, state = fights.table, fights.state
    passed = ~table.undead[state.kind]
    users = cells[:0]
    for faced in range(table.spirit.max() // 2):
        (cells,) = only(table.spirit[state.kind[cells]] // 2 > faced, cells)
        target = fights.aim(side, cells, 0, fights.beside(passed, 1 - side, cells))
        cells, target = only(target != NOBODY, cells, target)
        if not len(cells):
            break
        users, passed[target] = users if faced else cells, True
        kind = state.kind[cells]
        faith = fights.roll(cells, table.spirit[kind], table.has["Faith"][kind] - 1)
        will = fights.roll(target, table.spirit[state.kind[target]])
        fights.tell("{who} turns {whom}: {a}, against {b}.", cells, target, a=faith, b=will)
        destroyed = (will.double == 1) | (faith.double == 6)
        fled = ~destroyed & (faith.total > will.total)
        held = ~destroyed & (faith.total == will.total)
        state.hp[target[destroyed | fled]] = 0
        state.at_bay[target[held]] = 1
        for which, fate in ((destroyed, "is destroyed"), (fled, "flees"), (held, "is held at bay")):
            fights.tell("  {who} {fate}.", target[which], fate=fate)
    return users


def _healer(fights: Strikes, side: int, cells: Array) -> Array:
    table, friend = fights.table, fights.neediest(side, cells)
    cells, friend = only(friend != NOBODY, cells, friend)
    kind = fights.state.kind[cells]
    care = fights.roll(cells, table.mind[kind])
    fights.tell("{who} tends {whom}: {a}. It needs {n}.", cells, friend, a=care, n=HEALER_TARGET)
    friend, kind = only(care.total >= HEALER_TARGET, friend, kind)
    fights.heal(friend, FEW_DICE.roll(table.has["Healer"][kind], fights.roller))
    return cells


def _drink(fights: Strikes, name: str, cells: Array, drunk: Array) -> tuple[Array, Array]:
    (cells,) = only(drunk[cells] < fights.table.has[name][fights.state.kind[cells]], cells)
    drunk[cells] += 1
    amount = fights.roller.roll(ONE_DIE, len(cells))
    fights.tell("{who} drinks a {name}: 1D = {n}.", cells, name=name, n=amount)
    return cells, amount


def _healing_potion(fights: Strikes, side: int, cells: Array) -> Array:
    state = fights.state
    hurt = close_to_dropping(state.hp[cells], fights.roster.full_hp[state.kind[cells]])
    cells, amount = _drink(fights, "Potion of Healing", cells[hurt], state.healing_drunk)
    fights.heal(cells, amount)
    return cells


def _strength_potion(fights: Strikes, side: int, cells: Array) -> Array:
    wanted = (fights.state.might[cells] == 0) & fights.engaged(cells)
    cells, amount = _drink(fights, "Potion of Strength", cells[wanted], fights.state.strength_drunk)
    _strengthen(fights, cells, amount)
    return cells


GROUPS: tuple[dict[str, Power], ...] = (
    {"Faith": _turn_undead},
    {  # [book] One spell a turn
        "Heal": _heal,
        "Cure Poison": _cure_poison,
        "Protective Circle": _protective_circle,
        "Strength": _strength,
        "Keen Blade": _keen_blade,
        "Fog Cloud": _fog_cloud,
        "Magic Bolt": partial(_damage_spell, "Magic Bolt"),
        "Force Fist": partial(_damage_spell, "Force Fist"),
        "Speed": _speed,
    },
    {"Healer": _healer},
    {"Potion of Healing": _healing_potion, "Potion of Strength": _strength_potion},
)
