"""Imports each file of 5e monsters in the folder given as the argument, and measures them."""

import re
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from random import Random

import numpy as np

from designer.analysis.search.threat import against
from designer.analysis.simulate import compare
from designer.convert.dnd5e.readers import text
from designer.convert.either_game import block_in, combatant_in
from designer.encounter.groups import fight_spec
from designer.export.options import MM, PrintOptions
from designer.export.pdf.card_faces import CardDesign
from designer.export.pdf.typesetter import Typesetter
from designer.export.text import plain
from designer.games.d20.callings import d20_reference
from designer.games.d20.rules import at_level
from designer.games.d20.stat_block import as_json
from designer.games.sage.starters import sage_reference
from designer.model.errors import InputError
from designer.storage.importers import reading
from designer.storage.lookup import sage_templates
from tests.convert.dnd5e.pasting import block

GAMES = ("d20", "sage")
# Harmful actions are found without the importer's own reader, so that it cannot flatter itself.
HARMFUL = re.compile(
    r"(?i)\d\)? \w+ damage|(be|become|is|has the) (knocked |magically )?(blinded|charmed|"
    r"frightened|grappled|paralyzed|petrified|poisoned|prone|restrained|stunned|unconscious)"
)


def monster_of(creature):
    return text.monster(creature.original.splitlines(), "")


def agreement(files):
    seen = defaultdict(list)
    for name, creatures in files.items():
        for creature in creatures if "2024" not in name and "awakened" not in name else ():
            numbers = as_json(at_level(creature))
            seen[creature.name].append(
                tuple(numbers[key] for key in ("level", "hp", "def_phy", "def_mag", "power"))
            )
    shared = {name: each for name, each in seen.items() if len(each) > 1}
    return [name for name, each in shared.items() if len(set(each)) > 1], len(shared)


def unplayed_actions(creature):
    actions = [f for f in monster_of(creature).features if f.section == "Actions"]
    harmful = [f.name for f in actions if HARMFUL.search(f.text)]
    played = [a.name for a in creature.attacks] + [
        a.name for a in creature.abilities if a.all_effects
    ]
    return [name for name in harmful if name not in played], len(harmful)


def faces(creature, game, typesetter):
    block = block_in(game, creature)
    return len(CardDesign(typesetter.look(block.grade), block, None, (63 * MM, 88 * MM)).pages)


def d20_threats(creatures):
    """The party level at which three take half its HP, extrapolated if need be."""
    levels = [1, 2, 3, 4, 6, 8, 10, 12, 14, 17, 20]
    specs = (
        [fight_spec(against(d20_reference(n), at_level(c), 3)) for c in creatures] for n in levels
    )
    tolls = [[t.toll.value for t in compare(each, 100, 1, rough=True)] for each in specs]
    for row in np.minimum.accumulate(tolls).T:
        inside = np.interp(-0.5, -row, levels)
        yield inside * (row[0] / 0.5 if row[0] < 0.5 else row[-1] / 0.5 if row[-1] > 0.5 else 1)


def sage_threats(creatures):
    """The reference party's toll against one, two, four and eight, summed."""
    party = sage_reference(sage_templates())
    specs = (
        [fight_spec(against(party, combatant_in("sage", c), count)) for c in creatures]
        for count in (1, 2, 4, 8)
    )
    return np.sum([[t.toll.value for t in compare(e, 100, 1, rough=True)] for e in specs], axis=0)


def spearman(*series):
    arrays = [np.array(list(values)) for values in series]
    ranks = [(v[:, None] > v).sum(axis=1) + (v[:, None] == v).sum(axis=1) / 2 for v in arrays]
    return np.corrcoef(*ranks)[0, 1]


def seconds_for_300(creatures):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "chapter.txt")).write_text(
            "\n".join(creature.original for creature in creatures[:300])
        )
        start = time.perf_counter()
        command = [sys.executable, "-m", "designer", "import", path, "--into", folder]
        subprocess.run(command, capture_output=True, check=True)
        assert len(list(Path(folder).glob("*.yaml"))) == 300
        return time.perf_counter() - start


def slowest_input():
    """Long runs of what the readers' patterns look for, set into a block at seeded places."""
    dice, worst = Random(1), (0.0, "")
    runs = [
        *["(", ")", "*", ">", "|", "_", "[", "[[", "<", "<b>", ":", ".", ",", "-", "\\", "1", "A"],
        "Aa ",
        "Hit: 1 ",
        "DC 1 ",
        "AC 1\n",
    ]
    runs += [
        "STR ",
        "one with its ",
        "a or ",
        "\n",
        "Bite. ",
        "the Gnawer ",
        "1d6 ",
        "_a ",
        "\nCR 1",
        "\n```ad-a\n",
        "bit. Aa. ",
        "fire, ",
        "```statblock\n",
        "\n{{monster\n",
        "\n```\n",
        "+1d6",
        " ",
        "Tiny fey ",
        "Actions ",
        "\nAa",
        "\n1",
    ]
    for run in runs * 4:
        words = dice.choice((block(), block("**Multiattack.** It makes two attacks."))).split(" ")
        words.insert(dice.randrange(len(words)), run * (40_000 // len(run)))
        start = time.perf_counter()
        with suppress(InputError):
            reading.read_text(" ".join(words))
        worst = max(worst, (time.perf_counter() - start, run))
    return worst


if __name__ == "__main__":
    files = {}
    for path in sorted(set(Path(sys.argv[1]).glob("*.*")) - {Path(sys.argv[1], "README.md")}):
        found = reading.read(path)
        files[path.name] = [each.record for each in found.creatures]
        print(f"{path.name}: {len(found.creatures)} imported", *found.refused, sep="; ")
        for each in found.creatures:
            for note in (note for note in each.notes if note.is_warning):
                print(f"  warning: {each.record.name}: {note.message}")
    everyone = [creature for creatures in files.values() for creature in creatures]
    differing, shared = agreement(files)
    print(f"{shared - len(differing)} of {shared} agree between files; not {differing}")
    typesetter = Typesetter(PrintOptions(), Path())
    for game in GAMES:
        texts = {c.name: plain.write([block_in(game, c)]) for c in everyone}
        alien = [name for name, said in texts.items() if re.search(r"to\s+hit|\bDC\b", said)]
        fit = sum(faces(c, game, typesetter) == 1 for c in everyone)
        print(f"{game}: {fit} of {len(everyone)} fit one face; “to hit” or “DC” in {alien}")
    actions = [unplayed_actions(creature) for creature in everyone]
    left, total = [name for names, _ in actions for name in names], sum(n for _, n in actions)
    print(f"{total - len(left)} of {total} harmful actions are played; not {sorted(set(left))}")
    for name in ("srd-sample.json", "srd-2024.md"):
        ratings = [monster_of(creature).challenge for creature in files[name]]
        d20, sage = (spearman(of(files[name]), ratings) for of in (d20_threats, sage_threats))
        print(f"{name}: Spearman {d20:.3f} in d20, {sage:.3f} in SAGE")
    print(f"300 import in {seconds_for_300(everyone):.1f} s")
    print("the slowest 40 KB of nonsense took {:.2f} s: {!r}".format(*slowest_input()))
