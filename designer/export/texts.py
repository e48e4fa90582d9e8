"""Stat blocks as text, for people and for other tools. Each escapes as its reader requires."""

import html
import json
import re
from collections.abc import Callable, Sequence
from textwrap import fill

from designer.core.statblock import AttackLine, Entry, StatBlock, joined

Blocks = Sequence[StatBlock]
Escape = Callable[[str], str]

_WIDTH, _LABEL = 88, 11
_CARD_COLOURS = {"common": "darkgreen", "strong": "navy", "boss": "maroon", "hero": "darkgoldenrod"}
_SAGE_ORDER = ("Strength", "Quickness", "Health")


def text(blocks: Blocks) -> str:
    """The plain layout of SAGE's own stat blocks, which serves d20 as well."""
    return "\n".join(map(_plain_block, blocks))


def _plain_block(block: StatBlock) -> str:
    tiles = {tile.label: tile for tile in block.tiles}
    first = [tiles.pop(label) for label in _SAGE_ORDER if label in tiles] or [
        tiles.pop(label) for label in list(tiles)
    ]
    lines = [
        f"{block.name} ({_kind(block)})",
        *(_labelled(row, str, "   ") for row in (first, block.stats) if row),
    ]
    prose = {"Armour": [tile.value for tile in tiles.values()], "Comments": []}
    for passage in block.prose:
        own = (
            passage.name
            if block.system == "sage" and passage in block.passages and passage.name in prose
            else ""
        )
        prose[own or "Comments"].append(
            passage.text if own else f"{passage.run_in} {passage.text}".strip()
        )
    fields = {
        "Weapons": [
            f"{line.name} ({joined(line.note, f'roll {line.test.value}')})"
            for line in block.attacks
        ],
        "Armour": [" ".join(prose["Armour"])],
        "Damage": [", ".join(f"{line.name} {line.damage.value}" for line in block.attacks)],
        "Comments": [_labelled(block.details, str, ", "), *prose["Comments"], block.description],
    }
    for label, values in fields.items():
        for number, value in enumerate(joined(*values, by="\n").splitlines()):
            start = (label * (not number)).ljust(_LABEL)
            lines.append(
                fill(
                    value,
                    _WIDTH,
                    initial_indent=start,
                    subsequent_indent=" " * _LABEL,
                    break_long_words=False,
                    break_on_hyphens=False,
                )
            )
    return "\n".join(lines) + "\n"


def markdown(blocks: Blocks) -> str:
    return "\n".join(_marked_block(block, _backslashed, "\n\n") + "\n" for block in blocks)


def homebrewery(blocks: Blocks) -> str:
    """For the V3 renderer, two blocks to a page. A lone colon is its space between paragraphs."""
    frames = ["{{monster,frame\n" + _marked_block(b, _entities, "\n:\n") + "\n}}\n" for b in blocks]
    return "".join(
        ("\n\\column\n\n" if number % 2 else "\n\\page\n\n") * bool(number) + frame
        for number, frame in enumerate(frames)
    )


def _marked_block(block: StatBlock, escape: Escape, between: str) -> str:
    attacks = [f"***{escape(line.name)}*** {escape(_attack(line))}" for line in block.attacks]
    prose = [f"***{escape(p.run_in)}*** {escape(p.text)}".strip() for p in block.prose]
    parts = [
        f"## {escape(block.name)}\n*{escape(_kind(block))}*",
        *(_table(row) for row in (block.tiles, block.stats) if row),
        _labelled(block.details, "**{}**".format, " · "),
        *(
            f"### {title}\n{between.join(lines)}"
            for title, lines in (("Attacks", attacks), ("Notes", prose))
            if lines
        ),
        f"*{escape(block.description)}*" * bool(block.description),
    ]
    return joined(*parts, by="\n\n")


def statblocks(blocks: Blocks) -> str:
    """For Obsidian's Fantasy Statblocks, with the layout in exports/statblocks-layout.json."""
    return "\n".join(map(_statblock, blocks))


def _statblock(block: StatBlock) -> str:
    # The plug-in shows the heading as it is and all else as Markdown.
    escape = _backslashed
    values = {
        "layout": "Creature Designer",
        "name": block.name,
        "kind": escape(_kind(block)),
        f"{block.system}_tiles": [entry.value for entry in block.tiles],
        f"{block.system}_stats": [entry.value for entry in block.stats],
        "details": _labelled(block.details, "**{}**".format, " · "),
        "attacks": [{"name": escape(a.name), "desc": escape(_attack(a))} for a in block.attacks],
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


def rpg_cards(blocks: Blocks) -> str:
    """For the RPG Cards generator, which splits a line at each | and shows the parts as HTML."""
    return json.dumps(list(map(_rpg_card, blocks)), ensure_ascii=False, indent=2) + "\n"


def _rpg_card(block: StatBlock) -> dict[str, object]:
    def escape(text: str) -> str:
        return html.escape(text, quote=False).replace("|", "&#124;").replace("\n", "<br>")

    def line(*parts: str) -> str:
        return " | ".join(map(escape, parts))

    contents = [line("subtitle", _kind(block)), "rule"]
    for row in filter(None, (block.tiles, block.stats)):
        head, cells = (
            line("table_head", *(e.label for e in row)),
            line("table_row", *(e.value for e in row)),
        )
        contents += ["table_start", head, cells, "table_end"]
    contents += [line("text", _labelled(block.details, str, ", ")), "rule"]
    contents += [line("property", attack.name, _attack(attack)) for attack in block.attacks]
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


def _kind(block: StatBlock) -> str:
    return joined(f"{block.game} {block.rank.value}", block.subtitle)


def _attack(line: AttackLine) -> str:
    return joined(
        f"({line.note})" * bool(line.note),
        f"{line.test.value} to hit, {line.damage.value} damage",
        by=" ",
    )


def _labelled(entries: Sequence[Entry], label: Escape, between: str) -> str:
    return between.join(f"{label(entry.label)} {entry.value}" for entry in entries)


def _table(entries: Sequence[Entry]) -> str:
    rows = ([e.label for e in entries], [":-:"] * len(entries), [e.value for e in entries])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _backslashed(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>&|#~$]|(?<==)=|(?<=%)%", r"\\\g<0>", text).replace("\n", "<br>")


def _entities(text: str) -> str:
    """Homebrewery reads {{blocks}}, :: lists, :emoji: and $[variables] before any backslash."""
    special = r'[\\`*_\[\]<>&|#~$^{}"]|:(?! )|(?<=-)-|(?<=\.)\.'
    return re.sub(special, lambda found: f"&#{ord(found[0])};", text).replace("\n", "<br>")
