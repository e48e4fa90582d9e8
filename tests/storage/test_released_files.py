"""Files that earlier versions saved must open whole. The fixtures of a release never change."""

import shutil
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from designer.__main__ import main
from designer.encounter.maps import Map
from designer.games.variants import Variant
from designer.model.base import field_specs, with_values
from designer.storage import catalogues, miniatures, records
from designer.storage.lookup import Library, record_files
from designer.tracker import commands
from designer.tracker.tracker import Tracker
from tests.makers import FIXTURES

RELEASES = [FIXTURES / "format-1", FIXTURES / "release-1.1", FIXTURES / "release-1.3"]
FIGHTS = sorted((FIXTURES / "release-1.3/fights").iterdir())
FILES = [path for folder in RELEASES for path in record_files(folder) if path not in FIGHTS]


def as_written(path):
    return YAML(typ="safe").load(path.read_bytes())


def holds(written, kept):
    """Checks that every value in a file is in its record."""
    if isinstance(written, dict):
        return all(holds(value, kept[key]) for key, value in written.items())
    if isinstance(written, list):
        return all(holds(*pair) for pair in zip(written, kept, strict=True))
    return str(written) == str(kept)


def keys_of(model):
    """Every key of a model and of its parts, each with the name of the class that has it."""
    for key, spec in field_specs(model).items():
        yield model.__name__, key
        if spec.part:
            yield from keys_of(spec.part)


def keys_in(written, model):
    for key, value in written.items():
        yield model.__name__, key
        if part := field_specs(model)[key].part:
            for item in value if isinstance(value, list) else [value]:
                yield from keys_in(item, part) if isinstance(item, dict) else ()


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_released_file_opens_whole_and_untouched(path):
    before = path.read_bytes()
    stored = records.load(path)
    assert holds(as_written(path), stored.record.model_dump(mode="json", by_alias=True))
    assert path.read_bytes() == before
    assert records.to_text(stored.record, stored) == stored.text


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_released_file_survives_a_save(path, tmp_path):
    stored = records.load(path)
    renamed = with_values(stored.record, name="Renamed")
    for like in (stored, None):
        records.save(renamed, tmp_path / "saved.yaml", like)
        assert records.load(tmp_path / "saved.yaml").record == renamed


@pytest.mark.parametrize("folder", RELEASES, ids=lambda folder: folder.name)
def test_the_references_in_released_files_resolve(folder):
    assert main(["check", str(folder)]) == 0


def test_a_released_list_of_miniatures_opens_and_is_saved_the_same(tmp_path):
    folder = shutil.copytree(FIXTURES / "release-1.1", tmp_path / "library")
    before = (folder / miniatures.FILE).read_text("utf-8")
    miniatures.save(folder, miniatures.load(folder))
    assert (folder / miniatures.FILE).read_text("utf-8") == before


def test_the_fixtures_hold_every_kind_of_file_and_every_key():
    loaded = {path: records.load(path).record for path in FILES}
    models = {kind: model for kind, model in records.MODELS.items() if kind[0] != "fight"}
    assert {(record.type, record.system) for record in loaded.values()} >= set(models)
    variants = [record for record in loaded.values() if isinstance(record, Variant)]
    assert {variant.system for variant in variants} == {"d20", "sage"}
    held = {
        key for path, record in loaded.items() for key in keys_in(as_written(path), type(record))
    }
    wanted = {key for model in (*models.values(), Map) for key in keys_of(model)}
    assert wanted - held == {("Map", "system")}


@pytest.mark.parametrize("path", FIGHTS, ids=lambda path: path.stem)
def test_a_released_fight_opens_with_its_history_and_plays_on(path, tmp_path):
    copy = Path(shutil.copy(path, tmp_path))
    tracker = Tracker.open(Library(tmp_path), records.load(copy))
    reopened, steps = tracker.table.state(), len(tracker.history.done)
    tracker.redo()
    assert len(tracker.history.done) == steps + 1
    tracker.undo()
    assert tracker.table.state() == reopened
    assert tracker.do(commands.NextTurn())


def test_a_released_catalogue_opens():
    theme = catalogues.load_theme(FIXTURES / "release-1.3/candy.catalogue.yaml")
    assert [each.name for each in (*theme.bodies, *theme.abilities)] == [
        "Toffee golem",
        "Molten sugar",
    ]
