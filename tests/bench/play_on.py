"""The cost of playing a fight on from a saved state, beside that of a fresh fight."""

import gc
import time

from designer.sim import turns
from designer.sim.dice import SeededDice
from designer.sim.fight import Fight
from designer.sim.saving import save
from designer.sim.state_json import from_json, to_json
from designer.sim.totals import Totals, play_fights
from tests.bench.fights import encounter
from tests.encounter.staging import shipped_encounter


def microseconds(work, times):
    """The least processor time of five tries, for one of the `times` that the work repeats."""
    tries = []
    for _ in range(5):
        start = time.process_time()
        work()
        tries.append(time.process_time() - start)
    return 1e6 * min(tries) / times


def report(name, spec, fights=2000):
    """The state is saved after one turn, which leaves nearly the whole fight to be played."""
    fight = Fight(spec, SeededDice(1), {})
    turns.play_turn(fight)
    state = from_json(to_json(save(fight)))
    fresh = microseconds(lambda: play_fights(fight, 1, 0, fights, Totals(spec)), fights)
    saved = microseconds(lambda: play_fights(fight, 1, 0, fights, Totals(spec), state), fights)
    as_json = microseconds(lambda: from_json(to_json(state)), 1)
    print(
        f"{name}: fresh {fresh:.1f} µs, played on {saved:.1f} µs ({saved / fresh:.2f}×); "
        f"to JSON and back {as_json / 1000:.1f} ms"
    )


if __name__ == "__main__":
    gc.disable()
    for system in ("d20", "sage"):
        report(f"{system}, 4 against 6", encounter(system, 4, 6).spec())
    report("sage, 20 against 60", encounter("sage", 20, 60).spec(), 100)
    for name in ("d20/encounters/the-court-of-queen-gristle", "sage/encounters/crypt-ambush"):
        report(name, shipped_encounter(name).spec())
