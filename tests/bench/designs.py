"""Designs a creature of every role, theme and rank in both games, and plays it with another seed.

The ratings, the levels and the parties go round in turn. An argument N tries only every Nth design.
"""

import sys
import time
from collections import Counter
from itertools import product
from statistics import median, quantiles

from designer.analysis import verdict
from designer.analysis.rating import Rating
from designer.design.concept import Idea
from designer.design.designing import design
from designer.design.ranks import RANKS, Rank
from designer.encounter.models import ReferenceParty
from designer.export.options import PrintOptions
from designer.export.pdf.cards import face_by_face
from designer.export.pdf.raster import pages
from designer.export.pdf.typesetter import Typesetter
from designer.export.printables import printables_of
from designer.games.roles import Role
from designer.model import shipped
from designer.model.progress import no_progress
from designer.storage import catalogues
from designer.storage.lookup import Library

TARGETS = (Rating.MANAGEABLE, Rating.CHALLENGING, Rating.INTENSE)
LEVELS = (1, 2, 3, 5, 8)
COUNTS = {
    Rank.MINION: 8,
    Rank.STANDARD: 3,
    Rank.BOSS: 1,
    Rank.BASIC: 4,
    Rank.SPECIAL: 2,
    Rank.ELITE: 1,
}
OTHER_SEED = 77


def cards_for(library, creature):
    typesetter = Typesetter(PrintOptions(backs="none"), library.folder)
    own = printables_of(library, creature.with_references(str), None)[:1]
    return len(list(pages(face_by_face(typesetter, own, no_progress).pdf, 10)))


def main(step):
    library = Library(shipped.BESTIARY)
    workshop = catalogues.workshop(library)
    for system, ranks in RANKS.items():
        cases = list(enumerate(product(workshop.catalogue.themes, Role, ranks)))[::step]
        counts, times, rounds = Counter(), [], []
        for number, (theme, role, rank) in cases:
            target, level = TARGETS[(number + number // 3) % 3], LEVELS[number % 5]
            fight = workshop.fight(system, ReferenceParty(level=level), COUNTS[rank])
            began = time.perf_counter()
            idea = Idea(system, "", role, theme, rank, seed=number)
            fitted = design(idea, workshop, fight, target).fitted
            times.append(time.perf_counter() - began)
            played = verdict.verdict(fitted.encounter, seed=OTHER_SEED)
            rounds.append(played.tally.length)
            faults = {
                "missed": played.rating is not target,
                "never used": fitted.creature.name in dict(played.unused_powers),
                "warned": bool(fitted.creature.warnings()),
                "two cards": cards_for(library, fitted.creature) > 1,
                "over 3 s": times[-1] > 3,
                "over 8 rounds": rounds[-1] > 8,
            }
            counts.update(found := [fault for fault in faults if faults[fault]])
            if found:
                print(
                    f"  {theme} {role} {rank}, level {level}, {target}: {found}, {played.rating}, "
                    f"{times[-1]:.1f} s, {rounds[-1]:.1f} rounds"
                )
        print(f"{system}: {len(cases)} designs, with these faults: {dict(counts)}")
        for name, values in (("seconds", times), ("rounds", rounds)):
            usual, high = median(values), quantiles(values, n=20)[-1]
            print(
                f"  {name}: median {usual:.1f}, 19 in 20 under {high:.1f}, most {max(values):.1f}"
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1)
