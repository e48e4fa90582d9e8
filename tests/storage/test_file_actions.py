import os
import shutil

import pytest
from PIL import Image

from designer.encounter.models import Encounter
from designer.export.printables import printables_in
from designer.model.base import build, with_value
from designer.model.errors import InputError
from designer.storage import disk, file_actions, portraits, records, renaming
from designer.storage.index import Filter, Index
from designer.storage.lookup import Library
from tests.export.reading import deck
from tests.makers import monster


@pytest.fixture
def library(tmp_path):
    (tmp_path / "nights").mkdir()
    records.save(monster("Goblin", family="Fée", tags=["Cave"], level=2), tmp_path / "goblin.yaml")
    for name in ("one", "two", "nights/three"):
        values = {"name": name, "system": "d20", "party": {}, "creatures": [{"creature": "goblin"}]}
        records.save(build(Encounter, values), tmp_path / f"{name}.yaml")
    return Library(tmp_path)


def foes(library):
    paths = map(library.find, ("one", "two", "nights/three"))
    return [
        library.resolve_stored_encounter(records.load(path)).groups()[0].combatant.creature
        for path in paths
    ]


def test_encounters_follow_a_change_and_a_rename_and_are_named_before_a_delete(library):
    stored = records.load(library.find("goblin"))
    records.save(with_value(stored.record, ("base_hp",), 3), stored.path, stored)
    assert [foe.base_hp for foe in foes(library)] == [3, 3, 3]

    renamed = renaming.rename(library, stored.path, "Hob / Gob").stored
    assert (renamed.path.name, stored.path.exists()) == ("hob-gob.yaml", False)
    assert [foe.name for foe in foes(library)] == ["Hob / Gob"] * 3

    users = renaming.users_of(library, renamed.path, Index(library.folder).scan())
    assert sorted(user.name for user in users) == ["nights/three", "one", "two"]


def test_a_reference_is_sought_beside_then_in_the_library_then_among_the_shipped(library):
    records.save(monster("Near"), library.folder / "nights" / "goblin.yaml")
    assert [foe.name for foe in foes(library)] == ["Goblin", "Goblin", "Near"]
    assert library.creature("SAGE/Orc").name == "Orc"
    with pytest.raises(InputError, match=r"“orc” is not .* did you mean sage/orc\?"):
        library.creature("orc")


def test_the_index_lists_a_broken_file_and_reads_only_what_changed(library, monkeypatch):
    (library.folder / "bad.yaml").write_text("name: [")
    first = list(Index(library.folder).scan())
    assert [entry.name for entry in first if "not valid YAML" in entry.error] == ["bad.yaml"]

    read, load = [], records.load
    monkeypatch.setattr(records, "load", lambda path: read.append(path.name) or load(path))
    records.save(monster("Imp"), library.folder / "bad.yaml")
    assert "Imp" in [entry.name for entry in Index(library.folder).scan()]
    assert read == ["bad.yaml"]


@pytest.mark.parametrize(
    "wanted",
    [
        Filter("GOB fee"),
        Filter(tag="cave"),
        Filter(family="fée"),
        Filter(level=2),
        Filter(rank="Standard"),
    ],
)
def test_filters_narrow_the_list(library, wanted):
    assert [entry.name for entry in wanted.apply(list(Index(library.folder).scan()))] == ["Goblin"]


@pytest.mark.parametrize(
    ("name", "stem"), [("../../x", "x"), ("CON", "con-1"), ("???", "unnamed"), ("Żmij", "zmij")]
)
def test_a_name_makes_a_safe_file_name(name, stem):
    assert disk.file_stem(name) == stem


def test_a_portrait_outlives_its_original_and_moves_with_the_library(tmp_path):
    Image.new("RGB", (30, 20)).save(original := tmp_path / "cave bear é.webp")
    bear = monster(image=portraits.attach(original, tmp_path / "library"))
    assert (
        portraits.attach(original, tmp_path / "library") == bear.image == "images/cave-bear-e.webp"
    )
    original.unlink()
    moved = shutil.move(tmp_path / "library", tmp_path / "moved")
    assert portraits.load(portraits.path_of(bear, moved), 100).size == (30, 20)


def test_images_past_the_limits_or_broken_are_refused(tmp_path):
    Image.new("1", (8000, 8000)).save(huge := tmp_path / "huge.png")
    (fake := tmp_path / "fake.png").write_text("hello")
    for path, message in ((huge, "50 megapixels"), (fake, "not a whole PNG")):
        with pytest.raises(InputError, match=message):
            portraits.attach(path, tmp_path / "library")
    assert not (tmp_path / "library").exists()


def test_a_file_is_found_in_any_letter_case(library):
    (library.folder / "Caves").mkdir()
    records.save(monster("Loud"), library.folder / "Caves" / "ORC.YAML")
    assert [library.creature(name).name for name in ("caves/orc", "Caves/ORC")] == ["Loud"] * 2


def test_a_file_on_another_drive_is_named_by_its_whole_path(library, tmp_path_factory, monkeypatch):
    def no_way(*_):
        raise ValueError("path is on mount 'D:', start on mount 'C:'")

    far = records.save(monster("Far"), tmp_path_factory.mktemp("drive") / "far.yaml")
    monkeypatch.setattr(os.path, "relpath", no_way)
    assert library.creature(library.reference_to(far.path, library.folder)).name == "Far"


def test_search_looks_in_text_and_puts_names_first(library):
    ability = {"name": "Snatch", "text": "Steals a goblin's hat."}
    magpie = monster("Magpie", abilities=[ability], description="Nests in belfries.")
    records.save(magpie, library.folder / "a.yaml")
    entries = list(Index(library.folder).scan())
    found = {
        words: [entry.name for entry in Filter(words).apply(entries)]
        for words in ("belfries", "snatch HAT", "goblin")
    }
    assert found == {
        "belfries": ["Magpie"],
        "snatch HAT": ["Magpie"],
        "goblin": ["Goblin", "Magpie"],
    }


def test_a_sixteen_bit_grey_portrait_keeps_its_greys(tmp_path):
    Image.new("I;16", (4, 4), 0x8080).save(tmp_path / "grey.png")
    assert portraits.load(tmp_path / "grey.png", 4).getpixel((0, 0)) == (128, 128, 128)


def test_a_picture_from_outside_is_warned_of_and_never_copied(tmp_path):
    shared, library = tmp_path / "shared", Library(tmp_path / "library")
    for folder in (shared, library.folder, tmp_path / "private"):
        folder.mkdir()
    Image.new("RGB", (4, 4)).save(tmp_path / "private" / "me.png")
    spy = monster(image="../private/me.png")
    assert "is outside this file's folder" in portraits.warning(spy, shared, library.folder)
    assert portraits.warning(spy, shared, library=tmp_path) == ""
    saved = file_actions.save_as(library, spy, library.folder / "spy.yaml", shared, None)
    assert (list(library.folder.iterdir()), saved.record.image) == ([saved.path], spy.image)
    printed = deck(*printables_in(library, saved))
    assert "is outside this file's folder" in printed.warnings[0]
