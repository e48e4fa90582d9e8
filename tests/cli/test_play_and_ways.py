"""What the commands say of the party's play, of tactics and of the ways to balance."""

from pathlib import Path

import pytest

from designer.__main__ import main

FIGHT = """\
type: encounter
system: d20
name: Gate
creatures: [{creature: d20/goblin, count: 3, tactics: mindless}]
"""


@pytest.fixture
def simulate(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def with_line(line="", party="{level: 1}"):
        Path("gate.yaml").write_text(f"{FIGHT}party: {party}\n{line}\n")
        main(["simulate", "gate.yaml", "--fights", "50"])
        return "".join(capsys.readouterr())

    return with_line


def test_a_verdict_names_its_players_unless_they_are_typical(simulate):
    assert "For expert players: The party" in simulate(party="{play: expert}")
    assert "players: The party" not in simulate()


@pytest.mark.parametrize(
    ("line", "owner"), [("play: expert", "party"), ("tactics: cunning", "creatures")]
)
def test_a_key_at_the_wrong_depth_is_told_where_it_belongs(simulate, line, owner):
    assert f"it belongs under {owner}" in simulate(line)


def test_tactics_that_a_setting_overrides_are_not_listed(simulate):
    assert "rushes the nearest" in simulate()
    assert "rushes the nearest" not in simulate("rules: {creature_targeting: strongest}")


def test_helpers_are_refused_as_a_way_to_balance_an_adventure(tmp_path, capsys):
    command = "balance sage/adventures/the-abbots-cellar --target easy --way helpers -o"
    assert main([*command.split(), str(tmp_path / "easy.yaml")]) != 0
    assert "use one of: numbers, strength, mixed" in capsys.readouterr().err
    assert not (tmp_path / "easy.yaml").exists()
