"""Whom each level of play attacks, beside what logs of real games show.

It counts the first attack of each turn in which there were two or more foes to choose from, in the
shipped d20 encounters and in four heroes against three to five goblins. Of the foes,
only those with typical tactics are counted.
"""

from collections import Counter
from dataclasses import replace
from itertools import product

from designer.analysis.replay import record
from designer.analysis.simulate import plan_for
from designer.games.terms import Play
from designer.model import shipped
from designer.sim.d20.events import Attacked
from designer.sim.dice import SeededDice
from designer.sim.events import Wounded
from designer.sim.fight import Fight
from designer.sim.spec import Allegiance
from designer.sim.state import Status
from tests.encounter.staging import make_encounter, row, shipped_encounter

# From 11 logs of the FIREBALL data set: the share of attacks, and what chance alone would give.
REAL = {
    (Allegiance.HERO, "the fewest HP"): (48, 35),
    (Allegiance.HERO, "a wounded foe"): (76, 45),
    (Allegiance.HERO, "the foe last hit"): (55, 31),
    (Allegiance.FOE, "the foe last hit"): (36, 27),
}


def count_choices(replay, seen, by_chance, choices):
    last_hit = {}
    for before, moment in zip(replay.moments, replay.moments[1:], strict=False):
        attack = next((event for event in moment.events if isinstance(event, Attacked)), None)
        if attack is None:
            continue
        allegiance, cast = replay.cast[attack.who].allegiance, replay.cast
        listed = replay.spec.figure_specs[attack.who : attack.who + 1]
        is_counted = allegiance is Allegiance.HERO or any(one.style.follows for one in listed)
        foes = {
            number: figure.hp
            for number, figure in enumerate(before.figures)
            if figure.status is Status.UP
            and (cast[number].allegiance is Allegiance.FOE) != (allegiance is Allegiance.FOE)
        }
        kinds = {
            "the fewest HP": [n for n, hp in foes.items() if hp == min(foes.values())],
            "a wounded foe": [n for n, hp in foes.items() if hp < cast[n].full_hp],
            "the foe last hit": [n for n in foes if n == last_hit.get(allegiance)],
        }
        for kind, numbers in kinds.items():
            if is_counted and 0 < len(numbers) < len(foes):  # or else it had no such choice
                choices[allegiance, kind] += 1
                seen[allegiance, kind] += attack.target in numbers
                by_chance[allegiance, kind] += len(numbers) / len(foes)
        for event in moment.events:
            if isinstance(event, Wounded) and event.who in foes:
                last_hit[allegiance] = event.who


def shares(encounters, play, fights=100):
    seen, by_chance, choices = Counter(), Counter(), Counter()
    for encounter in encounters:
        spec = replace(encounter, play=play).spec()
        plan = plan_for(spec, 2000)
        for number in range(fights):
            replay = record(Fight(spec, SeededDice(1, number), plan, recording=True))
            count_choices(replay, seen, by_chance, choices)
    return {key: (seen[key] / choices[key], by_chance[key] / choices[key]) for key in REAL}


if __name__ == "__main__":
    names = sorted(path.stem for path in (shipped.BESTIARY / "d20/encounters").glob("*.yaml"))
    samples = {
        "all in melee": [make_encounter("d20", row("d20/goblin", n, level=3)) for n in (3, 4, 5)],
        "shipped": [shipped_encounter(f"d20/encounters/{name}") for name in names],
    }
    for (name, encounters), play in product(samples.items(), Play):
        print(f"{name}, {play} players")
        for (allegiance, kind), (share, chance) in shares(encounters, play).items():
            real = "{}% (chance {}%)".format(*REAL[allegiance, kind])
            print(f"  {allegiance.name:5}{kind:18}{share:4.0%} (chance {chance:.0%}); real: {real}")
