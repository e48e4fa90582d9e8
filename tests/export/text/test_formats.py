import json
from io import BytesIO

import pytest
from PIL import Image

from tests.export.text.exporting import ODD, exported, rendered
from tests.makers import beast, monster


def test_text_is_laid_out_as_sages_own_blocks_are():
    orc = beast("Orc", armour=2, comments="Loud.")
    assert exported("text", orc).decode().splitlines() == [
        "Orc (SAGE Basic)",
        "Strength 7   Quickness 6   Health 8",
        "Weapons    Sword (roll 2D+7)",
        "Armour     2",
        "Damage     Sword 2D",
        "Comments   Attacks a round 1, Move 3/6/12",
        "           Loud.",
    ]
    assert ODD in " ".join(exported("text").decode().split())


@pytest.mark.parametrize("name", ["markdown", "homebrewery"])
def test_markdown_renders_as_the_users_text(name):
    text = rendered(exported(name).decode())
    assert (text.count(ODD), "=1+1 <i>" in text, "# two" in text) == (2, True, True)


def test_json_holds_the_numbers_and_the_text():
    d20, sage = json.loads(exported("json", game="both"))
    assert (d20["hp"], sage["health"], d20["block"]["passages"][0]["text"]) == (8, 8, ODD)


def test_png_is_the_card_at_300_dpi():
    assert Image.open(BytesIO(exported("png", monster()))).size == pytest.approx((744, 1039), abs=1)
