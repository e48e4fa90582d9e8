"""Stat blocks in CommonMark with tables."""

import re
from collections.abc import Sequence

from designer.export.text.phrases import attack_paragraphs, kind_line, labelled, note_paragraphs
from designer.i18n import tr
from designer.model.stat_block import Stat, StatBlock, joined


def write(blocks: Sequence[StatBlock]) -> str:
    return "\n".join(map(_block, blocks))


def tables(block: StatBlock) -> list[str]:
    return [_table(stats) for stats in (block.tiles, block.stats) if stats]


def details(block: StatBlock) -> str:
    return labelled(block.details, " · ", around_label="**")


def with_entities(text: str, special: str) -> str:
    """Writes each match of `special` as an HTML entity, for readers that mishandle backslashes."""
    return re.sub(special, lambda match: f"&#{ord(match[0])};", text).replace("\n", "<br>")


def _block(block: StatBlock) -> str:
    parts = [
        f"## {_escaped(block.name)}\n*{_escaped(kind_line(block))}*",
        *tables(block),
        details(block),
        _section(tr("Attacks"), attack_paragraphs(block)),
        _section(tr("Notes"), note_paragraphs(block)),
        block.description and f"*{_escaped(block.description)}*",
    ]
    return joined(*parts, by="\n\n") + "\n"


def _table(stats: Sequence[Stat]) -> str:
    rows = ([stat.label for stat in stats], [":-:"] * len(stats), [stat.value for stat in stats])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _section(title: str, passages: Sequence[tuple[str, str]]) -> str:
    if not passages:
        return ""
    paragraphs = (f"***{_escaped(name)}*** {_escaped(text)}".strip() for name, text in passages)
    return f"### {title}\n" + "\n\n".join(paragraphs)


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>&|#~$]|(?<==)=|(?<=%)%", r"\\\g<0>", text).replace("\n", "<br>")
