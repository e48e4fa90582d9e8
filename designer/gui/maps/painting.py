"""Paints a map and what stands on it. The painter's unit is the width of one cell."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QPolygonF

from designer.encounter.maps import Map
from designer.export.maps import drawing
from designer.export.maps.geometry import Point, extent, line_of
from designer.export.maps.tokens import Token
from designer.games.ground import Cell, Side, centre_of

HIGHLIGHT = QColor(47, 117, 104, 130)
_TURN, _CHOSEN, _WOUND = QColor("#f2b01e"), QColor("#19c2a0"), QColor(20, 20, 20, 150)
_FONT_PIXELS = 48  # text is drawn at this size and scaled, since a font's size is a whole number


@dataclass(frozen=True)
class Scene:
    """All that a view shows at one moment."""

    map: Map
    tokens: Sequence[Token] = ()
    opened: frozenset[Cell | Side] = frozenset()
    tints: Sequence[tuple[QColor, Collection[Cell]]] = ()
    marked_sides: Collection[Side] = ()
    active: int | None = None  # the token whose turn it is
    chosen: Collection[int] = ()
    revealed: frozenset[Cell] | None = None  # for the players, who are shown no other cell


def colour(rgb: drawing.RGB) -> QColor:
    return QColor.fromRgbF(*rgb)


def paint_ground(painter: QPainter, scene: Scene, picture: QImage | None) -> None:
    """Paints what seldom changes, so that a view can keep it."""
    map_, for_players = scene.map, scene.revealed is not None
    whole = QRectF(0, 0, *extent(map_))
    if scene.revealed is not None:
        painter.setClipPath(_area(drawing.patches(scene.revealed, map_.is_hex)))
    if picture:
        painter.drawImage(whole, picture)
    else:
        painter.fillRect(whole, colour(drawing.ROCK))
    for layer in drawing.layers(map_, bool(picture), for_players, scene.opened):
        if isinstance(layer, drawing.Fill):
            _fill(painter, layer.shapes, colour(layer.colour))
        else:
            painter.setPen(_pen(colour(layer.colour), layer.weight))
            painter.drawLines([QLineF(*line) for line in layer.lines])
    if not for_players:
        for cell in map_.secret_doors:
            _paint_tag(painter, cell, map_.is_hex, "?")
        for number, label in enumerate(map_.labels, 1):
            _paint_tag(painter, label.at, map_.is_hex, str(number))


def paint_figures(painter: QPainter, scene: Scene) -> None:
    is_hex = scene.map.is_hex
    for tint, cells in scene.tints:
        _fill(painter, list(drawing.patches(cells, is_hex)), tint)
    painter.setPen(_pen(HIGHLIGHT.darker(), 0.18))
    painter.drawLines([QLineF(*line_of(side, is_hex)) for side in scene.marked_sides])
    for token in sorted(scene.tokens, key=lambda token: not token.is_faint):
        _paint_token(painter, token, token.number == scene.active, token.number in scene.chosen)


def paint_outline(painter: QPainter, corners: Sequence[Point]) -> None:
    painter.setPen(_pen(_CHOSEN, 0.1))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawPolygon(_polygon(corners))


def _paint_token(painter: QPainter, token: Token, is_active: bool, is_chosen: bool) -> None:
    centre, radius, own = QPointF(*token.centre), token.radius, colour(token.colour)
    painter.setPen(Qt.PenStyle.NoPen)
    for is_ringed, ring, width in (
        (is_chosen, _CHOSEN, 0.11 + 0.08 * is_active),
        (is_active, _TURN, 0.11),
    ):
        if is_ringed:
            painter.setBrush(ring)
            painter.drawEllipse(centre, radius + width, radius + width)
    painter.setPen(_pen(own if token.is_faint else QColor("white"), 0.04))
    painter.setBrush(QColor(255, 255, 255, 190) if token.is_faint else own)
    painter.drawEllipse(centre, radius, radius)
    if token.health < 1 and not token.is_faint:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_WOUND)
        disc = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
        painter.drawPie(disc, 90 * 16, round((1 - token.health) * 360 * 16))
    size = radius * 2.7 / max(2.5, len(token.letters))
    _write(
        painter, centre, token.letters, min(size, 0.8), own if token.is_faint else QColor("white")
    )


def _paint_tag(painter: QPainter, cell: Cell, is_hex: bool, text: str) -> None:
    x, y = centre_of(cell, is_hex)
    painter.setPen(_pen(colour(drawing.INK), 0.04))
    painter.setBrush(QColor("white"))
    painter.drawRect(QRectF(x - 0.33, y - 0.3, 0.66, 0.6))
    _write(painter, QPointF(x, y), text, 0.5, colour(drawing.INK))


def _write(painter: QPainter, centre: QPointF, text: str, size: float, ink: QColor) -> None:
    painter.save()
    painter.translate(centre)
    painter.scale(size / _FONT_PIXELS, size / _FONT_PIXELS)
    font = painter.font()
    font.setPixelSize(_FONT_PIXELS)
    font.setBold(True)
    painter.setFont(font)
    painter.setPen(ink)
    painter.drawText(QRectF(-200, -50, 400, 100), Qt.AlignmentFlag.AlignCenter, text)
    painter.restore()


def _fill(painter: QPainter, shapes: Sequence[Sequence[Point]], fill: QColor) -> None:
    # Smoothed edges would leave a seam between one patch of cells and the next.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, bool(shapes) and len(shapes[0]) > 6)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(fill)
    for shape in shapes:
        painter.drawPolygon(_polygon(shape))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)


def _area(shapes: Iterable[Sequence[Point]]) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for shape in shapes:
        path.addPolygon(_polygon(shape))
        path.closeSubpath()
    return path


def _polygon(corners: Sequence[Point]) -> QPolygonF:
    return QPolygonF([QPointF(*corner) for corner in corners])


def _pen(ink: QColor, weight: float) -> QPen:
    return QPen(ink, weight, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap)
