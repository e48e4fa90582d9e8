"""`import --overwrite` replaces the same creature, and no other."""

from pathlib import Path

import pytest

from designer.storage import records
from tests.makers import beast, monster


def save(path, record):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    records.save(record, Path(path))


def load(path):
    return records.load(Path(path)).record


def files(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*.y*ml")}


def edit_sheet(old, new):
    text = Path("l.csv").read_text("utf-8-sig")
    assert text.count(old) == 1
    Path("l.csv").write_text(text.replace(old, new), "utf-8-sig")


@pytest.mark.parametrize("other", [monster("Goblin", level=9), beast("Goblin"), monster("Goblin")])
@pytest.mark.parametrize("place", ["goblin-2.yaml", "caves/goblin.yaml"])
def test_namesakes_that_are_exported_and_imported_again_do_not_change(run, other, place):
    save("L/goblin.yaml", monster("Goblin"))
    save(f"L/{place}", other)
    before = files("L")
    run("export L --format csv -o l.csv")
    assert "unchanged: 2 creatures" in run("import l.csv --into L --overwrite").err
    assert files("L") == before


@pytest.mark.parametrize("kind", ["csv", "json"])
def test_portraits_pins_variants_and_comments_survive_a_round_trip(run, kind):
    Path("alpha.yaml").write_text(
        "system: d20\nname: Alpha\nbased_on: reed-stalker\ntemplates: [elder]\ntags: ['a, b']\n"
    )
    before = files(".")
    run(f"export reed-stalker alpha barrow-king --format {kind} -o l.{kind}")
    run(f"import l.{kind} --into . --overwrite")
    assert files(".") == before


def test_an_edited_row_changes_only_what_was_edited(run):
    before = records.load(Path("reed-stalker.yaml"))
    run("export reed-stalker --format csv -o l.csv")
    edit_sheet(before.record.family, "Heron")
    run("import l.csv --into . --overwrite")
    assert Path("reed-stalker.yaml").read_text() == before.text.replace(
        f"family: {before.record.family}", "family: Heron"
    )


def test_an_edited_variant_stays_a_variant(run):
    Path("alpha.yaml").write_text(text := "system: d20\nname: Alpha\nbased_on: d20/goblin\n")
    run("export alpha --format csv -o l.csv")
    edit_sheet(",small,", ",large,")
    run("import l.csv --into . --overwrite")
    assert Path("alpha.yaml").read_text() == text + "size: large\n"


def test_the_edited_one_of_two_namesakes_is_replaced(run):
    save("L/goblin.yaml", monster("Goblin", base_hp=5))
    save("L/goblin-2.yaml", monster("Goblin", base_hp=77))
    run("export L --format csv -o l.csv")
    edit_sheet("77", "78")
    run("import l.csv --into L --overwrite")
    assert (load("L/goblin.yaml").base_hp, load("L/goblin-2.yaml").base_hp) == (5, 78)


@pytest.mark.parametrize(
    ("stem", "mine", "name"),
    [
        ("wolf", monster("Dire Wolf"), "Wolf"),
        ("lang", monster("狼"), "郎"),
        ("wolf", beast("Wolf"), "Wolf"),
        ("caves/wolf", monster("Wolf"), "Wolf"),
    ],
)
def test_another_creature_is_kept_beside_the_new_one(run, stem, mine, name):
    save(f"L/{stem}.yaml", mine)
    Path("l.csv").write_text(f"Name,Base HP\n{name},3\n", "utf-8")
    run("import l.csv --into L --overwrite")
    assert load(f"L/{stem}.yaml") == mine
    assert sorted(load(path).name for path in files("L")) == sorted([mine.name, name])


@pytest.mark.parametrize(
    ("places", "rows"),
    [(["imp", "imp-2"], 1), (["imp", "imp-2"], 2), (["imp"], 2), (["imp", "caves/imp"], 1)],
)
def test_nothing_is_replaced_where_it_is_unclear_which_is_meant(run, places, rows):
    for level, place in enumerate(places, 1):
        save(f"L/{place}.yaml", monster("Imp", level=level))
    before = files("L")
    Path("l.csv").write_text("Name,Base HP\n" + "".join(f"Imp,{n + 1}\n" for n in range(rows)))
    assert "“Imp” (row 2) is ambiguous" in run("import l.csv --into L --overwrite", 1).err
    assert files("L") == before


@pytest.mark.parametrize("file", ["orc.yml", "ORC.YAML", "was-renamed.yaml"])
def test_the_same_creature_is_found_whatever_its_file_is_called(run, file):
    save(f"L/{file}", monster("Orc"))
    Path("l.csv").write_text("Name,Base HP\nORC,3\n")
    assert "give --overwrite" in run("import l.csv --into L", 1).err
    assert load(f"L/{file}").base_hp == 8
    run("import l.csv --into L --overwrite")
    assert [(path.name, load(path).base_hp) for path in Path("L").iterdir()] == [(file, 3)]


def test_a_party_or_a_broken_file_is_never_replaced(run):
    Path("broken.yaml").write_text("name: [")
    before = files(".")
    Path("l.csv").write_text("Name,Base HP\nTwo friends,3\nBroken,3\n")
    written = run("import l.csv --into . --overwrite").out
    assert written.split() == ["two-friends-2.yaml", "broken-2.yaml"]
    assert before.items() <= files(".").items()
