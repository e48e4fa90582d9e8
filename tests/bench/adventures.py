"""Adventures: how soon a verdict comes, how the time grows, and how well balancing does."""

from itertools import cycle, islice

from designer.analysis.adventure_verdict import adventure_verdict, adventure_verdicts
from designer.analysis.rating import RATINGS, difficulty, rating
from designer.analysis.search.adventure import balance_adventure
from designer.encounter.adventures import Adventure
from designer.model.base import build
from designer.storage.adventures import resolve_adventure
from designer.storage.lookup import Library
from designer.text.searches import change_lines
from tests.bench.measuring import HOME, spread, timed

ROOMS = {
    "d20": [{"goblin": 3}, {"candle-rat": 4}, {"goblin-firebug": 1, "goblin": 2}],
    "sage": [{"orc": 4}, {"skeleton": 4, "zombie": 1}, {"wolf": 3, "goblin": 2}],
}
LAST = {"d20": {"hobgoblin-drillmaster": 1, "goblin": 3}, "sage": {"ogre": 1, "orc": 3}}


def adventure(system, fights, level=3):
    rooms = [*islice(cycle(ROOMS[system]), fights - 1), LAST[system]]
    steps = [
        {
            "creatures": [{"creature": f"{system}/{name}", "count": n} for name, n in room.items()],
            "distance": index % 2 * 8,
        }
        for index, room in enumerate(rooms)
    ]
    values = {"name": "x", "system": system, "party": {"level": level}, "steps": steps}
    return resolve_adventure(Library(HOME), build(Adventure, values), None)


def balancing(system):
    times, held, ordered = [], 0, 0
    for target in RATINGS[:4]:
        seconds, (proposal, *_) = timed(lambda t=target: balance_adventure(adventure(system, 6), t))
        replayed = adventure_verdict(proposal.after, 20_000, 987)
        *earlier, last = (difficulty(step.fresh).value for step in replayed.steps if step.fresh)
        times.append(seconds)
        held += replayed.rating is target
        ordered += last >= max(earlier) - 0.02
        print(
            f"  {rating(proposal.before)} to {target}: {replayed.rating}, {change_lines(proposal)}"
        )
    print(f"{system}: balancing {spread(times)}; {held} of 4 hold, {ordered} end with the hardest")


if __name__ == "__main__":
    adventure_verdict(adventure("sage", 6), 20_000)  # to start the workers
    for system in ROOMS:
        first = [
            timed(lambda s=system: next(adventure_verdicts(adventure(s, 6))))[0] for _ in range(9)
        ]
        print(f"{system}: the first verdict {spread(first)}")
        seconds, _ = timed(lambda s=system: adventure_verdict(adventure(s, 6), 10_000))
        print(f"{system}: 10,000 runs {seconds:.2f} s. For a party that gets through them all:")
        for fights in (3, 6, 12, 24):
            seconds, _ = timed(
                lambda s=system, n=fights: adventure_verdict(adventure(s, n, 6), 10_000)
            )
            print(f"  {fights} fights {seconds:.2f} s")
        balancing(system)
