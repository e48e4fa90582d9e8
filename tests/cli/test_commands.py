import io
import json
import os
import re
import subprocess
import sys

import pytest

from designer.export.format_names import FORMATS
from designer.storage import records
from tests.convert.dnd5e.pasting import block
from tests.export.reading import faces, text_of


def test_show_gives_the_promised_fields(run):
    assert json.loads(run("show reed-stalker.yaml --level 6 --json").out) == {
        "name": "Reed Stalker",
        "level": 6,
        "hp": 55,
        "init": 13,
        "def_phy": 19,
        "def_mag": 19,
        "melee_attack": 8,
        "ranged_attack": 9,
        "magic_attack": 3,
        "crit_success": 20,
        "crit_failure": 2,
        "power": "Mini-Boss (DM)",
        "adversity": 1.5,
        "attacks": [
            {"name": "Bill", "test": 8, "damage": "3d6+1"},
            {"name": "Spur", "test": 8, "damage": "1d6+1"},
            {"name": "Spit", "test": 8, "damage": "2d8+5"},
        ],
    }
    assert json.loads(run("show reed-stalker --as SAGE --json").out) == {
        "name": "Stalker",
        "tier": "special",
        "strength": 8,
        "quickness": 9,
        "health": 9,
        "mind": None,
        "spirit": None,
        "luck": None,
        "armour": 2,
        "actions": 3,
        "attacks": [
            {"name": "Bill", "damage": "2D"},
            {"name": "Spur", "damage": "1D"},
            {"name": "Spit", "damage": "1D+1"},
        ],
    }
    assert "Bill and Spur ×2; or Spit" in run("show reed-stalker").out


def test_check_names_every_bad_file_and_counts_the_good(run, tmp_path):
    assert run("check . d20 sage").err == ""
    (tmp_path / "bad.yaml").write_text(
        "system: d20\nname: X\nbase_hp: 5\ncharacteristics: {str: +7}"
    )
    (tmp_path / "reed-stalker.yaml").unlink()
    out, err = run("check . nowhere.yaml", status=1)
    assert out == "3 files OK, 4 with errors\n"
    for part in (
        "bad.yaml:4: characteristics.str",
        "in-the-reeds.yaml:11: creatures[1].creature",
        "nowhere.yaml: no such",
    ):
        assert part in err


def test_convert_writes_a_creature_with_its_portrait(run, tmp_path):
    (tmp_path / "out").mkdir()
    assert "pinned    Strength 8" in run("convert reed-stalker.yaml --to sage -o out/s.yaml").out
    run("convert out/s.yaml --to d20 -o out/d.yaml")
    assert "portrait" not in run("cards out -o out.pdf").err
    assert (tmp_path / "out" / "images" / "stalker.png").is_file()
    matched = run("convert d20/tithe-boar --to sage --match-threat -o m.yaml").out
    assert re.search("same rating as in d20 in [4-6] of 6 fights", matched)


def test_simulate_gives_the_promised_fields_and_repeats(run):
    first = json.loads(run("simulate in-the-reeds.yaml --json --fights 500 --seed 5").out)
    assert first == json.loads(run("simulate in-the-reeds --json --fights 500 --seed 5").out)
    assert (first["fights"], first["seed"], first["book_rating"]) == (500, 5, "Intense")
    assert first["win"] + first["loss"] + first["draw"] == pytest.approx(1)
    assert {"any_down", "toll", "rounds", "rating", "not_simulated"} <= set(first)
    output = run("simulate the-barrow --fights 100 --log").out
    assert all(part in output for part in ("Someone dies", "Monster actions: quickness", "Round 1"))


def test_balance_writes_an_encounter_that_works_from_its_new_folder(run, tmp_path):
    (tmp_path / "out").mkdir()
    run("balance d20/encounters/goblin-kitchen --target intense -o out/hard.yaml")
    assert json.loads(run("simulate out/hard.yaml --json --fights 2000").out)["rating"] == "Intense"
    warnings = run(
        "balance in-the-reeds.yaml --target impossible --max-down 5 -o out/same.yaml"
    ).err
    assert "cannot be reached" in warnings
    assert "Not played, so the rating may be wrong: the note on Spit (Reed Stalker)" in warnings
    assert records.load(tmp_path / "out" / "same.yaml").text.startswith("# Every key")
    run("check out")


def test_cards_and_sheet_write_pdfs(run, tmp_path):
    run("cards in-the-reeds two-friends sage/orc --as both --copies 2 --size Bridge -o a.pdf")
    assert len(faces((tmp_path / "a.pdf").read_bytes(), (57, 88))) >= 20
    run("sheet in-the-reeds -o b.pdf")
    assert "The path is under water." in text_of((tmp_path / "b.pdf").read_bytes())
    assert "--size: " in run("cards sage/orc --size huge -o c.pdf", 1).err


@pytest.mark.parametrize("name", FORMATS)
def test_a_missing_folder_is_an_error_and_no_success(run, tmp_path, name):
    err = run(f"export sage/orc --format {name} -o missing/out", 1).err
    assert ("there is no folder missing" in err, "Wrote" in err) == (True, False)
    run(f"export sage/orc --format {name} -o out")
    assert (tmp_path / "out").stat().st_size > 100


def test_import_brings_in_what_it_can_and_fails_for_the_rest(run, tmp_path):
    (tmp_path / "in.csv").write_text("Name,Base HP,STR\nA,5,1\nB,5,9\n")
    assert "in.csv:3" in run("import in.csv --into lib", 1).err
    assert "Level 1 Medium" in run("--library lib show a").out
    assert "--overwrite" in run("import in.csv --into lib", 1).err


def run_python(code, **environment):
    plain = {
        k: v
        for k, v in os.environ.items()
        if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    }
    script = f"import sys; from designer.__main__ import main; {code}"
    return subprocess.run(
        [sys.executable, "-c", script], env=plain | environment, capture_output=True, text=True
    )


def test_commands_never_load_qt(tmp_path):
    line = ["cards", "sage/orc", "-o", str(tmp_path / "a.pdf")]
    code = f"main({line!r}); print('PySide6' in sys.modules)"
    assert run_python(code).stdout == "False\n"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
@pytest.mark.parametrize(
    ("environment", "advice"), [({}, "--help"), ({"QT_QPA_PLATFORM": "absent"}, "apt install")]
)
def test_a_window_that_cannot_open_says_what_to_do(environment, advice):
    result = run_python("sys.exit(main([]))", **environment)
    assert (result.returncode, advice in result.stderr, result.stderr.count("\n")) == (1, True, 1)


def test_the_verdicts_json_has_its_spread_its_cost_and_what_each_hero_ends_with(run):
    found = json.loads(run("simulate in-the-reeds --json --fights 400").out)
    assert set(found["spread"]) == {"win", "any_down", "toll", "rating"}
    assert found["spread"]["toll"][0] <= found["toll"] <= found["spread"]["toll"][1]
    assert 0 < found["cost"] < found["toll"]
    assert set(found["heroes"][0]) == {"name", "down", "hp", "luck", "uses"}


def test_suggest_writes_five_encounters_within_the_limits(run, tmp_path):
    (tmp_path / "ask.yaml").write_text(
        "type: encounter\nsystem: sage\nname: Ask\nparty: {size: 3}\n"
    )
    run("suggest ask --target manageable --max-figures 4 --max-down 22% --into offers")
    paths = sorted((tmp_path / "offers").glob("*.yaml"))
    assert len(paths) == 5
    for path in paths:
        rows = records.load(path).record.creatures
        assert sum(row.count for row in rows) <= 4
        assert all(row.creature.startswith("sage/") for row in rows)
    found = json.loads(run("simulate offers/ask-1 --json --fights 4000").out)
    assert (found["rating"], found["any_down"] <= 0.22) == ("Manageable", True)
    assert (
        "no miniatures are listed" in run("suggest ask --target easy --miniatures --into o", 1).err
    )


def test_an_encounter_is_converted_at_the_same_rating(run):
    output = run("convert d20/encounters/goblin-kitchen --to sage -o kitchen.yaml").out
    assert "In d20: 3 × Goblin" in output
    found = json.loads(run("simulate kitchen --json --fights 4000").out)
    assert (found["rating"], found["book_rating"]) == ("Manageable", None)
    assert "already a SAGE encounter" in run("convert kitchen --to sage -o again.yaml", 1).err


def test_every_command_takes_an_adventure(run):
    cellar = "sage/adventures/the-abbots-cellar"
    found = json.loads(run(f"simulate {cellar} --fights 500 --seed 3 --json").out)
    assert (found["fights"], found["seed"], len(found["steps"])) == (500, 3, 6)
    assert {"win", "any_down", "toll", "rating", "not_simulated"} < set(found)
    assert {"name", "reached", "win", "any_down", "toll"} < set(found["steps"][0])
    assert "6. The abbot: " in run(f"simulate {cellar} --fights 500").out
    assert "After:  Manageable" in run(f"balance {cellar} --target manageable -o easier.yaml").out
    run("convert easier.yaml --to d20 -o d20.yaml")
    run("check easier.yaml d20.yaml")
    run("cards easier.yaml -o cards.pdf")
    assert "The Abbot" in run("export easier.yaml --format text -o -").out


def test_check_names_an_adventures_missing_encounter_by_its_line(run, tmp_path):
    (tmp_path / "gap.yaml").write_text(
        "type: adventure\nsystem: d20\nname: Gap\nparty: {level: 2}\nsteps:\n- encounter: lost\n"
    )
    output = run("check gap.yaml", 1)
    assert "gap.yaml:6" in output.err + output.out and "“lost” is not" in output.err + output.out


def test_import_reads_a_block_on_standard_input(run, monkeypatch, tmp_path):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(block().encode("utf-16"))))
    assert "Level 3" in run("import - --into pasted").out
    assert records.load(tmp_path / "pasted/gnawer.yaml").record.base_hp == 8


def test_the_table_kit_from_the_command_line(run):
    assert "9 heroes on 9 pages" in run("sheet sage/heroes -o heroes.pdf").err
    assert "A packet of 7" in run("sheet sage/adventures/the-abbots-cellar -o packet.pdf").err
    assert "--kit is for an adventure" in run("sheet sage/heroes --kit -o kit.pdf", 1).err
    assert "6 cards" in run("cards sage/encounters/orc-patrol --per-figure -o cards.pdf").err
    run("export sage/encounters/orc-patrol --format standees -o standees.pdf")
