"""Sentences about a map and its ground."""

from designer.encounter.cells import written
from designer.encounter.maps import Map
from designer.games.d20.tables import CONDITION_MODIFIER
from designer.games.ground import Cell, Ground
from designer.i18n import mark, tr

GROUND_RULES = {
    Ground.FLOOR: mark("Open ground."),
    Ground.WALL: mark("It blocks moves and sight."),
    Ground.DOOR: mark("It blocks sight until someone goes through. Opening it is free."),
    Ground.DIFFICULT: mark("A cell costs two to enter."),
    Ground.COVER: mark(
        "A shot at one who is in it or just behind it has −{points} in d20, and −1D in SAGE. "
        "A cell costs two to enter."
    ),
    Ground.PIT: mark("Only flyers cross it. Shots pass over."),
    Ground.DAMAGING: mark(
        "It deals {damage} to one who enters it, and again each round that they stay."
    ),
}


def ground_rule(map_: Map, ground: Ground) -> str:
    return tr(GROUND_RULES[ground], damage=map_.damage, points=CONDITION_MODIFIER)


def ground_rules(map_: Map) -> list[tuple[str, str]]:
    """The name and the rule of each special kind of ground that a map has."""
    letters = set("".join(map_.rows)) - {Ground.FLOOR, Ground.WALL}
    return [(ground.label, ground_rule(map_, ground)) for ground in Ground if ground in letters]


def size_of(map_: Map) -> str:
    message = mark("{width}×{height} hexes") if map_.is_hex else mark("{width}×{height} squares")
    return tr(message, width=map_.width, height=map_.height)


def about_cell(map_: Map, cell: Cell) -> str:
    """Where a cell is, what its ground does, and the note on it."""
    ground = map_.ground_at(cell)
    rule = "" if ground in (Ground.FLOOR, Ground.WALL) else ground_rule(map_, ground)
    name = tr("Secret door") if cell in map_.secret_doors else ground.label
    notes = (label.text for label in map_.labels if label.at == cell)
    return "\n".join(filter(None, [f"{name} {written(cell)}", rule, *notes]))
