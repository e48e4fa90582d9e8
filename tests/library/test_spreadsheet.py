import csv
import io

import openpyxl
import pytest

from designer.core import shipped
from designer.core.problems import Refusal
from designer.encounter.games import Creature
from designer.library import importing, records, spreadsheet
from designer.library.lookup import record_files
from tests.makers import FIXTURES, beast, monster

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


def delivered(tmp_path, data):
    path = tmp_path / "in.csv"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return importing.read(path)


def creatures(delivery):
    return [arrival.record for arrival in delivery.arrivals]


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
    delivery = delivered(tmp_path, data)
    assert (creatures(delivery), delivery.refused, delivery.notes) == (EXPECTED, [], [])


def test_xlsx(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["A title"])
    for row in csv.reader(io.StringIO(CLEAN)):
        book.active.append([int(cell) if cell.lstrip("-").isdigit() else cell for cell in row])
    book.save(tmp_path / "in.xlsx")
    assert creatures(importing.read(tmp_path / "in.xlsx")) == EXPECTED


def test_good_rows_come_in_and_the_bad_row_and_unknown_column_are_named(tmp_path):
    delivery = delivered(tmp_path, "Name,Base HP,STR,Mood\nA,5,1,x\nB,5,+9,y\nC,5,2,z\n")
    assert [creature.name for creature in creatures(delivery)] == ["A", "C"]
    assert "in.csv:3: B: STR: +9 is out of range" in str(*delivery.refused)
    assert "unknown column “Mood”" in str(*delivery.notes)


def test_sage_rows_are_told_by_their_columns(tmp_path):
    sheet = "name,Strength,Quickness,Health,Armor,Weapon,Damage\nBeast,7,6,8,2,Sword,2D\n"
    assert creatures(delivered(tmp_path, sheet)) == [beast(armour=2)]


@pytest.mark.parametrize(
    ("data", "message"),
    [("", "no header row"), ("a,b\n1,2", "no header row"), ("Name,STR\n", "no creatures")],
)
def test_a_sheet_with_nothing_in_it_says_so(tmp_path, data, message):
    with pytest.raises(Refusal, match=message):
        delivered(tmp_path, data)


def test_export_writes_what_import_reads_and_no_formula(tmp_path):
    found = (records.load(path).record for path in record_files(shipped.BESTIARY))
    whole = [c for c in found if isinstance(c, Creature) and c.name != "Goblin Bonesetter"]
    whole += [
        monster("=1+1", description="'@x\n-2"),
        records.load(FIXTURES / "format-1" / "barrow-king.yaml").record,
    ]
    data, notes = spreadsheet.write(whole)
    assert (creatures(delivered(tmp_path, data)), notes) == (whole, [])
    cells = [cell for row in csv.reader(io.StringIO(data.decode())) for cell in row]
    assert not [cell for cell in cells if cell.startswith(("=", "@", "+"))]


def test_export_names_what_a_row_cannot_hold():
    _, notes = spreadsheet.write([records.load(FIXTURES / "format-1" / "reed-stalker.yaml").record])
    assert notes == [
        "Reed Stalker: a row cannot hold its portrait or an ability's steps or its SAGE pins"
    ]


def test_nothing_is_overwritten_unasked(tmp_path):
    delivery, folder = delivered(tmp_path, "Name,Base HP\nRat,1\nRat,2\n"), tmp_path / "library"
    assert [path.name for path in delivery.shelve(folder).written] == ["rat.yaml", "rat-2.yaml"]
    (folder / "rat.yaml").write_text("mine")
    assert len(delivery.shelve(folder).skipped) == len(delivery.shelve(folder, "keep").written) == 2
    assert (folder / "rat.yaml").read_text() == "mine"
    delivery.shelve(folder, "replace")
    assert records.load(folder / "rat.yaml").record.name == "Rat"
