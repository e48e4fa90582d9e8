"""Importing, exporting and printing maps."""

import base64
import json
from io import BytesIO
from itertools import pairwise
from pathlib import Path

import pytest
from PIL import Image

from designer.analysis.verdict import verdict
from designer.export.pdf.sheet import sheet
from designer.model import shipped
from designer.storage import records
from tests.encounter.mapping import dungeon
from tests.encounter.staging import shipped_encounter
from tests.export.reading import make_typesetter, pages, text_of


def points(*pairs):
    return [{"x": x + 10, "y": y + 20} for x, y in pairs]


def universal_vtt(**values):
    """A room of 4×2 cells, off the grid lines, with a wall and a door down its middle."""
    Image.new("RGB", (60, 40), "red").save(picture := BytesIO(), "WEBP")
    outer = points((0.9, 0.9), (5.1, 0.9), (5.1, 3.1), (0.9, 3.1), (0.9, 0.9))
    return {
        "format": 0.2,
        "resolution": {
            "map_origin": {"x": 10, "y": 20},
            "map_size": {"x": 6, "y": 4},
            "pixels_per_grid": 10,
        },
        "line_of_sight": [outer, points((3.2, 0.9), (3.2, 2))],
        "portals": [{"bounds": points((3.2, 2), (3.2, 3.1)), "closed": True}],
        "image": base64.b64encode(picture.getvalue()).decode(),
    } | values


def imported(run, name, data, encoding="utf-8"):
    Path(name).write_text(json.dumps(data), encoding=encoding)
    return records.load(Path(run(f"import {name} --into maps").out.splitlines()[0])).record


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_universal_vtt_comes_with_its_walls_doors_and_picture(run, encoding):
    map_ = imported(run, "old_mill.DD2VTT", universal_vtt(), encoding)
    assert (map_.name, map_.width, map_.height, map_.doors) == ("Old mill", 6, 4, ((2, 2, 3, 2),))
    assert (2, 1, 3, 1) in map_.walls and map_.ground_at((1, 1)) == "."
    with Image.open(Path("maps", map_.image)) as picture:
        assert picture.size == (60, 40)


def test_a_one_page_dungeon_comes_with_its_doors_and_notes(run):
    data = dungeon(2) | {"notes": [{"text": "A well.", "ref": "1", "pos": {"x": 2.5, "y": 2.5}}]}
    data["doors"][0]["type"] = 6
    map_ = imported(run, "warren.json", data)
    assert (map_.name, map_.width, "".join(map_.rows).count("+")) == ("Warren", 21, 4)
    assert (map_.secret_doors, map_.labels[0].at, map_.labels[0].text) == (
        ((10, 5),),
        (3, 3),
        "A well.",
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (json.dumps(universal_vtt())[:200], "JSON"),
        (json.dumps(universal_vtt(image="bm90IGEgcGljdHVyZQ==")), "PNG"),
        (
            json.dumps(universal_vtt(resolution={"map_size": {"x": 5000, "y": 9}})),
            "at most 200×200",
        ),
        (json.dumps(universal_vtt(line_of_sight=[[{"x": "a"}]])), "line_of_sight"),
    ],
    ids=["cut short", "bad picture", "too large", "bad point"],
)
def test_a_damaged_map_is_refused_and_nothing_is_written(run, text, message):
    Path("bad.uvtt").write_text(text)
    error = run("import bad.uvtt --into maps", 1).err
    assert "bad.uvtt" in error and message in error and not Path("maps").exists()


def test_a_map_exported_as_universal_vtt_comes_back_with_the_same_walls_and_door(run):
    run("export maps/toll-house --format uvtt --pixels 20 -o out")
    back = records.load(Path(run("import out/toll-house.uvtt --into maps").out.strip())).record
    own = records.load(shipped.BESTIARY / "maps/toll-house.yaml").record
    assert (set(back.walls), back.doors) == (set(own.walls), own.doors)


def test_a_png_has_the_pixels_asked_for_and_no_secret_door(run):
    run("export maps/pillared-crypt --format png --pixels 30 -o out")
    with Image.open("out/pillared-crypt.png") as picture:
        assert picture.size == (22 * 30, 12 * 30)
        assert picture.getpixel((10 * 30 + 15, 9 * 30 + 15)) == picture.getpixel((15, 15))


def test_a_sheet_has_the_keyed_map_and_if_asked_the_players_map_an_inch_to_the_cell():
    odds = verdict(shipped_encounter("d20/encounters/hold-the-door"), 100)
    plain, both = (sheet(make_typesetter(players_map=is_on), odds).pdf for is_on in (False, True))
    assert "1. The store: sacks" in text_of(plain) and "HW6" in text_of(plain)
    tiles = pages(both)[len(pages(plain)) :]
    assert [tile.extract_text().split()[0] for tile in tiles] == ["A1", "B1", "C1"]
    columns = sorted({round(line["x0"], 1) for line in tiles[0].lines if line["height"] > 400})
    assert {round(b - a) for a, b in pairwise(columns[1:6])} == {72}


def test_a_map_is_printed_by_itself(run):
    assert "1 map on 4 pages" in run("sheet maps/guard-room --players-map -o map.pdf").err


def test_simulate_names_what_a_map_leaves_out(run):
    result = json.loads(run("simulate sage/encounters/the-long-nave --fights 200 --json").out)
    assert "Facing, light, height and the slow move" in result["not_simulated"]
