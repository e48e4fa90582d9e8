"""Gives one combatant in a random fight something more, and sees that its side is no worse off.

`python -m tests.bench.more_is_never_less [CHECKS] [FIRST]`. Each check's number is its seed.
"""

import random
import sys
from collections import Counter
from contextlib import suppress
from functools import cache

from designer.analysis import simulate
from designer.convert.either_game import combatant_in
from designer.encounter.groups import Group, fight_spec
from designer.games.conditions import ConditionName
from designer.games.d20.callings import d20_reference
from designer.model.base import value_at, with_value
from designer.model.errors import InputError
from designer.model.links import Link
from designer.sim.spec import Allegiance
from designer.storage.lookup import Library, sage_templates
from tests.bench.measuring import HOME, shipped_creatures

FIGHTS = 4000  # the plan is found as for a full verdict; fewer fights then only add noise
WRONG, VERY_WRONG = 0.04, 0.12
SPELLS = ["Magic Bolt", "Force Fist", "Heal", "Strength", "Keen Blade", "Speed", "Fog Cloud"]


def added(key, item):
    return lambda combatant: with_value(combatant, (key,), [*getattr(combatant, key), item])


def raised(path, by):
    return lambda combatant: with_value(combatant, path, value_at(combatant, path) + by)


def longer_range(combatant):
    index = next(n for n, attack in enumerate(combatant.attacks) if attack.kind != "melee")
    return with_value(
        combatant, ("attacks", index, "range"), (combatant.attacks[index].range or 10) + 6
    )


def effect_extras(rng, system):
    """Abilities that can only help, of every trigger, and of every kind but fleeing."""
    is_d20 = system == "d20"
    amount = rng.choice(["1", "1d4"] if is_d20 else ["1", "1D"])
    numbers = ["test", "def_phy", "def_mag"] if is_d20 else ["dice", "armour"]
    boost = {rng.choice([*numbers, "damage", "per_round", "speed"]): 1}
    roll = rng.choice([{}, {"attack": "magic"} if is_d20 else {"contest": "mind"}])
    condition = {"kind": "condition", "condition": rng.choice(list(ConditionName))}
    condition |= {"amount": amount, "turns": rng.randint(1, 3)} | roll
    on_foes = ["start", "turn", "hit", "critical", "struck", "half", "drop", "always"]
    limit = rng.choice([{"uses": rng.randint(1, 3)}, {"cooldown": rng.randint(1, 3)}, {}])
    minion = shipped_minion(system)

    def ability(triggers, **effect):
        values = {"name": "More", "trigger": rng.choice(triggers), "effect": effect}
        return added("abilities", values | limit)

    return {
        "condition": ability(["action"], **condition),
        "set-off condition": ability(on_foes, **condition),
        "set-off damage": ability(on_foes, amount=amount, **roll),
        "boost": ability(
            ["action", "always", "start", "half", "hit"],
            kind="boost",
            boost=boost,
            target=rng.choice(["self", "friend"]),
        ),
        "summons": ability(["action", "half", "drop"], kind="summon", creature=minion),
        "guard": ability(["always", "action"], kind="guard", target=rng.choice(["self", "friend"])),
        "mending": ability(
            ["action", "turn", "hit"],
            kind=rng.choice(["heal", "regenerate", "cure"]),
            amount=amount,
        ),
    }


@cache
def shipped_minion(system):
    reference = {"d20": "d20/turnip-jack", "sage": "sage/wolf"}[system]
    return Link(reference, Library(HOME).creature(reference))


def d20_extras(rng, is_hero):
    def ability(**effect):
        limit = rng.choice([{"uses": rng.randint(1, 3)}, {"cooldown": rng.randint(1, 3)}, {}])
        return added("abilities", {"name": "More", "effect": effect} | limit)

    shot = {"name": "Pebble", "kind": "ranged", "damage": "1d4", "range": rng.choice([5, 15, 30])}
    stat = ("characteristics", rng.choice(["str", "dex", "con", "int", "wis", "cha"]))
    if is_hero:
        shot["test"], stat = 4, (rng.choice(["hp", "init", "def_phy", "def_mag"]),)
    return {
        "weak heal": ability(kind="heal", amount=rng.choice(["1d4", "1d4+2", "2d6"])),
        "stun": ability(
            kind="stun", targets=rng.randint(1, 2), attack=rng.choice(["melee", "magic"])
        ),
        "area": ability(targets=3, amount=rng.choice(["1d4", "2d6"]), range=rng.choice([3, 10])),
        "weak shot": added("attacks", shot),
        "speed": raised(("speed",), rng.choice([1, 4, 10])),
        "range": longer_range,
        "stat": raised(stat, 1),
    }


def sage_extras(rng, _):
    shot = {"name": "Pebble", "kind": "ranged", "damage": "1D", "range": rng.choice([3, 6, 12])}
    skill = rng.choice(
        ["Healer", "Berserker", "Extra Attack", "Lithe", "Faith", "Fleet-footed", "Cheat Death"]
    )
    return {
        "weak heal": rng.choice([added("skills", "Healer"), added("items", "Potion of Healing")]),
        "spell": added("spells", rng.choice(SPELLS)),
        "rare spell": added("spells", rng.choice([*SPELLS, "Protective Circle", "Invisibility"])),
        "weak shot": added("attacks", shot | {"magical": rng.random() < 0.4}),
        "speed": raised(("stats", "quickness"), 1),
        "skill": added("skills", skill),
        "range": longer_range,
        "stat": raised(("stats", rng.choice(["strength", "health"])), 1),
    }


def toll(system, heroes, foes, distance, seed, rough=False):
    groups = [Group(hero, Allegiance.HERO) for hero in heroes]
    groups += [
        Group(combatant_in(system, combatant, level), Allegiance.FOE, n)
        for combatant, level, n in foes
    ]
    spec = fight_spec(groups, distance)
    plan = {} if rough else simulate.plan_for(spec, 20_000)
    return simulate.play([spec], [plan], 100 if rough else FIGHTS, seed)[0].toll.value


def close_fight(rng, system, bestiary):
    """A random fight whose toll has room to move either way."""
    while True:
        level, size = rng.randint(1, 8), rng.randint(2, 5)
        heroes = (
            d20_reference(level, size) if system == "d20" else rng.sample(sage_templates(), size)
        )
        foes = [
            (creature, level if system == "d20" else None, rng.randint(1, 4))
            for creature in rng.sample(bestiary[system], rng.randint(1, 2))
        ]
        distance = rng.choice([0, rng.randint(1, 12), rng.randint(8, 25), rng.randint(15, 40)])
        if 0.15 < toll(system, heroes, foes, distance, 0, rough=True) < 0.85:
            return list(heroes), foes, distance


def check(number, bestiary):
    """Returns what was given, how far the toll went the wrong way, and the fight in words."""
    rng, system = random.Random(number), ("d20", "sage")[number % 2]
    heroes, foes, distance = close_fight(rng, system, bestiary)
    while True:
        is_hero = rng.random() < 0.4
        extras = (d20_extras if system == "d20" else sage_extras)(rng, is_hero)
        extras |= effect_extras(rng, system)
        name, index = rng.choice(list(extras)), rng.randrange(len(heroes if is_hero else foes))
        more_heroes, more_foes = list(heroes), list(foes)
        with suppress(InputError, StopIteration):  # it cannot have more of that
            if is_hero:
                more_heroes[index] = extras[name](heroes[index])
            else:
                more_foes[index] = (extras[name](foes[index][0]), *foes[index][1:])
            if (more_heroes, more_foes) != (heroes, foes):
                break
    before = toll(system, heroes, foes, distance, number)
    after = toll(system, more_heroes, more_foes, distance, number)
    who = heroes[index].name if is_hero else foes[index][0].name
    description = (
        f"{number}: {name} for {who}; {', '.join(hero.name for hero in heroes)} against "
        f"{', '.join(f'{n} × {combatant.name}' for combatant, _, n in foes)} from {distance}: "
        f"toll {before:.0%} → {after:.0%}"
    )
    return f"{system} {name}", (after - before) * (1 if is_hero else -1), description


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 1000
    first = int(sys.argv[2]) if sys.argv[2:] else 0
    bestiary = {system: shipped_creatures(system) for system in ("d20", "sage")}
    given, errors = Counter(), []
    for number in range(first, first + count):
        extra, error, description = check(number, bestiary)
        given[extra] += 1
        errors.append(error)
        if error > WRONG:
            print(description, flush=True)
    print(", ".join(f"{extra} {n}" for extra, n in sorted(given.items())))
    print(
        f"of {count}: {sum(e > WRONG for e in errors)} the wrong way by over 4 points, "
        f"{sum(e > VERY_WRONG for e in errors)} by over 12; the worst {max(errors) * 100:.1f}"
    )
