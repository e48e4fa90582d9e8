"""How well and how quickly the searches do, and how little the seed matters. Takes many minutes.

Name the parts to run, or none for all.
"""

import random
import sys
from collections import Counter
from functools import partial
from itertools import product

from designer.analysis.adventure_verdict import adventure_verdict
from designer.analysis.rating import RATINGS, borderline_with, difficulty, rating
from designer.analysis.search.casts import Request
from designer.analysis.search.limits import DEFAULT_LIMITS
from designer.analysis.search.match import match_threat
from designer.analysis.search.other_game import in_other_game
from designer.analysis.search.rebalance import rebalance
from designer.analysis.search.suggest import SUGGESTIONS, suggest
from designer.analysis.simulate import compare
from designer.analysis.verdict import verdict
from designer.encounter.models import Encounter
from designer.model import shipped
from designer.model.base import build
from designer.storage import records
from designer.storage.adventures import resolve_stored_adventure
from designer.storage.index import Index, creatures_in
from designer.storage.lookup import Library, reference_party, sage_templates
from designer.storage.pool import Pool
from designer.text.encounters import describe
from designer.text.searches import change_lines
from tests.bench.measuring import HOME, library_of, shipped_creatures, spread, timed

GAMES, TARGETS = ("d20", "sage"), RATINGS[:4]
REPLAY_SEED = 987_654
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
    """Takes each shipped encounter to each rating, as `balance` does."""
    entries = list(Index(shipped.BESTIARY).scan())
    for system in GAMES:
        times, held, counts = [], 0, Counter()
        for encounter, target in product(shipped_encounters(system), TARGETS):
            pool = Pool(LIBRARY, entries, encounter.record, shipped.BESTIARY)
            helpers = pool.helpers(encounter, DEFAULT_LIMITS)
            seconds, answers = timed(partial(rebalance, encounter, target, helpers=helpers))
            times.append(seconds)
            held += (is_held := holds(answers[0]))
            counts[len(answers) if answers[0].changes else 0] += 1
            if not is_held or "-v" in sys.argv:
                changes = [change_lines(answer) for answer in answers]
                name = encounter.record.name
                print(f"  {name}, {target}, {seconds:.1f} s: {is_held}, {changes}", flush=True)
        print(f"rebalance, {system}: {held} of {len(times)} hold; {spread(times)}")
        print(f"  by the number of answers: {sorted(counts.items())}")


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


def seeds():
    """How far the toll of each shipped encounter and adventure moves over eight seeds."""
    paths = sorted(shipped.BESTIARY.glob("*/adventures/*"))
    adventures = [resolve_stored_adventure(LIBRARY, records.load(path)) for path in paths]
    widest = 0
    for played in [*(each for system in GAMES for each in shipped_encounters(system)), *adventures]:
        play = adventure_verdict if played in adventures else verdict
        tallies = [play(played, seed=seed).tally for seed in range(1, 9)]
        tolls, ratings = [t.toll.value for t in tallies], {rating(t) for t in tallies}
        widest = max(widest, max(tolls) - min(tolls))
        flagged = sum(borderline_with(tally) is not None for tally in tallies)
        if flagged or len(ratings) > 1:
            print(f"  {played.record.name}: {len(ratings)} ratings; borderline in {flagged} of 8")
    print(f"seeds: the toll moves by {widest:.1%} at most")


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
    for part in (suggestions, big_library, rebalances, conversions, seeds, matches):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
