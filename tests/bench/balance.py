"""How well and how quickly Suggest, Rebalance and Match threat do. Takes several minutes."""

import sys
from itertools import product

from designer.core import shipped
from designer.core.model import build
from designer.encounter.models import Encounter
from designer.library import records
from designer.library.index import Index, creatures_in
from designer.library.lookup import Library, sage_templates
from designer.odds.rating import RATINGS, rating
from designer.odds.search.casts import Request
from designer.odds.search.match import MATCHED, match_threat
from designer.odds.search.rebalance import rebalance
from designer.odds.search.suggest import OFFERED, suggest
from designer.odds.simulate import compare
from tests.bench.measuring import HOME, library_of, shipped_creatures, spread, timed

TARGETS = RATINGS[:4]
REPLAY_SEED = 987_654


def holds(scene, proposal, fights=20_000):
    (replayed,) = compare([scene.lineup(proposal.rows)], fights, REPLAY_SEED)
    return proposal.reached and rating(replayed) == proposal.target


def offers(library, pool, system, size, target, seed):
    party = {"size": size, "level": 1 + seed % 8}
    scene = library.scene(build(Encounter, {"name": "x", "system": system, "party": party}), None)
    return timed(lambda: suggest(scene, pool, library.creature, Request(target), seed))


def suggestions():
    pool = creatures_in(Index(shipped.BESTIARY).scan())
    for system in ("d20", "sage"):
        times, held = [], 0
        for seed, (size, target) in enumerate(product(range(2, 7), TARGETS)):
            seconds, (scene, found) = offers(Library(HOME), pool, system, size, target, 3 * seed)
            times.append(seconds)
            held += sum(holds(scene, offer) for offer in found)
        print(f"suggest, {system}: {held} of {OFFERED * len(times)} hold; {spread(times)}")


def big_library():
    folder = library_of(5000)
    pool = creatures_in(Index(folder).scan())
    cases = product(("d20", "sage"), TARGETS)
    times = [offers(Library(folder), pool, system, 4, target, 3)[0] for system, target in cases]
    print(f"suggest from 5,000 creatures: {spread(times)}")


def rebalances():
    for system in ("d20", "sage"):
        times, held = [], 0
        for path, target in product(
            sorted(shipped.BESTIARY.glob(f"{system}/encounters/*")), TARGETS
        ):
            scene = Library(HOME).staged(records.load(path))
            seconds, (_, after) = timed(lambda s=scene, t=target: rebalance(s, t))
            times.append(seconds)
            held += holds(scene, after)
        print(f"rebalance, {system}: {held} of {len(times)} hold; {spread(times)}")


def matches():
    times, found = zip(
        *(timed(lambda c=c: match_threat(c, sage_templates())) for c in shipped_creatures("d20")),
        strict=True,
    )
    by_table = sum(abs(m.table_toll - m.d20_toll) <= MATCHED for m in found)
    matched = sum(abs(m.matched_toll - m.d20_toll) <= MATCHED for m in found)
    print(
        f"within 10 points, of {len(found)}: table {by_table}, matched {matched}; {spread(times)}"
    )


if __name__ == "__main__":
    for part in (suggestions, big_library, rebalances, matches):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
