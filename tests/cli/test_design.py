import json

from designer.storage import records

PARTY = "type: party\nsystem: d20\nname: Pair\nheroes:\n" + "".join(
    f"  - {{name: {name}, level: 3, hp: 30, def_phy: 15, def_mag: 13, "
    "attacks: [{name: Axe, test: 7, damage: 1d8+3}]}\n"
    for name in ("Ann", "Bo")
)


def rating_of(run, tmp_path, count):
    (tmp_path / "fight.yaml").write_text(
        "type: encounter\nsystem: d20\nname: Fight\nparty: pair\n"
        f"creatures: [{{creature: new, count: {count}}}]\n"
    )
    return json.loads(run("simulate fight.yaml --json --fights 3000 --seed 8").out)["rating"]


def test_a_new_creature_has_the_asked_rating_against_a_party(run, tmp_path):
    (tmp_path / "pair.yaml").write_text(PARTY)
    run("design --role bruiser --name Thug --party pair --target manageable --count 3 -o new.yaml")
    made = records.load(tmp_path / "new.yaml").record
    assert (made.name, made.role, rating_of(run, tmp_path, 3)) == ("Thug", "bruiser", "Manageable")


def test_a_shipped_creature_is_fitted_and_its_changes_are_listed(run, tmp_path):
    (tmp_path / "pair.yaml").write_text(PARTY)
    said = run("design --from d20/goblin --party pair --target intense --count 2 -o new.yaml").out
    assert ("HP: " in said, rating_of(run, tmp_path, 2)) == (True, "Intense")


def test_an_impossible_request_writes_nothing_and_says_what_can_be_done(run, tmp_path):
    line = "design --system sage --rank basic --target impossible --count 1 -o new.yaml"
    assert "The nearest is" in run(line, 1).err
    assert not (tmp_path / "new.yaml").exists()


def test_the_catalogue_is_listed_and_a_wrong_word_gets_a_hint(run):
    listed = json.loads(run("design --system d20 --list --json").out)
    assert (len(listed["roles"]), "swamp" in listed["themes"]) == (8, True)
    assert "Curse" in listed["abilities"]
    assert "did you mean swamp?" in run("design --system d20 --theme swanp", 1).err
    assert "d20 has no rank “elite”" in run("design --system d20 --rank elite", 1).err


def test_check_gives_the_line_of_a_mistake_in_a_catalogue(run, tmp_path):
    (tmp_path / "mine.catalogue.yaml").write_text(
        "theme: candy\nabilities:\n  - {name: A, roles: [x]}\n"
    )
    assert "mine.catalogue.yaml:3" in run("check mine.catalogue.yaml", 1).err
