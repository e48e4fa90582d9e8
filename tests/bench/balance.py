"""How well and how quickly the searches do, and whether a spread holds. Takes many minutes.

Name the parts to run, or none for all.
"""

import random
import sys
from dataclasses import replace
from itertools import product

from designer.analysis.rating import RATINGS, band_of, difficulty, rating
from designer.analysis.search.casts import Request
from designer.analysis.search.encounter_in_other_game import in_other_game
from designer.analysis.search.levers import chosen
from designer.analysis.search.match import match_threat
from designer.analysis.search.rebalance import rebalance, space_of
from designer.analysis.search.suggest import OFFERED, suggest
from designer.analysis.simulate import compare, plan_for
from designer.analysis.verdict import verdict
from designer.encounter.models import Encounter
from designer.encounter.settings import Targeting
from designer.model import shipped
from designer.model.base import build, with_values
from designer.storage import records
from designer.storage.index import Index, creatures_in
from designer.storage.lookup import Library, reference_party, sage_templates
from tests.bench.measuring import HOME, library_of, shipped_creatures, spread, timed

GAMES, TARGETS = ("d20", "sage"), RATINGS[:4]
REPLAY_SEED = 987_654
SAFELY = 0.03  # of severity: how far inside its rating a change must be to count as one missed
SMALL = 35  # the price below which every change is played: about three steps
LIBRARY = Library(HOME)


def replayed(encounter, fights=20_000):
    return compare([encounter.spec()], fights, REPLAY_SEED)[0]


def holds(proposal):
    return proposal.reached and rating(replayed(proposal.encounter)) == proposal.target


def resolve_stored_encounter(system, party, **values):
    return LIBRARY.resolve_encounter(
        build(Encounter, {"name": "x", "system": system, "party": party} | values), None
    )


def shipped_encounters(system):
    paths = sorted(shipped.BESTIARY.glob(f"{system}/encounters/*"))
    return [LIBRARY.resolve_stored_encounter(records.load(path)) for path in paths]


def seeded_encounter(system, seed, most_rows=2):
    """Of Easy to Intense, and not a walkover."""
    rng = random.Random(seed)
    pool = [e for e in creatures_in(Index(shipped.BESTIARY).scan()) if e.system == system]
    while True:
        size, level = rng.randint(2, 6), rng.randint(1, 8)
        near = [entry for entry in pool if not entry.level or abs(entry.level - level) < 2]
        rows = [
            {"creature": e.reference, "count": 1 if e.unique else rng.randint(1, size)}
            for e in rng.sample(near, rng.randint(1, most_rows))
        ]
        encounter = resolve_stored_encounter(
            system, {"size": size, "level": level}, creatures=rows, distance=rng.choice([0, 10])
        )
        if 0.05 < difficulty(compare([encounter.spec()], 200, seed, rough=True)[0]).value < 0.85:
            return encounter


def suggestions():
    pool = creatures_in(Index(shipped.BESTIARY).scan())
    for system in GAMES:
        times, held = [], 0
        for seed, (size, target) in enumerate(product(range(2, 7), TARGETS)):
            encounter = resolve_stored_encounter(
                system, {"size": size, "level": 1 + 3 * seed % 8}, distance=seed % 3 * 6
            )
            seconds, found = timed(
                lambda s=encounter, t=target, n=seed: suggest(
                    s, pool, LIBRARY.creature, Request(t), n
                )
            )
            times.append(seconds)
            held += (own := sum(map(holds, found)))
            if own < OFFERED:
                print(f"  {size} heroes, {target}: {own} of {len(found)}", flush=True)
        print(f"suggest, {system}: {held} of {OFFERED * len(times)} hold; {spread(times)}")


def big_library():
    folder = library_of(5000)
    pool, fetch = creatures_in(Index(folder).scan()), Library(folder).creature
    times = [
        timed(
            lambda s=system, t=target: suggest(
                resolve_stored_encounter(s, {"level": 4}), pool, fetch, Request(t), 3
            )
        )[0]
        for system, target in product(GAMES, TARGETS)
    ]
    print(f"suggest from 5,000 creatures: {spread(times)}")


def rebalances():
    for system in GAMES:
        times, with_plan, held = [], [], 0
        for encounter, target in product(shipped_encounters(system), TARGETS):
            plan = plan_for(encounter.spec(), 20_000, 1)
            with_plan.append(
                timed(lambda s=encounter, t=target, p=plan: rebalance(s, t, plan=p))[0]
            )
            seconds, (_, after) = timed(lambda s=encounter, t=target: rebalance(s, t))
            times.append(seconds)
            held += (own := holds(after))
            if not own:
                print(
                    f"  {encounter.record.name}, {target}: {after.reached}, {after.told}",
                    flush=True,
                )
        print(f"rebalance, {system}: {held} of {len(times)} hold; {spread(times)}")
        print(f"  with the verdict's plan, as in the window: {spread(with_plan)}")


def cheaper_points(axes, below):
    if not axes:
        yield (), 0
        return
    for at, price in enumerate([0, *(step.price for step in axes[0].steps)]):
        if price < below:
            for rest, more in cheaper_points(axes[1:], below - price):
                yield (at, *rest), price + more


def smallest():
    """Every cheaper change is played. None may be safely inside the rating."""
    for system in GAMES:
        found = 0
        for seed in range(40):
            encounter = seeded_encounter(system, seed)
            now = RATINGS.index(rating(replayed(encounter, 2000)))
            target = TARGETS[now + 1 if now == 0 or (now < 3 and seed % 2) else now - 1]
            before, after = rebalance(encounter, target)
            space, (low, high) = space_of(encounter, before, after.limits), band_of(target)
            prices = {s.words: s.price for axis in space.axes for s in axis.steps}
            price = sum(prices[words] for words in after.told) if holds(after) else SMALL

            def is_safe(tally, margin, low=low, high=high):
                return (low or -1) + margin <= difficulty(tally).value < high - margin

            missed = [
                chosen(space.axes, point)
                for point, _ in cheaper_points(space.axes, min(price, SMALL))
                if (specs := space.specs_at(point))
                if is_safe(compare(specs, 300, REPLAY_SEED, rough=True)[0], -0.1)
                if is_safe(compare(specs, 2000, REPLAY_SEED)[0], 0)
                if is_safe(compare(specs, 20_000, REPLAY_SEED)[0], SAFELY)
            ]
            found += not missed
            if missed:
                print(
                    f"  {seed} {target}: {after.told}, not {[c.words for _, c in missed[0]]}",
                    flush=True,
                )
        print(f"smallest change, {system}: {found} of 40")


def conversions():
    for system, other in (GAMES, GAMES[::-1]):
        times, kept = [], 0
        for seed in range(40):
            encounter = seeded_encounter(system, 100 + seed, 3)
            seconds, carried = timed(
                lambda s=encounter, o=other: in_other_game(s, o, reference_party)
            )
            times.append(seconds)
            was, now = rating(replayed(encounter)), rating(replayed(carried.after.encounter))
            kept += was is now
            if was is not now:
                print(
                    f"  {seed} {encounter.describe()}: {was}, {now}; {carried.after.told}",
                    flush=True,
                )
        print(f"convert to {other}: {kept} of 40 keep their rating; {spread(times)}")


def spreads():
    outside = []
    for encounter in (encounter for system in GAMES for encounter in shipped_encounters(system)):
        low, high = verdict(encounter).spread.of("toll")
        for heroes, creatures in product(Targeting, repeat=2):
            rules = with_values(
                encounter.record.rules, hero_targeting=heroes, creature_targeting=creatures
            )
            toll = replayed(
                replace(encounter, record=with_values(encounter.record, rules=rules))
            ).toll.value
            outside.append(max(0, low - toll, toll - high))
            if outside[-1] > 0.02:
                print(f"  {encounter.record.name}, {heroes}, {creatures}: by {outside[-1]:.3f}")
    print(f"spread: of {len(outside)} tolls, the furthest is {max(outside):.1%} outside")


def matches():
    creatures = shipped_creatures("d20")
    times, found = zip(
        *(timed(lambda c=c: match_threat(c, sage_templates())) for c in creatures), strict=True
    )
    ratings = [
        there is here
        for match in found
        if match.is_matched
        for there, here in match.ratings.values()
    ]
    matched, higher = sum(m.is_matched for m in found), sum(bool(m.next_tier) for m in found)
    print(f"of {len(found)}: {matched} match in their tier; {spread(times)}")
    print(f"  those have the same rating in {sum(ratings)} of {len(ratings)} fights")
    print(
        f"  of the rest, {higher} match a tier up; {sum(bool(m.ratio) for m in found)} get a ratio"
    )


if __name__ == "__main__":
    replayed(
        resolve_stored_encounter("sage", {}, creatures=[{"creature": "sage/orc", "count": 6}]),
        200_000,
    )  # to start the workers
    for part in (suggestions, big_library, rebalances, smallest, conversions, spreads, matches):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
