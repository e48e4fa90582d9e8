import pypdfium2
import pytest

from designer.analysis.verdict import verdict
from designer.export.pdf.booklet import booklet
from designer.export.pdf.sheet import sheet
from designer.model import shipped
from designer.storage import records
from tests.encounter.staging import LIBRARY, make_encounter, row
from tests.export.reading import make_typesetter, pages, printables, text_of
from tests.makers import monster


@pytest.mark.parametrize(
    "path", sorted(shipped.BESTIARY.glob("*/encounters/*")), ids=lambda path: path.stem
)
def test_each_shipped_encounter_has_a_sheet_of_one_page(path):
    result = verdict(LIBRARY.resolve_stored_encounter(records.load(path)), 200)
    page, *maps = pages(sheet(make_typesetter(paper="letter"), result).pdf)
    assert len(maps) == bool(result.encounter.map)
    text = " ".join(page.extract_text(use_text_flow=True).split())
    assert all(
        part in text
        for part in (
            result.rating,
            result.encounter.record.notes,
            *(figure.name for figure in result.encounter.spec().figure_specs),
        )
    )


def test_the_sheet_gives_the_order_and_the_chances_to_hit():
    text = text_of(
        sheet(make_typesetter(), verdict(make_encounter("d20", row("d20/hedge-wolf", 2)), 200)).pdf
    )
    order = [
        text.index(name)
        for name in ("14 Rogue", "12 Hedge Wolf 1", "12 Hedge Wolf 2", "11 Fighter", "10 Priest")
    ]
    assert order == sorted(order)
    # +4 against Def PHY 17, 15, 14 and 12
    assert "Hedge Wolf Bite 40% 50% 55% 65%" in " ".join(text.split())


def test_a_crowd_runs_on_to_more_pages():
    result = pages(
        sheet(
            make_typesetter(), verdict(make_encounter("sage", row("sage/orc", 120), size=20), 10)
        ).pdf
    )
    assert "Orc 120" in "".join(page.extract_text() for page in result)
    assert all(
        char["bottom"] < page.height and char["x1"] < page.width
        for page in result
        for char in page.chars
    )


def test_the_booklets_contents_and_bookmarks_lead_to_each_creature():
    names = [f"Beast {letter}" for letter in "ABCDEFGHIJKLMNOPQRST"]
    long = monster("Zebra", description="word " * 3000 + "MARKER")
    pdf = booklet(make_typesetter(), printables(long, *map(monster, reversed(names)))).pdf
    texts = [page.extract_text(use_text_flow=True) for page in pages(pdf)]
    document = pypdfium2.PdfDocument(pdf)
    marks = {mark.get_title(): mark.get_dest().get_index() for mark in document.get_toc()}
    document.close()
    assert list(marks) == [*names, "Zebra"]
    for name, page in marks.items():
        assert name in texts[page]
        assert f"{name} d20 Standard {page + 1}" in texts[0]
    assert "MARKER" in texts[-1]


def test_the_sheet_prints_what_the_encounter_sets_up():
    rows = (
        row("d20/three-goblins-in-a-coat", leader=True),
        row("d20/wick-acolyte", 2, arrives=3),
        row("d20/changeling-nurse", behind=4, stance="hold"),
        row("d20/kiln-warden"),
    )
    resolved = make_encounter("d20", *rows, surprised="party", frontage=2, morale="leader")
    text = " ".join(text_of(sheet(make_typesetter(), verdict(resolved, 50)).pdf).split())
    for part in (
        "The party is surprised",
        "Only 2 a side can be in melee",
        "The foes flee when Three Goblins in a Coat is down",
        "Changeling Nurse: starts 4 metres behind, holds its ground",
        "Wick Acolyte 2 from round 3",
        "Goblin 2 if summoned",
        "At 31: Thermal shock",
        "Open the door, cooldown",
        "Asleep: no turns until it is hurt",
    ):
        assert part in text
