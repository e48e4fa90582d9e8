"""What a referee needs from the kit during the evening."""

import re

import pytest

from designer.analysis import adventure_verdict as verdicts
from designer.analysis.advice import advice_for
from designer.export.pdf import packet, standees
from designer.export.pdf.figure_looks import looks_of_figures
from designer.export.printables import Printable
from designer.sim.plan import Plan
from designer.text.advice import how_to_run
from tests.encounter.staging import make_encounter, row, shipped_encounter
from tests.export.pdf.test_kit import CELLAR, SUMMONS, printables_of_fight, shipped_verdict
from tests.export.reading import make_typesetter, pages, text_of
from tests.makers import monster


def kit(name, **options):
    return packet.kit(make_typesetter(**options), *shipped_verdict(name))


def advice(encounter):
    return how_to_run(encounter, advice_for(encounter, Plan()))


def test_only_the_chosen_parts_are_printed():
    printed = kit(SUMMONS, parts=["overview", "standees"])
    first, last = (page.extract_text() for page in pages(printed.pdf))
    assert ("The party through the evening" in first, "Cut on the solid" in last) == (True, True)
    assert printed.summary.startswith("2 pages in all.")


def test_each_fight_says_how_to_run_it_and_a_rest_gives_hp():
    text = text_of(kit(SUMMONS, parts=["fights", "rules"]).pdf)
    for heading in ("How to run it", "Opening.", "Tactics.", "Fleeing.", "If it goes badly."):
        assert text.count(heading) == 4
    assert "HP regained: Fighter +25, Priest +18, Rogue +16, Mage +13." in text
    assert (len(re.findall("Def MAG Conditions", text)), "book?" in text) == (4, False)


def test_the_heroes_have_no_boxes_on_a_fights_page():
    page = pages(kit(SUMMONS, parts=["fights"]).pdf)[0]
    words = page.extract_words()

    def marks_beside(name):
        word = next(word for word in words if word["text"] == name)
        shapes = (*page.rects, *page.curves)
        return sum(abs(each["top"] - word["top"]) < 5 and each["height"] < 15 for each in shapes)

    assert (marks_beside("Fighter"), marks_beside("Rogue")) == (0, 0)


def test_the_advice_is_what_the_foes_do():
    archers = advice(make_encounter("sage", row("sage/bone-archer", 3), distance=20))
    assert re.fullmatch(
        r"Bone archer (falls back and )?uses (Aimed shot|Black arrow)\.", archers["Opening"]
    )
    assert archers["Tactics"] == "Bone archer: Back away each turn, then shoot."
    assert archers["Fleeing"] == "They fight to the last."
    court = advice(shipped_encounter("d20/encounters/the-court-of-queen-gristle"))
    assert court["Opening"].startswith("Queen Gristle waits.")
    assert court["Fleeing"] == "The foes flee when Queen Gristle is down."
    assert "have one Goblin run off" in court["If it goes badly"].replace("Have", "have")


def test_each_hero_has_a_standee_of_its_own_colour():
    heroes = [each for each in shipped_verdict(CELLAR)[1] if each.is_hero]
    looks = looks_of_figures(make_typesetter(), heroes)
    assert len({figure.look.accent for figure in looks}) == len(heroes) == 4


def test_small_standees_fill_the_room_beside_large_ones():
    large = [Printable(monster(f"Ogre {n}", size="large"), "d20") for n in range(3)]
    small = printables_of_fight(("d20/goblin", 5))
    assert len(pages(standees.standees(make_typesetter(), [*large, *small]).pdf)) == 1


@pytest.mark.parametrize(("is_borderline", "runs"), [(False, 40), (True, 100)])
def test_every_evening_is_played_only_for_a_borderline_rating(monkeypatch, is_borderline, runs):
    monkeypatch.setattr(verdicts, "_CLEAR_RUNS", 40)
    monkeypatch.setattr(verdicts, "WINDOW_RUNS", 100)
    monkeypatch.setattr(verdicts, "borderline_with", lambda _: is_borderline)
    assert verdicts.verdict_for_paper(shipped_verdict(SUMMONS)[0].adventure).tally.fights == runs
