"""Whatever a search reports is what `simulate` gives for the file that it saved."""

import json
import re
from pathlib import Path

import pytest

ADVENTURE = """type: adventure
system: sage
name: Two rooms
party: {size: 4}
steps:
  - {creatures: [{creature: sage/orc, count: 4}], distance: 10}
  - {creatures: [{creature: sage/orc, count: 7}]}
"""
ODDS = re.compile(r"(\w+): (?:win|finish) [<>]?(\d+)%, (?:HP|Health) lost [<>]?(\d+)%")


def simulated(run, file, seed=1):
    data = json.loads(run(f"simulate {file} --json --seed {seed}").out)
    toll = data.get("worst_toll", data["toll"])
    return data["rating"], pytest.approx(100 * data["win"], abs=1), f"{100 * toll:.0f}"


def reported(text):
    return [(rating, int(win), toll) for rating, win, toll in ODDS.findall(text)]


@pytest.mark.parametrize(
    ("source", "target"),
    [("sage/encounters/crypt-ambush", "Easy"), ("rooms.yaml", "Manageable")],
)
def test_balance(run, source, target):
    Path("rooms.yaml").write_text(ADVENTURE)
    before, after, *_ = reported(
        run(f"balance {source} --target {target} --seed 5 -o out.yaml").out
    )
    assert (before, after) == (simulated(run, source, 5), simulated(run, "out.yaml", 5))
    assert after[0] == target


def test_suggest(run):
    odds = reported(run("suggest d20/encounters/goblin-kitchen --target intense --into new").out)
    assert odds == [simulated(run, path) for path in sorted(Path("new").iterdir())]


def test_convert(run):
    source = "d20/encounters/goblin-kitchen"
    odds = reported(run(f"convert {source} --to sage -o out.yaml").out)
    assert odds == [simulated(run, source), simulated(run, "out.yaml")]
