"""Monster blocks for Homebrewery's V3 renderer, which starts a new page only where it is told to.

Lengths are CSS pixels, in its default theme on its default page, US Letter.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from designer.export.text import markdown
from designer.export.text.dividing import Markup, Paragraph, Piece, TextColumn, continued
from designer.export.text.phrases import attack_paragraphs, kind_line, labelled, note_paragraphs
from designer.i18n import mark, tr
from designer.model.stat_block import StatBlock

_COLUMN_HEIGHT = 935
_TITLE = TextColumn(letters=26, line_height=23.5)
_TEXT = TextColumn(letters=56, line_height=14.43, gap=12.3, attack_gap=12.3)
_FRAME_HEIGHT = 75  # its border, its padding, the gap below it, and both section headings
_TABLE_HEIGHT = 32
_SECTIONS = {"attack": mark("Attacks"), "note": mark("Notes")}
# Homebrewery reads {{blocks}}, :: lists, :emoji: and $[variables] before any backslash.
_SPECIAL = r'[\\`*_\[\]<>&|#~$^{}"]|:(?! )|(?<=-)-|(?<=\.)\.'


@dataclass(frozen=True)
class _Frame:
    """One bordered box, which holds a stat block or a part of one."""

    title: str
    pieces: Sequence[Piece] = ()

    @property
    def height(self) -> float:
        title = _TITLE.line_height * _TITLE.line_count(self.title)
        return _FRAME_HEIGHT + title + _TEXT.height(*self.pieces)


def write(blocks: Sequence[StatBlock]) -> str:
    columns = ["\n".join(map(_markup, frames)) for frames in _columns(blocks)]
    pages = ("\n\\column\n\n".join(columns[n : n + 2]) for n in range(0, len(columns), 2))
    return "\n\\page\n\n".join(pages)


def _columns(blocks: Sequence[StatBlock]) -> list[list[_Frame]]:
    columns: list[list[_Frame]] = [[]]
    room: float = _COLUMN_HEIGHT
    for block in blocks:
        for frame in _frames(block, room):
            if frame.height > room:
                columns.append([])
                room = _COLUMN_HEIGHT
            columns[-1].append(frame)
            room -= frame.height
    return columns


def _frames(block: StatBlock, room: float) -> list[_Frame]:
    """One frame if a column can hold the block. Otherwise several, the first filling `room`."""
    pieces = _pieces(block)
    if (whole := _Frame(block.name, pieces)).height <= _COLUMN_HEIGHT:
        return [whole]
    if _Frame(block.name, pieces[:2]).height > room:
        room = _COLUMN_HEIGHT
    later_title = continued(block.name)
    first, *later = _TEXT.divide(
        pieces, room - _Frame(block.name).height, _COLUMN_HEIGHT - _Frame(later_title).height
    )
    return [_Frame(block.name, first), *(_Frame(later_title, part) for part in later)]


def _pieces(block: StatBlock) -> list[Piece]:
    kind, tables = kind_line(block), markdown.tables(block)
    text = (Paragraph("numbers", "", line) for line in (kind, labelled(block.details, " · ")))
    head = (f"*{_escaped(kind)}*", *tables, markdown.details(block))
    return [
        Markup(head, _TEXT.height(*text) + len(tables) * _TABLE_HEIGHT),
        *(Paragraph("attack", *attack) for attack in attack_paragraphs(block)),
        *(Paragraph("note", *note) for note in note_paragraphs(block)),
        *([Paragraph("aside", "", block.description)] if block.description else []),
    ]


def _markup(frame: _Frame) -> str:
    lines, role = ["{{monster,frame", f"## {_escaped(frame.title)}"], ""
    if _TITLE.has_overlong_word(frame.title):
        lines[0] += ",overflow-wrap:anywhere"
    for piece in frame.pieces:
        if isinstance(piece, Markup):
            lines.append("\n\n".join(piece.lines))
            continue
        if piece.role != role and piece.role in _SECTIONS:
            lines += ["", f"### {tr(_SECTIONS[piece.role])}"]
        else:
            lines.append(":")  # Homebrewery's space between paragraphs
        role, heading, text = piece.role, _escaped(piece.heading), _escaped(piece.text)
        lines.append(f"*{text}*" if role == "aside" else f"***{heading}*** {text}".strip())
    return "\n".join([*lines, "}}\n"])


def _escaped(text: str) -> str:
    return markdown.with_entities(text, _SPECIAL)
