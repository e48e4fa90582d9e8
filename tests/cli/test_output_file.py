"""The files that `-o` may and may not replace."""

import os
from pathlib import Path

import pytest

from designer.model import shipped

ALPHA = "system: d20\nname: Alpha\nbased_on: reed-stalker\n"
COMMANDS = [
    "cards sage/orc",
    "sheet sage/heroes",
    "export sage/orc --format text",
    "convert sage/orc --to d20",
    "balance sage/encounters/orc-patrol --target manageable",
    "calibrate",
]


def assert_refused(run, command, file):
    before = Path(file).read_bytes()
    message = run(f"{command} -o {file}", 1).err
    assert Path(file).read_bytes() == before
    assert "give --overwrite" in message
    return message


@pytest.mark.parametrize("command", COMMANDS)
def test_no_command_replaces_a_party_unless_told_to(run, command):
    before = Path("two-friends.yaml").read_bytes()
    assert "holds the party “Two friends”" in assert_refused(run, command, "two-friends.yaml")
    run(f"{command} -o two-friends.yaml --overwrite")
    assert Path("two-friends.yaml").read_bytes() != before


@pytest.mark.parametrize(
    ("command", "file"),
    [
        ("sheet in-the-reeds", "two-friends.yaml"),
        ("cards in-the-reeds", "reed-stalker.yaml"),
        ("convert alpha --to sage", "reed-stalker.yaml"),
        ("convert reed-stalker --to sage", "reed-stalker.yaml"),
        ("balance the-barrow --target easy", "the-barrow.yaml"),
    ],
)
def test_no_command_replaces_a_file_that_it_reads(run, command, file):
    Path("alpha.yaml").write_text(ALPHA)
    assert "this command reads this file" in assert_refused(run, command, file)


@pytest.mark.parametrize("command", ["cards in-the-reeds", "export reed-stalker --format text"])
def test_a_portrait_is_kept(run, command):
    assert_refused(run, command, "images/stalker.png")


@pytest.mark.skipif(os.name == "nt", reason="links are POSIX's")
def test_a_link_to_a_record_is_that_record(run):
    Path("cards.pdf").symlink_to("barrow-king.yaml")
    assert "holds the creature" in assert_refused(run, "cards sage/orc", "cards.pdf")


def test_a_record_with_a_mistake_in_it_is_kept(run):
    Path("draft.yaml").write_text("name: [")
    assert_refused(run, "convert sage/orc --to d20", "draft.yaml")


def test_a_namesake_of_the_output_is_kept(run):
    Path("orc.yaml").write_text("system: d20\nname: Orc\nbase_hp: 9\n")
    assert_refused(run, "convert sage/orc --to d20", "orc.yaml")


def test_a_command_replaces_its_own_output_until_that_is_edited(run):
    Path("alpha.yaml").write_text(ALPHA)
    run("convert alpha --to sage -o out.yaml")
    Path("alpha.yaml").write_text(ALPHA + "family: Heron\n")
    run("convert alpha.yaml --to sage -o out.yaml")
    text = Path("out.yaml").read_text()
    assert "family: Heron" in text
    assert_refused(run, "convert d20/goblin --to sage", "out.yaml")
    assert_refused(run, "export alpha --format text", "out.yaml")
    Path("out.yaml").write_text(text + "# mine\n")
    assert_refused(run, "convert alpha --to sage", "out.yaml")


def test_a_file_that_is_no_record_is_replaced(run):
    Path("out.txt").write_text("an old export")
    run("export sage/orc --format text -o out.txt")
    assert "Orc" in Path("out.txt").read_text("utf-8")


def test_the_shipped_bestiary_is_never_written_to(run):
    path = shipped.BESTIARY / "sage" / "new.txt"
    assert "read-only" in run(f"export sage/orc --format text -o '{path}' --overwrite", 1).err
    assert not path.exists()


@pytest.mark.skipif(os.name == "nt", reason="named pipes are POSIX's")
def test_a_pipe_or_a_device_is_not_replaced_by_a_file(run):
    os.mkfifo("pipe")
    assert "not an ordinary file" in run("export sage/orc --format text -o pipe", 1).err
    assert Path("pipe").is_fifo()
