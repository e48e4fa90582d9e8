"""Lineups as rows: the heroes, then the allies, then the foes.

Figures alike are one *kind*, and the rules look numbers up by kind. So lineups that share their
heroes, distance and settings can be played in one batch, which is what makes searching quick.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from designer.fight.arrays import indexes, numbers
from designer.fight.lineup import Figure, Lineup, distinct, full_hp

PARTY, FOES = 0, 1


class Roster:
    def __init__(self, lineups: Sequence[Lineup]) -> None:
        self.lineups = lineups
        first = lineups[0]
        self.heroes, self.distance, self.settings = first.heroes, first.distance, first.settings
        self.kinds = distinct([figure for lineup in lineups for figure in lineup.figures])
        self.full_hp = numbers(map(full_hp, self.kinds))

        party = max(len(lineup.party) for lineup in lineups)
        self.rows = party + max(len(lineup.foes) for lineup in lineups)
        self.sides = (slice(0, party), slice(party, self.rows))
        self.seats = [
            [*range(len(lineup.party)), *range(party, party + len(lineup.foes))]
            for lineup in lineups
        ]
        number = {id(figure): kind for kind, figure in enumerate(self.kinds)}
        self.kind = np.zeros((self.rows, len(lineups)), np.intp)
        self.hp = np.zeros(self.kind.shape, np.int32)  # an empty row starts out of the fight
        for column, (lineup, rows) in enumerate(zip(lineups, self.seats, strict=True)):
            self.kind[rows, column] = kinds = indexes(number[id(f)] for f in lineup.figures)
            self.hp[rows, column] = self.full_hp[kinds]
        self.hp[: len(self.heroes)] -= numbers(seat.wounds for seat in self.heroes)[:, None]
        self.kinds_of = [
            sorted(set(self.kind[rows][self.hp[rows] > 0].tolist())) for rows in self.sides
        ]

    def opponents(self, kind: int) -> Iterator[tuple[int, Figure]]:
        """The kinds that one may meet. Tables need no other pairs."""
        for side in (PARTY, FOES):
            if kind in self.kinds_of[side]:
                yield from ((other, self.kinds[other]) for other in self.kinds_of[1 - side])
