"""The tracker's map: drag a figure to move it, with its reach and its sight shown."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QMessageBox, QWidget

from designer.encounter.map_edits import barrier_at, rectangle
from designer.encounter.maps import Map
from designer.export.maps.geometry import Point, side_at
from designer.export.maps.tokens import Token, tokens_at
from designer.games.ground import Barrier, Cell, Ground
from designer.gui.common import dialogs, widgets
from designer.gui.common.widgets import STRETCH, Choice
from designer.gui.maps import figure_dragging
from designer.gui.maps.map_view import MapView
from designer.gui.maps.painting import HIGHLIGHT, Scene
from designer.gui.tracker.command_line import CommandLine
from designer.gui.tracker.order_list import OrderList
from designer.i18n import mark, tr
from designer.sim.commands import Move
from designer.sim.figure import Figure
from designer.sim.grid import places
from designer.sim.state import Status
from designer.tracker import commands, revealing
from designer.tracker.table import Table

_ONE_MOVE, _LONGEST_MOVE = QColor(40, 120, 220, 70), QColor(40, 120, 220, 30)
_UNSEEN = QColor(20, 20, 25, 95)
_HELP = mark(
    "Blue is how far it can move, and it cannot see the dark cells. Drag a figure to move it. "
    "Click one to select it, or a door to open it."
)


class FightMap(QWidget):
    def __init__(self, line: CommandLine, order: OrderList) -> None:
        super().__init__()
        self._line, self._order, self.view = line, order, MapView()
        self._scene: Scene | None = None
        self._shown_for: Figure | None = None
        uses = [
            (tr("Move figures"), None),
            (tr("Show to the players"), True),
            (tr("Hide from the players"), False),
        ]
        self._uncovers = Choice(tr("What a drag does"), uses)
        self._uncovers.setMinimumContentsLength(18)
        self._hint = widgets.Label(role="muted")
        self._hint.setMinimumWidth(20)
        fit = widgets.tool_button(
            "fit-to-screen-outline", tr("Fit the map to the view"), self.view.fit
        )
        about = widgets.tool_button("help-circle-outline", tr(_HELP), self._explain)
        self.setLayout(
            widgets.column(
                self.view, widgets.row(self._uncovers, self._hint, STRETCH, about, fit), spacing=2
            )
        )
        self.view.dragging.connect(self._preview)
        self.view.dropped.connect(self._finish)
        self._uncovers.activated.connect(self.follow)
        order.itemSelectionChanged.connect(lambda: self._preview([]))

    @property
    def _table(self) -> Table:
        return self._line.tracker.table

    def follow(self) -> None:
        table = self._table
        if not (map_ := table.encounter.map):
            self._scene = None
            return
        board, active = places.grid_of(table.fight.board), table.fight.active
        opened = places.doors_numbered(board, board.open_doors)
        self._scene = Scene(map_, _tokens(table), opened, active=active.number if active else None)
        self._tint_for(active)
        self._preview([])

    def _explain(self) -> None:
        dialogs.show_message(self, tr(_HELP), QMessageBox.Icon.Information)

    def _tint_for(self, figure: Figure | None) -> None:
        assert self._scene
        table, map_ = self._table, self._scene.map
        if self._uncovers.value is not None:
            tints = [(_UNSEEN, _open_cells(map_) - revealing.revealed(table, map_))]
        else:
            tints = _reach_and_sight(table, map_, figure) if figure and figure.is_up else []
        self._scene, self._shown_for = replace(self._scene, tints=tints), figure

    def _preview(self, stroke: Sequence[Point]) -> None:
        if not self._scene:
            return
        token = figure_dragging.held_token(self._scene, stroke) if stroke else None
        figure = self._table.figure(token.number) if token else self._table.fight.active
        if figure is not self._shown_for:
            self._tint_for(figure)
        scene = replace(self._scene, chosen=self._order.chosen())
        if stroke and self._uncovers.value is not None:
            scene = replace(scene, tints=[*scene.tints, (HIGHLIGHT, self._area(stroke))])
        elif token:
            scene = figure_dragging.with_token_lifted(scene, token, stroke)
        self.view.show_scene(scene)

    def _finish(self, stroke: Sequence[Point]) -> None:
        scene = self._scene
        assert scene
        self._hint.setText("")
        if self._uncovers.value is not None:
            self._line.do(commands.Uncover(tuple(self._area(stroke)), self._uncovers.value))
        elif not (token := figure_dragging.held_token(scene, stroke)):
            self._swing_door(scene.map, stroke[-1])
        elif (cell := figure_dragging.landing_cell(scene, token, stroke)) != token.cells[0]:
            self._move(scene, token, cell)
        else:
            self._order.choose([*self._order.chosen() * self.view.is_shifted, token.number])
            self._line.take_click()
        self._preview([])

    def _area(self, stroke: Sequence[Point]) -> list[Cell]:
        return rectangle(self.view.cell_of(stroke[0]), self.view.cell_of(stroke[-1]))

    def _move(self, scene: Scene, token: Token, cell: Cell) -> None:
        board = places.grid_of(self._table.fight.board)
        end = places.position_at(board, self._table.figure(token.number).position, cell)
        if end is None or figure_dragging.is_taken(scene, token, places.cells_under(board, end)):
            self._hint.show_text(tr("{name} does not fit there.", name=token.name), "warning")
        else:
            self._line.do(Move(token.number, end))

    def _swing_door(self, map_: Map, point: Point) -> None:
        cell, side = self.view.cell_of(point), side_at(point, map_.is_hex)
        if map_.ground_at(cell) is Ground.DOOR:
            self._line.do(commands.SwingDoor(cell))
        elif barrier_at(map_, side) is Barrier.DOOR:
            self._line.do(commands.SwingDoor(side))


def _tokens(table: Table) -> list[Token]:
    figures = table.fight.by_number
    standing = [(table.name(each), each.spec.allegiance, each.position) for each in figures]
    return [
        token._replace(is_faint=not figure.is_up, health=int(figure.hp) / int(figure.profile.hp))
        for token, figure in zip(tokens_at(table.fight.board, standing), figures, strict=True)
        if figure.status is not Status.FLED
    ]


def _reach_and_sight(table: Table, map_: Map, figure: Figure) -> list[tuple[QColor, set[Cell]]]:
    board, combat = places.grid_of(table.fight.board), table.fight.combat

    def within(squares: int) -> set[Cell]:
        spots = board.reachable(figure, squares)
        return {cell for spot in spots for cell in places.cells_under(board, spot.position)}

    near = within(combat.free_move(figure))
    return [
        (_ONE_MOVE, near),
        (_LONGEST_MOVE, within(combat.max_move(figure)) - near),
        (_UNSEEN, _open_cells(map_) - places.cells_in_sight(board, figure.position)),
    ]


def _open_cells(map_: Map) -> set[Cell]:
    return {(x, y) for x, y in map_.cells() if map_.rows[y][x] != Ground.WALL}
