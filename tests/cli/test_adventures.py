import pytest

from designer.__main__ import main

HEAD = "type: adventure\nsystem: sage\nname: Crypt\nparty: {size: 4}\nsteps:\n"
ORCS = "creatures: [{creature: sage/orc, count: 6}]"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command on an adventure of the given steps. The first step is on line 6."""
    monkeypatch.chdir(tmp_path)

    def command(line, *steps, status=0):
        (tmp_path / "crypt.yaml").write_text(HEAD + "".join(f"- {step}\n" for step in steps))
        assert main([*line.split(), "crypt.yaml"]) == status
        return capsys.readouterr()

    return command


@pytest.mark.parametrize(
    "line", ["simulate", "check", "balance --target easy -o o.yaml", "convert --to d20 -o o.yaml"]
)
def test_a_missing_encounter_is_named_when_it_is_the_only_one(run, line):
    output = run(line, "encounter: lost", status=1).err
    assert "crypt.yaml:6: steps[1].encounter: “lost” is not beside this file" in output


def test_each_step_tells_its_deaths_and_a_broken_one_gives_no_odds(run):
    output = run("simulate --fights 100", "encounter: lost", ORCS).out
    assert "1. lost: left out\n" in output
    assert "reached 100%, someone dies " in output


def test_rooms_are_numbered_without_the_rests_and_hazards(run):
    assert "4. Room 2:" in run("simulate --fights 10", ORCS, "rest: 25", "hazard: {}", ORCS).out


def test_a_hazard_alone_leaves_nothing_out(run):
    output = run("simulate --fights 1", "hazard: {}").out
    assert "From 1 evening." in output and "Not simulated" not in output


def test_check_gives_the_books_words_for_a_target(run):
    assert "simple, average, difficult" in run("check", "hazard: {target: hard}", status=1).err


def test_check_warns_of_a_fights_key_on_a_rest(run):
    output = run("check", "{rest: 25, surprised: party}", ORCS).err
    assert "crypt.yaml:6: steps[1].surprised: this does nothing in a rest" in output


def test_a_missing_creature_is_blamed_on_the_file_and_line_that_name_it(run, tmp_path):
    rows = "creatures:\n- creature: sage/orc\n- creature: lost\n"
    head = "type: encounter\nsystem: sage\nname: Hall\nparty: {}\n"
    (tmp_path / "hall.yaml").write_text(head + rows)
    output = run("check", "encounter: hall", "creatures: [{creature: gone}]", status=1).err
    assert "error: hall.yaml:7: creatures[2].creature: “lost” is not" in output
    assert "error: crypt.yaml:7: steps[2].creatures[1].creature: “gone” is not" in output


def test_a_d20_evening_is_told_with_the_chance_that_someone_drops(run):
    assert "someone drops" in run("convert --to d20 -o o.yaml", "hazard: {}").out
