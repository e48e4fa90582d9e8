"""Changes to several files are made whole or not at all."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from designer.model.base import with_value
from designer.model.errors import InputError
from designer.model.progress import Cancelled
from designer.storage import disk, file_actions, records, renaming
from designer.storage.changes import FileChange, FileConflict
from designer.storage.importers.imported import Import, Imported
from designer.storage.importers.saving import ImportPlan
from designer.storage.index import Index
from designer.storage.lookup import Library
from tests.makers import monster

ENCOUNTER = "type: encounter\nsystem: d20\nname: Ambush\nparty: {}\ncreatures: [{creature: gob}]\n"
PARTY = """type: party
system: d20
name: Us
heroes:
  - {name: Ann, hp: 9, def_phy: 12, def_mag: 12}
  - {name: Bo, hp: 9, def_phy: 12, def_mag: 12}
"""
posix = pytest.mark.skipif(os.name == "nt", reason="links are POSIX's")


@pytest.fixture
def library(tmp_path):
    (folder := tmp_path / "library").mkdir()
    records.save(monster("Gob"), folder / "gob.yaml")
    for name in ("one", "two"):
        (folder / f"{name}.yaml").write_text(ENCOUNTER)
    return Library(folder)


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def import_of(*names):
    return Import([Imported(monster(name, base_hp=3), "row") for name in names])


def assert_refused(library, message, change):
    before = contents(library.folder)
    with pytest.raises(InputError, match=f"(?s){message}.*Nothing was changed"):
        change()
    assert contents(library.folder) == before


def rename(library):
    return renaming.rename(library, library.folder / "gob.yaml", "Hob")


def test_a_read_only_encounter_stops_a_rename(library, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, _: Path(path).name != "two.yaml")
    assert_refused(library, "two.yaml: .*read-only", lambda: rename(library))


def test_a_broken_file_stops_a_rename_only_if_it_mentions_the_name(library):
    (library.folder / "two.yaml").write_text(ENCOUNTER + "levle: [")
    assert_refused(library, "two.yaml.*mentions “gob”", lambda: rename(library))
    (library.folder / "two.yaml").write_text("hobgoblins: [")
    assert rename(library).stored.path.name == "hob.yaml"


@posix
def test_an_encounter_in_a_linked_folder_follows_a_rename(library, tmp_path):
    (shared := tmp_path / "shared").mkdir()
    (shared / "far.yaml").write_text(ENCOUNTER)
    (library.folder / "linked").symlink_to(shared)
    (shared / "back").symlink_to(library.folder)
    rename(library)
    assert (shared / "far.yaml").read_text() == ENCOUNTER.replace("gob", "hob")


def test_a_failure_part_of_the_way_puts_back_what_was_done(library, monkeypatch):
    replace = Path.replace

    def fail_on_two(spare, target):
        if target.name == "two.yaml":
            raise OSError(5, "Input/output error")
        return replace(spare, target)

    monkeypatch.setattr(Path, "replace", fail_on_two)
    assert_refused(library, "two.yaml: cannot write it", lambda: rename(library))


def test_a_delete_that_fails_part_of_the_way_deletes_nothing(library, monkeypatch):
    def trash(path):
        if path.name == "two.yaml":
            raise PermissionError(13, "Permission denied")
        path.unlink()

    monkeypatch.setattr("send2trash.send2trash", trash)
    paths = sorted(library.folder.iterdir())
    assert_refused(library, "two.yaml: cannot remove it", lambda: file_actions.trash(paths))


def test_a_file_that_changes_after_planning_is_left_alone(tmp_path):
    change = FileChange()
    change.write(tmp_path / "a", b"ours")
    change.write(tmp_path / "b", b"ours")
    (tmp_path / "b").write_bytes(b"theirs")
    with pytest.raises(FileConflict):
        change.carry_out()
    assert contents(tmp_path) == {tmp_path / "b": b"theirs"}


@pytest.mark.parametrize("when", [0.3, 0.85])
def test_a_cancelled_import_leaves_nothing(tmp_path, when):
    def cancel(share):
        if share > when:
            raise Cancelled

    with pytest.raises(Cancelled):
        plan = ImportPlan.make(Library(tmp_path), import_of(*"abcdef"), tmp_path / "new" / "deep")
        plan.save(progress=cancel)
    assert contents(tmp_path) == {}


def test_wounds_follow_heroes_who_swap_names_and_go_with_one_who_leaves(library):
    (library.folder / "us.yaml").write_text(PARTY)
    fight = ENCOUNTER.replace("{}", "us") + "heroes:\n- {name: ann, wounds: 1}  # bitten\n"
    (path := library.folder / "one.yaml").write_text(fight + "- {name: Bo, wounds: 2}\n")
    party = records.load(library.folder / "us.yaml")
    swapped = with_value(party.record, ("heroes", 0, "name"), "Bo")
    swapped = with_value(swapped, ("heroes", 1, "name"), "Ann")
    party = renaming.save_party(library, swapped, party, force=False).stored
    assert path.read_text().endswith("Bo, wounds: 1}  # bitten\n- {name: Ann, wounds: 2}\n")

    alone = with_value(swapped, ("heroes",), swapped.heroes[:1])
    renaming.save_party(library, alone, party, force=False)
    assert path.read_text() == fight.replace("ann", "Bo")


def test_temp_files_left_by_a_kill_are_cleared(library):
    def left(name, age):
        (path := library.folder / name).touch()
        os.utime(path, (time.time() - age,) * 2)
        return path

    old, theirs = left(".creature-designer-1.tmp", 60), left(".theirs.tmp", 60)
    list(Index(library.folder).scan())
    assert (old.exists(), theirs.exists()) == (False, True)

    in_use = left(".creature-designer-2.tmp", 0)
    records.save(monster(), library.folder / "new.yaml")
    assert in_use.exists()
    left(in_use.name, 60)
    records.save(monster(), library.folder / "new.yaml")
    assert not in_use.exists()


def test_a_broken_encounter_of_another_party_does_not_stop_a_hero_s_rename(library):
    (library.folder / "us.yaml").write_text(PARTY)
    (library.folder / "two.yaml").write_text("heroes: [{name: Ann")
    party = records.load(library.folder / "us.yaml")
    renamed = with_value(party.record, ("heroes", 0, "name"), "Cy")
    assert renaming.save_party(library, renamed, party, force=False).stored.record == renamed


@posix
def test_a_killed_import_s_temp_files_are_cleared_by_the_next_import(library):
    script = (
        "import os, sys; from pathlib import Path; from designer.storage import disk\n"
        "with disk.temp_file_for(Path(sys.argv[1]), b'half'): os._exit(9)"
    )
    subprocess.run([sys.executable, "-c", script, library.folder / "new.yaml"], check=False)
    with disk.temp_file_for(library.folder / "live.yaml", b"") as live:
        assert len(list(library.folder.glob(".*.tmp"))) == 2
        ImportPlan.make(library, import_of("Gob"), library.folder).save()
        assert list(library.folder.glob(".*.tmp")) == [live]
