"""Monster blocks for Homebrewery."""

import re
from collections.abc import Sequence

from designer.core.statblock import StatBlock
from designer.export.text.markdown import marked_block


def write(blocks: Sequence[StatBlock]) -> str:
    """For the V3 renderer, two blocks to a page. A lone colon is its space between paragraphs."""
    frames = ["{{monster,frame\n" + marked_block(b, _entities, "\n:\n") + "\n}}\n" for b in blocks]
    return "".join(
        ("\n\\column\n\n" if number % 2 else "\n\\page\n\n") * bool(number) + frame
        for number, frame in enumerate(frames)
    )


def _entities(text: str) -> str:
    """Homebrewery reads {{blocks}}, :: lists, :emoji: and $[variables] before any backslash."""
    special = r'[\\`*_\[\]<>&|#~$^{}"]|:(?! )|(?<=-)-|(?<=\.)\.'
    return re.sub(special, lambda found: f"&#{ord(found[0])};", text).replace("\n", "<br>")
