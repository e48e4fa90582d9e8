"""Cards for the RPG Cards generator, which clips whatever does not fit on one.

Lengths are CSS pixels, on its default card of 63 × 88 mm.
"""

import html
import json
from collections.abc import Sequence

from designer.export.text.parts import Fixture, Layout, Paragraph, Piece
from designer.export.text.phrases import attack_of, kind_of, labelled
from designer.export.text.typefaces import LORA_SMALL_CAPS, NOTO_SANS
from designer.export.text.wrapping import Setting
from designer.model.stat_block import Stat, StatBlock

_COLOURS = {"common": "darkgreen", "strong": "navy", "boss": "maroon", "hero": "darkgoldenrod"}
_ELEMENTS = {"numbers": "text", "attack": "property", "note": "description", "aside": "italic"}

_WIDTH, _HEIGHT = 208, 276
_TABLE_HEIGHT = 31
_RULE = Fixture(("rule",), 10)
_TEXT_SIZES = (10, 9, 8)
# What needs several cards anyway gains little from the smallest text.
_CONTINUED_TEXT_SIZE = 9
_TITLE_WIDTH = 210
_TITLE_POINTS = (13, 12, 11, 10)
_PIXELS_IN_POINT = 4 / 3


def write(blocks: Sequence[StatBlock]) -> str:
    cards = [card for block in blocks for card in _cards(block)]
    return json.dumps(cards, ensure_ascii=False, indent=2) + "\n"


def _cards(block: StatBlock) -> list[dict[str, object]]:
    pieces = _pieces(block)
    size, parts = _divided(pieces)
    if not _title_fits(block.name + _counter(len(parts), len(parts)), min(_TITLE_POINTS)):
        # The title will be cut short, so the whole name opens the text.
        size, parts = _divided([Paragraph("note", block.name, ""), *pieces])
    setting = _layout(size).setting
    cards: list[dict[str, object]] = []
    for number, part in enumerate(parts, 1):
        title, points = _title(block.name, _counter(number, len(parts)))
        cards.append(
            {
                "count": 1,
                "title": _escaped(title),
                "title_size": str(points),
                "card_font_size": str(size),
                "color_front": _COLOURS[block.grade],
                "contents": [line for piece in part for line in _lines(piece, setting)],
                "tags": [block.system],
            }
        )
    return cards


def _pieces(block: StatBlock) -> list[Piece]:
    pieces: list[Piece] = [
        Paragraph("aside", "", kind_of(block)),
        _RULE,
        *(_table(row) for row in (block.tiles, block.stats) if row),
        Paragraph("numbers", "", labelled(block.details, ", ")),
        _RULE,
        *(Paragraph("attack", attack.name, attack_of(attack)) for attack in block.attacks),
        *(Paragraph("note", passage.heading, passage.text) for passage in block.prose),
    ]
    if block.description:
        pieces.append(Paragraph("aside", "", block.description))
    return pieces


def _divided(pieces: Sequence[Piece]) -> tuple[int, list[list[Piece]]]:
    """The text's size and each card's share: one card, if any size allows it."""
    fitting = (size for size in _TEXT_SIZES if _layout(size).height(pieces) <= _HEIGHT)
    size = next(fitting, _CONTINUED_TEXT_SIZE)
    return size, _layout(size).divide(pieces, _HEIGHT, _HEIGHT)


def _layout(size: int) -> Layout:
    def space_above(before: Piece | None, paragraph: Paragraph) -> float:
        return 0 if paragraph.role == "attack" else size / 2

    # An attack's later lines are indented by an em.
    setting = Setting(NOTO_SANS, size, 1.3 * size, _WIDTH - size, bold_widening=1.1)
    return Layout(setting, space_above)


def _counter(number: int, count: int) -> str:
    return f" {number}/{count}" if count > 1 else ""


def _title(name: str, counter: str) -> tuple[str, int]:
    """The title and its size in points. It has one line, so it shrinks and then is cut short."""
    for points in _TITLE_POINTS:
        if _title_fits(name + counter, points):
            return name + counter, points
    while not _title_fits(f"{name}…{counter}", points):
        name = name[:-1].rstrip()
    return f"{name}…{counter}", points


def _title_fits(title: str, points: int) -> bool:
    return LORA_SMALL_CAPS.ems(title) * points * _PIXELS_IN_POINT <= _TITLE_WIDTH


def _table(entries: Sequence[Stat]) -> Fixture:
    head = _line("table_head", *(_escaped(entry.label) for entry in entries))
    row = _line("table_row", *(_escaped(entry.value) for entry in entries))
    return Fixture(("table_start", head, row, "table_end"), _TABLE_HEIGHT)


def _lines(piece: Piece, setting: Setting) -> Sequence[str]:
    if isinstance(piece, Fixture):
        return piece.lines
    texts = (piece.heading, piece.text) if piece.heading else (piece.text,)
    return [_line(_ELEMENTS[piece.role], *(_breakable(text, setting) for text in texts))]


def _line(*parts: str) -> str:
    return " | ".join(parts)


def _breakable(text: str, setting: Setting) -> str:
    if setting.has_overlong_word(text):
        return f'<span style="overflow-wrap:anywhere">{_escaped(text)}</span>'
    return _escaped(text)


def _escaped(text: str) -> str:
    """The generator splits a line at each | and shows the parts as HTML."""
    return html.escape(text, quote=False).replace("|", "&#124;").replace("\n", "<br>")
