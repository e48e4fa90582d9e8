"""Whole `simulate` commands, timed in turns with those of another checkout.

`python -m tests.bench.fights [OTHER]`, where OTHER is that checkout's `creature-designer`.
"""

import statistics
import subprocess
import sys
from pathlib import Path

from designer.encounter.models import Encounter
from designer.model.base import build, with_values
from designer.storage import records
from designer.storage.lookup import Library
from tests.bench.measuring import HOME, timed

CASES = [
    *((system, 4, 6, fights) for system in ("d20", "sage") for fights in (20_000, 200_000)),
    ("sage", 20, 60, 20_000),
]


def encounter(system, heroes, count):
    """A fight of creatures without abilities, so that every version plays it the same way."""
    creature = Library(HOME).creature({"d20": "d20/goblin", "sage": "sage/orc"}[system])
    records.save(with_values(creature, abilities=(), theme=""), HOME / f"plain-{system}.yaml")
    row = {"creature": f"plain-{system}", "count": count, "level": 4}
    values = {"name": "Bench", "system": system, "party": {"level": 4, "size": heroes}}
    return Library(HOME).resolve_encounter(build(Encounter, values | {"creatures": [row]}), None)


def seconds(program, path, fights):
    command = [program, "simulate", path, "--fights", str(fights), "--json"]
    return timed(lambda: subprocess.run(command, capture_output=True, check=True))[0]


if __name__ == "__main__":
    programs = [Path(sys.executable).with_name("creature-designer"), *sys.argv[1:2]]
    for system, heroes, count, fights in CASES:
        path = records.save(encounter(system, heroes, count).record, HOME / "bench.yaml").path
        turns = range(9 if heroes * fights < 100_000 else 3 if heroes < 20 else 1)
        runs = [[seconds(program, path, fights) for program in programs] for _ in turns]
        ours, *theirs = map(statistics.median, zip(*runs, strict=True))
        beside = f"; the other {theirs[0]:.2f} s, {theirs[0] / ours:.2f}× as long" if theirs else ""
        print(f"{system}, {heroes} against {count}, {fights:,} fights: {ours:.2f} s{beside}")
