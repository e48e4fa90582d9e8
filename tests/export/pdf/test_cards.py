import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import reportlab
from PIL import Image

from designer.encounter.models import Encounter
from designer.export.pdf import calibration, cards
from designer.export.printables import Printable, printables_in
from designer.model import shipped
from designer.model.errors import InputError
from designer.storage import portraits, records
from designer.storage.lookup import Library, record_files
from tests.export.reading import (
    MM,
    SIZES,
    deck,
    faces,
    make_typesetter,
    missing_words,
    pages,
    printables,
    squeezed,
    text_of,
)
from tests.makers import monster

STORED = [records.load(path) for path in record_files(shipped.BESTIARY)]
EVERYONE = (
    s
    for f in STORED
    if not isinstance(f.record, Encounter)
    for s in printables_in(Library(shipped.BESTIARY), f)
)
SHIPPED = list({printable.combatant: printable for printable in EVERYONE}.values())
MARKUP = 'Hit: 5 <b> & "x" | #1'


def wordy(name, length):
    text = " ".join(f"w{n}x" for n in range(length))[:length]
    return monster(name, abilities=[{"name": "Talk", "text": f"{text} MARKER"}])


@pytest.mark.parametrize("size", SIZES)
def test_every_shipped_creature_is_whole_on_one_card(size):
    card_faces = faces(deck(*SHIPPED, size=size, backs="fold").pdf, SIZES[size])
    assert len(card_faces) == 2 * len(SHIPPED)
    for printable, front, back in zip(SHIPPED, card_faces[::2], card_faces[1::2], strict=True):
        assert missing_words(printable.blocks()[0], front.text + back.text) == []


@pytest.mark.parametrize("backs", ["none", "long", "fold"])
def test_five_thousand_characters_run_on_and_are_never_cut(backs):
    (printable,) = printables(wordy("Bore", 5000))
    printed = deck(printable, backs=backs)
    text = "".join(face.text for face in faces(printed.pdf))
    assert "MARKER" in text
    assert missing_words(printable.blocks()[0], text) == []
    assert "2/" in text
    assert "continues on a further card: Bore" in printed.summary


def test_the_longest_names_and_numbers_stay_on_the_smallest_card():
    attacks = [{"name": "W" * 200, "damage": "100d100+9999", "text": "x" * 300}] * 3
    creature = monster("M" * 200, family="F" * 200, level=20, base_hp=200, attacks=attacks)
    text = "".join(face.text for face in faces(deck(creature, size="50x70").pdf, (50, 70)))
    assert text.count("W") >= 600
    assert text.count("100d100+9999") == 3


def test_preview_and_export_agree_as_a_name_grows():
    for words in range(1, 30, 2):
        creature = monster(attacks=[{"name": " ".join(["Talon"] * words), "text": "Rends. " * 60}])
        preview = cards.face_by_face(make_typesetter(), printables(creature)).pdf
        assert [face.text for face in faces(preview)] == [
            face.text for face in faces(deck(creature).pdf)
        ]


@pytest.mark.parametrize("size", ["poker", "94x70"])
@pytest.mark.parametrize("edge", ["long", "short"])
def test_every_back_is_behind_its_own_front(edge, size):
    creatures = [wordy(f"Card{n:02}", 900 if n in (3, 10) else 20) for n in range(1, 11)]
    pdf, (width, height) = deck(*creatures, backs=edge, size=size).pdf, SIZES.get(size, (94, 70))
    paper = pages(pdf)[0]
    card_faces, across, down = faces(pdf, (width, height)), paper.width / MM, paper.height / MM
    # Turning a sheet over its long edge mirrors its short side.
    sideways = (edge == "long") == (across < down)
    fronts = [face for face in card_faces if face.page % 2 == 0]
    assert len(fronts) == len(card_faces) / 2 == 10
    for number, front in enumerate(fronts, 1):
        place = (
            (across - front.x - width, front.y) if sideways else (front.x, down - front.y - height)
        )
        (back,) = (
            f
            for f in card_faces
            if f.page == front.page + 1 and (f.x, f.y) == pytest.approx(place, abs=0.1)
        )
        if number in (3, 10):
            assert back.text.startswith(f"Card{number:02}")
            assert back.upside_down != sideways
        else:
            assert back.text == ""


def test_both_games_take_a_side_each_and_the_offset_moves_the_back():
    front, back = faces(deck(monster(), game="both", backs="long", offset_x=2, offset_y=-1.5).pdf)
    assert ("DefPHY" in front.text, "Quickness" in back.text) == (True, True)
    assert (back.x, back.y) == pytest.approx((210 - front.x - 63 + 2, front.y - 1.5), abs=0.05)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("size", "count"), list(zip(SIZES, (9, 9, 4, 4, 4), strict=True)))
def test_the_grid_is_full_centred_and_printable(size, count, paper):
    pdf = deck(Printable(monster(), "d20", copies=12), size=size, paper=paper).pdf
    page, first = pages(pdf)[0], [face for face in faces(pdf, SIZES[size]) if face.page == 0]
    assert len(first) == count
    assert first[0].x + first[-1].x + SIZES[size][0] == pytest.approx(page.width / MM, abs=0.1)
    edges = [
        min(m["x0"], m["top"], page.width - m["x1"], page.height - m["bottom"]) for m in page.lines
    ]
    assert 6.34 <= min(edges) / MM < first[0].y


def test_bleed_runs_past_the_cut():
    assert len(faces(deck(monster(), bleed=3).pdf, (69, 94))) == 1


def test_a_card_too_large_or_a_deck_too_long_is_refused():
    with pytest.raises(InputError, match=r"largest that fits is 197.3 × 284.3 or 284.3 × 197.3 mm"):
        deck(monster(), size="300x100")
    with pytest.raises(InputError, match="at most 5,000"):
        deck(Printable(monster(), "d20", copies=5001))


def test_letters_are_drawn_or_named_and_markup_is_text():
    creatures = [
        monster("Żmij"),
        monster("Баба-Яга"),
        monster("No", description=MARKUP),
        monster("=1+1"),
    ]
    printed = deck(*creatures)
    assert printed.warnings == []
    assert all(
        squeezed(text) in squeezed(text_of(printed.pdf))
        for text in ("Żmij", "Баба-Яга", MARKUP, "=1+1")
    )
    (warning,) = deck(monster("鬼")).warnings
    assert "鬼 (U+9B3C)" in warning
    assert "--font" in warning


def test_the_users_font_gives_what_ours_lack():
    creature, vera = monster("a ≡ b"), Path(reportlab.__file__).parent / "fonts" / "Vera.ttf"
    with pytest.raises(InputError, match="cannot be embedded"):
        deck(creature, font=__file__)
    plain, extended = deck(creature), deck(creature, font=str(vera))
    assert (len(plain.warnings), extended.warnings) == (1, [])


def test_a_portrait_is_upright_unstretched_scaled_and_stored_once(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6  # lying on its side
    Image.new("RGB", (4000, 2000), "red").save(path := tmp_path / "face.jpg", exif=exif)
    pdf = deck(
        Printable(monster(), "d20", path, copies=5),
        Printable(wordy("Bore", 600), "d20", path),
        backs="long",
    ).pdf
    images = [image for page in pages(pdf) for image in page.images]
    assert len(images) >= 11
    assert [image["width"] / image["height"] for image in images] == pytest.approx(
        [0.5] * len(images), abs=0.01
    )
    assert 900 < images[0]["srcsize"][1] < 1100
    assert pdf.count(b"/Subtype /Image") == 1


def test_an_attached_portrait_still_prints_after_the_library_moves(tmp_path):
    Image.new("RGB", (30, 20)).save(original := tmp_path / "cave bear é.webp")
    bear = monster(image=portraits.attach(original, tmp_path / "library"))
    records.save(bear, tmp_path / "library" / "bear.yaml")
    original.unlink()
    moved = shutil.move(tmp_path / "library", tmp_path / "moved")
    printed = deck(*printables_in(Library(moved), records.load(moved / "bear.yaml")))
    assert (printed.warnings, pages(printed.pdf)[0].images[0]["srcsize"]) == ([], (30, 20))


def test_a_missing_portrait_is_a_warning(tmp_path):
    (warning,) = deck(Printable(monster(), "d20", tmp_path / "gone.png")).warnings
    assert "gone.png" in warning


def test_a_users_theme_is_used_and_checked(tmp_path):
    (tmp_path / "themes").mkdir()
    mine = Path(
        shutil.copy(shipped.EXPORTS / "themes" / "colour.yaml", tmp_path / "themes" / "mine.yaml")
    )
    mine.write_text(mine.read_text().replace("#245c52", "#ff0000"))
    assert pages(deck(monster(), theme="Mine", library=tmp_path).pdf)[0].rects[0][
        "non_stroking_color"
    ] == (1, 0, 0)
    mine.write_text(mine.read_text().replace("#ff0000", "red"))
    with pytest.raises(InputError, match=r"mine.yaml:8: common: .* like"):
        deck(monster(), theme="mine", library=tmp_path)


def test_the_calibration_ruler_is_true():
    _, back = pages(calibration.calibration_page(make_typesetter()).pdf)
    lowest = max(line["top"] for line in back.lines)
    marks = [line["x0"] / MM for line in back.lines if line["top"] == pytest.approx(lowest)]
    assert (len(marks), max(marks) - min(marks)) == (101, pytest.approx(100, abs=0.01))


def test_a_line_break_is_not_a_missing_letter():
    habits = {"name": "Habits", "text": "It can’t stand bells.\nIt fears salt."}
    assert deck(monster(abilities=[habits])).warnings == []


def test_the_first_card_can_be_drawn_on_many_threads_at_once():
    script = """
import sys
from concurrent.futures import ThreadPoolExecutor
from tests.export.reading import deck
from tests.makers import monster
sys.setswitchinterval(1e-6)
with ThreadPoolExecutor(6) as threads:
    print(len(set(threads.map(lambda _: deck(monster(family="undead")).pdf, range(6)))))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("1\n", "")
