"""Starts a tracker on small, known figures. All have 20 HP and an attack that deals 4."""

from designer.encounter.models import Encounter
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.model.base import build
from designer.storage import records
from designer.storage.lookup import Library
from designer.tracker.tracker import Tracker, WhoseDice


def encounter_of(heroes, /, *foes, **values):
    """A foe is a creature, or a creature and the keys of its row."""
    pairs = [foe if isinstance(foe, tuple) else (foe, {}) for foe in foes]
    rows = [{"creature": foe.name} | keys for foe, keys in pairs]
    plain = {"name": "Test", "system": pairs[0][0].system, "party": {}, "creatures": rows}
    creatures = {foe.name: foe for foe, _ in pairs}
    return ResolvedEncounter(build(Encounter, plain | values), tuple(heroes), creatures)


class Running:
    def __init__(self, folder, played, seed=1):
        self.library = Library(folder)
        self.tracker = Tracker.start(played, self.library, seed=seed)
        self.tracker.typed_dice = WhoseDice.ALL

    @property
    def table(self):
        return self.tracker.table

    def number(self, name):
        return self.table.notes.names.index(name)

    def numbers(self, *names):
        return tuple(map(self.number, names))

    def __getitem__(self, name):
        return self.table.figure(self.number(name))

    def do(self, command, *answers):
        """Returns the step's lines. Each answer is the sum of one roll, or its faces."""
        self.tracker.do(command, [list(a) if isinstance(a, tuple) else [a] for a in answers])
        return [line.strip() for line in self.tracker.history.done[-1].lines]

    def active(self):
        return self.table.name(self.table.fight.active)

    def order(self):
        return [self.table.name(figure) for figure in self.table.in_order()]

    def reopened(self):
        self.tracker.file.save()
        return Tracker.open(self.library, records.load(self.tracker.file.stored.path))
