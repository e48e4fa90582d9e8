"""The French translation is whole, and changes no number."""

import json
import re
from functools import cache

import pytest
from babel.messages import Catalog

from designer import i18n
from designer.__main__ import main
from designer.design.concept import Idea, bare_concept
from designer.design.ranks import Rank
from designer.export.maps.tokens import letters_for
from designer.model import shipped
from designer.model.translating import as_spelt_in
from designer.storage import catalogues
from designer.storage.index import Filter, Index
from designer.storage.lookup import Library
from designer.text import translations
from tests.export.reading import pages, text_of

FILES = [(code, name) for code in i18n.language_codes()[1:] for name in ("messages", "bestiary")]
templates, read = cache(translations.templates), cache(translations.read)


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def command(line, status=0):
        assert main(line.split()) == status
        return "".join(capsys.readouterr())

    return command


def test_every_phrase_is_translated_and_compiled():
    """If this fails, run `python -m designer.text.translations`, and translate what it lists."""
    assert ("fr", "messages") in FILES
    for code, name in FILES:
        assert list(translations.faults(read(code, name), templates()[name])) == []
        compiled = (i18n.FOLDER / code / f"{name}.mo").read_bytes()
        assert compiled == translations.compiled(read(code, name))


def test_a_missing_translation_and_a_wrong_placeholder_are_faults():
    template, french = Catalog(), Catalog("fr")
    for english, text in {"Run": "", "Wrote {path}.": "Écrit {chemin}.", "Map": "Plan"}.items():
        template.add(english)
        french.add(english, text)
    assert list(translations.faults(french, template)) == [
        "no translation: 'Run'",
        "other placeholders: 'Wrote {path}.'",
    ]


def test_no_two_shipped_names_share_a_translation():
    """A file that names an attack in French must lead back to one English name."""
    pairs = {(m.id.casefold(), m.string.casefold()) for m in read("fr", "bestiary") if m.id}
    assert len({french for _, french in pairs}) == len(pairs)


def test_no_line_can_break_before_french_punctuation():
    messages = (m for name in ("messages", "bestiary") for m in read("fr", name) if m.id)
    texts = (text for m in messages for text in ([m.string] if not m.pluralizable else m.string))
    assert [text for text in texts if re.search(r" [;:?!»]|« |[“”]", text)] == []


def test_numbers_lists_and_plurals_are_french():
    with i18n.in_language(i18n.language_named("fr_CA.UTF-8")):
        assert [i18n.decimal(1.5), i18n.number(20_000), i18n.percent(0.45)] == [
            "1,5",
            "20\u202f000",
            "45\u00a0%",
        ]
        assert i18n.and_list("abc") == "a, b et c"
        heard = [i18n.tr_plural("{count} turn", "{count} turns", count) for count in (0, 1, 2)]
        assert heard == ["0 tour", "1 tour", "2 tours"]


def test_a_block_has_the_games_own_terms(run):
    shown = run("show d20/bridge-ogre --language fr")
    assert all(term in shown for term in ("Ogre du pont", "PV", "FOR", "SAG", "RA", "Grand"))


def test_the_flag_comes_before_the_variable_and_the_variable_before_the_system(run, monkeypatch):
    monkeypatch.setenv("LANG", "fr_FR.UTF-8")
    assert "aucun fichier" in run("show nothing", 1)
    monkeypatch.setenv("CREATURE_DESIGNER_LANGUAGE", "en")
    assert "no such file" in run("show nothing", 1)
    assert "aucun fichier" in run("show nothing --language fr", 1)


@pytest.mark.parametrize(
    "line",
    [
        "show sage/vampire --json",
        "simulate sage/adventures/the-abbots-cellar --fights 50 --json",
        "design --system d20 --theme swamp --json",
    ],
)
def test_json_is_the_same_in_both_languages(run, line):
    english = json.loads(run(f"{line} --language en").partition("\n}\n")[0] + "}")
    assert json.loads(run(f"{line} --language fr").partition("\n}\n")[0] + "}") == english


@pytest.mark.parametrize("name", ["d20/encounters/goblin-kitchen", "sage/encounters/orc-patrol"])
def test_a_seed_gives_the_same_fight_in_both_languages(run, name):
    english, french = (
        re.findall(r"\d+", run(f"simulate {name} --fights 60 --log --language {code}")[-1500:])
        for code in ("en", "fr")
    )
    assert english[-100:] == french[-100:]


def test_every_shipped_creature_fits_one_french_card_with_no_missing_letter(run, tmp_path):
    said = run("cards d20 sage --language fr -o cards.pdf")
    assert ("continue" in said, "polices" in said) == (False, False)
    assert "Guenaude des marais" in pages((tmp_path / "cards.pdf").read_bytes())[0].extract_text()


def test_a_sheet_is_printed_in_french(run, tmp_path):
    assert "polices" not in run("sheet sage/encounters/goblin-lookouts --language fr -o sheet.pdf")
    assert "Comment la mener" in text_of((tmp_path / "sheet.pdf").read_bytes())


@pytest.mark.parametrize("words", ["araignee geante", "ARAIGNÉE GÉANTE", "giant spider"])
def test_search_ignores_accents_and_knows_the_english_name(words):
    with i18n.in_language(i18n.language_named("fr")):
        found = Filter(words, shelf="creature").apply(list(Index(shipped.BESTIARY).scan()))
    assert [entry.name for entry in found] == ["Araignée géante"]


def test_a_name_stands_for_its_own_spelling_before_its_translation():
    assert as_spelt_in(["Bow", "Arc"], "arc") == "Arc"
    assert as_spelt_in(["Bow", "Sword"], "Arc") == "Bow"
    assert as_spelt_in(["Sword"], "Arc") == "Arc"


@pytest.mark.parametrize(
    ("code", "name", "body"),
    [
        ("en", "Ice spider", "Cellar spider"),
        ("fr", "Araignée des glaces", "Cellar spider"),
        ("fr", "Loup des neiges", "Grey wolf"),
    ],
)
def test_one_word_of_a_name_gives_the_theme_and_another_the_body(tmp_path, code, name, body):
    with i18n.in_language(i18n.language_named(code)):
        concept = bare_concept(
            Idea("d20", name), catalogues.load_catalogue(Library(tmp_path)), Rank.STANDARD
        )
    assert (concept.theme.name, concept.body.name) == ("frost", body)


def test_a_token_skips_the_small_words_of_a_name():
    names = ["Guenaude des marais", "Archer d'os 2", "Lord of thirst"]
    assert letters_for(names) == ["GM", "AO2", "LT"]
