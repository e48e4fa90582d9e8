"""`Table`: a fight as it stands before the referee, and its whole state as plain data."""

from copy import deepcopy
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any

from designer.convert.either_game import with_their_summons
from designer.encounter.groups import each_figure, profile_key
from designer.games.game import Game
from designer.games.registry import GAMES, Combatant
from designer.games.terms import Morale
from designer.sim import events, saving, state_json
from designer.sim.dice import SeededDice
from designer.sim.fight import Fight
from designer.sim.figure import Figure
from designer.sim.grid.map_rules import Stalemate
from designer.sim.state import Outcome, Status
from designer.text.fight_log import log_line
from designer.tracker.cast import Cast, Data, ResolvedFight, Room


@dataclass(frozen=True)
class Remark(events.Event):
    """A line of the tracker's own, among the events of a fight."""

    text: str


@dataclass
class Notes:
    """What the referee keeps track of, beside the simulator's state. Figures are numbers."""

    names: list[str] = field(default_factory=list)
    order: list[int] = field(default_factory=list)  # as it is shown
    hidden: list[int] = field(default_factory=list)  # from the players
    removed: list[int] = field(default_factory=list)
    morale: str = Morale.NEVER.value
    together: bool = True  # like creatures share a place in the order
    passed: int = -1  # the last step of the adventure that has been reached
    # What the heroes carry after the rests and hazards that follow an adventure's last fight.
    at_the_end: list[Data] = field(default_factory=list)
    # For each use of an ability that is only text: the figure, the ability's index, the round.
    unplayed_uses: list[list[int]] = field(default_factory=list)
    # On a map. `revealing.py` says how a set of cells is written.
    explored: str = ""  # the cells that the party has seen
    uncovered: str = ""  # the cells that the referee shows, with whoever stands in them
    met: list[int] = field(default_factory=list)  # the figures that the players have seen


class Table:
    room: Room
    encounter: ResolvedFight
    fight: Fight

    def __init__(self, cast: Cast, room: Room) -> None:
        """The fight in a room, before its first round."""
        self.cast, self.notes = cast, Notes()
        self.start_room(room)

    @classmethod
    def at(cls, cast: Cast, state: Data) -> "Table":
        table = cls(cast, Room(**state["room"]))
        table.load(state)
        return table

    @property
    def game(self) -> Game[Any]:
        return GAMES[self.cast.played.record.system]

    @property
    def is_over(self) -> bool:
        return self.fight.outcome is not Outcome.GOING

    def start_room(self, room: Room) -> None:
        self.enter(room)
        names = [figure.spec.name for figure in self.fight.by_number]
        morale = self.encounter.record.morale.value
        self.notes = Notes(names, morale=morale, together=self.notes.together, passed=room.step)

    def enter(self, room: Room) -> None:
        """Makes a fresh fight. It has no rule of morale, since the referee is asked about that."""
        encounter = self.cast.fight_in(room)
        spec = encounter.with_values(morale=Morale.NEVER).spec()
        # Nor does it end in a stalemate: the referee may know of a way across.
        rules = [rule for rule in spec.set_up_rules if not isinstance(rule, Stalemate)]
        spec = replace(spec, set_up_rules=rules)
        self.room, self.encounter = room, encounter
        self.fight = Fight(spec, SeededDice(0), {}, recording=True)
        everyone = encounter.everyone()
        self._listed = [group.combatant for group in each_figure(everyone)]
        settings = encounter.record.rules
        known = with_their_summons(group.combatant for group in everyone)
        self._by_profile = {profile_key(combatant, settings): combatant for combatant in known}

    def state(self) -> Data:
        fight = state_json.to_data(saving.save(self.fight))
        # By key, so that a change to one figure is a small patch.
        fight["figures"] = {str(number): each for number, each in enumerate(fight["figures"])}
        return {"room": dict(vars(self.room)), "notes": deepcopy(vars(self.notes)), "fight": fight}

    def load(self, state: Data) -> None:
        if (room := Room(**state["room"])) != self.room:
            self.enter(room)
        self.notes, figures = Notes(**deepcopy(state["notes"])), state["fight"]["figures"]
        listed = {"figures": [figures[str(number)] for number in range(len(figures))]}
        saving.load(self.fight, state_json.from_data(state["fight"] | listed))
        self.fight.events.clear()

    def to_play_on(self) -> ResolvedFight:
        """The fight as the simulator is to play it, from where it now stands."""
        start = state_json.to_json(saving.save(self.fight))
        encounter = replace(self.encounter, start=start)
        return encounter.with_values(morale=self.notes.morale)

    def figure(self, number: int) -> Figure:
        return self.fight.by_number[number]

    def name(self, figure: Figure) -> str:
        self.name_newcomers()
        return self.notes.names[figure.number]

    def combatant(self, figure: Figure) -> Combatant:
        if figure.spec.is_summoned:
            return self._by_profile[figure.profile.key]
        return self._listed[figure.number]

    def in_order(self) -> list[Figure]:
        """Everyone who has come to the fight, up or not, in the order that is shown."""
        return [self.figure(number) for number in self.notes.order]

    def awaited(self) -> list[Figure]:
        return [figure for figure in self.fight.by_number if figure.status is Status.AWAITED]

    def name_newcomers(self) -> None:
        names = self.notes.names
        for figure in self.fight.by_number[len(names) :]:
            names.append(self.free_name(figure.profile.name, is_numbered=True))

    def free_name(self, plain: str, is_numbered: bool) -> str:
        """A name that no figure has: “Goblin 5”. A lone “Goblin” counts as the first."""
        taken = set(self.notes.names)
        if not (is_numbered or {plain, f"{plain} 1"} & taken):
            return plain
        numbered = (f"{plain} {number}" for number in count(2 if plain in taken else 1))
        return next(name for name in numbered if name not in taken)

    def say(self, text: str) -> None:
        self.fight.emit(Remark(text))

    def take_lines(self) -> list[str]:
        """The log of all that has happened since it was last taken."""
        self.name_newcomers()
        names, game = self.notes.names, self.game
        lines = [
            event.text if isinstance(event, Remark) else log_line(event, names, game)
            for event in self.fight.events
        ]
        self.fight.events.clear()
        return [lines[0].lstrip(), *lines[1:]] if lines else []
