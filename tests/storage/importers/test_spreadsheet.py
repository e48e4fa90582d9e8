import csv
import io
import re
import tracemalloc
import zipfile
from datetime import date
from random import Random

import openpyxl
import pytest
from openpyxl.chart import BarChart

from designer.games.registry import Creature
from designer.model import shipped
from designer.model.errors import InputError
from designer.model.progress import Cancelled
from designer.storage import records
from designer.storage.importers import reading, spreadsheet
from designer.storage.lookup import record_files
from tests.makers import FIXTURES, beast, monster

SHEETS = FIXTURES / "sheets"
HEADER = ["Name", "Level", "Base HP"]
ORC, ELF = ["Orc", 2, 9], ["Elf", 3, 6]
CLEAN = (
    "Name,Level,Base HP,STR,Attack,Kind,Weaknesses\n"
    'Fée Noire,6,8,-2,Dart,magic,"fire, holy"\n'
    "Warden,4,9,3,Halberd,melee,\n"
)
EXPECTED = [
    monster(
        "Fée Noire",
        {"str": -2},
        level=6,
        attacks=[{"name": "Dart", "kind": "magic"}],
        weaknesses="fire,holy",
    ),
    monster("Warden", {"str": 3}, level=4, base_hp=9, attacks=[{"name": "Halberd"}]),
]


def read_csv(tmp_path, data):
    path = tmp_path / "in.csv"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return reading.read(path)


def creatures(result):
    return [imported.record for imported in result.creatures]


def names_levels_and_hp(result):
    return [[creature.name, creature.level, creature.base_hp] for creature in creatures(result)]


def messages(problems):
    return [problem.message for problem in problems]


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def read_xlsx(tmp_path, book, *swaps):
    """Each swap is of bytes in the workbook's XML, for what openpyxl would not write."""
    saved = io.BytesIO()
    book.save(saved)
    with zipfile.ZipFile(saved) as before:
        parts = {name: before.read(name) for name in before.namelist()}
    for old, new in swaps:
        assert any(old in data for data in parts.values())
        parts = {name: data.replace(old, new) for name, data in parts.items()}
    with zipfile.ZipFile(tmp_path / "in.xlsx", "w", zipfile.ZIP_DEFLATED) as after:
        for name, data in parts.items():
            after.writestr(name, data)
    return reading.read(tmp_path / "in.xlsx")


def separated(by):
    text = io.StringIO()
    csv.writer(text, delimiter=by).writerows(csv.reader(io.StringIO(CLEAN)))
    return text.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        CLEAN,
        *(CLEAN.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "cp1252")),
        separated(";"),
        separated("\t"),
        "My monsters,,\n\n" + CLEAN.replace("\nW", "\n,,,\n\nW"),
        CLEAN.replace("Name,Level,Base HP,STR", " NAME ,level,base_hp,Strength").replace(
            "magic", "Magic"
        ),
    ],
    ids=range(8),
)
def test_sheets_as_people_save_them_read_the_same(tmp_path, data):
    result = read_csv(tmp_path, data)
    assert (creatures(result), result.refused, result.notes) == (EXPECTED, [], [])


def test_a_workbook_reads_the_same_as_a_csv_file(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["A title"])
    for row in csv.reader(io.StringIO(CLEAN)):
        book.active.append([int(cell) if cell.lstrip("-").isdigit() else cell for cell in row])
    book.save(tmp_path / "in.xlsx")
    assert creatures(reading.read(tmp_path / "in.xlsx")) == EXPECTED


def test_good_rows_come_in_and_the_bad_row_and_unknown_column_are_named(tmp_path):
    result = read_csv(tmp_path, "Name,Base HP,STR,Mood\nA,5,1,x\nB,5,+9,y\nC,5,2,z\n")
    assert [creature.name for creature in creatures(result)] == ["A", "C"]
    assert "in.csv:3: B: STR: +9 is out of range" in str(*result.refused)
    assert "unknown column “Mood”" in str(*result.notes)


def test_sage_rows_are_recognised_by_their_columns(tmp_path):
    sheet = "name,Strength,Quickness,Health,Armor,Weapon,Damage\nBeast,7,6,8,2,Sword,2D\n"
    assert creatures(read_csv(tmp_path, sheet)) == [beast(armour=2)]


@pytest.mark.parametrize(
    ("data", "message"),
    [("", "no header row"), ("a,b\n1,2", "no header row"), ("Name,STR\n", "no creatures")],
)
def test_a_sheet_with_nothing_in_it_says_so(tmp_path, data, message):
    with pytest.raises(InputError, match=message):
        read_csv(tmp_path, data)


def test_export_writes_what_import_reads_and_no_formula(tmp_path):
    found = (records.load(path).record for path in record_files(shipped.BESTIARY))
    originals = [c for c in found if isinstance(c, Creature) and c.name != "Goblin Bonesetter"]
    originals += [
        monster("=1+1", description="'@x\n-2"),
        records.load(FIXTURES / "format-1" / "barrow-king.yaml").record,
    ]
    data, notes = spreadsheet.write(originals)
    assert (creatures(read_csv(tmp_path, data)), notes) == (originals, [])
    cells = [cell for row in csv.reader(io.StringIO(data.decode())) for cell in row]
    assert not [cell for cell in cells if cell.startswith(("=", "@", "+"))]


FORMULAS = [f"Imp{gap}{sign}1+1{gap}" for gap in (*",;|:", " ", "; ", ';"') for sign in "=+-@"]


def test_no_separator_brings_out_a_formula_and_the_text_comes_back(tmp_path):
    rng = Random(20)
    texts = [*FORMULAS, "a\t=1+1", "a\n=1+1", "a;'=1", "';''-2"]
    texts += ["".join(rng.choices("a1;,'\" =+-\n\t:", k=12)) for _ in range(60)]
    originals = [monster(FORMULAS[n % len(FORMULAS)], description=t) for n, t in enumerate(texts)]
    data, _ = spreadsheet.write(originals)
    assert creatures(read_csv(tmp_path, data)) == originals
    for separator in ",;|\t":
        rows = csv.reader(io.StringIO(data.decode(), newline=""), delimiter=separator)
        assert not [cell for row in rows for cell in row if re.match(r'[ "]*[=+@-]', cell)]
    assert not re.search(r"[ :][=+@-]1\+1", data.decode())


def test_plain_prose_is_exported_as_it_is():
    prose = "It has +2 to hit: -1 in sun, for 1d6 - 1 or +1d4."
    assert prose in spreadsheet.write([monster("Imp", description=prose)])[0].decode()


@pytest.mark.parametrize("text", ["One.\nTwo.", "One, two.\nThree, four, 5.\nSix", 'A "b"\n"c"'])
def test_our_own_text_of_several_lines_comes_back_with_no_warning(tmp_path, text):
    originals = [monster("Imp", description=text, treasure=text), monster("Orc")]
    result = read_csv(tmp_path, spreadsheet.write(originals)[0])
    assert (creatures(result), result.notes, result.refused) == (originals, [], [])


def test_export_names_what_a_row_cannot_hold():
    _, notes = spreadsheet.write([records.load(FIXTURES / "format-1" / "reed-stalker.yaml").record])
    assert notes == [
        "Reed Stalker: a row cannot hold its portrait, an ability's steps or its SAGE pins"
    ]


def test_each_cause_is_reported_once_with_its_rows(tmp_path):
    rows = "".join(f"Rat,5,{n},basic,x,y\n" for n in range(10, 40))
    result = read_csv(tmp_path, f"Name,Base HP,STR,Tier,Mood,Levle\n{rows}Imp,,1\n")
    listed = "(rows 2, 3, 4, 5, 6, 7, 8, 9 and 22 more)"
    out_of_range, missing = result.refused
    assert "in.csv:2: Rat: STR: +10 is out of range" in str(out_of_range)
    assert out_of_range.message.endswith(listed)
    assert "in.csv:32: Imp: Base hp" in str(missing)
    assert messages(result.notes) == [
        "unknown columns “Mood” and “Levle” (did you mean level?) were left out",
        f"this belongs to the other game, and was left out {listed}",
    ]


def test_an_open_quote_is_named_and_costs_only_its_row():
    result = reading.read(SHEETS / "open-quote.csv")
    assert names_levels_and_hp(result) == [["Elf", 1, 6], ["Imp", 1, 4]]
    assert "open-quote.csv:2: a quote opens here" in str(*result.refused)


@pytest.mark.parametrize(
    "later", ['"Thin, pale"', "Thin\n" + ",,\n" * 50_000], ids=["a quote", "a long file"]
)
def test_an_open_quote_is_found_whatever_comes_later(tmp_path, later):
    result = read_csv(tmp_path, f'Name,Base HP,Description\nOrc,9,"Big\nElf,6,{later}\n')
    assert names_levels_and_hp(result) == [["Elf", 1, 6]]
    assert "in.csv:2: a quote opens here" in str(*result.refused)


def test_quoted_lines_get_a_note_if_they_look_like_rows(tmp_path):
    result = read_csv(
        tmp_path, 'Name,Base HP,Description\nRat,1,"Small,\nquick, shy" \nOrc,9,"Big\nElf,6,Is 6"\n'
    )
    assert creatures(result)[0].description == "Small,\nquick, shy"
    assert "in.csv:4: the quoted text that starts here holds lines" in str(*result.notes)


def test_a_file_full_of_open_quotes_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"in.csv:2: a quote opens here.* more\)$"):
        read_csv(tmp_path, "Name,Base HP,Description\n" + 'Orc,9,"Big\n' * 500)


def test_a_separator_in_unquoted_text_refuses_the_row(tmp_path):
    result = read_csv(tmp_path, "Name,Description,Base HP\nOrc,Eats 2,3,9\n")
    assert "in.csv:2: more cells than columns" in str(*result.refused)


def test_a_second_table_is_read_by_its_own_header():
    result = reading.read(SHEETS / "two-tables.csv")
    assert (names_levels_and_hp(result), result.refused, result.notes) == ([ORC, ELF], [], [])


@pytest.mark.parametrize(
    "data",
    [
        "Name,Level,Base HP\nOrc,2,9\nBase HP,NAME,Level\n6,Elf,3\n",
        "Name,Level,Base HP,,Base HP,Name,Level\nOrc,2,9,,6,Elf,3\n",
        "Level,Name,Base HP,Level,Name,Base HP\n2,Orc,9,3,Elf,6\n",
        "Name,Level,Base HP,,,,\nOrc,2,9,,Name,Base HP,Level\n,,,,Elf,6,3\n",
    ],
    ids=["no gap", "side by side", "touching", "starting lower"],
)
def test_tables_may_lie_anywhere(tmp_path, data):
    result = read_csv(tmp_path, data)
    assert (names_levels_and_hp(result), result.refused, result.notes) == ([ORC, ELF], [], [])


@pytest.mark.parametrize("header", ["Beast,Base HP,Level", "\nWho,HP,Lv"])
def test_rows_under_a_header_with_no_name_are_refused(tmp_path, header):
    result = read_csv(tmp_path, f"Name,Level,Base HP\nOrc,2,9\n{header}\nElf,6,3\nImp,4,1\n")
    assert names_levels_and_hp(result) == [ORC]
    assert "has no Name column" in str(*result.refused)


def test_rows_that_resemble_headers_or_totals_are_creatures(tmp_path):
    result = read_csv(
        tmp_path, "Name,Base HP,Family\nCreature,9,Spirit\nTotal Eclipse,5,\nSum,4,Imps\n"
    )
    assert [c.name for c in creatures(result)] == ["Creature", "Total Eclipse", "Sum"]


def test_an_unfinished_row_does_not_end_its_table(tmp_path):
    result = read_csv(tmp_path, "Name,Level,Base HP\nOrc,2,9\n\nGhost,tbd,tbd\nElf,3,6\n")
    assert names_levels_and_hp(result) == [ORC, ELF]
    assert {problem.line for problem in result.refused} == {4}


def test_totals_headings_and_rows_above_the_header_are_noted(tmp_path):
    result = read_csv(
        tmp_path,
        "Rat,1,1\nName,Level,Base HP\nOrc,2,9\nTotal,2,9\n\n"
        "Fey\nName,Level,Base HP\nElf,3,6\nGrand total:,,15\n",
    )
    assert (names_levels_and_hp(result), result.refused) == ([ORC, ELF], [])
    assert [(note.line, note.message) for note in result.notes] == [
        (1, "what is above the header was left out"),
        (4, "a row of totals was left out (rows 4 and 9)"),
        (6, "a heading was left out"),
    ]


def test_an_error_cell_is_named():
    result = reading.read(SHEETS / "error-cell.xlsx")
    assert not result.creatures
    assert str(*result.refused).endswith(
        "Orc: Level: “#REF!” is a formula's error; mend the formula, or type the value (cell B2)"
    )


def test_an_error_saved_as_csv_is_not_taken_for_text(tmp_path):
    result = read_csv(tmp_path, "Name,Base HP,Family\nOrc,9,#N/A\n")
    assert "in.csv:2: Orc: Family: “#N/A” is a formula's error" in str(*result.refused)


def test_a_formula_gives_its_stored_value_or_is_named(tmp_path):
    book = workbook(HEADER, ["Orc", 777, 9], ["Rat", 888, 1], ["A", "=1", 1], ["B", 1, "=2"])
    result = read_xlsx(
        tmp_path,
        book,
        (b"<v>777</v>", b"<f>1+1</f><v>2</v>"),
        (b't="n"><v>888</v>', b't="str"><f>""</f><v></v>'),
    )
    assert names_levels_and_hp(result) == [ORC, ["Rat", 1, 1]]
    assert "no stored value" in str(*result.refused)
    assert str(*result.refused).endswith("(cells B4 and C5)")


def test_every_sheet_is_read():
    result = reading.read(SHEETS / "second-sheet.xlsx")
    assert [(a.record.name, a.origin) for a in result.creatures] == [
        ("Orc", "row 2 of “S0”"),
        ("Elf", "row 2 of “S1”"),
    ]


def test_what_is_hidden_or_has_no_header_is_left_out_and_named(tmp_path):
    book = workbook([*HEADER, "STR", "DEX"], [*ORC, 1, 1], ["Rat", 1, 1], ["Bat", 1, 1], ELF)
    book.active.column_dimensions.group("D", "E", hidden=True)
    book.active.row_dimensions.group(3, 4, hidden=True)
    book.create_sheet("Notes").append(["Buy", "dice"])
    book.create_sheet("Empty")
    book.copy_worksheet(book.active).sheet_state = "hidden"
    result = read_xlsx(tmp_path, book)
    assert names_levels_and_hp(result) == [ORC, ELF]
    assert creatures(result)[0].characteristics == monster("Orc", {}).characteristics
    assert messages(result.notes) == [
        "a hidden column was left out (columns D and E of “Sheet”)",
        "a hidden or filtered row was left out (rows 3 and 4 of “Sheet”)",
        "a sheet with no header row, like Name, Level, Base HP, was left out (sheet “Notes”)",
        "a hidden sheet was left out (sheet “Sheet Copy”)",
    ]


def test_a_refusal_says_what_was_hidden(tmp_path):
    book = workbook(HEADER, ORC)
    book.active.column_dimensions["A"].hidden = True
    with pytest.raises(
        InputError, match=r"(?s)no header row.*hidden column was left out \(column A"
    ):
        read_xlsx(tmp_path, book)


def test_a_merged_cell_counts_for_all_that_it_covers(tmp_path):
    book = workbook(
        [*HEADER, "Family", "Treasure"],
        ["Raiders"],
        ["Orc", 2, 9, "Wild"],
        ["Imp", None, 4],
        ["Rat", 3],
    )
    for area in ("A2:E2", "B3:B4", "D3:E4", "B5:C5"):
        book.active.merge_cells(area)
    result = read_xlsx(tmp_path, book)
    assert names_levels_and_hp(result) == [ORC, ["Imp", 2, 4], ["Rat", 3, 3]]
    assert [(c.family, c.treasure) for c in creatures(result)[:2]] == [("Wild", "")] * 2
    assert messages(result.notes) == ["a heading was left out"]


def test_a_header_of_two_merged_rows(tmp_path):
    book = workbook(["Name", "Numbers"], [None, "Level", "Base HP"], ORC)
    book.active.merge_cells("A1:A2")
    book.active.merge_cells("B1:C1")
    result = read_xlsx(tmp_path, book)
    assert (names_levels_and_hp(result), result.refused) == ([ORC], [])


def test_a_creature_merged_over_two_rows_does_not_become_two(tmp_path):
    book = workbook(["Name", "Base HP", "Attack"], ["Orc", 9, "Axe"], [None, None, "Bow"])
    book.active.merge_cells("A2:A3")
    book.active.merge_cells("B2:B3")
    result = read_xlsx(tmp_path, book)
    assert len(result.creatures) == 1
    assert "in.xlsx:3: a creature takes one row" in str(*result.refused)


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [(3, "d-mmm", "1900-01-03"), (3, "0%", "300%"), (10**9, "d-mmm", "########")],
)
@pytest.mark.parametrize("column", ["Level", "Damage"])
def test_a_date_or_percentage_is_not_taken_for_a_number(tmp_path, column, value, code, shown):
    book = workbook(["Name", "Base HP", "Attack", column], ["Orc", 9, "Axe", value])
    book.active["D2"].number_format = code
    result = read_xlsx(tmp_path, book)
    assert not result.creatures
    assert shown in str(*result.refused)
    assert str(*result.refused).endswith("(cell D2)")


def test_values_are_read_as_they_are_shown(tmp_path):
    book = workbook(
        [*HEADER, "Treasure", "Family", "Description"],
        ["Orc", 2, 8.5, 0.25, date(2024, 1, 2), "One_x000D_\nTwo"],
    )
    for cell, code in {"B2": '0.0" %"', "C2": "+0;-0", "D2": "0%"}.items():
        book.active[cell].number_format = code
    result = read_xlsx(tmp_path, book)
    (orc,) = creatures(result)
    assert names_levels_and_hp(result) == [ORC]
    assert (orc.treasure, orc.family, orc.description) == ("25%", "2024-01-02", "One\nTwo")


@pytest.mark.parametrize(
    "swap",
    [
        (
            b"schemas.openxmlformats.org/spreadsheetml/2006/main",
            b"purl.oclc.org/ooxml/spreadsheetml/main",
        ),
        (b'patternType="gray125"', b'patternType="odd"'),
        (b"<sheetView ", b'<sheetView odd="1" '),
        (b'<dimension ref="A1:C2"', b'<dimension ref="A1"'),
        (b"</worksheet>", b'<extLst><ext uri="{0}"/></extLst></worksheet>'),
        (b"</sheetData>", b'</sheetData><mergeCells><mergeCell ref="E1:XFD1048576"/></mergeCells>'),
    ],
    ids=["strict", "odd style", "odd view", "wrong size", "extension", "vast merge"],
)
def test_workbooks_as_other_programs_write_them(tmp_path, swap):
    assert names_levels_and_hp(read_xlsx(tmp_path, workbook(HEADER, ORC), swap)) == [ORC]


def test_a_chart_sheet_is_passed_over(tmp_path):
    book = workbook(HEADER, ORC)
    book.create_chartsheet("Chart").add_chart(BarChart())
    result = read_xlsx(tmp_path, book)
    assert (names_levels_and_hp(result), result.notes) == ([ORC], [])


def test_a_far_off_cell_is_named_and_takes_no_room():
    reading.read(SHEETS / "second-sheet.xlsx")  # so that loading modules is not counted
    tracemalloc.start()
    try:
        result = reading.read(SHEETS / "stray-cell.xlsx")
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert (names_levels_and_hp(result), result.refused) == ([["Orc", 1, 9]], [])
    assert messages(result.notes) == ["what is under no heading was left out (cell Z1048576)"]
    assert peak < 30_000_000  # most of it is the buffer for the largest file allowed


def test_only_filled_rows_count_towards_the_limit(tmp_path):
    full = "Title\nName,Base HP\n" + "Rat,1\n,\n" * 20_000 + "Total,20000\n" + ",\n" * 50_000
    assert len(read_csv(tmp_path, full).creatures) == 20_000
    with pytest.raises(InputError, match="too many rows; the limit is 20,000"):
        read_csv(tmp_path, full + "Bat,1\n")


def test_formatted_blank_rows_do_not_count(tmp_path):
    blanks = b"".join(b'<row r="%d" ht="9"><c s="0"/></row>' % n for n in range(3, 70_000))
    swap = b"</sheetData>", blanks + b"</sheetData>"
    result = read_xlsx(tmp_path, workbook(HEADER, ORC), swap)
    assert (names_levels_and_hp(result), result.notes) == ([ORC], [])


def test_a_small_workbook_that_unpacks_to_something_huge_is_refused(tmp_path):
    swap = b"</sheetData>", b"<row/>" * 2_000_000 + b"</sheetData>"
    with pytest.raises(InputError, match=r"in\.xlsx: this unpacks to 11 MB"):
        read_xlsx(tmp_path, workbook(HEADER, ORC), swap)


def test_a_damaged_workbook_says_so(tmp_path):
    with pytest.raises(InputError, match=r"in\.xlsx: .* damaged"):
        read_xlsx(tmp_path, workbook(HEADER, ORC), (b"</sheetData>", b""))
    (tmp_path / "in.xlsx").write_text(CLEAN, "utf-8")
    with pytest.raises(InputError, match="not an xlsx workbook"):
        reading.read(tmp_path / "in.xlsx")


@pytest.mark.parametrize("name", ["two-tables.csv", "second-sheet.xlsx"])
def test_reading_can_be_cancelled(name):
    def cancel(_):
        raise Cancelled

    with pytest.raises(Cancelled):
        reading.read(SHEETS / name, cancel)
