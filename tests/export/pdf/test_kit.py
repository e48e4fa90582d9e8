from dataclasses import replace
from functools import cache
from math import dist
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

from designer.analysis.adventure_verdict import adventure_verdict
from designer.encounter.adventures import Adventure
from designer.encounter.models import Encounter
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.export import emblems
from designer.export.pdf import cards, flow, hero_sheets, packet, raster, standees
from designer.export.pdf.boxes import BOX, hp_boxes
from designer.export.pdf.tracker import Tracker
from designer.export.printables import Printable, printables_in, printables_of
from designer.games.sage.models import SageParty
from designer.model import shipped
from designer.model.base import build, with_values
from designer.model.stat_block import Passage, joined
from designer.storage import records
from designer.storage.adventures import resolve_adventure, resolve_stored_adventure
from designer.storage.lookup import Library, sage_templates
from tests.export.reading import (
    MM,
    deck,
    faces,
    make_typesetter,
    missing_words,
    pages,
    squeezed,
    text_of,
)
from tests.export.text.exporting import SHIPPED
from tests.makers import beast, monster, warrior

LIBRARY = Library(Path("nowhere"))
CELLAR, SUMMONS = "sage/adventures/the-abbots-cellar", "d20/adventures/a-summons-from-the-queen"


@cache
def shipped_verdict(name):
    stored = records.load(shipped.BESTIARY / f"{name}.yaml")
    return adventure_verdict(resolve_stored_adventure(LIBRARY, stored), 100), printables_in(
        LIBRARY, stored, True
    )


def printables_of_fight(*rows):
    creatures = [{"creature": name, "count": count} for name, count in rows]
    values = {"system": "d20", "name": "Fight", "party": {"size": 2}, "creatures": creatures}
    return printables_of(LIBRARY, build(Encounter, values), None, for_table=True)


def adventure(system, *steps):
    values = {"system": system, "name": "Evening", "party": {"size": 2}, "steps": steps}
    return build(Adventure, values)


def verdict_and_printables(record):
    verdict = adventure_verdict(resolve_adventure(LIBRARY, record, None), 20)
    return verdict, printables_of(LIBRARY, record, None, for_table=True)


def one_to_a_line(passages):
    for passage in passages:
        lines = [Passage(name, joined(name, does, by=": ")) for name, does in passage.entries]
        yield from lines or [passage]


def template(name):
    return next(hero for hero in sage_templates() if hero.name == name)


@pytest.mark.parametrize(
    ("name", "paper", "theme"),
    [(CELLAR, "a4", "colour"), (SUMMONS, "letter", "parchment"), (CELLAR, "letter", "ink-saver")],
)
def test_a_kit_loses_no_word_and_keeps_within_its_pages(name, paper, theme):
    verdict, printables = shipped_verdict(name)
    pdf, text = packet.kit(make_typesetter(paper=paper, theme=theme), verdict, printables).pdf, ""
    for page in pages(pdf):
        assert page.width / MM == pytest.approx(210 if paper == "a4" else 215.9, abs=0.1)
        for char in page.chars:
            assert char["size"] >= 6.999
            assert 6 * MM < char["x0"] <= char["x1"] < page.width - 6 * MM
            assert 6 * MM < char["top"] <= char["bottom"] < page.height - 6 * MM
        text += squeezed("".join(char["text"] for char in page.chars))
    for printable in printables:
        block = printable.blocks()[0].on_paper
        if printable.is_hero:  # whose sheet gives each skill, spell and item a line of its own
            block = replace(block, passages=tuple(one_to_a_line(block.passages)))
        assert missing_words(block, text) == []
        assert [each.text for each in block.prose if squeezed(each.text) not in text] == []
    notes = [encounter.record.notes for encounter in verdict.adventure.encounters.values()]
    assert all(squeezed(note) in text for note in (verdict.adventure.record.notes, *notes))


def test_a_packet_has_its_steps_in_order_with_bookmarks_and_page_numbers():
    pdf = packet.packet(make_typesetter(), *shipped_verdict(CELLAR)).pdf
    document = pypdfium2.PdfDocument(pdf)
    marks = {mark.get_title(): mark.get_dest().get_index() for mark in document.get_toc()}
    document.close()
    assert [*marks.values()] == [0, 1, 2, 2, 3, 3, 4, 5, 6]
    assert [*marks][::4] == ["Overview", "4. The rotten stair", "Rules and conditions"]
    first, *_, last = (page.extract_text() for page in pages(pdf))
    assert next(line for line in first.splitlines() if line.startswith("6. ")).endswith(" 5")
    assert ("Held." in last, "Prone" in last, "Heals 10." in last) == (True, False, True)


def test_page_numbers_and_bookmarks_hold_when_hazards_fill_pages():
    pits = [{"hazard": {"name": f"Pit {n}", "damage": "1"}} for n in range(29)]
    room = {"name": "Den", "creatures": [{"creature": "d20/goblin"}]}
    pdf = packet.packet(
        make_typesetter(), *verdict_and_printables(adventure("d20", *pits, room))
    ).pdf
    document = pypdfium2.PdfDocument(pdf)
    marks = [(mark.get_title(), mark.get_dest().get_index()) for mark in document.get_toc()]
    document.close()
    lines = [page.extract_text().splitlines() for page in pages(pdf)]
    for title, page in marks[1:31]:
        assert title in lines[page]
        row = next(line for line in lines[0] + lines[1] if line.startswith(f"{title} "))
        assert row.endswith(f" {page + 1}")


def test_a_kit_of_hazards_alone_leaves_out_nothing_and_changes_no_option():
    typesetter = make_typesetter(backs="fold")
    printed = packet.kit(
        typesetter, *verdict_and_printables(adventure("d20", {"hazard": {"name": "Pit"}}))
    )
    assert "Not simulated" not in text_of(printed.pdf)
    assert typesetter.options.backs == "fold"


def test_creatures_of_one_name_but_different_numbers_each_get_a_card():
    rows = ({"creature": "sage/orc"}, {"creature": "sage/orc", "hp": 20}, {"creature": "sage/orc"})
    found = printables_of(LIBRARY, adventure("sage", *({"creatures": [row]} for row in rows)), None)
    assert [each.blocks()[0].hp for each in found] == [8, 20]


def test_a_spell_gives_its_numbers_for_every_caster():
    casters = [
        Printable(warrior(f"Monk{n}", inner={"spirit": n}, spells=["Protective Circle"]), "sage")
        for n in range(1, 13)
    ]
    card_faces = faces(deck(*casters, in_play=True, size="50x70").pdf, (50, 70))
    on_cards = "".join(face.text for face in card_faces if face.text.startswith("ProtectiveCircle"))
    in_packet = squeezed(
        text_of(packet.packet(make_typesetter(), shipped_verdict(CELLAR)[0], casters).pdf)
    )
    for text in (on_cards, in_packet):
        assert [n for n in range(1, 13) if f"Monk{n}:{n}wide" not in text] == []


def test_long_names_of_abilities_stay_on_the_tracker():
    rage = {"trigger": "half", "cooldown": 20, "effect": {"kind": "boost", "boost": {"damage": 1}}}
    brute = beast(abilities=[{"name": letter * 200} | rage for letter in "WM"])
    values = {"system": "sage", "name": "Den", "party": {}, "creatures": [{"creature": "brute"}]}
    encounter, typesetter = (
        ResolvedEncounter(build(Encounter, values), (warrior(),), {"brute": brute}),
        make_typesetter(),
    )
    pen = typesetter.pen("")
    with pen.new_page():
        flow.draw(Tracker(typesetter, encounter, 527, 10.5, True).strips(), pen, 0, 0)
    (page,) = pages(pen.finish())
    assert max(each["x1"] for each in page.chars + page.rects) < 527.1
    assert page.extract_text().count("…") == 4


def test_a_standee_shows_where_its_name_is_cut():
    creatures = [Printable(monster(name, size="tiny"), "d20") for name in ("Long " * 39, "Wee Rat")]
    (page,) = pages(standees.standees(make_typesetter(), creatures).pdf)
    assert [char["text"] for char in page.chars].count("…") == 2


def test_labels_stay_within_their_shields_on_the_smallest_card():
    (page,) = pages(
        cards.face_by_face(make_typesetter(size="50x70"), [Printable(beast(), "sage")]).pdf
    )
    for label in ("Health", "Strength", "Quickness", "Armour"):
        (word,) = page.search(label)
        assert any(
            shield["x0"] < word["x0"] and word["x1"] < shield["x1"]
            for shield in page.curves
            if shield["width"] < 40 and shield["top"] < word["bottom"] < shield["bottom"]
        )


def test_standees_measure_what_they_should():
    sizes = ("tiny", "small", "medium", "large", "titanic")
    creatures = [Printable(monster(size, size=size, base_hp=20), "d20") for size in sizes]
    outlines = [
        (round(rect["width"] / MM, 1), round(rect["height"] / MM, 1))
        for page in pages(standees.standees(make_typesetter(paper="letter"), creatures).pdf)
        for rect in page.rects
        if rect["stroke"] and rect["bottom"] < page.height - 6 * MM
    ]
    wanted = [(25, 69), (25, 79), (25, 95), (50, 160), (75, 235)]
    assert sorted(outlines) == wanted


def test_standees_and_cards_are_numbered_as_on_the_sheet_with_the_summons():
    printables = printables_of_fight(("d20/goblin", 2), ("d20/three-goblins-in-a-coat", 1))
    goblins = [f"Goblin{number}" for number in range(1, 5)]
    printed = standees.standees(make_typesetter(), printables)
    text = squeezed("".join(char["text"] for char in pages(printed.pdf)[0].chars))
    assert [text.count(name) for name in (*goblins, "Fighter", "Priest")] == [2] * 6
    assert printed.summary == "7 standees on 1 sheet."
    titles = [face.text[:7] for face in faces(deck(*printables, per_figure=True).pdf)]
    assert sorted(titles) == [*goblins, "ThreeGo"]
    assert len(faces(deck(*printables).pdf)) == 2


def test_conditions_spells_and_items_in_play_get_cards_with_their_numbers():
    _, printables = shipped_verdict(CELLAR)
    texts = [
        face.text for face in faces(deck(*printables, in_play=True, size="50x70").pdf, (50, 70))
    ]
    assert any(text.startswith("HealSpell") and "Heals10." in text for text in texts)
    assert any("TheAbbot:" in text and "range19" in text and "range20" in text for text in texts)
    assert sum(text.startswith(("HeldCondition", "WandofFireMagic")) for text in texts) == 2


def test_a_hero_sheet_has_boxes_and_what_is_left_to_spend():
    hero = with_values(template("Cleric"), gold=40, improvement_points=7, gear=["Torch"])
    (page,) = pages(hero_sheets.hero_sheets(make_typesetter(), [Printable(hero, "sage")]).pdf)
    text = " ".join(page.extract_text().split())
    for words in ("Heal: heals 10", "range 10 (2D+10 against Spirit)", "Torch", "Points 7"):
        assert words in text
    rings = [curve for curve in page.curves if abs(curve["width"] - 16) < 0.1]
    assert len(rings) == hero.stats.luck


def test_every_card_has_hp_boxes_on_its_front_and_luck_where_it_has_luck():
    dragon = next(each for each in SHIPPED if each.name == "Dragon")
    front = pages(cards.face_by_face(make_typesetter(), [dragon]).pdf)[0]
    boxes = sum(round(r["width"] / 6.2) for r in front.rects if abs(r["height"] - 6.2) < 0.1)
    rings = sum(abs(curve["width"] - 6.2) < 0.1 for curve in front.curves)
    assert (boxes, rings) == (20, 6)


@pytest.mark.parametrize(
    ("hp", "boxes", "worth"),
    [(1, 1, ""), (5, 5, ""), (6, 6, ""), (23, 23, ""), (31, 16, "1 box = 2 HP")],
)
def test_hp_boxes_hold_every_point_to_the_last(hp, boxes, worth):
    typesetter = make_typesetter()
    pen, (strip, legend) = typesetter.pen(""), hp_boxes(typesetter.look(), hp, 100, 2)
    with pen.new_page():
        strip.draw(pen, 20, 20)
    (page,) = pages(pen.finish())
    assert sum(round(rect["width"] / BOX) for rect in page.rects) == boxes
    assert (len(page.rects) + len(page.lines), legend) == (boxes, worth)


def test_a_card_that_continues_breaks_between_abilities_or_sentences():
    short = [{"name": f"Knack {n}", "text": "It does a thing " * 6 + "well."} for n in range(9)]
    long = [{"name": "Tale", "text": "Once it did this and then that, at some length. " * 60}]
    for abilities in (short, long):
        *fronts, _ = faces(deck(monster("Bore", abilities=abilities)).pdf)
        assert fronts and all(face.text.split("d20")[-2].endswith(".") for face in fronts)


def test_shipped_emblems_exist_and_nearly_all_differ():
    assert [each.name for each in SHIPPED if not emblems.named(each.source.emblem)] == []
    assert len({each.source.emblem for each in SHIPPED}) >= len(SHIPPED) - 4


@pytest.mark.parametrize(
    ("emblem", "name", "family", "icon"),
    [
        ("", "Candle Rat", "vermin", "mdi:rodent"),
        ("", "Swarm of Spiders", "beast", "fa:spider"),
        ("", "Sea Wyvern", "beast", "ra:wyvern"),
        ("", "Gnasher", "undead", "mdi:skull"),
        ("Wolf Howl", "Rat", "", "ra:wolf-howl"),
        ("mdi6.snake", "Rat", "", "mdi:snake"),
        ("no such thing", "Rat", "", "mdi:rodent"),
    ],
)
def test_an_emblem_is_the_one_named_or_a_guess_from_the_name_before_the_family(
    emblem, name, family, icon
):
    assert emblems.emblem_for(emblem, name, family) == icon


def test_an_unknown_emblem_is_a_warning():
    party = build(
        SageParty, {"name": "Us", "heroes": [with_values(template("Elf"), emblem="wyvren")]}
    )
    assert str(*emblems.warnings(party)) == (
        "heroes[1].emblem: no icon is called “wyvren”; did you mean wyvern?"
    )


@pytest.mark.parametrize(("crop", "shown"), [(0, {"red"}), (100, {"blue"})])
def test_a_tall_portrait_keeps_its_head_unless_it_is_cropped_otherwise(tmp_path, crop, shown):
    image, inks = Image.new("RGB", (200, 400), "grey"), {"red": (255, 0, 0), "blue": (0, 0, 255)}
    image.paste("red", (0, 0, 200, 12))
    image.paste("blue", (0, 388, 200, 400))
    image.save(tmp_path / "tall.png")
    printable = Printable(monster(image_crop=crop), "d20", tmp_path / "tall.png")
    (page,) = raster.pages(cards.face_by_face(make_typesetter(), [printable]).pdf, 100)
    colours = [colour for _, colour in page.getcolors(10**6)]
    assert {name for name, ink in inks.items() if any(dist(ink, c) < 30 for c in colours)} == shown
