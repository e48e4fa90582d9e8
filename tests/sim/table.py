"""A fight on the table, with every die given by the test."""

from designer.encounter.groups import Group, SetUp, fight_spec
from designer.encounter.settings import Settings
from designer.games.d20.models import D20Creature
from designer.games.d20.rules import at_level
from designer.model.base import build
from designer.sim import events
from designer.sim.d20.combat import D20Combat
from designer.sim.dice import ScriptedDice
from designer.sim.fight import Fight
from designer.sim.plan import Question
from designer.sim.spec import Role


def make_spec(heroes, foes, distance=0, allies=(), set_up=None, **settings):
    groups = [
        one
        if isinstance(one, Group)
        else Group(at_level(one) if isinstance(one, D20Creature) else one, role)
        for role, side in ((Role.HERO, heroes), (Role.ALLY, allies), (Role.FOE, foes))
        for one in side
    ]
    return fight_spec(groups, distance, build(Settings, settings), SetUp(**set_up or {}))


class Table:
    """Each way of playing takes the faces that will be rolled, and fails unless all are used."""

    def __init__(self, heroes, foes, distance=0, allies=(), plan=(), **settings):
        """A plan is (topic, figure's name, answer), for its first power where that matters."""
        self.spec = make_spec(heroes, foes, distance, allies, **settings)
        self.dice = ScriptedDice([], [])
        self.fight = Fight(self.spec, self.dice, {})
        answers = {self.question(topic, name): answer for topic, name, answer in plan}
        self.fight = Fight(self.spec, self.dice, answers, watched=True)

    def question(self, topic, name):
        figure = self[name]
        who = "" if topic.name in ("APPROACH", "CIRCLE") else figure.profile.name
        return Question(topic, figure.side.is_party, who, 0)

    def __getitem__(self, name):
        return next(figure for figure in self.fight.figures if figure.entrant.name == name)

    def names(self):
        """Of all who are up."""
        return sorted(figure.entrant.name for figure in self.fight.figures if figure.is_up)

    def name(self, number):
        return next(each.entrant.name for each in self.fight.figures if each.number == number)

    def set(self, name, **values):
        for key, value in values.items():
            setattr(self[name], key, value)
        return self

    def turn(self, name, *faces, lots=()):
        """That figure's turn, out of order, in the round that is going on."""
        fight = self.fight
        fight.round = max(1, fight.round)
        fight.order, fight.turn = [self[name], *fight.figures], 0
        fight.has_newcomers = True  # so that the next round settles a true order
        return self._rolling(faces, lots, fight.step)

    def end_round(self, *faces):
        """And begins the next, without initiative."""
        self._rolling(faces, (), self.fight._end_round)
        self.fight.round += 1
        for figure in self.fight.figures:
            figure.begin_round()
        return self

    def begin_round(self, *faces):
        """The next, with all that happens before its first turn. Initiative is not scripted."""
        fight = self.fight
        rolls = 0 if isinstance(fight.combat, D20Combat) else 2 * self._up_next_round()
        return self._rolling([*[3] * rolls, *faces], (), fight._begin_round)

    def _up_next_round(self):
        fight = self.fight
        return sum(f.is_up or f.entrant.arrives == fight.round + 1 for f in fight.figures)

    def order(self):
        """Those who will take a turn in this round."""
        fight = self.fight
        return sorted(
            f.entrant.name for f in fight.order if f.is_up and f.first_round <= fight.round
        )

    def steps(self, count, *faces, lots=()):
        """In the fight's own order. Gives whose turns they were."""
        actors = []
        self._rolling(faces, lots, lambda: actors.extend(self.fight.step() for _ in range(count)))
        return [figure.entrant.name for figure in actors]

    def initiative(self, **pairs):
        """The faces that give each figure its pair."""
        figures = (figure for figure in self.fight.figures if figure.is_up)
        return [face for figure in figures for face in pairs[figure.entrant.name]]

    def told(self, kind):
        """The events of a kind in what was last played."""
        return [event for event in self.fight.events if isinstance(event, kind)]

    def used(self):
        return [(event.power, self.name(event.on)) for event in self.told(events.Used)]

    def hp(self, *names):
        return self[names[0]].hp if len(names) == 1 else tuple(self[name].hp for name in names)

    def conditions(self, name):
        return [condition.tag() for condition in self[name].conditions]

    def _rolling(self, faces, lots, play):
        self.fight.events.clear()
        self.dice.faces, self.dice.lots = list(faces), list(lots)
        play()
        assert self.dice.faces == [], "these dice were never rolled"
        return self
