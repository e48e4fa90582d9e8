"""Fights a second, beside a plain Python loop of bare d20 attacks.

Give the path of another script that has `fights_per_second()` to measure against that instead.
"""

import random
import runpy
import sys

from designer.core.model import build
from designer.encounter.models import Encounter
from designer.library.lookup import Library
from designer.odds.verdict import verdict, verdicts
from tests.bench.measuring import HOME, peak_mb, spread, timed


def plain_fight(rng):
    party, foes = [41, 27, 23, 18], [17] * 6
    while party and foes:
        for _ in party:
            if foes and rng.randint(1, 20) >= 7:
                foes.sort()
                foes[0] -= rng.randint(1, 6) + rng.randint(1, 6) + 2
                if foes[0] <= 0:
                    foes.pop(0)
        for _ in foes:
            if party and rng.randint(1, 20) >= 10:
                victim = rng.randrange(len(party))
                party[victim] -= rng.randint(1, 6) + rng.randint(1, 6) + 1
                if party[victim] <= 0:
                    party.pop(victim)


def plain_rate():
    if sys.argv[1:]:
        return runpy.run_path(sys.argv[1])["fights_per_second"]()
    rng = random.Random(1)
    return 20_000 / timed(lambda: [plain_fight(rng) for _ in range(20_000)])[0]


def scene(system, heroes, count):
    row = {
        "creature": {"d20": "d20/goblin", "sage": "sage/orc"}[system],
        "count": count,
        "level": 4,
    }
    values = {"name": "Bench", "system": system, "party": {"level": 4, "size": heroes}}
    return Library(HOME).scene(build(Encounter, values | {"creatures": [row]}), None)


def report(system, base):
    usual = scene(system, 4, 6)
    verdict(usual, 1000)
    seconds, found = timed(lambda: verdict(usual, 200_000))
    rate = 200_000 / seconds
    print(f"{system}, 4 against 6: {rate:,.0f} a second, {rate / base:.1f}×; {found.length}")
    firsts = [timed(lambda n=n: next(verdicts(scene(system, 4, 6), seed=n)))[0] for n in range(15)]
    print(f"  first verdict: {spread(firsts)}")
    seconds, _ = timed(lambda: verdict(scene(system, 20, 60), 4000))
    print(f"  20 against 60: {4000 / seconds:,.0f} a second")
    seconds, _ = timed(lambda: verdict(usual, 1_000_000))
    print(f"  a million fights: {seconds:.0f} s, peak {peak_mb():.0f} MB")


if __name__ == "__main__":
    base = plain_rate()
    print(f"plain loop: {base:,.0f} fights a second")
    for system in ("d20", "sage"):
        report(system, base)
