"""Blocks for Obsidian's Fantasy Statblocks, using the layout in exports/statblocks-layout.json.

The plug-in writes a block out as YAML again, rewrites links and each `\\#` in that text, and reads
it back. So no value may hold a link or a `\\#`, however it is quoted.
"""

import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence

from designer.export.text import markdown
from designer.export.text.phrases import attack_paragraphs, kind_line, note_paragraphs
from designer.model.stat_block import StatBlock

# Each value is Markdown by itself, so its start could also open a list or a rule.
_SPECIAL = r"[\\`*_\[\]<>&|#~$^]|(?<==)=|(?<=%)%|^[-+]"
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?= |$)")
_INSIDE_REWRITTEN = re.compile(r"(?<=\\)(?=#)|(?<=\[)(?=\[)|(?<=\])(?=\()")


def write(blocks: Sequence[StatBlock]) -> str:
    return "\n".join(map(_block, blocks))


def _block(block: StatBlock) -> str:
    values = {
        "layout": "Creature Designer",
        # The name is shown as it is, so an invisible character takes the place of escaping.
        "name": _INSIDE_REWRITTEN.sub("\N{WORD JOINER}", block.name),
        "kind": _escaped(kind_line(block)),
        f"{block.system}_tiles": [stat.value for stat in block.tiles],
        f"{block.system}_stats": [stat.value for stat in block.stats],
        "details": markdown.details(block),
        "attacks": _traits(attack_paragraphs(block)),
        "notes": _traits(note_paragraphs(block)),
        "description": _escaped(block.description),
    }
    source = "\n".join(
        f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in values.items() if value
    )
    return f"```statblock\n{source}\n```\n"


def _traits(passages: Iterable[tuple[str, str]]) -> list[dict[str, str]]:
    """Paragraphs as traits. The plug-in keeps one of each name, so repeats get trailing spaces."""
    seen: Counter[str] = Counter()
    traits = []
    for name, text in passages:
        traits.append({"name": _escaped(name) + " " * seen[name], "desc": _escaped(text)})
        seen[name] += 1
    return traits


def _escaped(text: str) -> str:
    escaped = markdown.with_entities(text, _SPECIAL)
    return _LIST_NUMBER.sub(r"\1\\\2", escaped)
