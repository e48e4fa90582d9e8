"""Imports the 5e-bits file given as the argument, and measures how threat follows rating."""

import json
import sys
from pathlib import Path

import numpy as np

from designer.convert.either_game import combatant_in
from designer.encounter.lineups import lineup_of
from designer.encounter.parties import d20_reference, sage_reference
from designer.games.d20.rules import at_level
from designer.library import records
from designer.library.importers import reading
from designer.library.lookup import sage_templates
from designer.odds.search.threat import against
from designer.odds.simulate import compare
from tests.export.reading import deck, faces

LEVELS = range(1, 21)
GROUPS = ("special_abilities", "actions", "reactions", "legendary_actions")


def threats(creatures):
    """The party level at which three take half its HP. Past either end, in proportion."""
    tolls = [
        [
            t.toll.value
            for t in compare([lineup_of(against(party, at_level(c), 3)) for c in creatures], 200, 1)
        ]
        for party in map(d20_reference, LEVELS)
    ]
    for row in np.minimum.accumulate(tolls).T:
        inside = np.interp(-0.5, -row, LEVELS)
        yield inside * (row[0] / 0.5 if row[0] < 0.5 else row[-1] / 0.5 if row[-1] > 0.5 else 1)


def ranks(values):
    values = np.array(list(values))
    return (values[:, None] > values).sum(axis=1) + (values[:, None] == values).sum(axis=1) / 2


def lost_words(monster, creature, game):
    printed = "".join(face.text for face in faces(deck(creature, game=game).pdf))
    parts = [monster, *(part for group in GROUPS for part in monster.get(group, []))]
    return [word for part in parts for word in part.get("desc", "").split() if word not in printed]


if __name__ == "__main__":
    path = Path(sys.argv[1])
    monsters, delivery = json.loads(path.read_bytes()), reading.read(path)
    creatures = [records.from_text(records.to_text(a.record)) for a in delivery.creatures]
    print(f"{len(creatures)} of {len(monsters)} imported and read back")
    party = sage_reference(sage_templates())
    played = compare(
        [lineup_of(against(party, combatant_in("sage", c), 1)) for c in creatures], 50, 1
    )
    print(f"{len(played)} converted to SAGE and played")
    levels, ratings = list(threats(creatures)), ranks(m["challenge_rating"] for m in monsters)
    for name, values in (("extended", levels), ("held at 1", np.maximum(levels, 1))):
        spearman = np.corrcoef(ranks(values), ratings)[0, 1]
        print(f"Spearman, threats below level 1 {name}: {spearman:.3f}")
    for game in ("d20", "sage"):
        lost = [
            w for pair in zip(monsters, creatures, strict=True) for w in lost_words(*pair, game)
        ]
        print(f"words missing from the {game} cards: {len(lost)} {lost[:10]}")
