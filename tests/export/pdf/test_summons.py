"""All that can be summoned gets a tracker row, a standee and a card."""

import json
import re
import shutil
from collections import Counter
from pathlib import Path

import pytest

from designer.__main__ import main
from designer.encounter.figures import named_figures
from designer.encounter.groups import Group
from designer.sim.spec import Allegiance
from designer.text.encounters import summons_note
from tests.export.reading import faces, pages, squeezed, text_of
from tests.makers import FIXTURES
from tests.sim.either_game import ability, in_both_games, summons


def summoned(*groups):
    return [figure for figure in named_figures(groups) if figure.is_summoned]


def summoned_counts(*groups):
    return Counter(figure.group.combatant.name for figure in summoned(*groups))


@in_both_games
@pytest.mark.parametrize(
    ("trigger", "limits", "imps", "is_unlimited"),
    [
        ("turn", {"uses": 2}, 4, False),
        ("action", {"uses": 9, "cooldown": 1}, 18, False),
        ("start", {"uses": 3}, 2, False),
        ("half", {}, 2, False),
        ("drop", {}, 2, False),
        ("drop", {"uses": 2}, 4, False),
        ("turn", {}, 12, True),
        ("action", {"cooldown": 3}, 4, True),
    ],
)
def test_every_use_is_provided_for(game, trigger, limits, imps, is_unlimited):
    boss = game.group(game.foe(abilities=ability(trigger, summons(game.foe("Imp"), 2), **limits)))
    assert [figure.name for figure in summoned(boss)] == [f"Imp {n + 1}" for n in range(imps)]
    assert summons_note([boss]).startswith("Foe can summon without limit") == is_unlimited


@in_both_games
def test_rows_of_summoners_chains_and_heroes_add_up(game):
    imp = game.foe("Imp", abilities=ability("drop", summons(game.foe("Gnat"), 2)))
    witch = game.foe("Witch", abilities=ability("turn", summons(imp), uses=2))
    hero = Group(game.hero(abilities=ability("start", summons(imp))), Allegiance.HERO)
    groups = (hero, game.group(witch, 3), game.group(imp))
    assert summoned_counts(*groups) == {"Imp": 1 + 3 * 2, "Gnat": 2 * (1 + 6 + 1)}
    assert Counter(figure.group.allegiance for figure in summoned(*groups))[Allegiance.ALLY] == 3
    names = [figure.name for figure in named_figures(groups)]
    assert len(set(names)) == len(names) == 28


@in_both_games
def test_summons_stop_where_the_fight_is_full_and_no_kind_is_crowded_out(game):
    calls = ability("turn", summons(game.foe("Gnat"), 99), uses=99)
    boss = game.foe(abilities=calls + ability("half", summons(game.foe("Ogre"), 2), name="B"))
    assert summoned_counts(game.group(boss)) == {"Gnat": 197, "Ogre": 2}
    assert "200th figure" in summons_note([game.group(boss)])


@pytest.fixture
def hag(tmp_path, monkeypatch):
    """Works in a copy of an evening whose boss summons two frogs, twice."""
    monkeypatch.chdir(shutil.copytree(FIXTURES / "hag", tmp_path / "hag"))
    return Path()


def output_of(line):
    out = Path("../out")
    out.unlink(missing_ok=True)
    assert main([*line.split(), "-o", str(out)]) == 0
    return out.read_bytes()


def standees_named(name, pdf):
    """Counts standees by their name, which each has on both sides."""
    texts = (squeezed("".join(char["text"] for char in page.chars)) for page in pages(pdf))
    return sum(text.count(name) for text in texts if text.startswith("Cutonthesolid")) / 2


def titles(pdf):
    return [re.match(r".*?Level\d+", face.text)[0] for face in faces(pdf)]


def test_the_hags_kit_has_four_frogs_on_the_tracker_and_four_standees(hag):
    pdf = output_of("sheet the-mirewort.yaml --kit")
    assert re.findall(r"Bog Frog (\d) if summoned", text_of(pdf)) == list("1234")
    assert standees_named("BogFrog", pdf) == 4


def test_a_boss_printed_alone_brings_its_summons_once_and_at_their_level(hag):
    pair = ["GrannyMirewortLevel5", "BogFrogLevel3"]
    assert titles(output_of("cards granny-mirewort.yaml")) == pair
    assert titles(output_of("cards granny-mirewort.yaml bog-frog.yaml")) == pair
    for path in ("granny-mirewort.yaml", "grannys-hut.yaml"):
        assert titles(output_of(f"cards {path} --level 8")) == [
            "GrannyMirewortLevel8",
            "BogFrogLevel6",
        ]
    assert (
        standees_named("BogFrog", output_of("export granny-mirewort.yaml --format standees")) == 4
    )
    exported = json.loads(output_of("export granny-mirewort.yaml --format json"))
    assert [each["name"] for each in exported] == ["Granny Mirewort"]


def test_a_summons_of_the_other_game_is_printed_in_its_own_game_as_it_was_written(hag):
    boss = hag / "granny-mirewort.yaml"
    boss.write_text(boss.read_text("utf-8").replace("bog-frog", "sage/skeleton"), "utf-8")
    (alone,) = faces(output_of("cards sage/skeleton"))
    assert faces(output_of(f"cards {boss} --as sage"))[-1].text == alone.text


def test_what_a_hero_summons_is_printed_with_the_fight(hag):
    party = hag / "thursday-mudlarks.yaml"
    wolves = "{kind: summon, creature: d20/hedge-wolf}"
    party.write_text(party.read_text("utf-8").replace("{kind: heal}", wolves), "utf-8")
    text = " ".join(text_of(output_of("sheet grannys-hut.yaml")).split())
    assert re.findall(r"Hedge Wolf (\d) ally, if summoned", text) == ["1", "2"]
    assert "Hedge Wolf Level" in text
    assert standees_named("HedgeWolf", output_of("export the-mirewort.yaml --format standees")) == 2
    for path in ("grannys-hut.yaml", party.name):
        assert titles(output_of(f"cards {path}"))[-1].startswith("HedgeWolf")
    assert b"Wolf" not in output_of("export grannys-hut.yaml --format text")


def test_a_booklet_keeps_its_encounters_and_adventures_with_their_creatures(hag):
    pdf = output_of("export . --format booklet")
    contents, text = pages(pdf)[0].extract_text(), " ".join(text_of(pdf).split())
    for line in ("Granny's hut d20 encounter", "The Mirewort d20 adventure", "Fen Skulk d20"):
        assert line in contents
    assert contents.count("Bog Frog") == contents.count("Granny Mirewort") == 1
    for words in (
        "Party. Thursday Mudlarks Creatures. 1 × Granny Mirewort (level 5)",
        "1. The causeway. 2 × Fen Skulk (level 5), 3 × Bog Frog (level 3). The sides start 12",
        "3. Rest.",
        "120 gp and a +1 wand",
    ):
        assert words in text


def test_a_booklet_names_an_encounter_that_it_could_not_complete(hag, capsys):
    hut = hag / "grannys-hut.yaml"
    hut.write_text(hut.read_text("utf-8").replace("granny-mirewort", "nobody"), "utf-8")
    assert "Granny's hut" in text_of(output_of("export . --format booklet"))
    assert "part of Granny's hut is left out: “nobody” is not" in capsys.readouterr().err
