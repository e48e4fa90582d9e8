"""Whether a d20 creature keeps its rating in SAGE. With `fit`, finds the estimates' weights again.

Each creature is played in the number that is nearest Challenging for the d20 reference party of its
level, and then in the same number against SAGE's.
"""

import sys
from collections import Counter
from math import log
from random import Random
from statistics import fmean

import numpy as np

from designer.analysis.rating import RATINGS, difficulty, rating
from designer.analysis.search.threat import AIM, against
from designer.analysis.simulate import compare
from designer.convert.threat import SageChange, SageEstimator, in_d20
from designer.convert.to_sage import HOW_MANY, by_table, to_sage
from designer.encounter.groups import fight_spec
from designer.games.d20 import tables
from designer.games.d20.callings import d20_reference
from designer.games.d20.rules import at_level
from designer.games.sage.starters import sage_reference
from designer.model.base import with_values
from designer.model.links import Link
from designer.storage.lookup import sage_templates
from tests.makers import monster
from tests.sample_abilities import ABILITIES

COUNTS = (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 17, 20, 24)


def invented(seed):
    """A creature of any size, level and kind of attack, with up to three ready abilities."""
    rng = Random(seed)
    size = rng.choices(list(tables.BASE_HP_BANDS), (1, 3, 6, 3, 1))[0]
    low, high = tables.BASE_HP_BANDS[size]
    kinds = rng.choices(("melee", "ranged", "magic"), (5, 1, 1), k=rng.choice((1, 1, 2)))
    stats = {name: rng.randint(-2, 3) for name in ("str", "dex", "con", "int", "wis", "cha")}
    stats[tables.ATTACK_STAT[kinds[0]]] = rng.randint(0, 5)
    level = rng.randint(1, 10)
    helper = Link("helper", monster("Helper", level=level, size="small", base_hp=3))
    call = {"name": "Call", "uses": 1, "effect": {"creature": helper, "count": 2}}
    ready = [*(ABILITIES | {"Call for help": call}).values(), call | {"trigger": "turn"}]
    return monster(
        f"Invented {seed}",
        stats,
        level=level,
        size=size,
        base_hp=round(rng.randint(low, high) * rng.choice((1, 1, 1, 1, 2))),
        damage_curve=rng.choices(("standard", "boss"), (5, 1))[0],
        family=rng.choices(("", "undead", "evil"), (7, 1, 1))[0],
        resistances=rng.choices(([], ["slashing"], ["slashing", "blunt"]), (8, 1, 1))[0],
        def_phy_bonus=rng.choice((0, 0, 0, 2, -2)),
        attacks=[
            {"name": kind, "kind": kind, "per_round": rng.choices((1, 2), (5, 1))[0]}
            | {"damage_bonus": rng.choice((0, 0, 0, 2, -1))}
            for kind in kinds
        ],
        abilities=rng.sample(ready, rng.randint(0, 3)),
    )


def played(heroes, creature, count, fights, distance=0, rough=False):
    spec = fight_spec(against(heroes, creature, count), distance)
    return compare([spec], fights, 1, rough=rough)[0]


def ladder(heroes, creature, fights):
    """The difficulty of each count, up to the first that is Impossible."""
    result = {}
    for count in COUNTS:
        result[count] = difficulty(played(heroes, creature, count, fights, rough=True)).value
        if result[count] >= 0.9:
            break
    return result


def steps_harder(creature, fights=1000, distance=0, share=1.0):
    """How many ratings harder a creature is in SAGE. `share` scales the number played."""
    levelled, heroes = at_level(creature), d20_reference(creature.level)
    difficulties = ladder(heroes, levelled, fights // 10)
    count = max(1, round(share * min(difficulties, key=lambda n: abs(difficulties[n] - AIM))))
    sides = (heroes, levelled), (sage_reference(sage_templates()), to_sage(levelled).creature)
    before, after = (rating(played(*side, count, fights, distance)) for side in sides)
    return RATINGS.index(after) - RATINGS.index(before)


def report(title, creatures, **fight):
    steps = [steps_harder(creature, **fight) for creature in creatures]
    converted = [to_sage(at_level(creature)).creature for creature in creatures]
    noted = sum(any(each.name == HOW_MANY for each in one.abilities) for one in converted)
    print(
        f"{title}: {sum(abs(step) <= 1 for step in steps)} of {len(steps)} within one rating, "
        f"{steps.count(0)} the same, mean {fmean(steps):+.2f}; {noted} cards say how many to use",
        dict(sorted(Counter(steps).items())),
        [c.name for c, step in zip(creatures, steps, strict=True) if abs(step) > 1][:12],
        flush=True,
    )


def log_count(difficulties):
    """The logarithm of the number that is Challenging, from the two counts on either side of it."""
    odds = {n: log(max(result, 0.01) / max(1 - result, 0.01)) for n, result in difficulties.items()}
    aim = log(AIM / (1 - AIM))
    if odds[1] > aim:
        return (aim - odds[1]) / 3  # about the slope between larger counts
    return float(np.interp(aim, np.maximum.accumulate([*odds.values()]), np.log([*odds])))


def weights(samples):
    """Fits weights by least squares, to the creatures that can make a Challenging fight."""
    rows = [
        (estimate.features, log_count(difficulties))
        for estimate, difficulties in samples
        if difficulties[1] < 0.85 and max(difficulties.values()) > AIM
    ]
    features, wanted = map(np.array, zip(*rows, strict=True))
    result = np.linalg.lstsq(features, wanted, rcond=None)[0]
    error = np.std(features @ result - wanted)
    return f"{tuple(round(float(each), 2) for each in result)}, error {error:.2f}"


def with_random_numbers(levelled):
    """Fitted creatures are all about as dangerous, so they would not show what each number does."""
    rng = Random(levelled.name)
    stats = {"strength": rng.randint(6, 12), "health": rng.randint(5, 18)}
    attacks = [
        {"name": a.name, "per_round": rng.choice((1, 1, 2, 2, 3))}
        for a in levelled.creature.attacks
    ]
    pins = {"stats": stats, "armour": {"points": rng.randint(0, 4)}, "attacks": attacks}
    return by_table(at_level(with_values(levelled.creature, sage=pins))).creature


def fit():
    creatures = [at_level(invented(seed)) for seed in range(1000, 1600)]
    samples = [(in_d20(c), ladder(d20_reference(c.level), c, 200)) for c in creatures]
    print("D20_WEIGHTS =", weights(samples))
    party, converted = sage_reference(sage_templates()), [*map(with_random_numbers, creatures)]
    samples = [(SageEstimator(c).estimate(SageChange()), ladder(party, c, 200)) for c in converted]
    print("SAGE_WEIGHTS =", weights(samples))


if __name__ == "__main__":
    from tests.bench.measuring import shipped_creatures

    if sys.argv[1:] == ["fit"]:
        fit()
    else:
        others = [invented(seed) for seed in range(200)]
        report("shipped", shipped_creatures("d20"))
        report("invented", others)
        report("invented, from 12 squares", others[:100], distance=12)
        report("invented, half as many", others[:100], share=0.5)
        report("invented, half as many again", others[:100], share=1.5)
