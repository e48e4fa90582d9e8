from designer.encounter.adventures import Adventure
from designer.encounter.models import Encounter
from designer.encounter.resolved_adventure import ResolvedAdventure
from designer.model import shipped
from designer.model.base import build
from designer.storage import records
from designer.storage.adventures import resolve_adventure
from designer.storage.lookup import Library
from tests.makers import FIXTURES

LIBRARY = Library(shipped.BESTIARY)


def row(creature, count=1, **values):
    return {"creature": creature, "count": count} | values


def make_encounter(system, *rows, level=3, size=4, **values):
    plain = {
        "name": "Test",
        "system": system,
        "party": {"level": level, "size": size},
        "creatures": rows,
    }
    return LIBRARY.resolve_encounter(build(Encounter, plain | values), FIXTURES / "format-1")


def make_adventure(heroes, *steps, **values):
    """Makes an adventure. Each step is a dict of its keys, or a creature to be fought alone."""
    system = "sage" if hasattr(heroes[0], "stats") else "d20"
    foes = {step.name: step for step in steps if not isinstance(step, dict)}
    written = [s if isinstance(s, dict) else {"creatures": [row(s.name)]} for s in steps]
    plain = {"name": "Test", "system": system, "party": {}, "steps": written}
    return ResolvedAdventure(build(Adventure, plain | values), tuple(heroes), {}, foes, {})


def shipped_adventure(system, *steps, level=3, **values):
    plain = {"name": "Test", "system": system, "party": {"level": level}, "steps": steps}
    return resolve_adventure(LIBRARY, build(Adventure, plain | values), None)


def shipped_encounter(reference):
    path = shipped.BESTIARY / f"{reference}.yaml"
    return LIBRARY.resolve_encounter(records.load(path).record, path.parent)
