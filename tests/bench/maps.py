"""How a map's fights agree with the line's, and how fast they are."""

import sys
from statistics import median

from designer.analysis.verdict import verdict, verdicts
from designer.analysis.workers import WORKERS
from designer.encounter.maps import Map
from designer.model.base import build
from designer.sim import turns
from designer.sim.dice import SeededDice
from designer.sim.fight import Fight
from designer.storage.maps import one_page_dungeon
from tests.bench.measuring import timed
from tests.encounter.mapping import drawn, dungeon, field, four_against

FOES = {
    "d20": [
        ("d20/hedge-wolf", 6),
        ("d20/goblin", 8),
        ("d20/deserter-arbalest", 4),
        ("d20/bridge-ogre", 2),
    ],
    "sage": [("sage/orc", 6), ("sage/wolf", 6), ("sage/bone-archer", 4), ("sage/troll", 1)],
}


def microseconds(encounter, fights=2000):
    """Of one fight on one core, once the paths are known."""
    fight = Fight(encounter.spec(), SeededDice(1), {})

    def play():
        for _ in range(fights):
            fight.reset()
            turns.play(fight)

    return median(timed(play)[0] for _ in range(5)) / fights * 1e6


def toll(encounter):
    return 100 * verdict(encounter, 4000).tally.toll.value


def speed():
    warren = one_page_dungeon.read(dungeon(), "Warren").map
    room = build(Map, drawn(" ".join(row[:11] for row in warren.rows[:11])))
    party, foes = [[2, y] for y in range(3, 7)], [[8, y] for y in range(2, 8)]
    for system in FOES:
        line, open_field = (four_against(system, distance=12, map=m) for m in (None, field()))
        first = timed(lambda map_=open_field: next(verdicts(map_)))[0]
        slow, fast = microseconds(open_field), microseconds(line)
        print(f"{system}, 20×20: {slow:.0f} µs, which is {fast / slow:.2f} of the line's speed")
        print(f"  first verdict: {first:.2f} s")
        small, large = (
            four_against(system, at=foes, party_at=party, map=m) for m in (room, warren)
        )
        whole = [timed(lambda each=each: verdict(each))[0] for each in (small, large)]
        ratio = microseconds(large) / microseconds(small)
        print(f"  a dungeon: {ratio:.2f}× its room's fight, {whole[1] / whole[0]:.2f}× its verdict")


def agreement():
    for system, foes in FOES.items():
        for foe, count in foes:
            settings = {
                "line": {},
                "squares": {"map": field()},
                "hexes": {"map": field(grid="hex")},
            }
            if count > 2:  # the others are too large for a corridor
                settings |= {"frontage 1": {"frontage": 1}, "corridor": {"map": field(40, 1)}}
            tolls = (
                f"{name} {toll(four_against(system, count, foe, distance=12, **values)):.0f}"
                for name, values in settings.items()
            )
            print(f"{count} × {foe}: {', '.join(tolls)}")


if __name__ == "__main__":
    WORKERS.start()
    for part in sys.argv[1:] or ("speed", "agreement"):
        globals()[part]()
