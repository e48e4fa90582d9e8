import json
import re

import pytest
from ruamel.yaml import YAML

from designer.model import shipped
from tests.export.text.exporting import ODD, exported, rendered, talker
from tests.makers import monster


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


def block_of(creature):
    source = exported("statblocks", creature).decode()
    return YAML(typ="safe").load(source.removeprefix("```statblock").removesuffix("```\n"))


def test_namesakes_differ_for_the_plug_in_and_read_the_same():
    hexes = [{"name": "Hex", "text": text} for text in ("One.", "Two.", "Three.")]
    block = block_of(monster(attacks=[{"name": "Claw"}] * 2, abilities=hexes))
    kept = {trait["name"] for trait in block["attacks"] + block["notes"]}
    shown = sorted(rendered(name).strip() for name in kept)
    assert shown == ["Claw", "Claw", "Each round", "Hex.", "Hex.", "Hex."]


@pytest.mark.parametrize(
    "text",
    ["Trigger: roll on table #4.", r"a \#4", "[[a]] [b](c)", "1. One", "2) Two", "- a", "---"],
)
def test_no_value_holds_what_the_plug_in_rewrites_and_each_reads_as_typed(text):
    block = block_of(talker(text, name=text, description=text))
    name, marked = block["name"], [block["notes"][0]["desc"], block["description"]]
    assert [value for value in (name, *marked) if re.search(r"\\#|\[\[|\]\(", value)] == []
    assert name.replace("\N{WORD JOINER}", "") == text
    assert [rendered(value).strip() for value in marked] == [text, text]
