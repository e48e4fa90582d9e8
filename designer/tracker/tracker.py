"""`Tracker`: a fight at the table, with its history and its file."""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Self

from designer.encounter.fights import FightRecord
from designer.encounter.resolved_adventure import ResolvedAdventure
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.i18n import mark, tr
from designer.model.base import as_data
from designer.model.errors import InputError, Problem
from designer.model.labels import LabelledEnum
from designer.model.record import GAME_NAMES
from designer.sim.table_dice import TableDice
from designer.storage.adventures import load_encounter
from designer.storage.lookup import Library
from designer.storage.records import StoredRecord
from designer.tracker import fight_file, options, refereeing, revealing, rooms, turn_order
from designer.tracker.cast import Cast, Data, Room
from designer.tracker.commands import Command
from designer.tracker.fight_file import FightFile
from designer.tracker.history import History, patched
from designer.tracker.table import Table
from designer.tracker.written_fight import typed_table

_TYPED_KEYS = ("round", "turn", "figures")


class WhoseDice(LabelledEnum):
    """The dice that are rolled on the table and typed in. The app rolls the rest."""

    NONE = "none", mark("The app rolls")
    HEROES = "heroes", mark("Players roll their own")
    ALL = "all", mark("Every roll is typed")


class Tracker:
    def __init__(self, table: Table, history: History, file: FightFile, seed: int | None) -> None:
        self.table, self.history, self.file = table, history, file
        self.typed_dice = WhoseDice.NONE
        self._seeds = Random(seed)
        self._seed = self._seeds.getrandbits(60)  # of the next step, and of its suggestion

    @classmethod
    def start(
        cls,
        played: ResolvedEncounter | ResolvedAdventure,
        library: Library,
        folder: Path | None = None,
        step: int = 0,
        seed: int | None = None,
    ) -> Self:
        """A new fight. `folder` holds the file of what is played. An adventure starts at `step`."""
        cast, room, lines = Cast.of(played, _party_file(played, library, folder)), Room(), []
        if cast.adventure:
            steps = range(step, len(cast.adventure.record.steps))
            ahead = [index for index in steps if index not in cast.adventure.broken]
            if not any(index in cast.adventure.encounters for index in ahead):
                raise InputError(tr("There is no fight to run from that step on."))
            arrival = rooms.travel(cast, [], ahead, Random(seed).getrandbits(60))
            if not arrival.has_fight:
                raise InputError(tr("The party did not get past the hazards. Run it again."))
            room, lines = Room(arrival.step, arrival.carried), arrival.lines
        record = FightRecord(name=played.record.name, system=played.record.system)
        file = FightFile(record, library.folder / fight_file.FOLDER)
        return cls._begin(Table(cast, room), file, lines, seed)

    @classmethod
    def open(cls, library: Library, stored: StoredRecord, seed: int | None = None) -> Self:
        table, history, file = _read(library, stored)
        return cls(table, history, file, seed) if history else cls._begin(table, file, [], seed)

    @classmethod
    def _begin(cls, table: Table, file: FightFile, lines: list[str], seed: int | None) -> Self:
        table.fight.dice = TableDice(Random(seed).getrandbits(60), set(), [])
        turn_order.settle(table)
        revealing.look_around(table)
        history = History(table.state(), [*lines, *table.take_lines()])
        start = {"state": history.state, "log": history.steps[0].lines}
        file.add({"cast": table.cast.to_data(), "typed": _typed_values(file.record)} | start)
        return cls(table, history, file, seed)

    def become(self, other: "Tracker") -> None:
        self.table, self.history, self.file = other.table, other.history, other.file

    def do(self, command: Command, answers: Sequence[list[int]] = ()) -> bool:
        """Takes a step, and returns False if it changed nothing. Call `file.save` afterwards.

        It raises `DiceWanted` if it needs one more answer, and then the fight is as it was.
        """
        table, history = self.table, self.history
        dice = TableDice(self._seed, self._typed_for(), list(answers))
        try:
            lines = refereeing.carry_out(table, command, dice)
        except BaseException:
            table.load(history.state)
            raise
        self._seed = self._seeds.getrandbits(60)
        if (state := table.state()) == history.state and not lines:
            return False
        chance = history.steps[history.last].chance
        earlier = {} if chance is None else {"chance_before": round(chance, 3)}
        self.file.add({"log": lines, "patch": history.add(state, lines).forward} | earlier)
        return True

    def undo(self) -> None:
        if self.history.undo():
            self.table.load(self.history.state)
            self.file.add({"undo": True})

    def redo(self) -> None:
        if self.history.redo():
            self.table.load(self.history.state)
            self.file.add({"redo": True})

    def suggestion(self) -> str:
        return options.suggestion(self.table, self._seed)

    def log(self) -> str:
        return "\n".join(line for step in self.history.done for line in step.lines)

    def _typed_for(self) -> set[int]:
        if self.typed_dice is WhoseDice.NONE:
            return set()
        figures, is_all = self.table.fight.by_number, self.typed_dice is WhoseDice.ALL
        return {figure.number for figure in figures if is_all or figure.is_hero}


def table_of(library: Library, stored: StoredRecord) -> Table:
    """The fight as its file leaves it. One that was typed has not begun its round yet."""
    return _read(library, stored)[0]


def _read(library: Library, stored: StoredRecord) -> tuple[Table, History | None, FightFile]:
    record = stored.record
    assert isinstance(record, FightRecord)
    file = FightFile(record, stored.path.parent, stored)
    try:
        entries = file.read()
        if first := next(entries, None):
            cast, history = Cast.from_data(first["cast"]), History(first["state"], first["log"])
            for entry in entries:
                _replay_entry(history, entry)
            table = Table.at(cast, history.state)
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
        message = tr(
            "the fight's history is damaged here; delete this line and all after it to go back to "
            "the step before"
        )
        raise InputError(Problem(message, file=str(stored.path), line=file.line)) from None
    with stored.locating_errors():
        if not first:
            return typed_table(record, _cast_for(library, record, stored.path.parent)), None, file
        for key in (
            key for key in _TYPED_KEYS if first["typed"][key] != _typed_values(record)[key]
        ):
            message = tr(
                "the fight has been played on since this was typed; change it back, or delete the "
                "history to start again from it"
            )
            raise InputError(Problem(message, (key,)))
    return table, history, file


def _replay_entry(history: History, entry: Data) -> None:
    if "undo" in entry:
        history.undo()
    elif "redo" in entry:
        history.redo()
    else:
        history.steps[history.last].chance = entry.get("chance_before")
        history.add(patched(history.state, entry["patch"]), list(map(str, entry["log"])))


def _typed_values(record: FightRecord) -> Data:
    return {key: as_data(record).get(key) for key in _TYPED_KEYS}


def _cast_for(library: Library, record: FightRecord, folder: Path) -> Cast:
    if not record.encounter:
        raise InputError(Problem(tr("this is required"), ("encounter",)))
    try:
        encounter = library.resolve_encounter(
            load_encounter(library, record.encounter, folder), folder
        )
        encounter.spec()
    except InputError as error:
        problems = (p if p.file else Problem(p.message, ("encounter",)) for p in error.problems)
        raise InputError(*problems) from None
    if encounter.system != record.system:
        theirs, name = GAME_NAMES[encounter.system], encounter.record.name
        message = tr("“{name}” is a {game} encounter", name=name, game=theirs)
        raise InputError(Problem(message, ("system",)))
    return Cast.of(encounter, _party_file(encounter, library, folder))


def _party_file(
    played: ResolvedEncounter | ResolvedAdventure, library: Library, folder: Path | None
) -> str:
    party = played.record.party
    return library.rebased(party, folder, None) if isinstance(party, str) else ""
