"""Monster blocks for Homebrewery's V3 renderer, which starts a new page only where it is told to.

Lengths are CSS pixels, in its default theme on its default page, US Letter.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from designer.export.text import markdown
from designer.export.text.parts import Fixture, Layout, Paragraph, Piece, continued
from designer.export.text.phrases import attack_of, kind_of, labelled
from designer.export.text.typefaces import MR_EAVES, SCALY_SANS
from designer.export.text.wrapping import Setting
from designer.model.stat_block import StatBlock

_COLUMN_HEIGHT = 935
_TITLE = Setting(MR_EAVES, size=23.5, line_height=23.5, width=314)
_TEXT = Setting(SCALY_SANS, size=12.02, line_height=14.43, width=314, bold_widening=1.03)
_FRAME_HEIGHT = 38  # its border and padding, and the gap below it
_TABLE_HEIGHT = 32
_GAP = 12.3
_SECTION_HEIGHT = 30.5
_SECTIONS = {"attack": "Attacks", "note": "Notes"}
# It reads {{blocks}}, :: lists, :emoji: and $[variables] before any backslash.
_SPECIAL = r'[\\`*_\[\]<>&|#~$^{}"]|:(?! )|(?<=-)-|(?<=\.)\.'


@dataclass(frozen=True)
class _Frame:
    title: str
    pieces: Sequence[Piece]

    @property
    def height(self) -> float:
        return _FRAME_HEIGHT + _TITLE.height(self.title) + _LAYOUT.height(self.pieces)


def write(blocks: Sequence[StatBlock]) -> str:
    columns = ["\n".join(map(_markup, frames)) for frames in _columns(blocks)]
    pages = ("\n\\column\n\n".join(columns[at : at + 2]) for at in range(0, len(columns), 2))
    return "\n\\page\n\n".join(pages)


def _columns(blocks: Sequence[StatBlock]) -> list[list[_Frame]]:
    columns: list[list[_Frame]] = [[]]
    left: float = _COLUMN_HEIGHT
    for block in blocks:
        for frame in _frames(block, left):
            if frame.height > left:
                columns.append([])
                left = _COLUMN_HEIGHT
            columns[-1].append(frame)
            left -= frame.height
    return columns


def _frames(block: StatBlock, left: float) -> list[_Frame]:
    """One, if a column can hold the block. Otherwise the first takes what is `left` of this one."""
    head, body = _head(block), _body(block)
    whole = _Frame(block.name, [head, *body])
    if whole.height <= _COLUMN_HEIGHT:
        return [whole]
    if _Frame(block.name, whole.pieces[:2]).height > left:
        left = _COLUMN_HEIGHT
    later_title = continued(block.name)
    first, *later = _LAYOUT.divide(
        whole.pieces,
        first=left - _Frame(block.name, []).height,
        later=_COLUMN_HEIGHT - _Frame(later_title, []).height,
    )
    return [_Frame(block.name, first), *(_Frame(later_title, part) for part in later)]


def _head(block: StatBlock) -> Fixture:
    tables = [markdown.table(row) for row in (block.tiles, block.stats) if row]
    details = labelled(block.details, " · ")
    indented = replace(_TEXT, width=_TEXT.width - _TEXT.size)
    height = _TEXT.height(kind_of(block)) + _GAP + len(tables) * _TABLE_HEIGHT + _GAP
    return Fixture(
        (f"*{_escaped(kind_of(block))}*", *tables, markdown.details(block)),
        height + indented.height(details),
    )


def _body(block: StatBlock) -> list[Paragraph]:
    body = [Paragraph("attack", attack.name, attack_of(attack)) for attack in block.attacks]
    body += [Paragraph("note", passage.run_in, passage.text) for passage in block.prose]
    if block.description:
        body.append(Paragraph("aside", "", block.description))
    return body


def _opens_section(before: Piece | None, paragraph: Paragraph) -> bool:
    follows_its_like = isinstance(before, Paragraph) and before.role == paragraph.role
    return paragraph.role in _SECTIONS and not follows_its_like


def _space_above(before: Piece | None, paragraph: Paragraph) -> float:
    return _SECTION_HEIGHT if _opens_section(before, paragraph) else _GAP


_LAYOUT = Layout(_TEXT, _space_above)


def _markup(frame: _Frame) -> str:
    lines = ["{{monster,frame", f"## {_escaped(frame.title)}"]
    if _TITLE.has_overlong_word(frame.title):
        lines[0] += ",overflow-wrap:anywhere"
    for before, piece in zip([None, *frame.pieces], frame.pieces, strict=False):
        if isinstance(piece, Fixture):
            lines.append("\n\n".join(piece.lines))
        elif _opens_section(before, piece):
            lines += ["", f"### {_SECTIONS[piece.role]}", _paragraph(piece)]
        else:
            lines += [":", _paragraph(piece)]  # A lone colon is its space between paragraphs.
    return "\n".join([*lines, "}}\n"])


def _paragraph(paragraph: Paragraph) -> str:
    if paragraph.role == "aside":
        return f"*{_escaped(paragraph.text)}*"
    return f"***{_escaped(paragraph.heading)}*** {_escaped(paragraph.text)}".strip()


def _escaped(text: str) -> str:
    return markdown.with_entities(text, _SPECIAL)
