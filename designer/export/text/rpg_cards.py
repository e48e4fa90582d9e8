"""Cards for RPG Cards."""

import html
import json
from collections.abc import Sequence

from designer.core.statblock import StatBlock
from designer.export.text.phrases import attack_of, kind_of, labelled

_CARD_COLOURS = {"common": "darkgreen", "strong": "navy", "boss": "maroon", "hero": "darkgoldenrod"}


def write(blocks: Sequence[StatBlock]) -> str:
    """For the RPG Cards generator, which splits a line at each | and shows the parts as HTML."""
    return json.dumps(list(map(_rpg_card, blocks)), ensure_ascii=False, indent=2) + "\n"


def _rpg_card(block: StatBlock) -> dict[str, object]:
    def escape(text: str) -> str:
        return html.escape(text, quote=False).replace("|", "&#124;").replace("\n", "<br>")

    def line(*parts: str) -> str:
        return " | ".join(map(escape, parts))

    contents = [line("subtitle", kind_of(block)), "rule"]
    for row in filter(None, (block.tiles, block.stats)):
        head, cells = (
            line("table_head", *(e.label for e in row)),
            line("table_row", *(e.value for e in row)),
        )
        contents += ["table_start", head, cells, "table_end"]
    contents += [line("text", labelled(block.details, ", ")), "rule"]
    contents += [line("property", attack.name, attack_of(attack)) for attack in block.attacks]
    contents += [line("description", passage.heading, passage.text) for passage in block.prose]
    contents += [line("italic", block.description)] * bool(block.description)
    colour = _CARD_COLOURS[block.grade]
    return {
        "count": 1,
        "title": escape(block.name),
        "color_front": colour,
        "contents": contents,
        "tags": [block.system],
    }
