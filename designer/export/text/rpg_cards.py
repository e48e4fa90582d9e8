"""Cards for the RPG Cards generator, which clips whatever does not fit on one.

Lengths are CSS pixels, on its default card of 63 × 88 mm.
"""

import html
import json
from collections.abc import Iterator, Sequence

from designer.export.text.dividing import Markup, Paragraph, Piece, TextColumn
from designer.export.text.phrases import attack_paragraphs, kind_line, labelled
from designer.model.stat_block import Stat, StatBlock

_COLOURS = {"common": "darkgreen", "strong": "navy", "boss": "maroon", "hero": "darkgoldenrod"}
_ELEMENTS = {"numbers": "text", "attack": "property", "note": "description", "aside": "italic"}

_CARD_HEIGHT, _TABLE_HEIGHT = 276, 31
_RULE = Markup(("rule",), 10)
# A card's text at each size in pixels, and its title at each size in points.
_TEXTS = {
    size: TextColumn(letters, line_height=1.3 * size, gap=size / 2)
    for size, letters in ((10, 39), (9, 44), (8, 52))
}
_TITLES = {size: TextColumn(n, 0) for size, n in ((13, 23), (12, 25), (11, 27), (10, 31))}
# A creature that needs several cards anyway gains little from the smallest text.
_CONTINUED_TEXT_SIZE = 9


def write(blocks: Sequence[StatBlock]) -> str:
    cards = [card for block in blocks for card in _cards(block)]
    return json.dumps(cards, ensure_ascii=False, indent=2) + "\n"


def _cards(block: StatBlock) -> Iterator[dict[str, object]]:
    pieces = _pieces(block)
    size, parts = _divided(pieces)
    if block.name not in _title(block.name, len(parts), len(parts))[0]:
        # The title is cut short, so the whole name opens the text.
        size, parts = _divided([Paragraph("note", block.name, ""), *pieces])
    for number, part in enumerate(parts, 1):
        title, title_size = _title(block.name, number, len(parts))
        yield {
            "count": 1,
            "title": _escaped(title),
            "title_size": str(title_size),
            "card_font_size": str(size),
            "color_front": _COLOURS[block.grade],
            "contents": [line for piece in part for line in _lines(piece, _TEXTS[size])],
            "tags": [block.system],
        }


def _pieces(block: StatBlock) -> list[Piece]:
    return [
        Paragraph("aside", "", kind_line(block)),
        _RULE,
        *(_table(row) for row in (block.tiles, block.stats) if row),
        Paragraph("numbers", "", labelled(block.details, ", ")),
        _RULE,
        *(Paragraph("attack", *attack) for attack in attack_paragraphs(block)),
        *(Paragraph("note", passage.heading, passage.text) for passage in block.prose),
        *([Paragraph("aside", "", block.description)] if block.description else []),
    ]


def _divided(pieces: Sequence[Piece]) -> tuple[int, list[list[Piece]]]:
    """The text's size and the pieces on each card. One card is used if any size allows it."""
    fitting = (size for size, text in _TEXTS.items() if text.height(*pieces) <= _CARD_HEIGHT)
    size = next(fitting, _CONTINUED_TEXT_SIZE)
    return size, _TEXTS[size].divide(pieces, _CARD_HEIGHT, _CARD_HEIGHT)


def _title(name: str, number: int, count: int) -> tuple[str, int]:
    """A card's title and its size. A title has one line, so it shrinks and then is cut short."""
    counter = f" {number}/{count}" if count > 1 else ""
    for size, title in _TITLES.items():
        if title.line_count(name + counter) == 1:
            return name + counter, size
    while title.line_count(f"{name}…{counter}") > 1:
        name = name[:-1].rstrip()
    return f"{name}…{counter}", size


def _table(stats: Sequence[Stat]) -> Markup:
    head = " | ".join(["table_head", *(_escaped(stat.label) for stat in stats)])
    row = " | ".join(["table_row", *(_escaped(stat.value) for stat in stats)])
    return Markup(("table_start", head, row, "table_end"), _TABLE_HEIGHT)


def _lines(piece: Piece, column: TextColumn) -> Sequence[str]:
    if isinstance(piece, Markup):
        return piece.lines
    cells = [
        f'<span style="overflow-wrap:anywhere">{_escaped(text)}</span>'
        if column.has_overlong_word(text)
        else _escaped(text)
        for text in ((piece.heading, piece.text) if piece.heading else (piece.text,))
    ]
    return [" | ".join([_ELEMENTS[piece.role], *cells])]


def _escaped(text: str) -> str:
    """Escapes text for the generator, which splits a line at each | and shows the parts as HTML."""
    return html.escape(text, quote=False).replace("|", "&#124;").replace("\n", "<br>")
