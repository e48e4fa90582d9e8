"""Monsters of Obsidian's Fantasy Statblocks, in a note's properties or in its code blocks."""

import re

from designer.convert.dnd5e.monster import Monster
from designer.model.errors import InputError
from designer.storage.importers import markup
from designer.storage.importers.dnd5e import keyed
from designer.storage.importers.dnd5e.labels import label_of
from designer.storage.importers.dnd5e.values import words
from designer.storage.yaml import parsing

_PROPERTIES = re.compile(r"---\r?\n(.{1,50000}?)^---", re.MULTILINE | re.DOTALL)
_IS_A_STATBLOCK = re.compile(r"""(?m)^statblock: *["']?true\b""")
# The plugin takes links out before it reads the YAML. “[[name, text]]” is a list, and no link.
_LINK = re.compile(
    r"""!?\[\[(?!["'])(?![^\[\]\n]*, )(?:[^\[\]|\n]{0,200}[|#])?([^\[\]|\n]{1,200})\]\]"""
    r"|!?\[([^\[\]\n]{0,200})\]\([^()\n]{1,300}\)"
)
_BASES = ("creature", "monster", "extends")


def blocks(note: str) -> list[tuple[str, str]]:
    """Where each monster stands, and its YAML."""
    found = _PROPERTIES.match(note)
    properties = (
        [("its properties", found[1])] if found and _IS_A_STATBLOCK.search(found[1]) else []
    )
    fenced = markup.code_blocks(note, "statblock")
    if properties and found and re.search(r"(?mi)^(hp|hit_points):", found[1]):
        return properties  # a code block beside them only shows them
    return [(f"code block {n}", block) for n, block in enumerate(fenced, 1)] or properties


def monster(block: str) -> Monster:
    text = _LINK.sub(lambda link: (link[1] or link[2] or "").replace(": ", " "), block)
    data = parsing.parse(text.replace("\xa0", " ")).value
    keys = data if isinstance(data, dict) else {}
    base = words([keys.get(key) for key in _BASES])
    if base and not any(label_of(key) == "Hit Points" for key in keys):
        raise InputError(
            f"it takes its numbers from “{base[:60]}”, which is not in this block; "
            "import that monster's own block"
        )
    lacks = f"it is based on “{base[:60]}”, which is not here, so it has only what this block gives"
    return keyed.monster(data, [("Base", lacks)] if base else [])
