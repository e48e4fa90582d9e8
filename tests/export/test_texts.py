import html
import json
import re
from io import BytesIO

import pytest
from markdown_it import MarkdownIt
from PIL import Image
from ruamel.yaml import YAML

from designer.core import shipped
from designer.export import formats
from designer.export.options import PrintOptions
from tests.export.reading import subjects
from tests.makers import beast, monster

ODD = 'Hit: 5 <b> & "x" | #1 *a* _b_ [c](d) [[e]] `f` {{g}} h::i $[j] \\page ```'
CREATURE = monster(
    "=1+1 <i>", abilities=[{"name": "No", "text": ODD}], description=f"{ODD}\n}}}}\n# two"
)


def exported(name, *creatures, **options):
    return formats.export(
        name, subjects(*creatures or [CREATURE]), PrintOptions(**options), shipped.EXPORTS
    ).data


def as_read(markup):
    return html.unescape(re.sub("<[^>]*>", "", markup))


def rendered(markdown):
    return as_read(MarkdownIt("commonmark").enable("table").render(markdown))


def test_text_is_laid_out_as_sages_own_blocks_are():
    orc = beast("Orc", armour=2, comments="Loud.")
    assert exported("text", orc).decode().splitlines() == [
        "Orc (SAGE Basic)",
        "Strength 7   Quickness 6   Health 8",
        "Weapons    Sword (roll 2D+7)",
        "Armour     2",
        "Damage     Sword 2D",
        "Comments   Strikes 1, Actions 2, Move 3/6/12",
        "           Loud.",
    ]
    assert ODD in " ".join(exported("text").decode().split())


@pytest.mark.parametrize("name", ["markdown", "homebrewery"])
def test_markdown_renders_as_the_users_text(name):
    text = rendered(exported(name).decode())
    assert (text.count(ODD), "=1+1 <i>" in text, "# two" in text) == (2, True, True)


def test_homebrewerys_own_syntax_is_only_ours():
    text = exported("homebrewery").decode()
    assert text.startswith("{{monster,frame\n")
    assert [text.count(mark) for mark in ("{{", "}}", "::", "$[", "\\page")] == [1, 1, 0, 0, 0]


def test_statblocks_are_yaml_that_our_layout_shows_in_full():
    layout = json.loads((shipped.EXPORTS / "statblocks-layout.json").read_bytes())
    shown = {key for block in layout["blocks"] for key in block["properties"]} | {"layout"}
    sources = re.findall(
        r"```statblock\n(.*?)```", exported("statblocks", game="both").decode(), re.DOTALL
    )
    assert not any(re.search(r"\[\[|\[[^\]]*\]\(", source) for source in sources)
    d20, sage = map(YAML(typ="safe").load, sources)
    assert set(d20) | set(sage) <= shown
    assert (d20["layout"], d20["name"], d20["d20_tiles"]) == (
        layout["name"],
        "=1+1 <i>",
        ["8", "10", "11", "11"],
    )
    assert rendered(d20["notes"][0]["desc"]).strip() == ODD


def test_rpg_cards_split_only_at_our_bars():
    (card,) = json.loads(exported("rpg-cards"))
    lines = [[as_read(part.strip()) for part in line.split("|")] for line in card["contents"]]
    assert as_read(card["title"]) == "=1+1 <i>"
    assert ["description", "No", ODD] in lines
    assert ["table_row", "8", "10", "11", "11"] in lines


def test_json_holds_the_numbers_and_the_text():
    d20, sage = json.loads(exported("json", game="both"))
    assert (d20["hp"], sage["health"], d20["block"]["passages"][0]["text"]) == (8, 7, ODD)


def test_png_is_the_card_at_300_dpi():
    assert Image.open(BytesIO(exported("png", monster()))).size == pytest.approx((744, 1039), abs=1)
