"""CommonMark with tables."""

import re
from collections.abc import Callable, Sequence

from designer.core.statblock import Entry, StatBlock, joined
from designer.export.text.phrases import attack_of, kind_of, labelled

Escape = Callable[[str], str]


def write(blocks: Sequence[StatBlock]) -> str:
    return "\n".join(marked_block(block, backslashed, "\n\n") + "\n" for block in blocks)


def marked_block(block: StatBlock, escape: Escape, between: str) -> str:
    attacks = [f"***{escape(line.name)}*** {escape(attack_of(line))}" for line in block.attacks]
    prose = [f"***{escape(p.run_in)}*** {escape(p.text)}".strip() for p in block.prose]
    parts = [
        f"## {escape(block.name)}\n*{escape(kind_of(block))}*",
        *(_table(row) for row in (block.tiles, block.stats) if row),
        labelled(block.details, " · ", mark="**"),
        *(
            f"### {title}\n{between.join(lines)}"
            for title, lines in (("Attacks", attacks), ("Notes", prose))
            if lines
        ),
        f"*{escape(block.description)}*" * bool(block.description),
    ]
    return joined(*parts, by="\n\n")


def _table(entries: Sequence[Entry]) -> str:
    rows = ([e.label for e in entries], [":-:"] * len(entries), [e.value for e in entries])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def backslashed(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>&|#~$]|(?<==)=|(?<=%)%", r"\\\g<0>", text).replace("\n", "<br>")
