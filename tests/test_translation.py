"""No logic depends on wording: a made-up language gives the same numbers and files as English."""

import ast
import re
import shutil
from io import BytesIO
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.extract import extract

import designer
from designer.__main__ import main
from tests.export.reading import text_of
from tests.makers import FIXTURES
from tests.pseudo_language import pseudo_language

MESSAGE_ARGUMENTS = {"tr": (1,), "mark": (1,), "tr_plural": (1, 2)}


def in_both_languages(run):
    """Calls `run` with a name for its folder, first in English and then in the pseudo-language."""
    english = run("english")
    with pseudo_language():
        return english, run("pseudo")


def numbers_in(text):
    return re.findall(r"\d+", text)


def is_translated(text):
    return bool(re.search("[а-я]", text))


@pytest.fixture
def run_command(tmp_path, monkeypatch, capsys):
    """Runs a command in both languages. Each gives its output, and the files that it wrote."""

    def run(line, folder):
        monkeypatch.chdir(shutil.copytree(FIXTURES / "release-1.1", tmp_path / folder))
        shutil.copy(FIXTURES / "monsters" / "pasted-2014.txt", "5e.txt")
        shutil.copy(FIXTURES / "sheets" / "two-tables.csv", "sheet.csv")
        Path("out").mkdir()
        assert main(line.split()) == 0
        return capsys.readouterr().out, {p.name: p.read_bytes() for p in Path("out").glob("*.*")}

    return lambda line: in_both_languages(lambda folder: run(line, folder))


@pytest.mark.parametrize(
    "line",
    [
        "show mire-toad --as sage",
        "show bone-shepherd --as d20",
        "show pilgrims",
        "simulate at-the-ford --fights 50 --log",
        "simulate the-fold --fights 50 --log",
        "simulate under-the-hill --fights 50",
        "convert mire-toad --to sage -o out/toad.yaml",
        "convert bone-shepherd --to d20 -o out/shepherd.yaml",
        "balance the-fold --target challenging -o out/fold.yaml",
        "import 5e.txt --into out",
    ],
)
def test_a_command_prints_the_same_numbers_and_saves_the_same_files(run_command, line):
    (english, english_files), (pseudo, pseudo_files) = run_command(line)
    assert is_translated(pseudo)
    assert numbers_in(pseudo) == numbers_in(english)
    assert pseudo_files == english_files


@pytest.mark.parametrize(
    "line",
    [
        "show mire-toad --as sage --json",
        "simulate at-the-ford --fights 50 --json --log",
        "simulate under-the-hill --fights 50 --json",
        "export . --as both --format json -o out/all.json",
        "export . --format csv -o out/all.csv",
        "import sheet.csv --into out",
    ],
)
def test_what_programs_read_stays_english(run_command, line):
    english, pseudo = run_command(line)
    assert pseudo == english


def test_a_kit_has_the_same_numbers(run_command):
    results = run_command("sheet under-the-hill --kit -o out/kit.pdf")
    english, pseudo = (text_of(files["kit.pdf"]) for _, files in results)
    assert is_translated(pseudo)
    assert sorted(numbers_in(pseudo)) == sorted(numbers_in(english))


def test_babel_extracts_every_message_and_each_placeholder_is_filled():
    faults = []
    for path in Path(designer.__file__).parent.rglob("*.py"):
        source = path.read_bytes()
        extracted = set()
        for _, message, *_ in extract("python", BytesIO(source), MESSAGE_ARGUMENTS):
            extracted |= {message} if isinstance(message, str) else set(message)
        for call in ast.walk(ast.parse(source)):
            name = isinstance(call, ast.Call) and getattr(call.func, "id", None)
            for position in MESSAGE_ARGUMENTS.get(name, ()):
                message = call.args[position - 1]
                if isinstance(message, ast.Constant):
                    is_sound = message.value in extracted and not unfilled(message.value, call)
                else:
                    # Only `tr` may take a message that was marked elsewhere.
                    is_sound = name == "tr" and not is_built_here(message)
                if not is_sound:
                    faults.append(f"{path}:{call.lineno}")
    assert faults == []


def unfilled(message, call):
    """The placeholders of a message that a call gives no value for."""
    given = {keyword.arg for keyword in call.keywords}
    given |= {"count"} if call.func.id == "tr_plural" else set()
    wanted = {name for _, name, _, _ in Formatter().parse(message) if name is not None}
    # With no values at all, `tr` leaves braces alone. With `**values`, we cannot tell.
    return wanted - given if given and None not in given else set()


def is_built_here(node):
    """Checks for an f-string, a sum, a `format` call, or a choice between unmarked strings."""
    if isinstance(node, ast.IfExp):
        return is_built_here(node.body) or is_built_here(node.orelse)
    if isinstance(node, ast.Call):
        return getattr(node.func, "attr", "") in ("format", "join")
    is_text = isinstance(node, ast.Constant) and node.value != ""
    return is_text or isinstance(node, ast.JoinedStr | ast.BinOp)
