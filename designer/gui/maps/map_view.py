"""`MapView`: shows a map, zooms and pans, and reports what is dragged on it by mouse or keys."""

from math import ceil, dist
from pathlib import Path
from statistics import fmean

from PySide6.QtCore import QEvent, QPointF, QSize, Qt, Signal
from PySide6.QtGui import (
    QHelpEvent,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from designer.export.maps.geometry import Point, cell_at, corners, extent
from designer.games.ground import Cell, centre_of
from designer.gui.common import widgets
from designer.gui.common.jobs import Job
from designer.gui.maps import painting
from designer.gui.maps.figure_dragging import held_token
from designer.gui.maps.painting import Scene
from designer.i18n import tr
from designer.storage import portraits
from designer.text.encounters import labelled
from designer.text.maps import about_cell

# In pixels across a cell. A map that would be smaller than legible is shown around its figures.
_LEGIBLE, _CLOSE_UP, _LARGEST_FITTED, _LARGEST = 17, 26, 72, 160
_PICTURE_PIXELS = 4096
_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_ZOOM_KEYS = {"+": 1.25, "=": 1.25, "-": 0.8}


class MapView(QWidget):
    """A stroke is the list of points from a press to its release. A click is a short stroke."""

    dragging = Signal(object)  # the stroke so far, which is empty if it was cancelled
    dropped = Signal(object)
    picture_failed = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Map"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(160, 120)
        self.scene: Scene | None = None
        self.stroke: list[Point] = []
        self.is_shifted = False  # the stroke began with Shift held
        self._camera: tuple[float, Point] | None = None  # a scale, and the point in the middle
        self._is_fitted = True  # until the user zooms or pans
        self._panned_from: QPointF | None = None
        self._cursor: Cell | None = None  # of the keyboard
        self._ground: tuple[object, QPixmap] = None, QPixmap()
        self._picture: QImage | None = None
        self._picture_job = Job(self)
        self._picture_job.result.connect(self._show_picture)
        self._picture_job.failed.connect(self.picture_failed)

    def sizeHint(self) -> QSize:
        return QSize(400, 300)

    def show_scene(self, scene: Scene) -> None:
        old, self.scene = self.scene, scene
        if not old or old.map.image != scene.map.image:
            self._picture = None
            self._picture_job.start(lambda _: _load_picture(scene.map.image))
        is_other_map = not old or extent(old.map) != extent(scene.map)
        shows_more = old and (old.revealed != scene.revealed or not old.tokens)
        if is_other_map or (self._is_fitted and shows_more):
            self.fit()
        self.update()

    def fit(self) -> None:
        self._camera, self._is_fitted = None, True
        self.update()

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        scale, (x, y) = self._current_camera()
        still = self.point_at(about) if about else (x, y)
        factor = min(max(factor, 2 / scale), _LARGEST / scale)
        middle = still[0] + (x - still[0]) / factor, still[1] + (y - still[1]) / factor
        self._look(scale * factor, middle)

    def point_at(self, pixel: QPointF) -> Point:
        point = self._transform().inverted()[0].map(pixel)
        return point.x(), point.y()

    def pixel_of(self, point: Point) -> QPointF:
        return self._transform().map(QPointF(*point))

    def cell_of(self, point: Point) -> Cell:
        assert self.scene
        return cell_at(point, self.scene.map.is_hex)

    def paintEvent(self, _: QPaintEvent) -> None:
        if not self.scene:
            return
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._ground_picture(self.scene))
            painter.setTransform(self._transform())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painting.paint_figures(painter, self.scene)
            if self._cursor and self.hasFocus():
                painting.paint_outline(painter, corners(self._cursor, self.scene.map.is_hex))

    def resizeEvent(self, _: QEvent) -> None:
        if self._is_fitted:
            self.fit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.scene:
            self.zoom(1.0015 ** event.angleDelta().y(), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._cursor = None
        if event.button() != Qt.MouseButton.LeftButton:
            self._panned_from = event.position()
        elif self.scene:
            self.stroke = []
            self.is_shifted = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            self._extend_stroke(self.point_at(event.position()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.stroke:
            self._extend_stroke(self.point_at(event.position()))
        elif self._panned_from is not None and self.scene:
            (scale, (x, y)), moved = self._current_camera(), event.position() - self._panned_from
            self._panned_from = event.position()
            self._look(scale, (x - moved.x() / scale, y - moved.y() / scale))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._panned_from = None
        if self.stroke:
            self._extend_stroke(self.point_at(event.position()))
            self._end_stroke()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrows move a cursor. Enter clicks there, and Space starts and ends a drag."""
        key = Qt.Key(event.key())
        if not self.scene:
            return
        if event.text() in _ZOOM_KEYS:
            self.zoom(_ZOOM_KEYS[event.text()])
        elif key in _ARROWS:
            is_shifted = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            self._take_arrow(self.scene, *_ARROWS[key], is_shifted)
        elif key == Qt.Key.Key_Escape and self.stroke:
            self.stroke = []
            self.dragging.emit([])
        elif key in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._cursor:
            is_ending = bool(self.stroke) or key != Qt.Key.Key_Space
            self._extend_stroke(centre_of(self._cursor, self.scene.map.is_hex))
            if is_ending:
                self._end_stroke()
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        if not (isinstance(event, QHelpEvent) and self.scene and self.scene.revealed is None):
            return super().event(event)
        point = self.point_at(QPointF(event.pos()))
        token, about = (
            held_token(self.scene, [point]),
            about_cell(self.scene.map, self.cell_of(point)),
        )
        text = labelled(token.letters, token.name) + f"\n{about}" if token else about
        QToolTip.showText(event.globalPos(), widgets.tooltip(text), self)
        return True

    def _take_arrow(self, scene: Scene, across: int, down: int, is_shifted: bool) -> None:
        """With Shift, an arrow clicks on that side of the cursor's cell."""
        scale, middle = self._current_camera()
        x, y = self._cursor or self.cell_of(middle)
        if is_shifted:
            centre = centre_of((x, y), scene.map.is_hex)
            self.dropped.emit([(centre[0] + 0.45 * across, centre[1] + 0.45 * down)])
            return
        ahead = x + across, y + down
        self._cursor = ahead if self._cursor and scene.map.holds(ahead) else (x, y)
        point = centre_of(self._cursor, scene.map.is_hex)
        if not self.rect().contains(self.pixel_of(point).toPoint()):
            self._look(scale, point)
        if self.stroke:
            self._extend_stroke(point)
        self.update()

    def _extend_stroke(self, point: Point) -> None:
        """Adds the points on the way too, so that a quick hand misses no cell."""
        x, y = self.stroke[-1] if self.stroke else point
        steps = max(1, ceil(5 * dist((x, y), point)))
        shares = (step / steps for step in range(1, steps + 1))
        self.stroke += [(x + (point[0] - x) * s, y + (point[1] - y) * s) for s in shares]
        self.dragging.emit(self.stroke)

    def _end_stroke(self) -> None:
        stroke, self.stroke = self.stroke, []
        self.dropped.emit(stroke)

    def _look(self, scale: float, middle: Point) -> None:
        self._camera, self._is_fitted = (scale, middle), False
        self.update()

    def _current_camera(self) -> tuple[float, Point]:
        if not self._camera:
            assert self.scene
            self._camera = _fitting_camera(self.scene, self.width(), self.height())
        return self._camera

    def _transform(self) -> QTransform:
        scale, (x, y) = self._current_camera()
        left, top = self.width() / 2 - x * scale, self.height() / 2 - y * scale
        return QTransform(scale, 0, 0, scale, round(left), round(top))

    def _ground_picture(self, scene: Scene) -> QPixmap:
        ratio, view = self.devicePixelRatioF(), (self.size(), self._current_camera())
        key = scene.map, scene.opened, scene.revealed, view, ratio, self._picture is None
        if key != self._ground[0]:
            pixmap = QPixmap(self.size() * ratio)
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                painter.setTransform(self._transform())
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painting.paint_ground(painter, scene, self._picture)
            self._ground = key, pixmap
        return self._ground[1]

    def _show_picture(self, picture: QImage | None) -> None:
        self._picture = picture
        self.update()


def _fitting_camera(scene: Scene, width: int, height: int) -> tuple[float, Point]:
    """Frames the whole map. The players' frame holds only what they know, to give nothing away."""
    points = [(0.0, 0.0), extent(scene.map)]
    if scene.revealed:
        points = [corner for cell in scene.revealed for corner in corners(cell, scene.map.is_hex)]
    scale, middle = _framing(points, width, height)
    if scale < _LEGIBLE and scene.tokens:
        around = [
            (x + d, y + d) for x, y in (token.centre for token in scene.tokens) for d in (-2, 2)
        ]
        closer, middle_of_figures = _framing(around, width, height)
        if closer > scale:
            return min(closer, _CLOSE_UP), middle_of_figures
    return min(scale, _LARGEST_FITTED), middle


def _framing(points: list[Point], width: int, height: int) -> tuple[float, Point]:
    xs, ys = [(min(each), max(each)) for each in zip(*points, strict=True)]
    scale = min((width - 4) / (xs[1] - xs[0]), (height - 4) / (ys[1] - ys[0]))
    return max(scale, 0.5), (fmean(xs), fmean(ys))


def _load_picture(path: str) -> QImage | None:
    if not path:
        return None
    image = portraits.load(Path(path), _PICTURE_PIXELS).convert("RGBA")
    return QImage(image.tobytes(), *image.size, QImage.Format.Format_RGBA8888).copy()
