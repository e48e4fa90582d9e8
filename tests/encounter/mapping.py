"""Maps for tests, and encounters on them."""

from tests.encounter.staging import make_encounter, row

FOES = {"d20": "d20/hedge-wolf", "sage": "sage/orc"}


def field(width=20, height=20, **values):
    return {"name": "Field", "rows": ["." * width] * height} | values


def drawn(picture, **values):
    """A map from its rows, with spaces between them."""
    return {"name": "Drawn", "rows": picture.split()} | values


def dungeon(across=5):
    """A One Page Dungeon file's data: rooms of 9×9 cells in a square, with doors between them."""
    corners = [(10 * x, 10 * y) for x in range(across) for y in range(across)]
    doors = [(x + 9, y + 4, 1, 0) for x, y in corners if x < 10 * across - 10]
    doors += [(x + 4, y + 9, 0, 1) for x, y in corners if y < 10 * across - 10]
    return {
        "title": "Warren",
        "rects": [{"x": x, "y": y, "w": 9, "h": 9} for x, y in corners]
        + [{"x": x, "y": y, "w": 1, "h": 1} for x, y, _, _ in doors],
        "doors": [{"x": x, "y": y, "dir": {"x": i, "y": j}, "type": 1} for x, y, i, j in doors],
    }


def four_against(system, count=6, foe=None, at=(), level=3, **values):
    return make_encounter(system, row(foe or FOES[system], count, at=at), level=level, **values)
