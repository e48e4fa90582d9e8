"""`MapEditor`: a map with a row of tools above it."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QWidget

from designer.export.maps.geometry import Point
from designer.gui.common import dialogs, widgets
from designer.gui.common.widgets import STRETCH, Label
from designer.gui.maps import figure_dragging
from designer.gui.maps.map_tools import Tool, tools
from designer.gui.maps.map_view import MapView
from designer.gui.maps.painting import Scene
from designer.i18n import tr
from designer.text.encounters import labelled


class MapEditor(QWidget):
    """It only reports edits. Its owner makes them, and then shows the new scene."""

    edited = Signal(object, str)  # the new map, and the tool's name
    figure_moved = Signal(object, object)  # a token, and its new cell

    def __init__(self, has_figures: bool) -> None:
        super().__init__()
        self.view, self.hint = MapView(), Label(role="muted", wraps=True)
        self.view.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.hint.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.hint.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.scene: Scene | None = None
        self._tools: list[Tool | None] = [*[None] * has_figures, *tools()]  # None moves figures
        self._buttons, bar = QButtonGroup(self), widgets.row(spacing=0)
        for number, tool in enumerate(self._tools):
            icon, name = (tool.icon, tool.name) if tool else ("cursor-move", tr("Move figures"))
            bar.addWidget(button := widgets.tool_button(icon, name))
            button.setCheckable(True)
            button.setChecked(not number)
            button.setIconSize(QSize(20, 20))
            self._buttons.addButton(button, number)
        hint = tr("Fit the map to the view. The wheel zooms, and the right button drags the map.")
        fit = widgets.tool_button("fit-to-screen-outline", hint, self.view.fit)
        self.setLayout(
            widgets.column(widgets.row(bar, STRETCH, fit), self.view, self.hint, spacing=3)
        )
        self._buttons.idToggled.connect(self._show_hint)
        self.view.dragging.connect(self._preview)
        self.view.dropped.connect(self._finish)
        self.view.picture_failed.connect(lambda error: self.hint.show_text(str(error), "warning"))

    @property
    def tool(self) -> Tool | None:
        return self._tools[self._buttons.checkedId()]

    def show_scene(self, scene: Scene) -> None:
        is_first, self.scene = not self.scene, scene
        self._preview(self.view.stroke)
        if is_first:
            self._show_hint()

    def _show_hint(self) -> None:
        if self.scene and self.tool:
            self.hint.show_text(labelled(self.tool.name, self.tool.hint(self.scene.map)), "muted")
        else:
            hint = tr("Drag a figure to move it, or choose a tool above to change the ground.")
            self.hint.show_text(hint, "muted")

    def _preview(self, stroke: Sequence[Point]) -> None:
        if not (scene := self.scene):
            return
        if stroke and self.tool:
            scene = self.tool.preview(scene, stroke)
        elif stroke and (token := figure_dragging.held_token(scene, stroke)):
            scene = figure_dragging.with_token_lifted(scene, token, stroke)
        self.view.show_scene(scene)

    def _finish(self, stroke: Sequence[Point]) -> None:
        scene = self.scene
        assert scene
        self._show_hint()
        with dialogs.showing_errors(self):
            if self.tool:
                if (new := self.tool.applied(scene.map, stroke, self)) != scene.map:
                    self.edited.emit(new, self.tool.name)
            elif token := figure_dragging.held_token(scene, stroke):
                cell = figure_dragging.landing_cell(scene, token, stroke)
                if cell != token.cells[0]:
                    self.figure_moved.emit(token, cell)
        self._preview([])
