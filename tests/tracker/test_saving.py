"""Undo, and the file that a fight is never lost from."""

import errno
import json
import os
import shutil
from random import Random

import pytest
from ruamel.yaml import YAML

from designer.model.dice import Dice
from designer.model.errors import InputError
from designer.storage import file_actions, records, renaming
from designer.storage.adventures import resolve_adventure
from designer.storage.lookup import Library
from designer.tracker import commands
from designer.tracker.table import Table
from designer.tracker.tracker import Tracker, WhoseDice
from tests.encounter.staging import LIBRARY, make_encounter, row, shipped_encounter
from tests.makers import FIXTURES
from tests.tracker.random_play import random_command
from tests.tracker.running import Running

PLAYED = {
    "d20": lambda: make_encounter(
        "d20",
        *(row("d20/queen-gristle"), row("d20/bog-hag", 2), row("d20/orc-warlord", arrives=2)),
        level=5,
        distance=12,
        morale="half",
    ),
    "sage": lambda: make_encounter(
        "sage", *(row(f"sage/{name}") for name in ("giant-spider", "lich", "troll")), frontage=2
    ),
    "adventure": lambda: resolve_adventure(
        LIBRARY, LIBRARY.fetch("sage/adventures/the-abbots-cellar"), None
    ),
}


def started(folder, played=None, seed=1):
    fight = Running(folder, played or shipped_encounter("d20/encounters/goblin-kitchen"), seed)
    fight.tracker.typed_dice = WhoseDice.NONE
    return fight


def wound(fight, amount=1):
    fight.do(commands.Hurt((0,), Dice(flat=amount)))
    fight.tracker.file.save()
    return fight.tracker.file.stored.path


def hp_in(path):
    return Tracker.open(Library(path.parent), records.load(path)).table.figure(0).hp


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", PLAYED)
def test_any_run_of_commands_undone_restores_the_state_and_saving_changes_nothing(
    name, seed, tmp_path
):
    fight, rng = started(tmp_path, PLAYED[name](), seed), Random(seed)
    tracker, states = fight.tracker, [fight.table.state()]
    for number in range(90):
        if rng.random() < 0.1 and len(states) > 1:
            tracker.undo()
            states.pop()
        elif tracker.do(random_command(fight.table, rng)):
            states.append(fight.table.state())
        saved = json.loads(json.dumps(tracker.history.state))
        assert Table.at(fight.table.cast, saved).state() == fight.table.state() == states[-1]
        if number % 30 == 29:
            again = fight.reopened()
            assert (again.table.state(), again.log()) == (states[-1], tracker.log())
    for each in (tracker, again):
        for state in reversed(states[:-1]):
            each.undo()
            assert each.table.state() == state
        for state in states[1:]:
            each.redo()
            assert each.table.state() == state


@pytest.mark.parametrize("name", PLAYED)
def test_a_reopened_fight_plays_on_exactly_as_one_that_never_stopped(name, tmp_path):
    fight, rng = started(tmp_path, PLAYED[name]()), Random(7)
    for _ in range(40):
        fight.tracker.do(random_command(fight.table, rng))
    stopped = fight.reopened()
    straight, resumed = (Tracker(t.table, t.history, t.file, 5) for t in (fight.tracker, stopped))
    for _ in range(40):
        command = random_command(straight.table, rng)
        assert straight.do(command) == resumed.do(command)
    assert (resumed.table.state(), resumed.log()) == (straight.table.state(), straight.log())


def test_a_power_cut_in_the_middle_of_a_line_loses_only_that_step(tmp_path):
    fight = started(tmp_path)
    whole = len(wound(fight).read_bytes())
    data = (path := wound(fight)).read_bytes()
    for cut in (data[: whole + 9], data[:-1], data[:whole] + bytes(50)):
        path.write_bytes(cut)
        again = Tracker.open(fight.library, records.load(path))
        assert again.table.figure(0).hp == 22
        again.do(commands.Hurt((0,), Dice(flat=5)))
        again.file.save()
        assert hp_in(path) == 17


def test_a_full_disk_leaves_the_last_good_file_and_the_next_save_catches_up(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    fight = started(tmp_path)
    good = (path := wound(fight)).read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        with pytest.raises(InputError, match="no space left on device"):
            wound(fight)
    assert (path.read_bytes(), fight.tracker.file.is_saved) == (good, False)
    assert hp_in(wound(fight)) == 20


def test_a_fight_reopens_the_same_after_its_creatures_have_gone(tmp_path):
    library = Library(shutil.copytree(FIXTURES / "hag", tmp_path / "library"))
    encounter = library.resolve_encounter(library.fetch("grannys-hut"), None)
    fight = started(library.folder, encounter)
    wound(fight)
    for path in library.folder.glob("*.yaml"):
        path.unlink()
    again = fight.reopened().table
    assert again.state() == fight.table.state()
    assert [again.combatant(f) for f in again.in_order()] == [
        fight.table.combatant(f) for f in fight.table.in_order()
    ]


def test_a_fight_keeps_its_history_when_renamed_copied_or_deleted(tmp_path):
    fight = started(tmp_path)
    renamed = renaming.rename(fight.library, wound(fight), "Thursday").stored
    fight.tracker.file.follow(renamed)
    (copy,) = file_actions.duplicate(fight.library, [wound(fight)])
    assert (renamed.path.name, hp_in(renamed.path), hp_in(copy.path)) == ("thursday.yaml", 21, 21)
    renamed.path.unlink()
    assert hp_in(wound(fight)) == 20


def test_two_windows_on_one_fight_never_write_over_each_other(tmp_path):
    fight = started(tmp_path)
    path, other = wound(fight), fight.reopened()
    other.do(commands.Hurt((0,), Dice(flat=5)))
    other.file.save()
    assert (hp_in(wound(fight)), hp_in(path)) == (21, 17)


def test_the_file_is_yaml_and_a_damaged_line_is_named(tmp_path):
    fight = started(tmp_path)
    wound(fight)
    path = wound(fight)
    assert len(YAML(typ="safe").load(path)["history"]) == 3
    lines = path.read_text().splitlines(keepends=True)
    path.write_text("".join([*lines[:-2], "  - {oops\n", lines[-1]]))
    with pytest.raises(InputError, match=f":{len(lines) - 1}: the fight's history is damaged"):
        hp_in(path)
