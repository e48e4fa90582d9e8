"""Code blocks for Fantasy Statblocks."""

import json
import re
from collections.abc import Sequence

from designer.core.statblock import StatBlock
from designer.export.text.markdown import backslashed
from designer.export.text.phrases import attack_of, kind_of, labelled


def write(blocks: Sequence[StatBlock]) -> str:
    """For Obsidian's Fantasy Statblocks, with the layout in exports/statblocks-layout.json."""
    return "\n".join(map(_statblock, blocks))


def _statblock(block: StatBlock) -> str:
    # The plug-in shows the heading as it is and all else as Markdown.
    escape = backslashed
    values = {
        "layout": "Creature Designer",
        "name": block.name,
        "kind": escape(kind_of(block)),
        f"{block.system}_tiles": [entry.value for entry in block.tiles],
        f"{block.system}_stats": [entry.value for entry in block.stats],
        "details": labelled(block.details, " · ", mark="**"),
        "attacks": [{"name": escape(a.name), "desc": escape(attack_of(a))} for a in block.attacks],
        "notes": [{"name": escape(p.run_in), "desc": escape(p.text)} for p in block.prose],
        "description": escape(block.description),
    }
    lines = (
        f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in values.items() if value
    )
    # It rewrites [links] before it parses the YAML, so brackets inside strings are hidden from it.
    hiding = {ord(mark): f"\\u{ord(mark):04x}" for mark in "[]`"}
    hidden = re.sub(r'"(?:[^"\\]|\\.)*"', lambda s: s[0].translate(hiding), "\n".join(lines))
    return f"```statblock\n{hidden}\n```\n"
