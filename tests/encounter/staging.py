from designer.core import shipped
from designer.core.model import build
from designer.encounter.models import Encounter
from designer.library.lookup import Library
from tests.makers import FIXTURES

LIBRARY = Library(shipped.BESTIARY)


def row(creature, count=1, **values):
    return {"creature": creature, "count": count} | values


def scene(system, *rows, level=3, size=4, **values):
    plain = {
        "name": "Test",
        "system": system,
        "party": {"level": level, "size": size},
        "creatures": rows,
    }
    return LIBRARY.scene(build(Encounter, plain | values), FIXTURES / "format-1")
