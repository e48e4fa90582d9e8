import errno
import json
import os
import random

import jsonschema
import pytest
from ruamel.yaml import YAML

from designer.model import shipped
from designer.model.base import with_value
from designer.model.errors import InputError
from designer.storage import records, schemas
from designer.storage.changes import FileConflict
from designer.storage.lookup import record_files
from tests.edits import random_edit
from tests.makers import FIXTURES, monster

STALKER = FIXTURES / "format-1" / "reed-stalker.yaml"
FORMAT_1 = list(record_files(FIXTURES / "format-1"))
PLAIN = "system: d20\nname: Fée\nbase_hp: 7\ncharacteristics:\n  str: 2\n"


def loaded(tmp_path, data):
    path = tmp_path / "it.yaml"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return records.load(path)


@pytest.mark.parametrize(
    "data",
    [
        PLAIN.encode("utf-8-sig"),
        PLAIN.encode("utf-16"),
        PLAIN.encode("cp1252"),
        PLAIN.replace("\n", "\r\n"),
        "---\n\n" + PLAIN + "\n\n...\n",
        'System: D20\nNAME: Fée\nBase HP: "7"\nCharacteristics: {STR: +2}',
    ],
)
def test_files_as_people_save_them_read_the_same(tmp_path, data):
    assert loaded(tmp_path, data).record == monster("Fée", {"str": 2}, base_hp=7, attacks=[])


@pytest.mark.parametrize("name", ["007", "No", "1e3", "2024-13-45", "éΩé", "鬼"])
def test_a_name_stays_text(tmp_path, name):
    assert loaded(tmp_path, PLAIN.replace("Fée", name)).record.name == name


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (PLAIN.replace("2\n", "7\n"), r"it.yaml:5: characteristics.str: \+7 .* from −4 to \+6"),
        (PLAIN + "levle: 3\n", r"it.yaml:6: levle: unknown key; did you mean level\?"),
        (PLAIN.replace("system", "sytem"), r"it.yaml:1: sytem: .* did you mean system\?"),
        (PLAIN + "tags: [a\n", "it.yaml:7: not valid YAML .* line 6"),
        (PLAIN + "\tdex: 1\n", "it.yaml:6: .*not tabs"),
        (PLAIN + "Name: Other\n", "it.yaml:6: Name is already given on line 2"),
        ("# nothing\n", "it.yaml: the file is empty"),
        ("format: 2\nwings: 3\n", "it.yaml:1: format: 2 is newer"),
        ("a: &a [1]\nb: *a\n", "it.yaml:2: aliases"),
        ("a: " + "[" * 50_000, "limit is 20 levels"),
        ("#" * 200_000, "limit is 128 KB"),
        ("- a\n", "not a creature, party, encounter, adventure or map"),
        (PLAIN.replace("Fée", "!Kung Hunter"), "it.yaml:2: .* starts with !; put quotes"),
        (PLAIN + "description: &c and so on", "it.yaml:6: .* starts with &; put quotes"),
        (PLAIN.replace("Fée", "null"), "it.yaml:2: name: .*null as nothing; put it in quotes"),
    ],
    ids=range(15),
)
def test_bad_files_name_the_place_and_the_cause(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        loaded(tmp_path, text)


def test_an_edit_changes_only_its_own_line():
    stored = records.load(STALKER)
    edited = with_value(stored.record, ("attacks", 2, "test_bonus"), 3)
    expected = stored.text.replace("test_bonus: -1  #", "test_bonus: 3  #")
    assert records.to_text(edited, stored) == expected


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("Drains victim #1 first, then the rest", "Drains victim #1 first, then the rest"),
        ("Guard #2  # the tall one", "Guard #2"),
        ("Guard  #2 on my list", "Guard"),
        ("Null", "Null"),
        ("!!str 007", "007"),
        ("\tOrc\t# after tabs", "Orc"),
    ],
)
def test_text_is_read_as_typed(tmp_path, line, text):
    stored = loaded(tmp_path, PLAIN.replace("Fée", line))
    assert (stored.record.name, stored.warnings) == (text, ())
    renamed = records.save(with_value(stored.record, ("name",), "Imp"), stored.path, stored)
    assert "victim" not in renamed.text


def test_a_hash_that_may_have_cut_the_text_is_pointed_out(tmp_path):
    stored = loaded(tmp_path, PLAIN + "description: Posts #doom on walls\n")
    assert "it.yaml:6: from “#doom” on, this line is a comment" in str(*stored.warnings)


@pytest.mark.parametrize("path", FORMAT_1, ids=lambda path: path.stem)
def test_saving_then_loading_changes_nothing(path, tmp_path):
    rng, stored = random.Random(path.stem), records.load(path)
    for _ in range(40):
        edited = random_edit(stored.record, rng)
        stored = records.save(edited, tmp_path / "it.yaml", stored)
        assert records.load(stored.path).record == edited
        assert records.from_text(records.to_text(edited)) == edited
        assert stored.text.startswith("# ")


def test_a_file_changed_meanwhile_is_not_overwritten(tmp_path):
    stored = loaded(tmp_path, PLAIN)
    stored.path.write_text("theirs")
    with pytest.raises(FileConflict):
        records.save(monster(), stored.path, stored)
    assert stored.path.read_text() == "theirs"


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_failed_write_leaves_the_old_file_whole(tmp_path, monkeypatch, code):
    def fail(_):
        raise OSError(code, os.strerror(code))

    stored = loaded(tmp_path, PLAIN)
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(InputError, match=f"cannot write it: {os.strerror(code).lower()}"):
        records.save(monster(), stored.path, stored)
    assert [path.read_text("utf-8") for path in tmp_path.iterdir()] == [PLAIN]


@pytest.mark.skipif(os.name == "nt", reason="links and modes are POSIX's")
def test_saving_keeps_a_link_and_the_mode(tmp_path):
    real = loaded(tmp_path, PLAIN).path
    real.chmod(0o664)
    (link := tmp_path / "link.yaml").symlink_to(real)
    records.save(monster("New"), link)
    assert link.is_symlink()
    assert (records.load(real).record.name, real.stat().st_mode & 0o777) == ("New", 0o664)


def test_schemas_match_the_models_and_admit_our_files():
    current = {path.name: path.read_text("utf-8") for path in shipped.SCHEMAS.iterdir()}
    assert current.keys() == schemas.schemas().keys()
    for name, text in schemas.schemas().items():
        assert json.loads(current[name]) == json.loads(text), (
            "run python -m designer.storage.schemas"
        )
    for path in [*FORMAT_1, *record_files(shipped.BESTIARY)]:
        data = YAML(typ="safe").load(path)
        name = (
            data["type"]
            if data["type"] in ("encounter", "adventure", "map")
            else f"{data['system']}-{data['type']}"
        )
        jsonschema.Draft202012Validator(json.loads(current[f"{name}.json"])).validate(data)


@pytest.mark.parametrize("rest", ["", "tags: [a]  # mine\n"])
@pytest.mark.parametrize("blank", ["treasure:\n", "treasure:  # later\n", "treasure: \n\n"])
def test_a_blank_key_is_filled_in_where_it_stands(tmp_path, blank, rest):
    stored = loaded(tmp_path, PLAIN + blank + rest)
    text = records.to_text(with_value(stored.record, ("treasure",), "Eggs"), stored)
    assert text.replace("\n\n", "\n") == PLAIN + "treasure: Eggs" + blank[9:].rstrip() + "\n" + rest
