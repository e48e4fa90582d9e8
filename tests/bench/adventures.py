"""Adventures: how soon a verdict comes, how the time grows, and how well balancing does."""

from itertools import cycle, islice

from designer.analysis.adventure_verdict import evening_verdict, evening_verdicts
from designer.analysis.rating import RATINGS, rating, severity
from designer.analysis.search.adventure import balance_evening
from designer.encounter.adventures import Adventure
from designer.model.base import build
from designer.storage.adventures import outing_of
from designer.storage.lookup import Library
from tests.bench.measuring import HOME, spread, timed

ROOMS = {
    "d20": [{"goblin": 3}, {"candle-rat": 4}, {"goblin-firebug": 1, "goblin": 2}],
    "sage": [{"orc": 4}, {"skeleton": 4, "zombie": 1}, {"wolf": 3, "goblin": 2}],
}
LAST = {"d20": {"hobgoblin-drillmaster": 1, "goblin": 3}, "sage": {"ogre": 1, "orc": 3}}


def outing(system, fights, level=3):
    rooms = [*islice(cycle(ROOMS[system]), fights - 1), LAST[system]]
    steps = [
        {
            "creatures": [{"creature": f"{system}/{name}", "count": n} for name, n in room.items()],
            "distance": at % 2 * 8,
        }
        for at, room in enumerate(rooms)
    ]
    values = {"name": "x", "system": system, "party": {"level": level}, "steps": steps}
    return outing_of(Library(HOME), build(Adventure, values), None)


def balancing(system):
    times, held, ordered = [], 0, 0
    for target in RATINGS[:4]:
        seconds, made = timed(lambda t=target: balance_evening(outing(system, 6), t))
        replayed = evening_verdict(made.outing, 20_000, 987)
        *earlier, last = (severity(step.fresh).value for step in replayed.steps if step.fresh)
        times.append(seconds)
        held += replayed.rating is target
        ordered += last >= max(earlier) - 0.02
        print(f"  {rating(made.before)} to {target}: {replayed.rating}, {made.told}")
    print(f"{system}: balancing {spread(times)}; {held} of 4 hold, {ordered} end with the hardest")


if __name__ == "__main__":
    evening_verdict(outing("sage", 6), 20_000)  # to start the workers
    for system in ROOMS:
        first = [timed(lambda s=system: next(evening_verdicts(outing(s, 6))))[0] for _ in range(9)]
        print(f"{system}: the first verdict {spread(first)}")
        seconds, _ = timed(lambda s=system: evening_verdict(outing(s, 6), 10_000))
        print(f"{system}: 10,000 runs {seconds:.2f} s. For a party that gets through them all:")
        for fights in (3, 6, 12, 24):
            seconds, _ = timed(lambda s=system, n=fights: evening_verdict(outing(s, n, 6), 10_000))
            print(f"  {fights} fights {seconds:.2f} s")
        balancing(system)
