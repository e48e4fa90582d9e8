"""Reads monsters of Obsidian's Fantasy Statblocks from a note's properties or code blocks."""

import re
from collections.abc import Callable
from typing import Any

from designer.convert.dnd5e.monster import Monster
from designer.convert.dnd5e.readers import keyed, markup
from designer.convert.dnd5e.readers.labels import label_of
from designer.convert.dnd5e.readers.markup import value_text
from designer.i18n import tr
from designer.model.errors import InputError

_PROPERTIES = re.compile(r"---\r?\n(.{1,50000}?)^---", re.MULTILINE | re.DOTALL)
_IS_A_STATBLOCK = re.compile(r"""(?m)^statblock: *["']?true\b""")
# The plugin takes links out before it reads the YAML. “[[name, text]]” is a list, and no link.
_LINK = re.compile(
    r"""!?\[\[(?!["'])(?![^\[\]\n]*, )(?:[^\[\]|\n]{0,200}[|#])?([^\[\]|\n]{1,200})\]\]"""
    r"|!?\[([^\[\]\n]{0,200})\]\([^()\n]{1,300}\)"
)
_BASES = ("creature", "monster", "extends")


def blocks(note: str) -> list[tuple[str, str]]:
    """Each monster's place in the note, and its YAML."""
    match = _PROPERTIES.match(note)
    properties = (
        [(tr("its properties"), match[1])] if match and _IS_A_STATBLOCK.search(match[1]) else []
    )
    fenced = markup.code_blocks(note, "statblock")
    if properties and match and re.search(r"(?mi)^(hp|hit_points):", match[1]):
        return properties  # a code block beside them only shows them
    return [
        (tr("code block {number}", number=n), block) for n, block in enumerate(fenced, 1)
    ] or properties


def monster(block: str, parse_yaml: Callable[[str], Any]) -> Monster:
    text = _LINK.sub(lambda link: (link[1] or link[2] or "").replace(": ", " "), block)
    data = parse_yaml(text.replace("\xa0", " "))
    keys = data if isinstance(data, dict) else {}
    base = value_text([keys.get(key) for key in _BASES])
    if base and not any(label_of(key) == "Hit Points" for key in keys):
        raise InputError(
            tr(
                "it takes its numbers from “{base}”, which is not in this block; import that "
                "monster's own block",
                base=base[:60],
            )
        )
    warning = tr(
        "it is based on “{base}”, which is not here, so it has only what this block gives",
        base=base[:60],
    )
    return keyed.monster(data, [(tr("Base"), warning)] if base else [])
