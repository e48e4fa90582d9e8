"""CommonMark with tables."""

import re
from collections.abc import Sequence

from designer.export.text.phrases import attack_of, kind_of, labelled
from designer.model.stat_block import Stat, StatBlock, joined


def write(blocks: Sequence[StatBlock]) -> str:
    return "\n".join(map(_block, blocks))


def table(entries: Sequence[Stat]) -> str:
    rows = ([e.label for e in entries], [":-:"] * len(entries), [e.value for e in entries])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def details(block: StatBlock) -> str:
    return labelled(block.details, " · ", mark="**")


def with_entities(text: str, special: str) -> str:
    """For readers that mishandle backslashes: each letter that `special` matches, as a number."""
    return re.sub(special, lambda found: f"&#{ord(found[0])};", text).replace("\n", "<br>")


def _block(block: StatBlock) -> str:
    parts = [
        f"## {_escaped(block.name)}\n*{_escaped(kind_of(block))}*",
        *(table(row) for row in (block.tiles, block.stats) if row),
        details(block),
        _section("Attacks", [(attack.name, attack_of(attack)) for attack in block.attacks]),
        _section("Notes", [(passage.run_in, passage.text) for passage in block.prose]),
    ]
    if block.description:
        parts.append(f"*{_escaped(block.description)}*")
    return joined(*parts, by="\n\n") + "\n"


def _section(title: str, passages: Sequence[tuple[str, str]]) -> str:
    if not passages:
        return ""
    paragraphs = (f"***{_escaped(name)}*** {_escaped(text)}".strip() for name, text in passages)
    return f"### {title}\n" + "\n\n".join(paragraphs)


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>&|#~$]|(?<==)=|(?<=%)%", r"\\\g<0>", text).replace("\n", "<br>")
