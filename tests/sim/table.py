"""A fight on the table, with every die given by the test."""

import pickle
from dataclasses import replace
from functools import partial

from designer.encounter.groups import Group, SetUp, fight_spec
from designer.encounter.settings import Settings
from designer.games.d20.models import D20Creature
from designer.games.d20.rules import at_level
from designer.model.base import build
from designer.sim import clock, commands, events, turns
from designer.sim.d20.combat import D20Combat
from designer.sim.dice import ScriptedDice, SeededDice
from designer.sim.fight import Fight
from designer.sim.plan import Question
from designer.sim.saving import load, save
from designer.sim.spec import Allegiance
from designer.sim.state import Outcome
from designer.sim.state_json import from_json, to_json
from designer.text.figure_labels import label_of
from tests.encounter.staging import make_encounter, row

# So that a script need not give the picks of a typical player's habits.
FIXED_TARGETS = {"hero_targeting": "weakest", "creature_targeting": "random"}
OWN_TARGETS = dict.fromkeys(FIXED_TARGETS)


def make_spec(heroes, foes, distance=0, allies=(), set_up=None, play=None, **settings):
    groups = [
        one
        if isinstance(one, Group)
        else Group(at_level(one) if isinstance(one, D20Creature) else one, allegiance)
        for allegiance, side in (
            (Allegiance.HERO, heroes),
            (Allegiance.ALLY, allies),
            (Allegiance.FOE, foes),
        )
        for one in side
    ]
    groups = [
        replace(group, play=play) if group.allegiance is Allegiance.HERO else group
        for group in groups
    ]
    return fight_spec(
        groups, distance, build(Settings, FIXED_TARGETS | settings), SetUp(**set_up or {})
    )


def busy_spec(system):
    """A fight with many kinds of ability, condition and summons."""
    creatures = {
        "d20": ["queen-gristle", "drowned-bellringer", "goblin-bonesetter"],
        "sage": ["snake", "giant-spider", "lich", "troll", "skeleton"],
    }[system]
    rows = (row(f"{system}/{name}", 2) for name in creatures)
    return make_encounter(system, *rows, level=6, distance=12).spec()


def assert_resumes_after_every_turn(spec, seed):
    """One fight is played straight through. Before each turn, another is loaded from its JSON."""
    straight = Fight(spec, SeededDice(0), {})
    resumed = Fight(pickle.loads(pickle.dumps(spec)), SeededDice(0), {})
    turns.play(resumed)  # so that anything which `load` fails to replace is wrong
    turn = 0
    while straight.outcome is Outcome.GOING:
        turn += 1
        resumed.reset()
        load(resumed, from_json(to_json(save(straight))))
        for fight in (straight, resumed):
            fight.dice = SeededDice(seed, turn)
            turns.play_turn(fight)
        assert to_json(save(resumed)) == to_json(save(straight))


class Table:
    """Each method that plays takes the faces to be rolled, and fails unless all are used."""

    def __init__(self, heroes, foes, distance=0, allies=(), plan=(), **settings):
        """A plan lists (topic, figure's name, answer), for the figure's first power."""
        self.spec = make_spec(heroes, foes, distance, allies, **settings)
        self.dice = ScriptedDice([], [])
        self.fight = Fight(self.spec, self.dice, {})
        answers = {self.question(topic, name): answer for topic, name, answer in plan}
        self.fight = Fight(self.spec, self.dice, answers, recording=True)

    def question(self, topic, name):
        figure = self[name]
        who = "" if topic.name in ("APPROACH", "CIRCLE") else figure.profile.name
        return Question(topic, figure.side.is_party, who, 0)

    def __getitem__(self, name):
        return next(figure for figure in self.fight.figures if figure.spec.name == name)

    def names(self):
        """The names of all who are up."""
        return sorted(figure.spec.name for figure in self.fight.figures if figure.is_up)

    def name(self, number):
        return next(each.spec.name for each in self.fight.figures if each.number == number)

    def set(self, name, **values):
        for key, value in values.items():
            setattr(self[name], key, value)
        return self

    def turn(self, name, *faces, picks=()):
        """Lets the tactics play a figure's turn, out of order, in the current round."""
        self._put_first(self[name])
        return self._rolling(faces, picks, partial(turns.play_turn, self.fight))

    def start_turn(self, name, *faces):
        """Begins a figure's turn, out of order, and leaves the commands to the test."""
        self._put_first(self[name])
        return self._rolling(faces, (), partial(commands.start_turn, self.fight))

    def command(self, command, *faces):
        """Returns the refusal, if any, once it has checked that a refusal changed nothing."""
        before, refusals = to_json(save(self.fight)), []
        self._rolling(faces, (), lambda: refusals.append(commands.apply(self.fight, command)))
        assert refusals == [None] or to_json(save(self.fight)) == before
        return refusals[0]

    def nudge(self, name, toward):
        """Puts a figure one square nearer to another, outside its turn."""
        figure = self[name]
        goal = self.fight.board.toward(figure, self[toward].position, 0, 1, self.dice)
        self.fight.place(figure, goal)

    def _put_first(self, figure):
        fight = self.fight
        fight.round = max(1, fight.round)
        fight.order, fight.turn, fight.active = [figure, *fight.figures], 0, None
        fight.has_newcomers = True  # so that the next round settles a true order
        # A test may give a figure several turns in one round. SAGE's strikes stay spent.
        figure.is_done, figure.kinds_used, figure.moves_spent = False, 0, 0
        if isinstance(fight.combat, D20Combat):
            figure.attacks_made, figure.combo, figure.combo_attacks_made = 0, -1, []

    def end_round(self, *faces):
        """Ends the round and begins the next, without rolling initiative."""
        self._rolling(faces, (), partial(turns.end_round, self.fight))
        self.fight.round += 1
        for figure in self.fight.figures:
            figure.begin_round()
            clock.begin_round(figure)
        return self

    def begin_round(self, *faces):
        """Begins the next round, up to its first turn. Initiative need not be scripted."""
        fight = self.fight
        rolls = 0 if isinstance(fight.combat, D20Combat) else 2 * self._up_next_round()
        return self._rolling([*[3] * rolls, *faces], (), partial(turns.begin_round, fight))

    def _up_next_round(self):
        fight = self.fight
        return sum(f.is_up or f.spec.arrives == fight.round + 1 for f in fight.figures)

    def order(self):
        """The names of the figures that will take a turn in this round."""
        fight = self.fight
        return sorted(f.spec.name for f in fight.order if f.is_up and f.first_round <= fight.round)

    def steps(self, count, *faces, picks=()):
        """Plays some turns in the fight's own order, and returns whose they were."""
        actors = []
        self._rolling(
            faces, picks, lambda: actors.extend(turns.play_turn(self.fight) for _ in range(count))
        )
        return [figure.spec.name for figure in actors]

    def initiative(self, **pairs):
        """The faces that give each figure the named pair of initiative dice."""
        figures = (figure for figure in self.fight.figures if figure.is_up)
        return [face for figure in figures for face in pairs[figure.spec.name]]

    def events(self, kind):
        """The events of one kind that the last call made."""
        return [event for event in self.fight.events if isinstance(event, kind)]

    def used(self):
        return [(event.power, self.name(event.on)) for event in self.events(events.Used)]

    def hp(self, *names):
        return self[names[0]].hp if len(names) == 1 else tuple(self[name].hp for name in names)

    def conditions(self, name):
        return [label_of(condition.spec) for condition in self[name].conditions]

    def _rolling(self, faces, picks, play):
        self.fight.events.clear()
        self.dice.faces, self.dice.picks = list(faces), list(picks)
        play()
        assert self.dice.faces == [], "these dice were never rolled"
        return self
