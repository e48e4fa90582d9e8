"""How well and how quickly the searches do, and whether a spread holds. Takes many minutes.

Name the parts to run, or none for all.
"""

import random
import sys
from dataclasses import replace
from functools import partial
from itertools import product

from designer.analysis.rating import RATINGS, band_of, difficulty, rating
from designer.analysis.search.casts import Request
from designer.analysis.search.changes import Prices, encounter_options, is_allowed, with_changes
from designer.analysis.search.match import match_threat
from designer.analysis.search.other_game import in_other_game
from designer.analysis.search.rebalance import rebalance
from designer.analysis.search.suggest import SUGGESTIONS, suggest
from designer.analysis.simulate import compare
from designer.analysis.verdict import verdict
from designer.encounter.models import Encounter
from designer.encounter.settings import Targeting
from designer.model import shipped
from designer.model.base import build, with_values
from designer.storage import records
from designer.storage.index import Index, creatures_in
from designer.storage.lookup import Library, reference_party, sage_templates
from designer.text.encounters import describe
from designer.text.searches import change_lines, change_text
from tests.bench.measuring import HOME, library_of, shipped_creatures, spread, timed

GAMES, TARGETS = ("d20", "sage"), RATINGS[:4]
REPLAY_SEED = 987_654
SAFELY = 0.03  # of difficulty: how far inside its rating a change must be to count as one missed
SMALL = 35  # the price below which every change is played: about three steps
LIBRARY = Library(HOME)


def replayed(encounter, fights=20_000):
    return compare([encounter.spec()], fights, REPLAY_SEED)[0]


def holds(proposal):
    return proposal.reached and rating(replayed(proposal.after)) == proposal.target


def make_encounter(system, party, **values):
    return LIBRARY.resolve_encounter(
        build(Encounter, {"name": "x", "system": system, "party": party} | values), None
    )


def shipped_encounters(system):
    paths = sorted(shipped.BESTIARY.glob(f"{system}/encounters/*"))
    return [LIBRARY.resolve_stored_encounter(records.load(path)) for path in paths]


def seeded_encounter(system, seed, max_rows=2):
    """A random encounter that is Easy to Intense, and not a walkover."""
    rng = random.Random(seed)
    pool = [e for e in creatures_in(Index(shipped.BESTIARY).scan()) if e.system == system]
    while True:
        size, level = rng.randint(2, 6), rng.randint(1, 8)
        near = [entry for entry in pool if not entry.level or abs(entry.level - level) < 2]
        rows = [
            {"creature": e.reference, "count": 1 if e.unique else rng.randint(1, size)}
            for e in rng.sample(near, rng.randint(1, max_rows))
        ]
        encounter = make_encounter(
            system, {"size": size, "level": level}, creatures=rows, distance=rng.choice([0, 10])
        )
        if 0.05 < difficulty(compare([encounter.spec()], 200, seed, rough=True)[0]).value < 0.85:
            return encounter


def suggestions():
    pool = creatures_in(Index(shipped.BESTIARY).scan())
    for system in GAMES:
        times, held = [], 0
        for seed, (size, target) in enumerate(product(range(2, 7), TARGETS)):
            encounter = make_encounter(
                system, {"size": size, "level": 1 + 3 * seed % 8}, distance=seed % 3 * 6
            )
            seconds, results = timed(
                lambda s=encounter, t=target, n=seed: suggest(
                    s, pool, LIBRARY.creature, Request(t), n
                )
            )
            times.append(seconds)
            held += (own := sum(map(holds, results)))
            if own < SUGGESTIONS:
                print(f"  {size} heroes, {target}: {own} of {len(results)}", flush=True)
        print(f"suggest, {system}: {held} of {SUGGESTIONS * len(times)} hold; {spread(times)}")


def big_library():
    folder = library_of(5000)
    pool, fetch = creatures_in(Index(folder).scan()), Library(folder).creature
    times = [
        timed(
            lambda s=system, t=target: suggest(
                make_encounter(s, {"level": 4}), pool, fetch, Request(t), 3
            )
        )[0]
        for system, target in product(GAMES, TARGETS)
    ]
    print(f"suggest from 5,000 creatures: {spread(times)}")


def rebalances():
    for system in GAMES:
        times, held = [], 0
        for encounter, target in product(shipped_encounters(system), TARGETS):
            seconds, proposal = timed(partial(rebalance, encounter, target))
            times.append(seconds)
            held += (is_held := holds(proposal))
            if not is_held:
                name, changes = encounter.record.name, change_lines(proposal)
                print(f"  {name}, {target}: {proposal.reached}, {changes}", flush=True)
        print(f"rebalance, {system}: {held} of {len(times)} hold; {spread(times)}")


def missed_changes(encounter, proposal):
    """The changes that are cheaper than the proposal's, and safely inside its rating."""
    low, high = band_of(proposal.target)

    def is_safe(option, fights, margin, rough=False):
        spec = with_changes(encounter, option.changes).spec()
        value = difficulty(compare([spec], fights, REPLAY_SEED, rough=rough)[0]).value
        return (low or -1) + margin <= value < high - margin

    def words(changes):
        return frozenset(change_text(change, encounter.game) for change in changes)

    limits, prices = proposal.limits, Prices(max_total=SMALL)
    options = encounter_options(encounter, proposal.before, limits, prices, per_band=10_000)
    price_of = {words(option.changes): option.price for option in options}
    price = price_of.get(words(proposal.changes), SMALL) if holds(proposal) else SMALL
    return [
        sorted(words(option.changes))
        for option in options
        if option.price < min(price, SMALL) and is_allowed(encounter, option.changes, limits)
        if is_safe(option, 300, -0.1, rough=True)
        if is_safe(option, 2000, 0) and is_safe(option, 20_000, SAFELY)
    ]


def smallest():
    """Counts the rebalances for which no cheaper change would have done."""
    for system in GAMES:
        count = 0
        for seed in range(40):
            encounter = seeded_encounter(system, seed)
            now = RATINGS.index(rating(replayed(encounter, 2000)))
            target = TARGETS[now + 1 if now == 0 or (now < 3 and seed % 2) else now - 1]
            proposal = rebalance(encounter, target)
            count += not (missed := missed_changes(encounter, proposal))
            if missed:
                print(f"  {seed} {target}: {change_lines(proposal)}, not {missed[0]}", flush=True)
        print(f"smallest change, {system}: {count} of 40")


def conversions():
    for system, other in (GAMES, GAMES[::-1]):
        times, kept = [], 0
        for seed in range(40):
            encounter = seeded_encounter(system, 100 + seed, 3)
            seconds, proposal = timed(partial(in_other_game, encounter, reference_party))
            times.append(seconds)
            was, now = rating(replayed(encounter)), rating(replayed(proposal.after))
            kept += was is now
            if was is not now:
                changes = change_lines(proposal)
                print(f"  {seed} {describe(encounter)}: {was}, {now}; {changes}", flush=True)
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
    times, results = zip(
        *(timed(lambda c=c: match_threat(c, sage_templates())) for c in creatures), strict=True
    )
    ratings = [
        there is here
        for match in results
        if match.is_matched
        for there, here in match.ratings.values()
    ]
    matched, higher = sum(m.is_matched for m in results), sum(bool(m.next_tier) for m in results)
    print(f"of {len(results)}: {matched} match in their tier; {spread(times)}")
    print(f"  those have the same rating in {sum(ratings)} of {len(ratings)} fights")
    ratios = sum(bool(match.ratio) for match in results)
    print(f"  of the rest, {higher} match a tier up; {ratios} get a ratio")


if __name__ == "__main__":
    replayed(
        make_encounter("sage", {}, creatures=[{"creature": "sage/orc", "count": 6}]),
        200_000,
    )  # to start the workers
    for part in (suggestions, big_library, rebalances, smallest, conversions, spreads, matches):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
