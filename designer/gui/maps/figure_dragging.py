"""Follows a token while it is dragged across a map."""

from collections.abc import Sequence
from dataclasses import replace

from designer.export.maps.geometry import Point, cell_at
from designer.export.maps.tokens import Token
from designer.games.ground import Cell, centre_of
from designer.gui.maps.painting import Scene


def held_token(scene: Scene, stroke: Sequence[Point]) -> Token | None:
    """The token that a stroke began on. One that is up lies over one that is down."""
    cell = cell_at(stroke[0], scene.map.is_hex)
    there = (token for token in scene.tokens if cell in token.cells)
    return min(there, key=lambda token: token.is_faint, default=None)


def landing_cell(scene: Scene, token: Token, stroke: Sequence[Point]) -> Cell:
    """Where a token's own cell would be. A large one may be held by any of its cells."""
    is_hex = scene.map.is_hex
    (x, y), (x1, y1), (x2, y2) = (
        centre_of(cell, is_hex)
        for cell in (token.cells[0], cell_at(stroke[0], is_hex), cell_at(stroke[-1], is_hex))
    )
    return cell_at((x + x2 - x1, y + y2 - y1), is_hex)


def is_taken(scene: Scene, token: Token, cells: Sequence[Cell]) -> bool:
    others = (other for other in scene.tokens if other.number != token.number)
    return any(not other.is_faint and set(cells) & set(other.cells) for other in others)


def with_token_lifted(scene: Scene, token: Token, stroke: Sequence[Point]) -> Scene:
    (x, y), (x1, y1), (x2, y2) = token.centre, stroke[0], stroke[-1]
    lifted = token._replace(centre=(x + x2 - x1, y + y2 - y1))
    return replace(scene, tokens=[*(each for each in scene.tokens if each is not token), lifted])
