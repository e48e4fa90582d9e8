"""Prints maps: the referee's, with its key, and the players', at one inch to the cell."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from string import ascii_uppercase

from designer.encounter.maps import Map
from designer.export.maps import drawing
from designer.export.maps.geometry import extent
from designer.export.maps.tokens import Token
from designer.export.pdf.flow import Strip, clipped
from designer.export.pdf.page_layout import MARGIN, PageLayout
from designer.export.pdf.page_parts import PageParts, on_pages
from designer.export.pdf.pen import CENTRE, Pen, Picture, Printed
from designer.export.pdf.typesetter import Typesetter
from designer.games.ground import Ground, centre_of
from designer.i18n import tr, tr_plural
from designer.model.stat_block import Grade, joined
from designer.text.maps import ground_rules

INCH = 72.0
_OVERLAP = 18.0
_MAX_KEYED_CELL, _KEYED_SHARE = 34.0, 0.68  # points, and the share of a page's height
_WHITE = (1.0, 1.0, 1.0)
_PICTURE_PIXELS = 5000


def map_sheet(typesetter: Typesetter, map_: Map) -> Printed:
    pen = typesetter.pen(map_.name)
    keyed_map(typesetter, map_, [], map_.name).print(pen)
    if typesetter.options.players_map:
        print_players_map(typesetter, pen, map_)
    return typesetter.finish(pen, on_pages(tr_plural("{count} map", "{count} maps", 1), pen.pages))


def keyed_map(typesetter: Typesetter, map_: Map, tokens: Sequence[Token], title: str) -> PageLayout:
    """The referee's map: where everyone starts, the numbered notes, and what the ground does."""
    layout, look = PageLayout(typesetter.page), typesetter.look(Grade.BOSS)
    parts, (width, height) = PageParts(look, layout.width(), 9.5), extent(map_)
    scale = min(_MAX_KEYED_CELL, parts.width / width, typesetter.page[1] * _KEYED_SHARE / height)
    picture = typesetter.map_picture(map_, _PICTURE_PIXELS // 2)

    indent = (parts.width - width * scale) / 2

    def draw(pen: Pen, x: float, y: float) -> None:
        with pen.at(x + indent, y):
            draw_map(pen, map_, drawing.layers(map_, bool(picture)), picture, scale)
            _draw_labels(pen, map_, scale)
            _draw_tokens(pen, tokens, scale)

    layout.add([*parts.title(title, 15), Strip(height * scale, draw, gap=6)])
    if map_.notes:
        layout.add(parts.text([look.plain(map_.notes)]))
    layout.split(2)
    parts = replace(parts, width=layout.width())
    figures = [
        span for t in tokens for span in (look.bold(f"{t.letters} "), look.plain(f"{t.name}.  "))
    ]
    sections = {
        tr("Figures"): parts.text(figures) if figures else [],
        tr("Ground (house rules)"): [s for rule in ground_rules(map_) for s in parts.entry(*rule)],
        tr("Key"): [
            s for n, one in enumerate(map_.labels, 1) for s in parts.entry(str(n), one.text)
        ],
    }
    for heading, strips in sections.items():
        if strips:
            layout.add(parts.heading(heading) + strips, balanced=True, may_part=True)
    return layout


def print_players_map(typesetter: Typesetter, pen: Pen, map_: Map) -> None:
    """Tiles the map over pages that overlap. A page that would be all rock is left out."""
    picture = typesetter.map_picture(map_, _PICTURE_PIXELS)
    layers = drawing.layers(map_, bool(picture), for_players=True)
    upright, turned = typesetter.page, (typesetter.page[1], typesetter.page[0])
    page = min(upright, turned, key=lambda size: len(_tiles(map_, size)))
    form, (width, height) = f"players{pen.pages}", extent(map_)
    with pen.form(form, width * INCH, height * INCH):
        draw_map(pen, map_, layers, picture, INCH, _WHITE)
    tiles, (step_x, step_y) = _tiles(map_, page), _steps(page)
    muted = typesetter.theme.muted
    for column, row in tiles:
        with pen.new_page(page):
            frame = (MARGIN, MARGIN, step_x + _OVERLAP, step_y + _OVERLAP)
            pen.show_form(form, frame, column * step_x, row * step_y)
            _draw_overlap_marks(pen, frame, (column + 1, row) in tiles, (column, row + 1) in tiles)
            name = clipped(pen.fonts, map_.name, "plain", 8, page[0] / 4)
            hint = tr("Trim the top and left edges, and lay them on the dashed lines.")
            place = f"{ascii_uppercase[column % 26]}{row + 1}"
            pen.text(
                MARGIN,
                page[1] - MARGIN + 12,
                joined(place, name, hint, by="  ·  "),
                "plain",
                8,
                muted,
            )


def draw_map(
    pen: Pen,
    map_: Map,
    layers: Sequence[drawing.Fill | drawing.Stroke],
    picture: Picture | None,
    scale: float,
    rock: drawing.RGB = drawing.ROCK,
) -> None:
    width, height = extent(map_)
    with pen.scaled(scale):
        if picture:
            pen.stretched_picture(picture, (0, 0, width, height))
        else:
            pen.box((0, 0, width, height), rock)
        for layer in layers:
            if isinstance(layer, drawing.Fill):
                pen.areas(layer.shapes, layer.colour)
            elif layer.lines:
                pen.lines(layer.lines, layer.colour, layer.weight)


def _steps(page: tuple[float, float]) -> tuple[float, float]:
    return page[0] - 2 * MARGIN - _OVERLAP, page[1] - 2 * MARGIN - _OVERLAP


def _tiles(map_: Map, page: tuple[float, float]) -> list[tuple[int, int]]:
    (step_x, step_y), found = _steps(page), set()
    for cell in map_.cells():
        if map_.ground_at(cell) is not Ground.WALL:
            x, y = centre_of(cell, map_.is_hex)
            for edge_x, edge_y in (
                (x - 0.5, y - 0.5),
                (x + 0.5, y - 0.5),
                (x - 0.5, y + 0.5),
                (x + 0.5, y + 0.5),
            ):
                column, row = (
                    (edge_x * INCH - _OVERLAP) / step_x,
                    (edge_y * INCH - _OVERLAP) / step_y,
                )
                found.add((max(0, ceil(column) - 1), max(0, ceil(row) - 1)))
    return sorted(found, key=lambda tile: tile[::-1])


def _draw_overlap_marks(pen: Pen, frame: Sequence[float], at_right: bool, below: bool) -> None:
    left, top, right, foot = frame[0], frame[1], frame[0] + frame[2], frame[1] + frame[3]
    marks = [(right - _OVERLAP, top - 8, right - _OVERLAP, foot + 3)] * at_right
    marks += [(left - 8, foot - _OVERLAP, right + 8, foot - _OVERLAP)] * below
    pen.lines(marks, drawing.INK, 0.5, dash=3)
    pen.lines([(left, top - 10, left, top), (left - 10, top, left, top)], drawing.INK, 0.5)
    pen.lines([(left, foot, left, foot + 3), (right, top, right + 10, top)], drawing.INK, 0.5)


def _draw_labels(pen: Pen, map_: Map, scale: float) -> None:
    size = max(7.0, scale * 0.45)
    for number, label in enumerate(map_.labels, 1):
        x, y = (scale * part for part in centre_of(label.at, map_.is_hex))
        pen.box((x - 0.7 * size, y - 0.6 * size, 1.4 * size, 1.2 * size), _WHITE, drawing.INK)
        pen.text(x, y + 0.35 * size, str(number), "bold", size, drawing.INK, CENTRE)


def _draw_tokens(pen: Pen, tokens: Sequence[Token], scale: float) -> None:
    for token in tokens:
        (x, y), radius = (scale * part for part in token.centre), token.radius * scale
        fill, ink = (_WHITE, token.colour) if token.is_faint else (token.colour, _WHITE)
        pen.box((x - radius, y - radius, 2 * radius, 2 * radius), fill, token.colour, radius)
        size = min(radius * 2.6 / max(2.5, len(token.letters)), 16)
        pen.text(x, y + 0.35 * size, token.letters, "bold", size, ink, CENTRE)
