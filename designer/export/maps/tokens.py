"""The figures on a map, as discs with a letter or two."""

import re
from collections import Counter
from collections.abc import Sequence
from math import ceil, sqrt
from statistics import fmean
from typing import NamedTuple

from designer.export.maps import drawing
from designer.export.maps.geometry import Point
from designer.games.ground import Cell, centre_of
from designer.sim.board import Board
from designer.sim.grid.places import cells_under, grid_of
from designer.sim.spec import Allegiance, FightSpec

_COLOURS = {
    Allegiance.HERO: drawing.HERO,
    Allegiance.ALLY: drawing.ALLY,
    Allegiance.FOE: drawing.FOE,
}

_SMALL_WORDS = ("of", "the", "in", "a", "s", "d", "de", "des", "du", "l", "la", "le", "à")


class Token(NamedTuple):
    number: int
    name: str
    letters: str
    colour: drawing.RGB
    cells: tuple[Cell, ...]  # its own comes first
    centre: Point
    radius: float
    is_faint: bool = False  # it is down, or has not come yet
    health: float = 1  # the share of its HP that is left


def token_on(
    cells: Sequence[Cell], is_hex: bool, number: int, name: str, mark: str, allegiance: Allegiance
) -> Token:
    xs, ys = zip(*(centre_of(cell, is_hex) for cell in cells), strict=True)
    radius = ceil(sqrt(len(cells))) * (0.41 if is_hex else 0.43)
    centre = fmean(xs), fmean(ys)
    return Token(number, name, mark, _COLOURS[allegiance], tuple(cells), centre, radius)


def tokens_at(board: Board, figures: Sequence[tuple[str, Allegiance, int]]) -> list[Token]:
    """A token for each figure, which is given as its name, its allegiance and its position."""
    grid, marks = grid_of(board), letters_for([name for name, _, _ in figures])
    return [
        token_on(cells_under(grid, position), grid.layout.is_hex, n, name, marks[n], allegiance)
        for n, (name, allegiance, position) in enumerate(figures)
    ]


def starting_tokens(spec: FightSpec) -> list[Token]:
    figures = spec.figure_specs
    tokens = tokens_at(spec.board, [(one.name, one.allegiance, one.position) for one in figures])
    return [token._replace(is_faint=figures[token.number].arrives > 1) for token in tokens]


def letters_for(names: Sequence[str]) -> list[str]:
    """A short mark for each name, and no two alike: “Goblin 2” is G2, and “Fighter” is Fi."""
    marks, seen = [], Counter[str]()
    for name in names:
        *words, last = [w for w in re.split(r"[\s']+", name) if w and w not in _SMALL_WORDS] or [
            "?"
        ]
        if words and last.isdigit():
            mark = "".join(word[0] for word in words[-2:]).upper() + last
        else:
            mark = (words[-1][0] + last[0]).upper() if words else last[:2]
        seen[mark] += 1
        marks.append(mark + "′" * (seen[mark] - 1))
    return marks
